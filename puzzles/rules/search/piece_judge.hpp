// Lists a node's children for the PrefetchingSearcher, under dense tables. A state is only its
// pieces' locations, so the model must be whole, and must permute.
//
// Nearly all of the time goes on cache misses, so it reads as few entries as it can. A child
// consults the next term only if none has cut it off, and first those that were highest for its
// parent. Where a move leaves a table's pieces alone, the parent's entry stands.
#pragma once

#include "puzzles/rules/search/prefetching_searcher.hpp"

namespace puzzlesolve::rules {

class PieceJudge {
 public:
  template <class Space>
  PieceJudge(const RuleTree<Space>& tree, Budget& budget)
      : PieceJudge(tree.heuristic, tree.start, tree.filter, tree.weighting, budget) {}

  void descend(std::size_t depth, const JudgedChild& child) {
    path_.ensure(depth + 2);
    const LocationMap& to = model_.rules[child.rule].to;
    const Locations& state = path_[depth].locations;
    Node& next = path_[depth + 1];
    for (std::size_t piece = pieces_; piece-- > 0;) next.locations[piece] = to[state[piece]];
    next.entries = child.entries;
  }
  void descend_unjudged(std::size_t depth, MoveCode rule);
  bool may_be_goal(std::size_t depth);

  /// It returns their number.
  std::size_t list_children(const Parent& parent, JudgedChild* children);

 private:
  using Term = PieceEstimate::Term;

  struct Node {
    Locations locations;
    std::array<std::uint8_t, most_lookups> entries;
  };
  /// Every slot holds a piece, so a rule leads back to the grandparent if its effect undoes the
  /// last rule's, whatever the state.
  struct Move {
    std::size_t effect;
    std::size_t undoing_effect;
    std::vector<Location> moved;  ///< It lists none if they are many.
  };
  /// This is a child while it is being judged. Most are cut off before all their pieces have moved.
  struct Candidate {
    const LocationMap* move = nullptr;
    std::uint64_t moved_pieces = 0;
    JudgedChild* child = nullptr;
    bool has_inverse = false;
    Locations inverse = {};
  };

  PieceJudge(const RuleEstimate& estimate, const ByteState& start, PairFilter filter,
             detail::Weighting weighting, Budget& budget);

  void describe_moves();
  void read_all_entries(Node& node) const;
  void order_terms(const Node& parent);
  /// It returns how many of the hopefuls these terms do not cut off, and keeps those at the front.
  std::size_t consult(std::span<const Term* const> terms, std::size_t hopefuls, const Node& parent,
                      Cost hopeless_f);

  const PieceModel& model_;
  const PieceEstimate& estimate_;
  PairFilter filter_;
  detail::Weighting weighting_;
  std::size_t pieces_;
  std::vector<std::vector<MoveCode>> rules_by_blank_;  ///< Without a blank, the first has all.
  std::vector<Move> moves_;
  detail::Slots<Node> path_;
  std::array<std::uint8_t, max_locations> piece_at_{};
  std::vector<Candidate> candidates_;
  std::vector<Candidate*> hopefuls_;
  std::vector<const Term*> ordered_terms_;
  std::vector<const std::uint8_t*> entries_;
};

}  // namespace puzzlesolve::rules
