#include "input/document.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "input/tidy.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

using RowSpan = std::span<Row>;

/// Where each board begins: at a row that mostly repeats the tiles before it. Gaps say where to
/// look; without any such gap, the rows before it must be a whole board.
std::vector<std::size_t> beginnings_in(const Rows& rows, bool only_at_gaps) {
  for (const bool at_gaps : {true, false}) {
    if (only_at_gaps && !at_gaps) break;
    std::vector<std::size_t> firsts = {0};
    std::unordered_set<std::string_view> seen;
    std::size_t cells = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const Tokens& row = rows[index].cells;
      const bool repeats =
          2 * std::count_if(row.begin(), row.end(),
                            [&](const Token& cell) { return seen.contains(cell.text); }) >=
          std::ssize(row);
      const bool may_be_complete = cells >= 4 && cells == seen.size();
      if (repeats && (at_gaps ? rows[index].after_gap && index > 0
                              : may_be_complete &&
                                    is_complete_board(flatten(
                                        std::span(rows).first(index).subspan(firsts.back()))))) {
        firsts.push_back(index);
        seen.clear();
        cells = 0;
      }
      for (const Token& cell : row) seen.insert(cell.text);
      cells += row.size();
    }
    if (firsts.size() > 1) return firsts;
  }
  return {0};
}

class DocumentReader {
 public:
  DocumentReader(LabelledRows labelled, const Expectation& expected)
      : rows_(std::move(labelled.rows)),
        titles_(std::move(labelled.titles)),
        expected_(expected),
        document_{std::move(labelled)} {
    has_goal_label_ = std::any_of(rows_.begin(), rows_.end(),
                                  [](const Row& row) { return row.role == Role::goal; });
  }

  Document read() {
    if (rows_.empty())
      throw Fault{"there is no board here; write its rows, as in 1 2 3/4 0 6/7 5 8"};
    if (!has_blank(rows_)) fill_holes(rows_);
    split_off_side();
    Rows section;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      Row& row = rows_[index];
      if (row.role != Role::none) read_section(std::exchange(section, {}));
      const bool may_be_header = section.empty() || row.after_gap ||
                                 (size_ && count_cells(section) % size_->cells() == 0) ||
                                 (!header_.empty() && same_cells(header_, written_cells(row)));
      if (may_be_header && read_header(index, section)) continue;
      section.push_back(std::move(row));
    }
    read_section(std::move(section));
    if (count_ && 2 * std::int64_t{*count_} == std::ssize(document_.grids) && !has_goal_label_) {
      document_.note(
          "there are twice as many grids as the first line counts, so every second is a goal");
      for (std::size_t index = 1; index < document_.grids.size(); index += 2)
        document_.grids[index].role = Role::goal;
    } else if (count_ && !has_goal_label_ && *count_ != std::ssize(document_.grids)) {
      document_.note(format_text("the first line counts {}, but there are {}",
                                 count_of(*count_, "board"), document_.grids.size()));
    }
    document_.is_counted |= count_.has_value();
    for (const TokenGrid& grid : document_.grids) refuse_lost_row(grid);
    return std::move(document_);
  }

 private:
  /// The side may stand on the first row's line.
  void split_off_side() {
    if (rows_.size() < 3 || rows_[0].is_marked) return;
    const std::size_t side = rows_[1].cells.size();
    Tokens& first = rows_[0].cells;
    if (side < 3 || first.size() != side + 1 || first[0].text != std::to_string(side) ||
        rows_[2].cells.size() != side)
      return;
    const Row header{{first[0]}, rows_[0].line};
    first.erase(first.begin());
    rows_.insert(rows_.begin(), header);
  }

  /// A title that stands where a row of the grid could may be a row with slips in it.
  void refuse_lost_row(const TokenGrid& grid) const {
    if (!grid.size || grid.is_size_given) return;
    const auto [width, height] = *grid.size;
    const int first = grid.cells.front().line;
    const int last = grid.cells.back().line;
    for (auto title = std::ranges::lower_bound(titles_, first - 1, {}, &Title::line);
         title != titles_.end() && title->line <= last + 1; ++title) {
      const bool completes_square = height + 1 == width;
      const bool fits_width =
          std::ssize(grid.cells) == static_cast<std::ptrdiff_t>(title->words) * height;
      const bool could_be_row =
          title->line < first ? fits_width && completes_square
          : title->line < last
              ? fits_width
              : (fits_width && width != height) ||
                    (completes_square && title->text.find_first_of("0123456789") != npos);
      if (!could_be_row) continue;
      throw Fault{format_text("{} could be a row of the board; correct its tiles or, if it is a "
                              "remark, put # before it or give --size {}",
                              in_quotes(title->text), grid.size->name()),
                  title->line};
    }
  }

  /// One or two numbers that are not shaped like the row below are a size or a count. Above rows of
  /// two they are a size if they have a board of their own below them.
  bool read_header(std::size_t index, Rows& section) {
    Row& row = rows_[index];
    if (row.is_marked || row.cells.empty()) return false;
    Tokens numbers = written_cells(row);
    const bool is_spelled = numbers.size() == 3 && lower_case(numbers[1].text) == "x" &&
                            numbers[0].text == numbers[2].text;
    if (is_spelled || (numbers.size() == 3 && numbers[1].text == "x" && index == 0 &&
                       has_blank(std::span(rows_).subspan(1), true)))
      numbers.erase(numbers.begin() + 1);
    if (numbers.empty() || numbers.size() > 2) return false;
    const std::span below = std::span(rows_).subspan(index + 1);
    if (below.empty()) {
      // A judge's last size is zero.
      const bool ends_input = !header_.empty() && numbers.back().text == "0" &&
                              numbers[0].text == "0" && section.size() > 1 &&
                              section[0].cells.size() > 2;
      document_.is_counted = ends_input;
      return ends_input;
    }
    // A spreadsheet pads a size line, but a first row's empty cell may be the blank.
    const auto gap = std::find_if(below.begin() + 1, below.end(),
                                  [](const Row& later) { return later.after_gap; });
    if (numbers.size() + 1 == row.cells.size() && !is_spelled &&
        row.cells.size() == below[0].cells.size() &&
        !has_blank({below.begin(), below[0].after_gap ? below.end() : gap}))
      return false;
    const std::optional<Size> size = size_of_words(numbers);
    if (!size || (!is_spelled && !is_header(numbers, *size, below))) return false;

    read_section(std::exchange(section, {}));
    if (lone_number_ && document_.grids.empty()) count_ = lone_number_;
    size_ = size;
    lone_number_ = numbers.size() == 1 && all_digits(numbers[0].text) ? std::optional(size->width)
                                                                      : std::nullopt;
    header_ = written_cells(row);
    if (below[0].role == Role::none) below[0].role = row.role;
    if (below[0].id.empty()) below[0].id = row.id;
    below[0].after_gap = true;
    return true;
  }

  [[nodiscard]] bool is_header(const Tokens& numbers, Size size, std::span<const Row> below) const {
    if (!header_.empty() && same_cells(header_, numbers) && numbers.size() != below[0].cells.size())
      return true;
    const Tokens next = written_cells(below[0]);
    const bool is_one_word = next.size() == 1 && below[0].cells.size() != 2;
    const auto width = std::ssize(is_one_word ? characters_in(next[0]) : below[0].cells);
    // Its board ends at a label, or where it stands again. Two boards' worth is enough to judge by.
    auto end = below.begin() + 1;
    for (std::int64_t cells = std::ssize(below[0].cells);
         end != below.end() && end->role == Role::none && cells <= 2 * size.cells(); ++end) {
      if (cells == size.cells() && same_cells(end->cells, numbers) &&
          end->cells[0].text == numbers[0].text)
        break;
      cells += std::ssize(end->cells);
    }
    const auto fits = [&] {
      const std::int64_t rest = count_cells({below.begin(), end});
      return rest == size.cells() || rest == 2 * size.cells();
    };
    if (numbers.size() == 1) {
      if (!all_digits(numbers[0].text))
        return next.size() > 1 || width != std::ssize(numbers[0].text);
      return next.size() > 1 || below[0].cells.size() > 1 ||
             width > std::max<std::int64_t>(std::ssize(numbers[0].text), size.width == 2 ? 1 : 2) ||
             (header_.empty() && size.width > 1 && below.size() > 3 && below[1].cells.size() == 1 &&
              fits()) ||
             (header_.empty() && below.size() > 1 && below[1].cells.size() > 1 && width < 3);
    }
    if (next.size() != 2 && below[0].cells.size() != 2)
      return is_one_word || size.width == size.height || width == size.width ||
             width == size.height || std::ssize(next) == size.width || width == size.cells() ||
             fits();
    if (!fits()) return false;
    if (!is_numeric(below[0].cells[0].text) || !is_numeric(below[0].cells[1].text) ||
        size.width == size.height)
      return true;
    const Tokens cells = flatten({below.begin(), end});
    const TokenSpan start = TokenSpan(cells).first(static_cast<std::size_t>(size.cells()));
    const bool may_be_row = header_.empty() && below.size() + 1 < rows_.size();
    return !may_be_row && (cells.size() == start.size()
                               ? is_complete_board(start) && (size.cells() > 2 || size.width == 2)
                               : same_cells(start, TokenSpan(cells).last(start.size())));
  }

  void read_section(Rows rows) {
    if (rows.empty()) return;
    const Role role = rows[0].role;
    std::string id = std::move(rows[0].id);
    drop_padding(rows);
    if (expected_.cells == 0 || count_cells(rows) != static_cast<std::int64_t>(expected_.cells))
      tidy_tables(rows, document_);
    std::optional<Size> stated = size_ && !lone_number_ ? size_ : document_.size;
    // `size: 9` and `n = 8` may count the cells or the tiles.
    if (stated && stated->width == stated->height && stated->width > 2 &&
        (count_cells(rows) - stated->width) / 2 == 0 && count_cells(rows) >= stated->width &&
        rows[0].cells.size() > 1)
      stated.reset();
    if (!stated || count_cells(rows) != stated->cells()) unpack(rows);
    std::vector<std::size_t> firsts =
        expected_.is_one_grid || (has_goal_label_ && role == Role::goal)
            ? std::vector<std::size_t>{0}
            : beginnings_in(rows, has_goal_label_ && role == Role::start);
    const std::int64_t total = count_cells(rows);
    const std::optional<Size> size = lone_number_ ? settle_number(rows, firsts) : stated;
    const std::int64_t cells = size             ? size->cells()
                               : expected_.size ? expected_.size->cells()
                                                : static_cast<std::int64_t>(expected_.cells);
    if (cells > 0 && total % cells == 0 && (total == cells || size || firsts.size() == 1))
      firsts = cut_every(cells, rows);

    const std::size_t before = document_.grids.size();
    firsts.push_back(rows.size());
    for (std::size_t board = 0; board + 1 < firsts.size(); ++board) {
      const RowSpan board_rows = std::span(rows).first(firsts[board + 1]).subspan(firsts[board]);
      if (firsts.size() > 2 && board_rows.size() == 1 && board_rows[0].is_bracketed)
        board_rows[0].is_marked = false;
      if (firsts.size() == 2 && !size && !has_goal_label_ && !expected_.is_one_grid &&
          add_side_by_side(board_rows, role))
        break;
      document_.grids.push_back(read_grid(
          {std::make_move_iterator(board_rows.begin()), std::make_move_iterator(board_rows.end())},
          size, expected_, document_));
    }
    TokenGrid& first = document_.grids[before];
    if (first.role == Role::none) first.role = role == Role::goal_then_start ? Role::goal : role;
    first.id = std::move(id);
  }

  /// A lone number is the count of the boards, their side, or the number of their cells or tiles.
  std::optional<Size> settle_number(const Rows& rows, const std::vector<std::size_t>& firsts) {
    const std::int64_t number = *lone_number_;
    const std::int64_t total = count_cells(rows);
    const std::int64_t cells =
        count_cells(std::span(rows).first(firsts.size() > 1 ? firsts[1] : rows.size()));
    const bool may_count = !count_ && document_.grids.empty() && cells != number * number;
    const bool is_all = rows.back().line == rows_.back().line;
    if (!(may_count && number == std::ssize(firsts))) {
      if (cells == number * number || total == number * number || total == 2 * number * number)
        return size_;
      if (cells == number || cells == number + 1) return std::nullopt;
      if (!may_count || (is_all && firsts.size() == 1)) return size_;
    }
    count_ = lone_number_;
    lone_number_.reset();
    size_.reset();
    return std::nullopt;
  }

  static std::vector<std::size_t> cut_every(std::int64_t cells, Rows& rows) {
    std::vector<std::size_t> firsts;
    Rows cut;
    std::int64_t room = 0;
    for (Row& row : rows) {
      for (TokenSpan rest = row.cells; !rest.empty();) {
        if (room == 0) firsts.push_back(cut.size());
        if (room == 0) room = cells;
        const TokenSpan part =
            rest.first(static_cast<std::size_t>(std::min<std::int64_t>(room, std::ssize(rest))));
        cut.push_back({{part.begin(), part.end()}, row.line, 0, row.after_gap, row.is_marked});
        rest = rest.subspan(part.size());
        room -= std::ssize(part);
      }
    }
    rows = std::move(cut);
    return firsts;
  }

  /// Left and right halves of the same tiles are a start and its goal.
  bool add_side_by_side(RowSpan rows, Role role) {
    const auto half = static_cast<std::ptrdiff_t>(rows[0].cells.size() / 2);
    if (rows.size() < 2 || half < 2 || !are_even(rows) || expected_.cells > 0) return false;
    std::array<Rows, 2> sides;
    for (const Row& row : rows) {
      if (row.cells.size() % 2 == 1 && !row.cells[half].text.empty()) return false;
      sides[0].push_back({{row.cells.begin(), row.cells.begin() + half}, row.line});
      sides[1].push_back({{row.cells.end() - half, row.cells.end()}, row.line});
    }
    const bool is_list =
        half > 3 && is_complete_board(sides[0][0].cells) && is_complete_board(sides[0][1].cells);
    if (is_list || !same_cells(flatten(sides[0]), flatten(sides[1]))) return false;
    for (Rows& side : sides)
      document_.grids.push_back(read_grid(std::move(side), std::nullopt, expected_, document_));
    if (role != Role::goal_then_start) document_.grids.back().role = Role::goal;
    return true;
  }

  Rows rows_;
  std::vector<Title> titles_;
  const Expectation& expected_;
  Document document_;
  bool has_goal_label_;
  Tokens header_;
  std::optional<Size> size_;
  std::optional<int> lone_number_;
  std::optional<int> count_;
};

}  // namespace

Document read_document(LabelledRows labelled, const Expectation& expected) {
  return DocumentReader(std::move(labelled), expected).read();
}

}  // namespace puzzlesolve::input
