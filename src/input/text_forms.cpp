// The forms of a whole text. Each is a header, or none, and a body that is cut into grids.
#include <algorithm>

#include "input/forms.hpp"
#include "input/grid.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

// These are the cuts of a body. Each gives the rows of its grids, or fewer than two if it does not
// apply.
using Grids = std::vector<Rows>;

Grids every(std::size_t height, const Rows& rows) {
  Grids grids;
  for (const Row& row : rows) {
    if (grids.empty() || grids.back().size() == height) grids.emplace_back();
    grids.back().push_back(row);
  }
  return grids;
}

/// Unless that would leave a short row on its own, as in a grid with an empty line after each row.
Grids at_gaps(const Section& section, const Boards& /*boards*/) {
  Grids grids;
  for (const Row& row : section.rows) {
    if (grids.empty() || row.after_gap) grids.emplace_back();
    grids.back().push_back(row);
  }
  const auto is_short_row = [](const Rows& rows) {
    constexpr std::size_t fewest_flat_cells = 9;
    return rows.size() == 1 && !rows[0].is_marked &&
           static_cast<std::size_t>(count_cells(spelt_out(rows, std::nullopt))) < fewest_flat_cells;
  };
  return grids.size() < 2 || std::ranges::any_of(grids, is_short_row) ? Grids() : grids;
}

/// It gives grids of the same tiles, one right below the other. The second may be a goal with open
/// cells.
Grids stacked(const Section& section, const Boards& /*boards*/) {
  if (section.rows.size() < 2 || section.rows[0].is_marked) return {};
  const Rows rows = spelt_out(section.rows, std::nullopt);
  for (std::size_t height = 1; 2 * height <= rows.size(); ++height) {
    if (rows.size() % height != 0) continue;
    const Tokens first = flatten(std::span(rows).first(height));
    const Tokens second = flatten(std::span(rows).subspan(height, height));
    const bool is_open = 2 * height == rows.size() && is_complete_board(first) &&
                         std::ranges::count(second, "?", &Token::text) > 0;
    if (first.size() >= 4 && (is_open || same_cells(first, second))) return every(height, rows);
  }
  return {};
}

Grids by_count(const Section& section, const Boards& boards) {
  const auto count = static_cast<std::size_t>(boards.count.value_or(0));
  return count > 1 && section.rows.size() % count == 0
             ? every(section.rows.size() / count, section.rows)
             : Grids();
}

/// A line may hold several boards, or a part of one.
Grids by_size(const Section& section, const Boards& /*boards*/) {
  if (!section.size) return {};
  const Rows rows = spelt_out(section.rows, section.size);
  const std::int64_t cells = section.size->cells();
  if (count_cells(rows) % cells != 0 || count_cells(rows) == cells) return {};
  Grids grids;
  std::int64_t room = 0;
  for (const Row& row : rows) {
    for (TokenSpan rest = row.cells; !rest.empty();) {
      if (room == 0) grids.emplace_back();
      if (room == 0) room = cells;
      const TokenSpan part =
          rest.first(static_cast<std::size_t>(std::min<std::int64_t>(room, std::ssize(rest))));
      grids.back().push_back(
          {{part.begin(), part.end()}, row.line, 0, row.after_gap, row.is_marked});
      rest = rest.subspan(part.size());
      room -= std::ssize(part);
    }
  }
  return grids;
}

/// The first grid of a section keeps its label.
template <class Cut>
Sections cut_each(const Sections& sections, const Cut& cut) {
  Sections parts;
  for (const Section& section : sections) {
    Grids grids = cut(section);
    if (grids.empty()) grids = {section.rows};
    const std::size_t first = parts.size();
    for (Rows& rows : grids) parts.push_back({.rows = std::move(rows), .size = section.size});
    parts[first].role = section.role;
    parts[first].id = section.id;
    parts[first].equal_pieces = section.equal_pieces;
  }
  return parts;
}

void offer(Reading reading, Readings& readings) {
  if (!reading.empty()) readings.push_back(std::move(reading));
}

/// It gives a reading for each cut that applies, and at last one of the sections as they are.
Readings in_each_cut(const Sections& sections, const Given& given, Boards boards = {},
                     const Notes& notes = {}) {
  Readings readings;
  const bool may_be_cut = !given.expected.is_goal && !given.expected.has_pictures() &&
                          (sections.size() > 1 || sections[0].rows.size() > 1 || sections[0].size);
  for (const auto cut : {by_size, at_gaps, stacked, by_count}) {
    if (!may_be_cut) break;
    Sections parts =
        cut_each(sections, [&](const Section& section) { return cut(section, boards); });
    if (parts.size() > sections.size())
      offer(reading_of(std::move(parts), given, boards, notes), readings);
  }
  offer(reading_of(sections, given, boards, notes), readings);
  return readings;
}

bool is_one_bracket(std::string_view text) {
  int depth = 0;
  for (const char& character : trim(text)) {
    depth += character == '[' ? 1 : character == ']' ? -1 : 0;
    if (depth == 0) return character == ']' && &character == &trim(text).back();
  }
  return false;
}

Boards boards_without_count(const Given& given) {
  return {.are_all_starts = given.expected.is_batch && is_one_bracket(given.text.text)};
}

// These are the headers. Each takes a row's written cells.
using Header = std::optional<Size> (*)(TokenSpan);

/// It reads `3`, `3 3`, `4x3` or `4 x 3`.
std::optional<Size> side_in(TokenSpan words) {
  return words.size() == 2 && words[0].text != words[1].text ? std::nullopt : size_of_words(words);
}

std::optional<Size> two_sides_in(TokenSpan words) {
  return words.size() == 2 ? size_of_words(words) : std::nullopt;
}

/// A word is a row of its characters if it is longer than a tile's number, or as long as a side.
std::int64_t width_of(const Row& row, Size size) {
  const auto characters = row.cells.size() == 1 ? std::ssize(characters_of(row.cells[0].text)) : 0;
  return characters > 2 || (characters == 2 && size.width == 2) ? characters
                                                                : std::ssize(row.cells);
}

/// The header may stand on the line of the first row, or of a flat list.
void split_off_header(Rows& rows, Header header) {
  Tokens& first = rows[0].cells;
  for (const std::ptrdiff_t words : {1, 2}) {
    const std::optional<Size> size = std::ssize(first) > words + 2 && !rows[0].is_marked
                                         ? header(TokenSpan(first).first(words))
                                         : std::nullopt;
    const std::int64_t rest = count_cells(rows) - words;
    if (!size || size->is_line() || (rest != size->cells() && rest != 2 * size->cells())) continue;
    if (rows.size() > 1 && std::ssize(first) - words != std::ssize(rows[1].cells)) continue;
    const Row own{{first.begin(), first.begin() + words}, rows[0].line};
    first.erase(first.begin(), first.begin() + words);
    rows.insert(rows.begin(), own);
    return;
  }
}

/// A long number is a row of digits if it stands alone, or beside another long word.
bool is_packed_row(TokenSpan words, const Row* neighbour) {
  if (words.size() != 1 || !all_digits(words[0].text) || words[0].text.size() <= 2) return false;
  return neighbour == nullptr ||
         (neighbour->cells.size() == 1 && neighbour->cells[0].text.size() > 1);
}

bool are_zeros(TokenSpan words) {
  return !words.empty() && words.size() <= 2 && words[0].text == "0" && words.back().text == "0";
}

/// It takes a header off the top, and any later ones, each of which stands between two boards. A
/// judge's input ends with a header of zeros.
class HeadedBody {
 public:
  explicit HeadedBody(Header header) : header_(header) {}

  /// It is empty unless the sections begin with such a header.
  Sections read(Sections sections) {
    split_off_header(sections[0].rows, header_);
    for (Section& section : sections) {
      if (section.role != Role::none || !section.id.empty()) next_ = {section.role, section.id};
      cells_ = 0;
      for (const Row& row : section.rows) {
        const bool is_last = &row == &section.rows.back();
        const Row* const neighbour = cells_ > 0 ? &row - 1 : is_last ? nullptr : &row + 1;
        if (!take_header(row, neighbour) && !add(row)) return {};
      }
    }
    return awaits_board_ ? Sections() : std::move(parts_);
  }

  bool has_end_mark = false;

 private:
  /// It tells whether the row is narrower or wider than the board's row beside it.
  [[nodiscard]] bool stands_out(const Row& row, const Row* neighbour) const {
    const Size size = size_.value_or(Size());
    return neighbour == nullptr || width_of(row, size) != width_of(*neighbour, size);
  }

  /// A later header stands out from the rows, or repeats the first.
  [[nodiscard]] std::optional<Size> header_in(const Row& row, const Row* neighbour) const {
    const Tokens words = written_cells(row);
    if (is_packed_row(words, neighbour)) return std::nullopt;
    if (!size_) return header_(words);
    if (stands_out(row, neighbour)) return size_of_words(words);
    const bool has_two_sides =
        words.size() == 2 || (words.size() == 1 && !all_digits(words[0].text));
    return has_two_sides && size_of_words(words) == size_ ? size_ : std::nullopt;
  }

  bool take_header(const Row& row, const Row* neighbour) {
    const bool is_inside_board = size_ && cells_ % size_->cells() != 0 && !row.after_gap;
    if (row.is_marked || is_inside_board || awaits_board_) return false;
    if (cells_ > 0 && stands_out(row, neighbour) && are_zeros(written_cells(row))) {
      has_end_mark = true;
      return true;
    }
    const std::optional<Size> size = header_in(row, neighbour);
    if (!size || size->cells() == 1) return false;
    size_ = size;
    cells_ = 0;
    awaits_board_ = true;
    return true;
  }

  bool add(const Row& row) {
    if (!size_) return false;
    awaits_board_ = false;
    if (cells_ == 0) parts_.push_back(std::exchange(next_, {}));
    parts_.back().size = size_;
    parts_.back().rows.push_back(row);
    parts_.back().rows[0].after_gap = true;
    cells_ += width_of(row, *size_);
    return true;
  }

  Header header_;
  Sections parts_;
  Section next_;
  std::optional<Size> size_;
  bool awaits_board_ = false;
  std::int64_t cells_ = 0;  ///< since the last header or label
};

Readings under_header(Header header, const Sections& sections, const Given& given,
                      Boards boards = {}) {
  if (sections.empty() || (sections[0].rows[0].is_marked)) return {};
  HeadedBody body(header);
  const Sections parts = body.read(sections);
  if (parts.empty()) return {};
  // Above rows of two, two numbers are a row unless the size has such rows.
  const Size size = *parts[0].size;
  if (parts[0].rows[0].cells.size() == 2 && written_cells(sections[0].rows[0]).size() == 2 &&
      size.width != 2 && size.height != 2)
    return {};
  boards.are_all_starts = body.has_end_mark;
  return in_each_cut(parts, given, boards);
}

/// It takes off a first line that is one number, if more follows.
std::optional<std::int64_t> take_number(Sections& sections) {
  if (sections.empty() || sections[0].rows[0].is_marked) return std::nullopt;
  const Tokens words = written_cells(sections[0].rows[0]);
  const std::optional<std::int64_t> number =
      words.size() == 1 ? to_integer(words[0].text) : std::nullopt;
  sections[0].rows.erase(sections[0].rows.begin());
  if (sections[0].rows.empty()) sections.erase(sections.begin());
  return number > 0 && !sections.empty() ? number : std::nullopt;
}

/// It tells whether this is 0, 1, 2 or 1, 2, 3 or A, B, C, as a table numbers its rows and columns.
bool counts_up(TokenSpan cells) {
  const auto value = [](const Token& cell) -> std::optional<std::int64_t> {
    return cell.text.size() == 1 && is_letter(cell.text[0]) ? (cell.text[0] | 0x20) - 'a' + 1
                                                            : number_in(cell.text);
  };
  if (cells.size() < 2 || (value(cells[0]) != 0 && value(cells[0]) != 1)) return false;
  return std::ranges::all_of(cells, [&, next = *value(cells[0])](const Token& cell) mutable {
    return value(cell) == next++;
  });
}

/// It gives the whole board inside a table's labels, or nothing.
Grids inside_labels(const Rows& rows) {
  for (const bool has_header : {true, false}) {
    if (rows.size() < 3 || rows[0].is_marked || (has_header && !counts_up(written_cells(rows[0]))))
      continue;
    Rows inner(rows.begin() + (has_header ? 1 : 0), rows.end());
    Tokens index;
    for (const Row& row : inner) index.push_back(row.cells[0]);
    const bool has_index = counts_up(index) && !is_complete_board(flatten(inner));
    for (Row& row : inner)
      row.cells.erase(row.cells.begin(), row.cells.begin() + (has_index ? 1 : 0));
    if ((has_header || has_index) && are_even(inner) && is_complete_board(flatten(inner)))
      return {inner};
  }
  return {};
}

/// It puts an empty cell where a row that is one short leaves a visible hole under a full one. It
/// returns whether there was any.
bool fill_holes(Rows& rows) {
  const auto is_aligned = [](const Token& one, const Token& other) {
    return one.column == other.column ||
           one.column + std::ssize(one.text) == other.column + std::ssize(other.text);
  };
  const bool is_packed = std::ranges::any_of(
      rows, [](const Row& row) { return row.cells.size() == 1 && row.cells[0].text.size() > 2; });
  for (Row& row : rows) {
    for (const Token& word : is_packed ? std::exchange(row.cells, {}) : Tokens())
      std::ranges::copy(characters_in(word), std::back_inserter(row.cells));
  }
  const Tokens full =
      std::ranges::max(rows, {}, [](const Row& row) { return row.cells.size(); }).cells;
  const auto is_out_of_line = [&](const Row& row) {
    return row.cells.size() == full.size() && !std::ranges::equal(row.cells, full, is_aligned);
  };
  if (std::ranges::any_of(rows, is_out_of_line)) return false;
  bool has_hole = false;
  for (Row& row : rows) {
    if (row.cells.size() + 1 != full.size()) continue;
    const auto [cell, hole] =
        std::mismatch(row.cells.begin(), row.cells.end(), full.begin(), is_aligned);
    if (!std::equal(cell, row.cells.end(), hole + 1, is_aligned) || row.line_length <= hole->column)
      continue;
    if (cell != row.cells.end() && cell->column < hole->column + std::ssize(hole->text)) continue;
    row.cells.insert(cell, {"", row.line});
    has_hole = true;
  }
  return has_hole;
}

}  // namespace

Readings forms::rows(const Given& given) {
  Sections sections = given.sheet->sections;
  if (sections.empty()) return {};
  for (Section& section : sections) {
    // `size: 9` and `n = 8` count the cells or the tiles.
    const std::optional<Size> size =
        given.expected.has_pictures() ? std::nullopt : given.sheet->size;
    const std::int64_t spare = size && size->width == size->height && size->width > 2
                                   ? count_cells(spelt_out(section.rows, size)) - size->width
                                   : -1;
    if (spare != 0 && spare != 1) section.size = size;
  }
  return in_each_cut(sections, given, boards_without_count(given));
}

Readings forms::side(const Given& given) {
  return under_header(side_in, given.sheet->sections, given);
}

Readings forms::size(const Given& given) {
  return under_header(two_sides_in, given.sheet->sections, given);
}

Readings forms::count(const Given& given) {
  Sections body = given.sheet->sections;
  const Boards boards{take_number(body)};
  if (!boards.count) return {};
  Readings readings = in_each_cut(body, given, boards);
  for (const Header header : {side_in, two_sides_in})
    std::ranges::move(under_header(header, body, given, boards), std::back_inserter(readings));
  return readings;
}

Readings forms::tile_count(const Given& given) {
  Sections body = given.sheet->sections;
  const std::optional<std::int64_t> number = take_number(body);
  if (!number) return {};
  // It may stand again above each later board.
  for (Section& section : body) {
    const auto is_number = [&](const Row& row) {
      return row.cells.size() == 1 && to_integer(row.cells[0].text) == number;
    };
    if (!are_even(section.rows)) std::erase_if(section.rows, is_number);
  }
  std::erase_if(body, [](const Section& section) { return section.rows.empty(); });
  if (body.empty()) return {};
  Readings readings = in_each_cut(body, given);
  std::erase_if(readings, [&](const Reading& reading) {
    const std::int64_t cells = std::ssize(reading[0].start.cells);
    return cells != number && cells - 1 != number;
  });
  return readings;
}

Readings forms::beside(const Given& given) {
  if (given.sheet->sections.size() != 1 || given.expected.is_goal) return {};
  const Section& section = given.sheet->sections[0];
  Rows lines;
  for (const Row& row : section.rows) {
    if (lines.empty() || lines.back().line != row.line) lines.push_back({{}, row.line});
    std::ranges::copy(row.cells, std::back_inserter(lines.back().cells));
  }
  lines = spelt_out(std::move(lines), std::nullopt);
  const auto half = std::ssize(lines[0].cells) / 2;
  if (lines.size() < 2 || half < 2 || !are_even(lines) || std::ssize(lines[0].cells) != 2 * half)
    return {};
  Sections sides = {{section.role, section.id},
                    {section.role == Role::goal_then_start ? Role::start : Role::goal}};
  for (const Row& line : lines) {
    sides[0].rows.push_back({{line.cells.begin(), line.cells.begin() + half}, line.line});
    sides[1].rows.push_back({{line.cells.begin() + half, line.cells.end()}, line.line});
  }
  if (!same_cells(flatten(sides[0].rows), flatten(sides[1].rows))) return {};
  return {reading_of(std::move(sides), given)};
}

Readings forms::nested(const Given& given) {
  if (given.sheet->sections.size() != 1 || given.expected.is_goal) return {};
  Sections boards;
  for (const Row& row : given.sheet->sections[0].rows) {
    if (!row.is_bracketed || row.cells.size() < 4) return {};
    boards.push_back({.rows = {{row.cells, row.line}}});
  }
  const auto is_board = [](const Section& board) { return is_complete_board(board.rows[0].cells); };
  if (std::ranges::count_if(boards, is_board) < 2) return {};
  return {reading_of(std::move(boards), given, boards_without_count(given))};
}

Readings forms::numbered(const Given& given) {
  bool has_labels = false;
  const Sections tables =
      cut_each(given.sheet->sections, [](const Section& section) { return at_gaps(section, {}); });
  Sections boards = cut_each(tables, [&](const Section& table) {
    Grids inner = inside_labels(table.rows);
    has_labels |= !inner.empty();
    return inner;
  });
  if (!has_labels) return {};
  return {
      reading_of(std::move(boards), given, {}, {"the labels of the rows or columns were skipped"})};
}

Readings forms::aligned(const Given& given) {
  Sections sections = given.sheet->sections;
  bool has_hole = false;
  for (Section& section : sections)
    has_hole |=
        !has_written_blank(section.rows) && !are_even(section.rows) && fill_holes(section.rows);
  if (!has_hole) return {};
  Readings readings = in_each_cut(sections, given);
  for (const Header header : {side_in, two_sides_in})
    std::ranges::move(under_header(header, sections, given), std::back_inserter(readings));
  return readings;
}

Readings forms::characters(const Given& given) {
  const std::vector<std::string_view> lines = split(given.text.text, "\n");
  const std::optional<Size> size = two_sides_in(words_in(lines[0].substr(0, 20)));
  Rows rows;
  for (int number = 1; number <= std::ssize(lines); ++number) {
    const std::string_view line = lines[number - 1];
    if (line.empty() || (size && line == lines[0])) continue;
    if (!size && line.find_first_of(" \t,;|") != npos) return {};
    rows.push_back({characters_in({line, number}), number, 0, true, true});
  }
  if (rows.empty() || rows.size() % 2 != 0 || !are_even(rows)) return {};
  const Grids halves = every(rows.size() / 2, rows);
  const bool is_parted = size || (halves[1].size() > 1 && lines[halves[1][0].line - 2].empty());
  if (!is_parted || !same_cells(flatten(halves[0]), flatten(halves[1]))) return {};
  const Sheet nothing_else;
  return {reading_of(
      {{.rows = halves[0], .size = size}, {.role = Role::goal, .rows = halves[1], .size = size}},
      {given.expected, given.text, &nothing_else})};
}

Readings forms::values(const Given& given) {
  Record record;
  int number = 0;
  for (const std::string_view line : split(given.text.text, "\n")) {
    ++number;
    if (record.start.cells.empty()) record.start.lines = {record.number = number};
    for (const std::string_view word : words_of(without_comment(line, false, given.expected)))
      record.start.cells.emplace_back(word);
  }
  return only(std::move(record));
}

Readings forms::sized_picture(const Given& given) {
  const auto is_numbers = [](const TextLine& line) {
    const std::vector<std::string_view> words = words_of(line.text, " \t,x");
    return words.size() <= 2 && std::ranges::all_of(words, [](std::string_view word) {
             return all_digits(word) && word.size() < 3;
           });
  };
  Sections pictures;
  std::optional<Size> size;
  bool has_header = false;
  for (Section section : given.sheet->sections) {
    std::vector<TextLine>& lines = section.lines;
    const auto body = std::find_if_not(
        lines.begin(), lines.begin() + std::min<std::ptrdiff_t>(2, std::ssize(lines)), is_numbers);
    has_header |= body != lines.begin();
    if (body != lines.begin()) size = size_of_words(words_in(lines[0].text));
    if (all_digits(trim(lines[0].text))) size.reset();  // it may be a count
    lines.erase(lines.begin(), body);
    section.rows = rows_of_picture(lines);
    if (section.rows.empty()) continue;
    section.size = std::exchange(size, std::nullopt);
    pictures.push_back(std::move(section));
  }
  if (!has_header || pictures.empty()) return {};
  // A picture without rows shows neither side, so either may be written first.
  Readings readings = {reading_of(pictures, given)};
  for (Section& picture : pictures) {
    if (picture.size) picture.size = picture.size->transposed();
  }
  readings.push_back(reading_of(std::move(pictures), given));
  return readings;
}

}  // namespace puzzlesolve::input
