// Boards with named fields: as JSON, as a table, and as a caller's grid.
#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "helpers/boards.hpp"
#include "helpers/sandbox.hpp"
#include "puzzlesolve/solver.hpp"

namespace puzzlesolve::testing {
namespace {

using Json = nlohmann::json;

/// A puzzle in a caller's numbers, and the optimum that a plain search finds.
struct Question {
  Grid start;
  Grid goal;
  std::string id;
  std::string length = {};  ///< empty if there is no solution
};

Question random_question(Random& random) {
  const std::array<std::string, 9> ids = {"goal: first", "12:30:45",   "#2",
                                          "a,b \"c\"",   "3x2",        "1 2/0 3",
                                          "size=9",      "two\nlines", "é; ü"};
  const int width = 2 + static_cast<int>(random.below(2));
  const int cells = width * (width == 2 ? 2 + static_cast<int>(random.below(2)) : 2);
  const auto blanks = 1 + static_cast<int>(random.below(3) / 2);
  const bool repeats = random.below(2) == 0;
  lloyd::Cells tiles(cells);
  for (int cell = blanks; cell < cells; ++cell)
    tiles[cell] = static_cast<lloyd::Tile>(repeats ? 1 + random.below(3) : cell - blanks + 1);
  random.shuffle(tiles);
  Question question{{}, {width, {tiles.begin(), tiles.end()}}, ids[random.below(ids.size())]};
  random.shuffle(tiles);
  question.start = {width, {tiles.begin(), tiles.end()}};
  const bool is_open = random.below(2) == 0;
  for (int& tile : question.goal.tiles) tile = is_open && random.below(2) == 0 ? Grid::any : tile;
  std::optional<int> optimum;
  for (const auto& [state, distance] : distances_from(
           tiles, [&](const lloyd::Cells& from) { return neighbours_of(from, width); })) {
    const auto meets = [](int has, int wanted) { return has == wanted || wanted == Grid::any; };
    if (std::ranges::equal(state, question.goal.tiles, meets))
      optimum = std::min(optimum.value_or(distance), distance);
  }
  if (optimum) question.length = std::to_string(*optimum);
  return question;
}

Json rows_of(const Grid& grid) {
  Json rows;
  for (int cell = 0; cell < std::ssize(grid.tiles); ++cell)
    rows[cell / grid.width].push_back(grid.tiles[cell] == Grid::any ? Json("?")
                                                                    : Json(grid.tiles[cell]));
  return rows;
}

std::string text_of(const Grid& grid, char between_rows) {
  std::string text;
  for (int cell = 0; cell < std::ssize(grid.tiles); ++cell) {
    if (cell > 0) text += cell % grid.width == 0 ? between_rows : ' ';
    text += grid.tiles[cell] == Grid::any ? "?" : std::to_string(grid.tiles[cell]);
  }
  return text;
}

std::string csv_quoted(std::string_view text) {
  return fmt::format("\"{}\"", fmt::join(split(text, "\""), "\"\""));
}

}  // namespace

TEST_SUITE("records") {
  TEST_CASE("one puzzle has one answer as text, JSON, CSV and a Grid") {
    Random random(31);
    std::vector<Question> questions(sanitized ? 100 : 600);
    std::ranges::generate(questions, [&] { return random_question(random); });
    std::map<std::string, std::string> files = {{"csv", "Target,name,BOARD\r\n"},
                                                {"flat.tsv", "id\tsize\tstart\tgoal\n"}};
    Json array;
    const Solver solver({.threads = 1, .cache_folder = ""});
    const auto length_of = [&](const Query& query) {
      const Answer answer = solver.solve(query);
      return answer.solved() ? std::to_string(answer.length()) : "";
    };
    for (const auto& [start, goal, id, length] : questions) {
      INFO(text_of(start, '/'), " to ", text_of(goal, '/'));
      REQUIRE(length_of({.board = start, .goal = goal}) == length);
      // Two equal numbers above rows of two are a size.
      for (const char between : {'/', start.width == 2 ? '/' : '\n'})
        REQUIRE(length_of({.options = {{"board", fmt::format("start: {}\ngoal: {}\n",
                                                             text_of(start, between),
                                                             text_of(goal, between))}}}) == length);
      const std::string size =
          fmt::format("{}x{}", start.width, std::ssize(start.tiles) / start.width);
      array.push_back({{"id", id}, {"board", rows_of(start)}, {"goal", rows_of(goal)}});
      files["indented"] += array.back().dump(2) + "\n";
      files["lines"] +=
          Json{{"name", id}, {"start", text_of(start, '/')}, {"target", text_of(goal, '/')}}
              .dump() +
          "\n";
      files["csv"] += fmt::format("{},{},{}\r\n", text_of(goal, '/'), csv_quoted(id),
                                  csv_quoted(text_of(start, '\n')));
      files["flat.tsv"] += fmt::format("{}\t{}\t{}\t{}\n", csv_quoted(id), size,
                                       text_of(start, ' '), text_of(goal, ' '));
    }
    files["array"] = array.dump();
    files["set"] = Json{{"title", "a set"}, {"puzzles", array}}.dump();
    const Sandbox box;
    for (const auto& [name, text] : files) {
      box.write(name, text);
      for (const std::string again : {"json", "json | puzzlesolve lloyd --batch --format json",
                                      "csv | puzzlesolve lloyd --batch --format json"}) {
        const Run run = box.run(fmt::format("lloyd --batch {} --format {}", name, again));
        const std::vector<std::string> lines = lines_of(run.out);
        INFO(name, " ", again, " ", run.err);
        REQUIRE(lines.size() == questions.size());
        for (std::size_t index = 0; index < lines.size(); ++index) {
          const Json record = Json::parse(lines[index]);
          REQUIRE(record["id"].get<std::string>() == questions[index].id);
          REQUIRE(record["length"].dump() ==
                  (questions[index].length.empty() ? "null" : questions[index].length));
          REQUIRE(record["status"].get<std::string>() != "error");
        }
      }
    }
  }

  TEST_CASE("fields are read by name") {
    const Sandbox box;
    for (const std::string text :
         {R"({"board": [1, 0, 2, 3, 4, 5], "size": {"width": 3, "height": 2}, "goal": "first"})",
          R"({"tiles": [1, 0, 2, 3, 4, 5], "cols": 3, "goal": {"tiles": [0, 1, 2, 3, 4, 5]}})",
          R"({"puzzle": "15-puzzle", "state": ["1 2", "0 3"], "solved": false, "solution": "R"})",
          R"({"goal": "first", "set": [{"board": "1 0/2 3"}]})",
          R"({"board": [[1, 2], [9, 3]], "blank": 9, "size": 2.0})",
          R"({"board": [2, 0, 1, 3], "layout": "positions"})",
          R"({"board": "0 1 2/", "metric": "multi"})",
          R"({"board": ["ab", ".c"], "final": ["ab", "c."]})",
          "My boards\nsep=;\nNo;Board;Desired;Remark\n1;1,0,2,3;first;\"a;b\"\n;;;\n",
          "| id | board |\n|---|---|\n| a | 1 2/0 3 |\n",
          "id,board,goal\n# a remark, with a comma\n#2,[1, 0, 2, 3],[0, 1, 2, 3]\n",
          "s0,s1,s2,s3,g0,g1,g2,g3\n1,0,2,3,0,1,2,3\n",
          "{'name': 1, 'grid': [[1, 0], [2, 3]], 'target': [[0, 1], [2, 3]]}",
          "No,cells,h\n7,1 2/0 3,1\n", "id,a,b,c,d\n7,1,2,0,3\n"}) {
      box.write("in", text);
      for (const std::string batch : {"", "--batch"}) {
        const Run run = box.run("lloyd in --format length " + batch);
        CHECK_MESSAGE((run.code == 0 && run.out == "1\n"), text, batch, run.out, run.err);
      }
    }
  }

  TEST_CASE("a field that could change the answer is never dropped") {
    const Sandbox box;
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {R"({"board": [1, 0, 2, 3], "goalType": "first"})", "'goalType' speaks of the goal"},
             {R"({"board": [1, 0, 2, 3], "options": {"goal": "first"}})",
              "'goal' speaks of the goal"},
             {R"({"start": "1 0/2 3", "expected": [[0, 1], [2, 3]]})",
              "'expected' holds a second board"},
             {R"({"board": "1 0/2 3", "goal": "first", "target": "last"})",
              "'target' is a second goal"},
             {R"({"board": "1 0/2 3", "goal": "first", "goal": "last"})", "'goal' stands twice"},
             {R"({"board": "1 0/2 3", "goal": "spiral"})", "takes last, first, snail"},
             {R"({"board": "1 0/2 3", "size": "small"})", "'size' must be like"},
             {R"({"board": "1 0/2 3", "metric": "qtm"})", "metric takes single, multi"},
             {R"({"board": [[1, 0], [2]]})", "row 2 is short"},
             {R"({"board": [["\u001b", "."]], "goal": [[".", "\u001b"]]})", "control character"},
             {R"({"board": "1 0/2 3",})", "not valid JSON"},
             {R"([{"board": "1 0/2 3"})", "cut short"},
             {"{\"a\": " + std::string(100'000, '['), "nested too deeply"},
             {"id,board,wanted\na,1 0/2 3,0 1/2 3\n",
              "line 2: the field 'wanted' holds a second board"},
             {"id,board\na,1 0/2 3,first\n", "line 2: this row has 3 fields"},
             {"id,board,remark\na,1 0/2 3,\"open\nb,1 2/0 3,\n", "line 2: a quote opens"}}) {
      box.write("in", text);
      const Run run = box.run("lloyd --batch in");
      CHECK_MESSAGE((run.code == 2 && has(run.err, message)), text.substr(0, 80), run.err);
    }
  }

  TEST_CASE("a bad record costs no other") {
    const Sandbox box;
    box.write("in",
              "{\"board\": \"1 2/0 3\"}\n{\"id\": \"cut short\", \"board\": [1, 2\n{\"id\": "
              "3}\nwords\n{\"board\": \"0 2/1 3\"}\n");
    CHECK(box.run("lloyd --batch in --format length").out == "1\n\n\n\n2\n");
  }

  TEST_CASE("a list's line may hold a start and its goal") {
    const Sandbox box;
    box.write("in",
              "3 1 2 3 4 5 6 7 0 8 1 2 3 4 5 6 0 7 8\n3 1 2 3 4 5 6 0 7 8 1 2 3 4 5 6 7 8 0\n");
    CHECK(box.run("lloyd --batch in --format length").out == "1\n2\n");
    box.write("in", "1 2 3 4 5 6 7 0 8, 1 2 3 4 0 6 7 5 8\n");
    CHECK(has(box.run("lloyd --batch in").err, "could be two boards"));
  }

  TEST_CASE("a marking sheet has the same fields") {
    const Sandbox box;
    box.write("sheet",
              "Class 3b\nName,Board,Target,Notation,Moves\nann,1 0/2 3,first,,L\n#2,1 0/2 "
              "3,first,tile,R\nmoves,1 0/2 3,first,,D\ncy,1 0/2 3,first,,L,R\n");
    const Run run = box.run(
        "verify lloyd --batch sheet --format json | grep -o '\"solves\":[a-z]*' | cut -d: -f2");
    CHECK(run.out == "true\ntrue\nfalse\nfalse\n");
    box.write("sheet", "id,board,answer\nann,1 2/0 3,R\n");
    CHECK(has(box.run("verify lloyd --batch sheet").out, "no field named moves"));
  }

  TEST_CASE("records are answered as they arrive") {
    for (const std::string lines :
         {R"('{"board": "1203"}' '{"board": "1032"}')", R"($'id,board\na,1203' b,1032)"}) {
      const Run run =
          Sandbox().shell("coproc puzzlesolve lloyd --batch --format moves; for line in " + lines +
                          "; do echo \"$line\" >&${COPROC[1]}; read -r -t 60 moves <&${COPROC[0]}; "
                          "echo $moves; done");
      CHECK(run.out == "R\nD\n");
    }
  }

  TEST_CASE("several boards in a file, however it is saved") {
    Random random(20);
    const Sandbox box;
    for (const std::string text :
         {"Puzzle 1\n1 2 3\n4 0 6\n7 5 8\nPuzzle 2\n1 2 3\n4 5 6\n7 0 8\n",
          "2\n1 2 3\n4 0 6\n7 5 8\n1 2 3\n4 5 6\n7 0 8\n",
          "2\n3\n1 2 3\n4 0 6\n7 5 8\n2\n1 2\n0 3\n", "2\n1 2 3 4 0 6 7 5 8\n1 2 3 4 5 6 7 0 8\n",
          "2\n1 2 3\n0 4 5\n1 2 3\n4 5 0\n1 2 3\n4 5 0\n1 2 3\n4 0 5\n",
          "[[1,2,3,4,0,6,7,5,8],[1,2,3,4,5,6,7,0,8],[1,2,3,4,5,6,7,8,0]]",
          R"({"set": [{"tiles": [1,2,3,4,0,6,7,5,8]}, {"tiles": [1,2,0,3]}]})",
          "3 3\n1 2 3\n4 0 6\n7 5 8\n3 3\n1 2 3\n4 5 6\n7 0 8\n0 0\n",
          "id,state\n1,\"[1, 2, 3, 4, 0, 6, 7, 5, 8]\"\n2,\"[1, 2, 3, 4, 5, 6, 7, 0, 8]\"\n",
          "#1 1 2 3 4 0 6 7 5 8\n#2 1 2 3 4 5 6 7 0 8\n",
          "8 1 2 3 4 0 6 7 5 8\t2\n9 1 2 3 4 5 6 7 0 8\t1\n",
          "set/a 1 2 3/4 0 6/7 5 8\nset/b 1 2/0 3\n",
          "id,board\np1,\"1 2 3 4 0 6 7 5 8\"\np2,\"1 2 3 4 5 6 7 0 8\"\n",
          "start,goal\n1 2 3 4 0 6 7 5 8,1 2 3 4 5 6 7 8 0\n1 0 2 3 4 5 6 7 8,0 1 2 3 4 5 6 7 8\n",
          "{\"board\": [1,2,3,4,0,6,7,5,8]}\n{\"board\": [1,0,2,3], \"goal\": \"first\"}\n",
          "[{\"board\": [1,2,3,4,0,6,7,5,8]},\n {\"board\": [[1,2],[0,3]]}]",
          "[[[1,2,3],[0,4,5]],\n [[1,2,3],[4,0,5]],\n [[1,2,3],[4,5,0]]]"}) {
      box.write("in", saved(text, random));
      const Run run = box.run("lloyd --batch in --format length");
      CHECK_MESSAGE((run.code == 0 && run.out.starts_with("2\n1\n")), text, run.out, run.err);
    }
  }

  TEST_CASE("the user can name the blank and the layout, and sees what was read") {
    const Sandbox box;
    CHECK(box.run("lloyd --board '1 2/? 3' --blank '?' --format moves").out == "R\n");
    CHECK(has(box.run("lloyd --board '1 2/0 3' --blank '?'").err, "correct --blank"));
    const Run run = box.run("lloyd --board '2 0 1 3' --layout positions --format json --stats");
    CHECK(json_field(run.out, "start") == R"("1 2/0 3")");
    CHECK(json_field(run.out, "goal") == R"("1 2/3 0")");
    CHECK(has(box.run("lloyd --board '1 2/0 3' --explain").err, "1 2/0 3"));
  }
}

}  // namespace puzzlesolve::testing
