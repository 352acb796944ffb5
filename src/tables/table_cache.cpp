#include "tables/table_cache.hpp"

#include <chrono>
#include <filesystem>

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/machine.hpp"
#include "support/words.hpp"
#include "tables/table_file.hpp"

namespace puzzlesolve {

std::vector<std::string> TableCache::files() const {
  std::vector<std::string> paths;
  std::error_code error;
  for (const auto& file : std::filesystem::directory_iterator(os::path_of(folder()), error)) {
    const std::string name = os::text_of(file.path().filename());
    const std::string finished = name.substr(0, name.rfind(AtomicFile::unfinished_suffix));
    const bool has_our_prefix = finished.starts_with(tile_table_prefix) ||
                                finished.starts_with(pattern_set_prefix) ||
                                finished.starts_with(piece_tables_prefix);
    if (has_our_prefix && finished.ends_with(".pdb")) paths.push_back(os::text_of(file.path()));
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

/// It removes the tables that were used longest ago, and what killed processes left unfinished.
void TableCache::make_room_beside(const std::string& newest) const {
  namespace fs = std::filesystem;
  constexpr std::size_t most_files = 100;
  constexpr std::chrono::hours longest_write(1);
  std::error_code error;
  std::multimap<fs::file_time_type, std::string, std::greater<>> by_last_use;
  for (const std::string& path : files()) {
    if (begins_like_table(path) && !fs::equivalent(os::path_of(path), os::path_of(newest), error))
      by_last_use.emplace(fs::last_write_time(os::path_of(path), error), path);
  }
  std::size_t count = 1;
  std::uint64_t bytes = File::open_regular(newest).size();
  for (const auto& [used, path] : by_last_use) {
    if (path.ends_with(".pdb")) {
      bytes += File::open_regular(path).size();
      if (++count <= most_files && bytes <= resources_.settings.cache_bytes) continue;
    } else if (fs::file_time_type::clock::now() - used < longest_write) {
      continue;
    }
    fs::remove(os::path_of(path), error);
  }
}

TableCache::Entry TableCache::look_up(const TableName& name) {
  const std::lock_guard lock(mutex_);
  const auto [entry, is_new] = entries_.try_emplace(name.file);
  if (is_new) entry->second.was_on_disk = !folder().empty() && begins_like_table(path_of(name));
  return entry->second;
}

std::shared_ptr<const StoredTable> TableCache::find_or_make(const TableName& name,
                                                            const Maker& make, Budget& budget,
                                                            bool must_save) {
  if (auto table = look_up(name).in_memory) return table;
  const auto turn = lock_within(busy_, budget);
  if (auto table = look_up(name).in_memory) return table;
  if (name.is_one_of_many) {
    const std::lock_guard lock(mutex_);
    if (!last_of_many_.empty()) entries_[last_of_many_].in_memory.reset();
    last_of_many_ = name.file;
  }
  std::shared_ptr<StoredTable> table = make();
  load_or_build(name, *table, budget, must_save);
  const std::lock_guard lock(mutex_);
  entries_[name.file].in_memory = table;
  return table;
}

void TableCache::load_or_build(const TableName& name, StoredTable& table, Budget& budget,
                               bool must_save) {
  const std::string path = path_of(name);
  bool saves = !folder().empty();
  if (std::error_code error; saves && std::filesystem::exists(os::path_of(path), error)) {
    try {
      load_table(path, name.content, table, resources_.settings.threads, budget);
      // The file's date tells when it was last used.
      std::filesystem::last_write_time(os::path_of(path),
                                       std::filesystem::file_time_type::clock::now(), error);
      return;
    } catch (const NewerTable& fault) {
      resources_.note(
          format_text("leaving {} alone, as {}; building tables in memory", path, fault.what()));
      saves = false;
    } catch (const BadTable& fault) {
      resources_.note(format_text("rebuilding {}, as {}", path, fault.what()));
    }
  }
  constexpr std::uint64_t worth_announcing = 100'000'000;
  if (const std::uint64_t bytes = table.entry_bytes(); bytes > worth_announcing) {
    resources_.note(format_text("building {} of pattern tables{}", size_in_words(bytes),
                                saves ? format_text(", to keep as {}", path) : " in memory"));
  }
  table.build(resources_.settings.threads, budget, resources_.memory);
  if (!saves) return;
  try {
    make_cache_folder(folder());
    save_table(path, name.content, table, budget);
    make_room_beside(path);
  } catch (const SystemError& error) {
    if (must_save) throw;
    resources_.note(format_text("{}; the tables stay in memory only", error.what()));
  }
}

}  // namespace puzzlesolve
