#include "input/picture.hpp"

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

std::vector<std::string_view> words_in(std::string_view row, std::string_view separators) {
  std::vector<std::string_view> words = split(row, separators);
  std::erase(words, "");
  return words;
}

/// A bracket alone may be a cell.
bool is_bracketed(std::span<const TextLine> lines) {
  return !lines.empty() && trim(lines[0].text).starts_with('[') &&
         trim(lines.back().text).find_last_of("],") + 1 == trim(lines.back().text).size();
}

std::vector<TextLine> rows_of(std::span<const TextLine> lines, bool is_nested) {
  std::vector<TextLine> rows;
  for (const TextLine& line : lines) {
    for (const std::string_view row : split(line.text, is_nested ? "]" : "/")) {
      if (row.find_first_not_of(is_nested ? " \t,[" : " \t,") != npos)
        rows.push_back({row, line.number});
    }
  }
  return rows;
}

/// Every row has equally many words, and they are more than stray spaces would make.
bool are_spaced(const std::vector<TextLine>& rows) {
  std::size_t words = 0;
  std::size_t singles = 0;
  for (const TextLine& row : rows) {
    for (const std::string_view word : words_in(row.text, " ")) {
      ++words;
      singles += characters_of(word).size() == 1 || std::ranges::any_of(word, is_digit) ? 1 : 0;
    }
  }
  return words >= 2 * rows.size() && singles == words;
}

std::vector<std::string> cells_of_list(std::string_view row, bool is_table) {
  std::vector<std::string> cells;
  for (std::string_view field : split(is_table ? row : trim(row), is_table ? ",\t" : ",[")) {
    const std::vector<std::string_view> words = words_in(field, " \"'");
    if (words.empty() && is_table) cells.emplace_back(".");
    cells.insert(cells.end(), words.begin(), words.end());
  }
  return cells;
}

}  // namespace

std::vector<PictureRow> picture_rows(std::span<const TextLine> lines) {
  const bool is_nested = is_bracketed(lines);
  const std::vector<TextLine> texts = rows_of(lines, is_nested);
  const auto has_any = [&](std::string_view marks) {
    return std::ranges::any_of(
        texts, [&](const TextLine& row) { return trim(row.text).find_first_of(marks) != npos; });
  };
  const bool is_list = is_nested || std::ranges::all_of(texts, [](const TextLine& row) {
                         return trim(row.text).find_first_of(",\t") != npos;
                       });
  const bool is_spaced = are_spaced(texts);
  const bool spaces_are_cells = !is_list && !is_spaced && !has_any(".") && has_any(" ");
  std::size_t margin = npos;
  for (const TextLine& row : texts) margin = std::min(margin, row.text.find_first_not_of(" \t"));

  std::vector<PictureRow> rows;
  for (const auto& [text, number] : texts) {
    const auto indent = static_cast<int>(text.find_first_not_of(" \t") - margin);
    PictureRow& row = rows.emplace_back(PictureRow{{}, number, is_spaced ? indent / 2 : indent});
    if (is_list) {
      row.cells = cells_of_list(text, !is_nested);
      continue;
    }
    for (const std::string_view cell :
         is_spaced ? words_in(text, " ")
                   : characters_of(spaces_are_cells ? text.substr(margin) : trim(text)))
      row.cells.emplace_back(cell == " " ? "." : cell);
  }
  // A list of strings has a row in each.
  if (is_nested && rows.size() == 1 && !std::ranges::all_of(rows[0].cells, all_digits) &&
      rows[0].cells[0].size() > 1) {
    const PictureRow list = std::move(rows[0]);
    rows.clear();
    for (const std::string& item : list.cells) {
      const std::vector<std::string_view> cells = characters_of(item);
      rows.push_back({{cells.begin(), cells.end()}, list.line});
    }
  }
  // An editor may have trimmed the empty cells off a row's end.
  std::size_t width = 0;
  for (const TextLine& row : texts)
    width = std::max(
        width,
        characters_of(row.text.substr(margin, row.text.find_last_not_of(' ') + 1 - margin)).size());
  for (PictureRow& row : rows) {
    if (spaces_are_cells) row.cells.resize(width, ".");
  }
  return rows;
}

CellGrid picture_of_rows(const std::vector<PictureRow>& rows, bool may_be_flat) {
  if (rows.empty() || rows[0].cells.empty()) throw Fault{"there are no cells"};
  const std::size_t width =
      rows[rows.size() > 2 && rows[1].cells.size() == rows[2].cells.size() ? 1 : 0].cells.size();
  CellGrid grid;
  for (const PictureRow& row : rows) {
    if (row.cells.size() != width)
      throw Fault{format_text("row {} has {} where the others have {}; write . for each empty cell",
                              &row - rows.data() + 1, count_of(row.cells.size(), "cell"), width),
                  row.line};
    for (const std::string& cell : row.cells) {
      if (cell.find("\uFFFD") != npos)
        throw Fault{"a cell here has a byte that is not UTF-8; save the file as UTF-8", row.line};
      if (printable(cell) != cell) throw Fault{"a cell here holds a control character", row.line};
      grid.cells.push_back(cell);
      grid.lines.push_back(row.line);
    }
  }
  if (rows.size() > 1 || !may_be_flat)
    grid.size = {static_cast<int>(width), static_cast<int>(rows.size())};
  return grid;
}

CellGrid picture_of_text(std::string_view text) {
  const std::string plain = plain_text(text);
  std::vector<TextLine> lines;
  for (const std::string_view line : split(plain, "\n")) lines.push_back({line});
  return picture_of_rows(picture_rows(lines), plain.find('/') == npos);
}

CellGrid picture_of_cells(const GivenCells& given) {
  const auto is_long = [](const std::string& item) {
    return characters_of(item).size() > 1 && !all_digits(item);
  };
  if (given.is_flat && std::ranges::any_of(given.rows[0], is_long)) {
    std::vector<TextLine> lines;
    for (const std::string& row : given.rows[0]) lines.push_back({row});
    return picture_of_rows(picture_rows(lines), false);
  }
  std::vector<PictureRow> rows;
  for (const std::vector<std::string>& cells : given.rows) {
    for (std::string& cell : rows.emplace_back(PictureRow{cells}).cells) {
      if (trim(cell).empty()) cell = ".";
    }
  }
  return picture_of_rows(rows, given.is_flat);
}

CellGrid words_of_text(std::string_view text) {
  const std::string plain = printable(plain_text(text));
  CellGrid words;
  for (const std::string_view word : split(plain, " \t\n")) {
    if (!word.empty()) words.cells.emplace_back(word);
  }
  return words;
}

}  // namespace puzzlesolve::input
