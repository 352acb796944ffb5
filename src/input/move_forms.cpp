// Moves with named fields. Each form puts the fields of a move in the order in which a line of
// moves has them.
#include <algorithm>

#include "input/field_values.hpp"
#include "input/forms.hpp"
#include "input/table_stream.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

/// These are the piece, its direction and its distance.
constexpr std::array<std::string_view, 3> move_fields = {
    "car piece vehicle block tile name id label", "direction dir way action",
    "distance steps amount count cells move moves"};
constexpr std::string_view ordinal_fields = "step number index no";

std::size_t place_of_field(std::string_view name) {
  const auto is_it = [&](std::string_view names) {
    return is_among(lower_case(trim(name)), names);
  };
  return static_cast<std::size_t>(std::ranges::find_if(move_fields, is_it) - move_fields.begin());
}

bool is_move_field(std::string_view name) {
  return place_of_field(name) < move_fields.size() || trim(name).empty() ||
         is_among(lower_case(trim(name)), ordinal_fields);
}

std::string move_of_object(const Json& object) {
  std::array<std::string, move_fields.size()> parts;
  for (const auto& [name, value] : object.items()) {
    const std::size_t place = place_of_field(name);
    if (!is_move_field(name) || (place < parts.size() && !parts.at(place).empty()))
      throw Fault{format_text(
          "the field {} of a move is not read; a move has a piece, a direction and a distance",
          in_quotes(name))};
    if (place < parts.size()) parts.at(place) = text_of(value);
  }
  const auto& [piece, direction, distance] = parts;
  const bool is_signed = !piece.empty() && direction.empty() && all_digits(distance);
  return format_text("{} {}{}{}", piece, direction,
                     is_signed              ? "+"
                     : all_digits(distance) ? ""
                                            : " ",
                     distance);
}

Readings only_moves(std::string moves) {
  Record record;
  record.moves = std::move(moves);
  return only(std::move(record));
}

}  // namespace

std::string moves_in(const Json& list) {
  std::string moves;
  for (const Json& move : list)
    moves += (move.is_object() ? move_of_object(move) : text_of(move)) + '\n';
  return moves;
}

Readings forms::move_list(const Given& given) {
  std::string text(trim(given.text.text));
  const std::size_t first = text.find_first_not_of("[ \t\n");
  if (first == npos || text[first] != '{') return {};
  if (text.find('"') == npos) std::ranges::replace(text, '\'', '"');
  if (!Json::accept(text)) return {};
  const Json value = parse_json(text, 0);
  if (value.is_array()) return only_moves(moves_in(value));
  for (const char* const name : {"moves", "solution", "path"}) {
    if (value.contains(name) && !value[name].is_number()) return only_moves(moves_in(value[name]));
  }
  return {};
}

Readings forms::move_table(const Given& given) {
  const std::vector<std::string_view> lines = split(trim(given.text.text), "\n");
  const std::size_t mark = lines[0].find_first_of(",;\t");
  if (mark == npos || lines[0].size() > 200) return {};
  const std::vector<std::string> names = fields_of(lines[0], lines[0][mark]);
  if (!std::ranges::all_of(names, is_move_field) || std::ranges::none_of(lines[0], is_letter))
    return {};
  // The header's line stays, so that each move keeps its line.
  std::string moves = "\n";
  for (int number = 2; const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string> fields = fields_of(line, lines[0][mark]);
    if (fields.size() != names.size() && !trim(line).empty())
      throw Fault{format_text("this row has {}, and the header {}",
                              count_of(fields.size(), "field"), names.size()),
                  number};
    Json move = Json::object();
    for (std::size_t index = 0; index < fields.size(); ++index) move[names[index]] = fields[index];
    moves += move_of_object(move) + '\n';
    ++number;
  }
  return only_moves(std::move(moves));
}

}  // namespace puzzlesolve::input
