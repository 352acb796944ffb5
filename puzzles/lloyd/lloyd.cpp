#include "lloyd/lloyd.hpp"

#include "common/bytes.hpp"
#include "common/survey.hpp"
#include "common/words.hpp"
#include "lloyd/rules/general_space.hpp"
#include "lloyd/rules/ranked_space.hpp"
#include "lloyd/rules/solvability.hpp"
#include "lloyd/solving/strategy.hpp"
#include "lloyd/text/move_text.hpp"

namespace puzzlesolve::lloyd {
namespace {

constexpr std::string_view identity_prefix = "lloyd";

class BoardPlayback : public Playback {
 public:
  explicit BoardPlayback(const Board& board)
      : shape_(board.shape),
        several_blanks_(board.blanks() > 1),
        last_blank_(find_blank(board.start)) {
    scene_ = {.values = {board.start.begin(), board.start.end()},
              .sizes = {static_cast<std::uint32_t>(shape_.width)},
              .labels = board.labels,
              .goal = {board.goal.begin(), board.goal.end()}};
  }

  std::optional<std::string> play(MoveCode move) override {
    const int cell = cell_of(move);
    std::vector<std::uint32_t>& tiles = scene_.values;
    if (cell >= shape_.cells() || tiles[cell] != blank) return "there is no blank to move there";
    if (!shape_.has_neighbour(cell, direction_of(move))) return "the blank would leave the board";
    const int target = shape_.target(move);
    if (tiles[target] == blank) return "the neighbouring cell is blank too";
    std::swap(tiles[cell], tiles[target]);
    last_blank_ = target;
    scene_.changed = {static_cast<std::size_t>(cell), static_cast<std::size_t>(target)};
    return std::nullopt;
  }

  [[nodiscard]] bool at_goal() const override { return scene_.values == scene_.goal; }

  [[nodiscard]] MoveCode parse(std::string_view word, Notation notation) const override {
    return parse_move(word, shape_, several_blanks_ ? std::nullopt : std::optional(last_blank_),
                      notation);
  }

 private:
  Shape shape_;
  bool several_blanks_;
  int last_blank_;
};

class SlidingPuzzle : public Puzzle {
 public:
  SlidingPuzzle(Board board, TableStore& store)
      : board_(std::move(board)), several_blanks_(board_.blanks() > 1), store_(store) {}

  [[nodiscard]] std::string description() const override {
    return concat(board_.shape.name(), " sliding-tile board");
  }

  [[nodiscard]] std::string identity() const override {
    const Shape shape = board_.shape;
    return concat(identity_prefix,
                  ByteWriter()(shape.width, shape.height, board_.start, board_.goal).bytes());
  }

  [[nodiscard]] Solvability solvability() const override { return check_solvability(board_); }

  [[nodiscard]] Survey explore(std::size_t samples, Context& context) const override {
    const auto values_of = [&](const Cells& cells) {
      return std::vector<std::uint32_t>(cells.begin(), cells.begin() + board_.shape.cells());
    };
    if (!RankedSpace::fits(board_)) {
      const GeneralSpace::State start = GeneralSpace::state_of(board_.start);
      return survey_of(detail::census(GeneralSpace(board_), start, samples, context.monitor), *this,
                       [&](const GeneralSpace::State& state) { return values_of(state.data); });
    }
    const RankedSpace space(board_.shape);
    detail::Census<std::uint64_t> census;
    census.stop = detail::until_stopped([&] {
      detail::RankedCensus(space, context.threads, context.monitor)
          .count_from(space.rank(board_.start), samples, census);
    });
    return survey_of(std::move(census), *this,
                     [&](std::uint64_t rank) { return values_of(space.unrank(rank)); });
  }

  [[nodiscard]] std::unique_ptr<Playback> playback() const override {
    return std::make_unique<BoardPlayback>(board_);
  }

  [[nodiscard]] std::string move_name(MoveCode move, Notation notation) const override {
    return name_move(move, board_.shape, several_blanks_, notation);
  }

  void split_moves(std::string_view text, const WordSink& take) const override {
    split_board_moves(text, take);
  }

  [[nodiscard]] std::string family() const override {
    return board_.is_classic() ? concat(board_.shape.name(), " ", find_blank(board_.goal)) : "";
  }

  [[nodiscard]] std::unique_ptr<Engine> engine(const Method& method, unsigned rung,
                                               Context& context) const override {
    return make_engine(board_, method_on_rung(board_, method, rung), store_, context.monitor);
  }

 private:
  [[nodiscard]] Solution search(const Method& method, Context& context) const override {
    return solve_board(board_, method, store_, context);
  }

  Board board_;
  bool several_blanks_;
  TableStore& store_;
};

}  // namespace

std::unique_ptr<Puzzle> make_puzzle(Board board, TableStore& store) {
  return std::make_unique<SlidingPuzzle>(std::move(board), store);
}

Board board_from_identity(std::string_view identity) {
  Board board;
  ByteReader reader(identity.substr(identity_prefix.size()));
  reader(board.shape.width, board.shape.height, board.start, board.goal);
  return board;
}

}  // namespace puzzlesolve::lloyd
