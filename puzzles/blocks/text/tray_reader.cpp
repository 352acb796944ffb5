#include "puzzles/blocks/text/tray_reader.hpp"

#include "input/free_text.hpp"
#include "puzzles/blocks/text/forms.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

using input::npos;

const input::Expectation of_pictures{.has_pictures = true};

bool is_filler_line(std::string_view line) { return trim(line).empty() || is_comment(line); }

/// A header has no board, and is as good as a comment.
std::size_t count_listed(std::string_view text, const TrayOptions& options) {
  const std::string plain = plain_text(text.substr(0, 1 << 15));
  std::size_t listed = 0;
  std::size_t others = 0;
  for (const std::string_view line : split(plain, "\n")) {
    if (is_filler_line(line)) continue;
    ++(is_line_of_list(line, options) && line.find(':') >= line.find_first_of("./") ? listed
                                                                                    : others);
  }
  return listed > 0 && listed >= others ? listed : 0;
}

template <class Read>
TraySpec spec_or_fault(int number, const Read& read) {
  TraySpec spec;
  try {
    spec = read();
  } catch (const Fault& fault) {
    spec.fault = fault;
  }
  spec.number = number;
  return spec;
}

}  // namespace

TrayReader::TrayReader(Input input, Content content, const TrayOptions& options)
    : content_(content), options_(options) {
  const bool has_fields = input::RecordReader::has_named_fields(input);
  const bool is_block_list =
      input.peek(0).find("\"boardSize\"") != npos || input.peek(0).find("\"shape\"") != npos;
  if (has_fields && !is_block_list) {
    records_.emplace(std::move(input), content, of_pictures, [](std::string_view /*note*/) {});
  } else if (content == Content::answers ||
             (content == Content::boards && count_listed(input.peek(0), options) > 0)) {
    list_.emplace(std::move(input));
  } else {
    read_text(input.peek(input::max_board_bytes));
  }
}

void TrayReader::read_text(std::string_view bytes) {
  const bool in_batch = content_ != Content::one_board;
  try {
    const std::string plain = input::plain_board_text(bytes);
    if (std::optional<TraySpec> spec = spec_of_block_list(plain))
      ready_.push_back(std::move(*spec));
    for (const TrayText& text :
         ready_.empty() ? trays_in(plain, in_batch) : std::vector<TrayText>()) {
      const bool is_listed =
          !text.start.empty() && text.goal.empty() && is_line_of_list(text.start[0].text, options_);
      const bool may_be_row = !text.start.empty() &&
                              trim(text.start[0].text).find_first_of(" \t/") == npos &&
                              !options_.has_cars;
      if (is_listed && text.start.size() > 1 && !may_be_row)
        throw Fault{std::string(input::list_advice)};
      ready_.push_back(spec_or_fault(text.start.empty() ? 1 : text.start[0].number, [&] {
        return is_listed && text.start.size() == 1 ? spec_of_line(text.start[0], options_)
                                                   : spec_of_text(text, options_);
      }));
      if (!text.id.empty()) ready_.back().id = text.id;
    }
    if (!in_batch && ready_.empty())
      throw Fault{"there is no board here; write its rows, a character for each cell"};
    if (!in_batch && ready_.size() > 1) throw Fault{std::string(input::list_advice)};
  } catch (const Fault& fault) {
    ready_ = {TraySpec{input::faulty_record(fault)}};
  }
  if (ready_.size() == 1) ready_[0].is_alone = true;
}

TraySpec TrayReader::read_line(std::string_view line, int number) const {
  return spec_or_fault(number, [&] {
    const std::size_t tab = content_ == Content::answers ? line.rfind('\t') : line.size();
    if (tab == npos) throw Fault{"a tab must part the board from its moves", number};
    TraySpec spec = spec_of_line({line.substr(0, tab), number}, options_);
    spec.moves = line.substr(tab);
    return spec;
  });
}

std::optional<TraySpec> TrayReader::next() {
  if (records_) {
    const input::PendingRecord record = records_->next();
    return record ? std::optional(TraySpec{record()}) : std::nullopt;
  }
  while (const std::optional<std::string> line =
             list_ ? list_->next_line(input::max_board_bytes) : std::nullopt) {
    const std::string plain = plain_text(*line);
    const bool is_header = list_->line_number() == 1 && plain.find_first_of("./@") == npos &&
                           !is_line_of_list(plain, options_) && plain.size() < 30;
    if (!is_filler_line(plain) && !is_header)
      return read_line(plain, static_cast<int>(list_->line_number()));
  }
  if (ready_.empty()) return std::nullopt;
  TraySpec spec = std::move(ready_.front());
  ready_.pop_front();
  return spec;
}

}  // namespace puzzlesolve::blocks
