// Jobs from --board, from a caller's grid, or from the records of files.
#pragma once

#include "input/record_reader.hpp"
#include "model/source.hpp"

namespace puzzlesolve {

class FileSource : public PuzzleSource {
 public:
  void forbid_files() override { reads_files_ = false; }
  void give_grids(const std::optional<input::GivenCells>& start,
                  const std::optional<input::GivenCells>& goal) override {
    given_start_ = start;
    given_goal_ = goal;
  }
  void give_starts(std::size_t count,
                   const std::function<GivenStart(std::size_t)>& start_at) override {
    given_starts_ = count;
    start_at_ = start_at;
    given_start_.emplace();
  }
  PendingJob next(const Budget& budget) final;
  [[nodiscard]] bool has_more_at_hand() const final {
    return opened_ < given_starts_ || (reader_ && reader_->has_more_at_hand());
  }
  [[nodiscard]] bool is_batch() const override { return batch_; }
  [[nodiscard]] std::vector<std::string> input_paths(
      const std::vector<std::string>& operands) const override;
  [[nodiscard]] std::string output_path() const override { return output_path_; }

 protected:
  using Content = input::RecordReader::Content;

  explicit FileSource(unsigned subject) : expected_{subject} {}

  Flag board_flag(std::string_view help, unsigned actions = action::reading);
  Flag batch_flag();
  Flag layout_flag(unsigned actions = action::reading);

  /// It is for `open`. With `makes_own_start` it needs no board. It throws InputError.
  void open_inputs(const Opening& opening, bool makes_own_start);

  /// The text of --goal may name a file.
  [[nodiscard]] bool goal_is_file() const;
  [[nodiscard]] Input open_goal(const Budget& budget) const;

  /// It gives a caller's start, as the puzzle has checked it.
  [[nodiscard]] input::Record record_of(const input::GivenCells& cells) const;

  /// The record has passed the check. It throws a Fault.
  virtual void add_puzzle(input::Record& record, Job& job) const = 0;
  /// It is null unless the options make the start. It may throw a Fault.
  virtual PendingJob job_without_input(const Budget& /*budget*/) { return nullptr; }

  input::Expectation expected_;         ///< its `check` is the puzzle's
  std::string given_name_ = "--board";  ///< of a start that comes from no input
  std::optional<std::string> board_;
  std::optional<std::string> goal_;
  std::optional<input::GivenCells> given_start_;
  std::optional<input::GivenCells> given_goal_;
  bool batch_ = false;
  bool reads_files_ = true;
  Notation notation_ = Notation::blank;
  std::string_view metric_;  ///< for each job, unless it gets its own
  std::function<void(std::string_view)> note_;

 private:
  void check_operands(const Opening& opening, bool makes_own_start) const;
  PendingJob open_next(const Budget& budget);
  [[nodiscard]] Job job_for(input::Record record, const std::string& source) const;

  Content content_ = Content::one_board;
  std::optional<input::RecordReader> reader_;
  std::vector<std::string> paths_;
  std::string output_path_ = "-";
  std::size_t opened_ = 0;
  bool has_lines_ = true;  ///< the starts come from inputs
  std::size_t given_starts_ = 0;
  std::function<GivenStart(std::size_t)> start_at_;
  std::string name_;  ///< of the input that is open
};

}  // namespace puzzlesolve
