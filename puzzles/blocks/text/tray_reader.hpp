// The trays of one input, in whichever form it has them. Records and lists stream.
#pragma once

#include <deque>

#include "input/record_reader.hpp"
#include "puzzles/blocks/text/tray_spec.hpp"

namespace puzzlesolve::blocks {

/// Its functions throw InputError if the input cannot be read on, and `Stopped` from any wait.
class TrayReader {
 public:
  using Content = input::RecordReader::Content;

  /// `options` must outlive it.
  TrayReader(Input input, Content content, const TrayOptions& options);

  /// For one board there is exactly one. A bad one has its fault.
  std::optional<TraySpec> next();

 private:
  void read_text(std::string_view bytes);
  [[nodiscard]] TraySpec read_line(std::string_view line, int number) const;

  Content content_;
  const TrayOptions& options_;
  std::optional<input::RecordReader> records_;
  std::optional<Input> list_;
  std::deque<TraySpec> ready_;
};

}  // namespace puzzlesolve::blocks
