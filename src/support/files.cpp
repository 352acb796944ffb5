#include "support/files.hpp"

#include <algorithm>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// A suffix must fit beside a name of the greatest length, and the cut must not split a character.
std::string with_room_for_suffix(const std::string& path) {
  const std::size_t folder = path.size() - os::text_of(os::path_of(path).filename()).size();
  std::size_t kept = std::min(path.size(), folder + 200);
  while (kept > 0 && (path[kept] & 0xC0) == 0x80) --kept;
  return path.substr(0, kept);
}

void remove_if_possible(const std::string& path) {
  std::error_code error;
  std::filesystem::remove(os::path_of(path), error);
}

}  // namespace

AtomicFile::AtomicFile(std::string path)
    : path_(std::move(path)), target_(os::follow_links(path_)) {
  if (!os::may_write(target_)) fail();
  std::optional<File> created;
  for (int attempt = 0; !created; ++attempt) {
    unfinished_ = format_text("{}{}{}-{}", with_room_for_suffix(target_), unfinished_suffix,
                              os::process_id(), attempt);
    created = File::create(unfinished_);
  }
  if (!*created) fail();
  file_ = std::move(*created);
  has_old_rights_ = file_.take_rights_of(target_);
}

AtomicFile::~AtomicFile() {
  if (file_) remove_if_possible(unfinished_);
}

void AtomicFile::write(std::string_view bytes) {
  if (!file_.write(bytes)) fail();
}

void AtomicFile::commit(bool durable) {
  if (durable && !file_.sync()) fail();
  if (durable && !has_old_rights_) return copy_into_place();
  const os::Replacement replacement = os::replace(unfinished_, target_, durable);
  if (durable && replacement == os::Replacement::only_in_place) return copy_into_place();
  if (replacement != os::Replacement::done) fail();
  file_ = File();
}

void AtomicFile::copy_into_place() {
  const File target = File::overwrite(target_);
  std::string chunk(1 << 16, '\0');
  bool is_written = static_cast<bool>(target);
  for (std::uint64_t offset = 0; is_written && offset < file_.size(); offset += chunk.size())
    is_written = target.write({chunk.data(), file_.read_at(offset, chunk.data(), chunk.size())});
  if (is_written && target.sync()) return;
  const std::string cause = os::last_error();
  file_ = File();
  throw SystemError(
      format_text("cannot write {}: {}; its new content is in {}", path_, cause, unfinished_));
}

void AtomicFile::fail() const {
  const std::string cause = os::last_error();
  throw SystemError(format_text("cannot write {}: {}", path_, cause));
}

FileLock::FileLock(const std::string& path)
    : path_(with_room_for_suffix(os::follow_links(path)) + ".lock"), file_(File::lock(path_)) {}

FileLock::~FileLock() {
  if (file_ && *file_ && file_->size() == 0) remove_if_possible(path_);
}

}  // namespace puzzlesolve
