#include "input/header_forms.hpp"

#include <algorithm>

#include "input/cuts.hpp"
#include "input/grid.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

/// It reads a size from a row's written cells.
using Header = std::optional<Size> (*)(TokenSpan);

/// It reads `3`, `3 3`, `4x3` or `4 x 3`.
std::optional<Size> side_in(TokenSpan words) {
  return words.size() == 2 && words[0].text != words[1].text ? std::nullopt : size_of_words(words);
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

}  // namespace

std::optional<Size> two_sides_in(TokenSpan words) {
  return words.size() == 2 ? size_of_words(words) : std::nullopt;
}

Readings with_or_without_header(const Sections& sections, const Given& given, Boards boards) {
  Readings readings = in_each_cut(sections, given, boards);
  for (const Header header : {side_in, two_sides_in})
    std::ranges::move(under_header(header, sections, given, boards), std::back_inserter(readings));
  return readings;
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
  return with_or_without_header(body, given, boards);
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
