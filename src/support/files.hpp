// POSIX files, with errors that name the file and the cause.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace puzzlesolve {

/// The text for the current `errno`.
std::string last_error();

/// The number of this process's open file that the path leads to, as /dev/stdout and /dev/fd/3 do.
std::optional<int> descriptor_named(const std::string& path);

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  /// Invalid unless `path` is a regular file that can be read. Never blocks on a pipe.
  static Descriptor open_regular(const std::string& path);

  [[nodiscard]] int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  [[nodiscard]] std::uint64_t file_size() const;
  /// Elsewhere, as on NFS, another machine may take the file away under a mapping.
  [[nodiscard]] bool is_on_local_disk() const;
  /// Returns how many bytes it got, which is fewer than asked only at the end or on an error.
  std::size_t read_at(std::uint64_t offset, void* data, std::size_t bytes) const;
  [[nodiscard]] std::string read_start(std::size_t bytes) const;

 private:
  int number_;
};

/// A whole file, mapped for reading. Processes that map the same file share its memory.
class MappedFile {
 public:
  /// A copy shares nothing, and outlives the file. Throws std::bad_alloc if there is no room.
  MappedFile(const Descriptor& file, bool is_copy);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  [[nodiscard]] std::string_view bytes() const { return {static_cast<const char*>(data_), size_}; }

 private:
  std::size_t size_;
  void* data_;
};

/// Returns false, with `errno` set, unless all was written.
bool write_fully(int descriptor, std::string_view bytes);

/// Replaces a file in one step: readers see the old content or all of the new. Without a `commit`
/// nothing changes. Throws SystemError.
class AtomicFile {
 public:
  /// What follows the file's name in the name of its unfinished copy.
  static constexpr std::string_view unfinished_suffix = ".part-";

  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  /// With `durable`, the content also survives a loss of power, and a file that cannot be replaced
  /// is overwritten.
  void commit(bool durable);

 private:
  void copy_into_place();
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;
  std::string unfinished_;
  Descriptor file_;
};

/// Claims a path for this process, by a file beside it, where the file system has locks.
class FileLock {
 public:
  explicit FileLock(const std::string& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  [[nodiscard]] bool is_anothers() const { return is_anothers_; }

 private:
  std::string path_;
  Descriptor file_;
  bool is_anothers_ = false;
};

}  // namespace puzzlesolve
