#include "helpers/texts.hpp"

#include <fstream>
#include <sstream>

namespace puzzlesolve::testing {

std::string read_file(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string json_field(const std::string& object, const std::string& name) {
  const std::size_t key = object.find("\"" + name + "\":");
  if (key == std::string::npos)
    throw std::runtime_error("no field " + name + " in: " + object.substr(0, 300));
  const std::size_t begin = key + name.size() + 3;
  std::size_t end = begin;
  for (bool quoted = false, listed = false;
       quoted || listed || (object.at(end) != ',' && object[end] != '}'); ++end) {
    if (object.at(end) == '\\') {
      ++end;
    } else if (object[end] == '"') {
      quoted = !quoted;
    } else if (!quoted && (object[end] == '[' || object[end] == ']')) {
      listed = !listed;
    }
  }
  return object.substr(begin, end - begin);
}

std::string signature(const std::string& json_lines) {
  std::string text;
  for (const std::string& line : lines_of(json_lines)) {
    for (const char* const name : {"status", "moves", "lower_bound", "expanded", "generated"})
      text += json_field(line, name) + " ";
    text += "\n";
  }
  if (text.empty()) throw std::runtime_error("there is no output to compare");
  return text;
}

}  // namespace puzzlesolve::testing
