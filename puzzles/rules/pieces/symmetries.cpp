#include "puzzles/rules/pieces/symmetries.hpp"

#include "support/random.hpp"

namespace puzzlesolve::rules {
namespace {

constexpr int unknown_location = -1;

bool has_rigid_pieces(const PieceModel& model) {
  return model.permutes && model.is_whole && model.goals.size() == 1;
}

/// If one sticker of a piece is at `from` while another is at `to`, this gives the place of the
/// second for each place of the first.
LocationMap between_stickers(const PieceModel& model, Location from, Location to) {
  LocationMap map = unmoved_locations;
  std::bitset<max_locations> is_known;
  map[from] = to;
  is_known[from] = true;
  for (std::vector<Location> waiting = {from}; from != to && !waiting.empty();) {
    const Location place = waiting.back();
    waiting.pop_back();
    for (const PieceRule& rule : model.rules) {
      if (is_known[rule.to[place]]) continue;
      is_known[rule.to[place]] = true;
      map[rule.to[place]] = rule.to[map[place]];
      waiting.push_back(rule.to[place]);
    }
  }
  return map;
}

/// It gives the piece whose home is in the same slot as this location.
int owner_of(const PieceModel& model, int location) {
  const auto is_owner = [&](const Piece& piece) {
    const int from_home = location - piece.home;
    return from_home >= 0 && from_home < model.orbits[piece.orbit].orientations;
  };
  return static_cast<int>(std::ranges::find_if(model.pieces, is_owner) - model.pieces.begin());
}

/// It looks for maps of the locations that turn each rule into a rule. It gives the locations their
/// images one by one, and keeps for each rule those that it could still become.
class SymmetrySearch {
 public:
  explicit SymmetrySearch(const PieceModel& model) : model_(model), size_(model.locations()) {
    for (const PieceRule& rule : model.rules) undone_.push_back(model.reversed(rule).to);
    // Each location follows one from which a rule leads to it, so that few images suit it.
    std::bitset<max_locations> is_listed;
    const auto list = [&](int location) {
      if (!is_listed[location]) order_.push_back(location);
      is_listed[location] = true;
    };
    if (model.blank) list(model.pieces[*model.blank].home);
    for (std::size_t taken = 0, first = 0; std::ssize(order_) < size_; ++taken) {
      while (taken == order_.size()) list(static_cast<int>(first++));
      for (const PieceRule& rule : model.rules) list(rule.to[order_[taken]]);
    }
  }

  /// It tries the images in a random order. It gives nothing once its work is used up.
  std::optional<LocationMap> find_one() {
    std::vector<int> images(size_);
    std::iota(images.begin(), images.end(), 0);
    for (int index = 1; index < size_; ++index)
      std::swap(images[index], images[random_.below(index + 1)]);
    image_.assign(size_, unknown_location);
    is_image_.reset();
    std::vector<Level> levels = {{rules_alike()}};
    while (std::ssize(levels) <= size_) {
      if (levels.empty() || work_ > most_symmetry_work) return std::nullopt;
      const int location = order_[levels.size() - 1];
      set_image(location, unknown_location);
      Level& level = levels.back();
      if (level.tried == size_) {
        levels.pop_back();
      } else if (const int image = images[level.tried++]; may_take(location, image)) {
        set_image(location, image);
        if (auto narrowed = narrow(level.pairs, location)) levels.push_back({std::move(*narrowed)});
      }
    }
    LocationMap map = unmoved_locations;
    std::ranges::copy(image_, map.begin());
    return map;
  }

 private:
  static constexpr std::uint64_t most_symmetry_work = 6'000'000;

  /// Each pair is a rule and one that it may become. They are sorted.
  using Pairs = std::vector<std::pair<std::uint16_t, std::uint16_t>>;
  struct Level {
    Pairs pairs;
    int tried = 0;
  };

  Pairs rules_alike() {
    Pairs pairs;
    const std::vector<PieceRule>& rules = model_.rules;
    for (std::size_t one = 0; one < rules.size(); ++one) {
      for (std::size_t other = 0; other < rules.size(); ++other) {
        if (rules[one].cost == rules[other].cost &&
            rules[one].tests.size() == rules[other].tests.size() &&
            rules[one].moved_slots.size() == rules[other].moved_slots.size())
          pairs.emplace_back(one, other);
      }
    }
    work_ += rules.size() * rules.size();
    return pairs;
  }

  [[nodiscard]] bool may_take(int location, int image) const {
    const bool is_blanks_home = model_.blank && location == model_.pieces[*model_.blank].home;
    return !is_image_[image] && (!is_blanks_home || image == location);
  }

  void set_image(int location, int image) {
    if (image_[location] != unknown_location) is_image_[image_[location]] = false;
    image_[location] = image;
    if (image != unknown_location) is_image_[image] = true;
  }

  [[nodiscard]] bool agrees(int location, int image) const {
    return image_[location] == unknown_location ? !is_image_[image] : image_[location] == image;
  }

  /// It keeps the pairs that agree with this location's image, or gives nothing if that leaves a
  /// rule without a pair.
  std::optional<Pairs> narrow(const Pairs& pairs, int location) {
    const int image = image_[location];
    Pairs kept;
    std::size_t rules_kept = 0;
    for (const auto& [one, other] : pairs) {
      ++work_;
      if (one > rules_kept) return std::nullopt;
      const PieceRule& rule = model_.rules[one];
      const PieceRule& becomes = model_.rules[other];
      if (!agrees(rule.to[location], becomes.to[image]) ||
          !agrees(undone_[one][location], undone_[other][image]) ||
          (!rule.tests.empty() &&
           rule.tests[0].allowed[location] != becomes.tests[0].allowed[image]))
        continue;
      kept.emplace_back(one, other);
      rules_kept = one + 1;
    }
    return rules_kept == model_.rules.size() ? std::optional(std::move(kept)) : std::nullopt;
  }

  const PieceModel& model_;
  int size_;
  std::vector<LocationMap> undone_;
  std::vector<int> order_;
  std::vector<int> image_;
  std::bitset<max_locations> is_image_;
  std::uint64_t work_ = 0;
  Random random_{1};
};

/// It gives the piece that the symmetry takes to each piece's home.
std::vector<int> sources_under(const PieceModel& model, const LocationMap& symmetry) {
  std::vector<int> sources;
  sources.reserve(model.pieces.size());
  for (const Piece& piece : model.pieces)
    sources.push_back(owner_of(
        model, static_cast<int>(std::ranges::find(symmetry, piece.home) - symmetry.begin())));
  return sources;
}

}  // namespace

std::vector<View> symmetric_views(const PieceModel& model) {
  constexpr std::size_t most_views = 120;
  constexpr std::size_t least_patience = 12;
  View plain{sources_under(model, unmoved_locations), {}};
  std::iota(plain.sources.begin(), plain.sources.end(), 0);
  plain.maps.resize(model.pieces.size(), unmoved_locations);
  std::vector<View> views = {plain};
  if (!has_rigid_pieces(model)) return views;

  SymmetrySearch search(model);
  for (std::size_t idle = 0; idle < least_patience + views.size() && views.size() < most_views;
       ++idle) {
    const std::optional<LocationMap> symmetry = search.find_one();
    if (!symmetry) break;
    View view{sources_under(model, *symmetry), {}};
    if (std::ranges::count(views, view.sources, &View::sources) > 0) continue;
    for (std::size_t piece = 0; const int source : view.sources) {
      const auto sticker =
          std::ranges::find(*symmetry, model.pieces[piece++].home) - symmetry->begin();
      LocationMap& map = view.maps.emplace_back(
          between_stickers(model, model.pieces[source].home, static_cast<Location>(sticker)));
      for (Location& location : map) location = (*symmetry)[location];
    }
    views.push_back(std::move(view));
    idle = 0;
  }
  return views;
}

std::optional<Inverter> Inverter::of(const PieceModel& model) {
  if (!has_rigid_pieces(model) || model.blank || !model.can_undo_rules()) return std::nullopt;
  Inverter inverter;
  inverter.pieces_ = model.pieces.size();
  inverter.entries_.resize(model.pieces.size() * max_locations);
  for (const PieceOrbit& orbit : model.orbits) {
    for (int location = orbit.first_location; location < orbit.end(); ++location) {
      // The sticker at the owner's home is another of the piece whose first is at this location.
      const int owner = owner_of(model, location);
      const LocationMap to_other =
          between_stickers(model, static_cast<Location>(location), model.pieces[owner].home);
      for (std::size_t piece = 0; piece < model.pieces.size(); ++piece)
        inverter.entries_[piece * max_locations + location] = {static_cast<std::uint8_t>(owner),
                                                               to_other[model.pieces[piece].home]};
    }
  }
  return inverter;
}

}  // namespace puzzlesolve::rules
