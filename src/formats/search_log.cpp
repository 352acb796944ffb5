#include "formats/search_log.hpp"

#include "formats/scene_text.hpp"

namespace puzzlesolve {

void SearchLog::write(const SearchStep& step, JsonWriter& json, bool for_page) {
  const auto write_node = [&](const SearchStep::Node& node) {
    scene_.values = node.state;
    for_page ? json.field("state", node.state)
             : json.field("state", ScenePainter::one_line(scene_));
    json.field("g", node.g).field("h", node.h).key("f").literal(format_text("{:.15g}", node.f));
  };
  json.open("{");
  write_node(step.node);
  json.key("children").open("[");
  for (const SearchStep::Node& child : step.children) {
    json.open("{").field("move",
                         puzzle_.wording().move_name_at(step.node.state, child.move, notation_));
    write_node(child);
    json.close("}");
  }
  json.close("]").field("frontier", step.frontier);
  if (step.bound) json.key("bound").literal(format_text("{:.15g}", *step.bound));
  json.close("}");
}

}  // namespace puzzlesolve
