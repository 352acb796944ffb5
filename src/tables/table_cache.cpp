#include "tables/table_cache.hpp"

#include <filesystem>

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/machine.hpp"
#include "support/words.hpp"
#include "tables/table_file.hpp"

namespace puzzlesolve {

std::vector<std::string> TableCache::files(std::string_view prefix) const {
  std::vector<std::string> paths;
  std::error_code error;
  for (const auto& file : std::filesystem::directory_iterator(os::path_of(folder()), error)) {
    const std::string name = os::text_of(file.path().filename());
    const std::string finished = name.substr(0, name.rfind(AtomicFile::unfinished_suffix));
    if (finished.starts_with(prefix) && finished.ends_with(".pdb"))
      paths.push_back(os::text_of(file.path()));
  }
  std::sort(paths.begin(), paths.end());
  return paths;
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
      return load_table(path, name.content, table, resources_.settings.threads, budget);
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
  } catch (const SystemError& error) {
    if (must_save) throw;
    resources_.note(format_text("{}; the tables stay in memory only", error.what()));
  }
}

}  // namespace puzzlesolve
