// How a puzzle is to be solved, and what came of it, in terms that fit every puzzle.
#pragma once

#include <array>
#include <string_view>

#include "puzzlesolve/detail/monitor.hpp"
#include "puzzlesolve/options.hpp"
#include "puzzlesolve/result.hpp"

namespace puzzlesolve {

/// Each puzzle numbers its own moves.
using MoveCode = std::uint32_t;

enum class Algorithm : std::uint8_t { automatic, bfs, bibfs, astar, idastar, greedy, beam };
inline constexpr std::array<std::string_view, 7> algorithm_names = {
    "auto", "bfs", "bibfs", "astar", "idastar", "greedy", "beam"};

enum class Estimator : std::uint8_t { zero, hamming, manhattan, linear, pdb, assignment };
inline constexpr std::array<std::string_view, 6> estimator_names = {
    "zero", "hamming", "manhattan", "linear", "pdb", "assignment"};

enum class Tier : std::uint8_t { small, large };
inline constexpr std::array<std::string_view, 2> tier_names = {"small", "large"};

enum class InstructionSet : std::uint8_t { scalar, avx2, avx512 };
inline constexpr std::array<std::string_view, 3> instruction_set_names = {"scalar", "avx2",
                                                                          "avx512"};

template <class Enum, std::size_t Count>
std::string name_in(const std::array<std::string_view, Count>& names, Enum value) {
  return std::string(names.at(static_cast<std::size_t>(value)));
}

inline bool uses_heuristic(Algorithm algorithm) {
  return algorithm != Algorithm::bfs && algorithm != Algorithm::bibfs;
}

struct Method {
  Algorithm algorithm = Algorithm::automatic;
  Estimator heuristic = Estimator::manhattan;
  std::optional<Prune> prune = std::nullopt;  ///< without it, the puzzle chooses
  double weight = 1;
  bool must_prove = false;
  double improve_seconds = 0;
  std::optional<std::size_t> beam_width = std::nullopt;
  Tier tier = Tier::small;
  InstructionSet widest_kernel = InstructionSet::avx512;
};

/// `auto` climbs a ladder of ever stronger heuristics that cost ever more to set up. This tells a
/// batch how far one solve climbed, so that later ones can start there.
struct Climb {
  unsigned rung = 0;
  std::uint64_t nodes = 0;
  unsigned next_rung = 0;
  std::uint64_t nodes_worth_next_rung = unlimited;
};

struct Solution : Result<MoveCode> {
  std::string algorithm;  ///< what really ran
  std::string heuristic;
  std::string kernel = "generic";
  unsigned threads = 1;
  double setup_seconds = 0;
  std::vector<std::string> notes;
  std::vector<Cost> estimates;  ///< h at each state of the solution, on request
  Climb climb;

  void give_up(Stop cause) { detail::give_up(*this, cause); }
  void adopt(Result<MoveCode> result) { static_cast<Result<MoveCode>&>(*this) = std::move(result); }
};

}  // namespace puzzlesolve
