// The searches on a tray, in whichever space holds its states.
#pragma once

#include "model/engine.hpp"
#include "model/puzzle.hpp"
#include "puzzles/blocks/search/places.hpp"
#include "puzzles/blocks/search/word_space.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {

inline std::string none_meets_goal(std::uint64_t states) {
  return format_text("the start can reach {}, and none meets the goal", count_of(states, "state"));
}

/// The tray and its places must outlive the engine.
std::unique_ptr<Engine> make_engine(const Tray& tray, const Places& places, const Method& method);

DistanceCounts<SceneValues> explore_tray(const Tray& tray, const Places& places,
                                         std::size_t samples, Context& context);

/// These are positions that the start can reach, and that all need equally many moves.
struct Positions {
  Cost distance = 0;
  std::vector<SceneValues> samples = {};  ///< a few at most; none if no goal can be reached
};

/// It gives those at this distance from the nearest goal or, if none is that far, the farthest. It
/// throws at a limit.
Positions positions_at(Cost distance, const Tray& tray, const Places& places, Budget& budget);

// These two are for plans alone.
inline constexpr Algorithm car_sweep{.name = "bfs", .counts_moves = true};
inline constexpr Algorithm word_sweep{.name = "bfs", .counts_moves = true};

std::unique_ptr<Engine> sweep_engine(const Tray& tray, const Places& places);

bool suits_car_sweep(const Tray& tray, const Places& places);
/// If it does not, the sweep stops as soon as too many cars turn out to matter.
bool car_sweep_holds_all(const Tray& tray, const Places& places);
std::unique_ptr<Engine> car_engine(const Tray& tray, const Places& places);

}  // namespace puzzlesolve::blocks
