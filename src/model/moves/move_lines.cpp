#include "model/moves/move_lines.hpp"

#include "input/move_words.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

using Meaning = input::WordAboutMoves;

bool is_in_word(char character) {
  return is_letter(character) || is_digit(character) ||
         static_cast<unsigned char>(character) > 0x7F;
}

std::string_view first_word(std::string_view text) {
  return text.substr(0, std::ranges::find_if_not(text, is_in_word) - text.begin());
}

/// 12 or 0.5, without a full stop that ends it.
std::string_view first_number(std::string_view text) {
  std::size_t end = 0;
  for (; end < text.size(); ++end) {
    const bool has_fraction =
        text[end] == '.' && end > 0 && end + 1 < text.size() && is_digit(text[end + 1]);
    if (!is_digit(text[end]) && !has_fraction) break;
  }
  return text.substr(0, end);
}

/// A number that is no move stands before it.
struct NumberedRun : MoveRun {
  std::string_view number = {};
  bool is_ordinal = false;  ///< as in "3."
};

class MoveFinder {
 public:
  MoveFinder(const Puzzle& puzzle, MoveText text, Notation notation, bool names_pieces)
      : puzzle_(puzzle), text_(text), notation_(notation), names_pieces_(names_pieces) {}

  FoundMoves find() {
    for (const std::string_view line : split(text_.text, "\n")) read_line(line);
    settle_numbers();
    found_.runs.assign(runs_.begin(), runs_.end());
    return std::move(found_);
  }

 private:
  /// What the line has had so far.
  struct Line {
    std::size_t first_run = 0;
    std::vector<std::string_view> unknown = {};
    int known_words = 0;
    std::size_t numbers = 0;
    bool promises_move = false;
    Meaning last = Meaning::unknown;
    NumberedRun next = {};
  };

  [[noreturn]] void refuse(std::string_view word, std::string_view cause) const {
    const std::string_view before = text_.text.substr(0, word.data() - text_.text.data());
    const auto line = text_.first_line + std::ranges::count(before, '\n');
    const bool has_lines = line > 1 || trim(text_.text).find('\n') != std::string_view::npos;
    throw InputError(format_text("at {}character {} of the moves, {} {}",
                                 has_lines ? format_text("line {}, ", line) : "",
                                 before.size() - before.rfind('\n'), in_quotes(word), cause));
  }
  [[noreturn]] void refuse(std::string_view word) const {
    refuse(word, "is not a move such as " + puzzle_.move_examples());
  }

  void read_line(std::string_view rest) {
    line_ = {runs_.size()};
    while (!rest.empty()) {
      if (rest[0] == ' ' || rest[0] == '\t') {
        rest.remove_prefix(1);
      } else if (!take_figure(rest) && !take_run(rest) && !take_word(rest)) {
        take_mark(rest);
      }
    }
    give_up_piece();
    if (runs_.size() > line_.first_run) {
      if (!line_.unknown.empty()) refuse(line_.unknown[0]);
      if (!line_.next.number.empty()) trailing_.push_back(line_.next.number);
      return;
    }
    found_.other_numbers += line_.numbers;
    if (line_.unknown.empty()) return;
    const bool is_prose =
        line_.unknown.size() > 3 || (line_.known_words > 0 && !line_.promises_move);
    if (!is_prose) refuse(line_.unknown[0]);
    pass_over_unknown();
  }

  /// A piece that no move follows is only a word.
  void give_up_piece() {
    if (!line_.next.piece.empty()) line_.unknown.push_back(std::exchange(line_.next.piece, {}));
  }

  void pass_over_unknown() {
    for (const std::string_view word : std::exchange(line_.unknown, {})) {
      if (input::resembles_headings(word)) refuse(word);
      if (found_.prose.empty()) found_.prose = word;
    }
  }

  /// "3.", "11 moves", "cost 7" or "g=2": numbers that are no moves, even where moves are numbers.
  bool take_figure(std::string_view& rest) {
    if (is_letter(rest[0]) && trim(rest.substr(1, 2)).starts_with('=')) {
      line_.last = Meaning::measure;
      rest.remove_prefix(rest.find('=') + 1);
      return true;
    }
    const std::string_view number = first_number(rest);
    if (number.empty()) return false;
    const std::string_view after = rest.substr(number.size());
    const std::string_view spaced =
        after.substr(std::min(after.find_first_not_of(' '), after.size()));
    const std::string_view unit = first_word(spaced);
    const bool is_measured = line_.last == Meaning::measure || !all_digits(number);
    if (is_measured || input::meaning_of(unit) == Meaning::unit ||
        (number == "1" && unit == "move" && line_.known_words > 0)) {
      rest = unit == "s" || input::meaning_of(unit) == Meaning::unit ? spaced.substr(unit.size())
                                                                     : after;
      ++line_.known_words;
      line_.last = Meaning::filler;
      return true;
    }
    const bool is_marked =
        begins_with_any(after, ".):") &&
        (after == ":" || (after.substr(1).starts_with(' ') && !trim(after.substr(1)).empty()));
    const bool is_first = runs_.size() == line_.first_run && line_.numbers == 0;
    if (!is_marked || line_.last == Meaning::piece ||
        !(is_first || to_integer(number) == std::ssize(runs_) + 1))
      return false;
    line_.next = {{}, number, true};
    line_.promises_move = true;
    end_label();
    rest = after.substr(1);
    return true;
  }

  /// Only if all of the word is moves, in one alphabet.
  bool take_run(std::string_view& rest) {
    std::string_view left = rest;
    std::uint64_t count = 0;
    input::Alphabet alphabet = input::Alphabet::words;
    do {
      moves_.clear();
      try {
        if (!puzzle_.take_move(left, notation_, moves_)) return false;
      } catch (const InputError& error) {
        refuse(left.substr(0, left.find(' ')), format_text("is wrong: {}", error.what()));
      }
      ++count;
      if (!agrees(alphabet, moves_[0].alphabet)) return false;
    } while (!left.empty() && is_in_word(left[0]));

    const std::string_view text = rest.substr(0, rest.size() - left.size());
    // Words such as "new" and "See" are spelt with the compass.
    if (alphabet == input::Alphabet::compass && count > 1 && text != upper_case(text) &&
        !is_alone(text))
      return false;
    if (!agrees(alphabet_, alphabet))
      refuse(text,
             "is in other letters than the moves before it; use U, D, L and R, or N, S, W and E");
    line_.next.text = text;
    line_.next.moves = count;
    runs_.push_back(std::exchange(line_.next, {}));
    line_.last = Meaning::filler;
    rest = left;
    return true;
  }

  [[nodiscard]] bool is_alone(std::string_view text) const {
    return text == lower_case(text) && line_.unknown.empty() &&
           input::meaning_of(text) == Meaning::unknown;
  }

  static bool agrees(input::Alphabet& so_far, input::Alphabet next) {
    if (so_far == input::Alphabet::words) so_far = next;
    return next == input::Alphabet::words || next == so_far;
  }

  bool take_word(std::string_view& rest) {
    const std::string_view word = first_word(rest);
    if (word.empty()) return false;
    rest.remove_prefix(word.size());
    const Meaning meaning = input::meaning_of(word);
    if (names_pieces_ && line_.last == Meaning::piece &&
        (meaning == Meaning::unknown || word.size() == 1)) {
      give_up_piece();
      line_.next = {{{}, 0, word}};
    } else if (all_digits(word)) {
      if (!line_.next.number.empty() && !line_.next.is_ordinal && runs_.size() > line_.first_run)
        trailing_.push_back(line_.next.number);
      line_.next = {{}, word};
      ++line_.numbers;
    } else if (meaning == Meaning::unknown) {
      line_.unknown.push_back(word);
      // As in "nodes_expanded_so_far: 12".
      if (line_.last == Meaning::measure) return true;
    } else if (meaning == Meaning::heading && runs_.size() == line_.first_run &&
               begins_with_any(trim(rest), ":=")) {
      rest = {};
      line_ = {runs_.size()};
    } else {
      line_.promises_move |= meaning == Meaning::one_move && line_.known_words == 0;
      ++line_.known_words;
      if (line_.last == Meaning::measure && meaning != Meaning::one_move &&
          meaning != Meaning::piece && lower_case(word) != "moves")
        return true;
    }
    line_.last = meaning;
    return true;
  }

  void take_mark(std::string_view& rest) {
    const char mark = rest[0];
    if (mark == '#' || rest.starts_with("//") || (mark == '%' && runs_.size() == line_.first_run)) {
      rest = {};
      return;
    }
    if (std::string_view(",;:=.!|/\\-+*_>()[]{}\"'`").find(mark) == std::string_view::npos)
      line_.unknown.push_back(rest.substr(0, 1));
    if (mark == ':' || mark == '=') end_label();
    rest.remove_prefix(1);
  }

  /// A label may have any words.
  void end_label() {
    if (runs_.size() > line_.first_run) return;
    pass_over_unknown();
    ++line_.known_words;
  }

  /// The numbers before the moves count them, or they are the tiles that move.
  void settle_numbers() {
    std::int64_t total = 0;
    std::vector<NumberedRun*> numbered;
    for (NumberedRun& run : runs_) {
      total += static_cast<std::int64_t>(run.moves);
      if (!run.number.empty()) numbered.push_back(&run);
    }
    for (const std::string_view number : trailing_) {
      if (to_integer(number) != total)
        refuse(number, "follows a move, but does not count the moves; write R2 for two");
    }
    if (numbered.empty()) return;
    const std::int64_t first = to_integer(numbered[0]->number).value_or(-1);
    const bool counts_up =
        std::ranges::all_of(numbered, [&, next = first](const NumberedRun* run) mutable {
          return to_integer(run->number) == next++;
        });
    const bool is_total = numbered.size() == 1 && numbered[0] == runs_.data() && total > 1;
    if (is_total || (counts_up && (numbered[0]->is_ordinal || (first <= 1 && numbered.size() > 1))))
      return;
    for (NumberedRun* const run : numbered) {
      if (names_pieces_ && run->moves == 1 && numbered.size() == runs_.size()) {
        run->piece = run->number;
      } else if (!run->is_ordinal) {
        refuse(run->number, "is neither a move's number nor that of the tile that it moves");
      }
    }
  }

  const Puzzle& puzzle_;
  MoveText text_;
  Notation notation_;
  bool names_pieces_;
  FoundMoves found_;
  std::vector<NumberedRun> runs_;
  std::vector<std::string_view> trailing_;
  std::vector<WrittenMove> moves_;
  input::Alphabet alphabet_ = input::Alphabet::words;
  Line line_;
};

}  // namespace

FoundMoves find_moves(const Puzzle& puzzle, MoveText text, Notation notation, bool names_pieces) {
  return MoveFinder(puzzle, text, notation, names_pieces).find();
}

}  // namespace puzzlesolve
