// The file behind --checkpoint: for each puzzle of a run, its result or where its search stands.
// docs/long-searches.md gives the format. Thread-safe.
#pragma once

#include <map>
#include <mutex>

#include "solver/task.hpp"
#include "support/files.hpp"

namespace puzzlesolve {

class Checkpoint {
 public:
  static constexpr std::string_view magic = "puzzlesolve checkpoint\n";
  static constexpr unsigned format_version = 1;

  struct Key {
    std::uint64_t index;  ///< in the input
    const Puzzle& puzzle;
    unsigned first_level;
  };
  struct Entry {
    unsigned first_level = 0;
    ResumePoint point = {};
    std::optional<Solution> solution = std::nullopt;  ///< if it is finished
  };

  /// It is null if the request names no checkpoint. It reads the file if it exists. It throws
  /// InputError if it is damaged, in use or has other settings, and SystemError if it could not be
  /// written.
  static std::unique_ptr<Checkpoint> open(const Request& request, Resources& resources) {
    return request.checkpoint ? std::make_unique<Checkpoint>(request, resources) : nullptr;
  }
  Checkpoint(const Request& request, Resources& resources);

  /// It throws InputError if the entry at this place in the input is another puzzle's.
  std::optional<Entry> find(std::uint64_t index, const Puzzle& puzzle);
  /// These write the file too, if that is due. A solution may throw std::bad_alloc.
  void record(const Key& key, const ResumePoint& point);
  void record(const Key& key, const Solution& solution);
  /// A failure is a note, here and above. Only if it loses a search that `is_unfinished` is it a
  /// SystemError.
  void save(bool is_unfinished);

 private:
  void load(std::string_view bytes);
  void store(std::uint64_t index, std::string entry, double due_after);
  void write_or_note();
  void write_file();
  [[noreturn]] void refuse(std::string_view cause) const;

  std::string path_;
  FileLock lock_;
  const Resources& resources_;
  std::string settings_;
  double interval_;
  MemoryReservation reservation_;
  std::mutex mutex_;
  std::map<std::uint64_t, std::string> entries_;  ///< encoded, which is compact
  bool changed_ = false;
  bool refused_ = false;
  bool has_failed_ = false;  ///< at the last try
  Stopwatch since_saved_;
};

}  // namespace puzzlesolve
