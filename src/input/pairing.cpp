// From the sections of a text, once a form has cut them into grids, to its records.
#include <algorithm>
#include <set>

#include "input/forms.hpp"
#include "input/grid.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

struct Part {
  Section section;
  Record record = {};  ///< with the section's grid as its start
};
using Parts = std::vector<Part>;

/// A title that stands where a row of the grid could may be a row with slips in it.
void refuse_lost_row(const CellGrid& grid, bool is_packed, const std::vector<TextLine>& titles) {
  const auto [width, height] = *grid.size;
  const int first = grid.lines.front();
  const int last = grid.lines.back();
  for (auto title = std::ranges::lower_bound(titles, first - 1, {}, &TextLine::number);
       title != titles.end() && title->number <= last + 1; ++title) {
    const Tokens words = words_in(title->text);
    const bool is_as_wide = std::ssize(words) == width;
    const bool is_packed_row =
        is_packed && words.size() == 1 && std::ssize(characters_of(trim(title->text))) == width;
    const bool completes_square = height + 1 == width;
    const bool has_digit = std::ranges::any_of(title->text, is_digit);
    const bool fits_above = is_as_wide && completes_square;
    const bool fits_below = (is_as_wide && width != height) || (completes_square && has_digit);
    const bool fits_inside = title->number < last ? is_as_wide : fits_below;
    const bool fits = title->number < first ? fits_above : fits_inside;
    if (is_packed_row || fits)
      throw Fault{format_text("{} could be a row of the board; correct its tiles or, if it is a "
                              "remark, put # before it or give --size {}",
                              in_quotes(trim(title->text)), grid.size->name()),
                  title->number};
  }
}

Part part_of(Section section, const Given& given) {
  Record record;
  record.number = section.rows[0].line;
  const bool is_packed = section.rows[0].cells.size() == 1;
  const bool has_bare_rows = !section.size && !given.expected.size && !section.rows[0].is_marked;
  try {
    record.start =
        grid_of_rows(std::exchange(section.rows, {}), section.size, given.expected, record.notes);
    if (has_bare_rows && record.start.size && !given.expected.has_pictures())
      refuse_lost_row(record.start, is_packed, given.sheet->titles);
  } catch (const Fault& fault) {
    record.fault = fault;
  }
  return {std::move(section), std::move(record)};
}

bool is_goal(const Part& part) { return part.section.role == Role::goal; }

/// Beside a start, a grid of another size under an unknown label is something else, such as a path.
void drop_other_labels(Parts& parts, Notes& notes) {
  const auto start =
      std::ranges::find(parts, Role::start, [](const Part& part) { return part.section.role; });
  if (start == parts.end()) return;
  std::erase_if(parts, [&, cells = start->record.start.cells.size()](const Part& part) {
    const bool is_other =
        part.section.role == Role::other && part.record.start.cells.size() != cells;
    if (is_other)
      notes.push_back(format_text("line {} is labelled as neither start nor goal, and was skipped",
                                  part.record.number));
    return is_other;
  });
}

/// A goal has a `?`, or as a picture shows few of the pieces.
bool looks_like_goal(const CellGrid& grid, const CellGrid& start, const Expectation& expected) {
  const auto kinds_in = [](const CellGrid& any) {
    return std::set(any.cells.begin(), any.cells.end()).size();
  };
  if (grid.count("?") > 0 && start.count("?") == 0) return true;
  return expected.has_pictures() && (!expected.is_batch || 2 * kinds_in(grid) <= kinds_in(start));
}

/// It finds the goals where no label names one.
void find_goals(Parts& parts, const Given& given, Boards boards, bool has_gap, Notes& notes) {
  const bool is_counted_in_pairs = boards.count && 2 * *boards.count == std::ssize(parts);
  const bool is_one_pair = parts.size() == 2 && !boards.count && !boards.are_all_starts &&
                           !given.expected.has_pictures();
  for (std::size_t index = 1; index < parts.size(); ++index) {
    Section& section = parts[index].section;
    if (is_goal(parts[index - 1]) || section.role == Role::start || !section.id.empty()) continue;
    if (is_counted_in_pairs || is_one_pair ||
        looks_like_goal(parts[index].record.start, parts[index - 1].record.start, given.expected))
      section.role = Role::goal;
  }
  if (is_counted_in_pairs)
    notes.emplace_back(
        "there are twice as many grids as the first line counts, so every second is a goal");
  if (is_one_pair && is_goal(parts[1]) && (!has_gap || given.expected.is_batch))
    notes.emplace_back(
        "two grids with no labels are read as a start and its goal; for two boards, write each on "
        "one line, with / between its rows, and use --batch");
}

void add_goal(const Part& goal, Part& start) {
  start.record.goal = goal.record.start;
  if (!start.record.fault) start.record.fault = goal.record.fault;
  std::ranges::copy(goal.section.equal_pieces, std::back_inserter(start.section.equal_pieces));
}

/// There is a goal for each start, or one for all. A picture's goal may be left out, so there each
/// belongs to the start before it.
Parts starts_with_goals(Parts parts, const Expectation& expected) {
  Parts starts;
  Parts goals;
  for (Part& part : parts) {
    const bool follows_start =
        expected.has_pictures() && !starts.empty() && !starts.back().record.goal && goals.empty();
    if (is_goal(part) && follows_start) {
      add_goal(part, starts.back());
    } else {
      (is_goal(part) ? goals : starts).push_back(std::move(part));
    }
  }
  const bool is_one_for_all = goals.size() == 1 && !starts.empty() && !starts.back().record.goal;
  if (!goals.empty() && !is_one_for_all &&
      (goals.size() != starts.size() || starts.back().record.goal))
    throw Fault{"there are several goals; give one, or one for each start",
                goals.back().record.number};
  for (std::size_t index = 0; index < starts.size() && !goals.empty(); ++index)
    add_goal(goals[index % goals.size()], starts[index]);
  return starts;
}

}  // namespace

Reading reading_of(Sections sections, const Given& given, Boards boards, Notes notes) {
  if (sections.empty()) return {};
  const bool has_gap = sections.back().rows[0].after_gap;
  notes.insert(notes.begin(), given.sheet->notes.begin(), given.sheet->notes.end());
  Parts parts;
  for (Section& section : sections) {
    if (section.role == Role::goal_then_start) section.role = Role::goal;
    parts.push_back(part_of(std::move(section), given));
  }
  drop_other_labels(parts, notes);
  for (Part& part : parts) {
    const CellGrid& grid = part.record.start;
    if (parts.size() > 1 && grid.cells.size() == 1)
      part.record.fault = {
          format_text("{} stands alone, and is no board; remove it", in_quotes(grid.cells[0])),
          grid.line_of()};
  }
  if (parts.size() == 1 && is_goal(parts[0])) {
    notes.emplace_back("there is only a goal here, so it is taken for the start");
    parts[0].section.role = Role::start;
  }
  if (std::ranges::none_of(parts, is_goal) || given.expected.has_pictures())
    find_goals(parts, given, boards, has_gap, notes);

  Reading reading;
  for (auto& [section, record] : starts_with_goals(std::move(parts), given.expected)) {
    record.id = std::move(section.id);
    record.goal_name = given.sheet->goal;
    record.layout = given.sheet->layout;
    std::ranges::move(std::exchange(notes, {}), std::back_inserter(record.notes));
    if (!section.equal_pieces.empty())
      record.pieces.emplace().equal = std::move(section.equal_pieces);
    reading.push_back(std::move(record));
  }
  return boards.count && boards.count != std::ssize(reading) ? Reading() : std::move(reading);
}

}  // namespace puzzlesolve::input
