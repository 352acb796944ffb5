// Fills a dense table with each placing's least cost, on all cores. The entries of each cost are
// written in turn, and nothing else is written meanwhile. So threads that meet on an entry write
// the same value, and need no lock.
#pragma once

#include <functional>

#include "puzzles/rules/pieces/piece_pattern.hpp"
#include "puzzlesolve/detail/compiler.hpp"

namespace puzzlesolve::rules {

/// This says which pieces a move is charged to. Tables whose pieces differ may be added, unless
/// each has the whole cost.
enum class Charging : std::uint8_t { whole, first_moved, last_moved };

struct TableOrder {
  const PieceModel& model;
  const PiecePattern& pattern;
  Charging charging = Charging::whole;
  /// With a start, the costs are those from it. Without one, they are those to the goals.
  const Locations* start = nullptr;
  /// It hears when all entries of one cost are written.
  std::function<void(Cost)> on_layer = nullptr;
};

/// The table must begin at a whole word. It returns false if the costs outgrow a byte, and then the
/// rest has the highest cost. It throws at a limit.
bool fill_table(const TableOrder& order, std::uint8_t* table, unsigned threads, Budget& budget);

/// This is one way to do that.
class TableFiller {
 public:
  virtual ~TableFiller() = default;
  /// It writes the entries of this cost, once all cheaper ones stand. Cost 0 also makes all others
  /// unreachable. It returns about how many it wrote. It throws at a limit.
  virtual std::uint64_t write_layer(std::uint8_t cost) = 0;

 protected:
  /// Each root is the tests that an entry of cost 0 meets.
  static std::vector<std::vector<PieceTest>> roots_of(const TableOrder& order);
};

/// Where pieces are permuted, nearly every move leaves the cache, so it moves whole blocks at once.
std::unique_ptr<TableFiller> block_filler(const TableOrder& order, std::uint8_t* table,
                                          unsigned threads, Budget& budget);
/// Separate parts make many thin layers, so it keeps a list of each.
std::unique_ptr<TableFiller> list_filler(const TableOrder& order, std::uint8_t* table,
                                         unsigned threads, Budget& budget);

template <class Value>
Value load_shared(Value& shared) {
  return detail::AtomicRef<Value>(shared).load(std::memory_order_relaxed);
}
inline void store_shared(std::uint8_t& shared, std::uint8_t value) {
  detail::AtomicRef<std::uint8_t>(shared).store(value, std::memory_order_relaxed);
}

}  // namespace puzzlesolve::rules
