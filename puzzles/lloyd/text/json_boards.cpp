#include "puzzles/lloyd/text/json_boards.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "puzzles/lloyd/text/words.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

using Json = nlohmann::ordered_json;

std::string text_of(const Json& value) {
  return plain_text(value.is_string() ? value.get<std::string>() : value.dump());
}

bool holds_objects(const Json& value) {
  return value.is_object() || (value.is_array() && !value.empty() && value[0].is_object());
}

/// `{"start": {"tiles": [..]}}` has its grid one level down.
const Json& grid_in(const Json& value) {
  const auto list =
      std::find_if(value.begin(), value.end(), [](const Json& part) { return part.is_array(); });
  return value.is_object() && value.size() == 1 && list != value.end() ? *list : value;
}

/// Adds the object's size and goal to the board's text. Returns the field that is its start, if
/// any.
const Json* read_fields(const Json& object, JsonBoard& board) {
  const Json* start = nullptr;
  int start_rank = 0;
  for (const auto& [name, field] : object.items()) {
    const Label label = label_in(name);
    const Json& value = grid_in(field);
    if (holds_objects(value) || value.is_null()) continue;
    const std::string text = text_of(value);
    const bool has_cells =
        (value.is_array() && value.size() > 1) ||
        (value.is_string() && (is_numeric(text) || split(text, " ,/\n").size() > 2));
    const bool has_digits = text.find_first_of("0123456789") != std::string::npos;
    if (label.role == Role::goal && label.is_closed && !value.is_boolean() &&
        (label.is_firm || goal_named(text) || (has_cells && has_digits))) {
      board.text += format_text("goal {}: {}\n", label.has_positions ? name : "", text);
    } else if (label.role == Role::id || (label.role >= Role::size && label.role <= Role::height &&
                                          text.size() < 12 && !text.starts_with("[["))) {
      board.text += format_text("{}: {}\n", name, text);
    } else if (has_cells) {
      const int rank = label.role == Role::start ? (label.is_firm ? 4 : 3)
                       : value.is_array()        ? (has_digits ? 2 : 1)
                                                 : 0;
      if (rank > 1 &&
          (rank == start_rank || (start_rank > 1 && text.size() == text_of(*start).size()))) {
        board.notes.push_back(format_text(
            "two fields look like boards, {} and an earlier one; name them start and goal",
            in_quotes(name)));
      }
      if (rank > start_rank) std::tie(start, start_rank) = std::pair(&value, rank);
    }
  }
  return start;
}

}  // namespace

std::optional<std::vector<JsonBoard>> boards_in_json(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\n[");
  if (first == std::string_view::npos || text[first] != '{' || !Json::accept(text, true))
    return std::nullopt;
  const Json whole = Json::parse(
      text,
      [](int depth, Json::parse_event_t, const Json&) {
        return depth < 16 ? true : throw Fault{"the JSON is nested too deeply; write a row a line"};
      },
      true, true);

  std::vector<JsonBoard> boards;
  for (std::vector<std::pair<const Json*, JsonBoard>> waiting = {{&whole, {}}}; !waiting.empty();) {
    auto [value, board] = std::move(waiting.back());
    waiting.pop_back();
    if (const Json* const start = value->is_object() ? read_fields(*value, board) : nullptr) {
      board.text += format_text("start:\n{}\n", text_of(*start));
      boards.push_back(std::move(board));
      continue;
    }
    for (auto part = value->rbegin(); part != value->rend(); ++part) {
      if (holds_objects(*part)) waiting.emplace_back(&*part, board);
    }
  }
  if (boards.empty())
    throw Fault{R"(this JSON holds no board; give it one as in {"board": [[1, 2], [3, 0]]})"};
  return boards;
}

}  // namespace puzzlesolve::lloyd
