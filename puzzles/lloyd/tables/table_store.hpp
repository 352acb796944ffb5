// Hands out pattern tables: from memory, else from the cache folder, else by building them.
// Trouble with the folder costs time and a note, never an answer. Thread-safe.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "model/resources.hpp"
#include "puzzles/lloyd/tables/multi_tile_table.hpp"
#include "puzzles/lloyd/tables/pattern_tables.hpp"

namespace puzzlesolve::lloyd {

class TableStore {
 public:
  /// Tables outlive solves, so their memory is charged to the resources.
  explicit TableStore(Resources& resources) : resources_(resources) {}

  /// Throws at a limit. With `must_save`, a folder that cannot be written is a SystemError.
  /// `Table` is a MultiTileTable where the partition says so.
  template <class Table = PatternTables>
  std::shared_ptr<const Table> get(const Partition& partition, Budget& budget,
                                   bool must_save = false) {
    return std::static_pointer_cast<const Table>(find_or_make(partition, budget, must_save));
  }

  /// Whether the folder had a file for these tables when this store first looked. The answer never
  /// changes, so that no decision based on it depends on timing.
  bool was_cached(const Partition& partition);
  bool in_memory(const Partition& partition);

  [[nodiscard]] std::string path_of(const Partition& partition) const;
  /// The paths of our own files in the folder, unfinished ones included. Going `by_name_alone`
  /// also gives the files that have a table's name but do not begin like one.
  [[nodiscard]] std::vector<std::string> files(bool by_name_alone = false) const;
  [[nodiscard]] const std::string& folder() const { return resources_.settings.cache_folder; }

 private:
  struct Entry {
    bool was_cached;
    std::shared_ptr<const StoredTable> tables;
  };

  Entry& entry_for(const Partition& partition);
  std::shared_ptr<const StoredTable> find_or_make(const Partition& partition, Budget& budget,
                                                  bool must_save);
  std::shared_ptr<const StoredTable> load_or_build(const Partition& partition, Budget& budget,
                                                   bool must_save);
  void save(const StoredTable& tables, Budget& budget) const;

  Resources& resources_;
  std::mutex mutex_;
  std::map<Partition, Entry> entries_;
  std::timed_mutex busy_;  ///< one thread at a time loads or builds
};

}  // namespace puzzlesolve::lloyd
