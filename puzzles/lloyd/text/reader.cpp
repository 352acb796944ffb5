#include "puzzles/lloyd/text/reader.hpp"

#include <algorithm>

#include "puzzles/lloyd/text/json_boards.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// Names the kinds of file that people take for a board, and makes the rest plain.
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

bool is_on_one_line(const Grid& grid) { return grid.cells.front().line == grid.cells.back().line; }

}  // namespace

BoardReader::BoardReader(const Settings& settings)
    : expected_{settings.size, settings.blank},
      positions_(settings.positions),
      named_goal_(goal_named(settings.goal.value_or(""))) {
  if (!settings.goal || named_goal_) return;
  try {
    std::string text = plain_board_text(*settings.goal);
    if (const auto objects = boards_in_json(text)) text = objects->front().text;
    Document document =
        read_document(read_sheet(text, settings.blank),
                      {.size = settings.size, .blank = settings.blank, .is_one_grid = true});
    const auto labelled = std::find_if(document.grids.begin(), document.grids.end(),
                                       [](const Grid& grid) { return grid.role == Role::goal; });
    if (labelled == document.grids.end() && document.grids.size() > 1)
      throw Fault{"this holds several grids; give one, or label it goal:"};
    goal_ = arrange(labelled != document.grids.end() ? *labelled : document.grids[0],
                    settings.blank, positions_.value_or(document.positions.value_or(false)));
    goal_->lines.clear();
    expected_.cells = goal_->labels.size();
  } catch (const Fault& fault) {
    throw InputError("--goal: " + fault.message);
  }
}

ReadBoard BoardReader::read(std::string_view text, std::string_view source) const {
  std::vector<ReadBoard> boards = read_text(text, false);
  if (boards.size() > 1 || (boards[0].fault && trim(text).find('\n') != std::string_view::npos &&
                            form_of_list(text.substr(0, max_board_bytes), true))) {
    boards[0].fault = {"this is a list of boards; add --batch to solve them all"};
  }
  if (boards[0].fault) throw InputError(describe(*boards[0].fault, source));
  return std::move(boards[0]);
}

std::vector<ReadBoard> BoardReader::read_text(std::string_view text, bool in_batch) const {
  std::vector<ReadBoard> boards;
  try {
    const std::string plain = plain_board_text(text);
    const auto objects = boards_in_json(plain);
    if (!objects)
      add_boards(read_document(read_sheet(plain, expected_.blank), expected_), in_batch, boards);
    for (const JsonBoard& object : objects.value_or(std::vector<JsonBoard>())) {
      Document document = read_document(read_sheet(object.text, expected_.blank), expected_);
      document.notes = object.notes;
      document.is_counted = true;
      add_boards(std::move(document), in_batch, boards);
    }
    for (std::size_t index = 0; objects && index < boards.size(); ++index) {
      // The lines are those of the object's translation.
      boards[index].line = static_cast<int>(index) + 1;
      if (boards[index].fault) boards[index].fault->line = 0;
    }
  } catch (const Fault& fault) {
    boards = {{.fault = fault}};
  }
  return boards;
}

/// Gives each start its goal: the one that is labelled so, or the second of two grids.
void BoardReader::add_boards(Document document, bool in_batch,
                             std::vector<ReadBoard>& boards) const {
  std::vector<Grid>& grids = document.grids;
  const auto has_role = [](Role role) {
    return [role](const Grid& grid) { return grid.role == role; };
  };
  const auto other = std::find_if(grids.begin(), grids.end(), has_role(Role::other));
  if (other != grids.end() && std::any_of(grids.begin(), grids.end(), has_role(Role::start)) &&
      !same_cells(grids[0].cells, grids.back().cells)) {
    document.note(format_text("line {} is labelled as neither start nor goal, and was skipped",
                              other->cells[0].line));
    std::erase_if(grids, has_role(Role::other));
  }
  const auto first_goal = std::stable_partition(
      grids.begin(), grids.end(), [](const Grid& grid) { return grid.role != Role::goal; });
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
    if (!are_lines || !starts[0].closed)
      std::tie(starts, goals) = std::pair(starts.first(1), starts.last(1));
  }
  if (goals.size() > 1 && goals.size() != starts.size())
    throw Fault{"there are several goals; give one, or one for each start", goals[1].cells[0].line};
  for (std::size_t index = 0; index < starts.size(); ++index) {
    boards.push_back(make_board(starts[index],
                                goals.empty() ? nullptr : &goals[index % goals.size()], document));
    document.notes.clear();
  }
}

ReadBoard BoardReader::make_board(const Grid& start, const Grid* goal,
                                  const Directives& directives) const {
  ReadBoard read{.notes = directives.notes, .line = start.cells[0].line, .id = start.id};
  try {
    if (!positions_ && directives.positions == false)
      throw Fault{
          "a label speaks of positions; say what the numbers are with --layout positions or "
          "--layout tiles",
          read.line};
    const bool positions = positions_.value_or(directives.positions.value_or(false));
    const Arrangement tiles = arrange(start, expected_.blank, positions);
    // A second grid that --goal overrides must still be a goal, or half a board would pass for one.
    if (goal != nullptr)
      read.board = board_between(tiles, arrange(*goal, expected_.blank, positions));
    if (goal != nullptr && directives.goal)
      throw Fault{"the goal is both named and given as a grid; remove one", goal->cells[0].line};
    if ((goal != nullptr || directives.goal) && (goal_ || named_goal_))
      read.notes.emplace_back("--goal overrides the goal in the input");
    read.goal_by_name = !goal_ && (named_goal_ || goal == nullptr);
    if (goal_) read.board = board_between(tiles, *goal_);
    if (read.goal_by_name)
      read.board =
          board_in_order(tiles, named_goal_.value_or(directives.goal.value_or(NamedGoal::last)));

    const std::vector<std::string>& labels = read.board.labels;
    const auto is_first = [](const std::string& label) {
      return label == "1" || label == "a" || label == "A";
    };
    if (read.goal_by_name && labels.size() > 1 &&
        (std::none_of(labels.begin(), labels.end(), is_first) ||
         std::count(labels.begin(), labels.end(), "0") > 0)) {
      read.notes.push_back(format_text("the tiles do not begin at 1 or A, so the goal is {}",
                                       in_quotes(one_line(read.board, read.board.goal))));
    }
    const auto is_empty = [](const Token& cell) { return cell.text.empty(); };
    if (read.goal_by_name && read.board.blanks() > 1 &&
        std::any_of(start.cells.begin(), start.cells.end(), is_empty))
      read.notes.push_back(
          format_text("an empty cell is a blank, so there are {}", read.board.blanks()));
    if (read.board.has_repeats() && has_blocks(tiles))
      read.notes.emplace_back("equal tiles move singly here, and not as the blocks of Klotski do");
  } catch (const Fault& fault) {
    read.fault = fault;
  }
  return read;
}

std::optional<ListForm> BoardReader::form_of_list(std::string_view first_lines, bool is_all) const {
  try {
    return list_form(plain_text(first_lines), is_all, expected_);
  } catch (const Fault&) {
    return std::nullopt;
  }
}

ReadBoard BoardReader::read_line(std::string_view line, const ListForm& form) const {
  if (trim(line).starts_with('{') && line.find(':') != std::string_view::npos) {
    std::vector<ReadBoard> boards = read_text(line, false);
    return boards.size() == 1
               ? std::move(boards[0])
               : ReadBoard{.fault = Fault{"this line holds several boards; write one a line"}};
  }
  ReadBoard read;
  std::string id;
  try {
    const std::string plain =
        line.size() > max_board_bytes ? plain_board_text(line) : plain_text(line);
    const Document document = read_list_line(plain, form, expected_, id);
    read = make_board(document.grids[0], document.grids.size() > 1 ? &document.grids[1] : nullptr,
                      document);
    if (!id.empty() && read.goal_by_name && !read.fault && !is_whole(document.grids[0].cells)) {
      throw Fault{
          format_text("after the id {}, the tiles do not begin at 1; if it is a tile, give --size",
                      in_quotes(id))};
    }
  } catch (const Fault& fault) {
    read.fault = fault;
  }
  read.id = std::move(id);
  return read;
}

Board BoardReader::goal_board() const {
  if (!goal_) {
    if (!expected_.size) throw InputError("give a board, or a size such as 3x3");
    return numbered_board(*expected_.size, named_goal_.value_or(NamedGoal::last));
  }
  const auto has = [&](std::string_view label) {
    return std::count(goal_->labels.begin(), goal_->labels.end(), label) > 0;
  };
  if (has("?") && !has("."))
    throw InputError(
        "--goal leaves the blank's place open, and with no board it is the start too; put the "
        "blank in it");
  try {
    return board_between(*goal_, *goal_);
  } catch (const Fault& fault) {
    throw InputError("--goal: " + fault.message);
  }
}

std::string describe(const Fault& fault, std::string_view source) {
  return fault.line > 0 ? format_text("{}, line {}: {}", source, fault.line, fault.message)
                        : format_text("{}: {}", source, fault.message);
}

bool looks_like_boards(std::string_view text) {
  try {
    const std::string plain = plain_text(text);
    const Rows rows = read_sheet(plain, std::nullopt).rows;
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

Board with_named_goal(const Board& board, NamedGoal goal) {
  Arrangement tiles{{}, board.shape};
  for (const Tile tile : board.start) tiles.labels.push_back(board.labels[tile]);
  return board_in_order(tiles, goal);
}

std::string one_line(const Board& board, const Cells& cells) {
  const bool numbers = std::all_of(
      board.labels.begin() + 1, board.labels.end(),
      [](const std::string& label) { return (all_digits(label) && label != "0") || label == "?"; });
  std::string text;
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    if (cell > 0) text += board.shape.column(cell) == 0 ? '/' : ' ';
    const std::string& label = board.labels[cells[cell]];
    if (cells[cell] == blank && numbers) {
      text += '0';
    } else if (all_digits(label) ||
               label.find_first_of(" \t,;|/:=#[](){}\"'") == std::string::npos) {
      text += label;
    } else {
      text += '"';
      for (const char character : label) text.append(character == '"' ? 2 : 1, character);
      text += '"';
    }
  }
  return board.shape.height == 1 ? text + '/' : text;
}

}  // namespace puzzlesolve::lloyd
