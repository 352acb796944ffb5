#include "input/cuts.hpp"

#include <algorithm>

#include "input/grid.hpp"

namespace puzzlesolve::input {
namespace {

/// It gives grids of the same tiles, one right below the other. The second may be a goal with open
/// cells.
Grids stacked(const Section& section) {
  if (section.rows.size() < 2 || section.rows[0].is_marked) return {};
  const Rows rows = spelt_out(section.rows, std::nullopt);
  for (std::size_t height = 1; 2 * height <= rows.size(); ++height) {
    if (rows.size() % height != 0) continue;
    const Tokens first = flatten(std::span(rows).first(height));
    const Tokens second = flatten(std::span(rows).subspan(height, height));
    const bool is_open = 2 * height == rows.size() && is_complete_board(first) &&
                         std::ranges::count(second, "?", &Token::text) > 0;
    if (first.size() >= 4 && (is_open || same_cells(first, second))) return every(height, rows);
  }
  return {};
}

Grids by_count(const Section& section, const Boards& boards) {
  const auto count = static_cast<std::size_t>(boards.count.value_or(0));
  return count > 1 && section.rows.size() % count == 0
             ? every(section.rows.size() / count, section.rows)
             : Grids();
}

/// A line may hold several boards, or a part of one.
Grids by_size(const Section& section) {
  if (!section.size) return {};
  const Rows rows = spelt_out(section.rows, section.size);
  const std::int64_t cells = section.size->cells();
  if (count_cells(rows) % cells != 0 || count_cells(rows) == cells) return {};
  Grids grids;
  std::int64_t room = 0;
  for (const Row& row : rows) {
    for (TokenSpan rest = row.cells; !rest.empty();) {
      if (room == 0) grids.emplace_back();
      if (room == 0) room = cells;
      const TokenSpan part =
          rest.first(static_cast<std::size_t>(std::min<std::int64_t>(room, std::ssize(rest))));
      grids.back().push_back(
          {{part.begin(), part.end()}, row.line, 0, row.after_gap, row.is_marked});
      rest = rest.subspan(part.size());
      room -= std::ssize(part);
    }
  }
  return grids;
}

void offer(Reading reading, Readings& readings) {
  if (!reading.empty()) readings.push_back(std::move(reading));
}

}  // namespace

Grids every(std::size_t height, const Rows& rows) {
  Grids grids;
  for (const Row& row : rows) {
    if (grids.empty() || grids.back().size() == height) grids.emplace_back();
    grids.back().push_back(row);
  }
  return grids;
}

Grids at_gaps(const Section& section) {
  Grids grids;
  for (const Row& row : section.rows) {
    if (grids.empty() || row.after_gap) grids.emplace_back();
    grids.back().push_back(row);
  }
  const auto is_short_row = [](const Rows& rows) {
    constexpr std::size_t fewest_flat_cells = 9;
    return rows.size() == 1 && !rows[0].is_marked &&
           static_cast<std::size_t>(count_cells(spelt_out(rows, std::nullopt))) < fewest_flat_cells;
  };
  return grids.size() < 2 || std::ranges::any_of(grids, is_short_row) ? Grids() : grids;
}

Sections cut_each(const Sections& sections, const std::function<Grids(const Section&)>& cut) {
  Sections parts;
  for (const Section& section : sections) {
    Grids grids = cut(section);
    if (grids.empty()) grids = {section.rows};
    const std::size_t first = parts.size();
    for (Rows& rows : grids) parts.push_back({.rows = std::move(rows), .size = section.size});
    parts[first].role = section.role;
    parts[first].id = section.id;
    parts[first].equal_pieces = section.equal_pieces;
  }
  return parts;
}

Readings in_each_cut(const Sections& sections, const Given& given, Boards boards) {
  Readings readings;
  const bool may_be_cut = !given.expected.is_goal && !given.expected.has_pictures() &&
                          (sections.size() > 1 || sections[0].rows.size() > 1 || sections[0].size);
  const auto offer_cut = [&](const std::function<Grids(const Section&)>& cut) {
    Sections parts = cut_each(sections, cut);
    if (parts.size() > sections.size())
      offer(reading_of(std::move(parts), given, boards), readings);
  };
  if (may_be_cut) {
    for (const auto cut : {by_size, at_gaps, stacked}) offer_cut(cut);
    offer_cut([&](const Section& section) { return by_count(section, boards); });
  }
  offer(reading_of(sections, given, boards), readings);
  return readings;
}

}  // namespace puzzlesolve::input
