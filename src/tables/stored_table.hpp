// What the cache knows of a table: its name, and entries that are built or lie in a mapped file.
#pragma once

#include "support/budget.hpp"
#include "support/files.hpp"

namespace puzzlesolve {

/// This is what a table's header says that it holds. The meaning is the puzzle's.
struct TableContent {
  int width = 0;
  int height = 0;
  std::string layout = {};

  friend bool operator==(const TableContent&, const TableContent&) = default;
};

inline constexpr std::string_view tile_table_prefix = "tiles-";
inline constexpr std::string_view pattern_set_prefix = "patterns-";

inline constexpr std::string_view piece_tables_prefix = "pieces-";

struct TableName {
  std::string file;  ///< without its folder
  TableContent content;
  bool is_one_of_many = false;  ///< so it stays in memory only until another such is wanted
};

class StoredTable {
 public:
  explicit StoredTable(MemoryAccount& memory) : built_(memory), file_reservation_(memory) {}
  virtual ~StoredTable() = default;

  /// It fills the entries. It throws at a limit.
  virtual void build(unsigned threads, Budget& budget, MemoryAccount& memory) = 0;

  /// It tells whether a file with so many bytes of entries can be this table.
  virtual bool takes_entries_of(std::uint64_t bytes) { return bytes == entry_bytes(); }

  [[nodiscard]] const std::uint64_t* entries() const { return entries_; }
  [[nodiscard]] std::size_t entry_bytes() const { return entry_words_ * sizeof(std::uint64_t); }

  /// The entries are zeros, for the builder to fill.
  std::uint64_t* allocate_entries() {
    file_reservation_.set(0);
    built_.resize(entry_words_);
    entries_ = built_.data();
    return built_.data();
  }

  /// It throws std::bad_alloc unless the budget has room for a mapped file.
  void reserve_file() { file_reservation_.set(entry_bytes()); }

  /// The entries stay in the file, from `offset` on.
  void adopt_entries(std::unique_ptr<MappedFile> file, std::size_t offset) {
    file_ = std::move(file);
    entries_ = reinterpret_cast<const std::uint64_t*>(file_->bytes().data() + offset);
  }

 protected:
  /// What a table's building takes is no part of the search's own memory.
  static Budget budget_for_building(Budget& search, MemoryAccount& memory) {
    const auto report = [&search](Progress progress) {
      progress.activity = "building tables";
      search.report(progress);
    };
    return Budget({.limits = {.seconds = search.seconds_left()}, .on_progress = report}, &memory,
                  &search);
  }

  // It is the size of the entries.
  std::size_t entry_words_ = 0;

 private:
  const std::uint64_t* entries_ = nullptr;  ///< in one of the next two
  Buffer<std::uint64_t> built_;
  std::unique_ptr<MappedFile> file_;
  MemoryReservation file_reservation_;
};

}  // namespace puzzlesolve
