// Standard error: notes, errors and the progress line. All of it is thread-safe.
#pragma once

#include <string>

#include "puzzlesolve/options.hpp"

namespace puzzlesolve::cli {

/// Whether the stream is a terminal, and NO_COLOR does not object.
bool takes_colour(int descriptor);

void print_note(std::string_view text);
void print_error(std::string_view text);
/// As it is, with its own line ends.
void print_aside(std::string_view text);

/// Null unless standard error is a terminal. The line appears once the process is a second old.
std::function<void(const Progress&)> progress_printer();
/// Shown before the activity, such as how many boards are done.
void set_progress_prefix(std::string text);
void clear_progress();

/// "1.23 s", "450 µs", "3 h 20 min".
std::string duration_in_words(double seconds);
/// "950", "12.3 k", "4.56 G".
std::string magnitude_in_words(double count);
/// `share` of `columns` in block characters, padded to that width.
std::string bar(double share, int columns);

}  // namespace puzzlesolve::cli
