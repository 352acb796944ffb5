// Every form in the table: its example, its row in the manual, and random puzzles written in it.
#include "input/forms.hpp"

#include <doctest/doctest.h>

#include "helpers/boards.hpp"
#include "helpers/sketches.hpp"
#include "helpers/texts.hpp"
#include "puzzles/blocks/text/tray_check.hpp"
#include "puzzlesolve/solver.hpp"

namespace puzzlesolve::testing {
namespace {

const std::map<std::string, unsigned> subjects_by_command = {{"lloyd", input::subject::tiles},
                                                             {"blocks", input::subject::blocks},
                                                             {"rushhour", input::subject::cars},
                                                             {"rules", input::subject::values},
                                                             {"verify", input::subject::moves}};

std::string cell_place(int cell, int width) {
  return fmt::format("{},{}", cell / width, cell % width);
}

Facts facts_of_tiles(const input::Record& record) {
  const lloyd::Board board = lloyd::check_board(record, {.layout = record.layout}).board;
  Facts facts;
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    const auto fact = [&](const lloyd::Cells& cells) {
      return cell_place(cell, board.shape.width) + "=" +
             (cells[cell] == 0 ? "0" : board.labels[cells[cell]]);
    };
    facts.insert(fact(board.start));
    if (record.goal) facts.insert("goal " + fact(board.goal));
  }
  return facts;
}

Facts facts_of_pieces(const input::Record& record) {
  const bool has_numbers = record.pieces->are_cars && record.start.count("0") > 0;
  const blocks::Tray tray = blocks::check_tray(record, {.red = has_numbers ? "0" : ""});
  Facts facts;
  for (const blocks::Piece& piece : tray.pieces) {
    std::string fact;
    for (const int cell : piece.cells) fact += cell_place(cell, tray.width) + " ";
    facts.insert(fact + (piece.goal_cells.empty() ? "" : "wanted"));
  }
  return facts;
}

constexpr std::size_t values_of_a_start = 6;

Facts facts_of_values(const input::Record& record) {
  const std::vector<std::string>& values = record.start.cells;
  if (values.size() != values_of_a_start || !std::ranges::all_of(values, all_digits))
    throw input::Fault{"no start"};
  Facts facts;
  for (const std::string& value : values) facts.insert(fmt::format("0,{}={}", facts.size(), value));
  return facts;
}

const input::Form& form_named(std::string_view name, unsigned subject) {
  return *std::ranges::find_if(input::all_forms(), [&](const input::Form& form) {
    return form.name == name && (form.subjects & subject) != 0;
  });
}

/// A form of one line is read as a batch, of which this gives the last record.
input::Record read_in_form(const std::string& text, const input::Form& form, unsigned subject,
                           bool names_form) {
  input::Expectation expected{.subject = subject,
                              .layout = names_form ? form.name : "",
                              .is_batch = form.scope == input::Scope::line};
  expected.cells = subject == input::subject::values ? values_of_a_start : 0;
  expected.check = subject == input::subject::tiles ? facts_of_tiles
                   : expected.has_pictures()        ? facts_of_pieces
                                                    : facts_of_values;
  const Budget budget{Options()};
  using Content = input::RecordReader::Content;
  input::RecordReader reader(Input::of_text(text, "in", budget),
                             expected.is_batch ? Content::boards : Content::one_board, expected,
                             [](std::string_view /*note*/) {});
  input::Record last = input::faulty_record({"there is no record"});
  while (const input::PendingRecord next = reader.next()) last = next();
  return last;
}

std::string with_lines(std::string_view example) {
  std::string text(example);
  constexpr std::string_view mark = "⏎";
  for (std::size_t at = 0; (at = text.find(mark)) != std::string::npos;)
    text.replace(at, mark.size(), "\n");
  return text;
}

/// For a walk of cars: the text in each form of moves.
std::vector<std::string> texts_of_moves(const std::vector<std::pair<char, int>>& moves) {
  const auto each = [&](const std::string& pattern, std::string_view gap) {
    std::vector<std::string> texts;
    for (const auto& [car, distance] : moves) {
      const int way = (car == 'X' ? 0 : 2) + (distance > 0 ? 1 : 0);
      texts.push_back(fmt::format(
          fmt::runtime(pattern), car, "LRUD" [way], std::abs(distance),
          std::array { "left", "right", "up", "down" }[way], distance, texts.size() + 1));
    }
    return fmt::format("{}", fmt::join(texts, gap));
  };
  return {each("{0}{1}{2}", " "),
          each("{0}:{1}{2}", ", "),
          each("{0}{4:+}", "\n"),
          each("{0} {3} {2}", "\n"),
          each("{5}. {0} {3} {2}", "\n"),
          "car,move\n" + each("{0},{4}", "\n"),
          "step\tcar\tdirection\tdistance\n" + each("{5}\t{0}\t{3}\t{2}", "\n"),
          "[" + each("('{0}', '{3}', {2})", ", ") + "]",
          "[" + each(R"(["{0}", {4}])", ", ") + "]",
          "[" + each("{{'car': '{0}', 'direction': '{1}', 'steps': {2}}}", ", ") + "]",
          "{\"moves\": [" + each(R"({{"piece": "{0}", "move": {4}}})", ",\n") + "]}"};
}

Verdict verdict_on(const std::string& jam, const std::string& moves) {
  return Solver({.threads = 1, .cache_folder = ""})
      .verify({.puzzle = "rushhour", .options = {{"board", jam}, {"moves", moves}}});
}

}  // namespace

TEST_SUITE("reader") {
  TEST_CASE("the manual has the row of each form, and each example reads") {
    const std::string manual = read_file(PUZZLESOLVE_SOURCE_DIR "/docs/forms.md");
    for (const input::Form& form : input::all_forms()) {
      std::vector<std::string> commands;
      for (const auto& [command, subject] : subjects_by_command) {
        if ((form.subjects & subject) != 0) commands.push_back(command);
      }
      const std::string row =
          fmt::format("| `{}` | {} | {} | {} | `{}` |\n", form.name, fmt::join(commands, ", "),
                      form.rank, form.summary, form.example);
      CHECK_MESSAGE(has(manual, row), "docs/forms.md lacks ", row);
      const std::string example = with_lines(form.example);
      if (form.scope == input::Scope::moves) {
        CHECK_MESSAGE(verdict_on("XX../", example).solves, form.name);
        continue;
      }
      const auto reads_as = [&](const std::string& command) {
        return !read_in_form(example, form, subjects_by_command.at(command), true).fault;
      };
      CHECK_MESSAGE(std::ranges::any_of(commands, reads_as), form.name);
    }
  }

  TEST_CASE("a random puzzle in any form reads back the same, with or without the form's name") {
    Random random(33);
    std::set<std::string_view> unwritten;
    for (const input::Form& form : input::all_forms()) {
      if (form.scope != input::Scope::moves) unwritten.insert(form.name);
    }
    for (const FormWriter& writer : form_writers()) {
      const unsigned subject = subjects_by_command.at(writer.command);
      unwritten.erase(writer.form);
      for (int trial = 0; trial < (sanitized ? 20 : 200); ++trial) {
        const Written written = writer.write(random);
        const std::string text = saved(unmarked(written.marked), random);
        const input::Record record =
            read_in_form(text, form_named(writer.form, subject), subject, trial % 2 == 1);
        INFO(writer.form, " ", trial % 2, "\n", unmarked(written.marked), "\n",
             record.fault.value_or(input::Fault()).message);
        REQUIRE((!record.fault && std::any_cast<Facts>(record.checked) == written.facts));
      }
    }
    CHECK(unwritten.empty());
  }

  TEST_CASE("with one word deleted, doubled or changed, it is that puzzle or an error") {
    Random random(34);
    for (const FormWriter& writer : form_writers()) {
      const unsigned subject = subjects_by_command.at(writer.command);
      // A changed cell of a picture leaves one piece and joins another.
      const std::size_t most_changes = (subject & input::subject::pieces) != 0 ? 2 : 1;
      for (int trial = 0; trial < (sanitized ? 50 : 600); ++trial) {
        const Written written = writer.write(random);
        const input::Form& form = form_named(writer.form, subject);
        std::string text = with_slip(written.marked, random);
        for (int line = 0; line < 3 && form.scope == input::Scope::line; ++line)
          text.insert(0, unmarked(writer.write(random).marked) + "\n");
        const input::Record record = read_in_form(text, form, subject, false);
        if (record.fault) continue;
        const auto& facts = std::any_cast<const Facts&>(record.checked);
        const auto missing_from = [](const Facts& some, const Facts& all) {
          return static_cast<std::size_t>(std::ranges::count_if(
              all, [&](const std::string& fact) { return !some.contains(fact); }));
        };
        INFO(writer.form, " was read as ", record.forms, "\n", unmarked(written.marked),
             "\nbecame\n", text);
        REQUIRE(missing_from(facts, written.facts) <= most_changes);
        REQUIRE(missing_from(written.facts, facts) <= most_changes);
      }
    }
  }

  TEST_CASE("a walk of cars reads back in each form of moves, and a slip in it is never dropped") {
    Random random(35);
    for (int trial = 0; trial < 20; ++trial) {
      // Each car has a lane of its own, and the last move takes X to the exit.
      const std::string jam = "XX..../....../.....B/.....B/....../......";
      std::map<char, int> places = {{'X', 0}, {'B', 1}};
      std::vector<std::pair<char, int>> moves;
      for (int turn = 0; turn < 6; ++turn) {
        const char car = "XB"[turn % 2];
        const int place = (places[car] + 1 + static_cast<int>(random.below(3))) % 4;
        moves.emplace_back(car, place - std::exchange(places[car], place));
      }
      moves.emplace_back('X', 4 - places['X']);
      for (std::string text : texts_of_moves(moves)) {
        INFO(text);
        const Verdict verdict = verdict_on(jam, text);
        CHECK((verdict.solves && verdict.played == moves.size()));
        text[text.rfind('B')] = 'Q';
        REQUIRE_THROWS_AS(verdict_on(jam, text), std::invalid_argument);
      }
    }
  }
}

}  // namespace puzzlesolve::testing
