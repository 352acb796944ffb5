#include "model/moves/move_lines.hpp"

#include <algorithm>

#include "input/vocabulary.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

constexpr std::string_view move_separators = " \t,;:.!|/\\-+*>()[]{}\"'`";
/// These may stand before a move, as in `Step 2: move the blank up`.
constexpr std::string_view lead_in_words =
    "move slide push shift swap step turn action gerakan go then and the to blank space empty";
constexpr std::string_view piece_words = "tile piece car block";
/// Only after these labels are bare numbers moves.
constexpr std::string_view solution_words = "solution moves path answer plan route sequence steps";
/// After these labels nothing is a move.
constexpr std::string_view heading_labels =
    "name student author id email date file course algorithm heuristic method solvability";

bool is_in_word(char character) {
  return is_letter(character) || is_digit(character) ||
         static_cast<unsigned char>(character) > 0x7F;
}

std::string_view first_word(std::string_view text) {
  return text.substr(0, std::ranges::find_if_not(text, is_in_word) - text.begin());
}

std::vector<std::string_view> plain_words(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    if (const std::string_view word = first_word(text); !word.empty()) words.push_back(word);
    text.remove_prefix(std::max<std::size_t>(first_word(text).size(), 1));
  }
  return words;
}

bool is_listed(std::string_view word, std::string_view list) {
  return word.size() < 16 && is_among(lower_case(word), list);
}

/// It takes off a comment, the `g=` and so on of --explain, and a count in brackets at the end.
std::string_view without_asides(std::string_view line) {
  line = trim(line.substr(0, std::min({line.find('#'), line.find("//"), line.find("  g=")})));
  if (line.starts_with('%')) return {};
  const std::string_view sentence = line.ends_with('.') ? line.substr(0, line.size() - 1) : line;
  const std::size_t open = sentence.ends_with(')') ? sentence.rfind('(') : std::string_view::npos;
  const std::vector<std::string_view> inside =
      plain_words(sentence.substr(std::min(open, sentence.size())));
  return inside.size() == 2 && all_digits(inside[0]) &&
                 is_listed(inside[1], "moves move steps step")
             ? line.substr(0, open)
             : line;
}

/// It tells whether a word of the text is the `up`, `U2` or `Q+2` of a move, whatever piece it
/// names.
bool is_way_of_piece(std::string_view word, std::string_view text) {
  const std::string_view after = text.substr(word.data() - text.data() + word.size());
  if (word.size() == 1 && is_letter(word[0]) && begins_with_any(after, "+-"))
    return begins_with_any(after.substr(1), "123456789");
  const std::optional<input::WrittenHeading> written = input::take_heading(word);
  return written && written->alphabet != input::Alphabet::compass &&
         (word.empty() || all_digits(word));
}

/// A number that is no move stands before it.
struct NumberedRun : MoveRun {
  std::string_view number = {};
  bool is_ordinal = false;  ///< as in "3."
};

/// This is what a part of a line has, if all of it is moves, or else where it stopped.
struct Attempt {
  std::vector<NumberedRun> runs = {};
  std::vector<std::string_view> loose_numbers = {};  ///< that stand before no move
  input::Alphabet alphabet = input::Alphabet::words;
  bool has_ordinal = false;
  std::string_view stop = {};
  std::string cause = {};  ///< of the stop, if the puzzle gave one
};

class MoveFinder {
 public:
  MoveFinder(const Wording& wording, MoveText text, Notation notation, bool names_pieces)
      : wording_(wording), text_(text), notation_(notation), names_pieces_(names_pieces) {}

  FoundMoves find() {
    for (const std::string_view line : split(text_.text, "\n")) read_line(line);
    settle_numbers();
    found_.runs.assign(runs_.begin(), runs_.end());
    return std::move(found_);
  }

 private:
  [[noreturn]] void refuse(std::string_view word, std::string_view cause = "") const {
    const std::string_view before = text_.text.substr(0, word.data() - text_.text.data());
    const auto line = text_.first_line + std::ranges::count(before, '\n');
    const bool has_lines = line > 1 || trim(text_.text).find('\n') != std::string_view::npos;
    throw InputError(format_text(
        "at {}character {} of the moves, {} {}", has_lines ? format_text("line {}, ", line) : "",
        before.size() - before.rfind('\n'), in_quotes(word),
        cause.empty() ? "is not a move such as " + wording_.move_examples() : cause));
  }

  void read_line(std::string_view line) {
    if (line.starts_with("Solved in ")) return;
    // A rule's label may look like anything, so the line is first tried as it stands.
    if (const Attempt whole = attempt(line); whole.stop.empty()) return keep(whole);
    line = without_asides(line);
    Attempt furthest = attempt(line);
    if (furthest.stop.empty()) return keep(furthest);
    if (!text_.may_have_remarks) refuse(furthest.stop, furthest.cause);
    const bool is_numbered = furthest.has_ordinal;
    for (std::size_t end = end_of_label(line, 0); end < line.size();
         end = end_of_label(line, end + 1)) {
      const std::vector<std::string_view> label = plain_words(line.substr(0, end));
      if (!label.empty() && is_listed(label.back(), heading_labels)) return;
      if (could_be_move(line.substr(0, end), nullptr)) break;
      Attempt rest = attempt(line.substr(end + 1));
      const bool has_only_numbers =
          line.find_first_not_of("0123456789 \t,;.[]()", end + 1) == std::string_view::npos;
      const bool names_solution = std::ranges::any_of(
          label, [](std::string_view word) { return is_listed(word, solution_words); });
      const bool is_figure =
          has_only_numbers && !(names_solution && rest.runs.size() + rest.loose_numbers.size() > 1);
      if (rest.stop.empty() && !is_figure) return keep(rest);
      if (!rest.runs.empty() && !rest.stop.empty()) furthest = std::move(rest);
    }
    take_remark(line, furthest, is_numbered);
  }

  /// A label ends with a colon, an equals sign or the word `is`. Only the first few count, so that
  /// a long line takes no quadratic time.
  static std::size_t end_of_label(std::string_view line, std::size_t from) {
    const std::string_view head = line.substr(0, 200);
    const std::size_t verb = head.find(" is ", from);
    return std::min(head.find_first_of(":=", from),
                    verb == std::string_view::npos ? verb : verb + 3);
  }

  /// A remark has a label, a number, a known word, or the three words of a sentence. It has nothing
  /// that could be a move.
  void take_remark(std::string_view line, const Attempt& failed, bool is_numbered) {
    const std::vector<std::string_view> words = plain_words(line);
    const auto is_known = [](std::string_view word) {
      return is_listed(word, solution_words) || is_listed(word, "done solved") ||
             (word.size() > 2 && !all_digits(word) && input::label_in(word).has_only_known_words);
    };
    const bool has_figure = line.find_first_of("0123456789:=") != std::string_view::npos;
    const bool is_remark =
        words.empty() ||
        (is_numbered ? is_known(failed.stop)
                     : has_figure || words.size() > 2 || std::ranges::any_of(words, is_known));
    const bool is_count = failed.runs.size() == 1 && all_digits(failed.runs[0].text) &&
                          is_listed(failed.stop, "moves move steps s ms seconds");
    if (!is_remark || (!failed.runs.empty() && !is_count)) refuse(failed.stop, failed.cause);
    if (std::string_view word; could_be_move(line, &word))
      refuse(word, word == failed.stop ? failed.cause
                                       : "could be a move, but stands among other words; put a "
                                         "colon before the moves, or # before a remark");
    if (found_.remark.empty() && !std::ranges::all_of(words, is_known)) found_.remark = line;
  }

  /// It tells whether some word of the text is a move, or one with a slip in it. A number is one
  /// only beside another.
  bool could_be_move(std::string_view text, std::string_view* which) {
    bool follows_number = false;
    for (const std::string_view word : plain_words(text)) {
      std::string_view rest = text.substr(word.data() - text.data());
      Attempt trial;
      const bool is_known =
          is_listed(word, lead_in_words) || is_listed(word, solution_words) || word == "s";
      const bool is_taken = !is_known && (take_run(rest, trial) || !trial.cause.empty());
      const bool is_move = is_taken && (!all_digits(word) || follows_number) &&
                           (trial.alphabet != input::Alphabet::compass || word == upper_case(word));
      follows_number = is_taken && all_digits(word) && rest.starts_with(' ');
      const bool has_slip =
          input::resembles_headings(word) || (names_pieces_ && is_way_of_piece(word, text));
      if (!is_move && (is_known || !has_slip)) continue;
      if (which != nullptr) *which = word;
      return true;
    }
    return false;
  }

  Attempt attempt(std::string_view rest) {
    Attempt made;
    NumberedRun next;
    bool expects_piece = false;
    const auto let_go_of_number = [&] {
      if (!next.number.empty() && !next.is_ordinal) made.loose_numbers.push_back(next.number);
    };
    for (rest = trim(rest); !rest.empty() && made.stop.empty();) {
      const std::string_view word = first_word(rest);
      const std::string_view after = rest.substr(word.size());
      const bool is_lead_in = is_listed(word, lead_in_words) || is_listed(word, piece_words);
      if (all_digits(word) && after.starts_with('.') &&
          begins_with_any(after.substr(1), "0123456789")) {
        made.stop = word;
      } else if (!expects_piece && is_ordinal(word, after, made)) {
        next = {{}, word, made.has_ordinal = true};
      } else if (expects_piece && (all_digits(word) || word.size() == 1) &&
                 after.starts_with(' ') && !begins_move(rest)) {
        next.piece = word;
      } else if (rest[0] != ' ' && take_run(rest, made)) {
        NumberedRun& run = made.runs.back();
        run = {{run.text, run.moves, next.piece}, next.number, next.is_ordinal};
        next = {};
        expects_piece = false;
        continue;
      } else if (all_digits(word)) {
        let_go_of_number();
        next = {{}, word};
      } else if (!is_lead_in && (!word.empty() || !begins_with_any(rest, move_separators))) {
        made.stop = made.cause.empty() && !word.empty()
                        ? word
                        : rest.substr(0, std::max<std::size_t>(rest.find(' '), 1));
      }
      if (made.stop.empty()) made.cause.clear();
      if (!word.empty())
        expects_piece =
            names_pieces_ && notation_ != Notation::number && is_listed(word, piece_words);
      rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    if (made.stop.empty()) made.stop = next.piece;
    let_go_of_number();
    return made;
  }

  /// It tells whether this is `3.`, `3)` or `3:`, at the beginning of a line or in its turn.
  [[nodiscard]] bool is_ordinal(std::string_view word, std::string_view after,
                                const Attempt& made) const {
    if (!all_digits(word) || !begins_with_any(after, ".):") ||
        !(after == ":" || after.substr(1).starts_with(' ')))
      return false;
    return (made.runs.empty() && made.loose_numbers.empty()) ||
           to_integer(word) == std::ssize(runs_) + std::ssize(made.runs) + 1;
  }

  /// It tells whether a move begins with this word, and goes on after it.
  bool begins_move(std::string_view rest) {
    Attempt trial;
    return take_run(rest, trial) && trial.runs[0].text.find(' ') != std::string_view::npos;
  }

  /// It takes the word only if all of it is moves, in one alphabet.
  bool take_run(std::string_view& rest, Attempt& made) {
    std::string_view left = rest;
    std::uint64_t count = 0;
    input::Alphabet alphabet = input::Alphabet::words;
    do {
      moves_.clear();
      try {
        if (!wording_.take_move(left, notation_, moves_) || !agrees(alphabet, moves_[0].alphabet))
          return false;
      } catch (const InputError& error) {
        made.cause = format_text("is wrong: {}", error.what());
        return false;
      }
      ++count;
    } while (!left.empty() && is_in_word(left[0]));
    const std::string_view text = rest.substr(0, rest.size() - left.size());
    // A name such as Wes is spelt with the compass.
    if (alphabet == input::Alphabet::compass && text != upper_case(text) &&
        text != lower_case(text))
      return false;
    if (!agrees(made.alphabet, alphabet)) {
      made.cause = other_letters;
      return false;
    }
    made.runs.push_back({{text, count}});
    rest = left;
    return true;
  }

  static bool agrees(input::Alphabet& so_far, input::Alphabet next) {
    if (so_far == input::Alphabet::words) so_far = next;
    return next == input::Alphabet::words || next == so_far;
  }

  void keep(const Attempt& made) {
    if (!agrees(alphabet_, made.alphabet)) refuse(made.runs[0].text, other_letters);
    runs_.insert(runs_.end(), made.runs.begin(), made.runs.end());
    if (made.runs.empty()) found_.other_numbers += made.loose_numbers.size();
    if (!made.runs.empty())
      loose_numbers_.insert(loose_numbers_.end(), made.loose_numbers.begin(),
                            made.loose_numbers.end());
  }

  /// The numbers before the moves count them, or they are the tiles that move.
  void settle_numbers() {
    std::int64_t total = 0;
    std::vector<NumberedRun*> numbered;
    for (NumberedRun& run : runs_) {
      total += static_cast<std::int64_t>(run.moves);
      if (!run.number.empty()) numbered.push_back(&run);
    }
    for (const std::string_view number : loose_numbers_) {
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
    const bool begins_a_list = numbered[0]->is_ordinal || (first <= 1 && numbered.size() > 1);
    if (is_total || (counts_up && begins_a_list)) return;
    for (NumberedRun* const run : numbered) {
      if (names_pieces_ && run->moves == 1 && numbered.size() == runs_.size() &&
          run->piece.empty()) {
        run->piece = run->number;
      } else if (!run->is_ordinal) {
        refuse(run->number, "is neither a move's number nor that of the tile that it moves");
      }
    }
  }

  static constexpr const char* other_letters =
      "is in other letters than the moves before it; use U, D, L and R, or N, S, W and E";

  const Wording& wording_;
  MoveText text_;
  Notation notation_;
  bool names_pieces_;
  FoundMoves found_;
  std::vector<NumberedRun> runs_;
  std::vector<std::string_view> loose_numbers_;
  std::vector<WrittenMove> moves_;
  input::Alphabet alphabet_ = input::Alphabet::words;
};

}  // namespace

FoundMoves find_moves(const Wording& wording, MoveText text, Notation notation, bool names_pieces) {
  return MoveFinder(wording, text, notation, names_pieces).find();
}

}  // namespace puzzlesolve
