// Hands out pattern tables: from memory, else from the cache folder, else by building them.
// Trouble with the folder costs time and a note, never an answer. Thread-safe.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "lloyd/tables/pattern_tables.hpp"
#include "puzzlesolve/detail/monitor.hpp"

namespace puzzlesolve::lloyd {

/// $PUZZLESOLVE_CACHE, else `puzzlesolve` in the user's cache folder. Empty if there is none.
std::string default_cache_folder();

class TableStore {
 public:
  struct Settings {
    std::string folder = {};               ///< empty: keep nothing on disk
    unsigned threads = 1;                  ///< for building and loading
    detail::MemoryBudget* pool = nullptr;  ///< tables outlive solves, so they are charged here
    std::function<void(const std::string&)> note = nullptr;
    bool must_save = false;  ///< a folder that cannot be written is then an error
  };

  explicit TableStore(Settings settings)
      : settings_(std::move(settings)), budget_(unlimited, settings_.pool) {}

  /// Throws at a limit.
  std::shared_ptr<const PatternTables> get(const Partition& partition, detail::Monitor& monitor);

  /// Whether the folder had a file for these tables when this store first looked. The answer never
  /// changes, so that no decision based on it depends on timing.
  bool was_cached(const Partition& partition);
  bool in_memory(const Partition& partition);

  [[nodiscard]] std::string path_of(const Partition& partition) const;
  /// The paths of our own files in the folder, unfinished ones included. Going `by_name_alone`
  /// also gives the files that have a table's name but do not begin like one.
  [[nodiscard]] std::vector<std::string> files(bool by_name_alone = false) const;
  [[nodiscard]] const std::string& folder() const { return settings_.folder; }
  [[nodiscard]] std::uint64_t memory_available() const { return budget_.available(); }

 private:
  struct Entry {
    bool was_cached;
    std::shared_ptr<const PatternTables> tables;
  };

  Entry& entry_for(const Partition& partition);
  std::shared_ptr<const PatternTables> load_or_build(const Partition& partition,
                                                     detail::Monitor& monitor);
  void save(const PatternTables& tables, detail::Monitor& monitor) const;
  void note(const std::string& text) const;

  Settings settings_;
  detail::MemoryBudget budget_;
  std::mutex mutex_;
  std::map<Partition, Entry> entries_;
  std::atomic<bool> busy_ = false;  ///< one thread at a time loads or builds
};

}  // namespace puzzlesolve::lloyd
