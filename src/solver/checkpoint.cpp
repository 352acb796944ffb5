#include "solver/checkpoint.hpp"

#include <filesystem>

#include "solver/checkpoint_v1.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// An entry is in memory, and in the growing text of the file while that is written.
constexpr std::uint64_t copies = 4;

}  // namespace

Checkpoint::Checkpoint(const Request& request, Resources& resources)
    : path_(*request.checkpoint),
      lock_(path_),
      resources_(resources),
      settings_(checkpoint_v1::key_of(request)),
      interval_(request.checkpoint_seconds),
      reservation_(resources.memory) {
  if (lock_.is_anothers())
    throw InputError(format_text(
        "another run is using the checkpoint {}; give each run a file of its own", path_));
  if (std::error_code error; std::filesystem::exists(os::path_of(path_), error)) {
    const File file = File::open_regular(path_);
    if (!file) refuse("it is not a file that can be read");
    const std::string start = file.read_start(magic.size());
    if (!magic.starts_with(start)) refuse("it is not a checkpoint");
    // An empty file, as mktemp leaves it, holds nothing to lose.
    reservation_.set(copies * file.size());
    if (!start.empty()) load(file.read_start(SIZE_MAX));
  }
  // It is better to learn now than an interval later that the file cannot be written.
  const AtomicFile trial(path_);
}

void Checkpoint::load(std::string_view bytes) {
  try {
    ByteReader reader(bytes.substr(std::min(magic.size(), bytes.size())));
    unsigned version = 0;
    std::uint64_t sum = 0;
    reader(version, sum);
    if (version > format_version) {
      refuse(format_text("it has format version {}, and this program reads up to {}", version,
                         format_version));
    }
    if (version == 0 || checksum(reader.rest()) != sum)
      refuse("it is damaged: its checksum is wrong");
    std::string settings;
    reader(settings);
    if (settings != settings_)
      refuse(
          format_text("it was made with other settings ({}) than these ({})", settings, settings_));
    for (std::uint64_t index = 0; !reader.rest().empty();) {
      reader(index);
      reader(entries_[index]);
    }
  } catch (const MalformedBytes& error) {
    refuse(error.what());
  }
}

void Checkpoint::refuse(std::string_view cause) const {
  throw InputError(format_text(
      "cannot resume from {}: {}; it is left as it is, so name another file or delete it", path_,
      cause));
}

std::optional<Checkpoint::Entry> Checkpoint::find(std::uint64_t index, const Puzzle& puzzle) {
  const std::lock_guard lock(mutex_);
  const auto found = entries_.find(index);
  if (found == entries_.end()) return std::nullopt;
  Entry entry;
  std::uint64_t identity = 0;
  bool finished = false;
  ByteReader reader(found->second);
  reader(identity, entry.first_level, finished);
  if (identity != checksum(puzzle.identity())) {
    changed_ = false;
    refused_ = true;
    refuse(index == 0 ? "it belongs to another puzzle"
                      : format_text("it has another puzzle as number {}", index + 1));
  }
  if (finished) {
    checkpoint_v1::code_solution(reader, entry.solution.emplace());
    if (!reader.rest().empty()) checkpoint_v1::code_depths(reader, *entry.solution);
  } else {
    checkpoint_v1::code_resume_point(reader, entry.point);
  }
  return entry;
}

void Checkpoint::record(const Key& key, const ResumePoint& point) {
  ByteWriter writer;
  checkpoint_v1::code_resume_point(writer(checksum(key.puzzle.identity()), key.first_level, false),
                                   point);
  // A search reports once an interval, and must not find itself just too early.
  store(key.index, writer.bytes(), interval_ / 2);
}

void Checkpoint::record(const Key& key, const Solution& solution) {
  {
    constexpr std::uint64_t bytes_beside_moves = 120;
    const std::lock_guard lock(mutex_);
    reservation_.set(reservation_.bytes() +
                     copies * (bytes_beside_moves + 2 * solution.moves.size()));
  }
  ByteWriter writer;
  checkpoint_v1::code_solution(writer(checksum(key.puzzle.identity()), key.first_level, true),
                               solution);
  checkpoint_v1::code_depths(writer, solution);
  store(key.index, writer.bytes(), interval_);
}

void Checkpoint::store(std::uint64_t index, std::string entry, double due_after) {
  const std::lock_guard lock(mutex_);
  entries_[index] = std::move(entry);
  changed_ = !refused_;
  if (since_saved_.seconds() >= due_after) write_or_note();
}

void Checkpoint::save(bool is_unfinished) {
  const std::lock_guard lock(mutex_);
  is_unfinished ? write_file() : write_or_note();
}

void Checkpoint::write_or_note() {
  try {
    write_file();
    if (has_failed_) resources_.note(format_text("{} is saved again", path_));
    has_failed_ = false;
  } catch (const SystemError& error) {
    if (!has_failed_)
      resources_.note(format_text("{}; the work goes on, and saving is tried again", error.what()));
    has_failed_ = true;
  }
  since_saved_ = {};
}

void Checkpoint::write_file() {
  if (!changed_) return;
  ByteWriter body;
  body(settings_);
  for (const auto& [index, entry] : entries_) body(index, entry);
  AtomicFile file(path_);
  file.write(
      format_text("{}{}", magic, ByteWriter()(format_version, checksum(body.bytes())).bytes()));
  file.write(body.bytes());
  file.commit(true);
  changed_ = false;
}

}  // namespace puzzlesolve
