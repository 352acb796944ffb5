// How a puzzle and its moves are written. The formats and the reader of moves call this.
#pragma once

#include "input/headings.hpp"
#include "model/method.hpp"
#include "model/solution.hpp"

namespace puzzlesolve {

/// A sliding move is named by the direction of the blank or of the tile, or by the tile's label.
enum class Notation : std::uint8_t { blank, tile, number };

/// This is a move as a solution's text has it. Its Playback makes a MoveCode of it.
struct WrittenMove {
  std::string_view text = {};  ///< for messages
  MoveCode code = 0;           ///< what the puzzle makes of the text alone
  std::int64_t times = 1;
  std::string_view piece = {};  ///< the label of what moves
  std::vector<input::Heading> path = {};
  input::Alphabet alphabet = input::Alphabet::words;
};

class Wording {
 public:
  virtual ~Wording() = default;

  /// These give the start and the goal as they were read, each on one line.
  [[nodiscard]] virtual std::string start() const = 0;
  [[nodiscard]] virtual std::string goal() const = 0;

  [[nodiscard]] virtual std::string move_name(MoveCode move, Notation notation) const = 0;
  /// It tells whether a move's name depends on the state. Such names are parted by spaces.
  [[nodiscard]] virtual bool names_moves_by_state(Notation notation) const {
    return notation == Notation::number;
  }
  [[nodiscard]] virtual std::string move_name_at(const SceneValues& /*state*/, MoveCode move,
                                                 Notation notation) const {
    return move_name(move, notation);
  }

  /// It says what moves and which way, for a player who knows no notation.
  [[nodiscard]] virtual std::string move_in_words(const SceneValues& state, MoveCode move) const {
    return move_name_at(state, move, Notation::blank);
  }

  /// It takes a move off the front of a line, if one is there, and adds it or its parts to the
  /// list. It throws InputError for one that is clearly meant, but wrong.
  virtual bool take_move(std::string_view& /*text*/, Notation /*notation*/,
                         std::vector<WrittenMove>& /*moves*/) const {
    return false;
  }
  /// Messages quote these, as in "U, R2 or 2,3:L".
  [[nodiscard]] virtual std::string move_examples() const { return {}; }
};

}  // namespace puzzlesolve
