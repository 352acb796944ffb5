// A rule file's moves, played by a plain interpreter, and read by their labels.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/rules/text/rule_file.hpp"

namespace puzzlesolve::rules {

/// The file must outlive it.
std::unique_ptr<Playback> rule_playback(const RuleFile& file, const Values& start);

class RuleWording : public Wording {
 public:
  /// Both must outlive it.
  RuleWording(const RuleFile& file, const Values& start) : file_(file), start_(start) {}

  [[nodiscard]] std::string start() const override { return file_.text_of(start_); }
  [[nodiscard]] std::string goal() const override { return file_.goal_text(); }

  [[nodiscard]] bool names_moves_by_state(Notation /*notation*/) const override { return true; }
  [[nodiscard]] std::string move_name(MoveCode move, Notation /*notation*/) const override {
    return file_.full_name(move);
  }
  [[nodiscard]] std::string move_name_at(const SceneValues& state, MoveCode move,
                                         Notation /*notation*/) const override {
    return file_.name_at(file_.values_of(state), move);
  }

  /// It takes one rule's full name, or else the longest label with which the text begins.
  bool take_move(std::string_view& text, Notation notation,
                 std::vector<WrittenMove>& moves) const override;
  [[nodiscard]] std::string move_examples() const override;

 private:
  const RuleFile& file_;
  const Values& start_;
};

/// It gives the goal after these moves. It throws a Fault or InputError, and at a limit.
Values scrambled(const RuleFile& file, const std::string& moves, const Budget& budget);

}  // namespace puzzlesolve::rules
