#include "puzzles/lloyd/tables/table_store.hpp"

#include <filesystem>

#include "puzzles/lloyd/tables/table_file.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/machine.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

constexpr std::string_view name_prefix = "tiles-";
constexpr std::string_view name_suffix = ".pdb";

bool has_our_name(std::string_view name) {
  return name.starts_with(name_prefix) &&
         name.substr(0, name.rfind(AtomicFile::unfinished_suffix)).ends_with(name_suffix);
}

}  // namespace

std::string TableStore::path_of(const Partition& partition) const {
  return format_text("{}/{}{}-blank{}-{}{}{}", folder(), name_prefix, partition.shape.name(),
                     partition.blank_cell(), partition.sizes(),
                     partition.multi_tile     ? "-multi-" + partition.layout
                     : partition.variant == 0 ? ""
                                              : format_text("-variant{}", partition.variant),
                     name_suffix);
}

std::vector<std::string> TableStore::files(bool by_name_alone) const {
  std::vector<std::string> paths;
  std::error_code error;
  for (const auto& file : std::filesystem::directory_iterator(folder(), error)) {
    if (has_our_name(file.path().filename().string()) &&
        (by_name_alone || begins_like_table(file.path()))) {
      paths.push_back(file.path());
    }
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

TableStore::Entry& TableStore::entry_for(const Partition& partition) {
  if (const auto known = entries_.find(partition); known != entries_.end()) return known->second;
  const bool cached = !folder().empty() && begins_like_table(path_of(partition));
  return entries_[partition] = {cached, nullptr};
}

bool TableStore::was_cached(const Partition& partition) {
  const std::lock_guard lock(mutex_);
  return entry_for(partition).was_cached;
}

bool TableStore::in_memory(const Partition& partition) {
  const std::lock_guard lock(mutex_);
  return entry_for(partition).tables != nullptr;
}

std::shared_ptr<const StoredTable> TableStore::find_or_make(const Partition& partition,
                                                            Budget& budget, bool must_save) {
  const auto at_hand = [&] {
    const std::lock_guard lock(mutex_);
    return entry_for(partition).tables;
  };
  if (auto tables = at_hand()) return tables;
  const auto turn = lock_within(busy_, budget);
  if (auto tables = at_hand()) return tables;
  std::shared_ptr<const StoredTable> tables = load_or_build(partition, budget, must_save);
  const std::lock_guard lock(mutex_);
  return entry_for(partition).tables = std::move(tables);
}

std::shared_ptr<const StoredTable> TableStore::load_or_build(const Partition& partition,
                                                             Budget& budget, bool must_save) {
  std::shared_ptr<StoredTable> tables;
  if (partition.multi_tile) {
    tables = std::make_shared<MultiTileTable>(partition, resources_.memory);
  } else {
    tables = std::make_shared<PatternTables>(partition, resources_.memory, budget);
  }
  const std::string path = path_of(partition);
  bool saves = !folder().empty();
  if (std::error_code error; saves && std::filesystem::exists(path, error)) {
    try {
      load_tables(path, *tables, resources_.settings.threads, budget);
      return tables;
    } catch (const NewerTable& fault) {
      resources_.note(
          format_text("leaving {} alone, as {}; building tables in memory", path, fault.what()));
      saves = false;
    } catch (const BadTable& fault) {
      resources_.note(format_text("rebuilding {}, as {}", path, fault.what()));
    }
  }
  constexpr std::uint64_t worth_announcing = 100'000'000;
  if (const std::uint64_t bytes = tables->entry_bytes(); bytes > worth_announcing) {
    resources_.note(format_text("building {} of pattern tables{}", size_in_words(bytes),
                                saves ? format_text(", to keep as {}", path) : " in memory"));
  }
  tables->build(resources_.settings.threads, budget, resources_.memory);
  try {
    if (saves) save(*tables, budget);
  } catch (const SystemError& error) {
    if (must_save) throw;
    resources_.note(format_text("{}; the tables stay in memory only", error.what()));
  }
  return tables;
}

void TableStore::save(const StoredTable& tables, Budget& budget) const {
  make_cache_folder(folder());
  save_tables(path_of(tables.partition()), tables, budget);
}

}  // namespace puzzlesolve::lloyd
