#include "puzzles/lloyd/graph/meeting_beams.hpp"

#include <numeric>
#include <ranges>

#include "puzzles/lloyd/heuristics/tile_distance.hpp"
#include "puzzles/lloyd/space/general_space.hpp"
#include "puzzlesolve/detail/compiler.hpp"
#include "support/random.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// These are what a board's tiles add up to.
struct Sums {
  std::uint64_t hash = 0;
  std::int32_t score = 0;
  std::int32_t steps = 0;  ///< Manhattan

  void add(const Sums& term, int sign) {
    hash ^= term.hash;
    score += sign * term.score;
    steps += sign * term.steps;
  }
};

/// This is every board that a beam has kept, as the move from its parent.
class BeamTree {
 public:
  struct Node {
    std::uint32_t parent;
    MoveCode move;
  };
  /// It keeps only half of a hash, so a match is likely, but not certain.
  struct Slot {
    std::uint32_t check;
    std::uint32_t node : 31;  ///< 0 if it is empty
    std::uint32_t side : 1;
  };
  static constexpr std::uint32_t root = 1;

  BeamTree(std::size_t boards, MemoryAccount& memory)
      : nodes(memory, root + 1), slots_(memory, boards + boards / 2) {}

  void prefetch(std::uint64_t hash) const { detail::prefetch(&slots_[home_of(hash)]); }

  /// It gives the hash's slot, or the empty one that it would get.
  Slot& slot_for(std::uint64_t hash) {
    std::size_t index = home_of(hash);
    while (slots_[index].node != 0 && slots_[index].check != static_cast<std::uint32_t>(hash))
      index = index + 1 == slots_.size() ? 0 : index + 1;
    return slots_[index];
  }

  [[nodiscard]] std::vector<MoveCode> moves_to(std::uint32_t node) const {
    std::vector<MoveCode> moves;
    for (; node != root; node = nodes[node].parent) moves.push_back(nodes[node].move);
    std::ranges::reverse(moves);
    return moves;
  }

  Buffer<Node> nodes;

 private:
  [[nodiscard]] std::size_t home_of(std::uint64_t hash) const {
    return (hash >> 32) * slots_.size() >> 32;
  }

  Buffer<Slot> slots_;
};

struct BeamMember {
  Sums sums;
  std::uint32_t node;  ///< of a candidate: its parent's place in the layer
  MoveCode move;
};

/// This is one of the two, heading for the goal of its board.
struct BeamSide {
  BeamSide(const Board& board, MemoryAccount& memory)
      : cells(board.goal.size()),
        terms(memory, (board.kinds() + 1) * cells),
        members(memory, 1),
        boards(memory) {
    const TileDistance distance(board, &heuristics::manhattan);
    constexpr Cost most_steps = 500;  // More could overflow a score.
    Random keys(1);
    for (std::size_t index = cells; index < terms.size(); ++index) {
      const auto steps = static_cast<std::int32_t>(std::min<Cost>(
          distance.of(static_cast<Tile>(index / cells), static_cast<int>(index % cells)),
          most_steps));
      // A far tile counts for more, or it would be left for last, when it disturbs all others.
      terms[index] = {keys.next(), steps * (5 + 2 * steps), steps};
    }
    members[0] = {{}, BeamTree::root, ~MoveCode{0}};
    for (std::size_t cell = 0; cell < cells; ++cell)
      members[0].sums.add(term(board.start[cell], cell), 1);
    for (const std::uint16_t value : GeneralSpace::state_of(board.start).data)
      boards.push_back(value);
    best = members[0];
  }

  [[nodiscard]] const Sums& term(Tile tile, std::size_t cell) const {
    return terms[tile * cells + cell];
  }

  std::size_t cells;
  Buffer<Sums> terms;
  Buffer<BeamMember> members;
  Buffer<std::uint16_t> boards;  ///< for each member its cells, and then its blanks' cells
  Cost depth = 0;
  BeamMember best{};
  Cost best_depth = 0;
};

Board in_single_slides(Board board, bool is_reversed) {
  board.costs.clear();
  board.multi_tile = false;
  if (is_reversed) board.open.clear();
  if (is_reversed) std::swap(board.start, board.goal);
  return board;
}

class MeetingBeams {
 public:
  MeetingBeams(const Board& board, const BeamEffort& effort, NodeAllowance& allowance)
      : board_(in_single_slides(board, false)),
        graph_(board),
        effort_(effort),
        allowance_(allowance),
        stride_(board.goal.size() + board.blanks()),
        tree_(effort.boards + 2, memory()),
        sides_{BeamSide(board_, memory()), BeamSide(in_single_slides(board, true), memory())},
        candidates_(memory()),
        next_members_(memory()),
        next_boards_(memory()) {
    for (const unsigned side : {0U, 1U}) {
      const std::uint64_t hash = sides_[side].members[0].sums.hash;
      tree_.slot_for(hash) = {static_cast<std::uint32_t>(hash), BeamTree::root, side & 1};
    }
    if (!effort.from_both_ends) sides_[1].members.clear();
  }

  BeamSlides run() {
    constexpr std::size_t least_patience = 60;  // It counts the layers without a better board.
    const auto patience = static_cast<Cost>(least_patience + 2 * stride_);
    while (sides_[0].members.size() + sides_[1].members.size() > 0) {
      for (const unsigned side : {0U, 1U}) {
        BeamSide& beam = sides_[side];
        list_candidates(beam);
        keep_best_candidates();
        const bool is_over = tree_.nodes.size() + candidates_.size() > effort_.boards ||
                             beam.depth > beam.best_depth + patience;
        if (is_over && !candidates_.empty()) found_.saw_all = false;
        if (is_over) candidates_.clear();
        admit_candidates(side);
      }
      allowance_.check(0);
    }
    if (!found_.solves) found_.slides = tree_.moves_to(sides_[0].best.node);
    return std::move(found_);
  }

 private:
  [[nodiscard]] MemoryAccount& memory() const { return allowance_.budget.memory(); }

  void list_candidates(const BeamSide& beam) {
    candidates_.resize(beam.members.size() * 4 * (stride_ - beam.cells));
    BeamMember* next = candidates_.data();
    const Cost most_steps = effort_.longest - beam.depth - 1;
    for (std::uint32_t place = 0; place < beam.members.size(); ++place) {
      const BeamMember& member = beam.members[place];
      const std::uint16_t* const board = &beam.boards[place * stride_];
      for (const int hole : std::span(board + beam.cells, board + stride_)) {
        for (const MoveCode move : graph_.slides_from(hole)) {
          const int from = graph_.beyond(hole, direction_of(move));
          const Tile tile = board[from];
          *next = {member.sums, place, move};
          next->sums.add(beam.term(tile, from), -1);
          next->sums.add(beam.term(tile, hole), 1);
          const bool goes_back = move_code(from, opposite(direction_of(move))) == member.move;
          next += int{tile != blank} & int{!goes_back} & int{next->sums.steps <= most_steps};
        }
      }
    }
    candidates_.resize(next - candidates_.data());
    allowance_.claim(candidates_.size(), beam.members.size());
  }

  /// It counts the scores, which lie close together.
  void keep_best_candidates() {
    if (candidates_.size() <= effort_.width) return;
    found_.saw_all = false;
    std::int32_t least = INT32_MAX;
    for (const BeamMember& candidate : candidates_) least = std::min(least, candidate.sums.score);
    constexpr std::size_t distinct_ranks = 512;
    std::array<std::uint32_t, distinct_ranks> counts{};
    const auto rank_of = [&](const BeamMember& candidate) {
      return std::min<std::size_t>(candidate.sums.score - least, counts.size() - 1);
    };
    for (const BeamMember& candidate : candidates_) ++counts[rank_of(candidate)];
    std::size_t last_rank = 0;
    std::size_t room = effort_.width;
    for (; counts[last_rank] < room; ++last_rank) room -= counts[last_rank];

    BeamMember* kept = candidates_.data();
    for (const BeamMember& candidate : candidates_) {
      const std::size_t rank = rank_of(candidate);
      const std::size_t takes_room = std::size_t{rank == last_rank} & std::size_t{room > 0};
      *kept = candidate;
      kept += std::size_t{rank < last_rank} + takes_room;
      room -= takes_room;
    }
    candidates_.resize(kept - candidates_.data());
  }

  /// The candidates that no beam has had become the next layer.
  void admit_candidates(unsigned side) {
    constexpr std::size_t lead = 16;
    BeamSide& beam = sides_[side];
    ++beam.depth;
    next_members_.clear();
    next_boards_.clear();
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
      if (index + lead < candidates_.size()) tree_.prefetch(candidates_[index + lead].sums.hash);
      const auto& [sums, place, move] = candidates_[index];
      const std::uint32_t parent = beam.members[place].node;
      BeamTree::Slot& slot = tree_.slot_for(sums.hash);
      if (slot.node != 0) {
        if (slot.side != side) join(side, {parent, move}, slot.node);
        continue;
      }
      const auto node = static_cast<std::uint32_t>(tree_.nodes.size());
      slot = {static_cast<std::uint32_t>(sums.hash), node & INT32_MAX, side & 1};
      tree_.nodes.push_back({parent, move});
      next_members_.push_back({sums, node, move});
      add_board(&beam.boards[place * stride_], move);
      if (sums.score < beam.best.sums.score) {
        beam.best = next_members_.back();
        beam.best_depth = beam.depth;
      }
      if (sums.steps == 0 && side == 0 && !board_.open.empty()) offer(tree_.moves_to(node));
    }
    std::swap(beam.members, next_members_);
    std::swap(beam.boards, next_boards_);
  }

  void add_board(const std::uint16_t* parent, MoveCode move) {
    std::uint16_t* const board = next_boards_.extend(stride_);
    std::copy_n(parent, stride_, board);
    const int from = graph_.beyond(cell_of(move), direction_of(move));
    std::swap(board[cell_of(move)], board[from]);
    std::uint16_t* hole = board + board_.goal.size();
    while (*hole != cell_of(move)) ++hole;
    *hole = static_cast<std::uint16_t>(from);
  }

  void join(unsigned side, BeamTree::Node arrival, std::uint32_t other) {
    Cost length = sides_[side].depth;
    for (std::uint32_t node = other; node != BeamTree::root; node = tree_.nodes[node].parent)
      ++length;
    if (length > effort_.longest) return;
    std::array halves = {tree_.moves_to(arrival.parent), tree_.moves_to(other)};
    halves[0].push_back(arrival.move);
    std::vector<MoveCode>& slides = halves[side];
    for (const MoveCode move : std::views::reverse(halves[1 - side]))
      slides.push_back(graph_.inverse(move));
    offer(std::move(slides));
  }

  void offer(std::vector<MoveCode> slides) {
    if (std::ssize(slides) > effort_.longest) return;
    Board played = board_;
    for (const MoveCode move : slides) {
      Tile& tile = played.start[graph_.target(move)];
      if (played.start[cell_of(move)] != blank || tile == blank) return;
      std::swap(played.start[cell_of(move)], tile);
    }
    if (!played.is_solved()) return;
    effort_.longest = std::ssize(slides) - 1;
    found_.solves = true;
    found_.slides = std::move(slides);
  }

  Board board_;
  CellGraph graph_;
  BeamEffort effort_;
  NodeAllowance& allowance_;
  std::size_t stride_;
  BeamTree tree_;
  std::array<BeamSide, 2> sides_;
  Buffer<BeamMember> candidates_;
  Buffer<BeamMember> next_members_;
  Buffer<std::uint16_t> next_boards_;
  BeamSlides found_;
};

}  // namespace

BeamSlides meeting_beams(const Board& board, const BeamEffort& effort, NodeAllowance& allowance) {
  return MeetingBeams(board, effort, allowance).run();
}

}  // namespace puzzlesolve::lloyd
