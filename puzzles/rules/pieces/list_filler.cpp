// list_filler: a breadth-first search whose states are the indexes of a table.
#include <cstring>
#include <deque>

#include "puzzles/rules/pieces/table_filler.hpp"

namespace puzzlesolve::rules {
namespace {

class ListFiller : public TableFiller {
 public:
  ListFiller(const TableOrder& order, std::uint8_t* table, unsigned threads, Budget& budget)
      : order_(order), table_(table), threads_(threads), budget_(budget) {
    std::vector<PieceRule> rules;
    for (const PieceRule& rule : order.model.rules) {
      // A rule moves one piece, and does nothing to a pattern that lacks it.
      if (rule.moved_slots.empty() ||
          std::ranges::count(members_, rule.moved_slots[0], &Member::piece) == 0)
        continue;
      rules.push_back(order.start != nullptr ? rule : order.model.reversed(rule));
    }
    words_ = rules.size() / 64 + 1;
    make_chunks();
    for (const PieceRule& rule : rules) add_rule(rule);
  }

  std::uint64_t write_layer(std::uint8_t cost) override {
    Layer layer;
    while (layer.size() < threads_) layer.emplace_back(budget_.memory());
    if (cost == 0) plant(layer[0]);
    for (std::size_t step = 1; step <= layers_.size(); ++step)
      spread(layers_[step - 1], step, cost, layer);
    std::uint64_t written = 0;
    for (const List& list : layer) written += list.size();
    layers_.push_front(std::move(layer));
    if (layers_.size() >= rules_by_cost_.size()) layers_.pop_back();
    return written;
  }

 private:
  using Member = PiecePattern::Member;
  using List = Buffer<std::uint32_t>;
  using Layer = std::vector<List>;  ///< Each thread writes a list.

  /// These are some neighbouring digits of an index, which one division gives.
  struct Chunk {
    std::span<const Member> members;
    std::uint32_t weight;
    std::size_t size;
    std::vector<std::uint64_t> rules =
        {};  ///< For each value it has a bit for those that it allows.
  };
  struct Move {
    std::size_t chunk;
    std::vector<std::int32_t>
        shifts;  ///< The index changes by these, which go by the chunk's value.
  };

  void make_chunks() {
    constexpr std::size_t largest_chunk = 256;
    for (const Member& member : members_) {
      const std::size_t base = member.orbit.orientations;
      if (chunks_.empty() || chunks_.back().size * base > largest_chunk ||
          chunks_.back().weight != base * member.orientation_weight)
        chunks_.push_back({{&member, 0}, 0, 1});
      Chunk& chunk = chunks_.back();
      chunk = {{chunk.members.data(), &member + 1},
               static_cast<std::uint32_t>(member.orientation_weight),
               chunk.size * base};
    }
    for (Chunk& chunk : chunks_) chunk.rules.resize(chunk.size * words_);
  }

  static int location_of(const Member& member, const Chunk& chunk, std::size_t value) {
    return member.orbit.first_location +
           static_cast<int>(value * chunk.weight / member.orientation_weight %
                            member.orbit.orientations);
  }

  static bool allows(const std::vector<PieceTest>& tests, const Chunk& chunk, std::size_t value) {
    return std::ranges::all_of(tests, [&](const PieceTest& test) {
      const auto member = std::ranges::find(chunk.members, test.piece, &Member::piece);
      return member == chunk.members.end() || test.allowed[location_of(*member, chunk, value)];
    });
  }

  void add_rule(const PieceRule& rule) {
    const std::size_t word = moves_.size() / 64;
    const std::uint64_t bit = std::uint64_t{1} << moves_.size() % 64;
    rules_by_cost_.resize(std::max<std::size_t>(rules_by_cost_.size(), rule.cost + 1),
                          std::vector<std::uint64_t>(words_));
    rules_by_cost_[rule.cost][word] |= bit;
    for (Chunk& chunk : chunks_) {
      const auto moved = std::ranges::find(chunk.members, rule.moved_slots[0], &Member::piece);
      if (moved != chunk.members.end())
        moves_.push_back({static_cast<std::size_t>(&chunk - chunks_.data()), {}});
      for (std::size_t value = 0; value < chunk.size; ++value) {
        if (allows(rule.tests, chunk, value)) chunk.rules[value * words_ + word] |= bit;
        if (moved == chunk.members.end()) continue;
        const int from = location_of(*moved, chunk, value);
        moves_.back().shifts.push_back(
            static_cast<std::int32_t>((rule.to[from] - from) * moved->orientation_weight));
      }
    }
  }

  void plant(List& roots) {
    constexpr std::size_t bytes_of_a_turn = 1 << 22;
    const auto bytes = static_cast<std::size_t>(order_.pattern.entries());
    parallel_for(bytes / bytes_of_a_turn + 1, threads_, [&](std::size_t turn) {
      budget_.check();
      std::memset(table_ + turn * bytes_of_a_turn, unreachable_entry,
                  std::min(bytes_of_a_turn, bytes - turn * bytes_of_a_turn));
    });
    for (const std::vector<PieceTest>& tests : roots_of(order_)) {
      List indexes(budget_.memory(), 1);
      for (const Chunk& chunk : chunks_) {
        const List higher = std::exchange(indexes, List(budget_.memory()));
        for (std::uint32_t value = 0; value < chunk.size; ++value) {
          budget_.check();
          if (!allows(tests, chunk, value)) continue;
          for (const std::uint32_t index : higher) indexes.push_back(index + value * chunk.weight);
        }
      }
      for (const std::uint32_t index : indexes) {
        if (std::exchange(table_[index], 0) != 0) roots.push_back(index);
      }
    }
  }

  /// It takes the entries of a layer along the rules that cost `step`.
  void spread(const Layer& from, std::size_t step, std::uint8_t cost, Layer& to) {
    constexpr std::size_t entries_of_a_turn = 1 << 14;
    constexpr std::size_t entries_at_once = 64;  // Their cache misses overlap.
    std::vector<std::span<const std::uint32_t>> turns;
    for (const List& list : from) {
      for (std::size_t first = 0; first < list.size(); first += entries_of_a_turn)
        turns.emplace_back(&list[first], std::min(entries_of_a_turn, list.size() - first));
    }
    std::atomic<std::size_t> next = 0;
    parallel_for(std::min(turns.size(), to.size()), threads_, [&](std::size_t thread) {
      // The thread works on its own stack, so that no two share a cache line.
      List found = std::move(to[thread]);
      std::vector<std::uint32_t> neighbours;
      for (std::size_t turn = 0; (turn = next++) < turns.size(); budget_.check()) {
        for (std::span<const std::uint32_t> left = turns[turn]; !left.empty();) {
          const std::size_t count = std::min(left.size(), entries_at_once);
          neighbours.clear();
          for (const std::uint32_t index : left.first(count))
            add_neighbours(index, rules_by_cost_[step], neighbours);
          keep_new(neighbours, cost, found);
          left = left.subspan(count);
        }
      }
      to[thread] = std::move(found);
    });
  }

  /// It has no branch on an entry, since that could not be predicted.
  void keep_new(const std::vector<std::uint32_t>& neighbours, std::uint8_t cost,
                List& found) const {
    std::uint8_t* const table = table_;
    std::uint32_t* end = found.extend(neighbours.size());
    for (const std::uint32_t index : neighbours) {
      const std::uint8_t old = load_shared(table[index]);
      store_shared(table[index], std::min(old, cost));
      *end = index;
      end += old == unreachable_entry ? 1 : 0;
    }
    found.resize(end - found.data());
  }

  void add_neighbours(std::uint32_t index, const std::vector<std::uint64_t>& rules,
                      std::vector<std::uint32_t>& neighbours) const {
    std::array<std::uint32_t, max_slots> values;
    const std::size_t chunks = chunks_.size();
    for (std::uint32_t chunk = 0, rest = index; chunk < chunks; ++chunk) {
      values[chunk] = rest / chunks_[chunk].weight;
      rest %= chunks_[chunk].weight;
    }
    for (std::size_t word = 0; word < words_; ++word) {
      std::uint64_t allowed = rules[word];
      for (std::size_t chunk = 0; chunk < chunks; ++chunk)
        allowed &= chunks_[chunk].rules[values[chunk] * words_ + word];
      for (; allowed != 0; allowed &= allowed - 1) {
        const Move& move = moves_[64 * word + std::countr_zero(allowed)];
        detail::prefetch(table_ + neighbours.emplace_back(index + move.shifts[values[move.chunk]]));
      }
    }
  }

  const TableOrder& order_;
  const std::vector<Member>& members_ = order_.pattern.members;
  std::uint8_t* table_;
  unsigned threads_;
  Budget& budget_;
  std::size_t words_ = 1;  ///< So many have a bit for each rule.
  std::vector<Chunk> chunks_;
  std::vector<Move> moves_;
  std::vector<std::vector<std::uint64_t>> rules_by_cost_;
  std::deque<Layer> layers_;  ///< The latest comes first.
};

}  // namespace

std::unique_ptr<TableFiller> list_filler(const TableOrder& order, std::uint8_t* table,
                                         unsigned threads, Budget& budget) {
  return std::make_unique<ListFiller>(order, table, threads, budget);
}

}  // namespace puzzlesolve::rules
