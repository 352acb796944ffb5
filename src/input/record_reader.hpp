// The records of one input, in whichever form it has them: JSON, a table, a list or free text. All
// but the last stream, in constant memory, and each record is there as soon as its text has
// arrived.
#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "input/json_stream.hpp"
#include "input/lists.hpp"
#include "input/table_stream.hpp"

namespace puzzlesolve::input {

/// Reading is sequential, but making sense of a line need not be.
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

  /// Whether the input is JSON or a table, by as much of it as comes without a long wait.
  static bool has_named_fields(Input& input);

  /// Null at the end. For one board there is exactly one record.
  PendingRecord next();
  /// Whether that is unlikely to wait.
  [[nodiscard]] bool has_more_at_hand() const { return input_.bytes_at_hand() > 4096; }

 private:
  void choose_form();
  [[nodiscard]] std::optional<ListForm> form_of_list(std::string_view lines, bool is_all) const;
  void read_one_board();
  std::vector<Record> next_named();
  PendingRecord next_line();

  Input input_;
  Content content_;
  const Expectation& expected_;
  std::function<void(std::string_view)> note_;
  std::size_t longest_record_;
  std::optional<JsonStream> json_;
  std::optional<TableStream> table_;
  std::shared_ptr<const ListForm> list_;
  std::int64_t listed_ = 0;
  std::deque<Record> ready_;
};

}  // namespace puzzlesolve::input
