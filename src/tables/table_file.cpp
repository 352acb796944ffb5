#include "tables/table_file.hpp"

#include "support/budget.hpp"
#include "support/bytes.hpp"
#include "support/files.hpp"

namespace puzzlesolve {
namespace {

static_assert(std::endian::native == std::endian::little, "table files hold little-endian words");

constexpr std::string_view magic = "puzzlesolve table\n";
constexpr std::size_t header_bytes = 128;
/// Each chunk has its own checksum, so that threads can share the work.
constexpr std::size_t chunk_bytes = std::size_t{1} << 22;

std::string encode(const TableHeader& header) {
  const TableContent& content = header.content;
  ByteWriter writer;
  writer(header.version, content.width, content.height, content.layout, header.entry_bytes,
         header.checksum);
  std::string bytes = std::string(magic) + writer.bytes();
  bytes.resize(header_bytes);
  return bytes;
}

TableHeader decode(const File& file) {
  if (!file) throw BadTable("it cannot be read");
  const std::string bytes = file.read_start(header_bytes);
  if (!magic.starts_with(bytes.substr(0, magic.size()))) throw BadTable("it is not a table");
  if (bytes.size() < header_bytes) throw BadTable("it is cut short");
  TableHeader header;
  TableContent& content = header.content;
  try {
    ByteReader reader(std::string_view(bytes).substr(magic.size()));
    reader(header.version);
    if (header.version > table_format_version) throw NewerTable();
    reader(content.width, content.height, content.layout, header.entry_bytes, header.checksum);
  } catch (const MalformedBytes&) {
    throw BadTable("its header is damaged");
  }
  if (encode(header) != bytes) throw BadTable("its header is damaged");
  if (file.size() - header_bytes < header.entry_bytes) throw BadTable("it is cut short");
  if (file.size() - header_bytes > header.entry_bytes) throw BadTable("it is too long");
  return header;
}

/// `sum_of(offset)` gives the checksum of the chunk that begins there.
template <class SumOf>
std::uint64_t file_checksum(TableHeader header, unsigned threads, Budget& budget, SumOf&& sum_of) {
  std::vector<std::uint64_t> sums((header.entry_bytes + chunk_bytes - 1) / chunk_bytes);
  parallel_for(sums.size(), threads, [&](std::size_t index) {
    budget.check();
    budget.report({.activity = "checking tables",
                   .share = static_cast<double>(index) / static_cast<double>(sums.size())});
    sums[index] = sum_of(index * chunk_bytes);
  });
  header.checksum = 0;
  return checksum(sums.data(), sums.size() * sizeof(std::uint64_t), checksum(encode(header)));
}

auto chunk_sums(std::string_view entries) {
  return [entries](std::size_t offset) { return checksum(entries.substr(offset, chunk_bytes)); };
}

void require_checksum(const TableHeader& header, std::uint64_t found) {
  if (found != header.checksum) throw BadTable("its checksum is wrong");
}

}  // namespace

bool begins_like_table(const std::string& path) {
  const File file = File::open_regular(path);
  return file && magic.starts_with(file.read_start(magic.size()));
}

TableHeader read_table_header(const std::string& path) { return decode(File::open_regular(path)); }

std::string first_entries(const std::string& path, std::size_t bytes) {
  const File file = File::open_regular(path);
  decode(file);
  return file.read_start(header_bytes + bytes).erase(0, header_bytes);
}

void load_table(const std::string& path, const TableContent& content, StoredTable& table,
                unsigned threads, Budget& budget) {
  const File file = File::open_regular(path);
  const TableHeader header = decode(file);
  if (header.content != content || !table.takes_entries_of(header.entry_bytes))
    throw BadTable("it holds other tables");
  table.reserve_file();
  auto mapped = std::make_unique<MappedFile>(file, !file.is_safe_to_map());
  require_checksum(header, file_checksum(header, threads, budget,
                                         chunk_sums(mapped->bytes().substr(header_bytes))));
  table.adopt_entries(std::move(mapped), header_bytes);
}

void verify_table_file(const std::string& path, Budget& budget) {
  const File file = File::open_regular(path);
  const TableHeader header = decode(file);
  // Read, and not mapped, so that a file may be larger than the memory limit.
  Buffer<char> chunk(budget.memory(), std::min<std::uint64_t>(chunk_bytes, header.entry_bytes));
  require_checksum(header, file_checksum(header, 1, budget, [&](std::size_t offset) {
                     return checksum(chunk.data(), file.read_at(header_bytes + offset, chunk.data(),
                                                                chunk.size()));
                   }));
}

void save_table(const std::string& path, const TableContent& content, const StoredTable& table,
                Budget& budget) {
  const std::string_view entries(reinterpret_cast<const char*>(table.entries()),
                                 table.entry_bytes());
  TableHeader header{.content = content, .entry_bytes = entries.size()};
  header.checksum = file_checksum(header, 1, budget, chunk_sums(entries));
  AtomicFile file(path);
  file.write(encode(header));
  constexpr std::size_t piece = 2 * chunk_bytes;
  for (std::size_t offset = 0; offset < entries.size(); offset += piece) {
    budget.check();
    file.write(entries.substr(offset, piece));
  }
  // A file that a power cut leaves incomplete fails its checksum, so there is no need to wait.
  file.commit(false);
}

}  // namespace puzzlesolve
