#include "puzzles/rules/pieces/piece_choice.hpp"

#include <set>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

using PieceList = std::vector<int>;

/// It leaves out the blank, and pieces that cannot move.
PieceList movable_pieces(const PieceModel& model) {
  PieceList pieces;
  for (int piece = 0; piece < std::ssize(model.pieces); ++piece) {
    const PieceOrbit& orbit = model.orbit_of(piece);
    if (piece != model.blank && orbit.slots * orbit.orientations > 1) pieces.push_back(piece);
  }
  return pieces;
}

PieceList with_blank(const PieceModel& model, PieceList pieces) {
  if (model.blank && std::ranges::count(pieces, *model.blank) == 0) pieces.push_back(*model.blank);
  std::ranges::sort(pieces);
  return pieces;
}

/// This is one way to share the pieces out among tables.
struct Scheme {
  Charging charging;
  bool is_reversed;
  /// A table takes the piece that most rules move together with those that it has, or else simply
  /// the next.
  bool takes_neighbours;
};

class SumMaker {
 public:
  SumMaker(const PieceModel& model, const Outlook& outlook) : model_(model), outlook_(outlook) {
    for (const PieceRule& rule : model.rules) {
      std::uint64_t& moved = moved_by_rule_.emplace_back();
      for (std::size_t piece = 0; piece < model.pieces.size(); ++piece) {
        if (rule.to[model.pieces[piece].home] != model.pieces[piece].home)
          moved |= std::uint64_t{1} << piece;
      }
    }
  }

  [[nodiscard]] std::vector<PieceSum> sums_of(const Scheme& scheme, double entries) const {
    constexpr double most_full_tables = 3;
    PieceList left = movable_pieces(model_);
    if (scheme.is_reversed) std::ranges::reverse(left);
    const bool adds = scheme.charging != Charging::whole;
    std::vector<PieceSum> sums;
    double total = 0;
    for (std::size_t tables = 0; !left.empty() && tables < max_patterns / (adds ? 1 : 4);
         ++tables) {
      const double room = std::clamp(most_full_tables * entries - total, entries / 100, entries);
      const PieceList pattern = take_pattern(left, room, scheme.takes_neighbours);
      total += PiecePattern(model_, pattern).entries();
      if (!adds || sums.empty()) sums.push_back({scheme.charging, {}});
      sums.back().patterns.push_back(pattern);
      if (!adds) drop_covered(pattern, left);
    }
    return sums;
  }

 private:
  PieceList take_pattern(PieceList& left, double entries, bool takes_neighbours) const {
    PieceList pattern;
    for (std::uint64_t taken = 0; !left.empty();) {
      // Pieces of one orbit hinder each other most, so they come first.
      const auto nearness = [&](int piece) {
        int shared = 0;
        for (const std::uint64_t moved : moved_by_rule_)
          shared +=
              takes_neighbours && (moved >> piece & 1) != 0 ? std::popcount(moved & taken) : 0;
        return std::pair(
            pattern.empty() || model_.pieces[piece].orbit == model_.pieces[pattern.back()].orbit,
            shared);
      };
      const auto next = std::ranges::max_element(left, {}, nearness);
      PieceList larger = pattern;
      larger.push_back(*next);
      if (!pattern.empty() && PiecePattern(model_, with_blank(model_, larger)).entries() > entries)
        break;
      pattern = larger;
      taken |= std::uint64_t{1} << *next;
      left.erase(next);
    }
    return with_blank(model_, pattern);
  }

  /// A piece needs no table of its own if a view shows it to this one, or if it is the last of its
  /// orbit, whose slot the others tell.
  void drop_covered(const PieceList& pattern, PieceList& left) const {
    for (const View& view : outlook_.views) {
      for (const int piece : pattern) std::erase(left, view.sources[piece]);
    }
    std::erase_if(left, [&](int piece) {
      const auto shares_orbit = [&](int other) {
        return model_.pieces[other].orbit == model_.pieces[piece].orbit;
      };
      const int slots = model_.orbit_of(piece).slots;
      return slots > 1 && std::ranges::count_if(pattern, shares_orbit) == slots - 1;
    });
  }

  const PieceModel& model_;
  const Outlook& outlook_;
  std::vector<std::uint64_t>
      moved_by_rule_;  ///< Each has a bit for the pieces whose homes it moves.
};

/// Where each rule moves one piece, splitting its cost loses nothing.
std::vector<Charging> chargings_for(const PieceModel& model) {
  const auto moves_one = [](const PieceRule& rule) { return rule.moved_slots.size() <= 1; };
  if (std::ranges::all_of(model.rules, moves_one)) return {Charging::first_moved};
  return {Charging::whole, Charging::first_moved, Charging::last_moved};
}

/// It gives the place of the candidate whose tables give the samples the highest estimates.
std::size_t best_of(const std::vector<std::vector<PieceSum>>& candidates, const PieceModel& model,
                    const Outlook& outlook, unsigned threads, Budget& budget) {
  std::vector<double> means(candidates.size());
  parallel_for(means.size() > 1 ? means.size() : 0, threads, [&](std::size_t index) {
    const Buffer<std::uint8_t> tables(budget.memory(),
                                      static_cast<std::size_t>(bytes_of(model, candidates[index])));
    fill_tables(model, candidates[index], tables.data(), 1, budget);
    means[index] = PieceEstimate(model, outlook, candidates[index], tables.data()).mean;
  });
  return std::ranges::max_element(means) - means.begin();
}

int piece_named(const PieceModel& model, const std::string& name) {
  const auto has_name = [&](const Piece& piece) {
    return piece.name == name || piece.name == upper_case(name);
  };
  const auto piece = std::ranges::find_if(model.pieces, has_name);
  if (piece != model.pieces.end()) return static_cast<int>(piece - model.pieces.begin());
  std::string names;
  for (const Piece& known : model.pieces) names += " " + known.name;
  throw InputError(format_text("--pattern names {}, but the pieces are{}", in_quotes(name), names));
}

}  // namespace

double entries_for_all(const PieceModel& model) {
  return PiecePattern(model, with_blank(model, movable_pieces(model))).entries();
}

std::vector<PieceSum> choose_sums(const PieceModel& model, const Outlook& outlook, double entries,
                                  unsigned threads, Budget& budget) {
  if (entries_for_all(model) <= entries)
    return {{Charging::whole, {with_blank(model, movable_pieces(model))}}};
  constexpr double share_of_a_trial = 1.0 / 400;
  constexpr double fewest_trial_entries = 5000;
  const SumMaker maker(model, outlook);
  std::vector<Scheme> schemes;
  std::vector<std::vector<PieceSum>> trials;
  for (const Charging charging : chargings_for(model)) {
    for (const auto& [is_reversed, takes_neighbours] :
         {std::pair(false, true), {true, true}, {true, false}}) {
      const Scheme scheme{charging, is_reversed, takes_neighbours};
      const std::vector<PieceSum> trial =
          maker.sums_of(scheme, std::max(entries * share_of_a_trial, fewest_trial_entries));
      if (std::ranges::count(trials, trial) > 0) continue;
      schemes.push_back(scheme);
      trials.push_back(trial);
    }
  }
  return maker.sums_of(schemes[best_of(trials, model, outlook, threads, budget)], entries);
}

std::vector<PieceSum> own_sums(const PieceModel& model, const Outlook& outlook,
                               const OwnPatterns& patterns, unsigned threads, Budget& budget) {
  std::vector<PieceSum> sums;
  for (const std::vector<OwnPattern>& given : patterns) {
    PieceSum sum{Charging::whole, {}};
    std::set<int> named;
    for (const OwnPattern& pattern : given) {
      PieceList pieces;
      for (const std::string& name : pattern.items) {
        pieces.push_back(piece_named(model, name));
        if (!named.insert(pieces.back()).second &&
            (pieces.back() != model.blank || std::ranges::count(pieces, pieces.back()) > 1))
          throw InputError(format_text(
              "--pattern has {} twice in one sum; part databases that overlap with ; in place of +",
              in_quotes(name)));
      }
      if (PiecePattern(model, sum.patterns.emplace_back(with_blank(model, pieces))).entries() >
          most_table_entries)
        throw InputError(
            format_text("a database has at most {} states; give --pattern fewer pieces",
                        magnitude_in_words(most_table_entries)));
    }
    std::vector<std::vector<PieceSum>> candidates;
    for (const Charging charging : chargings_for(model)) {
      if (given.size() > 1 && charging != Charging::whole)
        candidates.push_back({{charging, sum.patterns}});
    }
    sums.push_back(candidates.empty()
                       ? sum
                       : candidates[best_of(candidates, model, outlook, threads, budget)][0]);
  }
  return sums;
}

std::string describe_sums(const PieceModel& model, const std::vector<PieceSum>& sums) {
  std::vector<std::vector<std::string>> in_words;
  for (const PieceSum& sum : sums) {
    in_words.emplace_back();
    for (const PieceList& pattern : sum.patterns) {
      std::string kept = "pieces";
      for (const int piece : pattern) kept += " " + model.pieces[piece].name;
      in_words.back().push_back(
          with_size(kept, static_cast<std::uint64_t>(PiecePattern(model, pattern).states())));
    }
  }
  return largest_of(in_words);
}

}  // namespace puzzlesolve::rules
