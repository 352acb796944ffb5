// Linux, macOS and Emscripten.
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/magic.h>
#include <malloc.h>
#include <sched.h>
#include <sys/vfs.h>
#include <sys/xattr.h>
#elif defined(__APPLE__)
#include <sys/mount.h>
#include <sys/sysctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <thread>

#include "puzzlesolve/detail/storage/buffer.hpp"
#include "support/os/os.hpp"
#include "support/words.hpp"

namespace puzzlesolve::os {
namespace {

namespace fs = std::filesystem;

constexpr std::array stopping_signals = {SIGINT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2, SIGXCPU};

std::atomic<bool>* stop_flag = nullptr;
std::atomic<int> fatal_signal = 0;

bool is_from_terminal([[maybe_unused]] const siginfo_t& info) {
#ifdef SI_KERNEL
  return info.si_code == SI_KERNEL;
#else
  // macOS names a sender for Ctrl-C too, so all that tells is that the keyboard is ours.
  const int saved_errno = errno;
  const int terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC);
  const bool is_in_foreground = terminal >= 0 && tcgetpgrp(terminal) == getpgrp();
  close(terminal);
  errno = saved_errno;
  return is_in_foreground;
#endif
}

void request_stop(int signal, siginfo_t* info, void* /*context*/) {
  if (signal == SIGHUP || (signal == SIGINT && is_from_terminal(*info))) fatal_signal = signal;
  *stop_flag = true;
}

int descriptor(std::intptr_t handle) { return static_cast<int>(handle); }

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

/// Without a list of its own, the copy must not keep one that its folder handed down.
bool copy_access_list([[maybe_unused]] const std::string& from, [[maybe_unused]] int to) {
#ifdef __linux__
  constexpr const char* name = "system.posix_acl_access";
  std::string list(1 << 16, '\0');
  const ssize_t size = getxattr(from.c_str(), name, list.data(), list.size());
  if (size > 0) return fsetxattr(to, name, list.data(), size, 0) == 0;
  fremovexattr(to, name);
#endif
  return true;
}

Transfer transfer_of(ssize_t result) {
  if (result >= 0) return {Transfer::End::done, static_cast<std::size_t>(result)};
  if (errno == EINTR || errno == EAGAIN) return {Transfer::End::try_again};
  return {errno == EPIPE ? Transfer::End::reader_gone : Transfer::End::failed};
}

/// macOS's poll knows no devices, and answers at once that they are invalid. A read or write then
/// waits instead, until a signal ends it.
bool becomes_ready(std::intptr_t handle, short events, int milliseconds) {
  pollfd wait{descriptor(handle), events, 0};
  return poll(&wait, 1, milliseconds) > 0;
}

}  // namespace

std::string last_error() { return std::generic_category().message(errno); }

File::~File() {
  if (*this) close(descriptor(handle_));
}

File File::standard(Stream stream) {
  return File(fcntl(static_cast<int>(stream), F_DUPFD_CLOEXEC, 0));
}

File File::open_to_read(const std::string& path) {
  return File(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

File File::open_regular(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) ? open_to_read(path) : File();
}

std::optional<File> File::open_stream(const std::string& path) {
  // Opening such a name anew would give a position of its own in the file, or replace the file.
  if (const std::optional<int> inherited = descriptor_at(follow_links(path)))
    return File(dup(*inherited));
  if (struct stat status{}; stat(path.c_str(), &status) != 0 || S_ISREG(status.st_mode))
    return std::nullopt;
  return File(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
}

File File::overwrite(const std::string& path) {
  return File(open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC));
}

std::optional<File> File::create(const std::string& path) {
  File file(open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file && errno == EEXIST) return std::nullopt;
  return file;
}

bool File::take_rights_of(const std::string& path) const {
  struct stat old {};
  if (stat(path.c_str(), &old) != 0) return true;
  const int number = descriptor(handle_);
  const bool has_owner = fchown(number, old.st_uid, old.st_gid) == 0;
  const bool has_mode = fchmod(number, old.st_mode & 0777) == 0;
  return has_owner && has_mode && copy_access_list(path, number);
}

std::optional<File> File::lock(const std::string& path) {
  for (;;) {
    File file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    const int number = descriptor(file.handle_);
    if (file && flock(number, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
    // Its last holder may have removed it since it was opened.
    if (struct stat status{}; fstat(number, &status) != 0 || status.st_nlink > 0) return file;
  }
}

File::Kind File::kind() const {
  struct stat status {};
  if (fstat(descriptor(handle_), &status) != 0) return Kind::closed;
  if (S_ISDIR(status.st_mode)) return Kind::folder;
  if (S_ISREG(status.st_mode)) return Kind::regular;
  if (isatty(descriptor(handle_)) != 0) return Kind::terminal;
  return S_ISCHR(status.st_mode) ? Kind::device : Kind::pipe;
}

bool File::can_be_read() const {
  return (fcntl(descriptor(handle_), F_GETFL) & O_ACCMODE) != O_WRONLY;
}

std::uint64_t File::size() const {
  struct stat status {};
  return fstat(descriptor(handle_), &status) == 0 ? static_cast<std::uint64_t>(status.st_size) : 0;
}

bool File::is_safe_to_map() const {
#ifdef __linux__
  constexpr std::uint32_t zfs_magic = 0x2FC12FC1;
  constexpr std::array<std::uint32_t, 7> local = {
      EXT4_SUPER_MAGIC, XFS_SUPER_MAGIC,       BTRFS_SUPER_MAGIC, F2FS_SUPER_MAGIC,
      TMPFS_MAGIC,      OVERLAYFS_SUPER_MAGIC, zfs_magic};
  struct statfs system {};
  return fstatfs(descriptor(handle_), &system) == 0 &&
         std::ranges::count(local, static_cast<std::uint32_t>(system.f_type)) > 0;
#elif defined(__APPLE__)
  struct statfs system {};
  return fstatfs(descriptor(handle_), &system) == 0 && (system.f_flags & MNT_LOCAL) != 0;
#else
  return false;
#endif
}

std::size_t File::read_at(std::uint64_t offset, void* data, std::size_t bytes) const {
  // macOS refuses 2 GB at once.
  constexpr std::size_t most_bytes = 1 << 30;
  std::size_t done = 0;
  while (done < bytes) {
    const ssize_t got =
        pread(descriptor(handle_), static_cast<char*>(data) + done,
              std::min(bytes - done, most_bytes), static_cast<off_t>(offset + done));
    if (got < 0 && errno == EINTR) continue;
    if (got <= 0) break;
    done += static_cast<std::size_t>(got);
  }
  return done;
}

bool File::becomes_readable(int milliseconds) const {
  return becomes_ready(handle_, POLLIN, milliseconds);
}

Transfer File::read_some(char* data, std::size_t bytes) const {
  return transfer_of(read(descriptor(handle_), data, bytes));
}

Transfer File::write_some(std::string_view bytes, bool may_stall) const {
  if (may_stall && !becomes_ready(handle_, POLLOUT, 30)) return {Transfer::End::try_again};
  return transfer_of(::write(descriptor(handle_), bytes.data(),
                             std::min<std::size_t>(bytes.size(), may_stall ? PIPE_BUF : 1 << 30)));
}

bool File::sync() const {
#ifdef F_FULLFSYNC
  // On macOS, fsync leaves the data in the drive's cache. Not every file system has this.
  if (fcntl(descriptor(handle_), F_FULLFSYNC) == 0) return true;
#endif
  return fsync(descriptor(handle_)) == 0;
}

std::size_t File::columns() const {
  winsize window{};
  return ioctl(descriptor(handle_), TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}

bool File::takes_escapes() const {
  return kind() == Kind::terminal && environment("TERM") != "dumb";
}

MappedFile::MappedFile(const File& file, bool is_copy)
    : size_(file.size()),
      data_(is_copy ? mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0)
                    : mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, descriptor(file.handle_), 0)) {
  if (data_ == MAP_FAILED) throw std::bad_alloc();
#ifdef __linux__
  madvise(data_, size_, MADV_HUGEPAGE);
#endif
  // What cannot be read stays zero, for a checksum to notice.
  if (is_copy) file.read_at(0, data_, size_);
}

MappedFile::~MappedFile() { munmap(data_, size_); }

bool names_open_file(const std::string& path) {
  return descriptor_at(follow_links(path)).has_value();
}

std::string follow_links(const std::string& path) {
  constexpr int most_links = 40;
  fs::path target = path;
  std::error_code error;
  for (int link = 0; link < most_links && !descriptor_at(target) && fs::is_symlink(target, error);
       ++link)
    target = target.parent_path() / fs::read_symlink(target, error);
  return target;
}

bool may_write(const std::string& path) {
  return access(path.c_str(), F_OK) != 0 || access(path.c_str(), W_OK) == 0;
}

Replacement replace(const std::string& from, const std::string& to, bool durable) {
  // A file that is mounted, or is another's in a sticky folder, can only be written in place.
  if (rename(from.c_str(), to.c_str()) != 0)
    return errno == EBUSY || errno == EPERM ? Replacement::only_in_place : Replacement::failed;
  if (!durable) return Replacement::done;
  // The new name is in the folder. One that cannot be read or synced still holds the whole file.
  const File folder = File::open_to_read(fs::path(to).parent_path() / ".");
  return folder && !folder.sync() && errno == EIO ? Replacement::failed : Replacement::done;
}

void keep_for_thread(std::shared_ptr<void> object) {
  thread_local std::vector<std::shared_ptr<void>> kept;
  kept.push_back(std::move(object));
}

unsigned process_id() { return static_cast<unsigned>(getpid()); }

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string cache_base() {
  if (std::string caches = environment("XDG_CACHE_HOME"); caches.starts_with('/')) return caches;
  const std::string home = environment("HOME");
#ifdef __APPLE__
  return home.empty() ? "" : home + "/Library/Caches";
#else
  return home.empty() ? "" : home + "/.cache";
#endif
}

unsigned cores() {
#ifdef __linux__
  if (cpu_set_t set; sched_getaffinity(0, sizeof set, &set) == 0) return CPU_COUNT(&set);
#endif
  return std::thread::hardware_concurrency();
}

std::uint64_t memory_bytes() {
  auto bytes =
      static_cast<std::uint64_t>(std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  }
  return bytes;
}

#ifdef __APPLE__
bool has_feature(const char* name) {
  int value = 0;
  std::size_t size = sizeof value;
  return sysctlbyname(name, &value, &size, nullptr, 0) == 0 && value != 0;
}
#endif

bool processor_suffices() {
#if defined(__x86_64__) && !defined(__APPLE__)  // every Mac has them
  return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("ssse3");
#else
  return true;
#endif
}

std::vector<std::string> begin_process(int count, char** words) {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // No later file may get a closed stream's number. Opened the wrong way round, this fails alike.
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
#ifdef __GLIBC__
  // glibc reserves 64 MB of addresses for each thread's heap, which `ulimit -v` would count.
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
    mallopt(M_ARENA_MAX, 1);
#endif
  return {words + 1, words + count};
}

void catch_stop_requests(std::atomic<bool>& flag) {
  stop_flag = &flag;
  for (const int signal : stopping_signals) {
    struct sigaction action {};
    // nohup, and a shell that starts a job in the background, ignore a signal on purpose.
    if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN) continue;
    action = {};
    action.sa_sigaction = request_stop;
    action.sa_flags = SA_SIGINFO;
    sigaction(signal, &action, nullptr);
  }
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

void ignore_stop_requests() {
  for (const int signal : stopping_signals) std::signal(signal, SIG_IGN);
}

void end_as_shells_expect(bool lost_reader) {
  const int signal = fatal_signal == 0 && lost_reader ? SIGPIPE : fatal_signal.load();
  if (signal == 0) return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace puzzlesolve::os

#ifdef __linux__
void* puzzlesolve::detail::remap_pages(void* pages, std::size_t old_bytes, std::size_t bytes) {
  if (bytes == 0) {
    munmap(pages, old_bytes);
    return nullptr;
  }
  void* const grown = pages != nullptr ? mremap(pages, old_bytes, bytes, MREMAP_MAYMOVE)
                                       : mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                                              MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (grown == MAP_FAILED) return nullptr;
  madvise(grown, bytes, MADV_HUGEPAGE);
  return grown;
}
#endif
