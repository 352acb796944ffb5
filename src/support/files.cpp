#include "support/files.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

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

MappedFile::MappedFile(const Descriptor& file)
    : size_(file.file_size()),
      data_(mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, file.number(), 0)) {
  if (data_ == MAP_FAILED) throw std::bad_alloc();
#ifdef __linux__
  madvise(data_, size_, MADV_HUGEPAGE);
#endif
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
  // The suffix must fit beside a name of the greatest length, and the cut must not split a
  // character.
  std::size_t kept = std::min(target_.size(), target_.rfind('/') + 1 + 200);
  while (kept > 0 && (target_[kept] & 0xC0) == 0x80) --kept;
  for (int attempt = 0; !file_; ++attempt) {
    unfinished_ =
        format_text("{}{}{}-{}", target_.substr(0, kept), unfinished_suffix, getpid(), attempt);
    file_ = Descriptor(open(unfinished_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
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
  if (rename(unfinished_.c_str(), target_.c_str()) != 0) fail();
  file_ = Descriptor();
  if (!durable) return;
  // The new name is in the folder. One that cannot be read or synced still holds the whole file.
  const Descriptor folder(
      open((fs::path(target_).parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC));
  if (folder && fsync(folder.number()) != 0 && errno == EIO) fail();
}

void AtomicFile::fail() const {
  const std::string cause = last_error();
  throw SystemError(format_text("cannot write {}: {}", path_, cause));
}

}  // namespace puzzlesolve
