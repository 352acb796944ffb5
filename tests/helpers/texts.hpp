// Reading what a program printed.
#pragma once

#include <string>
#include <vector>

namespace puzzlesolve::testing {

std::string read_file(const std::string& path);
std::vector<std::string> lines_of(const std::string& text);
inline bool has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

/// A field of a one-line JSON object, as it is written there.
std::string json_field(const std::string& object, const std::string& name);
/// The moves and node counts of each JSON line: all that must not vary between runs.
std::string signature(const std::string& json_lines);

}  // namespace puzzlesolve::testing
