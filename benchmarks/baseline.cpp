// The plain program that defines B: recursive, in-place IDA* on 4x4 boards, with Manhattan by table
// and one thread. It must stay as it is, or figures in B stop being comparable.
//
// It reads boards from standard input as 16 numbers each, with the blank first in the goal, and
// prints each one's length and nodes generated.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>

namespace {

constexpr int side = 4;
constexpr int cells = side * side;

struct Neighbours {
  int count;
  std::array<int, 4> cell;
};

std::array<int, cells> tiles;
std::array<Neighbours, cells> neighbours;
std::array<std::array<std::array<int, cells>, cells>, cells> change;  // by tile, from and to
std::uint64_t generated;
int bound;

int distance(int from, int to) {
  return std::abs(from / side - to / side) + std::abs(from % side - to % side);
}

void make_tables() {
  for (int cell = 0; cell < cells; ++cell) {
    for (int other = 0; other < cells; ++other) {
      if (distance(cell, other) == 1) neighbours[cell].cell[neighbours[cell].count++] = other;
      for (int tile = 1; tile < cells; ++tile)
        change[tile][cell][other] = distance(tile, other) - distance(tile, cell);
    }
  }
}

// NOLINTNEXTLINE(misc-no-recursion): the textbook's form is the point.
bool search(int blank, int previous, int g, int h) {
  for (int index = 0; index < neighbours[blank].count; ++index) {
    const int next = neighbours[blank].cell[index];
    if (next == previous) continue;
    ++generated;
    const int tile = tiles[next];
    const int next_h = h + change[tile][next][blank];
    if (g + 1 + next_h > bound) continue;
    tiles[blank] = tile;
    if (next_h == 0 || search(next, blank, g + 1, next_h)) return true;
    tiles[next] = tile;
  }
  return false;
}

}  // namespace

int main() {
  make_tables();
  for (;;) {
    int blank = 0;
    int h = 0;
    for (int cell = 0; cell < cells; ++cell) {
      if (!(std::cin >> tiles[cell])) return 0;
      if (tiles[cell] == 0) blank = cell;
      h += tiles[cell] == 0 ? 0 : distance(tiles[cell], cell);
    }
    generated = 0;
    for (bound = h; h > 0 && !search(blank, -1, 0, h);) bound += 2;
    std::cout << bound << ' ' << generated << '\n';
  }
}
