#include "support/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/magic.h>
#endif
#ifdef __APPLE__
#include <sys/mount.h>
#else
#include <sys/vfs.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

namespace fs = std::filesystem;

std::optional<int> descriptor_at(const fs::path& path) {
  std::error_code error;
  const fs::path folder = fs::canonical(fs::absolute(path, error).parent_path(), error);
  const std::string number = path.filename();
  const bool lists_ours =
      folder == "/dev/fd" || (folder.filename() == "fd" &&
                              folder.string().starts_with(format_text("/proc/{}/", getpid())));
  return lists_ours && all_digits(number) && number.size() < 9 ? std::optional(std::stoi(number))
                                                               : std::nullopt;
}

/// Writing to a link replaces what it points to, and leaves the link.
fs::path follow_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int link = 0; link < most_links && !descriptor_at(path) && fs::is_symlink(path, error);
       ++link) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

/// A suffix must fit beside a name of the greatest length, and the cut must not split a character.
std::string with_room_for_suffix(const std::string& path) {
  std::size_t kept = std::min(path.size(), path.rfind('/') + 1 + 200);
  while (kept > 0 && (path[kept] & 0xC0) == 0x80) --kept;
  return path.substr(0, kept);
}

}  // namespace

std::optional<int> descriptor_named(const std::string& path) {
  return descriptor_at(follow_links(path));
}

std::string last_error() { return std::generic_category().message(errno); }

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Descriptor Descriptor::open_regular(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return Descriptor();
  return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

std::uint64_t Descriptor::file_size() const {
  struct stat status {};
  return fstat(number_, &status) == 0 ? static_cast<std::uint64_t>(status.st_size) : 0;
}

std::size_t Descriptor::read_at(std::uint64_t offset, void* data, std::size_t bytes) const {
  std::size_t done = 0;
  while (done < bytes) {
    const ssize_t got = pread(number_, static_cast<char*>(data) + done, bytes - done,
                              static_cast<off_t>(offset + done));
    if (got < 0 && errno == EINTR) continue;
    if (got <= 0) break;
    done += static_cast<std::size_t>(got);
  }
  return done;
}

std::string Descriptor::read_start(std::size_t bytes) const {
  std::string text(std::min<std::uint64_t>(bytes, file_size()), '\0');
  text.resize(read_at(0, text.data(), text.size()));
  return text;
}

bool Descriptor::is_on_local_disk() const {
  struct statfs system {};
  if (fstatfs(number_, &system) != 0) return false;
#ifdef __linux__
  constexpr std::uint32_t zfs_magic = 0x2FC12FC1;
  constexpr std::array<std::uint32_t, 7> local = {
      EXT4_SUPER_MAGIC, XFS_SUPER_MAGIC,       BTRFS_SUPER_MAGIC, F2FS_SUPER_MAGIC,
      TMPFS_MAGIC,      OVERLAYFS_SUPER_MAGIC, zfs_magic};
  return std::ranges::count(local, static_cast<std::uint32_t>(system.f_type)) > 0;
#elif defined(MNT_LOCAL)
  return (system.f_flags & MNT_LOCAL) != 0;
#else
  return false;
#endif
}

MappedFile::MappedFile(const Descriptor& file, bool is_copy)
    : size_(file.file_size()),
      data_(is_copy
                ? mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
                : mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, file.number(), 0)) {
  if (data_ == MAP_FAILED) throw std::bad_alloc();
#ifdef __linux__
  madvise(data_, size_, MADV_HUGEPAGE);
#endif
  // What cannot be read stays zero, for a checksum to notice.
  if (is_copy) file.read_at(0, data_, size_);
}

MappedFile::~MappedFile() { munmap(data_, size_); }

bool write_fully(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)), target_(follow_links(path_)) {
  struct stat old {};
  const bool exists = stat(target_.c_str(), &old) == 0;
  if (exists && access(target_.c_str(), W_OK) != 0) fail();
  for (int attempt = 0; !file_; ++attempt) {
    unfinished_ = format_text("{}{}{}-{}", with_room_for_suffix(target_), unfinished_suffix,
                              getpid(), attempt);
    file_ = Descriptor(open(unfinished_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file_ && errno != EEXIST) fail();
  }
  if (exists) fchmod(file_.number(), old.st_mode & 0777);
}

AtomicFile::~AtomicFile() {
  if (file_) unlink(unfinished_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  if (!write_fully(file_.number(), bytes)) fail();
}

void AtomicFile::commit(bool durable) {
  if (durable && fsync(file_.number()) != 0) fail();
  if (rename(unfinished_.c_str(), target_.c_str()) != 0) {
    // A file that is mounted, or is another's in a sticky folder, can only be written in place.
    if (!durable || (errno != EBUSY && errno != EPERM)) fail();
    return copy_into_place();
  }
  file_ = Descriptor();
  if (!durable) return;
  // The new name is in the folder. One that cannot be read or synced still holds the whole file.
  const Descriptor folder(
      open((fs::path(target_).parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC));
  if (folder && fsync(folder.number()) != 0 && errno == EIO) fail();
}

void AtomicFile::copy_into_place() {
  const Descriptor target(open(target_.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC));
  std::string chunk(1 << 16, '\0');
  bool is_written = static_cast<bool>(target);
  for (std::uint64_t offset = 0; is_written && offset < file_.file_size(); offset += chunk.size())
    is_written = write_fully(target.number(),
                             {chunk.data(), file_.read_at(offset, chunk.data(), chunk.size())});
  if (is_written && fsync(target.number()) == 0) return;
  const std::string cause = last_error();
  file_ = Descriptor();
  throw SystemError(
      format_text("cannot write {}: {}; its new content is in {}", path_, cause, unfinished_));
}

void AtomicFile::fail() const {
  const std::string cause = last_error();
  throw SystemError(format_text("cannot write {}: {}", path_, cause));
}

FileLock::FileLock(const std::string& path)
    : path_(with_room_for_suffix(follow_links(path)) + ".lock") {
  for (;;) {
    Descriptor file(open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!file) return;
    is_anothers_ = flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (is_anothers_) return;
    // Its last holder may have removed it since it was opened.
    if (struct stat status{}; fstat(file.number(), &status) == 0 && status.st_nlink == 0) continue;
    file_ = std::move(file);
    return;
  }
}

FileLock::~FileLock() {
  if (file_ && file_.file_size() == 0) unlink(path_.c_str());
}

}  // namespace puzzlesolve
