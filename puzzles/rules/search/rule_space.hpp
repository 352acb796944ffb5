// The state space of a rule file. A move is the number of its rule.
#pragma once

#include "model/method.hpp"
#include "model/solution.hpp"
#include "puzzles/rules/rule_book.hpp"
#include "puzzlesolve/move_list.hpp"

namespace puzzlesolve::rules {

class RuleSpace {
 public:
  using State = ByteState;
  using Move = MoveCode;

  static constexpr bool may_lack_predecessors = true;

  /// The book must outlive it.
  explicit RuleSpace(const RuleBook& book) : book_(&book) {}

  /// In the file's order.
  [[nodiscard]] MoveList<Move, 24> moves(const State& state) const {
    MoveList<Move, 24> found;
    book_->program.for_each_rule(state, [&](Move rule) { found.push_back(rule); });
    found.sort();
    return found;
  }
  [[nodiscard]] State apply(const State& state, Move move) const {
    State child;
    book_->program.apply(state, move, child);
    return child;
  }
  [[nodiscard]] bool is_goal(const State& state) const { return book_->goals.has_match(state); }

  [[nodiscard]] State goal() const { return State(first_goal_state(book_->set)); }
  [[nodiscard]] std::vector<std::pair<State, Move>> predecessors(const State& state) const;

  [[nodiscard]] static std::size_t heap_bytes() { return 0; }
  [[nodiscard]] std::size_t packed_words() const { return book_->packer.words(); }
  void pack(const State& state, std::span<std::uint64_t> words) const {
    book_->packer.pack(state, words.data());
  }
  [[nodiscard]] State unpack(std::span<const std::uint64_t> words) const {
    return book_->packer.unpack(words.data());
  }
  [[nodiscard]] SceneValues scene_values(const State& state) const {
    return book_->file.scene_values(state.values(book_->set.positions()));
  }

  [[nodiscard]] const RuleBook& book() const { return *book_; }

 private:
  const RuleBook* book_;
};

class CostedRuleSpace : public RuleSpace {
 public:
  using RuleSpace::RuleSpace;

  [[nodiscard]] Cost move_cost(const State& /*state*/, Move move) const {
    return book().program.cost_of(move);
  }
};

/// For IDA*. Its state is the last rule, plus one.
struct PairFilter {
  [[nodiscard]] std::optional<std::uint32_t> after(std::uint32_t last, MoveCode rule) const {
    return pairs != nullptr && pairs->forbids(last, rule) ? std::nullopt : std::optional(rule + 1);
  }

  const RedundantPairs* pairs = nullptr;
};

}  // namespace puzzlesolve::rules
