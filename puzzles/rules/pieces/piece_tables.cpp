#include "puzzles/rules/pieces/piece_tables.hpp"

#include <cstring>

#include "support/bytes.hpp"
#include "support/words.hpp"
#include "tables/table_file.hpp"

namespace puzzlesolve::rules {
namespace {

constexpr unsigned piece_tables_version = 1;
/// The contents come first, and the tables begin after so many bytes.
constexpr std::size_t contents_bytes = 4096;
constexpr std::size_t longest_subject = 200;

}  // namespace

TableName PieceOrder::table_name() const {
  ByteWriter key;
  key(piece_tables_version, model->hash());
  if (kind.own != nullptr) {
    key(std::string(kind.options));
    for (const Piece& piece : model->pieces) key(piece.name);
  }
  const std::string hash = format_text("{:016x}", checksum(key.bytes()));
  return {format_text("{}{}-{}.pdb", piece_tables_prefix, hash, kind.entries),
          {.layout = format_text("pieces {} of {}", hash, kind.entries)},
          true};
}

std::string subject_of_piece_tables(const std::string& path) {
  const std::string contents = first_entries(path, contents_bytes);
  unsigned version = 0;
  std::string subject;
  try {
    ByteReader reader(contents);
    reader(version, subject);
  } catch (const MalformedBytes& fault) {
    throw BadTable(fault.what());
  }
  return subject;
}

void PieceTables::build(unsigned threads, Budget& budget, MemoryAccount& memory) {
  Budget building = budget_for_building(budget, memory);
  const PatternKind& kind = order_->kind;
  const std::vector<PieceSum> chosen =
      kind.own != nullptr
          ? own_sums(*model_, outlook_, *kind.own, threads, building)
          : choose_sums(*model_, outlook_, static_cast<double>(kind.entries), threads, building);
  ByteWriter contents;
  contents(piece_tables_version, order_->subject.substr(0, longest_subject), chosen.size());
  for (const PieceSum& sum : chosen) contents(sum.charging, sum.patterns);

  entry_words_ = (contents_bytes + static_cast<std::size_t>(bytes_of(*model_, chosen))) /
                 sizeof(std::uint64_t);
  auto* const bytes = reinterpret_cast<std::uint8_t*>(allocate_entries());
  std::memcpy(bytes, contents.bytes().data(), contents.bytes().size());
  fill_tables(*model_, chosen, bytes + contents_bytes, threads, building);
}

std::vector<PieceSum> PieceTables::sums() const {
  ByteReader contents({reinterpret_cast<const char*>(entries()), contents_bytes});
  unsigned version = 0;
  std::string subject;
  std::size_t count = 0;
  contents(version, subject, count);
  std::vector<PieceSum> stored(count);
  for (PieceSum& sum : stored) contents(sum.charging, sum.patterns);
  return stored;
}

const PieceEstimate& PieceTables::estimate() const {
  const std::lock_guard lock(mutex_);
  if (!estimate_)
    estimate_.emplace(*model_, outlook_, sums(),
                      reinterpret_cast<const std::uint8_t*>(entries()) + contents_bytes);
  return *estimate_;
}

}  // namespace puzzlesolve::rules
