// A pattern has five tiles on a board of up to 16 free cells, four on up to 32, and three on up to
// 64. Under an open goal, a table has four named tiles and the blank.
#include "puzzles/lloyd/tables/dense_tables.hpp"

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

/// These are the ways between places, which are bits.
class PlaceLinks {
 public:
  void add(int from, int to) {
    neighbours_.at(from) |= std::uint64_t{1} << to;
    auto stride = std::ranges::find(strides_, to - from, &Stride::length);
    if (stride == strides_.end()) stride = strides_.insert(stride, {to - from, 0});
    stride->origins |= std::uint64_t{1} << from;
  }

  [[nodiscard]] std::uint64_t neighbours(std::uint32_t place) const { return neighbours_[place]; }

  /// It gives the places that a blank reaches without moving a tile.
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

/// It fills a table by Dijkstra's algorithm from the goal, with a list for each cost. A node is the
/// blank's place above an index of the other tiles. A `PlaceSet` has a bit for each place.
template <class Entry, class PlaceSet>
class TableFiller {
 public:
  TableFiller(DenseTable<Entry>& table, const Board& board, const Places& places, bool minds_blank,
              MemoryAccount& memory)
      : table_(table),
        board_(board),
        bits_(places.bits),
        minds_blank_(minds_blank),
        has_blank_(table.tiles.back() == blank),
        tiles_(table.tiles.size() - (has_blank_ ? 1 : 0)),
        settled_(memory, std::size_t{1} << bits_ * tiles_),
        lists_(memory, 4 * settled_.size()) {
    for (const int cell : places.cells) {
      for (const int next : places.graph.neighbours(cell))
        links_.add(places.of_cell[cell], places.of_cell[next]);
    }
    table.entries.resize(std::size_t{1} << bits_ * table.tiles.size());
    const std::uint32_t at_home =
        table.index_of(places.in(GeneralSpace::state_of(board.goal)), bits_) %
        static_cast<std::uint32_t>(settled_.size());
    const bool is_blank_free = board.is_open(find_blank(board.goal));
    for (const int cell : places.cells) {
      if (is_blank_free ? board.is_open(cell) : board.goal[cell] == blank)
        waiting_[0].push_back(node_of(places.of_cell[cell], at_home));
    }
  }

  void fill(const Budget& budget) {
    for (; !waiting_.empty(); budget.check()) {
      const auto layer = waiting_.extract(waiting_.begin());
      cost_ = layer.key();
      later_ = {};
      for (const std::uint32_t node : layer.mapped())
        settle(node >> index_bits, node % (1U << index_bits));
    }
  }

 private:
  static std::uint32_t node_of(std::uint32_t hole, std::uint32_t index) {
    return hole << index_bits | index;
  }

  [[nodiscard]] bool is_settled(std::uint32_t hole, std::uint32_t index) const {
    return (settled_[index] >> hole & 1) != 0;
  }
  [[nodiscard]] std::uint32_t place_of(std::size_t tile, std::uint32_t index) const {
    return index >> bits_ * tile & ((1U << bits_) - 1);
  }

  /// The node comes by a move of the table's tile with this number.
  void offer(std::size_t tile, std::uint32_t hole, std::uint32_t index) {
    if (is_settled(hole, index)) return;
    if (later_[tile] == nullptr)
      later_[tile] =
          &waiting_[cost_ + (board_.costs.empty() ? 1 : board_.costs[table_.tiles[tile]])];
    later_[tile]->push_back(node_of(hole, index));
  }

  void settle(std::uint32_t hole, std::uint32_t index) {
    if (is_settled(hole, index)) return;
    const auto entry = static_cast<Entry>(std::min<Cost>(cost_, std::numeric_limits<Entry>::max()));
    std::uint64_t taken = 0;
    for (std::size_t tile = 0; tile < tiles_; ++tile)
      taken |= std::uint64_t{1} << place_of(tile, index);

    // The blank reaches these places at no cost.
    std::uint64_t region = std::uint64_t{1} << hole;
    if (has_blank_) {
      table_.entries[hole << bits_ * tiles_ | index] = entry;
      for (std::uint64_t steps = links_.neighbours(hole) & ~taken; steps != 0; steps &= steps - 1)
        offer(tiles_, std::countr_zero(steps), index);
    } else {
      if (settled_[index] == 0) table_.entries[index] = entry;
      region = minds_blank_ ? links_.region(taken, hole) : ~taken;
    }
    settled_[index] |= static_cast<PlaceSet>(region);

    for (std::size_t tile = 0; tile < tiles_; ++tile) {
      const std::uint32_t from = place_of(tile, index);
      for (std::uint64_t targets = links_.neighbours(from) & region; targets != 0;
           targets &= targets - 1)
        offer(tile, from, index ^ (from ^ std::countr_zero(targets)) << bits_ * tile);
    }
  }

  DenseTable<Entry>& table_;
  const Board& board_;
  int bits_;
  bool minds_blank_;
  bool has_blank_;
  std::size_t tiles_;         ///< The blank is not counted.
  Buffer<PlaceSet> settled_;  ///< For each index, it has the blank's places that are done.
  MemoryReservation lists_;
  PlaceLinks links_;
  std::map<Cost, std::vector<std::uint32_t>> waiting_;
  Cost cost_ = 0;
  std::array<std::vector<std::uint32_t>*, most_pattern_tiles> later_{};
};

template <class Entry>
void fill_all(std::vector<DenseTable<Entry>>& tables, const Board& board, const Places& places,
              bool minds_blank, unsigned threads, MemoryAccount& memory, const Budget& budget) {
  parallel_for(tables.size(), threads, [&](std::size_t number) {
    if (places.cells.size() <= 16) {
      TableFiller<Entry, std::uint16_t>(tables[number], board, places, minds_blank, memory)
          .fill(budget);
    } else {
      TableFiller<Entry, std::uint64_t>(tables[number], board, places, minds_blank, memory)
          .fill(budget);
    }
  });
}

/// These are the goal's cells whose tiles it names, along the rows and then along the columns.
std::array<std::vector<int>, 2> cuts_of(const Board& board) {
  std::vector<int> by_rows;
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    if (!board.is_open(cell) && board.goal[cell] != blank && !board.is_wall(cell))
      by_rows.push_back(cell);
  }
  std::vector<int> by_columns = by_rows;
  std::ranges::stable_sort(by_columns, {}, [&](int cell) { return board.shape.column(cell); });
  return {by_rows, by_columns};
}

}  // namespace

Places::Places(const Board& board) : graph(board), bits(place_bits_of(board)) {
  for (int cell = 0; cell < graph.cells(); ++cell) {
    of_cell.push_back(static_cast<std::uint8_t>(cells.size()));
    if (!board.is_wall(cell)) cells.push_back(cell);
  }
}

bool PatternSums::fit(const Board& board) {
  constexpr Cost max_cost = 500;  // so that an entry seldom outgrows 16 bits
  return places_of(board) > 4 &&
         places_of(board) <= (board.is_plain_rectangle() ? 16 : Places::most) &&
         std::ranges::all_of(board.costs, [](Cost cost) { return cost <= max_cost; });
}

double PatternSums::placements(const Board& board) {
  double count = 2.0 * places_of(board) / pattern_tiles_of(board);
  for (int tile = 0; tile < pattern_tiles_of(board); ++tile) count *= places_of(board) - tile;
  return count;
}

PatternSums::PatternSums(const Board& board, bool minds_blank, unsigned threads,
                         MemoryAccount& memory, const Budget& budget)
    : places_(board), tables_(std::make_shared<std::vector<Table>>()) {
  for (int cut = 0; const std::vector<int>& homes : cuts_of(board)) {
    for (int taken = 0; taken < std::ssize(homes); ++taken) {
      const int digit = taken % pattern_tiles_of(board);
      if (digit == 0) tables_->push_back({{}, Buffer<std::uint16_t>(memory)});
      const Tile tile = tables_->back().tiles.emplace_back(board.goal[homes[taken]]);
      digits_[tile][cut] = {static_cast<int>(tables_->size()) - 1, digit * places_.bits};
    }
    ++cut;
  }
  fill_all(*tables_, board, places_, minds_blank, threads, memory, budget);
}

bool OpenGoalTables::fit(const Board& board) {
  if (board.shape.cells() > 16 || board.blanks() != 1 || board.multi_tile || !board.costs.empty())
    return false;
  const std::vector<int> named = cuts_of(board)[0];
  return !named.empty() && std::ranges::all_of(named, [&](int cell) {
    return std::ranges::count(board.goal, board.goal[cell]) == 1;
  });
}

OpenGoalTables::OpenGoalTables(const Board& board, unsigned threads, MemoryAccount& memory,
                               const Budget& budget)
    : places_(board),
      manhattan_(board, &heuristics::manhattan),
      tables_(std::make_shared<std::vector<Table>>()) {
  for (const std::vector<int>& homes : cuts_of(board)) {
    // The last pattern overlaps the one before it, so that all are as large.
    const std::size_t size = std::min<std::size_t>(most_pattern_tiles - 1, homes.size());
    for (std::size_t first = 0; first < homes.size(); first += size) {
      std::vector<Tile> tiles;
      for (const int home : std::span(homes).subspan(std::min(first, homes.size() - size), size))
        tiles.push_back(board.goal[home]);
      std::ranges::sort(tiles);
      tiles.push_back(blank);
      if (std::ranges::count(*tables_, tiles, &Table::tiles) == 0)
        tables_->push_back({tiles, Buffer<std::uint8_t>(memory)});
    }
  }
  fill_all(*tables_, board, places_, true, threads, memory, budget);
}

}  // namespace puzzlesolve::lloyd
