// Tables on disk. docs/tables.md gives the format.
#pragma once

#include "support/budget.hpp"
#include "tables/stored_table.hpp"

namespace puzzlesolve {

inline constexpr unsigned table_format_version = 1;

struct TableHeader {
  unsigned version = table_format_version;
  TableContent content = {};
  std::uint64_t entry_bytes = 0;
  std::uint64_t checksum = 0;
};

/// This is a file that is there but cannot be used. The message says why.
class BadTable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};
/// It may be sound, so it is left alone.
class NewerTable : public BadTable {
 public:
  NewerTable() : BadTable("a later version wrote it") {}
};

/// It tells whether the file begins as a table does, as far as it goes.
bool begins_like_table(const std::string& path);

/// These throw BadTable.
TableHeader read_table_header(const std::string& path);
/// It gives at most so many bytes of the entries, unchecked.
std::string first_entries(const std::string& path, std::size_t bytes);
void load_table(const std::string& path, const TableContent& content, StoredTable& table,
                unsigned threads, Budget& budget);
void verify_table_file(const std::string& path, Budget& budget);

/// It throws SystemError.
void save_table(const std::string& path, const TableContent& content, const StoredTable& table,
                Budget& budget);

}  // namespace puzzlesolve
