#include "formats/dot.hpp"

#include <algorithm>

#include "formats/escaping.hpp"
#include "formats/scene_text.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// It returns which nodes lie on the solution, after adding those that are missing.
std::vector<bool> mark_solution(SearchTree& tree, const Solution& solution, Playback& playback) {
  const auto estimate = [&](std::size_t step) {
    return step < solution.estimates.size() ? solution.estimates[step] : 0;
  };
  if (tree.nodes.empty()) tree.nodes.push_back({0, 0, 0, estimate(0)});
  std::vector<bool> marked(tree.nodes.size());
  std::size_t node = 0;
  marked[0] = solution.solved();
  for (std::size_t step = 0; step < std::min(solution.moves.size(), traced_nodes); ++step) {
    const MoveCode move = solution.moves[step];
    playback.play(move);
    const auto child = std::find_if(
        tree.nodes.begin() + 1, tree.nodes.end(),
        [&](const SearchTree::Node& other) { return other.parent == node && other.move == move; });
    const auto index = static_cast<std::size_t>(child - tree.nodes.begin());
    if (index == tree.nodes.size())
      tree.nodes.push_back({node, move, playback.cost(), estimate(step + 1)});
    marked.resize(tree.nodes.size());
    marked[node = index] = true;
  }
  tree.truncated |= solution.moves.size() > traced_nodes;
  return marked;
}

std::unique_ptr<Playback> playback_at(const SearchTree& tree, std::size_t node,
                                      const Puzzle& puzzle) {
  std::vector<MoveCode> moves;
  for (; node != 0; node = tree.nodes[node].parent) moves.push_back(tree.nodes[node].move);
  std::unique_ptr<Playback> playback = puzzle.playback();
  for (; !moves.empty(); moves.pop_back()) playback->play(moves.back());
  return playback;
}

std::string state_label(const SearchTree& tree, std::size_t node, const Puzzle& puzzle) {
  const std::unique_ptr<Playback> playback = playback_at(tree, node, puzzle);
  TextWriter painted;
  ScenePainter(playback->scene(), {}).paint(playback->scene(), painted);
  const std::string picture = painted.take();
  std::string label;
  for (const std::string_view line : split(picture, "\n")) {
    if (!line.empty()) label += dot_text(line) + "\\n";
  }
  return label;
}

}  // namespace

void write_dot(SearchTree tree, const Outcome& outcome, Notation notation, Writer& output) {
  const Puzzle& puzzle = *outcome.job.puzzle;
  const Solution& solution = outcome.solution;
  const std::vector<bool> marked = mark_solution(tree, solution, *puzzle.playback());
  const std::string title = format_text(
      "{}: {}{}{}{}{}", puzzle.description(), solution.algorithm,
      solution.heuristic.empty() ? "" : " with ", solution.heuristic,
      solution.algorithm == "idastar" || solution.algorithm == "ids" ? ", last iteration" : "",
      tree.truncated ? format_text(" (the first {} nodes, and the solution)", traced_nodes) : "");
  output
      << "digraph search {\n  graph [label=\"" << dot_text(title)
      << R"(", labelloc=t, fontname="Helvetica", fontsize=16, nodesep=0.2, ranksep=0.35, ordering=out];
  node [shape=box, style="rounded,filled", fillcolor="#f3f5f9", color="#aab2c0", fontname="Courier", fontsize=11];
  edge [color="#aab2c0", fontname="Helvetica", fontsize=10, arrowsize=0.6];
)";
  constexpr std::size_t most_values = 100;
  const bool draws_states = puzzle.playback()->scene().values.size() <= most_values;
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    const SearchTree::Node& node = tree.nodes[index];
    const std::string_view mark =
        marked[index] ? R"(, color="#1f8a4c", penwidth=2.5, fillcolor="#d3ecdc")" : "";
    output << format_text("  n{} [label=\"{}g={} h={} f={}\"{}];\n", index,
                          draws_states ? state_label(tree, index, puzzle) : "", node.g, node.h,
                          node.g + node.h, mark);
    if (index == 0) continue;
    output << format_text(
        "  n{} -> n{} [label=\" {}\"{}];\n", node.parent, index,
        puzzle.wording().names_moves_by_state(notation)
            ? dot_text(puzzle.wording().move_name_at(
                  playback_at(tree, node.parent, puzzle)->scene().values, node.move, notation))
            : puzzle.wording().move_name(node.move, notation),
        mark);
  }
  output << "}\n";
}

}  // namespace puzzlesolve
