#include "puzzles/blocks/text/sections.hpp"

#include <set>

#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

using input::npos;
using input::Role;

std::vector<std::string_view> words_of_line(std::string_view line) {
  std::vector<std::string_view> words = split(line, " \t,");
  std::erase(words, "");
  return words;
}

/// Three different letters in a row, the last two small. A row of pieces may look so too.
bool has_a_word(std::string_view line) {
  for (std::size_t at = 2; at < line.size(); ++at) {
    const auto [first, second, third] = std::array{line[at - 2], line[at - 1], line[at]};
    if (is_letter(first) && is_letter(second) && is_letter(third) && second >= 'a' &&
        third >= 'a' && second != third && first != second &&
        line.substr(at - 2, 3).find_first_of("aeiuy") != npos)
      return true;
  }
  return false;
}

bool is_size_or_count(std::string_view line) {
  const std::vector<std::string_view> words = split(trim(line), " \t,x");
  return words.size() <= 2 && std::ranges::all_of(words, [](std::string_view word) {
           return all_digits(word) && word.size() < 4;
         });
}

std::size_t count_characters(const std::vector<TextLine>& lines) {
  std::set<char> characters;
  for (const TextLine& line : lines) characters.insert(line.text.begin(), line.text.end());
  return characters.size();
}

class Cutter {
 public:
  Cutter(std::string_view text, bool in_batch) : lines_(split(text, "\n")), in_batch_(in_batch) {}

  std::vector<TrayText> cut() {
    for (index_ = 0; index_ < lines_.size(); ++index_) {
      const std::string_view line = lines_[index_];
      if (trim(line).empty() ? !is_empty_row() : line.starts_with("```")) {
        end_block();
      } else if (!is_as_wide_as_neighbour() && is_comment(line)) {
        continue;
      } else if (!read_label(trim(line))) {
        add_row(line);
      }
    }
    end_block();
    if (!trays_.empty() && trays_.back().start.empty() && trays_.back().goal.empty())
      trays_.pop_back();
    return std::move(trays_);
  }

 private:
  [[nodiscard]] bool is_empty_row() const {
    return !block_.empty() && !lines_[index_].empty() &&
           lines_[index_].size() == block_[0].text.size();
  }

  [[nodiscard]] bool is_as_wide_as_neighbour() const {
    const auto is_as_wide = [&](std::size_t other) {
      return other < lines_.size() && lines_[other].size() == lines_[index_].size() &&
             !is_comment(lines_[other]);
    };
    return lines_[index_].starts_with('#') && (is_as_wide(index_ - 1) || is_as_wide(index_ + 1));
  }

  /// The one that the next start belongs to.
  TrayText& fresh_tray() {
    if (trays_.empty() || !trays_.back().start.empty()) trays_.emplace_back();
    return trays_.back();
  }

  void add_row(std::string_view line) {
    const TextLine row{line, static_cast<int>(index_) + 1};
    const bool is_narrower =
        index_ + 1 < lines_.size() && trim(lines_[index_ + 1]).size() != trim(line).size();
    if (block_.empty() && role_ != Role::goal && is_size_or_count(line) && is_narrower) {
      fresh_tray().numbers.push_back(row);
    } else {
      block_.push_back(row);
    }
  }

  /// The words of a collection, or a label with perhaps a grid behind it, or a title.
  bool read_label(std::string_view line) {
    if (line.starts_with('%')) line = trim(line.substr(1));
    const std::size_t colon = line.find(':');
    const std::vector<std::string_view> words = words_of_line(line.substr(0, colon));
    if (words.empty()) return false;
    const std::string keyword = lower_case(words[0]);
    const std::string_view rest = trim(line.substr(colon != npos ? colon + 1 : words[0].size()));
    const input::Label label = input::label_in(line.substr(0, colon));
    const bool is_known = label.has_only_known_words &&
                          (colon != npos || keyword.size() > 3 || keyword == "end") &&
                          is_letter(keyword[0]);

    if (keyword == "equiv") {
      end_block();
      if (!trays_.empty()) trays_.back().equal_pieces.emplace_back(rest);
    } else if (keyword == "display" || (is_known && label.role == Role::id)) {
      end_block();
      fresh_tray().id = rest;
    } else if (keyword == "size" || keyword == "step" || (keyword == "end" && colon == npos)) {
      end_block();
    } else if (is_known && (label.role == Role::start || label.role == Role::goal)) {
      end_block();
      role_ = label.role;
      if (role_ == Role::start && words.size() > 1 && all_digits(words.back()))
        fresh_tray().id = line.substr(0, colon);
      if (colon != npos && !rest.empty()) block_.push_back({rest, static_cast<int>(index_) + 1});
    } else if (block_.empty() && is_title(line)) {
      fresh_tray().id = line.ends_with(':') ? line.substr(0, line.size() - 1) : line;
    } else {
      return false;
    }
    return true;
  }

  [[nodiscard]] bool is_title(std::string_view line) const {
    const bool stands_out =
        index_ + 1 < lines_.size() && trim(lines_[index_ + 1]).size() != line.size();
    return has_a_word(line) && stands_out && line.find_first_of("./#") == npos;
  }

  void end_block() {
    if (block_.empty()) return;
    const bool lacks_goal =
        !trays_.empty() && !trays_.back().start.empty() && trays_.back().goal.empty();
    const auto has_wildcard = [](const TextLine& line) { return line.text.find('?') != npos; };
    const bool looks_like_goal =
        lacks_goal && (!in_batch_ || std::ranges::any_of(block_, has_wildcard) ||
                       2 * count_characters(block_) <= count_characters(trays_.back().start));
    if (role_ == Role::goal || (role_ == Role::none && looks_like_goal)) {
      (trays_.empty() || !trays_.back().goal.empty() ? trays_.emplace_back() : trays_.back()).goal =
          block_;
    } else {
      fresh_tray().start = block_;
    }
    block_.clear();
    role_ = Role::none;
  }

  std::vector<std::string_view> lines_;
  bool in_batch_;
  std::size_t index_ = 0;
  std::vector<TextLine> block_;
  Role role_ = Role::none;  ///< of the block, by its label
  std::vector<TrayText> trays_;
};

}  // namespace

bool is_comment(std::string_view line) {
  line = trim(line);
  const bool has_prose =
      has_a_word(line) && !line.ends_with('#') && line.find(' ') < line.find('/');
  return line.starts_with("//") || (line.starts_with('$') && line.find(' ') != npos) ||
         line == "$" ||
         (line.starts_with('#') &&
          (line == "#" || has_prose ||
           (line.starts_with("# ") && !line.ends_with('#') && line.find('.') == npos)));
}

std::vector<TrayText> trays_in(std::string_view text, bool in_batch) {
  return Cutter(text, in_batch).cut();
}

}  // namespace puzzlesolve::blocks
