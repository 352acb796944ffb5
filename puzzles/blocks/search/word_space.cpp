#include "puzzles/blocks/search/word_space.hpp"

#include <algorithm>

namespace puzzlesolve::blocks {
namespace {

std::uint64_t bits_at(const std::vector<int>& places, int shift) {
  std::uint64_t bits = 0;
  for (const int place : places) bits |= std::uint64_t{1} << (place + shift);
  return bits;
}

}  // namespace

std::optional<std::vector<WordSpace::Field>> WordSpace::lay_out(const Places& places) {
  if (places.cells > 64) return std::nullopt;
  for (const bool may_list : {false, true}) {
    std::vector<Field> fields;
    int shift = 0;
    std::size_t first_place = 0;
    for (const Kind& kind : places.kinds) {
      const auto pieces = static_cast<int>(kind.starts.size());
      const auto set_bits = static_cast<int>(kind.anchors.size());
      const auto number_bits = static_cast<int>(std::bit_width(kind.anchors.size() - 1));
      const bool is_set = pieces > 1 && (!may_list || set_bits <= pieces * number_bits);
      const int bits = is_set ? set_bits : number_bits;
      fields.push_back({shift % 64, bits, is_set ? 0 : pieces,
                        bits == 0 ? 0 : ~std::uint64_t{0} >> (64 - bits), first_place});
      shift += is_set ? bits : pieces * bits;
      first_place += kind.anchors.size();
    }
    if (shift <= 64) return fields;
  }
  return std::nullopt;
}

bool WordSpace::fits(const Places& places) { return lay_out(places).has_value(); }

WordSpace::WordSpace(const Places& places)
    : fields_(lay_out(places).value()), by_anchor_(64 * places.kinds.size()) {
  for (std::uint8_t number = 0; const Kind& kind : places.kinds) {
    const Field& field = fields_[number];
    has_only_lone_pieces_ &= field.numbers == 1;
    int listed = 0;
    for (std::uint64_t place = 0; const int anchor : kind.anchors) {
      Spot spot{.cells = bits_at(kind.offsets, anchor),
                .kind = number,
                .anchor = static_cast<std::uint8_t>(anchor),
                .is_listed = field.numbers > 1};
      spot.code = (field.numbers == 0 ? std::uint64_t{1} << place : place)
                  << (spot.is_listed ? 0 : field.shift);
      spot.next.fill(spot.anchor);
      spot.fronts.fill(~std::uint64_t{0});
      for (std::size_t way = 0; const int next : kind.next[anchor]) {
        if (next == anchor) continue;
        spot.next[way] = static_cast<std::uint8_t>(next);
        spot.fronts[way++] = bits_at(kind.offsets, next) & ~spot.cells;
      }
      if (std::ranges::binary_search(kind.starts, anchor))
        start_ |= spot.is_listed ? place << (field.shift + field.bits * listed++) : spot.code;
      by_anchor_[number * 64 + anchor] = by_place_.emplace_back(spot);
      ++place;
    }
    ++number;
  }
  std::uint64_t column = 0;
  for (int cell = 0; cell < places.cells; cell += places.width) column |= std::uint64_t{1} << cell;
  for (int anchor = 0; anchor < places.cells; ++anchor) {
    const std::uint64_t row = ~std::uint64_t{0} >> (64 - places.width)
                                                       << (anchor - anchor % places.width);
    ranges_[anchor] =
        places.metric == Metric::move ? ~std::uint64_t{0} : row | column << anchor % places.width;
    if (places.metric != Metric::step) continue;
    std::uint64_t near = 0;
    for (const int next : {anchor - places.width, anchor - 1, anchor + 1, anchor + places.width})
      near |= next < 0 || next >= places.cells ? 0 : std::uint64_t{1} << next;
    ranges_[anchor] &= near;
  }
  kept_empty_ = bits_at(places.kept_empty, 0);
  for (const Demand& demand : places.demands)
    wishes_.push_back({demand.kind, bits_at(demand.anchors, 0)});
}

WordSpace::State WordSpace::with_list_changed(State state, const Field& field, std::uint64_t from,
                                              std::uint64_t to) {
  std::uint64_t places = std::uint64_t{1} << from | std::uint64_t{1} << to;
  for (int index = 0; index < field.numbers; ++index) {
    const int shift = field.shift + field.bits * index;
    places ^= std::uint64_t{1} << (state >> shift & field.mask);
    state &= ~(field.mask << shift);
  }
  for (int shift = field.shift; places != 0; places &= places - 1, shift += field.bits)
    state |= static_cast<std::uint64_t>(std::countr_zero(places)) << shift;
  return state;
}

}  // namespace puzzlesolve::blocks
