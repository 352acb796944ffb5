// block_filler: it finds a layer's entries by scanning the blocks that have any.

#include <cstring>
#include <set>

#include "puzzles/rules/pieces/table_block.hpp"
#include "puzzles/rules/pieces/table_filler.hpp"

namespace puzzlesolve::rules {
namespace {

/// This is one thread's view of the table.
class BlockWorker {
 public:
  BlockWorker(const TableOrder& order, std::uint8_t* table)
      : block_(order.pattern, order.model),
        table_(table),
        block_bytes_(order.pattern.block_bytes),
        chosen_(block_bytes_ + 1) {}

  /// It makes the block unknown, but for the entries that meet a root's tests.
  std::uint64_t plant(std::uint64_t first, const std::vector<PatternRule>& roots) {
    std::memset(table_ + first, unreachable_entry, block_bytes_);
    block_.go_to(first);
    std::uint64_t planted = 0;
    for (const PatternRule& root : roots) {
      if (!block_.allows(root)) continue;
      block_.prepare(block_.step_by(root));
      for (const TableBlock::Entry& entry : block_.entries()) {
        if (!entry.is_real ||
            block_.highs()[entry.high] + block_.lows()[entry.low] >= TableBlock::forbidden)
          continue;
        table_[first + entry.place] = 0;
        ++planted;
      }
    }
    return planted;
  }

  /// It takes the block's entries of cost `from` along the moves that cost `to - from`. It calls
  /// `on_written(first)` for each block that gets new entries, and returns their number.
  template <class OnWritten>
  std::uint64_t push(std::uint64_t first, const std::vector<PatternRule>& rules, std::uint8_t from,
                     std::uint8_t to, const OnWritten& on_written) {
    if (!choose(first, from)) return 0;
    const Cost cost = to - from;
    list_steps(rules, [&](const PatternRule& rule) {
      return cost == 0 ? !block_.always_pays(rule) : rule.cost == cost;
    });
    const std::uint32_t wanted = cost == 0 ? 0 : TableBlock::paid;
    std::uint8_t nowhere = 0;  // The other moves go here, which spares a branch.
    std::uint64_t written = 0;
    for (const TableBlock::Step& step : steps_) {
      block_.prepare(step);
      const std::uint32_t* const highs = block_.highs();
      const std::uint32_t* const lows = block_.lows();
      std::uint8_t* const targets = table_ + step.first;
      std::uint64_t news = 0;
      for (const TableBlock::Entry entry : std::span(chosen_.data(), count_)) {
        const std::uint32_t place = highs[entry.high] + lows[entry.low] - wanted;
        std::uint8_t& target = *(place < TableBlock::paid ? targets + place : &nowhere);
        const std::uint8_t old = load_shared(target);
        store_shared(target, std::min(old, to));
        news += old == unreachable_entry ? 1 : 0;
      }
      if (news > 0) on_written(step.first);
      written += news;
    }
    return written;
  }

  /// It gives the cost `to` to each unknown entry that has a neighbour of one less. It returns
  /// their number.
  std::uint64_t pull(std::uint64_t first, const std::vector<PatternRule>& rules, std::uint8_t to) {
    if (!choose(first, unreachable_entry)) return 0;
    list_steps(rules, [](const PatternRule& /*rule*/) { return true; });
    std::uint8_t* const own = table_ + first;
    TableBlock::Entry* const chosen = chosen_.data();
    std::size_t left = count_;
    for (auto step = steps_.begin(); step != steps_.end() && left > 0; ++step) {
      block_.prepare(*step);
      const std::uint32_t* const highs = block_.highs();
      const std::uint32_t* const lows = block_.lows();
      std::uint8_t* const sources = table_ + step->first;
      for (const TableBlock::Entry entry : std::span(chosen, std::exchange(left, 0))) {
        const std::uint32_t place = highs[entry.high] + lows[entry.low] - TableBlock::paid;
        const bool is_reached = place < TableBlock::paid && load_shared(sources[place]) + 1 == to;
        store_shared(own[entry.place], static_cast<std::uint8_t>(to | (is_reached - 1)));
        chosen[left] = entry;
        left += is_reached ? 0 : 1;
      }
    }
    return count_ - left;
  }

 private:
  /// It lists the block's entries of one value, eight at a time. It returns whether there are any.
  bool choose(std::uint64_t first, std::uint8_t value) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    constexpr std::uint64_t low_bits = 0x7F * ones;
    auto* const words = reinterpret_cast<std::uint64_t*>(table_ + first);
    const TableBlock::Entry* const entries = block_.entries().data();
    TableBlock::Entry* next = chosen_.data();
    for (std::size_t word = 0; word < block_bytes_ / 8; ++word) {
      const std::uint64_t differences = load_shared(words[word]) ^ value * ones;
      std::uint64_t equals = ~(((differences & low_bits) + low_bits) | differences | low_bits);
      for (; equals != 0; equals &= equals - 1) {
        *next = entries[8 * word + std::countr_zero(equals) / 8];
        next += next->is_real ? 1 : 0;
      }
    }
    count_ = next - chosen_.data();
    if (count_ > 0) block_.go_to(first);
    return count_ > 0;
  }

  template <class IsWanted>
  void list_steps(const std::vector<PatternRule>& rules, const IsWanted& is_wanted) {
    constexpr std::size_t cache_line = 64;
    constexpr std::size_t most_fetched_bytes = 512;
    steps_.clear();
    for (const PatternRule& rule : rules) {
      if (!block_.allows(rule) || !is_wanted(rule)) continue;
      const std::uint8_t* const block = table_ + steps_.emplace_back(block_.step_by(rule)).first;
      if (block_bytes_ > most_fetched_bytes) continue;
      for (std::size_t byte = 0; byte < block_bytes_; byte += cache_line)
        detail::prefetch(block + byte);
      detail::prefetch(block + block_bytes_ - 1);
    }
  }

  TableBlock block_;
  std::uint8_t* table_;
  std::size_t block_bytes_;
  std::vector<TableBlock::Entry> chosen_;
  std::size_t count_ = 0;
  std::vector<TableBlock::Step> steps_;
};

class BlockFiller : public TableFiller {
 public:
  BlockFiller(const TableOrder& order, std::uint8_t* table, unsigned threads, Budget& budget)
      : order_(order),
        table_(table),
        threads_(threads),
        budget_(budget),
        blocks_(static_cast<std::size_t>(order.pattern.blocks)),
        latest_(budget.memory(), blocks_),
        is_due_(budget.memory(), blocks_) {
    for (const PieceRule& rule : order.model.rules) {
      const PieceRule back = order.model.reversed(rule);
      outward_.push_back(seen_by_pattern(order.start != nullptr ? rule : back));
      inward_.push_back(seen_by_pattern(order.start != nullptr ? back : rule));
      if (rule.cost > 0) costs_.insert(rule.cost);
      has_free_moves_ |= rule.cost == 0 || order.charging != Charging::whole;
    }
  }

  std::uint64_t write_layer(std::uint8_t cost) override {
    const bool pulls =
        !has_free_moves_ && costs_ == std::set<Cost>{1} && unknown_ < 2 * last_layer_;
    last_layer_ = cost == 0 ? plant() : pulls ? pull(cost) : push(cost);
    if (has_free_moves_) last_layer_ += follow_free_moves(cost);
    unknown_ -= std::min(unknown_, last_layer_);
    return last_layer_;
  }

 private:
  [[nodiscard]] PatternRule seen_by_pattern(const PieceRule& rule) const {
    int payer = PatternRule::always_paid;
    if (order_.charging != Charging::whole) {
      const std::vector<int>& slots = rule.moved_slots;
      payer = slots.empty()                              ? PatternRule::nobody_pays
              : order_.charging == Charging::first_moved ? slots.front()
                                                         : slots.back();
    }
    return {rule, order_.pattern, payer};
  }

  /// It calls `work(worker, block, first)` for each block, and adds up what that returns.
  template <class Work>
  std::uint64_t sum_over_blocks(const Work& work) {
    constexpr std::size_t bytes_of_a_turn = 1 << 17;
    const std::size_t block_bytes = order_.pattern.block_bytes;
    const std::size_t turn = bytes_of_a_turn / block_bytes + 1;
    std::atomic<std::size_t> next = 0;
    std::atomic<std::uint64_t> sum = 0;
    parallel_for(threads_, threads_, [&](std::size_t /*thread*/) {
      BlockWorker worker = blank_worker_;
      std::uint64_t own_sum = 0;
      for (std::size_t block = 0; (block = next.fetch_add(turn)) < blocks_;) {
        budget_.check();
        for (const std::size_t end = std::min(block + turn, blocks_); block < end; ++block)
          own_sum += work(worker, block, block * block_bytes);
      }
      sum += own_sum;
    });
    return sum;
  }

  std::uint64_t plant() {
    const std::vector<std::vector<PieceTest>> wanted = roots_of(order_);
    std::vector<PatternRule> roots;
    roots.reserve(wanted.size());
    for (const std::vector<PieceTest>& tests : wanted)
      roots.emplace_back(PieceRule{unmoved_locations, tests}, order_.pattern,
                         PatternRule::nobody_pays);
    return sum_over_blocks([&](BlockWorker& worker, std::size_t block, std::uint64_t first) {
      const std::uint64_t planted = worker.plant(first, roots);
      latest_[block] = is_due_[block] = planted > 0 ? 1 : 0;
      return planted;
    });
  }

  void note_written(std::uint64_t first, std::uint8_t cost) {
    const std::size_t block =
        static_cast<std::uint32_t>(first) / static_cast<std::uint32_t>(order_.pattern.block_bytes);
    store_shared(latest_[block], cost + 1);
    // Whoever sees this mark must see the entries too.
    if (has_free_moves_)
      detail::AtomicRef<std::uint8_t>(is_due_[block]).store(1, std::memory_order_release);
  }

  std::uint64_t push(std::uint8_t cost) {
    const auto on_written = [&](std::uint64_t first) { note_written(first, cost); };
    return sum_over_blocks([&](BlockWorker& worker, std::size_t block, std::uint64_t first) {
      std::uint64_t written = 0;
      for (const Cost step : costs_) {
        if (step <= cost && load_shared(latest_[block]) > cost - step)
          written += worker.push(first, outward_, static_cast<std::uint8_t>(cost - step), cost,
                                 on_written);
      }
      return written;
    });
  }

  /// Once most entries are known, it is quicker to ask the others for their neighbours.
  std::uint64_t pull(std::uint8_t cost) {
    return sum_over_blocks([&](BlockWorker& worker, std::size_t block, std::uint64_t first) {
      const std::uint64_t written = worker.pull(first, inward_, cost);
      if (written > 0) latest_[block] = cost + 1;
      return written;
    });
  }

  std::uint64_t follow_free_moves(std::uint8_t cost) {
    const auto on_written = [&](std::uint64_t first) { note_written(first, cost); };
    const auto follow = [&](BlockWorker& worker, std::size_t block, std::uint64_t first) {
      const bool is_due =
          load_shared(is_due_[block]) != 0 &&
          detail::AtomicRef<std::uint8_t>(is_due_[block]).exchange(0, std::memory_order_acquire) !=
              0;
      return is_due ? worker.push(first, outward_, cost, cost, on_written) : 0;
    };
    std::uint64_t total = 0;
    while (const std::uint64_t written = sum_over_blocks(follow)) total += written;
    return total;
  }

  const TableOrder& order_;
  std::uint8_t* table_;
  unsigned threads_;
  Budget& budget_;
  BlockWorker blank_worker_{order_, table_};
  std::size_t blocks_;
  std::vector<PatternRule> outward_;  ///< They lead away from the entries of cost 0.
  std::vector<PatternRule> inward_;
  std::set<Cost> costs_;
  bool has_free_moves_ = false;
  std::uint64_t unknown_ = static_cast<std::uint64_t>(order_.pattern.states());
  std::uint64_t last_layer_ = 0;
  Buffer<std::uint8_t> latest_;  ///< It has each block's highest cost so far, plus one.
  Buffer<std::uint8_t> is_due_;  ///< The free moves of a block's new entries are still to follow.
};

}  // namespace

std::unique_ptr<TableFiller> block_filler(const TableOrder& order, std::uint8_t* table,
                                          unsigned threads, Budget& budget) {
  return std::make_unique<BlockFiller>(order, table, threads, budget);
}

}  // namespace puzzlesolve::rules
