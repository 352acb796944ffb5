#include "input/free_text.hpp"

#include <algorithm>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

bool is_on_one_line(const TokenGrid& grid) {
  return grid.cells.front().line == grid.cells.back().line;
}

/// Whether one bracket holds all of the text.
bool is_one_list(std::string_view text) {
  int depth = 0;
  for (const char& character : text) {
    depth += character == '[' ? 1 : character == ']' ? -1 : 0;
    if (depth == 0) return character == ']' && &character == &text.back();
  }
  return false;
}

Record record_of(const TokenGrid& start, const TokenGrid* goal, const Directives& directives) {
  Record record{{.start = start.cell_grid(),
                 .goal_name = directives.goal,
                 .layout = directives.layout,
                 .id = start.id,
                 .notes = directives.notes},
                start.cells[0].line};
  if (goal != nullptr) record.goal = goal->cell_grid();
  return record;
}

/// Gives each start its goal: the one that is labelled so, or the second of two grids.
std::vector<Record> records_of(Document document, bool in_batch) {
  std::vector<TokenGrid>& grids = document.grids;
  const auto has_role = [](Role role) {
    return [role](const TokenGrid& grid) { return grid.role == role; };
  };
  const auto other = std::find_if(grids.begin(), grids.end(), has_role(Role::other));
  if (other != grids.end() && std::any_of(grids.begin(), grids.end(), has_role(Role::start)) &&
      !same_cells(grids[0].cells, grids.back().cells)) {
    document.note(format_text("line {} is labelled as neither start nor goal, and was skipped",
                              other->cells[0].line));
    std::erase_if(grids, has_role(Role::other));
  }
  const auto first_goal = std::stable_partition(
      grids.begin(), grids.end(), [](const TokenGrid& grid) { return grid.role != Role::goal; });
  std::span starts(grids.begin(), first_goal == grids.begin() ? first_goal + 1 : first_goal);
  std::span goals = std::span(grids).subspan(starts.size());
  if (first_goal == grids.begin())
    document.note("there is only a goal here, so it is taken for the start");
  if (goals.empty() && starts.size() == 2 && !document.is_counted &&
      starts[1].role != Role::start && starts[1].id.empty()) {
    const bool are_lines =
        is_on_one_line(starts[0]) && is_on_one_line(starts[1]) && !starts[1].after_gap;
    if (!starts[1].after_gap || in_batch)
      document.note(
          "two grids with no labels are read as a start and its goal; for two boards, put the line "
          "2 above them and use --batch");
    if (!are_lines || !starts[0].has_marked_rows) {
      goals = starts.last(1);
      starts = starts.first(1);
    }
  }
  if (goals.size() > 1 && goals.size() != starts.size())
    throw Fault{"there are several goals; give one, or one for each start", goals[1].cells[0].line};
  std::vector<Record> records;
  for (std::size_t index = 0; index < starts.size(); ++index) {
    records.push_back(
        record_of(starts[index], goals.empty() ? nullptr : &goals[index % goals.size()], document));
    document.notes.clear();
  }
  return records;
}

}  // namespace

std::string plain_board_text(std::string_view text) {
  const auto begins_with = [&](std::initializer_list<std::string_view> marks) {
    return std::any_of(marks.begin(), marks.end(),
                       [&](std::string_view mark) { return text.starts_with(mark); });
  };
  const std::string start = lower_case(text.substr(0, 4096));
  const auto has = [&](std::string_view part) { return start.find(part) != std::string::npos; };
  if (begins_with({"\x89PNG", "\xFF\xD8\xFF", "GIF8", "RIFF", "II*"}) || has("<svg") ||
      (begins_with({"BM"}) && has({"\0\0", 2})) ||
      (begins_with({"P2\n", "P3\n", "P5\n", "P6\n"}) && has("\n255\n")))
    throw Fault{"this is a picture; type its tiles' numbers, a row a line"};
  if (begins_with({"PK\x03\x04", "\xD0\xCF\x11\xE0"}))
    throw Fault{"this is a workbook or another archive; save the sheet as CSV"};
  if (has("(define") && (has("(problem") || has("(domain")))
    throw Fault{"this is a PDDL file; write the board itself, a row a line"};
  if (text.size() > max_board_bytes) {
    throw Fault{format_text(
        "this is over {}, too long for a board; for many, write one a line and add --batch",
        size_in_words(max_board_bytes))};
  }
  return plain_text(text);
}

std::vector<Record> records_in_text(std::string_view text, const Expectation& expected,
                                    bool in_batch) {
  try {
    const std::string plain = plain_board_text(text);
    if (const std::optional<TokenGrid> grid = sized_line(trim(plain), expected))
      return {record_of(*grid, nullptr, {})};
    Document document = read_document(read_rows(plain, expected), expected);
    document.is_counted |= in_batch && is_one_list(trim(plain));
    return records_of(std::move(document), in_batch);
  } catch (const Fault& fault) {
    return {faulty_record(fault)};
  }
}

Record record_in_line(std::string_view line, int number, const ListForm& form,
                      const Expectation& expected) {
  Record record;
  std::string id;
  try {
    const std::string plain =
        line.size() > max_board_bytes ? plain_board_text(line) : plain_text(line);
    const Document document = read_list_line(plain, form, expected, id);
    record = record_of(document.grids[0], document.grids.size() > 1 ? &document.grids[1] : nullptr,
                       document);
    record.start.lines.assign(record.start.cells.size(), number);
    if (record.goal) record.goal->lines = record.start.lines;
    record.id_may_be_tile = !id.empty() && !is_complete_board(document.grids[0].cells);
  } catch (const Fault& fault) {
    record = faulty_record({fault.message, number});
  }
  record.id = std::move(id);
  record.number = number;
  return record;
}

bool looks_like_boards(std::string_view text) {
  try {
    const std::string plain = plain_text(text);
    const Rows rows = read_rows(plain, {}).rows;
    std::size_t cells = 0;
    std::size_t short_or_numeric = 0;
    for (const Row& row : rows) {
      for (const Token& cell : row.cells.size() == 1 ? characters_in(row.cells[0]) : row.cells) {
        ++cells;
        short_or_numeric += cell.text.size() < 2 || is_numeric(cell.text) ? 1 : 0;
      }
    }
    const bool has_digits = std::count_if(plain.begin(), plain.end(), is_digit) > 2;
    const bool is_even = rows.size() > 1 && rows[0].cells.size() == rows.back().cells.size() &&
                         has_blank(rows, true);
    return cells > 1 &&
           (is_even ||
            (4 * short_or_numeric >= 3 * cells &&
             (has_digits || (rows.size() > 1 && plain.find_first_of("._") != std::string::npos))));
  } catch (const Fault&) {
    return false;
  }
}

}  // namespace puzzlesolve::input
