#include "puzzles/lloyd/lloyd.hpp"

#include "model/algorithms.hpp"
#include "puzzles/lloyd/approximate/approximate_solver.hpp"
#include "puzzles/lloyd/exact/engines.hpp"
#include "puzzles/lloyd/exact/line_engine.hpp"
#include "puzzles/lloyd/exact/plans.hpp"
#include "puzzles/lloyd/rules/general_space.hpp"
#include "puzzles/lloyd/rules/ranked_space.hpp"
#include "puzzles/lloyd/rules/solvability.hpp"
#include "puzzles/lloyd/text/move_text.hpp"
#include "puzzles/lloyd/text/reader.hpp"
#include "support/bytes.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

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
    if (move == far_tile) return "that tile is not next to the blank";
    const int cell = cell_of(move);
    std::vector<std::uint32_t>& tiles = scene_.values;
    if (cell >= shape_.cells() || tiles[cell] != blank) return "there is no blank to move there";
    if (!shape_.has_neighbour(cell, direction_of(move))) return "the blank would leave the board";
    const int target = shape_.target(move);
    if (tiles[target] == blank) return "the neighbouring cell is blank too";
    std::swap(tiles[cell], tiles[target]);
    last_blank_ = target;
    scene_.changed.resize(2);
    scene_.changed[0] = static_cast<std::size_t>(cell);
    scene_.changed[1] = static_cast<std::size_t>(target);
    return std::nullopt;
  }

  [[nodiscard]] bool at_goal() const override { return scene_.values == scene_.goal; }

  [[nodiscard]] MoveCode parse(std::string_view word, Notation notation) const override {
    if (notation == Notation::number) return move_of_tile(word);
    return parse_move(word, shape_, several_blanks_ ? std::nullopt : std::optional(last_blank_),
                      notation);
  }

 private:
  [[nodiscard]] MoveCode move_of_tile(std::string_view label) const {
    const auto is_meant = [&](std::uint32_t tile) {
      return tile != blank &&
             (scene_.labels[tile] == label ||
              (to_integer(label) && to_integer(label) == to_integer(scene_.labels[tile])));
    };
    for (const Direction direction : directions) {
      const MoveCode move = move_code(last_blank_, direction);
      if (shape_.has_neighbour(last_blank_, direction) &&
          is_meant(scene_.values[shape_.target(move)]))
        return move;
    }
    if (std::none_of(scene_.values.begin(), scene_.values.end(), is_meant))
      throw InputError("the board has no such tile");
    return far_tile;
  }

  static constexpr MoveCode far_tile = ~MoveCode{0};

  Shape shape_;
  bool several_blanks_;
  int last_blank_;
};

class SlidingPuzzle : public Puzzle {
 public:
  SlidingPuzzle(Board board, const InstructionSet& set)
      : board_(std::move(board)), several_blanks_(board_.blanks() > 1), set_(set) {}

  [[nodiscard]] std::string description() const override {
    return fmt::format("{} sliding-tile board", board_.shape.name());
  }

  [[nodiscard]] std::string start_text() const override { return one_line(board_, board_.start); }
  [[nodiscard]] std::string goal_text() const override { return one_line(board_, board_.goal); }

  [[nodiscard]] std::string identity() const override {
    const Shape shape = board_.shape;
    ByteWriter writer;
    writer(shape.width, shape.height, board_.start, board_.goal);
    if (board_.order != directions) writer(std::vector(board_.order.begin(), board_.order.end()));
    return fmt::format("{}{}", identity_prefix, writer.bytes());
  }

  [[nodiscard]] Solvability solvability() const override { return check_solvability(board_); }

  [[nodiscard]] DistanceCounts<SceneValues> explore(std::size_t samples,
                                                    Context& context) const override {
    const auto values_of = [&](const Cells& cells) {
      return std::vector<std::uint32_t>(cells.begin(), cells.begin() + board_.shape.cells());
    };
    if (!RankedSpace::fits(board_)) {
      const GeneralSpace::State start = GeneralSpace::state_of(board_.start);
      return as_scenes(
          detail::count_distances(GeneralSpace(board_), start, samples, context.budget),
          [&](const GeneralSpace::State& state) { return values_of(state.data); });
    }
    const RankedSpace space(board_.shape);
    DistanceCounts<std::uint64_t> found;
    found.stop = until_stopped([&] {
      detail::RankedCounter(space, context.setup.threads, context.budget)
          .count_from(space.rank(board_.start), samples, found);
    });
    return as_scenes(std::move(found),
                     [&](std::uint64_t rank) { return values_of(space.unrank(rank)); });
  }

  [[nodiscard]] std::unique_ptr<Playback> playback() const override {
    return std::make_unique<BoardPlayback>(board_);
  }

  [[nodiscard]] std::string move_name(MoveCode move, Notation notation) const override {
    return name_move(move, board_.shape, several_blanks_, notation);
  }

  [[nodiscard]] WrittenMove take_move(std::string_view& text, Notation notation) const override {
    return notation == Notation::number ? Puzzle::take_move(text, notation) : take_board_move(text);
  }
  [[nodiscard]] std::string move_name_at(const SceneValues& state, MoveCode move,
                                         Notation notation) const override {
    return notation == Notation::number ? board_.labels[state[board_.shape.target(move)]]
                                        : move_name(move, notation);
  }

  [[nodiscard]] std::string family() const override {
    return board_.is_classic()
               ? ByteWriter()(board_.shape.width, board_.shape.height, find_blank(board_.goal))
                     .bytes()
               : "";
  }

  [[nodiscard]] Plan automatic_plan(const Request& request, unsigned first_level,
                                    const Context& context) const override {
    return lloyd::automatic_plan(board_, request, first_level, context);
  }

  [[nodiscard]] Plan named_plan(const Method& method) const override {
    return lloyd::named_plan(board_, method);
  }

  [[nodiscard]] std::unique_ptr<Engine> engine(const Method& method,
                                               Context& context) const override {
    if (method.algorithm == &algorithms::descent) return line_engine(board_);
    return make_engine(board_, method, set_, context);
  }

  [[nodiscard]] std::unique_ptr<Approximator> approximator(Context& context) const override {
    return std::make_unique<ApproximateSolver>(board_, context);
  }

  [[nodiscard]] std::uint64_t footprint() const override { return board_.start.size() * 220; }

  [[nodiscard]] Cost lower_bound() const override { return first_bound(board_); }

 private:
  Board board_;
  bool several_blanks_;
  const InstructionSet& set_;
};

}  // namespace

std::unique_ptr<Puzzle> make_puzzle(Board board, const InstructionSet* widest_kernel) {
  return std::make_unique<SlidingPuzzle>(std::move(board), best_instruction_set(widest_kernel));
}

Board board_from_identity(std::string_view identity) {
  Board board;
  ByteReader reader(identity.substr(identity_prefix.size()));
  reader(board.shape.width, board.shape.height, board.start, board.goal);
  if (reader.rest().empty()) return board;
  std::vector<Direction> order;
  reader(order);
  std::copy_n(order.begin(), board.order.size(), board.order.begin());
  return board;
}

}  // namespace puzzlesolve::lloyd
