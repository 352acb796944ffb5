// All that the program needs of the operating system. posix.cpp and windows.cpp each have it whole,
// and no other file includes a system header. Paths and text are UTF-8. A call that fails says so
// by its result, and `last_error` then says why.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace puzzlesolve::os {

std::string last_error();

/// It is for std::filesystem, which on Windows would take narrow text to be in the local code page.
inline std::filesystem::path path_of(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}
inline std::string text_of(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

enum class Stream : std::uint8_t { input, output, error };

struct Transfer {
  enum class End : std::uint8_t { done, try_again, reader_gone, failed };
  End end;
  std::size_t bytes = 0;  ///< when a read is done, 0 is the end of the input
};

class File {
 public:
  enum class Kind : std::uint8_t { closed, folder, regular, terminal, device, pipe };

  explicit File(std::intptr_t handle = -1) : handle_(handle) {}
  File(File&& other) noexcept : handle_(std::exchange(other.handle_, -1)) {}
  File& operator=(File&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~File();

  static File standard(Stream stream);
  /// It opens anything that can be read. It does not wait for a pipe's writer.
  static File open_to_read(const std::string& path);
  /// The file is invalid unless it is a regular one that can be read.
  static File open_regular(const std::string& path);
  /// It gives nothing if the path is a regular file, or is not there: such a file is replaced
  /// instead.
  static std::optional<File> open_stream(const std::string& path);
  static File overwrite(const std::string& path);
  /// It gives nothing if the name is taken.
  static std::optional<File> create(const std::string& path);
  /// It creates the file if need be. It gives nothing if another process has it locked.
  static std::optional<File> lock(const std::string& path);

  explicit operator bool() const { return handle_ != -1; }
  [[nodiscard]] Kind kind() const;
  [[nodiscard]] bool can_be_read() const;
  [[nodiscard]] std::uint64_t size() const;
  /// A file is not safe where it might be taken away under a mapping, as on NFS, or where a mapping
  /// would keep it from being replaced, as on Windows.
  [[nodiscard]] bool is_safe_to_map() const;

  /// It returns how many bytes it got, which is fewer than asked only at the end or on an error.
  std::size_t read_at(std::uint64_t offset, void* data, std::size_t bytes) const;
  [[nodiscard]] std::string read_start(std::uint64_t bytes) const {
    std::string text(static_cast<std::size_t>(bytes < size() ? bytes : size()), '\0');
    text.resize(read_at(0, text.data(), text.size()));
    return text;
  }
  [[nodiscard]] bool becomes_readable(int milliseconds) const;
  Transfer read_some(char* data, std::size_t bytes) const;
  /// If the reader `may_stall` it waits only for a moment, where the system allows.
  [[nodiscard]] Transfer write_some(std::string_view bytes, bool may_stall) const;
  [[nodiscard]] bool write(std::string_view bytes) const {
    while (!bytes.empty()) {
      const Transfer written = write_some(bytes, false);
      if (written.end > Transfer::End::try_again) return false;
      bytes.remove_prefix(written.bytes);
    }
    return true;
  }
  /// It gives it the owner, group and access rights of another file, if that is there. It is false
  /// if this process may not.
  [[nodiscard]] bool take_rights_of(const std::string& path) const;
  /// Its content then survives a loss of power.
  [[nodiscard]] bool sync() const;

  /// It gives a terminal's width, or 0 if that is not known.
  [[nodiscard]] std::size_t columns() const;
  /// It tells whether it is a terminal that acts on escape codes.
  [[nodiscard]] bool takes_escapes() const;

 private:
  friend class MappedFile;

  std::intptr_t handle_;
};

/// This is a whole file, for reading. Processes that map the same file share its memory.
class MappedFile {
 public:
  /// A copy shares nothing, and outlives the file. It throws std::bad_alloc if there is no room.
  MappedFile(const File& file, bool is_copy);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  [[nodiscard]] std::string_view bytes() const { return {static_cast<const char*>(data_), size_}; }

 private:
  std::size_t size_;
  void* data_;
};

/// It tells whether the path leads to a file that this process has open, as /dev/stdout and
/// /dev/fd/3 do.
bool names_open_file(const std::string& path);
/// Writing to a link replaces what it points to, and leaves the link.
std::string follow_links(const std::string& path);
/// It is also true if nothing is there.
bool may_write(const std::string& path);

enum class Replacement : std::uint8_t { done, only_in_place, failed };
/// It replaces the file in one step. If it is to be `durable`, the new name survives a loss of
/// power.
Replacement replace(const std::string& from, const std::string& to, bool durable);

/// Until the calling thread ends.
void keep_for_thread(std::shared_ptr<void> object);
/// It is for a thread_local with a destructor, which MinGW would run on freed memory (g++'s bug
/// 83562).
template <class T>
T& of_this_thread() {
  thread_local T* object = nullptr;
  if (object == nullptr) {
    const std::shared_ptr<T> made(new T);
    keep_for_thread(made);
    object = made.get();
  }
  return *object;
}

unsigned process_id();
/// It is empty if the variable is not set.
std::string environment(const char* name);
/// It gives where the user's programs keep their caches. It is empty if there is no such place.
std::string cache_base();
/// That this process may run on.
unsigned cores();
/// It gives what is free or, if the system does not tell, all; at most what the process may have.
std::uint64_t memory_bytes();
/// It tells whether the processor has what every build assumes: on x86-64, POPCNT and SSSE3.
bool processor_suffices();
#ifdef __APPLE__
/// A name is one such as "hw.optional.avx2_0".
bool has_feature(const char* name);
#endif

// For a program's main function:

/// It readies the standard streams and the heap, and returns the arguments.
std::vector<std::string> begin_process(int count, char** words);
/// Ctrl-C, a hang-up, a request to end and a scheduler's warning then set the flag. A closed pipe
/// or a limit on file size becomes an error of the write.
void catch_stop_requests(std::atomic<bool>& flag);
/// It is for a process that another one tells when to stop.
void ignore_stop_requests();
/// Where a shell expects it, dies of Ctrl-C, a hang-up or the closed pipe: only so does the shell
/// know to end its loop too. Otherwise it returns.
void end_as_shells_expect(bool lost_reader);

}  // namespace puzzlesolve::os
