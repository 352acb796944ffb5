#include "jobs/checkpoint.hpp"

#include <filesystem>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/words.hpp"
#include "jobs/encodings.hpp"

namespace puzzlesolve::cli {
namespace {

constexpr std::string_view checkpoint_magic = "puzzlesolve checkpoint\n";

template <class Coder, class EntryType>
void code_entry(Coder& coder, EntryType& entry) {
  coder(entry.puzzle, entry.first_rung, entry.finished);
  if (entry.finished) {
    code_solution(coder, entry.solution);
  } else {
    code_bookmark(coder, entry.bookmark);
  }
}

}  // namespace

Checkpoint::Checkpoint(std::string path, std::string settings, double interval)
    : path_(std::move(path)), settings_(std::move(settings)), interval_(interval) {
  if (std::error_code error; std::filesystem::exists(path_, error)) {
    const Descriptor file = Descriptor::open_regular(path_);
    if (!file) refuse("it is not a file that can be read");
    const std::string start = file.read_start(checkpoint_magic.size());
    if (!checkpoint_magic.starts_with(start)) refuse("it is not a checkpoint");
    // An empty file, as mktemp leaves it, holds nothing to lose.
    if (!start.empty()) load(file.read_start(SIZE_MAX));
  }
  // Better to learn now than an interval later that the file cannot be written.
  const AtomicFile trial(path_);
}

void Checkpoint::load(std::string_view bytes) {
  try {
    ByteReader reader(bytes.substr(std::min(checkpoint_magic.size(), bytes.size())));
    unsigned version = 0;
    std::uint64_t sum = 0;
    reader(version, sum);
    if (version > format_version) {
      refuse(concat("it has format version ", version, ", and this program reads up to ",
                    format_version));
    }
    if (version == 0 || checksum(reader.rest()) != sum)
      refuse("it is damaged: its checksum is wrong");
    std::string settings;
    reader(settings);
    if (settings != settings_)
      refuse(
          concat("it was made with other settings (", settings, ") than these (", settings_, ")"));
    for (std::uint64_t index = 0; !reader.rest().empty();) {
      reader(index);
      reader(entries_[index]);
    }
  } catch (const MalformedBytes& error) {
    refuse(error.what());
  }
}

void Checkpoint::refuse(std::string_view cause) const {
  throw InputError(concat("cannot resume from ", path_, ": ", cause,
                          "; it is left as it is, so name another file or delete it"));
}

std::optional<Checkpoint::Entry> Checkpoint::find(std::uint64_t index, const Puzzle& puzzle) {
  const std::lock_guard lock(mutex_);
  const auto found = entries_.find(index);
  if (found == entries_.end()) return std::nullopt;
  Entry entry;
  ByteReader reader(found->second);
  code_entry(reader, entry);
  if (entry.puzzle != checksum(puzzle.identity())) {
    changed_ = false;
    refused_ = true;
    refuse(index == 0 ? "it belongs to another puzzle"
                      : concat("it has another puzzle as number ", index + 1));
  }
  return entry;
}

void Checkpoint::record(std::uint64_t index, const Puzzle& puzzle, Entry entry) {
  entry.puzzle = checksum(puzzle.identity());
  ByteWriter writer;
  code_entry(writer, entry);
  const std::lock_guard lock(mutex_);
  entries_[index] = writer.bytes();
  changed_ = !refused_;
  // A search reports once an interval, and must not find itself just too early.
  if (since_saved_.seconds() >= (entry.finished ? interval_ : interval_ / 2)) write_file();
}

void Checkpoint::save() {
  const std::lock_guard lock(mutex_);
  write_file();
}

void Checkpoint::write_file() {
  if (!std::exchange(changed_, false)) return;
  ByteWriter body;
  body(settings_);
  for (const auto& [index, entry] : entries_) body(index, entry);
  AtomicFile file(path_);
  file.write(
      concat(checkpoint_magic, ByteWriter()(format_version, checksum(body.bytes())).bytes()));
  file.write(body.bytes());
  file.commit(true);
  since_saved_ = {};
}

}  // namespace puzzlesolve::cli
