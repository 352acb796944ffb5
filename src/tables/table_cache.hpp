// Hands out tables: from memory, else from the cache folder, else by building them. Trouble with
// the folder costs time and a note, never an answer. Thread-safe.
#pragma once

#include "support/resources.hpp"
#include "tables/stored_table.hpp"

namespace puzzlesolve {

class TableCache {
 public:
  /// Tables outlive solves, so their memory is charged to the resources.
  explicit TableCache(Resources& resources) : resources_(resources) {}

  /// A `Table` is made from a description that has a `table_name()`. It throws at a limit. With
  /// `must_save`, a folder that cannot be written is a SystemError.
  template <class Table, class Description>
  std::shared_ptr<const Table> get(const Description& description, Budget& budget,
                                   bool must_save = false) {
    const Maker make = [&] {
      return std::make_shared<Table>(description, resources_.memory, budget);
    };
    return std::static_pointer_cast<const Table>(
        find_or_make(description.table_name(), make, budget, must_save));
  }

  struct Entry {
    /// This tells whether the folder had the file when this cache first looked. The answer never
    /// changes, so that no decision based on it depends on timing.
    bool was_on_disk;
    std::shared_ptr<const StoredTable> in_memory;
  };
  Entry look_up(const TableName& name);

  [[nodiscard]] std::string path_of(const TableName& name) const {
    return folder() + "/" + name.file;
  }
  /// It gives the paths of the files that are named as tables are, unfinished ones included.
  [[nodiscard]] std::vector<std::string> files() const;
  [[nodiscard]] const std::string& folder() const { return resources_.settings.cache_folder; }

 private:
  using Maker = std::function<std::shared_ptr<StoredTable>()>;

  std::shared_ptr<const StoredTable> find_or_make(const TableName& name, const Maker& make,
                                                  Budget& budget, bool must_save);
  void load_or_build(const TableName& name, StoredTable& table, Budget& budget, bool must_save);

  void make_room_beside(const std::string& newest) const;

  Resources& resources_;
  std::mutex mutex_;
  std::map<std::string, Entry> entries_;
  std::string last_of_many_;
  std::timed_mutex busy_;  ///< one thread at a time loads or builds
};

}  // namespace puzzlesolve
