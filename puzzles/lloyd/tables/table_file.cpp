#include "lloyd/tables/table_file.hpp"

#include "common/bytes.hpp"
#include "common/files.hpp"
#include "puzzlesolve/detail/parallel.hpp"

namespace puzzlesolve::lloyd {
namespace {

static_assert(std::endian::native == std::endian::little, "table files hold little-endian words");

constexpr std::string_view magic = "puzzlesolve table\n";
constexpr std::size_t header_bytes = 128;
/// Each chunk has its own checksum, so threads can share the work and check it while it is cached.
constexpr std::size_t chunk_bytes = std::size_t{1} << 19;

std::string encode(const TableHeader& header) {
  const Partition& partition = header.partition;
  ByteWriter writer;
  writer(header.version, partition.shape.width, partition.shape.height, partition.layout,
         header.entry_bytes, header.checksum);
  std::string bytes = std::string(magic) + writer.bytes();
  bytes.resize(header_bytes);
  return bytes;
}

TableHeader decode(const Descriptor& file) {
  if (!file) throw BadTable("it cannot be read");
  const std::string bytes = file.read_start(header_bytes);
  if (!magic.starts_with(bytes.substr(0, magic.size()))) throw BadTable("it is not a table");
  if (bytes.size() < header_bytes) throw BadTable("it is cut short");
  TableHeader header;
  Partition& partition = header.partition;
  try {
    ByteReader reader(std::string_view(bytes).substr(magic.size()));
    reader(header.version);
    if (header.version > table_format_version) throw NewerTable();
    reader(partition.shape.width, partition.shape.height, partition.layout, header.entry_bytes,
           header.checksum);
  } catch (const MalformedBytes&) {
    throw BadTable("its header is damaged");
  }
  const bool is_layout = partition.layout.find('a') != std::string::npos &&
                         partition.layout.find_first_not_of(".abcd") == std::string::npos &&
                         std::int64_t{partition.shape.width} * partition.shape.height ==
                             std::ssize(partition.layout) &&
                         partition.layout.size() <= max_table_cells;
  if (!is_layout || encode(header) != bytes) throw BadTable("its header is damaged");
  if (file.file_size() - header_bytes < header.entry_bytes) throw BadTable("it is cut short");
  if (file.file_size() - header_bytes > header.entry_bytes) throw BadTable("it is too long");
  return header;
}

/// `chunk_at(offset, bytes)` supplies the entries.
template <class ChunkAt>
std::uint64_t file_checksum(TableHeader header, unsigned threads, detail::Monitor& monitor,
                            ChunkAt&& chunk_at) {
  std::vector<std::uint64_t> sums((header.entry_bytes + chunk_bytes - 1) / chunk_bytes);
  // A thread takes a huge page's worth at a time, so that two never wait on one page fault.
  constexpr std::size_t run = 4;
  detail::parallel_for((sums.size() + run - 1) / run, threads, [&](std::size_t first) {
    monitor.check();
    for (std::size_t index = first * run; index < std::min(sums.size(), (first + 1) * run);
         ++index) {
      const std::size_t offset = index * chunk_bytes;
      const std::size_t bytes = std::min<std::size_t>(chunk_bytes, header.entry_bytes - offset);
      sums[index] = checksum(chunk_at(offset, bytes), bytes);
    }
  });
  header.checksum = 0;
  return checksum(sums.data(), sums.size() * sizeof(std::uint64_t), checksum(encode(header)));
}

/// Reads each chunk to `place(offset)`, and checks the whole.
template <class Place>
void read_entries(const Descriptor& file, const TableHeader& header, unsigned threads,
                  detail::Monitor& monitor, Place&& place) {
  const auto read_chunk = [&](std::size_t offset, std::size_t bytes) {
    char* const data = place(offset);
    if (file.read_at(header_bytes + offset, data, bytes) != bytes)
      throw BadTable("it is cut short");
    return data;
  };
  if (file_checksum(header, threads, monitor, read_chunk) != header.checksum) {
    throw BadTable("its checksum is wrong");
  }
}

std::uint64_t entry_bytes(const PatternTables& tables) {
  return tables.bits().size() * sizeof(std::uint64_t);
}

}  // namespace

bool begins_like_table(const std::string& path) {
  const Descriptor file = Descriptor::open_regular(path);
  return file && magic.starts_with(file.read_start(magic.size()));
}

TableHeader read_table_header(const std::string& path) {
  return decode(Descriptor::open_regular(path));
}

void load_tables(const std::string& path, PatternTables& tables, unsigned threads,
                 detail::Monitor& monitor) {
  const Descriptor file = Descriptor::open_regular(path);
  const TableHeader header = decode(file);
  if (header.partition != tables.partition() || header.entry_bytes != entry_bytes(tables)) {
    throw BadTable("it holds other tables");
  }
  char* const entries = reinterpret_cast<char*>(tables.bits().data());
  read_entries(file, header, threads, monitor,
               [&](std::size_t offset) { return entries + offset; });
}

void verify_table_file(const std::string& path, unsigned threads, detail::Monitor& monitor) {
  const Descriptor file = Descriptor::open_regular(path);
  read_entries(file, decode(file), threads, monitor, [](std::size_t /*offset*/) {
    thread_local std::vector<char> chunk(chunk_bytes);
    return chunk.data();
  });
}

void save_tables(const std::string& path, const PatternTables& tables, detail::Monitor& monitor) {
  const std::string_view entries(reinterpret_cast<const char*>(tables.bits().data()),
                                 entry_bytes(tables));
  TableHeader header{.partition = tables.partition(), .entry_bytes = entries.size()};
  header.checksum = file_checksum(
      header, 1, monitor, [&](std::size_t offset, std::size_t) { return entries.data() + offset; });
  AtomicFile file(path);
  file.write(encode(header));
  constexpr std::size_t piece = 16 * chunk_bytes;
  for (std::size_t offset = 0; offset < entries.size(); offset += piece) {
    monitor.check();
    file.write(entries.substr(offset, piece));
  }
  // A file that a power cut leaves incomplete fails its checksum, so there is no need to wait.
  file.commit(false);
}

}  // namespace puzzlesolve::lloyd
