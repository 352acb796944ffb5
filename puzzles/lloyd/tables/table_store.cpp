#include "lloyd/tables/table_store.hpp"

#include <filesystem>
#include <thread>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/words.hpp"
#include "lloyd/tables/table_builder.hpp"
#include "lloyd/tables/table_file.hpp"

namespace puzzlesolve::lloyd {
namespace {

constexpr std::string_view name_prefix = "tiles-";
constexpr std::string_view name_suffix = ".pdb";

bool has_our_name(std::string_view name) {
  return name.starts_with(name_prefix) &&
         name.substr(0, name.rfind(AtomicFile::unfinished_suffix)).ends_with(name_suffix);
}

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

std::string default_cache_folder() {
  if (std::string own = environment("PUZZLESOLVE_CACHE"); !own.empty()) return own;
  if (const std::string caches = environment("XDG_CACHE_HOME"); caches.starts_with('/')) {
    return caches + "/puzzlesolve";
  }
  const std::string home = environment("HOME");
  return home.empty() ? "" : home + "/.cache/puzzlesolve";
}

std::string TableStore::path_of(const Partition& partition) const {
  return concat(settings_.folder, "/", name_prefix, partition.shape.name(), "-blank",
                partition.blank_cell(), "-", partition.sizes(), name_suffix);
}

std::vector<std::string> TableStore::files(bool by_name_alone) const {
  std::vector<std::string> paths;
  std::error_code error;
  for (const auto& file : std::filesystem::directory_iterator(settings_.folder, error)) {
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
  const bool cached = !settings_.folder.empty() && begins_like_table(path_of(partition));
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

std::shared_ptr<const PatternTables> TableStore::get(const Partition& partition,
                                                     detail::Monitor& monitor) {
  // Waiting on a lock would not notice this solve's limits.
  for (;; std::this_thread::sleep_for(std::chrono::microseconds(500))) {
    const std::lock_guard lock(mutex_);
    if (const auto& tables = entry_for(partition).tables) return tables;
    if (!busy_.exchange(true)) break;
    monitor.check();
  }
  const auto release = [](std::atomic<bool>* busy) { *busy = false; };
  const std::unique_ptr<std::atomic<bool>, decltype(release)> turn(&busy_, release);
  std::shared_ptr<const PatternTables> tables = load_or_build(partition, monitor);
  const std::lock_guard lock(mutex_);
  return entry_for(partition).tables = std::move(tables);
}

std::shared_ptr<const PatternTables> TableStore::load_or_build(const Partition& partition,
                                                               detail::Monitor& monitor) {
  auto tables = std::make_shared<PatternTables>(partition, budget_);
  const std::string path = path_of(partition);
  bool saves = !settings_.folder.empty();
  if (std::error_code error; saves && std::filesystem::exists(path, error)) {
    try {
      load_tables(path, *tables, settings_.threads, monitor);
      return tables;
    } catch (const NewerTable& fault) {
      note(concat("leaving ", path, " alone, as ", fault.what(), "; building tables in memory"));
      saves = false;
    } catch (const BadTable& fault) {
      note(concat("rebuilding ", path, ", as ", fault.what()));
    }
  }
  constexpr std::uint64_t worth_announcing = 100'000'000;
  if (const std::uint64_t bytes = tables->entry_bytes(); bytes > worth_announcing) {
    note(concat("building ", size_in_words(bytes), " of pattern tables",
                saves ? concat(", to keep as ", path) : " in memory"));
  }
  build_tables(*tables, settings_.threads, monitor, budget_);
  if (saves) save(*tables, monitor);
  return tables;
}

void TableStore::save(const PatternTables& tables, detail::Monitor& monitor) const {
  try {
    std::error_code error;
    std::filesystem::create_directories(settings_.folder, error);
    if (error) throw SystemError(concat("cannot create ", settings_.folder, ": ", error.message()));
    save_tables(path_of(tables.partition()), tables, monitor);
  } catch (const SystemError& error) {
    if (settings_.must_save) throw;
    note(concat(error.what(), "; the tables stay in memory only"));
  }
}

void TableStore::note(const std::string& text) const {
  if (settings_.note) settings_.note(text);
}

}  // namespace puzzlesolve::lloyd
