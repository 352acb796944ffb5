// Windows 10 and later.
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// These need windows.h before them.
#include <intrin.h>
#include <shellapi.h>

#include <algorithm>
#include <array>
#include <limits>
#include <thread>

#include "support/os/os.hpp"

namespace puzzlesolve::os {
namespace {

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr std::size_t most_bytes_at_once = 1 << 30;

std::atomic<bool>* stop_flag = nullptr;

HANDLE native(std::intptr_t handle) { return reinterpret_cast<HANDLE>(handle); }

std::wstring wide(std::string_view text) {
  std::wstring units(text.size(), L'\0');
  const auto size = static_cast<int>(text.size());
  units.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, units.data(), size));
  return units;
}

std::string narrow(std::wstring_view units) {
  std::string text(3 * units.size(), '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, units.data(), static_cast<int>(units.size()),
                                  text.data(), static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

File open_file(const std::string& path, DWORD access, DWORD disposition, DWORD sharing = share_all,
               DWORD flags = FILE_ATTRIBUTE_NORMAL) {
  const std::wstring name = wide(path);
  return File(reinterpret_cast<std::intptr_t>(
      CreateFileW(name.c_str(), access, sharing, nullptr, disposition, flags, nullptr)));
}

Transfer failed_transfer() {
  const DWORD error = GetLastError();
  if (error == ERROR_OPERATION_ABORTED) return {Transfer::End::try_again};
  const bool is_closed =
      error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA || error == ERROR_PIPE_NOT_CONNECTED;
  return {is_closed ? Transfer::End::reader_gone : Transfer::End::failed};
}

/// A line that begins with Ctrl-Z ends the input.
Transfer read_console(HANDLE console, char* data, std::size_t bytes) {
  std::wstring units(std::min<std::size_t>(bytes / 3, 4096), L'\0');
  DWORD got = 0;
  if (ReadConsoleW(console, units.data(), static_cast<DWORD>(units.size()), &got, nullptr) == 0)
    return failed_transfer();
  if (got == 0) return {Transfer::End::try_again};
  units.resize(units[0] == 0x1A ? 0 : got);
  return {Transfer::End::done, narrow(units).copy(data, bytes)};
}

Transfer write_console(HANDLE console, std::string_view text) {
  std::size_t size = std::min<std::size_t>(text.size(), 8192);
  while (size > 1 && size < text.size() && (text[size] & 0xC0) == 0x80) --size;
  const std::wstring units = wide(text.substr(0, size));
  DWORD written = 0;
  if (WriteConsoleW(console, units.data(), static_cast<DWORD>(units.size()), &written, nullptr) ==
      0)
    return failed_transfer();
  return {Transfer::End::done, size};
}

/// It runs on a thread of its own. When the window is closed the process ends as soon as this
/// returns, so it then waits for the checkpoint to be saved.
BOOL WINAPI request_stop(DWORD event) {
  *stop_flag = true;
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(10'000);
  return TRUE;
}

/// The shells of Windows leave it to each program to expand such words as answers\*.txt.
void add_matches(const std::wstring& word, std::vector<std::string>& words) {
  const std::size_t before = words.size();
  const bool is_pattern =
      word.find(L"*.") != std::wstring::npos || word.ends_with(L"\\*") || word.ends_with(L"/*");
  WIN32_FIND_DATAW found{};
  if (HANDLE search = is_pattern ? FindFirstFileW(word.c_str(), &found) : INVALID_HANDLE_VALUE;
      search != INVALID_HANDLE_VALUE) {
    do {
      if (found.cFileName[0] != L'.')
        words.push_back(narrow(word.substr(0, word.find_last_of(L"/\\:") + 1) + found.cFileName));
    } while (FindNextFileW(search, &found) != 0);
    FindClose(search);
  }
  std::sort(words.begin() + static_cast<std::ptrdiff_t>(before), words.end());
  if (words.size() == before) words.push_back(narrow(word));
}

}  // namespace

std::string last_error() {
  std::array<wchar_t, 512> message{};
  const DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS,
                                      nullptr, GetLastError(), 0, message.data(),
                                      static_cast<DWORD>(message.size()), nullptr);
  const std::string text = narrow({message.data(), length});
  return text.substr(0, text.find_last_not_of(". \r\n") + 1);
}

File::~File() {
  if (*this) CloseHandle(native(handle_));
}

File File::standard(Stream stream) {
  constexpr std::array numbers = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  HANDLE original = GetStdHandle(numbers.at(static_cast<std::size_t>(stream)));
  HANDLE copy = nullptr;
  const bool is_open = original != INVALID_HANDLE_VALUE &&
                       DuplicateHandle(GetCurrentProcess(), original, GetCurrentProcess(), &copy, 0,
                                       FALSE, DUPLICATE_SAME_ACCESS) != 0;
  return is_open ? File(reinterpret_cast<std::intptr_t>(copy)) : File();
}

File File::open_to_read(const std::string& path) {
  // With this flag a folder opens too, and can be refused by name.
  return open_file(path, GENERIC_READ, OPEN_EXISTING, share_all, FILE_FLAG_BACKUP_SEMANTICS);
}

File File::open_regular(const std::string& path) {
  File file = open_to_read(path);
  return file.kind() == Kind::regular ? std::move(file) : File();
}

std::optional<File> File::open_stream(const std::string& path) {
  File file = open_file(path, GENERIC_WRITE, OPEN_EXISTING);
  if (!file || file.kind() == Kind::regular) return std::nullopt;
  return file;
}

File File::overwrite(const std::string& path) {
  return open_file(path, GENERIC_WRITE, TRUNCATE_EXISTING);
}

std::optional<File> File::create(const std::string& path) {
  File file = open_file(path, GENERIC_READ | GENERIC_WRITE | WRITE_DAC, CREATE_NEW);
  if (!file && GetLastError() == ERROR_FILE_EXISTS) return std::nullopt;
  return file;
}

bool File::take_rights_of(const std::string& path) const {
  constexpr SECURITY_INFORMATION owners = OWNER_SECURITY_INFORMATION | GROUP_SECURITY_INFORMATION;
  constexpr DWORD largest_descriptor = 1 << 17;
  std::vector<char> rights(largest_descriptor);
  DWORD size = 0;
  if (GetFileSecurityW(wide(path).c_str(), owners | DACL_SECURITY_INFORMATION, rights.data(),
                       largest_descriptor, &size) == 0)
    return GetLastError() != ERROR_ACCESS_DENIED;
  // To change the owner takes a right that the file's creator may lack.
  const File as_owner(
      reinterpret_cast<std::intptr_t>(ReOpenFile(native(handle_), WRITE_OWNER, share_all, 0)));
  const bool has_list =
      SetKernelObjectSecurity(native(handle_), DACL_SECURITY_INFORMATION, rights.data()) != 0;
  return has_list && as_owner &&
         SetKernelObjectSecurity(native(as_owner.handle_), owners, rights.data()) != 0;
}

std::optional<File> File::lock(const std::string& path) {
  File file = open_file(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, FILE_SHARE_DELETE);
  if (!file && GetLastError() == ERROR_SHARING_VIOLATION) return std::nullopt;
  return file;
}

File::Kind File::kind() const {
  if (!*this) return Kind::closed;
  if (DWORD mode = 0; GetConsoleMode(native(handle_), &mode) != 0) return Kind::terminal;
  const DWORD type = GetFileType(native(handle_));
  if (type != FILE_TYPE_DISK) return type == FILE_TYPE_CHAR ? Kind::device : Kind::pipe;
  BY_HANDLE_FILE_INFORMATION facts{};
  GetFileInformationByHandle(native(handle_), &facts);
  return (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? Kind::folder : Kind::regular;
}

bool File::can_be_read() const { return static_cast<bool>(*this); }

std::uint64_t File::size() const {
  LARGE_INTEGER bytes{};
  return *this && GetFileSizeEx(native(handle_), &bytes) != 0
             ? static_cast<std::uint64_t>(bytes.QuadPart)
             : 0;
}

bool File::is_safe_to_map() const { return false; }

std::size_t File::read_at(std::uint64_t offset, void* data, std::size_t bytes) const {
  std::size_t done = 0;
  while (*this && done < bytes) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset + done);
    place.OffsetHigh = static_cast<DWORD>((offset + done) >> 32);
    DWORD got = 0;
    const auto wanted = static_cast<DWORD>(std::min(bytes - done, most_bytes_at_once));
    if (ReadFile(native(handle_), static_cast<char*>(data) + done, wanted, &got, &place) == 0 ||
        got == 0)
      break;
    done += got;
  }
  return done;
}

bool File::becomes_readable(int milliseconds) const {
  if (kind() == Kind::terminal)
    return WaitForSingleObject(native(handle_), milliseconds) == WAIT_OBJECT_0;
  // A pipe cannot be waited for. Where it cannot even be looked into, the read will tell.
  for (const ULONGLONG begun = GetTickCount64();; Sleep(1)) {
    DWORD at_hand = 0;
    if (PeekNamedPipe(native(handle_), nullptr, 0, nullptr, &at_hand, nullptr) == 0 || at_hand > 0)
      return true;
    if (GetTickCount64() - begun >= static_cast<ULONGLONG>(milliseconds)) return false;
  }
}

Transfer File::read_some(char* data, std::size_t bytes) const {
  if (kind() == Kind::terminal) return read_console(native(handle_), data, bytes);
  if (DWORD got = 0; ReadFile(native(handle_), data, static_cast<DWORD>(bytes), &got, nullptr) != 0)
    return {Transfer::End::done, got};
  const Transfer failure = failed_transfer();
  return failure.end == Transfer::End::reader_gone ? Transfer{Transfer::End::done, 0} : failure;
}

Transfer File::write_some(std::string_view bytes, bool /*may_stall*/) const {
  if (kind() == Kind::terminal) return write_console(native(handle_), bytes);
  DWORD written = 0;
  const auto size = static_cast<DWORD>(std::min(bytes.size(), most_bytes_at_once));
  if (WriteFile(native(handle_), bytes.data(), size, &written, nullptr) == 0)
    return failed_transfer();
  return {Transfer::End::done, written};
}

bool File::sync() const { return FlushFileBuffers(native(handle_)) != 0; }

std::size_t File::columns() const {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  return GetConsoleScreenBufferInfo(native(handle_), &screen) != 0
             ? screen.srWindow.Right - screen.srWindow.Left + 1
             : 0;
}

bool File::takes_escapes() const {
  DWORD mode = 0;
  return *this && GetConsoleMode(native(handle_), &mode) != 0 && environment("TERM") != "dumb" &&
         SetConsoleMode(native(handle_),
                        mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

/// No file is safe to map here, so it is always a copy.
MappedFile::MappedFile(const File& file, bool /*is_copy*/)
    : size_(file.size()),
      data_(VirtualAlloc(nullptr, size_, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE)) {
  if (data_ == nullptr) throw std::bad_alloc();
  file.read_at(0, data_, size_);
}

MappedFile::~MappedFile() { VirtualFree(data_, 0, MEM_RELEASE); }

bool names_open_file(const std::string& /*path*/) { return false; }

std::string follow_links(const std::string& path) {
  std::error_code error;
  const bool is_link = std::filesystem::is_symlink(path_of(path), error);
  const std::filesystem::path target =
      is_link ? std::filesystem::canonical(path_of(path), error) : "";
  return target.empty() ? path : text_of(target);
}

bool may_write(const std::string& path) {
  if (GetFileAttributesW(wide(path).c_str()) == INVALID_FILE_ATTRIBUTES) return true;
  return static_cast<bool>(open_file(path, GENERIC_WRITE, OPEN_EXISTING));
}

Replacement replace(const std::string& from, const std::string& to, bool durable) {
  const std::wstring source = wide(from);
  const std::wstring target = wide(to);
  const DWORD flags = MOVEFILE_REPLACE_EXISTING | (durable ? MOVEFILE_WRITE_THROUGH : 0);
  // A file that is open cannot be replaced, and a virus scanner opens each new one for a moment.
  for (int tries = 0;; ++tries) {
    if (MoveFileExW(source.c_str(), target.c_str(), flags) != 0) return Replacement::done;
    if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION)
      return Replacement::failed;
    if (tries == 20) return Replacement::only_in_place;
    Sleep(25);
  }
}

void keep_for_thread(std::shared_ptr<void> object) {
  using Kept = std::vector<std::shared_ptr<void>>;
  // The slot is freed with the library, so that no thread calls back into one that is unloaded.
  static const struct Slot {
    DWORD index = FlsAlloc([](void* kept) { delete static_cast<Kept*>(kept); });
    ~Slot() { FlsFree(index); }
  } slot;
  if (slot.index == FLS_OUT_OF_INDEXES) throw std::bad_alloc();
  if (FlsGetValue(slot.index) == nullptr) FlsSetValue(slot.index, new Kept);
  static_cast<Kept*>(FlsGetValue(slot.index))->push_back(std::move(object));
}

unsigned process_id() { return GetCurrentProcessId(); }

std::string environment(const char* name) {
  const std::wstring key = wide(name);
  std::wstring value(GetEnvironmentVariableW(key.c_str(), nullptr, 0), L'\0');
  value.resize(
      GetEnvironmentVariableW(key.c_str(), value.data(), static_cast<DWORD>(value.size())));
  return narrow(value);
}

std::string cache_base() { return environment("LOCALAPPDATA"); }

unsigned cores() { return std::thread::hardware_concurrency(); }

std::uint64_t memory_bytes() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  return GlobalMemoryStatusEx(&status) != 0 ? std::min(status.ullAvailPhys, status.ullAvailVirtual)
                                            : std::numeric_limits<std::uint64_t>::max();
}

bool processor_suffices() {
#if defined(__x86_64__) || defined(_M_X64)
  constexpr int popcnt_and_ssse3 = 1 << 23 | 1 << 9;
  std::array<int, 4> registers{};
  __cpuid(registers.data(), 1);
  return (registers[2] & popcnt_and_ssse3) == popcnt_and_ssse3;
#else
  return true;
#endif
}

/// The words that main gets are in the local code page, which lacks most characters.
std::vector<std::string> begin_process(int count, char** /*words*/) {
  wchar_t** const given = CommandLineToArgvW(GetCommandLineW(), &count);
  if (given == nullptr) throw std::bad_alloc();
  std::vector<std::string> words;
  for (int index = 1; index < count; ++index) add_matches(given[index], words);
  LocalFree(given);
  return words;
}

void catch_stop_requests(std::atomic<bool>& flag) {
  stop_flag = &flag;
  SetConsoleCtrlHandler(request_stop, TRUE);
}

void ignore_stop_requests() { SetConsoleCtrlHandler(nullptr, TRUE); }

void end_as_shells_expect(bool /*lost_reader*/) {}

}  // namespace puzzlesolve::os
