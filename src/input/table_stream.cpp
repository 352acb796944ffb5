#include "input/table_stream.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "input/sheet.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

constexpr std::string_view separators = ",\t;|";

/// This is one row's fields. A list in brackets is one field, even without quotes.
struct RowSplitter {
  char separator;
  std::vector<std::string> fields = {""};
  bool in_quotes = false;

  /// Another line follows for as long as `in_quotes`.
  void add_line(std::string_view line) {
    if (in_quotes) fields.back() += '\n';
    int depth = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
      std::string& field = fields.back();
      const char character = line[at];
      if (in_quotes && line.substr(at, 2) == "\"\"") {
        field += line[++at];
      } else if (character == '"' && (in_quotes || trim(field).empty())) {
        if (!in_quotes) field.clear();
        in_quotes = !in_quotes;
      } else if (character == separator && !in_quotes && depth == 0) {
        fields.emplace_back();
      } else {
        const bool opens_list =
            character == '[' && (depth > 0 || (trim(field).empty() && line.find(']', at) != npos));
        if (!in_quotes) depth += opens_list ? 1 : character == ']' && depth > 0 ? -1 : 0;
        field += character;
      }
    }
  }
};

/// CSV has no comments, so a line that begins with a hash is one only if it is no whole row.
bool is_no_row(std::string_view line, char separator, std::size_t columns) {
  if (line.find_first_not_of(" \t,;|\"") == npos || is_rule_line(line)) return true;
  return (line.starts_with('#') || line.starts_with("//")) &&
         !is_digit(line.size() > 1 ? line[1] : ' ') && fields_of(line, separator).size() != columns;
}

/// In a column of its own a cell is one value, so a comma in it is a decimal one.
Json cells_of_columns(std::span<const std::string> fields) {
  Json cells = Json::array();
  for (std::string cell : fields) {
    std::ranges::replace(cell, ',', '.');
    cells.push_back(std::move(cell));
  }
  return cells;
}

/// It gives "t" and 4 for `t4`; "" and 4 for `4` and for `d`.
std::pair<std::string, std::int64_t> stem_and_number(const std::string& name) {
  if (name.size() == 1 && is_letter(name[0])) return {"", (name[0] | 0x20) - 'a' + 1};
  const std::size_t digits = name.find_last_not_of("0123456789") + 1;
  return {name.substr(0, digits), to_integer(name.substr(digits)).value_or(-9)};
}

/// It takes off the apostrophe that keeps a spreadsheet from reading the text as a formula.
std::string unguarded(const std::string& text) {
  return text.starts_with('\'') && !text.ends_with('\'') ? text.substr(1) : text;
}

/// A line such as `id: 3, board: ..` has them, and no header does.
bool has_labelled_numbers(std::string_view line) {
  return line.find_first_of("0123456789", line.find_first_of(":={")) != npos;
}

bool has_board(const Json& row) { return std::ranges::any_of(row, resembles_board); }

}  // namespace

std::vector<std::string> fields_of(std::string_view line, char separator) {
  RowSplitter row{separator};
  row.add_line(line);
  return std::move(row.fields);
}

TableStream::TableStream(std::string_view header, char separator, std::size_t line)
    : separator_(separator),
      header_line_(line),
      is_comment_(header.starts_with("# ")),
      names_(fields_of(to_utf8(header), separator)) {
  std::vector<std::string> names;
  names.reserve(names_.size());
  for (const std::string& name : names_) names.emplace_back(trim(plain_text(name)));
  for (std::size_t first = 0; first < names.size(); first += fields_.back().count) {
    const auto [stem, number] = stem_and_number(names[first]);
    std::size_t count = 1;
    while (first + count < names.size() &&
           stem_and_number(names[first + count]) ==
               std::pair(stem, number + static_cast<std::int64_t>(count)))
      ++count;
    const bool is_goal = label_in(stem).role == Role::goal || lower_case(stem) == "g";
    fields_.push_back(count >= 4 ? Columns{is_goal ? "goal" : "board", first, count}
                                 : Columns{names[first], first});
    const bool is_repeated = std::ranges::count(fields_, fields_.back().name, &Columns::name) > 1;
    if (is_repeated) fields_.back().name += format_text(" {}", first + 1);
  }
  // A first column that is nothing else names its row.
  const std::string first = lower_case(fields_[0].name);
  const auto has_later = [&](Role role) {
    return std::any_of(fields_.begin() + 1, fields_.end(),
                       [&](const Columns& field) { return label_in(field.name).role == role; });
  };
  const bool is_count = first == "n" && std::ranges::count(fields_, "m", &Columns::name) == 0;
  const bool has_meaning =
      std::ranges::count(split("moves notation metric blank layout cost reason", " "), first) > 0;
  const bool is_other =
      label_in(first).role == Role::other || first == "case" || first == "instance" || is_count;
  first_may_be_id_ = is_other && !has_meaning && !has_later(Role::id);
  if (first_may_be_id_ && has_later(Role::start)) fields_[0].name = "id";
}

bool TableStream::names_a_known_field() const {
  const auto is_known = [](const Columns& field) {
    const Role role = label_in(field.name).role;
    return field.count == 1 &&
           ((role != Role::other && role != Role::row) || lower_case(field.name) == "moves");
  };
  const auto holds_cells = [](const Columns& field) {
    return field.name.find_first_of(":=[/") != npos ||
           (!field.name.empty() && is_digit(field.name[0]));
  };
  const auto groups =
      std::ranges::count_if(fields_, [](const Columns& field) { return field.count > 1; });
  const auto known = std::ranges::count_if(fields_, is_known);
  if (known > 1) return true;
  if (fields_.size() < 2 || std::ranges::any_of(fields_, holds_cells)) return false;
  return known == 1 || groups > 1;
}

/// A spreadsheet's grid may have `Start` and `Goal` above it too, so most rows must hold a board.
bool TableStream::is_borne_out(const std::vector<std::string_view>& lines) const {
  const auto has_field = [&](auto&& test) {
    return std::ranges::any_of(fields_, test, &Columns::name);
  };
  const bool has_start = !is_comment_ && has_field([](const std::string& name) {
    return label_in(name).role == Role::start;
  });
  if (has_start && has_field([](const std::string& name) { return lower_case(name) == "moves"; }))
    return true;
  constexpr int rows_to_try = 8;
  int rows = 0;
  int boards = 0;
  bool fits = true;
  for (std::size_t index = header_line_; index < lines.size() && rows < rows_to_try; ++index) {
    RowSplitter row{separator_};
    if (is_no_row(lines[index], separator_, names_.size())) continue;
    for (row.add_line(to_utf8(lines[index])); row.in_quotes && index + 1 < lines.size();)
      row.add_line(to_utf8(lines[++index]));
    const bool is_board = has_board(object_of(row.fields));
    ++rows;
    boards += is_board ? 1 : 0;
    fits &= row.fields.size() == names_.size();
    if (row.fields.size() == 1 && is_board && rows == 1) return false;
  }
  const bool has_id = std::ranges::any_of(
      names_, [](const std::string& name) { return label_in(name).role == Role::id; });
  const bool names_start = !is_comment_ && std::ranges::count(names_, "start") > 0;
  const bool has_cell_columns =
      std::ranges::any_of(fields_, [](const Columns& field) { return field.count > 1; });
  if (has_id && has_cell_columns && !is_comment_) return true;
  const bool is_plainly_a_header = names_start || (has_start && has_id);
  return (is_plainly_a_header && fits) || 2 * boards > rows;
}

std::optional<TableStream> TableStream::of(std::string_view first_lines) {
  constexpr int most_titles = 3;
  const std::vector<std::string_view> lines = split(first_lines.substr(0, 1 << 18), "\n");
  int titles = 0;
  for (std::size_t index = 0; index < lines.size() && titles <= most_titles; ++index) {
    for (const char separator : separators) {
      if (lines[index].find(separator) == npos || std::ranges::none_of(lines[index], is_letter))
        continue;
      if (has_labelled_numbers(lines[index])) continue;
      TableStream table(lines[index], separator, index + 1);
      if (table.names_a_known_field() && table.is_borne_out(lines)) return table;
    }
    if (is_no_row(lines[index], ',', 0)) continue;
    // What stands above the header is skipped, so it must hold no tiles.
    const std::vector<std::string_view> words = split(lines[index], " \t,;|/[]");
    if (std::ranges::count_if(words, all_digits) > 3 ||
        std::ranges::none_of(lines[index], is_letter))
      break;
    ++titles;
  }
  return std::nullopt;
}

Json TableStream::object_of(const std::vector<std::string>& row) const {
  Json object = Json::object();
  for (const auto& [name, first, count] : fields_) {
    if (first + count > row.size()) continue;
    const bool is_id = first == 0 && first_may_be_id_ && !resembles_board(row[0]);
    object[is_id ? "id" : name] = count == 1
                                      ? Json(unguarded(row[first]))
                                      : cells_of_columns(std::span(row).subspan(first, count));
  }
  return object;
}

std::vector<Record> TableStream::next(Input& input, std::size_t longest_row,
                                      const Expectation& expected) const {
  while (std::optional<std::string> line = input.next_line(longest_row)) {
    const auto number = static_cast<int>(input.line_number());
    if (input.line_number() <= header_line_) continue;
    if (is_no_row(plain_text(*line), separator_, names_.size())) continue;
    RowSplitter row{separator_};
    for (std::size_t bytes = 0; line;
         line = row.in_quotes ? input.next_line(longest_row) : std::nullopt) {
      bytes += line->size() + 1;
      if (bytes > longest_row)
        return {faulty_record(
            {format_text("this row is over {}", size_in_words(longest_row)), number})};
      row.add_line(to_utf8(*line));
    }
    const Json object = object_of(row.fields);
    if (row.fields == names_) continue;
    while (row.fields.size() > names_.size() && trim(row.fields.back()).empty())
      row.fields.pop_back();
    std::vector<Record> records = records_in(object, number, expected);
    if (row.in_quotes) {
      records[0].fault = {"a quote opens in this row and never closes", number};
    } else if (row.fields.size() < names_.size()) {
      records[0].fault = {format_text("this row has {}, and the header {}",
                                      count_of(row.fields.size(), "field"), names_.size()),
                          number};
    } else if (row.fields.size() > names_.size()) {
      records[0].fault = {
          format_text(
              "this row has {} fields, and the header {}; put quotes round a field that holds {}",
              row.fields.size(), names_.size(),
              separator_ == '\t' ? "a tab" : in_quotes({&separator_, 1})),
          number};
    }
    return records;
  }
  return {};
}

}  // namespace puzzlesolve::input
