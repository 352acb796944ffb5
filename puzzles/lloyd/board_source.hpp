// Sliding-tile jobs: from --board, from a file, or from lists.
#pragma once

#include "model/source.hpp"
#include "puzzles/lloyd/tables/partition.hpp"
#include "puzzles/lloyd/text/reader.hpp"
#include "support/input.hpp"

namespace puzzlesolve::lloyd {

PuzzleKind kind();

/// "4x3", within the limit on cells. Throws an InputError about `what`.
Shape read_shape(std::string_view text, std::string_view what);

class BoardSource : public PuzzleSource {
 public:
  std::vector<Flag> flags() override;
  void forbid_files() override { reads_files_ = false; }
  void open(const Opening& opening) override;
  PendingJob next(const Budget& budget) override;

  [[nodiscard]] bool is_batch() const override { return batch_; }
  [[nodiscard]] std::vector<std::string> input_paths() const override;
  [[nodiscard]] std::string output_path() const override { return output_path_; }
  [[nodiscard]] const HeuristicKind* chosen_heuristic(
      const HeuristicKind* heuristic) const override;
  [[nodiscard]] std::unique_ptr<Puzzle> from_identity(std::string_view identity) const override;

  [[nodiscard]] std::unique_ptr<Generator> generator(std::string_view size, std::uint64_t seed,
                                                     const Budget& budget) const override;
  [[nodiscard]] Job from_text(std::string id, std::string_view start,
                              std::string_view goal) const override;

  /// The solved board of this shape, for the commands that read none.
  [[nodiscard]] Board goal_board(Shape shape, const Budget& budget) const {
    Board board = make_reader(shape, budget).goal_board();
    board.multi_tile = multi_tile_;
    return board;
  }
  [[nodiscard]] bool has_costs() const override { return costs_tiles_; }
  [[nodiscard]] Tier tier() const { return tier_; }

 private:
  [[nodiscard]] BoardReader make_reader(std::optional<Shape> size, const Budget& budget) const;
  [[nodiscard]] Job job_for(ReadBoard read, const std::string& source) const;
  [[nodiscard]] Board scrambled(Board board, const Budget& budget) const;
  void open_next(const Budget& budget);
  std::optional<ListForm> wait_for_form(Input& input) const;
  PendingJob next_of_list();

  std::optional<std::string> board_;
  std::optional<std::string> goal_;
  std::optional<Shape> size_;
  std::optional<std::string> blank_;
  std::optional<bool> positions_;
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
  BoardReader reader_;
  bool from_goal_ = false;
  std::size_t opened_ = 0;
  std::string name_;              ///< of the input that is open
  std::vector<ReadBoard> ready_;  ///< from it, the last first
  std::optional<Input> list_;     ///< or it, if it is a list
  std::shared_ptr<const ListForm> form_;
  std::int64_t listed_ = 0;
};

}  // namespace puzzlesolve::lloyd
