// Sliding-tile jobs: from --board, from a caller's grid, or from the records of files.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/record_reader.hpp"
#include "model/source.hpp"
#include "puzzles/lloyd/tables/partition.hpp"
#include "puzzles/lloyd/text/board_check.hpp"

namespace puzzlesolve::lloyd {

PuzzleKind kind();

class BoardSource : public PuzzleSource {
 public:
  std::vector<Flag> flags() override;
  void forbid_files() override { reads_files_ = false; }
  void give_grids(const std::optional<input::GivenCells>& start,
                  const std::optional<input::GivenCells>& goal) override {
    given_start_ = start;
    given_goal_ = goal;
  }
  void open(const Opening& opening) override;
  PendingJob next(const Budget& budget) override;

  [[nodiscard]] bool has_more_at_hand() const override {
    return reader_ && reader_->has_more_at_hand();
  }
  [[nodiscard]] bool is_batch() const override { return batch_; }
  [[nodiscard]] bool has_costs() const override { return costs_tiles_; }
  [[nodiscard]] std::vector<std::string> input_paths(
      const std::vector<std::string>& operands) const override;
  [[nodiscard]] std::string output_path() const override { return output_path_; }
  [[nodiscard]] const HeuristicKind* chosen_heuristic(
      const HeuristicKind* heuristic) const override;
  [[nodiscard]] std::unique_ptr<Puzzle> from_identity(std::string_view identity) const override;
  [[nodiscard]] std::unique_ptr<Generator> generator(std::string_view size, std::uint64_t seed,
                                                     const Budget& budget) const override;

  /// The solved board of a size such as 4x3, for the commands that read none.
  [[nodiscard]] Board solved_board(std::string_view size, const Budget& budget) const;
  [[nodiscard]] Tier tier() const { return tier_; }

 private:
  void check_operands(const Opening& opening) const;
  /// The options, with the goal that was given as text, as a file or as a grid.
  [[nodiscard]] input::BoardSpec with_goal(std::optional<input::Size> size,
                                           const Budget& budget) const;
  PendingJob open_next(const Budget& budget);
  [[nodiscard]] Job job_for(input::Record record, const std::string& source) const;
  [[nodiscard]] std::unique_ptr<Puzzle> puzzle_with_rules(Board board, const input::Record& record,
                                                          Notation notation) const;
  [[nodiscard]] Board scrambled(Board board, const Budget& budget) const;

  std::optional<std::string> board_;
  std::optional<std::string> goal_;
  std::optional<input::GivenCells> given_start_;
  std::optional<input::GivenCells> given_goal_;
  input::BoardSpec options_;  ///< what overrides the input
  input::Expectation expected_;
  std::optional<std::string> scramble_;
  std::optional<std::array<Direction, 4>> order_;
  Notation notation_ = Notation::blank;
  bool batch_ = false;
  bool reads_files_ = true;
  bool costs_tiles_ = false;
  bool multi_tile_ = false;
  Tier tier_ = Tier::small;

  std::vector<std::string> paths_;
  std::string output_path_ = "-";
  std::function<void(std::string_view)> note_;
  input::RecordReader::Content content_ = input::RecordReader::Content::one_board;
  bool from_goal_ = false;
  std::size_t opened_ = 0;
  std::string name_;  ///< of the input that is open
  std::optional<input::RecordReader> reader_;
};

}  // namespace puzzlesolve::lloyd
