#include "formats/answer_sheet.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

constexpr std::size_t longest_line = std::size_t{1} << 28;

std::vector<std::string> fields_of(std::string_view line, char separator) {
  std::vector<std::string> fields(1);
  bool is_quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == separator && !is_quoted) {
      fields.emplace_back();
    } else if (line[at] != '"' || (is_quoted && line.substr(at, 2) == "\"\"")) {
      fields.back() += line[at];
      at += line[at] == '"' ? 1 : 0;
    } else {
      is_quoted = !is_quoted;
    }
  }
  return fields;
}

SheetEntry from_json(const std::string& line) {
  const auto record = nlohmann::json::parse(line, nullptr, false);
  if (!record.is_object()) return {.error = "it is not a JSON object"};
  const auto text_of = [](const nlohmann::json& value) {
    return value.is_string() ? value.get<std::string>() : value.is_number() ? value.dump() : "";
  };
  const auto field = [&](const char* name) {
    return record.contains(name) ? text_of(record[name]) : "";
  };
  SheetEntry answer{field("id"),    field("start"), field("goal"),
                    field("moves"), field("cost"),  field("reason")};
  if (record.contains("moves") && record["moves"].is_array()) {
    for (const auto& move : record["moves"]) answer.moves += text_of(move) + " ";
  }
  return answer;
}

}  // namespace

SheetEntry AnswerSheet::from_csv(const std::vector<std::string>& fields) const {
  const auto field = [&](std::string_view name) {
    const auto column =
        static_cast<std::size_t>(std::find(header_.begin(), header_.end(), name) - header_.begin());
    const std::string text = column < std::min(fields.size(), header_.size()) ? fields[column] : "";
    return text.starts_with('\'') ? text.substr(1) : text;  // the guard against formulas
  };
  return {field("id"),    field("start"), field("goal"),
          field("moves"), field("cost"),  field("reason")};
}

std::optional<SheetEntry> AnswerSheet::next() {
  while (const std::optional<std::string> raw = input_.next_line(longest_line)) {
    std::string line = plain_text(*raw);
    if (line.find_first_not_of(" \t,;`") == std::string::npos || trim(line).starts_with('#') ||
        line.starts_with("sep="))
      continue;
    // A spreadsheet leaves a tab for each empty column, but one alone stands before no moves.
    if (const std::size_t last = line.find_last_not_of(" \t");
        line.find('\t', line.find_first_not_of(" \t")) < last)
      line.resize(last + 1);
    const auto is_header = [&](char separator) {
      std::vector<std::string> names = fields_of(lower_case(line.substr(0, 1000)), separator);
      for (std::string& name : names) name = std::string(trim(name));
      if (names.size() < 2 || std::count(names.begin(), names.end(), "moves") == 0) return false;
      std::replace(names.begin(), names.end(), std::string("board"), std::string("start"));
      std::tie(header_, separator_) = std::tie(names, separator);
      return true;
    };
    if (is_header(',') || is_header(';') || is_header('\t')) continue;

    SheetEntry answer;
    if (const std::size_t tab = line.rfind('\t'); trim(line).starts_with('{')) {
      answer = from_json(line);
    } else if (!header_.empty()) {
      answer = from_csv(fields_of(line, separator_));
    } else if (tab != std::string::npos) {
      answer = {.start = line.substr(0, tab), .moves = line.substr(tab + 1)};
    } else {
      answer.error = "a tab must part the board from its moves";
    }
    if (answer.error.empty() && answer.reason.empty() && trim(answer.start).empty())
      answer.error = "there is no start";
    const std::string place = format_text("{}:{}", input_.name(), input_.line_number());
    if (!answer.error.empty()) answer.error = format_text("{}: {}", place, answer.error);
    if (answer.id.empty()) answer.id = place;
    return answer;
  }
  return std::nullopt;
}

}  // namespace puzzlesolve
