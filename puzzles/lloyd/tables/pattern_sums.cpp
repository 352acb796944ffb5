#include "puzzles/lloyd/tables/pattern_sums.hpp"

#include <map>

namespace puzzlesolve::lloyd {
namespace {

constexpr int index_bits = 20;
constexpr int most_pattern_tiles = 5;

int places_of(const Board& board) { return board.shape.cells() - board.walls(); }

int place_bits_of(const Board& board) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(places_of(board) - 1)));
}

int pattern_tiles_of(const Board& board) {
  return std::min(index_bits / place_bits_of(board), most_pattern_tiles);
}

/// The ways between places, which are bits.
class PlaceLinks {
 public:
  void add(int from, int to) {
    neighbours_.at(from) |= std::uint64_t{1} << to;
    auto stride = std::ranges::find(strides_, to - from, &Stride::length);
    if (stride == strides_.end()) stride = strides_.insert(stride, {to - from, 0});
    stride->origins |= std::uint64_t{1} << from;
  }

  [[nodiscard]] std::uint64_t neighbours(std::uint32_t place) const { return neighbours_[place]; }

  /// The places that a blank reaches without moving a tile.
  [[nodiscard]] std::uint64_t region(std::uint64_t taken, std::uint32_t place) const {
    for (std::uint64_t reached = std::uint64_t{1} << place;;) {
      const std::uint64_t before = reached;
      for (const Stride& stride : strides_)
        reached |= std::rotl(reached & stride.origins, stride.length) & ~taken;
      if (reached == before) return reached;
    }
  }

 private:
  /// All steps of one length are taken at once.
  struct Stride {
    int length;
    std::uint64_t origins;
  };

  std::array<std::uint64_t, 64> neighbours_{};
  std::vector<Stride> strides_;
};

}  // namespace

bool PatternSums::fit(const Board& board) {
  constexpr Cost max_cost = 500;  // so that an entry seldom outgrows 16 bits
  return places_of(board) > 4 &&
         places_of(board) <= (board.is_plain_rectangle() ? 16 : max_places) &&
         std::ranges::all_of(board.costs, [](Cost cost) { return cost <= max_cost; });
}

double PatternSums::placements(const Board& board) {
  double count = 2.0 * places_of(board) / pattern_tiles_of(board);
  for (int tile = 0; tile < pattern_tiles_of(board); ++tile) count *= places_of(board) - tile;
  return count;
}

PatternSums::PatternSums(const Board& board, bool minds_blank, unsigned threads,
                         MemoryAccount& memory, const Budget& budget)
    : graph_(board),
      place_bits_(place_bits_of(board)),
      patterns_(std::make_shared<std::vector<Pattern>>()) {
  for (int cell = 0; cell < graph_.cells(); ++cell) {
    place_of_.push_back(static_cast<std::uint8_t>(cell_of_.size()));
    if (!board.is_wall(cell)) cell_of_.push_back(cell);
  }

  std::vector<Pattern>& patterns = *patterns_;
  std::vector<int> homes = cell_of_;
  std::erase(homes, find_blank(board.goal));
  for (const int cut : {0, 1}) {
    for (int taken = 0; taken < std::ssize(homes); ++taken) {
      const int place = taken % pattern_tiles_of(board);
      if (place == 0) patterns.push_back({cut, Buffer<std::uint16_t>(memory)});
      const Tile tile = patterns.back().tiles.emplace_back(board.goal[homes[taken]]);
      slots_[tile][cut] = {static_cast<int>(patterns.size()) - 1, place * place_bits_};
    }
    std::ranges::stable_sort(homes, {}, [&](int cell) { return board.shape.column(cell); });
  }
  const auto builder =
      place_bits_ <= 4 ? &PatternSums::build<std::uint16_t> : &PatternSums::build<std::uint64_t>;
  parallel_for(patterns.size(), threads, [&](std::size_t index) {
    (this->*builder)(patterns[index], board, minds_blank, memory, budget);
  });
}

/// Dijkstra's algorithm from the goal, with a list for each cost. A node is the blank's place above
/// an index.
template <class PlaceSet>
void PatternSums::build(Pattern& pattern, const Board& board, bool minds_blank,
                        MemoryAccount& memory, const Budget& budget) const {
  PlaceLinks links;
  for (const int cell : cell_of_) {
    for (const int next : graph_.neighbours(cell)) links.add(place_of_[cell], place_of_[next]);
  }
  const std::size_t tiles = pattern.tiles.size();
  const std::uint32_t mask = (1U << place_bits_) - 1;
  pattern.entries.resize(std::size_t{1} << place_bits_ * tiles);
  Buffer<PlaceSet> settled(memory, pattern.entries.size());  // the blank's places
  const MemoryReservation lists(memory, 4 * pattern.entries.size());
  const Places homes = places_in(GeneralSpace::state_of(board.goal));
  const std::uint32_t goal = std::uint32_t{homes[blank]} << index_bits | index_of(pattern, homes);

  for (std::map<Cost, std::vector<std::uint32_t>> waiting = {{0, {goal}}}; !waiting.empty();
       budget.check()) {
    const auto layer = waiting.extract(waiting.begin());
    std::array<std::vector<std::uint32_t>*, most_pattern_tiles> later{};
    for (const std::uint32_t node : layer.mapped()) {
      const std::uint32_t index = node % (1U << index_bits);
      if ((settled[index] >> (node >> index_bits) & 1) != 0) continue;
      if (settled[index] == 0)
        pattern.entries[index] =
            static_cast<std::uint16_t>(std::min<Cost>(layer.key(), UINT16_MAX));
      std::uint64_t taken = 0;
      for (std::size_t tile = 0; tile < tiles; ++tile)
        taken |= std::uint64_t{1} << (index >> place_bits_ * tile & mask);
      const std::uint64_t region = minds_blank ? links.region(taken, node >> index_bits) : ~taken;
      settled[index] |= static_cast<PlaceSet>(region);

      for (std::size_t tile = 0; tile < tiles; ++tile) {
        const std::uint32_t from = index >> place_bits_ * tile & mask;
        for (std::uint64_t targets = links.neighbours(from) & region; targets != 0;
             targets &= targets - 1) {
          const std::uint32_t next = index ^ (from ^ std::countr_zero(targets))
                                                 << place_bits_ * tile;
          if ((settled[next] >> from & 1) != 0) continue;
          if (later[tile] == nullptr)
            later[tile] = &waiting[layer.key() +
                                   (board.costs.empty() ? 1 : board.costs[pattern.tiles[tile]])];
          later[tile]->push_back(from << index_bits | next);
        }
      }
    }
  }
}

}  // namespace puzzlesolve::lloyd
