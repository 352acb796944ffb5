#include "formats/table.hpp"

#include "formats/escaping.hpp"
#include "formats/scene_text.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

std::vector<std::string> titles_of(const Table& table) {
  std::vector<std::string> titles;
  titles.reserve(table.columns.size());
  for (const Table::Column& column : table.columns) titles.push_back(column.title);
  return titles;
}

}  // namespace

std::string Table::aligned(bool colour) const {
  std::vector<std::size_t> widths;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    std::size_t& width = widths.emplace_back(display_width(columns[index].title));
    for (const auto& row : rows) width = std::max(width, display_width(row[index]));
  }
  const auto line = [&](std::vector<std::string> cells) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
      cells[index] =
          (columns[index].holds_words ? pad_right : pad_left)(cells[index], widths[index]);
    }
    const std::string text = format_text("{}", fmt::join(cells, "  "));
    return text.substr(0, text.find_last_not_of(' ') + 1);
  };
  std::string text = format_text("{}{}{}", colour ? "\x1B[1m" : "", line(titles_of(*this)),
                                 colour ? "\x1B[0m\n" : "\n");
  for (const auto& row : rows) text += line(row) + "\n";
  return text;
}

std::string Table::markdown() const {
  const auto line = [](const std::vector<std::string>& cells) {
    std::string text = "|";
    for (const std::string& cell : cells) text += format_text(" {} |", markdown_text(cell));
    return text + "\n";
  };
  std::string text = line(titles_of(*this)) + "|";
  for (const Column& column : columns) text += column.holds_words ? "---|" : "---:|";
  text += "\n";
  for (const auto& row : rows) text += line(row);
  return text;
}

std::string Table::csv() const {
  const auto line = [&](std::vector<std::string> cells) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
      if (!columns[index].holds_words) std::erase(cells[index], ',');
      cells[index] = cells[index] == "-" ? "" : csv_field(cells[index]);
    }
    return format_text("{}\n", fmt::join(cells, ","));
  };
  std::string text = line(titles_of(*this));
  for (const auto& row : rows) text += line(row);
  return text;
}

std::size_t Table::width() const {
  std::size_t widest = 0;
  const std::string text = aligned(false);
  for (const std::string_view line : split(text, "\n"))
    widest = std::max(widest, display_width(line));
  return widest;
}

void Table::drop(std::string_view title) {
  for (std::ptrdiff_t index = std::ssize(columns) - 1; index >= 0; --index) {
    if (columns[index].title != title) continue;
    columns.erase(columns.begin() + index);
    for (auto& row : rows) row.erase(row.begin() + index);
  }
}

std::string Table::html() const {
  const auto line = [&](const std::vector<std::string>& cells, std::string_view tag) {
    std::string text = "<tr>";
    for (std::size_t index = 0; index < cells.size(); ++index) {
      text +=
          format_text("<{}{}{}</{}>", tag, columns[index].holds_words ? " class=\"words\">" : ">",
                      html_text(cells[index]), tag);
    }
    return text + "</tr>\n";
  };
  std::string text = "<table>\n" + line(titles_of(*this), "th");
  for (const auto& row : rows) text += line(row, "td");
  return text + "</table>\n";
}

}  // namespace puzzlesolve
