// Named fields become a record, whether a JSON object or a table's row holds them. A field that
// could change the answer is never dropped.
#include <nlohmann/json.hpp>

#include <algorithm>

#include "input/field_values.hpp"
#include "input/piece_lists.hpp"
#include "input/vocabulary.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

// NOLINTBEGIN(misc-no-recursion): the depth of the JSON is limited.
namespace puzzlesolve::input {
namespace {

struct Field {
  std::string name;
  const Json* value;
  Label label = label_in(name);

  [[nodiscard]] bool is(Role role) const {
    return label.role == role && label.has_only_known_words;
  }
  /// The name may have an s at its end.
  [[nodiscard]] bool is_named(const std::string& word) const {
    const std::string spelt = lower_case(trim(name));
    return spelt == word || spelt == word + 's';
  }
};
using Fields = std::vector<Field>;

bool is_list_of_pieces(const Field& field) {
  return field.value->is_array() && !field.value->empty() && is_piece(field.value->front());
}

bool is_list_of_boards(const Field& field) {
  const Json& list = *field.value;
  if (!list.is_array() || list.empty() || is_piece(list[0])) return false;
  const bool has_grids = list[0].is_array() && !list[0].empty() && list[0][0].is_array();
  return list[0].is_object() || (field.label.role != Role::goal && has_grids) ||
         (field.is(Role::start) && list.size() > 1 && are_boards_of_one_kind(list[0], list[1]));
}

/// It adds the object's fields, with those of `"size": {..}` and `"board": {..}` among them.
void add_fields(const Json& object, Fields& fields) {
  for (const auto& [name, value] : object.items()) {
    Field field{name, &value};
    const bool is_empty = value.is_null() || (value.is_string() && text_of(value).empty());
    if (is_empty && lower_case(name) != "moves") continue;
    if (value.is_object() && (field.is(Role::size) || field.is(Role::start))) {
      add_fields(value, fields);
    } else {
      fields.push_back(std::move(field));
    }
  }
}

/// This is how strongly a field claims to be the start. The strongest claim wins.
enum class Claim : std::uint8_t { none, only_a_name, only_cells, cells_of_board, cells_of_start };

Claim claim_of(const Field& field, bool may_have_cells) {
  if (!field.is(Role::start))
    return resembles_board(*field.value) ? Claim::only_cells : Claim::none;
  if (!may_have_cells && !resembles_board(*field.value)) return Claim::only_a_name;
  return field.label.is_explicit ? Claim::cells_of_start : Claim::cells_of_board;
}

const Field* find_start(const Fields& fields, const Expectation& expected) {
  if (const auto pieces = std::ranges::find_if(fields, is_list_of_pieces);
      pieces != fields.end() && expected.has_pictures())
    return &*pieces;
  const Field* best = nullptr;
  Claim best_claim = Claim::none;
  const bool is_only =
      std::ranges::count_if(fields, [](const Field& field) { return field.is(Role::start); }) == 1;
  for (const Field& field : fields) {
    if (field.value->is_object() || field.label.role == Role::goal || field.is(Role::id) ||
        is_list_of_boards(field))
      continue;
    const bool cannot_win = !field.is(Role::start) && best_claim >= Claim::only_cells;
    if (cannot_win || lower_case(field.name) == "moves") continue;
    const bool may_have_cells = expected.subject == subject::values || field.value->is_array() ||
                                (is_only && text_of(*field.value).find('/') != npos);
    const Claim claim = claim_of(field, may_have_cells);
    if (claim <= best_claim) continue;
    best = &field;
    best_claim = claim;
  }
  return best;
}

/// It is for a field that is not read. Without a start, it looks only at names.
void refuse_if_it_matters(const Field& field, const Json* start_value, const CellGrid& start) {
  if (field.label.role == Role::goal && field.label.is_explicit &&
      !says_nothing_of_tiles(*field.value))
    throw Fault{
        format_text("the field {} speaks of the goal, but is not read as one; name it goal, beside "
                    "the board, or remove it",
                    in_quotes(field.name))};
  if ((field.is_named("wall") || field.is_named("wrap")) && !says_nothing_of_tiles(*field.value))
    throw Fault{format_text(
        "the field {} is not read as it is; beside the board, wall takes the text of the cells "
        "that are walls, and wrap true or false",
        in_quotes(field.name))};
  if (start_value != nullptr && is_second_board(*field.value, *start_value, start))
    throw Fault{format_text("the field {} holds a second board; name it goal, or remove it",
                            in_quotes(field.name))};
  if (!field.value->is_object()) return;
  for (const auto& [name, value] : field.value->items())
    refuse_if_it_matters({name, &value}, start_value, start);
}

class RecordMaker {
 public:
  RecordMaker(const Fields& fields, const Field* start, const Expectation& expected)
      : start_(start), expected_(expected) {
    for (const Field& field : fields) {
      if (&field != start && !take_text(field)) others_.push_back(&field);
    }
  }

  Record make(int line) {
    try {
      if (start_ == nullptr)
        throw Fault{
            R"(there is no board here; give one in a field named board, as in {"board": [[1, 2], [3, 0]]})"};
      read_grids();
    } catch (const Fault& fault) {
      record_.fault = {fault.message, line};
    }
    record_.start.lines.assign(record_.start.cells.size(), line);
    if (record_.goal) record_.goal->lines.assign(record_.goal->cells.size(), line);
    record_.number = line;
    return std::move(record_);
  }

 private:
  /// It returns whether the field is one of those that are only text.
  bool take_text(const Field& field) {
    const Json& value = *field.value;
    const std::string name = lower_case(trim(field.name));
    if (name == "moves") {
      record_.moves = moves_in(value);
    } else if (name == "blank") {
      record_.blank = plain_text(text_of(value));
    } else if (field.is_named("wall") && !value.is_structured()) {
      record_.wall = plain_text(text_of(value));
    } else if (field.is_named("wrap") && says_nothing_of_tiles(value)) {
      const std::string answer = lower_case(text_of(value));
      record_.wraps = answer == "true" || answer == "yes" || answer == "1";
    } else if (name == "layout" && (value == "tiles" || value == "positions")) {
      record_.layout = value == "tiles" ? Layout::tiles : Layout::positions;
    } else if (field.is(Role::id) && !value.is_structured()) {
      if (record_.id.empty() || name == "id")
        record_.id = value.is_string() ? value.get<std::string>() : value.dump();
    } else if (std::string* const text = text_named(name)) {
      *text = text_of(value);
    } else {
      return false;
    }
    return true;
  }

  std::string* text_named(std::string_view name) {
    if (name == "metric") return &record_.metric;
    if (name == "cost") return &record_.cost;
    if (name == "variant") return &record_.variant;
    if (name == "notation") return &record_.notation;
    if (name == "reason") return &record_.reason;
    if (name == "kind" && expected_.has_pictures()) return &record_.kind;
    return nullptr;
  }

  void read_grids() {
    if (is_list_of_pieces(*start_)) {
      Json game = Json::object();
      for (const Field* const field : others_) game[field->name] = *field->value;
      read_pieces(*start_->value, game, game.contains("boardSize") ? std::nullopt : stated_size(),
                  expected_, record_);
    } else {
      record_.start = named_grid(*start_, *start_->value,
                                 expected_.has_pictures() ? std::nullopt : stated_size());
    }
    record_.layout = std::max(record_.layout, start_->label.layout());
    for (const Field* const field : others_) {
      if (!is_goal(*field)) {
        refuse_if_it_matters(*field, start_->value, record_.start);
        continue;
      }
      if (record_.goal || record_.goal_name)
        throw Fault{
            format_text("the field {} is a second goal; remove one", in_quotes(field->name))};
      const Json& value = goal_within(*field);
      record_.goal_name = value.is_string() ? goal_named(text_of(value)) : std::nullopt;
      record_.stage = value.is_string() ? stage_named(text_of(value)) : std::nullopt;
      if (record_.stage) record_.goal_name = NamedGoal::last;
      if (record_.goal_name) continue;
      record_.goal = named_grid(*field, value, std::nullopt);
      if (record_.goal->cells.size() != record_.start.cells.size() && !resembles_board(value) &&
          expected_.subject == subject::tiles)
        throw Fault{format_text(
            "the field {} takes last, first, snail or a grid of the start's tiles, not {}",
            in_quotes(field->name), in_quotes(text_of(value)))};
    }
  }

  CellGrid named_grid(const Field& field, const Json& value, std::optional<Size> size) {
    try {
      return grid_of(value, size, expected_, record_.notes);
    } catch (const Fault& fault) {
      throw Fault{format_text("in the field {}, {}", in_quotes(field.name), fault.message)};
    }
  }

  /// A word such as `final` or `solution` names the goal only if it holds one.
  [[nodiscard]] bool is_goal(const Field& field) const {
    const Json& value = *field.value;
    if (!field.is(Role::goal) || says_nothing_of_tiles(value)) return false;
    return field.label.is_explicit || goal_named(text_of(value)) ||
           is_second_board(value, *start_->value, record_.start) ||
           (!all_digits(text_of(value)) && resembles_board(value));
  }

  /// `"goal": {"tiles": [..]}` has its grid one level down.
  static const Json& goal_within(const Field& field) {
    if (!field.value->is_object()) return *field.value;
    Fields inner;
    add_fields(*field.value, inner);
    const Field* const grid = inner.size() == 1 ? inner.data() : find_start(inner, {});
    if (grid == nullptr)
      throw Fault{format_text("the field {} holds no grid", in_quotes(field.name))};
    return *grid->value;
  }

  [[nodiscard]] std::optional<Size> stated_size() const {
    const Field* const size = field_of(Role::size);
    const Field* const width = field_of(Role::width);
    const Field* const height = field_of(Role::height);
    if (width != nullptr && height != nullptr)
      return Size{size_in_field(*width).width, size_in_field(*height).width};
    // A lone `w` or `h` may be a weight or a heuristic's value.
    const Field* const side = width != nullptr ? width : height;
    const bool has_side = side != nullptr && side->name.size() > 1;
    if (size == nullptr && !has_side) return std::nullopt;
    const auto cells =
        static_cast<int>(grid_if_any(*start_->value).value_or(CellGrid()).cells.size());
    if (has_side) {
      const Size by_width{size_in_field(*side).width,
                          std::max(cells / size_in_field(*side).width, 1)};
      return side == width ? by_width : by_width.transposed();
    }
    // A single number may count the cells or the tiles.
    const Size stated = size_in_field(*size);
    const bool counts_cells = all_digits(text_of(*size->value)) && cells > 2 &&
                              (stated.width == cells || stated.width == cells - 1);
    return counts_cells ? std::nullopt : std::optional(stated);
  }

  /// A word counts before a letter, such as `n`.
  [[nodiscard]] const Field* field_of(Role role) const {
    const Field* found = nullptr;
    for (const Field* const field : others_) {
      if (field->is(role) && (found == nullptr || found->name.size() == 1)) found = field;
    }
    return found;
  }

  /// It reads 4, "4x3" or [4, 3].
  static Size size_in_field(const Field& field) {
    const std::string text = plain_text(text_of(*field.value));
    const Tokens words = words_in(text);
    const std::optional<std::int64_t> side = number_in(text);
    if (const std::optional<Size> size =
            side ? size_in(std::to_string(*side)) : size_of_words(words))
      return *size;
    throw Fault{format_text("the field {} must be like 4 or 4x3, not {}", in_quotes(field.name),
                            in_quotes(text))};
  }

  const Field* start_;
  const Expectation& expected_;
  std::vector<const Field*> others_;
  Record record_;
};

/// The boards of a set take from `outer` what they do not say themselves. It returns whether there
/// was any.
bool add_records(Fields fields, const Fields& outer, int line, const Expectation& expected,
                 std::vector<Record>& records) {
  const auto own_fields = std::ssize(fields);
  for (const Field& given : outer) {
    const auto overrides = [&](const Field& field) {
      return field.name == given.name ||
             (given.label.role != Role::other && field.is(given.label.role));
    };
    if (std::none_of(fields.begin(), fields.begin() + own_fields, overrides))
      fields.push_back(given);
  }
  const Field* const start = find_start(fields, expected);
  const auto is_set = [](const Field& field) {
    return field.label.role != Role::goal && (field.value->is_object() || is_list_of_boards(field));
  };
  const bool has_sets = std::any_of(fields.begin(), fields.begin() + own_fields, is_set);
  if (!has_sets ||
      (start != nullptr && (start->value->is_array() || resembles_board(*start->value)))) {
    records.push_back(RecordMaker(fields, start, expected).make(line));
    return start != nullptr;
  }
  Fields common = fields;
  std::erase_if(common, [&](const Field& field) { return is_set(field) || field.is(Role::start); });
  const std::size_t before = records.size();
  for (const Field& set : fields) {
    if (!is_set(set)) continue;
    std::vector<Record> found;
    bool has_board = false;
    for (const Json& member : set.value->is_array()
                                  ? std::span(set.value->get_ref<const Json::array_t&>())
                                  : std::span(set.value, 1)) {
      Fields inner;
      member.is_object() ? add_fields(member, inner) : inner.push_back({"board", &member});
      has_board |= add_records(std::move(inner), common, line, expected, found);
    }
    if (has_board) std::ranges::move(found, std::back_inserter(records));
    if (!has_board) refuse_if_it_matters(set, nullptr, {});
  }
  if (records.size() > before) return true;
  records.push_back(RecordMaker(fields, start, expected).make(line));
  return start != nullptr;
}

}  // namespace

std::vector<Record> records_in(const Json& object, int line, const Expectation& expected) {
  try {
    Fields fields;
    add_fields(object, fields);
    std::vector<Record> records;
    add_records(std::move(fields), {}, line, expected, records);
    return records;
  } catch (const Fault& fault) {
    return {faulty_record({fault.message, line})};
  }
}

}  // namespace puzzlesolve::input
// NOLINTEND(misc-no-recursion)
