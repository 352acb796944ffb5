#include "puzzles/lloyd/lloyd.hpp"

#include "model/exploration.hpp"
#include "puzzles/lloyd/playback.hpp"
#include "puzzles/lloyd/search/engines.hpp"
#include "puzzles/lloyd/search/planner.hpp"
#include "puzzles/lloyd/space/general_space.hpp"
#include "puzzles/lloyd/space/open_goal.hpp"
#include "puzzles/lloyd/space/packed_space.hpp"
#include "puzzles/lloyd/space/ranked_space.hpp"
#include "puzzles/lloyd/space/solvability.hpp"
#include "puzzles/lloyd/text/labels.hpp"
#include "puzzles/lloyd/text/move_text.hpp"
#include "support/bytes.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

constexpr std::string_view identity_prefix = "lloyd";

class BoardWording : public Wording {
 public:
  explicit BoardWording(const Board& board) : board_(board), several_blanks_(board.blanks() > 1) {
    if (!board.is_plain_rectangle()) graph_.emplace(board);
  }

  [[nodiscard]] std::string start() const override { return one_line(board_, board_.start); }
  [[nodiscard]] std::string goal() const override {
    if (board_.open.empty()) return one_line(board_, board_.goal);
    const Board shown = goal_as_shown(board_);
    return one_line(shown, shown.goal);
  }

  [[nodiscard]] std::string move_name(MoveCode move, Notation notation) const override {
    return name_move(move, board_.shape, several_blanks_, notation);
  }
  [[nodiscard]] std::string move_name_at(const SceneValues& state, MoveCode move,
                                         Notation notation) const override {
    if (notation != Notation::number) return move_name(move, notation);
    const int far_end =
        cell_of(first_slide(move)) + run_of(move) * board_.shape.step(direction_of(move));
    return board_.labels[state[graph_ ? graph_->target(move) : far_end]];
  }

  [[nodiscard]] std::string move_in_words(const SceneValues& state, MoveCode move) const override {
    return format_text(
        "tile {} {}", move_name_at(state, move, Notation::number),
        input::heading_words.at(static_cast<std::size_t>(opposite(direction_of(move)))));
  }

  bool take_move(std::string_view& text, Notation notation,
                 std::vector<WrittenMove>& moves) const override {
    std::optional<WrittenMove> move = take_board_move(text, board_, notation);
    if (move) moves.push_back(std::move(*move));
    return move.has_value();
  }
  [[nodiscard]] std::string move_examples() const override { return "U, R2, left, 7L or 2,3:L"; }

 private:
  const Board& board_;
  bool several_blanks_;
  std::optional<CellGraph> graph_;
};

class SlidingPuzzle : public Puzzle {
 public:
  explicit SlidingPuzzle(Board board)
      : board_(std::move(board)),
        solvability_(board_.is_plain_rectangle() ? std::nullopt
                                                 : std::optional(check_solvability(board_))),
        planner_(board_, solvability_ && solvability_->verdict == Solvability::Verdict::unknown) {}

  [[nodiscard]] const Wording& wording() const override { return wording_; }
  [[nodiscard]] const Planner& planner() const override { return planner_; }

  [[nodiscard]] std::string description() const override {
    return format_text("{} sliding-tile board{}{}", board_.shape.name(),
                       board_.wall == blank ? "" : " with walls",
                       board_.wraps ? " that wraps" : "");
  }

  [[nodiscard]] std::string identity() const override {
    const Shape shape = board_.shape;
    ByteWriter writer;
    writer(shape.width, shape.height, board_.start, board_.goal);
    if (board_.order != directions || !board_.has_usual_rules())
      writer(std::vector(board_.order.begin(), board_.order.end()));
    if (!board_.has_usual_rules())
      writer(std::vector<std::uint8_t>(board_.open.begin(), board_.open.end()), board_.costs,
             board_.multi_tile);
    if (!board_.is_plain_rectangle()) writer(board_.wall, board_.wraps);
    return format_text("{}{}", identity_prefix, writer.bytes());
  }

  [[nodiscard]] Solvability solvability() const override {
    return solvability_ ? *solvability_ : check_solvability(board_);
  }
  [[nodiscard]] bool has_costs() const override { return !board_.costs.empty(); }

  [[nodiscard]] DistanceCounts<SceneValues> explore(std::size_t samples,
                                                    Context& context) const override {
    const GeneralSpace::State start = GeneralSpace::state_of(board_.start);
    if (has_costs()) return explore_space(CostedSpace(board_), start, samples, context);
    if (!RankedSpace::fits(board_) || context.on_state) {
      return PackedSpace::fits(board_)
                 ? explore_space(PackedSpace(board_), PackedSpace::state_of(board_.start), samples,
                                 context)
                 : explore_space(GeneralSpace(board_), start, samples, context);
    }
    const RankedSpace space(board_.shape, board_.multi_tile);
    DistanceCounts<std::uint64_t> found;
    found.stop = until_stopped([&] {
      detail::RankedCounter(space, context.setup.threads, context.budget)
          .count_from(space.rank(board_.start), samples, found);
    });
    return as_scenes(std::move(found), [&](std::uint64_t rank) {
      const Cells cells = space.unrank(rank);
      return SceneValues(cells.begin(), cells.begin() + board_.shape.cells());
    });
  }

  [[nodiscard]] std::unique_ptr<Playback> playback() const override {
    return std::make_unique<BoardPlayback>(board_);
  }
  [[nodiscard]] std::unique_ptr<Puzzle> starting_at(const SceneValues& state) const override {
    Board board = board_;
    std::ranges::transform(state, board.start.begin(),
                           [](std::uint32_t tile) { return static_cast<Tile>(tile); });
    return make_puzzle(std::move(board));
  }

  [[nodiscard]] bool can_search_backward() const override { return board_.open.empty(); }

  [[nodiscard]] std::unique_ptr<Engine> engine(const Method& method,
                                               Context& context) const override {
    return make_engine(method.callers_heuristic != nullptr ? board_ : planner_.searched(), method,
                       context);
  }

  [[nodiscard]] bool is_vast() const override {
    constexpr double most_digits = 7;
    return arrangement_digits(board_) > most_digits;
  }

 private:
  Board board_;
  /// With walls or wrapping the check takes long, so its verdict is kept.
  std::optional<Solvability> solvability_;
  BoardWording wording_{board_};
  BoardPlanner planner_;
};

}  // namespace

std::unique_ptr<Puzzle> make_puzzle(Board board) {
  return std::make_unique<SlidingPuzzle>(std::move(board));
}

Board board_from_identity(std::string_view identity) {
  Board board;
  ByteReader reader(identity.substr(identity_prefix.size()));
  reader(board.shape.width, board.shape.height, board.start, board.goal);
  if (reader.rest().empty()) return board;
  std::vector<Direction> order;
  reader(order);
  std::copy_n(order.begin(), board.order.size(), board.order.begin());
  if (reader.rest().empty()) return board;
  std::vector<std::uint8_t> open;
  reader(open, board.costs, board.multi_tile);
  board.open.assign(open.begin(), open.end());
  if (!reader.rest().empty()) reader(board.wall, board.wraps);
  return board;
}

}  // namespace puzzlesolve::lloyd
