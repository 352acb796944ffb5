// A twisty puzzle as its definitions give it: sets of pieces with orientations, and moves. It
// becomes rules that only permute. A piece with three orientations takes three positions, which are
// its stickers, and to twist the piece is to pass their values round.
#pragma once

#include "puzzles/rules/text/rule_file.hpp"

namespace puzzlesolve::rules {

/// Its functions throw a Fault on the line that they are given.
class Definition {
 public:
  struct Piece {
    std::string name;  ///< Pieces of one name are equal.
    int orientation;
    int distinct_orientations;  ///< It is 1 if the piece's orientation does not matter.
  };

  struct PieceSet {
    std::string name;
    int orientations;
    int first_sticker;
    std::vector<Piece> solved;
    int line;

    [[nodiscard]] int size() const { return static_cast<int>(solved.size()); }
  };

  /// At first its pieces are numbered from 1, and stand in order.
  void add_set(const std::string& name, std::int64_t pieces, std::int64_t orientations, int line);
  PieceSet& set_named(std::string_view name, int line);

  /// All sets must have been added. The move does nothing at first.
  Permutation& add_move(const std::string& name, int line);
  /// Place i gets the piece from `sources[i]`, counted from 0, and twists it by `twists[i]`.
  static void move_pieces(const PieceSet& set, const std::vector<int>& sources,
                          const std::vector<int>& twists, Permutation& move, int line);
  /// The sequence may name moves that are added later.
  void add_derived_move(const std::string& name, std::string sequence, int line);

  [[nodiscard]] RuleFile to_rules(Meter& meter);

  std::string title;

 private:
  struct Move {
    std::string name;
    int line;
    std::optional<std::string> sequence = std::nullopt;  ///< It is kept until it has been read.
  };

  void add_name(Move move);
  void derive_moves(const Budget& budget);
  void add_rules(RuleFile& file, Meter& meter) const;

  std::vector<PieceSet> sets_;
  int stickers_ = 0;
  std::vector<Move> moves_;
  NamedMoves effects_;
};

}  // namespace puzzlesolve::rules
