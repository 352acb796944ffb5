// Shortens a route by solving stretches of it anew. A stretch alone says what it does to the tiles,
// so nothing else need be known of the board.
#include <numeric>
#include <span>

#include "puzzles/lloyd/approximate/steps.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// It gives the board, just large enough for them, that these moves solve.
Workspace solved_by(std::span<const Direction> moves) {
  Offset at{0, 0};
  Offset least = at;
  Offset most = at;
  for (const Direction direction : moves) {
    (is_vertical(direction) ? at.down : at.across) += direction < right ? -1 : 1;
    least = {std::min(least.across, at.across), std::min(least.down, at.down)};
    most = {std::max(most.across, at.across), std::max(most.down, at.down)};
  }
  const Shape shape{most.across - least.across + 1, most.down - least.down + 1};
  Cells homes(shape.cells());
  std::iota(homes.begin(), homes.end(), 0);
  Workspace work(shape, std::move(homes),
                 shape.cell(at.down - least.down, at.across - least.across));
  work.play(reversed({moves.begin(), moves.end()}));
  work.route.clear();
  return work;
}

}  // namespace

void shorten_windows(Route& route, const Windows& windows, NodeAllowance& allowance) {
  std::vector<Route> parts;
  for (std::size_t begin = 0; begin < route.size(); begin += parts.back().size()) {
    const std::span part = std::span(route).subspan(
        begin, std::min(begin == 0 ? windows.first : windows.length, route.size() - begin));
    parts.emplace_back(part.begin(), part.end());
  }
  const Stop stop =
      allowance.share(parts.size(), windows.threads, [&](std::size_t index, NodeAllowance& part) {
        part.check(0);
        const Workspace work = solved_by(parts[index]);
        const std::int64_t longest = std::ssize(parts[index]) - 2;
        if (work.manhattan() > longest) return;
        const auto threads = static_cast<unsigned>((windows.threads - 1) / parts.size() + 1);
        if (BeamRoute found = guided_beam(work, {windows.beam_width, longest, threads}, part);
            found.solves)
          parts[index] = std::move(found.moves);
      });
  route.clear();
  for (const Route& part : parts) {
    for (const Direction direction : part) extend(route, direction);
  }
  if (stop != Stop::none) throw Stopped{stop};
}

}  // namespace puzzlesolve::lloyd
