// The readers of each format, behind read_rules. They throw a Fault, and at a limit.
#pragma once

#include "puzzles/rules/text/rule_file.hpp"
#include "puzzles/rules/text/rule_words.hpp"

namespace puzzlesolve::rules {

RuleFile read_psvn(RuleWords& words, Meter& meter);
RuleFile read_ksolve(RuleWords& words, Meter& meter);
RuleFile read_kpuzzle(Input& input, Meter& meter);

/// It completes the file's title and picture by what these lines say.
void read_picture_lines(const std::vector<Word>& lines, RuleFile& file);

}  // namespace puzzlesolve::rules
