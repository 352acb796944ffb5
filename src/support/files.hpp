// Files that are replaced safely, and locks, with errors that name the file and the cause.
#pragma once

#include "support/os/os.hpp"

namespace puzzlesolve {

using os::File;
using os::MappedFile;

/// It replaces a file in one step: readers see the old content or all of the new. Without a
/// `commit` nothing changes. It throws SystemError.
class AtomicFile {
 public:
  /// This is what follows the file's name in the name of its unfinished copy.
  static constexpr std::string_view unfinished_suffix = ".part-";

  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  /// With `durable`, the content also survives a loss of power, and a file is overwritten if it
  /// cannot be replaced, or would lose its owner or rights by that.
  void commit(bool durable);

 private:
  void copy_into_place();
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;
  std::string unfinished_;
  bool has_old_rights_ = false;
  File file_;
};

/// It claims a path for this process, by a file beside it, where the file system has locks.
class FileLock {
 public:
  explicit FileLock(const std::string& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  [[nodiscard]] bool is_anothers() const { return !file_.has_value(); }

 private:
  std::string path_;
  std::optional<File> file_;
};

}  // namespace puzzlesolve
