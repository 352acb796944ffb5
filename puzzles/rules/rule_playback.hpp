// A rule file's moves, played by a plain interpreter, and read by their labels.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/rules/text/rule_file.hpp"

namespace puzzlesolve::rules {

/// The file must outlive it.
std::unique_ptr<Playback> rule_playback(const RuleFile& file, const Values& start);

/// It takes one rule's full name, or else the longest label with which the text begins. It throws
/// InputError.
std::optional<MoveCode> take_label(const RuleFile& file, std::string_view& text);

}  // namespace puzzlesolve::rules
