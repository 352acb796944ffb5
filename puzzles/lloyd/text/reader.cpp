#include "puzzles/lloyd/text/reader.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/lloyd/text/tiles.hpp"
#include "puzzles/lloyd/text/titles.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

std::optional<NamedGoal> goal_by_name(std::string_view text) {
  const auto* const name = std::find(goal_names.begin(), goal_names.end(), text);
  if (name == goal_names.end()) return std::nullopt;
  return static_cast<NamedGoal>(name - goal_names.begin());
}

bool same_puzzle(const Board& one, const Board& other) {
  return one.shape == other.shape && one.start == other.start && one.goal == other.goal;
}

Fault two_readings(const Board& one, const Board& other) {
  const auto named = [](const Board& board) {
    return fmt::format("the {} board {}", board.shape.name(),
                       in_quotes(one_line(board, board.start)));
  };
  return {fmt::format("this reads both as {} and as {}; add a size line, or give --size",
                      named(one), named(other))};
}

bool has_empty_cells(const Rows& rows) {
  return std::any_of(rows.begin(), rows.end(), [](const Row& row) {
    return std::any_of(row.cells.begin(), row.cells.end(),
                       [](const Cell& cell) { return cell.text.empty(); });
  });
}

/// From a line such as `goal: snail`.
std::optional<NamedGoal> goal_named_in(std::string_view text) {
  const std::string lower = lower_case(text);
  const std::size_t label = lower.rfind("goal:");
  if (label == std::string::npos) return std::nullopt;
  const std::string_view rest = std::string_view(lower).substr(label + 5);
  return goal_by_name(trim(rest.substr(0, rest.find('\n'))));
}

/// Someone whose blank is `#` loses a row to a comment.
void note_comments_like_rows(std::string_view text, ReadBoard& read) {
  if (text.find('#') == std::string_view::npos) return;
  int number = 0;
  for (const std::string_view line : split(text, "\n")) {
    ++number;
    const bool numbers_only = line.find_first_not_of("#0123456789 \t,;") == std::string_view::npos;
    if (!numbers_only || !trim(line).starts_with('#') ||
        std::count_if(line.begin(), line.end(), is_digit) < 2)
      continue;
    read.notes.push_back(fmt::format(
        "line {} was skipped as a comment; if its # is the blank, write a dot", number));
    return;
  }
}

/// An id is a quotation, or reaches to a colon, to the first separator, or else to the first space.
std::vector<std::size_t> possible_id_ends(std::string_view line) {
  std::vector<std::size_t> ends = {line.find_first_of(" \t,;:|"), line.find_first_of(" \t")};
  if (line.empty()) return {};
  if (line.starts_with('"')) ends = {line.find('"', 1) + 1};
  if (is_letter(line[0]) && line.find(':') < line.find_first_of(",/["))
    ends.insert(ends.begin(), line.find(':'));
  ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
  std::erase_if(ends, [&](std::size_t end) {
    const std::string_view id = line.substr(0, end);
    const auto count = [&](std::string_view set) {
      return std::count_if(id.begin(), id.end(),
                           [&](char mark) { return set.find(mark) != std::string_view::npos; });
    };
    return end == 0 || end >= line.size() - 1 || id.find_first_of("[({") == 0 ||
           count("[({") != count("])}");
  });
  return ends;
}

/// Calls `consider(layouts, body)` for ever looser readings until it returns true.
template <class Consider>
void for_each_tier(const std::string& text, std::optional<Shape> size, Consider&& consider) {
  constexpr int far_fetched = -1000;
  for (Body& body : bodies_of(split_rows(text))) {
    if (consider(find_layouts(body.rows, Empties::inner_blanks, size), body)) return;
    body.likelihood = far_fetched;
    if (has_empty_cells(body.rows)) {
      if (consider(find_layouts(body.rows, Empties::padding, size), body)) return;
      if (consider(find_layouts(body.rows, Empties::all_blanks, size), body)) return;
    } else if (body.rows.size() > 1) {
      if (consider(find_layouts(body.rows, Empties::aligned_gap, size), body)) return;
    }
  }
  if (trim(text).find('\n') == std::string_view::npos) return;
  const Body literal{split_literally(text), {}, far_fetched};
  if (literal.rows.empty() || literal.rows.back().cells.size() < 2) return;
  consider(find_layouts(literal.rows, Empties::all_blanks, size), literal);
}

}  // namespace

class BoardReader::Attempt {
 public:
  /// After an id, the tiles must begin with the first, or the id could be the first tile.
  Attempt(const BoardReader& reader, std::string_view raw_text, bool after_id = false)
      : reader_(reader) {
    if (raw_text.size() > max_board_bytes) {
      fault = {
          fmt::format("this is over {}, too long for a board", size_in_words(max_board_bytes))};
      return;
    }
    const std::string text = plain_text(raw_text);
    own_goal_ = goal_named_in(text);
    try {
      for_each_tier(text, reader.size_, [&](const Layouts& layouts, const Body& body) {
        return consider(layouts, body);
      });
      // Tiles that begin further on, such as 4 to 11, count only where nothing was skipped.
      if (!read && !ambiguous_ && !after_id && !plainest_.found.empty()) {
        from_first_ = false;
        consider(plainest_, {{}, {}, -1000});
      }
    } catch (const Fault& fatal) {
      fault = fatal;
    }
    if (read) note_comments_like_rows(text, *read);
  }

  std::optional<ReadBoard> read;
  Fault fault = {"there is no board here", 0, -900};

 private:
  bool consider(const Layouts& layouts, const Body& body) {
    for (const Fault& found : layouts.faults) note_fault(found, body.likelihood);
    int least_strain = INT32_MAX;
    for (const Layout& layout : layouts.found) {
      if (layout.strain > least_strain || (!from_first_ && layout.strain > 1)) continue;
      std::variant<Board, Fault> made = make_board(layout);
      if (const Fault* const found = std::get_if<Fault>(&made)) {
        note_fault(*found, body.likelihood + layout.likelihood);
      } else if (!read || layout.strain < least_strain) {
        least_strain = layout.strain;
        ambiguous_.reset();
        adopt(std::get<Board>(std::move(made)), layout, body);
      } else if (!same_puzzle(read->board, std::get<Board>(made))) {
        ambiguous_ = two_readings(read->board, std::get<Board>(made));
      }
    }
    if (ambiguous_) {
      read.reset();
      fault = *ambiguous_;
    }
    if (!read && std::exchange(first_tier_, false)) plainest_ = layouts;
    return read || ambiguous_;
  }

  void adopt(Board board, const Layout& layout, const Body& body) {
    const bool by_name = reader_.goal_grids_.empty() && (reader_.named_goal_ || !layout.goal);
    read = {std::move(board), body.notes, by_name, layout.start.cells[0].line};
    read->may_be_list = body.skips_text && read->line == layout.start.cells.back().line;
    read->notes.insert(read->notes.end(), layout.notes.begin(), layout.notes.end());
    if (layout.goal && reader_.has_goal())
      read->notes.emplace_back("--goal overrides the goal in the input");
  }

  [[nodiscard]] std::variant<Board, Fault> make_board(const Layout& layout) const {
    // A second grid that --goal overrides must still be a goal, or half a board would pass for one.
    if (layout.goal) {
      auto own = board_between(layout.start, *layout.goal);
      if (!reader_.has_goal() || std::holds_alternative<Fault>(own)) return own;
    }
    if (reader_.goal_grids_.empty()) {
      return board_in_order(layout.start,
                            reader_.named_goal_.value_or(own_goal_.value_or(NamedGoal::last)),
                            from_first_);
    }
    std::optional<Fault> likeliest;
    for (const Grid& goal : reader_.goal_grids_) {
      auto made = board_between(layout.start, goal);
      const Fault* const found = std::get_if<Fault>(&made);
      if (found == nullptr) return made;
      if (!likeliest || found->likelihood > likeliest->likelihood) likeliest = *found;
    }
    return likeliest.value_or(Fault());
  }

  void note_fault(Fault found, int likelihood) {
    found.likelihood += likelihood;
    if (found.likelihood > fault.likelihood) fault = std::move(found);
  }

  const BoardReader& reader_;
  std::optional<NamedGoal> own_goal_;
  std::optional<Fault> ambiguous_;
  Layouts plainest_;
  bool first_tier_ = true;
  bool from_first_ = true;
};

BoardReader::BoardReader(const std::optional<std::string>& goal, std::optional<Shape> size)
    : size_(size) {
  if (goal) named_goal_ = goal_by_name(*goal);
  if (!goal || named_goal_) return;
  if (goal->size() > max_board_bytes) throw InputError("--goal: this is too long for a board");
  std::optional<Fault> fault;
  try {
    for_each_tier(plain_text(*goal), size, [&](Layouts layouts, const Body& /*body*/) {
      if (!fault && !layouts.faults.empty()) fault = layouts.faults.front();
      for (Layout& layout : layouts.found) {
        for (Cell& cell : layout.start.cells) cell.line = 0;
        if (!layout.goal) goal_grids_.push_back(std::move(layout.start));
      }
      return false;
    });
  } catch (const Fault& fatal) {
    fault = fatal;
  }
  if (goal_grids_.empty())
    throw InputError(fmt::format("--goal: {}", fault ? fault->message : "there is no board here"));
}

ReadBoard BoardReader::read(std::string_view text, std::string_view source) const {
  Attempt attempt(*this, text);
  if ((!attempt.read || attempt.read->may_be_list) && begins_a_list(text)) {
    throw InputError(fmt::format(
        "{}: this is a list of boards, one a line; add --batch to solve them all", source));
  }
  if (attempt.read) return std::move(*attempt.read);
  const Fault& fault = attempt.fault;
  throw InputError(fmt::format("{}{}: {}", source,
                               fault.line > 0 ? fmt::format(", line {}", fault.line) : "",
                               fault.message));
}

std::optional<ReadBoard> BoardReader::try_read(std::string_view text) const {
  return Attempt(*this, text).read;
}

ReadBoard BoardReader::read_line(std::string_view raw_line) const {
  const std::string plain = plain_text(raw_line);
  const std::string_view line = plain.starts_with('\t') ? plain : trim(plain);
  Attempt whole(*this, line);

  std::optional<LineError> likelier;
  for (const std::size_t id_end : possible_id_ends(line)) {
    const std::string_view id =
        line.starts_with('"') ? line.substr(1, id_end - 2) : line.substr(0, id_end);
    if (whole.read && !all_digits(id) && shape_in(id)) continue;
    Attempt rest(*this, line.substr(id_end + 1), true);
    if (rest.read && whole.read && !same_puzzle(rest.read->board, whole.read->board)) {
      // A single row without its first tile can pass for a board.
      if (rest.read->board.shape.is_line()) continue;
      throw InputError(two_readings(whole.read->board, rest.read->board).message);
    }
    if (rest.read) {
      rest.read->id = id;
      return std::move(*rest.read);
    }
    if (!likelier &&
        (rest.fault.likelihood > whole.fault.likelihood || !all_digits(id.substr(0, 1)))) {
      likelier.emplace(rest.fault.message, std::string(id));
    }
  }
  if (whole.read) return std::move(*whole.read);
  throw likelier.value_or(LineError(whole.fault.message, ""));
}

bool BoardReader::begins_a_list(std::string_view text, int wanted) const {
  constexpr int most_lines = 8;
  int boards = 0;
  for (int looked = 0; looked < most_lines && boards < wanted && !text.empty();) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (is_filler(line)) continue;
    ++looked;
    try {
      // A grid's row can pass for a small flat board, but only one row has the first tile.
      const ReadBoard read = read_line(line);
      const auto is_first = [](const std::string& label) {
        return label == "1" || lower_case(label) == "a";
      };
      const std::vector<std::string>& labels = read.board.labels;
      const bool has_first =
          !read.goal_by_name || std::any_of(labels.begin(), labels.end(), is_first);
      const bool has_rows =
          line.find('/') != std::string_view::npos || line.find("[[") != std::string_view::npos;
      if (has_first && read.board.shape.cells() >= (has_rows ? 2 : wanted > 1 ? 4 : 9)) ++boards;
    } catch (const InputError&) {
      // A list may have a heading, or a bad line.
    }
  }
  return boards == wanted;
}

Board BoardReader::goal_board() const {
  if (goal_grids_.empty()) {
    if (!size_) throw InputError("give a board, or a size such as 3x3");
    return numbered_board(*size_, named_goal_.value_or(NamedGoal::last));
  }
  auto made = board_between(goal_grids_.front(), goal_grids_.front());
  if (const Fault* const fault = std::get_if<Fault>(&made))
    throw InputError("--goal: " + fault->message);
  return std::get<Board>(std::move(made));
}

bool is_filler(std::string_view line) {
  const std::string plain = plain_text(line);
  const std::size_t first = plain.find_first_not_of(" \t,;");
  return first == std::string::npos || plain[first] == '#';
}

Board with_named_goal(const Board& board, NamedGoal goal) {
  Grid grid{{}, board.shape};
  for (const Tile tile : board.start) grid.cells.push_back({board.labels[tile]});
  return std::get<Board>(board_in_order(grid, goal, false));
}

std::string one_line(const Board& board, const Cells& cells) {
  const bool numbers =
      std::all_of(board.labels.begin() + 1, board.labels.end(),
                  [](const std::string& label) { return all_digits(label) && label != "0"; });
  std::string text;
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    if (cell > 0) text += board.shape.column(cell) == 0 ? '/' : ' ';
    const std::string& label = board.labels[cells[cell]];
    if (cells[cell] == blank && numbers) {
      text += '0';
    } else if (label.find_first_of(" \t,;|/:=#[](){}\"'") == std::string::npos) {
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
