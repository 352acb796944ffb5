#include "solver/marking.hpp"

#include "support/words.hpp"

namespace puzzlesolve {
namespace {

std::string against_optimum(Cost optimum, Cost cost) {
  return cost == optimum
             ? "that is optimal"
             : format_text("that is {} more than the optimum of {}", cost - optimum, optimum);
}

void sum_up_review(Marking& marking) {
  const Review& review = marking.review;
  std::uint64_t slips = 0;
  for (std::size_t index = review.size() - 1; index-- > 0;) {
    if (!review[index].loses_ground) continue;
    ++slips;
    marking.first_bad_move = index + 1;
  }
  const auto unproved = std::ranges::count_if(
      review, [](const ReviewedState& state) { return !state.remaining() && !state.is_dead_end; });
  marking.optimum = review[0].remaining();
  if (marking.optimum && marking.replay->solves())
    marking.verdict += "; " + against_optimum(*marking.optimum, marking.replay->playback->cost());
  if (slips > 0) marking.verdict += format_text("; {} lost ground", count_of(slips, "move"));
  if (unproved > 0)
    marking.verdict += format_text("; the optimum is out of reach in {}, which have bounds",
                                   count_of(static_cast<std::uint64_t>(unproved), "state"));
}

}  // namespace

Marking Marker::mark(Input moves, Notation notation, Budget& budget) {
  // Mixing up the two directions is the commonest slip.
  const Notation other = notation == Notation::blank ? Notation::tile : Notation::blank;
  std::array replays = {Replay{puzzle_.playback(), notation, wanted_.review},
                        Replay{puzzle_.playback(), other}};
  replay_text(puzzle_.wording(), moves,
              std::span(replays).first(notation == Notation::number ? 1 : 2), budget);
  const bool solves = replays[0].solves();
  Marking marking{replays[0].verdict(), solves ? exit_code::solved : exit_code::unsolvable};
  if (!solves && replays[1].played > 0 && replays[1].solves())
    marking.verdict += format_text("; these moves do solve it with --notation {}",
                                   other == Notation::tile ? "tile" : "blank");
  Replay& replay = marking.replay.emplace(std::move(replays[0]));
  if (!replay.illegal.empty()) marking.first_bad_move = replay.played + 1;

  if (wanted_.review) {
    marking.review = review_moves(solver_, puzzle_, replay.moves, notation, request_, budget);
    sum_up_review(marking);
    if (request_.must_prove && solves && !marking.optimum) marking.code = exit_code::limit;
  } else if (wanted_.optimum || (solves && request_.must_prove)) {
    hold_to_optimum(marking, budget);
  }
  return marking;
}

void Marker::hold_to_optimum(Marking& marking, Budget& budget) {
  if (!best_) best_ = solver_.solve(puzzle_, request_, budget, 0);
  if (best_->optimal) marking.optimum = best_->cost;
  if (best_->stop == Stop::cancelled) marking.code = exit_code::interrupted;
  if (!marking.replay->solves()) return;
  const Cost cost = marking.replay->playback->cost();
  if (best_->optimal) {
    marking.verdict += "; " + against_optimum(best_->cost, cost);
  } else if (best_->solved()) {
    marking.verdict += format_text("; the optimum is from {} to {}, and --optimal would prove it",
                                   best_->lower_bound, std::min(best_->cost, cost));
  } else {
    marking.verdict += format_text("; the optimum is at least {}, but {} before it was found",
                                   best_->lower_bound, best_->reason);
    if (request_.must_prove) marking.code = std::max(marking.code, exit_code::limit);
  }
}

}  // namespace puzzlesolve
