// The dense tables that were chosen for one model, as a table of the cache. docs/tables.md has the
// format.
#pragma once

#include "puzzles/rules/pieces/piece_choice.hpp"
#include "tables/stored_table.hpp"

namespace puzzlesolve::rules {

struct PieceOrder {
  std::shared_ptr<const PieceModel> model;
  const PatternKind& kind;
  std::string subject;  ///< This is the puzzle's name, for `tables list`.

  [[nodiscard]] TableName table_name() const;
};

/// It gives the puzzle that a file's tables were made for. It throws BadTable.
std::string subject_of_piece_tables(const std::string& path);

class PieceTables : public StoredTable {
 public:
  /// The order must last until it is built or loaded.
  PieceTables(const PieceOrder& order, MemoryAccount& memory, Budget& /*budget*/)
      : StoredTable(memory), order_(&order), model_(order.model), outlook_(*model_) {}

  void build(unsigned threads, Budget& budget, MemoryAccount& memory) override;
  bool takes_entries_of(std::uint64_t bytes) override {
    entry_words_ = bytes / sizeof(std::uint64_t);
    return bytes == entry_bytes();
  }

  [[nodiscard]] std::vector<PieceSum> sums() const;
  /// It is thread-safe.
  [[nodiscard]] const PieceEstimate& estimate() const;

 private:
  const PieceOrder* order_;
  std::shared_ptr<const PieceModel> model_;
  Outlook outlook_;
  mutable std::mutex mutex_;
  mutable std::optional<PieceEstimate> estimate_;
};

}  // namespace puzzlesolve::rules
