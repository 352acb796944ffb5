#include "puzzles/rules/twisty/definition.hpp"

#include "input/spec.hpp"
#include "puzzles/rules/group/stabiliser_chain.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

std::string with_twist(const std::string& name, int twist) {
  return twist == 0 ? name : format_text("{}+{}", name, twist);
}

/// It adds a value for each sticker that can be told from the others.
void add_stickers(const Definition::PieceSet& set, const Definition::Piece& piece, Domain& domain) {
  const std::size_t first = domain.values.size();
  for (int twist = 0; twist < piece.distinct_orientations; ++twist) {
    domain.values.push_back(with_twist(piece.name, twist));
    domain.numbers[domain.values.back()] = static_cast<int>(first) + twist;
    domain.next_stickers.push_back(
        static_cast<std::uint8_t>(first + (twist + 1) % piece.distinct_orientations));
  }
  for (const Definition::Piece& other : set.solved) {
    if (other.name == piece.name && other.distinct_orientations != piece.distinct_orientations)
      throw input::Fault{format_text("in the set {}, equal pieces differ in whether their "
                                     "orientation matters",
                                     in_quotes(set.name)),
                         set.line};
  }
}

/// It adds the set's domain, its positions, its part of the goal, and its rows of the picture.
void add_positions(const Definition::PieceSet& set, RuleFile& file) {
  constexpr int pieces_in_a_row = 12;
  Domain& domain = file.domains.emplace_back(Domain{set.name});
  for (const Definition::Piece& piece : set.solved) {
    if (!domain.numbers.contains(piece.name)) add_stickers(set, piece, domain);
  }
  Picture& picture = file.picture;
  std::ranges::copy(domain.values, std::back_inserter(picture.spellings));
  for (int place = 0; const Definition::Piece& piece : set.solved) {
    if (place % pieces_in_a_row == 0)
      picture.rows.push_back({{.fixed = {place == 0 ? set.name : ""}}});
    picture.rows.back().push_back({file.set.positions()});
    // A digit at the end of the set's name must not run into the place's number.
    const std::string name =
        format_text("{}{}{}", set.name, is_digit(set.name.back()) ? "." : "", ++place);
    for (int twist = 0; twist < set.orientations; ++twist) {
      const int value =
          domain.numbers[piece.name] + (piece.orientation + twist) % piece.distinct_orientations;
      file.set.goals[0].facts.push_back({file.set.positions(), value});
      file.set.sizes.push_back(static_cast<int>(domain.values.size()));
      file.domain_numbers.push_back(static_cast<int>(file.domains.size()) - 1);
      picture.names.push_back(with_twist(name, twist));
      picture.is_implied.push_back(twist > 0);
    }
  }
}

/// These are the names that twsearch keeps for turns of the whole puzzle.
bool names_rotation(std::string_view name) {
  const std::size_t capitals = name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
  return is_among(name, "x y z x2 y2 z2 x' y' z'") ||
         (capitals > 0 && capitals == name.size() - 1 && name.ends_with('v'));
}

/// It makes one rule of each effect. The first name that an effect gets is its label.
class RuleList {
 public:
  RuleList(RuleFile& file, Meter& meter) : file_(file), meter_(meter) {}

  void add(const Permutation& effect, const std::string& name, int line, bool is_rotation) {
    if (first_moved(effect) == effect.size()) return;
    const auto origin = static_cast<std::uint32_t>(file_.written.size());
    const auto [known, is_new] = origins_.try_emplace(effect, origin);
    const bool is_taken = by_name_.try_emplace(name, known->second).first->second != known->second;
    if (!is_new) {
      file_.written[known->second].other_labels.push_back(name);
      return;
    }
    if (is_taken)
      throw input::Fault{
          format_text(
              "{} is the name of a move, and also of a power of another; rename one of them",
              in_quotes(name)),
          line};
    if (origin == max_generators) refuse_count(line);
    file_.written.push_back({.label = name, .line = line, .is_rotation = is_rotation});
    Rule& rule = file_.set.rules.emplace_back(Rule{.origin = origin});
    for (int position = 0; position < std::ssize(effect); ++position) {
      if (effect[position] != position) rule.effect.links.push_back({position, effect[position]});
    }
    meter_.add(rule.bytes());
  }

  [[noreturn]] static void refuse_count(int line) {
    throw input::Fault{format_text("a definition has at most {} moves, counting every power",
                                   with_commas(max_generators)),
                       line};
  }

 private:
  RuleFile& file_;
  Meter& meter_;
  std::map<Permutation, std::uint32_t> origins_;
  std::map<std::string, std::uint32_t> by_name_;
};

}  // namespace

void Definition::add_set(const std::string& name, std::int64_t pieces, std::int64_t orientations,
                         int line) {
  if (name.empty() || pieces < 1 || orientations < 1)
    throw input::Fault{"a set needs a name, 1 piece or more, and 1 orientation or more", line};
  if (!moves_.empty()) throw input::Fault{"the sets must come before the moves", line};
  if (std::ranges::count(sets_, name, &PieceSet::name) > 0)
    throw input::Fault{format_text("the set {} is declared twice", in_quotes(name)), line};
  if (pieces > max_places || orientations > max_places ||
      stickers_ + pieces * orientations > max_places)
    throw input::Fault{
        format_text("a definition has at most {} stickers, which are its pieces times their "
                    "orientations, and the set {} makes more",
                    max_places, in_quotes(name)),
        line};
  PieceSet& set =
      sets_.emplace_back(PieceSet{name, static_cast<int>(orientations), stickers_, {}, line});
  while (set.size() < pieces)
    set.solved.push_back({std::to_string(set.size() + 1), 0, set.orientations});
  stickers_ += set.size() * set.orientations;
}

Definition::PieceSet& Definition::set_named(std::string_view name, int line) {
  const auto set = std::ranges::find(sets_, name, &PieceSet::name);
  if (set != sets_.end()) return *set;
  throw input::Fault{format_text("no set is called {}", in_quotes(name)), line};
}

void Definition::add_name(Move move) {
  if (move.name.empty() || move.name.find_first_of(" \t()[],:;") != std::string::npos)
    throw input::Fault{format_text("{} cannot be the name of a move, since a sequence could not "
                                   "hold it",
                                   in_quotes(move.name)),
                       move.line};
  if (std::ranges::count(moves_, move.name, &Move::name) > 0)
    throw input::Fault{format_text("the move {} is defined twice", in_quotes(move.name)),
                       move.line};
  if (moves_.size() == max_generators) RuleList::refuse_count(move.line);
  moves_.push_back(std::move(move));
}

Permutation& Definition::add_move(const std::string& name, int line) {
  add_name({name, line});
  return effects_[name] = identity(stickers_);
}

void Definition::add_derived_move(const std::string& name, std::string sequence, int line) {
  add_name({name, line, std::move(sequence)});
}

void Definition::move_pieces(const PieceSet& set, const std::vector<int>& sources,
                             const std::vector<int>& twists, Permutation& move, int line) {
  for (int place = 0; place < set.size(); ++place) {
    if (std::ranges::count(sources, place) != 1)
      throw input::Fault{
          format_text("a move must name each piece of the set {} once", in_quotes(set.name)), line};
  }
  for (int place = 0; place < set.size(); ++place) {
    for (int sticker = 0; sticker < set.orientations; ++sticker)
      move[set.first_sticker + place * set.orientations + sticker] =
          static_cast<std::uint8_t>(set.first_sticker + sources[place] * set.orientations +
                                    (twists[place] + sticker) % set.orientations);
  }
}

/// It goes round the sequences for as long as one more of them can be read.
void Definition::derive_moves(const Budget& budget) {
  for (bool has_read_one = true; has_read_one;) {
    has_read_one = false;
    std::optional<input::Fault> first_fault;
    for (Move& move : moves_) {
      if (!move.sequence) continue;
      budget.check();
      try {
        effects_.emplace(move.name, effect_of_sequence(*move.sequence, effects_, stickers_));
        move.sequence.reset();
        has_read_one = true;
      } catch (const input::Fault& fault) {
        if (!first_fault)
          first_fault = {format_text("in the move {}: {}", in_quotes(move.name), fault.message),
                         move.line};
      }
    }
    if (first_fault && !has_read_one) throw input::Fault(*first_fault);
  }
}

void Definition::add_rules(RuleFile& file, Meter& meter) const {
  RuleList rules(file, meter);
  for (const Move& move : moves_)
    rules.add(effects_.at(move.name), move.name, move.line, names_rotation(move.name));
  for (const Move& move : moves_) {
    const Permutation& effect = effects_.at(move.name);
    std::vector<Permutation> powers = {identity(stickers_)};
    for (Permutation power = effect; power != powers[0]; power = permuted(power, effect)) {
      if (powers.size() > max_generators) RuleList::refuse_count(move.line);
      powers.push_back(power);
    }
    for (std::size_t forwards = 1; forwards < powers.size(); ++forwards) {
      const auto spelt = [&](std::size_t count, std::string_view prime) {
        return format_text("{}{}{}", move.name, count == 1 ? "" : std::to_string(count), prime);
      };
      const std::size_t backwards = powers.size() - forwards;
      std::array names = {spelt(forwards, ""), spelt(backwards, "'")};
      if (backwards < forwards) std::swap(names[0], names[1]);
      for (const std::string& name : names)
        rules.add(powers[forwards], name, move.line, names_rotation(move.name));
    }
  }
}

RuleFile Definition::to_rules(Meter& meter) {
  derive_moves(meter.budget);
  RuleFile file{.set = {.sizes = {}, .goals = {Pattern()}}, .title = title, .twists = effects_};
  for (const PieceSet& set : sets_) add_positions(set, file);
  add_rules(file, meter);
  if (file.set.rules.empty()) throw input::Fault{"the definition has no move that moves a piece"};
  file.width = stickers_;
  return file;
}

}  // namespace puzzlesolve::rules
