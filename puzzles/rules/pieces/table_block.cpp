#include "puzzles/rules/pieces/table_block.hpp"

namespace puzzlesolve::rules {
namespace {

std::uint64_t bit_of(int slot) { return std::uint64_t{1} << slot; }

/// It counts the free slots of the orbit before this one.
std::uint64_t rank_of(int slot, const PieceOrbit& orbit, std::uint64_t taken) {
  return std::popcount(~taken & (bit_of(slot) - bit_of(orbit.first_slot)));
}

std::uint64_t free_slots_from(const PieceOrbit& orbit, std::uint64_t taken) {
  return ~taken & ~(bit_of(orbit.first_slot) - 1);
}

int first_location_in(int slot, const PieceOrbit& orbit) {
  return orbit.first_location + (slot - orbit.first_slot) * orbit.orientations;
}

}  // namespace

PatternRule::PatternRule(const PieceRule& rule, const PiecePattern& pattern, int paying_slot)
    : to(rule.to), cost(rule.cost), payer(rule.cost == 0 ? nobody_pays : paying_slot) {
  for (const auto& [piece, allowed] : rule.tests) {
    const auto member = std::ranges::find(pattern.members, piece, &PiecePattern::Member::piece);
    if (member == pattern.members.end()) continue;
    const bool varies_in_block = member->has_slot_in_block || (member->has_orientation_in_block &&
                                                               member->orbit.orientations > 1);
    (varies_in_block ? tests_of_entries : tests_of_blocks)
        .push_back({static_cast<int>(member - pattern.members.begin()), allowed});
  }
}

TableBlock::TableBlock(const PiecePattern& pattern, const PieceModel& model)
    : pattern_(pattern), blank_(model.blank) {
  for (const PieceOrbit& orbit : model.orbits) {
    for (int location = orbit.first_location; location < orbit.end(); ++location) {
      slot_of_[location] = static_cast<std::uint8_t>(orbit.slot_of(location));
      orientation_of_[location] = static_cast<std::uint8_t>(orbit.orientation_of(location));
    }
  }
  std::size_t low_size = 1;
  for (std::size_t index = pattern.members.size(); index-- > 0;) {
    const PiecePattern::Member& member = pattern.members[index];
    const std::size_t base = (member.has_orientation_in_block ? member.orbit.orientations : 1) *
                             (member.has_slot_in_block ? member.free_slots : 1);
    if (base == 1 && !member.has_slot_in_block) continue;
    const bool is_low = low_size * low_size * base <= pattern.block_entries &&
                        (digits_.empty() || digits_.back().half == 1);
    digits_.push_back({index, base, is_low ? 1 : 0, std::vector<Location>(base)});
    if (is_low) low_size *= base;
  }
  halves_[0].resize(pattern.block_entries / low_size);
  halves_[1].resize(low_size);
  go_to(0);
  for (std::size_t place = 0; place < pattern.block_bytes; ++place)
    entries_.push_back({static_cast<std::uint16_t>(place),
                        static_cast<std::uint16_t>(place / low_size),
                        static_cast<std::uint16_t>(place % low_size), is_real(place)});
}

bool TableBlock::is_real(std::size_t place) const {
  std::uint64_t taken = 0;
  for (const Digit& digit : digits_) {
    const std::uint64_t slot = bit_of(slot_of_[digit.locations[place % digit.base]]);
    if ((taken & slot) != 0) return false;
    taken |= slot;
    place /= digit.base;
  }
  return place == 0;
}

void TableBlock::go_to(std::uint64_t first) {
  auto rest = static_cast<std::uint32_t>(first);
  const auto take_digit = [&](std::uint64_t weight) {
    const auto divisor = static_cast<std::uint32_t>(weight);
    return static_cast<int>(std::exchange(rest, rest % divisor) / divisor);
  };
  std::uint64_t taken = 0;
  paying_ = 0;
  for (std::size_t index = 0; const PiecePattern::Member& member : pattern_.members) {
    if (member.has_slot_in_block) break;
    std::uint64_t free = free_slots_from(member.orbit, taken);
    for (int skipped = take_digit(member.slot_weight); skipped > 0; --skipped) free &= free - 1;
    const int slot = std::countr_zero(free);
    const int orientation =
        member.has_orientation_in_block ? 0 : take_digit(member.orientation_weight);
    locations_[index++] =
        static_cast<Location>(first_location_in(slot, member.orbit) + orientation);
    taken |= bit_of(slot);
    if (member.piece != blank_) paying_ |= bit_of(slot);
  }
  for (Digit& digit : digits_) {
    const PiecePattern::Member& member = pattern_.members[digit.member];
    std::uint64_t slots = member.has_slot_in_block ? free_slots_from(member.orbit, taken)
                                                   : bit_of(slot_of_[locations_[digit.member]]);
    for (std::size_t value = 0; value < digit.base; slots &= slots - 1) {
      const int location = first_location_in(std::countr_zero(slots), member.orbit);
      for (int turn = 0; turn < member.orbit.orientations; ++turn)
        digit.locations[value++] = static_cast<Location>(location + turn);
    }
  }
}

void TableBlock::locate(const Entry& entry, Locations& state) const {
  for (std::size_t index = 0; const PiecePattern::Member& member : pattern_.members)
    state[member.piece] = locations_[index++];
  for (std::size_t place = entry.place; const Digit& digit : digits_) {
    state[pattern_.members[digit.member].piece] = digit.locations[place % digit.base];
    place /= digit.base;
  }
}

TableBlock::Step TableBlock::step_by(const PatternRule& rule) const {
  Step step{&rule, 0, 0};
  for (std::size_t index = 0; const PiecePattern::Member& member : pattern_.members) {
    if (member.has_slot_in_block) break;
    const Location location = rule.to[locations_[index++]];
    step.first += rank_of(slot_of_[location], member.orbit, step.taken_slots) * member.slot_weight;
    if (!member.has_orientation_in_block)
      step.first += orientation_of_[location] * member.orientation_weight;
    step.taken_slots |= bit_of(slot_of_[location]);
  }
  return step;
}

void TableBlock::prepare(const Step& step) {
  const PatternRule& rule = *step.rule;
  std::array<std::size_t, 2> sizes = {1, 1};
  halves_[0][0] = always_pays(rule) ? paid : 0;
  halves_[1][0] = 0;
  for (const Digit& digit : digits_) {
    const PiecePattern::Member& member = pattern_.members[digit.member];
    const auto test =
        std::ranges::find(rule.tests_of_entries, static_cast<int>(digit.member), &PieceTest::piece);
    const std::uint64_t slot_weight = member.has_slot_in_block ? member.slot_weight : 0;
    const int payer = member.has_slot_in_block ? rule.payer : PatternRule::nobody_pays;
    std::uint32_t* const half = halves_[digit.half].data();
    const std::size_t size = sizes[digit.half];
    // The table so far is repeated for each value of this digit. The first copy is made last.
    for (std::size_t value = digit.base; value-- > 0;) {
      const Location from = digit.locations[value];
      const Location to = rule.to[from];
      auto share = static_cast<std::uint32_t>(
          rank_of(slot_of_[to], member.orbit, step.taken_slots) * slot_weight +
          orientation_of_[to] * member.orientation_weight);
      if (slot_of_[from] == payer) share += paid;
      if (test != rule.tests_of_entries.end() && !test->allowed[from]) share += forbidden;
      for (std::size_t lower = 0; lower < size; ++lower)
        half[value * size + lower] = half[lower] + share;
    }
    sizes[digit.half] *= digit.base;
  }
}

}  // namespace puzzlesolve::rules
