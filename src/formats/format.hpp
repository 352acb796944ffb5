// The output formats of all commands.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace puzzlesolve {

enum class Format : std::uint8_t { steps, moves, length, json, csv, html, table, markdown, text };

inline constexpr std::array<std::string_view, 9> format_names = {
    "steps", "moves", "length", "json", "csv", "html", "table", "markdown", "text"};

}  // namespace puzzlesolve
