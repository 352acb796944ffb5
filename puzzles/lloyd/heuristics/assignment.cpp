#include "puzzles/lloyd/heuristics/assignment.hpp"

#include <climits>

#include "support/os/os.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// In the Hungarian method, each row in turn joins the matching along a cheapest augmenting path.
class Matcher {
 public:
  void match(Shape shape, std::span<const int> from, std::span<const int> to) {
    size_ = from.size();
    costs_.clear();
    for (const int cell : from) {
      for (const int home : to) costs_.push_back(shape.distance(cell, home));
    }
    row_prices_.assign(size_, 0);
    columns_.assign(size_ + 1, {});
    for (std::size_t row = 0; row < size_; ++row) add_row(row);
  }

  [[nodiscard]] std::size_t row_of(std::size_t column) const { return columns_[column].row; }
  [[nodiscard]] Cost total() const { return -columns_[size_].price; }

 private:
  static constexpr std::size_t nobody = SIZE_MAX;

  struct Column {
    std::size_t row = nobody;
    int price = 0;
    int slack = 0;
    std::size_t previous = 0;
    bool reached = false;
  };

  void add_row(std::size_t row) {
    for (Column& column : columns_) {
      column.slack = INT_MAX;
      column.reached = false;
    }
    // The extra column holds the new row until a real one is free.
    std::size_t column = size_;
    columns_[column].row = row;
    while (columns_[column].row != nobody) column = reach_from(column);
    for (; column != size_; column = columns_[column].previous) {
      columns_[column].row = columns_[columns_[column].previous].row;
    }
  }

  /// It shifts the prices until one more column is reached at no cost, and returns it.
  std::size_t reach_from(std::size_t last) {
    columns_[last].reached = true;
    const std::size_t row = columns_[last].row;
    std::size_t nearest = nobody;
    for (std::size_t index = 0; index < size_; ++index) {
      Column& column = columns_[index];
      if (column.reached) continue;
      const int slack = costs_[row * size_ + index] - row_prices_[row] - column.price;
      if (slack < column.slack) {
        column.slack = slack;
        column.previous = last;
      }
      if (nearest == nobody || column.slack < columns_[nearest].slack) nearest = index;
    }
    const int shift = columns_[nearest].slack;
    for (Column& column : columns_) {
      if (column.reached) row_prices_[column.row] += shift;
      (column.reached ? column.price : column.slack) -= shift;
    }
    return nearest;
  }

  std::size_t size_ = 0;
  std::vector<int> costs_;
  std::vector<int> row_prices_;
  std::vector<Column> columns_;
};

/// It matches rows and columns separately: a lower bound in linear time, and exact on a line.
Cost axis_bound(Shape shape, std::span<const int> cells, std::span<const int> homes) {
  std::vector<int> surplus(shape.height + shape.width);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    ++surplus[shape.row(cells[index])];
    --surplus[shape.row(homes[index])];
    ++surplus[shape.height + shape.column(cells[index])];
    --surplus[shape.height + shape.column(homes[index])];
  }
  Cost sum = 0;
  int crossing = 0;
  for (const int extra : surplus) sum += std::abs(crossing += extra);
  return sum;
}

}  // namespace

std::vector<int> least_cost_matching(Shape shape, std::span<const int> from,
                                     std::span<const int> to) {
  Matcher matcher;
  matcher.match(shape, from, to);
  std::vector<int> partners(from.size());
  for (int column = 0; column < std::ssize(to); ++column) partners[matcher.row_of(column)] = column;
  return partners;
}

Cost Assignment::matched(std::span<const int> cells, std::span<const int> homes) const {
  // Matching takes cubic time, which beyond this costs more than its strength saves.
  constexpr std::size_t largest_matched = 16;
  if (cells.size() == 1) return shape_.distance(cells[0], homes[0]);
  if (cells.size() > largest_matched) return axis_bound(shape_, cells, homes);
  auto& matcher = os::of_this_thread<Matcher>();
  matcher.match(shape_, cells, homes);
  return matcher.total();
}

}  // namespace puzzlesolve::lloyd
