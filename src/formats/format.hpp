// The output formats of all commands.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace puzzlesolve {

enum class Format : std::uint8_t { steps, moves, length, json, csv, html, table, markdown, text };

inline constexpr std::array<std::string_view, 9> format_names = {
    "steps", "moves", "length", "json", "csv", "html", "table", "markdown", "text"};

/// About what it takes to write one move. The steps give way to the moves where time is short.
constexpr double seconds_per_move(Format format) {
  if (format == Format::length) return 0;
  return format == Format::html ? 170e-9 : format == Format::json ? 60e-9 : 30e-9;
}

}  // namespace puzzlesolve
