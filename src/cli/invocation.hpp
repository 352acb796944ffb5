// A command line as typed, validated data. No string is looked up after it is made.
#pragma once

#include "formats/format.hpp"
#include "solver/request_draft.hpp"

namespace puzzlesolve::cli {

struct Command;

struct Invocation : RequestDraft {
  enum class Help : std::uint8_t { none, common, full };
  Help help = Help::none;
  bool version = false;

  /// It is null only with --help or --version, or with no words at all.
  const Command* command = nullptr;
  std::vector<std::string> operands;

  Resources::Settings resources;
  std::optional<Format> format;

  std::optional<std::string> trace;
  std::optional<std::string> log;
  bool explain = false;
  bool stats = false;
  bool force = false;
  bool quiet = false;

  std::vector<std::string> answers;  ///< to verify
  bool lists_states = false;         ///< as they are explored
  // compare:

  std::optional<std::uint64_t> repeat;
  bool by_length = false;
};

/// It throws InputError.
Invocation read_invocation(const std::vector<std::string>& words);

/// It throws InputError if two of the files to be written are one or, unless --force is given, if
/// one is an input, or holds anything but a result of ours.
void guard_outputs(const Invocation& invocation);

}  // namespace puzzlesolve::cli
