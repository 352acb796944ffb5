#include "puzzles/rules/pieces/piece_pattern.hpp"

#include <ranges>

namespace puzzlesolve::rules {

PiecePattern::PiecePattern(const PieceModel& model, std::vector<int> pieces) {
  constexpr std::size_t largest_block = 4096;
  // A blank's free moves visit each block many times, so larger blocks repay the entries that they
  // waste.
  const std::size_t smallest_block = model.blank ? 256 : 128;
  const std::ptrdiff_t most_slots_in_block = model.blank ? 3 : 2;
  std::vector<int> testers(model.pieces.size());
  for (const PieceRule& rule : model.rules) {
    for (const PieceTest& test : rule.tests) ++testers[test.piece];
  }
  std::ranges::sort(pieces, {}, [&](int piece) {
    return std::pair(model.permutes ? -testers[piece] : testers[piece], piece);
  });
  for (const int piece : pieces) members.push_back({piece, model.orbit_of(piece)});

  const auto count_free_slots = [&] {
    std::vector<int> taken(model.orbits.size());
    for (Member& member : members) {
      int& in_orbit = taken[model.pieces[member.piece].orbit];
      member.free_slots = member.orbit.slots - in_orbit;
      if (!member.has_slot_in_block) ++in_orbit;
    }
  };
  std::size_t size = 1;
  for (Member& member : std::views::reverse(members)) {
    if (size * member.orbit.orientations > largest_block) break;
    size *= member.orbit.orientations;
    member.has_orientation_in_block = true;
  }
  for (Member& member : members | std::views::reverse | std::views::take(most_slots_in_block)) {
    if (size >= smallest_block || !model.permutes || !member.has_orientation_in_block ||
        member.piece == model.blank)
      break;
    count_free_slots();
    size *= member.free_slots;
    member.has_slot_in_block = true;
  }
  count_free_slots();

  for (Member& member : std::views::reverse(members)) {
    if (member.has_orientation_in_block)
      member.orientation_weight =
          std::exchange(block_entries, block_entries * member.orbit.orientations);
    if (member.has_slot_in_block)
      member.slot_weight = std::exchange(block_entries, block_entries * member.free_slots);
  }
  block_bytes = (block_entries + 7) / 8 * 8;
  std::uint64_t weight = block_bytes;
  const auto add_digit = [&](int base) {
    blocks *= base;
    return std::exchange(weight, weight * base);
  };
  for (Member& member : std::views::reverse(members)) {
    if (!member.has_orientation_in_block)
      member.orientation_weight = add_digit(member.orbit.orientations);
    if (!member.has_slot_in_block) member.slot_weight = add_digit(member.free_slots);
  }
}

double PiecePattern::states() const {
  double count = 1;
  std::map<int, int> taken;
  for (const Member& member : members)
    count *= (member.orbit.slots - taken[member.orbit.first_slot]++) * member.orbit.orientations;
  return count;
}

PieceLookup::PieceLookup(const PiecePattern& pattern, const View& view, const std::uint8_t* table)
    : table_(table) {
  std::uint64_t taken = 0;  // It has one bit for each earlier piece, in the slots of its orbit.
  for (const PiecePattern::Member& member : pattern.members) {
    const PieceOrbit& orbit = member.orbit;
    const LocationMap& map = view.maps[member.piece];
    watched_pieces |= std::uint64_t{1} << view.sources[member.piece];
    const auto is_in_orbit = [&](int location) {
      return location >= orbit.first_location && location < orbit.end();
    };
    const auto first = std::ranges::find_if(map, is_in_orbit);
    readers_.push_back({static_cast<std::uint32_t>(view.sources[member.piece]),
                        static_cast<std::uint32_t>(member.slot_weight),
                        std::ssize(steps_) - (first - map.begin()),
                        member.has_slot_in_block ? 0 : ~std::uint64_t{0}});
    // The count of taken slots will include those of earlier orbits, so they are added here.
    const int in_earlier_orbits =
        std::popcount(taken & ((std::uint64_t{1} << orbit.first_slot) - 1));
    for (const int location : std::span(first, orbit.end() - orbit.first_location)) {
      const int slot = orbit.slot_of(location);
      const std::uint64_t index =
          (slot - orbit.first_slot + in_earlier_orbits) * member.slot_weight +
          orbit.orientation_of(location) * member.orientation_weight;
      steps_.push_back({static_cast<std::uint32_t>(index), static_cast<std::uint32_t>(slot)});
    }
    if (!member.has_slot_in_block)
      taken |= std::uint64_t{1} << (orbit.first_slot + orbit.slots - member.free_slots);
  }
}

}  // namespace puzzlesolve::rules
