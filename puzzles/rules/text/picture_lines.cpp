// read_picture_lines. docs/rules.md describes the lines that begin with #@.
#include <charconv>
#include <set>

#include "input/spec.hpp"
#include "puzzles/rules/text/readers.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

class PictureReader {
 public:
  explicit PictureReader(RuleFile& file) : file_(file), picture_(file.picture) {}

  void read(const std::vector<Word>& lines) {
    picture_.is_implied.resize(file_.set.sizes.size());
    for (const std::string& spelling : picture_.spellings) picture_.looks.push_back({spelling});
    for (const Domain& domain : file_.domains) {
      for (int place = 0; place < std::ssize(domain.values); ++place)
        picture_.places_in_domains.push_back(place);
    }
    // Each kind of line needs the kinds before it, wherever they stand in the file.
    read_all(lines, "title", &PictureReader::read_title);
    read_all(lines, "names", &PictureReader::read_names);
    settle_names();
    read_all(lines, "row", &PictureReader::read_row);
    read_all(lines, "piles towers", &PictureReader::read_piles);
    read_all(lines, "look", &PictureReader::read_look);
    for (const Word& line : lines) doubt_unknown(line);
    if (!rows_.empty() || !picture_.items.empty()) picture_.rows = std::move(rows_);
    measure_cells();
  }

 private:
  static constexpr std::size_t most_words = 20'000;

  struct Part {
    std::string text;
    bool is_quoted;
  };

  [[noreturn]] void refuse(std::string message) const {
    throw input::Fault{std::move(message), line_};
  }

  static std::string keyword_of(const Word& line) {
    const std::string_view text = trim(line.text);
    return lower_case(text.substr(0, text.find_first_of(" \t")));
  }

  void doubt_unknown(const Word& line) {
    const std::string keyword = keyword_of(line);
    if (!line.text.starts_with(' ') || is_among(keyword, "title names row piles towers look") ||
        !file_.doubts.empty())
      return;
    file_.doubts.push_back(format_text(
        "line {}: {} is skipped; after #@ comes title, names, row, piles, towers or look",
        line.line, in_quotes(keyword)));
  }

  void read_all(const std::vector<Word>& lines, std::string_view keywords,
                void (PictureReader::*read_line)()) {
    for (const Word& line : lines) {
      keyword_ = keyword_of(line);
      if (keyword_.empty() || !is_among(keyword_, keywords)) continue;
      line_ = line.line;
      rest_ = trim(trim(line.text).substr(keyword_.size()));
      (this->*read_line)();
    }
  }

  /// A word in double quotes may have spaces in it, or be empty.
  std::optional<Part> take_part() {
    rest_ = trim(rest_);
    if (rest_.empty()) return std::nullopt;
    if (++words_taken_ > most_words)
      refuse(format_text("the lines with #@ have at most {} words", with_commas(most_words)));
    const bool is_quoted = rest_[0] == '"';
    if (is_quoted) rest_.remove_prefix(1);
    const std::size_t end = rest_.find_first_of(is_quoted ? "\"" : " \t");
    if (is_quoted && end == std::string_view::npos) refuse("a quote is not closed");
    Part part{std::string(rest_.substr(0, end)), is_quoted};
    rest_.remove_prefix(std::min(part.text.size() + 1, rest_.size()));
    return part;
  }

  [[nodiscard]] std::uint32_t position_of(const Part& part) const {
    if (const std::optional<int> position = file_.find_position(part.text)) return *position;
    refuse(format_text("{} is neither the name of a position nor a number from 1 to {}{}",
                       in_quotes(part.text), file_.set.positions(),
                       keyword_ == "row" ? "; put a fixed cell in double quotes" : ""));
  }

  void read_title() { file_.title = rest_; }

  void read_names() {
    while (const std::optional<Part> part = take_part()) {
      if (std::ranges::count(names_, part->text) > 0)
        refuse(format_text("two positions are called {}", in_quotes(part->text)));
      names_.push_back(part->text);
      if (names_.size() > file_.set.sizes.size()) return settle_names();
    }
  }

  void settle_names() {
    if (names_.empty()) return;
    if (names_.size() != file_.set.sizes.size())
      refuse(format_text("a state has {}, and there are {} names than that",
                         count_of(file_.set.sizes.size(), "position"),
                         names_.size() < file_.set.sizes.size() ? "fewer" : "more"));
    picture_.names = names_;
  }

  void read_row() {
    std::vector<Picture::Cell>& row = rows_.emplace_back();
    while (const std::optional<Part> part = take_part()) {
      Picture::Cell& cell = row.emplace_back();
      if (part->is_quoted) cell.fixed.mark = part->text;
      if (!part->is_quoted && part->text != ".") cell.position = position_of(*part);
    }
  }

  void read_piles() {
    picture_.tapers = keyword_ == "towers";
    while (const std::optional<Part> part = take_part()) {
      const std::uint32_t position = position_of(*part);
      const std::vector<std::uint32_t> piles = values_at(position);
      if (!picture_.items.empty() && piles != picture_.piles)
        refuse(
            format_text("{} has another domain than the positions before it, so it cannot share "
                        "their piles",
                        in_quotes(part->text)));
      picture_.piles = piles;
      picture_.items.push_back({position, {file_.position_name(static_cast<int>(position))}});
    }
  }

  void read_look() {
    const std::optional<Part> mark = take_part();
    std::optional<Part> part = take_part();
    Picture::Look look{mark ? mark->text : ""};
    if (part && !part->is_quoted && part->text.starts_with('#')) {
      look.colour = colour_of(part->text);
      part = take_part();
    }
    if (!part && !look.colour) refuse("look needs a mark, and then a colour, values or both");
    for (std::vector<Picture::Cell>& row : rows_) {
      for (Picture::Cell& cell : row) {
        if (!look.mark.empty() && cell.fixed.mark == look.mark) cell.fixed = look;
      }
    }
    for (; part; part = take_part()) give_look(look, *part);
  }

  [[nodiscard]] std::uint32_t colour_of(const std::string& text) const {
    std::uint32_t colour = 0;
    const char* const end = text.data() + text.size();
    if (text.size() != 7 || std::from_chars(text.data() + 1, end, colour, 16).ptr != end)
      refuse(format_text("{} is not a colour such as #ffd500", in_quotes(text)));
    return colour;
  }

  /// The part names a value, an item of a pile, or the position that has the value in the goal.
  void give_look(const Picture::Look& look, const Part& part) {
    bool is_value = false;
    const std::string word = upper_case(part.text);
    for (std::size_t first = 0; const Domain& domain : file_.domains) {
      if (const auto value = domain.numbers.find(word); value != domain.numbers.end()) {
        picture_.looks[first + value->second] = look;
        is_value = true;
      }
      first += domain.values.size();
    }
    if (is_value) return;
    const std::optional<int> position = file_.find_position(part.text);
    if (!position)
      refuse(format_text("{} is neither a value nor a position", in_quotes(part.text)));
    const auto item = std::ranges::find(picture_.items, static_cast<std::uint32_t>(*position),
                                        &Picture::Item::position);
    (item != picture_.items.end() ? item->look : picture_.looks[goal_[*position]]) = look;
  }

  [[nodiscard]] std::vector<std::uint32_t> values_at(std::uint32_t position) const {
    std::vector<std::uint32_t> values(file_.set.sizes[position], first_values_[position]);
    for (std::uint32_t value = 0; value < values.size(); ++value) values[value] += value;
    return values;
  }

  void measure_cells() {
    std::vector<std::size_t> widths;
    widths.reserve(picture_.looks.size());
    for (const Picture::Look& look : picture_.looks) widths.push_back(display_width(look.mark));
    for (std::vector<Picture::Cell>& row : picture_.rows) {
      for (Picture::Cell& cell : row) {
        cell.width = display_width(cell.fixed.mark);
        if (!cell.position) continue;
        for (const std::uint32_t value : values_at(*cell.position))
          cell.width = std::max(cell.width, widths[value]);
      }
    }
  }

  RuleFile& file_;
  Picture& picture_;
  std::vector<std::uint32_t> first_values_ = file_.scene_values(Values(file_.set.sizes.size()));
  std::vector<std::uint32_t> goal_ = file_.scene_values(first_goal_state(file_.set));
  std::vector<std::string> names_;
  std::vector<std::vector<Picture::Cell>> rows_;
  std::size_t words_taken_ = 0;
  // These are about the line that is being read.
  int line_ = 0;
  std::string keyword_;
  std::string_view rest_;
};

}  // namespace

void read_picture_lines(const std::vector<Word>& lines, RuleFile& file) {
  PictureReader(file).read(lines);
}

}  // namespace puzzlesolve::rules
