// Finds the states that a solution's text shows.
#include <map>

#include "input/vocabulary.hpp"
#include "model/moves/move_lines.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

struct CellLine {
  std::string_view text;
  std::optional<SceneValues> cells;  ///< none if it has other words
};

class CellReader {
 public:
  explicit CellReader(const Scene& scene) : scene_(scene), sorted_(scene.values) {
    std::ranges::sort(sorted_);
    for (const std::uint32_t value : sorted_) {
      if (scene.is_grid()) values_[scene.labels[value]] = value;
    }
  }

  /// A label may stand before the cells.
  [[nodiscard]] CellLine read(std::string_view line) const {
    if (auto cells = cells_in(line)) return {line, std::move(cells)};
    line.remove_prefix(line.find_last_of(":=") + 1);
    return {line, cells_in(line)};
  }

  [[nodiscard]] bool is_state(SceneValues values) const {
    std::ranges::sort(values);
    return !scene_.is_grid() || values == sorted_;
  }

 private:
  [[nodiscard]] std::optional<std::uint32_t> value_of(std::string_view word) const {
    const std::optional<std::int64_t> number = input::number_in(word);
    if (!scene_.is_grid())
      return all_digits(word) && number < UINT32_MAX ? std::optional<std::uint32_t>(number)
                                                     : std::nullopt;
    auto found = values_.find(word);
    if (found == values_.end() && number) found = values_.find(std::to_string(*number));
    if (found != values_.end()) return found->second;
    if ((word == "#" || word == "x") && std::ranges::binary_search(sorted_, scene_.wall) &&
        scene_.wall != 0)
      return scene_.wall;
    const bool is_blank = word == "o" || word == "@" || number == 0 ||
                          number == std::ssize(sorted_) || input::is_blank_mark(word) ||
                          input::may_stand_for_blank(word);
    return is_blank ? std::optional(0U) : std::nullopt;
  }

  [[nodiscard]] std::optional<SceneValues> cells_in(std::string_view line) const {
    SceneValues cells;
    if (line.find_first_not_of(" \t+-=|") == std::string_view::npos &&
        line.find("--") != std::string_view::npos)
      return cells;
    while (!line.empty()) {
      const std::string_view word = line.substr(0, line.find_first_of(" \t,;|/[](){}'\""));
      line.remove_prefix(std::min(word.size() + 1, line.size()));
      if (word.empty() || word == "->" || word == ">" || word == "array") continue;
      const bool may_be_packed =
          scene_.is_grid() && (word.size() == scene_.sizes[0] || word.size() == sorted_.size());
      const bool is_empty_row =
          may_be_packed && word.find_first_not_of('.') == std::string_view::npos;
      if (const std::optional<std::uint32_t> value = value_of(word); value && !is_empty_row) {
        cells.push_back(*value);
        continue;
      }
      if (!may_be_packed) return std::nullopt;
      for (std::size_t at = 0; at < word.size(); ++at) {
        const std::optional<std::uint32_t> value = value_of(word.substr(at, 1));
        if (!value) return std::nullopt;
        cells.push_back(*value);
      }
    }
    return cells;
  }

  const Scene& scene_;
  SceneValues sorted_;
  std::map<std::string, std::uint32_t, std::less<>> values_;
};

void blank_out(std::string& text, std::string_view part) {
  std::fill_n(text.begin() + (part.data() - text.data()), part.size(), ' ');
}

/// Our own steps have such a state on its move's line, after three spaces or more. The further rows
/// of a picture stand below it.
void blank_out_our_lines(std::string& text) {
  for (const std::string_view line : split(text, "\n")) {
    const bool is_further_row = line.starts_with("        ");
    const std::size_t gap = is_further_row ? 0 : line.find("   ", line.find_first_not_of(' '));
    if (gap != std::string_view::npos) blank_out(text, line.substr(gap));
  }
}

}  // namespace

std::vector<SceneValues> take_shown_states(std::string& text, const Scene& scene, bool is_ours) {
  const std::size_t size = scene.values.size();
  if (!scene.is_grid() && is_ours) blank_out_our_lines(text);
  if (!scene.is_grid() && (is_ours || size < 2 || !scene.labels.empty())) return {};

  const CellReader reader(scene);
  std::vector<CellLine> lines;
  for (const std::string_view line : split(text, "\n")) lines.push_back(reader.read(line));
  std::vector<SceneValues> states;
  for (std::size_t first = 0; first < lines.size(); ++first) {
    if (!lines[first].cells || lines[first].cells->empty()) continue;
    SceneValues cells;
    std::size_t end = first;
    for (; end < lines.size() && lines[end].cells && cells.size() < size; ++end)
      cells.insert(cells.end(), lines[end].cells->begin(), lines[end].cells->end());
    std::vector<SceneValues> found;
    for (auto cell = cells.begin(); cells.size() % size == 0 && cell != cells.end();
         cell += std::ssize(scene.values))
      found.emplace_back(cell, cell + std::ssize(scene.values));
    if (found.empty() ||
        !std::ranges::all_of(found, [&](const SceneValues& one) { return reader.is_state(one); }))
      continue;
    std::ranges::move(found, std::back_inserter(states));
    for (; first < end; ++first) blank_out(text, lines[first].text);
    --first;
  }
  return states;
}

}  // namespace puzzlesolve
