// The records of one input, each checked by its puzzle. JSON, tables and lists stream in constant
// memory, and each of their records is there as soon as its text has arrived. Any other text is
// read whole.
#pragma once

#include <deque>
#include <memory>

#include "input/json_stream.hpp"
#include "input/lists.hpp"
#include "input/table_stream.hpp"

namespace puzzlesolve::input {

/// Reading is sequential, but making sense of a record need not be.
using PendingRecord = std::function<Record()>;

/// Its functions throw InputError if the input cannot be read on, and `Stopped` from any wait.
class RecordReader {
 public:
  enum class Content : std::uint8_t {
    one_board,
    boards,
    answers,  ///< boards with their moves, which a line without fields has after a tab
  };

  /// `expected` must outlive it and its pending records.
  RecordReader(Input input, Content content, const Expectation& expected,
               std::function<void(std::string_view)> note);

  /// It is null at the end. For one board there is exactly one record.
  PendingRecord next();
  /// It tells whether that is unlikely to wait.
  [[nodiscard]] bool has_more_at_hand() const { return input_.bytes_at_hand() > 4096; }

 private:
  bool begin_fields(std::string_view lines);
  void begin_batch();
  void read_one_board();
  void read_whole();
  std::vector<Record> next_named();
  PendingRecord next_line();

  Input input_;
  Content content_;
  const Expectation& expected_;
  std::function<void(std::string_view)> note_;
  std::size_t longest_record_;
  std::optional<JsonStream> json_;
  std::optional<TableStream> table_;
  std::shared_ptr<const List> list_;
  std::int64_t listed_ = 0;
  std::deque<Record> ready_;
};

}  // namespace puzzlesolve::input
