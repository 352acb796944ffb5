// The pattern databases that were chosen for one space and goal, as a table of the cache, and the
// estimate that they give. docs/tables.md has the format.
#pragma once

#include "tables/pattern_choice.hpp"
#include "tables/stored_table.hpp"

namespace puzzlesolve {

/// It gives the puzzle that a file's databases were made for. It is empty if it does not say. It
/// throws BadTable.
std::string subject_of_patterns(const std::string& path);

struct PatternOrder {
  Key space = 0;  ///< a hash of all that the databases depend on
  std::uint64_t states = 0;
  std::function<ChosenPatterns(unsigned threads, Meter&)> choose = nullptr;
  std::string subject = {};  ///< the puzzle's name, for `tables list`

  [[nodiscard]] TableName table_name() const;
};

class PatternSet : public StoredTable {
 public:
  /// The order must last until it is built or loaded.
  PatternSet(const PatternOrder& order, MemoryAccount& memory, Budget& /*budget*/)
      : StoredTable(memory), order_(&order) {}

  void build(unsigned threads, Budget& budget, MemoryAccount& memory) override;
  bool takes_entries_of(std::uint64_t bytes) override {
    entry_words_ = bytes / sizeof(Key);
    return bytes == entry_bytes();
  }

 private:
  const PatternOrder* order_;
};

class PatternSetEstimate {
 public:
  /// This is a state's key in each database.
  using Keys = std::array<Key, max_patterns>;

  explicit PatternSetEstimate(std::shared_ptr<const PatternSet> set);

  /// `fact_at(position)` gives the state's fact there. The slots are fetched in the meantime.
  template <class FactAt>
  void find_keys(std::size_t positions, const FactAt& fact_at, Keys& keys) const {
    for (std::size_t first = 0; first < tables_.size(); first += lanes) {
      const Key* const weights = weights_ + first * facts_;
      std::array<Key, lanes> sums{};
      for (std::size_t position = 0; position < positions; ++position) {
        const Key* const row = weights + fact_at(position) * lanes;
        sums = {sums[0] + row[0], sums[1] + row[1], sums[2] + row[2], sums[3] + row[3]};
      }
      std::ranges::copy(sums, &keys[first]);
    }
    for (std::size_t index = 0; index < tables_.size(); ++index)
      detail::prefetch(tables_[index].home_of(keys[index]));
  }

  [[nodiscard]] Cost cost_of(const Keys& keys) const {
    Cost largest = 0;
    std::size_t index = 0;
    for (const std::size_t end : sum_ends_) {
      Cost sum = 0;
      for (; index < end; ++index) sum += tables_[index].cost_of(keys[index]);
      largest = std::max(largest, sum);
    }
    return std::min(largest, dead_end);
  }

  [[nodiscard]] const std::string& description() const { return description_; }

  /// A fact's weights in so many databases stand side by side, to be added as a vector.
  static constexpr std::size_t lanes = 4;

 private:
  std::shared_ptr<const PatternSet> set_;
  std::string description_;
  std::size_t facts_ = 0;
  std::vector<std::size_t> sum_ends_;
  std::vector<CostSlots> tables_;
  const Key* weights_ = nullptr;
};

}  // namespace puzzlesolve
