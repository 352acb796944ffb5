// The public algorithms, on spaces that have only the required core.
#include <doctest/doctest.h>

#include "helpers/boards.hpp"
#include "helpers/dijkstra.hpp"
#include "puzzlesolve/puzzlesolve.hpp"

namespace puzzlesolve::testing {
namespace {

/// A random directed graph with cycles, whose goal is node 0.
struct Graph {
  using State = int;
  using Move = int;

  Graph(int nodes, Random& random) : edges(nodes), sources(nodes) {
    for (int edge = 0; edge < 2 * nodes; ++edge) {
      const auto from = static_cast<int>(random.below(edges.size()));
      const auto to = static_cast<int>(random.below(edges.size()));
      edges[from].push_back(to);
      sources[to].push_back(from);
    }
  }
  [[nodiscard]] const std::vector<int>& moves(int node) const { return edges[node]; }
  [[nodiscard]] static int apply(int /*node*/, int move) { return move; }
  [[nodiscard]] static bool is_goal(int node) { return node == 0; }

  std::vector<std::vector<int>> edges;
  std::vector<std::vector<int>> sources;
};

struct TwoWayGraph : Graph {
  [[nodiscard]] static int goal() { return 0; }
  [[nodiscard]] std::vector<std::pair<int, int>> predecessors(int node) const {
    std::vector<std::pair<int, int>> list;
    for (const int source : sources[node]) list.emplace_back(source, node);
    return list;
  }
};

/// Sorts a word by swapping neighbours. Its state owns memory, and has only std::hash.
struct Sorting {
  using State = std::string;
  using Move = std::size_t;

  [[nodiscard]] static MoveList<Move, 2> moves(const State& word) {
    MoveList<Move, 2> list;
    for (Move place = 0; place + 1 < word.size(); ++place) list.push_back(place);
    return list;
  }
  [[nodiscard]] static State apply(State word, Move place) {
    std::swap(word[place], word[place + 1]);
    return word;
  }
  [[nodiscard]] static bool is_goal(const State& word) {
    return std::is_sorted(word.begin(), word.end());
  }
};

/// Counts up to a number. Its state is wider than a word, and is packed as plain bytes.
struct Corridor {
  using State = std::array<std::int64_t, 2>;
  using Move = int;

  [[nodiscard]] static std::array<Move, 2> moves(const State& /*at*/) { return {-1, 1}; }
  [[nodiscard]] static State apply(const State& at, Move move) { return {at[0] + move, at[1]}; }
  [[nodiscard]] static bool is_goal(const State& at) { return at[0] == at[1]; }
};

Cost way_left(const Corridor::State& at) { return std::abs(at[1] - at[0]); }

}  // namespace

TEST_SUITE("library") {
  TEST_CASE("all algorithms keep their promises on random graphs, with an inconsistent heuristic") {
    Random random(1);
    int unsolvable = 0;
    for (int trial = 0; trial < 300; ++trial) {
      const TwoWayGraph two_way{{60, random}};
      const Graph& graph = two_way;
      const auto truth = distances_from(0, [&](int node) { return graph.sources[node]; });
      std::vector<Cost> estimates(graph.edges.size(), 3);
      for (const auto& [node, distance] : truth)
        estimates[node] = static_cast<Cost>(random.below(distance + 1));
      const auto h = [&](int node) { return estimates[node]; };

      // Half of a true distance is consistent, as BAE* needs.
      const auto from_start = distances_from(1, [&](int node) { return graph.edges[node]; });
      const auto half_of = [](const auto& distances) {
        return [&distances](int node) {
          return distances.contains(node) ? Cost{distances.at(node)} / 2 : 100;
        };
      };

      const std::vector exact = {bfs(graph, 1),
                                 bibfs(two_way, 1),
                                 astar(graph, 1, h),
                                 astar(two_way, 1, h),
                                 idastar(graph, 1, h),
                                 beam(graph, 1, h),
                                 bae(two_way, 1, half_of(truth), half_of(from_start))};
      const std::vector weighted = {astar(graph, 1, h, {.weight = 1.5}),
                                    idastar(graph, 1, h, {.weight = 1.5})};
      const auto quick = greedy(graph, 1, h);
      if (!truth.contains(1)) {
        ++unsolvable;
        for (const auto& result : exact) CHECK(result.status == Status::unsolvable);
        for (const auto& result : weighted) CHECK(result.status == Status::unsolvable);
        CHECK(quick.status == Status::unsolvable);
        continue;
      }
      const Cost optimum = truth.at(1);
      for (const auto& result : exact) {
        CHECK((solves(graph, 1, result.moves) && result.optimal));
        CHECK(result.length() == optimum);
      }
      for (const auto& result : weighted) CHECK(2 * result.length() <= 3 * optimum);
      for (const auto& result : {weighted[0], weighted[1], quick}) {
        CHECK(solves(graph, 1, result.moves));
        CHECK(result.lower_bound <= optimum);
        CHECK((!result.optimal || result.length() == optimum));
      }
      CHECK(idastar(graph, 1, h, {.prune = Prune::parent, .threads = 2}).moves == exact[4].moves);
    }
    CHECK(unsolvable > 20);
    CHECK(unsolvable < 200);
  }

  TEST_CASE(
      "with costs, some of them 0, the informed searches are cheapest and the others claim no more "
      "than is true") {
    struct Tolled : TwoWayGraph {
      [[nodiscard]] static int move_cost(int from, int to) {
        return (from * 31 + to * 17) % 3 == 0 ? 0 : (from * 7 + to) % 1000 * 1000 + to;
      }
    };
    Random random(36);
    for (int trial = 0; trial < 100; ++trial) {
      const Tolled graph{{{40, random}}};
      const auto tolls = [&](int node) {
        Edges<int> edges;
        for (const int next : graph.edges[node])
          edges.emplace_back(next, Tolled::move_cost(node, next));
        return edges;
      };
      const auto optimum_from = [&](int node) {
        return Dijkstra<int>(node, tolls, Graph::is_goal).optimum;
      };
      std::vector<Cost> halves;
      while (halves.size() < graph.edges.size())
        halves.push_back(optimum_from(static_cast<int>(halves.size())).value_or(1'000'000'000) / 2);
      const auto h = [&](int node) { return halves[node]; };
      const std::optional<Cost> optimum = optimum_from(1);
      for (const auto& result : {ucs(graph, 1), astar(graph, 1, h), idastar(graph, 1, h),
                                 bae(graph, 1, h, ZeroHeuristic())})
        REQUIRE((optimum
                     ? result.optimal && result.cost == optimum && solves(graph, 1, result.moves)
                     : result.status == Status::unsolvable));
      for (const auto& result : {bfs(graph, 1), dfs(graph, 1), ids(graph, 1)})
        REQUIRE((result.solved() == optimum.has_value() &&
                 (!result.optimal || result.cost == optimum)));
    }
  }

  TEST_CASE("IDA* does not crawl through one bound for each cost") {
    struct TolledCorridor : Corridor {
      [[nodiscard]] static Cost move_cost(const State& at, Move /*move*/) {
        return 1000 + std::abs(at[0]) % 7;
      }
    };
    const auto result =
        idastar(TolledCorridor(), {0, 3000}, ZeroHeuristic(), {.prune = Prune::parent});
    // A bound for each f would take nine million nodes.
    CHECK((result.optimal && result.length() == 3000 && result.statistics.generated < 60'000));
  }

  TEST_CASE("a state needs no packing") {
    const Sorting space;
    const std::string word = "edcba";  // ten pairs are out of order
    CHECK(bfs(space, word).length() == 10);
    CHECK(astar(space, word, ZeroHeuristic()).length() == 10);
    CHECK(idastar(space, word, ZeroHeuristic()).length() == 10);
  }

  TEST_CASE("depth costs no call stack") {
    const Corridor::State start = {0, 300'000};
    CHECK(bfs(Corridor(), start).length() == 300'000);
    CHECK(astar(Corridor(), start, way_left).length() == 300'000);
    CHECK(idastar(Corridor(), start, way_left).length() == 300'000);
    CHECK(idastar(Corridor(), start, way_left, {.prune = Prune::parent, .threads = 2}).length() ==
          300'000);
  }

  TEST_CASE("IDA* still ends when its table of seen states is full") {
    Random random(2);
    Graph ring(3000, random);
    for (int node = 0; node < 3000; ++node) ring.edges[node] = {node % 2999 + 1};
    const auto result = idastar(ring, 1, [](int) { return 5000; }, {.limits = {.bytes = 350'000}});
    CHECK(result.status == Status::unsolvable);
  }

  TEST_CASE("each limit stops each algorithm with a true bound") {
    const Corridor::State far = {0, Cost{1} << 40};
    const std::atomic<bool> cancelled = true;
    const std::vector<std::pair<Options, Stop>> cases = {
        {{.limits = {.nodes = 777}}, Stop::nodes},
        {{.limits = {.bytes = 300'000}}, Stop::memory},
        {{.limits = {.seconds = 0.01}}, Stop::time},
        {{.cancel = &cancelled}, Stop::cancelled}};
    for (const auto& [options, cause] : cases) {
      for (const auto& result :
           {bfs(Corridor(), far, options), astar(Corridor(), far, way_left, options),
            idastar(Corridor(), far, way_left, options), greedy(Corridor(), far, way_left, options),
            beam(Corridor(), far, way_left, options)}) {
        CHECK((result.status == Status::limit && result.stop == cause));
        CHECK((result.lower_bound > 0 && result.lower_bound <= far[1]));
        CHECK(result.statistics.peak_bytes <= options.limits.bytes);
        if (cause == Stop::nodes) CHECK(result.statistics.generated == 777);
      }
    }
  }

  TEST_CASE("an observer sees each generated node, with its true g and h") {
    struct Checker : Observer<Corridor> {
      std::uint64_t nodes = 0;
      bool informed = true;
      void generated(const Corridor::State& parent, Cost g, int move, Cost h) override {
        ++nodes;
        CHECK(g == std::abs(parent[0]));
        CHECK(h == (informed ? way_left(Corridor::apply(parent, move)) : 0));
      }
    };
    const Corridor::State start = {0, 9};
    const auto check = [](bool informed, auto&& run) {
      Checker checker;
      checker.informed = informed;
      const auto result = run(&checker);
      CHECK((result.length() == 9 && checker.nodes >= 9 &&
             checker.nodes == result.statistics.generated));
    };
    check(false, [&](Checker* checker) { return bfs(Corridor(), start, {}, checker); });
    check(true, [&](Checker* checker) { return astar(Corridor(), start, way_left, {}, checker); });
    check(true,
          [&](Checker* checker) { return idastar(Corridor(), start, way_left, {}, checker); });
    check(true, [&](Checker* checker) { return greedy(Corridor(), start, way_left, {}, checker); });
    check(true, [&](Checker* checker) { return beam(Corridor(), start, way_left, {}, checker); });
  }

  TEST_CASE("progress comes with rising counts and true bounds") {
    const Corridor::State start = {0, 20'000};
    std::vector<Progress> seen;
    const Options options{
        .on_progress = [&](const Progress& progress) { seen.push_back(progress); }};
    const auto check = [&](const Result<int>& result) {
      REQUIRE(seen.size() > 5);
      CHECK(std::is_sorted(
          seen.begin(), seen.end(),
          [](const Progress& one, const Progress& other) { return one.nodes < other.nodes; }));
      CHECK((seen.back().nodes > result.statistics.generated / 2 &&
             seen.back().nodes <= result.statistics.generated));
      CHECK((seen.back().bound > 0 && seen.back().bound <= 20'000));
      seen.clear();
    };
    check(bfs(Corridor(), start, options));
    check(astar(Corridor(), start, way_left, options));
    check(idastar(Corridor(), start, way_left, options));
    check(beam(Corridor(), start, way_left, options));
  }

  TEST_CASE("replay refuses an illegal move, and moves that fall short") {
    CHECK(solves(Corridor(), {0, 2}, {1, 1}));
    CHECK_FALSE(solves(Corridor(), {0, 2}, {2}));
    CHECK_FALSE(solves(Corridor(), {0, 2}, {1}));
  }

  TEST_CASE("the sliding solver takes text") {
    const SlidingSolver solver({.cache_folder = ""});
    CHECK(solver.solve("1 2 3/4 0 6/7 5 8").moves == std::vector<Slide>{{1, 1, 'D'}, {2, 1, 'R'}});
    CHECK(solver.solve("1 0/2 3", "first").length() == 1);
    CHECK(solver.solve("2 1/3 0").status == Status::unsolvable);
    CHECK_THROWS_AS(static_cast<void>(solver.solve("1 1/3 0")), std::invalid_argument);
  }
}

}  // namespace puzzlesolve::testing
