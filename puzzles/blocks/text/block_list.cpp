// spec_of_block_list: the JSON of jeantimex/klotski.
#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

#include "input/fields.hpp"
#include "puzzles/blocks/text/forms.hpp"
#include "puzzles/blocks/text/pieces.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {

std::optional<TraySpec> spec_of_block_list(std::string_view text) {
  if (text.find("\"escapePoint\"") == std::string_view::npos) return std::nullopt;
  const auto refuse_depth = [](int depth, input::Json::parse_event_t /*event*/,
                               const input::Json& /*value*/) {
    if (depth > 16) throw Fault{"the JSON is nested too deeply"};
    return true;
  };
  try {
    const input::Json game = input::Json::parse(text, refuse_depth, true, true);
    const auto pair_at = [](const input::Json& object, const char* name) {
      const std::array numbers = {object.at(name).at(0).get<double>(),
                                  object.at(name).at(1).get<double>()};
      for (const double number : numbers) {
        if (number < 0 || number > max_cells || number != std::floor(number))
          throw Fault{format_text("{} must be two whole numbers, from 0 to {}", name,
                                  with_commas(max_cells))};
      }
      return std::array{static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
    };
    TraySpec spec;
    spec.has_own_names = true;
    std::vector<Rectangle> rectangles;
    std::vector<std::string> names;
    for (const input::Json& block : game.at("blocks")) {
      const auto [height, width] = pair_at(block, "shape");
      const auto [row, column] = pair_at(block, "position");
      rectangles.push_back({height, width, row, column});
      names.push_back(std::to_string(names.size() + 1));
      // They are numbered down, right, up and left.
      const auto ways = block.value("directions", std::set<int>{0, 1, 2, 3});
      if (ways == std::set{0, 2} || ways == std::set{1, 3}) {
        spec.freedoms.emplace_back(names.back(),
                                   ways.contains(0) ? Freedom::upright : Freedom::across);
      } else if (ways.size() != 4) {
        throw Fault{format_text("block {} must have all four directions, or two opposite ones",
                                names.size())};
      }
    }
    const auto [rows, columns] = pair_at(game, "boardSize");
    spec.start = grid_of_rectangles({columns, rows}, rectangles, std::move(names));
    const auto [row, column] = pair_at(game, "escapePoint");
    spec.goal = grid_of_rectangles(
        {columns, rows}, {{rectangles[0].height, rectangles[0].width, row, column}}, {"1"});
    return spec;
  } catch (const input::Json::exception& error) {
    const std::string_view message = error.what();
    throw Fault{
        format_text("a list of blocks needs blocks, each with a shape and a position, a boardSize "
                    "and an escapePoint: {}",
                    message.substr(message.find("] ") + 2, 160))};
  }
}

}  // namespace puzzlesolve::blocks
