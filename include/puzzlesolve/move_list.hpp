// A list for `moves(s)` to return: on the stack up to `Inline` moves, on the heap beyond.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace puzzlesolve {

template <class Move, std::size_t Inline>
class MoveList {
 public:
  void push_back(const Move& move) {
    if (size_ < Inline) [[likely]] {
      inline_[size_] = move;
    } else {
      spill(move);
    }
    ++size_;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const Move* begin() const {
    return size_ <= Inline ? inline_.data() : spilled_.data();
  }
  [[nodiscard]] const Move* end() const { return begin() + size_; }
  void sort() {
    Move* const first = size_ <= Inline ? inline_.data() : spilled_.data();
    if (!std::is_sorted(first, first + size_)) std::sort(first, first + size_);
  }
  Move operator[](std::size_t index) const { return begin()[index]; }

 private:
  void spill(const Move& move) {
    if (spilled_.empty()) spilled_.assign(inline_.begin(), inline_.end());
    spilled_.push_back(move);
  }

  std::array<Move, Inline> inline_{};
  std::size_t size_ = 0;
  std::vector<Move> spilled_;
};

}  // namespace puzzlesolve
