// Small random puzzles of every kind, as a caller would ask for them.
#pragma once

#include <fmt/ranges.h>

#include <functional>
#include <map>

#include "helpers/random_rules.hpp"
#include "puzzlesolve/solver.hpp"

namespace puzzlesolve::testing {

struct Specimen {
  Query query;
  /// The same without all that a record must tell. Nothing if the kind reads no records.
  std::optional<Query> for_record = std::nullopt;
};

inline std::string rows_text(const std::string& cells, std::size_t width) {
  std::string text;
  for (std::size_t first = 0; first < cells.size(); first += width)
    text += cells.substr(first, width) + '/';
  return text;
}

inline Specimen random_tiles(Random& random) {
  const std::array<std::string, 5> goals = {"12345.", "aab.bc", "1.2=34", "12..34", "12345."};
  std::string goal = goals.at(random.below(goals.size()));
  std::string start = goal;
  do {
    random.shuffle(start);
  } while (start.find('=') != goal.find('='));
  if (random.below(4) == 0) std::ranges::replace(goal, '4', '?');
  const std::size_t width = 2 + random.below(2);
  Query query{.options = {{"board", rows_text(start, width)}, {"goal", rows_text(goal, width)}}};
  if (random.below(3) == 0) query.options.emplace_back("wrap", "");
  const std::uint64_t measure = random.below(4);
  if (measure == 0) query.options.emplace_back("metric", "multi");
  if (measure == 1 && goal[0] == '1') query.options.emplace_back("cost", "tile");
  return {query, Query()};
}

inline Specimen random_blocks(Random& random) {
  const std::array<std::string, 8> trays = {"AB./C../\n\n?.A/???",
                                            "AB./C.#/\n\n?A?/.??\nequiv AB",
                                            "AA.\nB..\n.C.\n\n\n???\n?AA\n?.?",
                                            "^2./v../.2./\n\n??^/.?v/???",
                                            "^2.\nv..\n.2.\n\n\n???\n???\n2?2",
                                            "AB/C./../\n\n1 1 2 0/1 1 2 1/",
                                            "AB#/C../\n\nB.?/.AC",
                                            "AB./C../\n\n..?/?.?"};
  Query query{.puzzle = "blocks", .options = {{"board", trays.at(random.below(trays.size()))}}};
  if (random.below(4) == 0)
    query.options[0].second =
        R"({"blocks": [{"shape": [1, 1], "position": [0, 0]}, {"shape": [1, 1], "position": [0, 1], "directions": [0, 2]}], "boardSize": [2, 3], "escapePoint": [0, 2]})";
  query.options.emplace_back("metric", std::array{"step", "slide", "move"}.at(random.below(3)));
  return {query, Query{.puzzle = "blocks"}};
}

inline Specimen random_cars(Random& random) {
  std::string cells = "..B..XXB.....CC.....";
  const std::size_t wall = random.below(cells.size());
  if (cells[wall] == '.') cells[wall] = '#';
  if (random.below(4) == 0) cells[9] = '#';
  const char* const metric = random.below(2) == 0 ? "step" : "slide";
  return {{.puzzle = "rushhour", .options = {{"board", rows_text(cells, 5)}, {"metric", metric}}},
          Query{.puzzle = "rushhour"}};
}

inline Specimen random_rule_puzzle(Random& random) {
  Tokens start;
  const Query rules{.puzzle = "rules", .options = {{"rules", random_rules(random, start).text()}}};
  Query query = rules;
  query.operands = start;
  return {query, rules};
}

inline Specimen with_numbers(const std::string& puzzle, std::size_t count, Random& random) {
  Query query{.puzzle = puzzle, .operands = {std::to_string(4 + random.below(5))}};
  while (query.operands.size() < count)
    query.operands.push_back(std::to_string(1 + random.below(puzzle == "water" ? 9 : 4)));
  return {query};
}

/// Throws for a kind that has none yet, so that no test leaves a new puzzle out.
inline Specimen random_specimen(std::string_view kind, Random& random) {
  if (kind == "lloyd") return random_tiles(random);
  if (kind == "blocks") return random_blocks(random);
  if (kind == "rushhour") return random_cars(random);
  if (kind == "rules") return random_rule_puzzle(random);
  if (kind == "water" || kind == "clock") return with_numbers(std::string(kind), 3, random);
  if (kind == "vclock") return with_numbers("vclock", 5, random);
  throw std::logic_error(fmt::format("specimens.hpp has no specimen of {}", kind));
}

}  // namespace puzzlesolve::testing
