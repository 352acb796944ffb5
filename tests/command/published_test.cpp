// Published boards and answers. They are not part of this project: PUZZLESOLVE_SHARED_DIR names
// their folder, and without it this suite is not registered.
#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "helpers/sandbox.hpp"
#include "support/words.hpp"

namespace puzzlesolve::testing {
namespace {

const std::string shared = PUZZLESOLVE_SHARED_DIR;

std::vector<std::vector<std::string>> rows_of(const std::string& file) {
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line : lines_of(read_file(fmt::format("{}/{}", shared, file)))) {
    if (line.empty() || line[0] == '#') continue;
    const std::vector<std::string_view> fields = split(line, "\t");
    rows.emplace_back(fields.begin(), fields.end());
  }
  REQUIRE_MESSAGE(!rows.empty(), file);
  return rows;
}

void check_korf(std::size_t boards) {
  const Sandbox box;
  const std::string batch = fmt::format(
      "grep -v '^#' '{}/data/korf100.txt' | head -n {} | puzzlesolve lloyd --batch --goal first "
      "--format json",
      shared, boards);
  const std::vector<std::string> manhattan =
      lines_of(box.shell(batch + " --algo idastar --h manhattan").out);
  const std::vector<std::string> automatic = lines_of(box.shell(batch).out);
  const auto rows = rows_of("data/korf100.tsv");
  for (std::size_t index = 0; index < boards; ++index) {
    const std::string& line = manhattan.at(index);
    CHECK(std::vector{json_field(line, "id"), json_field(line, "length"),
                      json_field(line, "generated")} ==
          std::vector{'"' + rows[index][0] + '"', rows[index][1], rows[index][2]});
    CHECK(json_field(automatic.at(index), "moves") == json_field(line, "moves"));
  }
}

/// Under both metrics.
void check_distances(int fewest_cells, int most_cells) {
  const auto check = [&](std::vector<std::string> row, const std::string& options) {
    const int cells = std::stoi(row[0]) * std::stoi(row[1]);
    if (cells < fewest_cells || cells > most_cells) return;
    std::replace(row[3].begin(), row[3].end(), ' ', ',');
    const Run run = Sandbox().run(
        fmt::format("explore lloyd --format json --size {}x{} {}", row[1], row[0], options));
    CHECK(json_field(run.out, "counts") == "[" + row[3] + "]");
  };
  const std::map<std::string, std::string> goals = {
      {"corner", "last"}, {"centre", "snail"}, {"edge", "'1 2 3/4 5 0/6 7 8'"}};
  for (const auto& row : rows_of("data/distances.tsv")) check(row, "--goal " + goals.at(row[2]));
  for (const auto& row : rows_of("data/mtm-distances.tsv")) check(row, "--metric multi");
}

}  // namespace

TEST_SUITE("published" * doctest::skip(shared.empty())) {
  TEST_CASE(
      "the worked cases, and the hardest 4x4 boards with the large tables that the last one "
      "builds") {
    const Sandbox box;
    for (const auto& row : rows_of("cases.tsv")) {
      const Run run =
          box.shell(fmt::format("cd '{}'; puzzlesolve {} --format length", shared, row[1]));
      CHECK_MESSAGE((run.code == 0   ? std::string(trim(run.out))
                     : run.code == 1 ? "none"
                     : run.code == 2 ? "error"
                                     : "?") == row[0],
                    row[1]);
    }
    CHECK(
        box.run(fmt::format("lloyd --batch '{}/data/hard80.txt' --format length | uniq -c", shared))
            .out == "     17 80\n");
  }

  TEST_CASE("ordinary files, also as Windows saves them") {
    const Sandbox box;
    for (const auto& row : rows_of("inputs/expected.tsv")) {
      for (const std::string save : {"cat", "sed 's/$/\\r/' | iconv -t utf-16"}) {
        const Run run = box.shell(
            fmt::format("cat '{}/inputs/{}' | {} >in; puzzlesolve lloyd --format length in {}",
                        shared, row[0], save, row[1]));
        const std::string lengths = fmt::format("{}", fmt::join(lines_of(run.out), " "));
        const std::string result = run.code != 0                                ? "error"
                                   : row[2] == "note" && has(run.err, "note: ") ? "note"
                                                                                : lengths;
        const std::vector<std::string_view> allowed = split(row[2], "|");
        CHECK_MESSAGE(std::count(allowed.begin(), allowed.end(), result) == 1, row[0], run.out,
                      run.err);
      }
    }
  }

  TEST_CASE("rigid blocks, in each metric") {
    const Sandbox box;
    const auto lengths = [&](const std::string& command, const std::string& file) {
      return lines_of(
          box.run(fmt::format("{} --batch '{}/data/{}' --format length", command, shared, file))
              .out);
    };
    for (const auto& row : rows_of("data/blocks.tsv")) {
      if (row[0] == "climb12") continue;
      for (std::size_t column = 4; const char* const metric : {"step", "slide", "move"}) {
        const Run run =
            box.run(fmt::format("{} --board '{}' --goal '{}' --metric {} --format length",
                                row[1] == "rush" ? "rushhour" : "blocks", row[2], row[3], metric));
        CHECK_MESSAGE((run.code == 1 ? "none" : trim(run.out)) == row[column++], row[0], metric);
      }
    }
    std::vector<std::string> expected;
    for (const auto& row : rows_of("data/huarong.tsv"))
      expected.push_back(row[4] == "none" ? "" : row[4]);
    CHECK(lengths("blocks", "huarong.tsv") == expected);
    expected.clear();
    for (const auto& row : rows_of("data/rush-hour.txt"))
      expected.push_back(std::to_string(std::stoi(row[0])));
    CHECK(lengths("rushhour", "rush-hour.txt") == expected);
  }

  TEST_CASE("rule files: each start's cost, and each space") {
    const Sandbox box;
    for (const auto& row : rows_of("data/psvn/cases.tsv")) {
      const Run run =
          box.run(fmt::format("rules '{}/data/psvn/{}' {} --format json", shared, row[0], row[1]));
      CHECK_MESSAGE((run.code == 1 ? "none" : json_field(run.out, "cost")) == row[2], row[0],
                    row[1]);
    }
    for (const auto& row : rows_of("data/psvn/spaces.tsv")) {
      const Run run =
          box.run(fmt::format("explore rules '{}/data/psvn/{}' --format json", shared, row[0]));
      CHECK(std::vector{row[0], json_field(run.out, "states"), json_field(run.out, "diameter")} ==
            row);
    }
  }

  TEST_CASE("Korf's first 16: every length and node count") { check_korf(16); }

  TEST_CASE("a 4x4 board with two shortest solutions") {
    CHECK(Sandbox()
              .run("lloyd --board '15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2' --solutions all --format "
                   "length")
              .out == "52\n52\n");
  }

  TEST_CASE("the numbers of boards at each distance, up to 10 cells") { check_distances(1, 10); }
}

TEST_SUITE("lengthy") {
  TEST_CASE("Korf's 100: every length and node count" * doctest::skip(shared.empty())) {
    check_korf(100);
  }

  TEST_CASE("three of Korf and Felner's 5x5 boards" * doctest::skip(shared.empty())) {
    const Run run = Sandbox().shell(
        fmt::format("grep -E '^(25|38|40) ' '{}/data/korf-felner50.txt' | puzzlesolve lloyd "
                    "--batch --goal first --h pdb --format length",
                    shared));
    const auto rows = rows_of("data/korf-felner50.tsv");
    CHECK(lines_of(run.out) == std::vector{rows[24][1], rows[37][1], rows[39][1]});
  }

  TEST_CASE("the numbers of boards at each distance, on 12 cells" * doctest::skip(shared.empty())) {
    check_distances(12, 12);
  }
}

}  // namespace puzzlesolve::testing
