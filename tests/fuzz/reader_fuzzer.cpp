// A libFuzzer target. The reader must refuse any bytes cleanly, or give a board that is sound and
// reads back the same from its one-line form.
#include <algorithm>
#include <cstdlib>

#include "puzzles/lloyd/rules/solvability.hpp"
#include "puzzles/lloyd/text/reader.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

void check_sound(const ReadBoard& read) {
  if (read.fault) return;
  const Board& board = read.board;
  const bool sound = std::ssize(board.start) == board.shape.cells() &&
                     board.kinds() + 1 == std::ssize(board.labels) &&
                     std::is_permutation(board.start.begin(), board.start.end(), board.goal.begin(),
                                         board.goal.end());
  if (!sound || check_solvability(board).reason.empty()) std::abort();
  if (!read.goal_by_name || board.blanks() == 0) return;
  const Board other = with_named_goal(board, NamedGoal::last);
  const std::vector<ReadBoard> again =
      BoardReader({.size = board.shape}).read_all(one_line(other, other.start));
  if (again.size() != 1 || again[0].board.start != other.start) std::abort();
}

template <class Read>
void attempt(Read&& read) {
  std::optional<ReadBoard> board;
  try {
    board = read();
  } catch (const InputError&) {
    return;
  }
  check_sound(*board);
}

}  // namespace
}  // namespace puzzlesolve::lloyd

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzlesolve::lloyd;
  const std::string text = puzzlesolve::decode_text({reinterpret_cast<const char*>(data), size});
  const std::size_t split = std::min(text.find('@'), text.size());
  attempt([&] { return BoardReader().read(text, "fuzz"); });
  for (const ReadBoard& read : BoardReader().read_all(text)) check_sound(read);
  for (const BoardReader& reader : {BoardReader(), BoardReader({"snail", Shape{3, 2}})}) {
    const ListForm form = reader.form_of_list(text, true).value_or(ListForm());
    for (const std::string_view line : puzzlesolve::split(text, "\n"))
      check_sound(reader.read_line(line, form));
  }
  attempt([&] {
    return BoardReader({.goal = text.substr(0, split)})
        .read(text.substr(std::min(split + 1, text.size())), "fuzz");
  });
  return 0;
}
