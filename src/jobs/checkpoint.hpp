// The file behind --checkpoint: for each puzzle of a run, its result or where its search stands.
// docs/long-searches.md gives the format. Thread-safe.
#pragma once

#include <map>
#include <mutex>

#include "common/puzzle.hpp"

namespace puzzlesolve::cli {

class Checkpoint {
 public:
  static constexpr unsigned format_version = 1;

  struct Entry {
    std::uint64_t puzzle = 0;  ///< the checksum of its identity
    unsigned first_rung = 0;
    bool finished = false;
    Bookmark bookmark = {};
    Solution solution = {};
  };

  /// Reads the file if it exists. Throws InputError if it is damaged or has other settings, and
  /// SystemError if it could not be written.
  Checkpoint(std::string path, std::string settings, double interval);

  /// Throws InputError if the entry at this place in the input is another puzzle's.
  std::optional<Entry> find(std::uint64_t index, const Puzzle& puzzle);
  /// Writes the file too, if that is due.
  void record(std::uint64_t index, const Puzzle& puzzle, Entry entry);
  void save();

  [[nodiscard]] double interval() const { return interval_; }
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  void load(std::string_view bytes);
  void write_file();
  [[noreturn]] void refuse(std::string_view cause) const;

  std::string path_;
  std::string settings_;
  double interval_;
  std::mutex mutex_;
  std::map<std::uint64_t, std::string> entries_;  ///< encoded, which is compact
  bool changed_ = false;
  bool refused_ = false;
  detail::Stopwatch since_saved_;
};

}  // namespace puzzlesolve::cli
