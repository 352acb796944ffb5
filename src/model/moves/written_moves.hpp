// Solutions as text: naming their moves, and playing what someone wrote down.
#pragma once

#include <span>

#include "model/puzzle.hpp"
#include "support/input.hpp"
#include "support/writer.hpp"

namespace puzzlesolve {

/// It names the moves of a solution, from its first on.
class MoveNamer {
 public:
  MoveNamer(const Puzzle& puzzle, Notation notation)
      : puzzle_(puzzle),
        notation_(notation),
        playback_(puzzle.wording().names_moves_by_state(notation) ? puzzle.playback() : nullptr) {}

  std::string next(MoveCode move) {
    if (!playback_) return puzzle_.wording().move_name(move, notation_);
    std::string name = puzzle_.wording().move_name_at(playback_->scene().values, move, notation_);
    playback_->play(move);
    return name;
  }

 private:
  const Puzzle& puzzle_;
  Notation notation_;
  std::unique_ptr<Playback> playback_;
};

/// It writes them as `--format moves` does.
void write_moves(const Puzzle& puzzle, const std::vector<MoveCode>& moves, Notation notation,
                 Writer& output);
/// The four directions follow each other closely.
std::string_view separator_before(std::string_view name);

struct Replay {
  std::unique_ptr<Playback> playback;
  Notation notation;
  bool keeps_moves = false;
  std::vector<MoveCode> moves = {};
  std::uint64_t played = 0;
  MoveCode last_move = 0;
  std::string illegal = {};  ///< about the move after those played

  [[nodiscard]] bool solves() const { return illegal.empty() && playback->at_goal(); }
  [[nodiscard]] std::string verdict() const;
  /// It throws InputError if it names no move.
  void play(const WrittenMove& move);
  void play_to(const SceneValues& state);

 private:
  void count(MoveCode move);
};

/// It plays the text's moves as they arrive or, if it only shows states, those between them. It
/// throws InputError, and at a limit.
void replay_text(const Wording& wording, Input& input, std::span<Replay> replays,
                 const Budget& budget);

/// It is for `Request::known_solution`. It throws InputError unless the moves solve the puzzle.
std::vector<MoveCode> read_solution(const Puzzle& puzzle, Input input, Notation notation,
                                    const Budget& budget);

}  // namespace puzzlesolve
