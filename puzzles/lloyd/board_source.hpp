// Sliding-tile jobs, and their options.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/file_source.hpp"
#include "puzzles/lloyd/tables/partition.hpp"
#include "puzzles/lloyd/text/board_check.hpp"

namespace puzzlesolve::lloyd {

PuzzleKind kind();

class BoardSource : public FileSource {
 public:
  BoardSource() : FileSource(input::subject::tiles) {}

  std::vector<Flag> flags() override;
  void open(const Opening& opening) override;

  [[nodiscard]] bool has_costs() const override { return costs_tiles_; }
  [[nodiscard]] std::vector<std::string> input_paths(
      const std::vector<std::string>& operands) const override;
  [[nodiscard]] std::vector<const HeuristicKind*> chosen_heuristics(
      const HeuristicKind* heuristic) const override;
  [[nodiscard]] std::unique_ptr<Puzzle> from_identity(std::string_view identity) const override;
  [[nodiscard]] std::unique_ptr<Generator> generator(const std::vector<std::string>& operands,
                                                     std::uint64_t seed, Budget& budget) override;

  /// It gives the solved board of a size such as 4x3, for the commands that read none.
  [[nodiscard]] Board solved_board(std::string_view size, const Budget& budget) const;
  [[nodiscard]] Tier tier() const { return tiers_[0]; }

 private:
  void add_puzzle(input::Record& record, Job& job) const override;
  PendingJob job_without_input(const Budget& budget) override;

  /// It gives the options, with the goal that was given as text, as a file or as a grid.
  [[nodiscard]] input::BoardSpec with_goal(std::optional<input::Size> size,
                                           const Budget& budget) const;
  void add_board(Board board, const input::Record& record, Job& job) const;
  [[nodiscard]] Board scrambled(Board board, const Budget& budget) const;

  input::BoardSpec options_;  ///< what overrides the input
  std::optional<std::string> scramble_;
  std::optional<std::array<Direction, 4>> order_;
  bool costs_tiles_ = false;
  bool multi_tile_ = false;
  std::vector<Tier> tiers_ = {Tier::small};

  bool from_goal_ = false;
};

}  // namespace puzzlesolve::lloyd
