// Standard error: notes, errors and the progress line. All of it is thread-safe.
#pragma once

#include <string>

#include "puzzlesolve/options.hpp"
#include "support/files.hpp"

namespace puzzlesolve::cli {

/// It tells whether the stream is a terminal, and NO_COLOR does not object.
bool takes_colour(const File& stream);

/// It turns off notes and progress.
void silence_notes();

void print_note(std::string_view text);
/// It prints what an option asked for, which is never silenced.
void print_requested_note(std::string_view text);
void print_error(std::string_view text);
/// As it is, with its own line ends.
void print_aside(std::string_view text);

/// It is null unless standard error is a terminal. The line appears once the process is a second
/// old.
std::function<void(const Progress&)> progress_printer();
/// It is shown before the activity, such as how many boards are done.
void set_progress_prefix(std::string_view text);
void clear_progress();

}  // namespace puzzlesolve::cli
