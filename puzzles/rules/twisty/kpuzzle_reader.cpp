// read_kpuzzle: the definitions of cubing.js, which are JSON.
#include <set>

#include "input/field_values.hpp"
#include "puzzles/rules/text/readers.hpp"
#include "puzzles/rules/twisty/definition.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

/// This is a part of the JSON, with the path to it for messages.
struct JsonPart {
  const input::Json& value;
  std::string path;

  [[noreturn]] void refuse(std::string_view wanted) const {
    throw input::Fault{format_text("{} must be {}", in_quotes(path), wanted)};
  }

  /// It gives the fields of an object. If `known` names any, all others are refused.
  [[nodiscard]] std::vector<std::pair<std::string, JsonPart>> fields(
      std::string_view known = "") const {
    if (!value.is_object()) refuse("an object");
    std::vector<std::pair<std::string, JsonPart>> parts;
    for (const auto& [name, field] : value.items()) {
      parts.emplace_back(printable(name), (*this)[name]);
      if (!known.empty() && !is_among(name, known))
        throw input::Fault{format_text("the field {} is not supported; KPuzzle has {}",
                                       in_quotes(parts.back().second.path),
                                       fmt::join(words_of(known), ", "))};
    }
    return parts;
  }

  void allow_only(std::string_view known) const { std::ignore = fields(known); }

  JsonPart operator[](const std::string& name) const {
    const std::string inner = path.empty() ? name : path + "." + name;
    if (!value.contains(name))
      throw input::Fault{format_text("the KPuzzle definition lacks {}", in_quotes(inner))};
    return {value[name], inner};
  }

  [[nodiscard]] std::string text() const {
    if (!value.is_string()) refuse("a text");
    return printable(value.get<std::string>());
  }

  [[nodiscard]] std::int64_t count() const {
    if (!value.is_number_unsigned()) refuse("a whole number");
    return value.get<std::int64_t>();
  }

  /// It gives a number for each piece of the set.
  [[nodiscard]] std::vector<int> numbers(const Definition::PieceSet& set, int highest) const {
    const auto fits = [&](const input::Json& item) {
      return item.is_number_unsigned() && item <= highest;
    };
    if (!value.is_array() || std::ssize(value) != set.size() ||
        !std::all_of(value.begin(), value.end(), fits))
      refuse(format_text("a list of {} from 0 to {}", count_of(set.size(), "number"), highest));
    return value.get<std::vector<int>>();
  }
};

void read_solved_pieces(const JsonPart& part, Definition::PieceSet& set) {
  part.allow_only("pieces orientation orientationMod");
  const std::vector<int> pieces = part["pieces"].numbers(set, max_places);
  const std::vector<int> orientations = part["orientation"].numbers(set, set.orientations - 1);
  const std::vector<int> moduli = part.value.contains("orientationMod")
                                      ? part["orientationMod"].numbers(set, set.orientations)
                                      : std::vector<int>(set.size());
  for (int place = 0; place < set.size(); ++place) {
    const int modulus = moduli[place] == 0 ? set.orientations : moduli[place];
    if (set.orientations % modulus != 0)
      part["orientationMod"].refuse("made of 0 and of divisors of numOrientations");
    set.solved[place] = {std::to_string(pieces[place]), orientations[place], modulus};
  }
}

void read_kpuzzle_move(const JsonPart& part, const std::function<bool(const std::string&)>& skips,
                       Definition& definition, Permutation& move) {
  for (const auto& [name, change] : part.fields()) {
    if (skips(name)) continue;
    const Definition::PieceSet& set = definition.set_named(name, 0);
    change.allow_only("permutation orientationDelta");
    const std::vector<int> sources = change["permutation"].numbers(set, set.size() - 1);
    const std::vector<int> twists = change["orientationDelta"].numbers(set, set.orientations - 1);
    try {
      Definition::move_pieces(set, sources, twists, move, 0);
    } catch (const input::Fault&) {
      change["permutation"].refuse("a list that has each piece once");
    }
  }
}

}  // namespace

RuleFile read_kpuzzle(Input& input, Meter& meter) {
  const std::string_view text = input.peek(input::max_board_bytes);
  if (text.size() > input::max_board_bytes)
    throw input::Fault{
        format_text("a KPuzzle definition has at most {}", size_in_words(input::max_board_bytes))};
  const input::Json json = input::parse_json(plain_text(text), 1);
  const JsonPart whole{json, ""};
  whole.allow_only(
      "$schema name orbits defaultPattern moves derivedMoves experimentalPuzzleDescription");

  Definition definition;
  if (json.contains("name")) definition.title = whole["name"].text();
  if (!whole["orbits"].value.is_array()) whole["orbits"].refuse("a list");
  std::set<std::string> orbits;
  for (const input::Json& item : json["orbits"]) {
    const JsonPart orbit{item, "orbits"};
    orbit.allow_only("orbitName numPieces numOrientations");
    orbits.insert(orbit["orbitName"].text());
    definition.add_set(orbit["orbitName"].text(), orbit["numPieces"].count(),
                       orbit["numOrientations"].count(), 0);
  }
  // A smaller puzzle is often made by taking a line out of the orbits, and nothing else.
  std::vector<std::string> doubts;
  const auto skips = [&](const std::string& name) {
    if (orbits.contains(name)) return false;
    doubts = {format_text("{} is not among the orbits, so it is skipped", in_quotes(name))};
    return true;
  };
  for (const auto& [name, part] : whole["defaultPattern"].fields()) {
    if (!skips(name)) read_solved_pieces(part, definition.set_named(name, 0));
  }
  for (const auto& [name, part] : whole["moves"].fields())
    read_kpuzzle_move(part, skips, definition, definition.add_move(name, 0));
  if (json.contains("derivedMoves") && !json["derivedMoves"].is_null()) {
    for (const auto& [name, part] : whole["derivedMoves"].fields()) {
      if (!json["moves"].contains(name)) definition.add_derived_move(name, part.text(), 0);
    }
  }
  RuleFile file = definition.to_rules(meter);
  file.doubts = std::move(doubts);
  return file;
}

}  // namespace puzzlesolve::rules
