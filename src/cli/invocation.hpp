// A command line as typed, validated data. No string is looked up after it is made.
#pragma once

#include "formats/format.hpp"
#include "model/source.hpp"

namespace puzzlesolve::cli {

struct Command;

struct Invocation {
  enum class Help : std::uint8_t { none, brief, full };
  Help help = Help::none;
  bool version = false;

  /// Null only with --help or --version, or with no words at all.
  const Command* command = nullptr;
  const PuzzleKind* kind = nullptr;
  std::unique_ptr<PuzzleSource> source;  ///< it holds the puzzle's own settings
  std::vector<std::string> operands;

  Request request;
  Resources::Settings resources;
  std::vector<std::string> notes;  ///< about options that have no effect

  std::optional<Format> format;
  Notation notation = Notation::blank;
  std::optional<std::string> trace;
  std::optional<std::string> log;
  bool explain = false;
  bool stats = false;
  bool force = false;
  bool quiet = false;

  // compare:
  std::vector<Method> methods;
  std::optional<std::uint64_t> repeat;
  bool by_length = false;
  // verify, and --shorten:
  std::optional<std::string> moves;
  // generate:
  std::uint64_t count = 1;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> distance;
  std::uint64_t last_distance = 0;
  bool distinct = false;
  bool unsolvable = false;
};

/// Throws InputError.
Invocation read_invocation(const std::vector<std::string>& words);

}  // namespace puzzlesolve::cli
