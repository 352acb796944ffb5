#include "puzzles/blocks/search/car_sweep.hpp"

#include <bit>

namespace puzzlesolve::blocks {
namespace {

/// It has each car's place, and in the top bits the move by which it was first reached.
struct CarState {
  static constexpr int bits_of_move = 13;
  static constexpr int move_shift = 64 - bits_of_move;
  static constexpr std::uint64_t places_mask = ~std::uint64_t{0} >> bits_of_move;

  [[nodiscard]] bool is_unused() const { return words[1] >> move_shift == 0; }
  [[nodiscard]] bool equals(const CarState& other) const {
    return ((words[0] ^ other.words[0]) | ((words[1] ^ other.words[1]) & places_mask)) == 0;
  }
  [[nodiscard]] std::uint64_t hash() const {
    return detail::scramble(words[0] ^ detail::scramble(words[1] & places_mask));
  }

  /// The start has a car that does not exist.
  void set_move(int car, int from) {
    words[1] = (words[1] & places_mask) |
               static_cast<std::uint64_t>((car + 1) * longest_line_of_cars + from) << move_shift;
  }
  [[nodiscard]] int moved_car() const {
    return static_cast<int>(words[1] >> move_shift) / longest_line_of_cars - 1;
  }
  [[nodiscard]] int moved_from() const {
    return static_cast<int>(words[1] >> move_shift) % longest_line_of_cars;
  }

  std::array<std::uint64_t, 2> words = {};
};

class CarStateSet {
 public:
  explicit CarStateSet(Budget& budget) : budget_(budget), slots_(budget.memory(), 1024) {}

  void make_room(std::size_t more) {
    while (4 * (size_ + more) > 3 * slots_.size()) {
      const Buffer<CarState> old =
          std::exchange(slots_, Buffer<CarState>(budget_.memory(), 2 * slots_.size()));
      for (const CarState& state : old) {
        if ((&state - old.data()) % (1 << 16) == 0) budget_.check();
        if (!state.is_unused()) slot_of(state) = state;
      }
    }
  }
  [[nodiscard]] std::size_t home_of(const CarState& state) const {
    return detail::scale_to(state.hash(), slots_.size());
  }
  void prefetch(const CarState& state) const { detail::prefetch(&slots_[home_of(state)]); }

  /// It gives the state's slot, or the unused one in which it belongs.
  [[nodiscard]] CarState& slot_of(const CarState& state) const {
    std::size_t slot = home_of(state);
    while (!slots_[slot].is_unused() && !slots_[slot].equals(state))
      slot = (slot + 1) & (slots_.size() - 1);
    return slots_[slot];
  }
  bool insert(const CarState& state) {
    CarState& slot = slot_of(state);
    if (!slot.is_unused()) return false;
    slot = state;
    ++size_;
    return true;
  }

 private:
  Budget& budget_;
  Buffer<CarState> slots_;
  std::size_t size_ = 0;
};

constexpr int most_cars = 126;

struct PackedCar : Car {
  int word;
  int shift;
  std::uint64_t mask;

  [[nodiscard]] int place_in(const CarState& state) const {
    return lowest + static_cast<int>(state.words[word] >> shift & mask);
  }
  void move(CarState& state, int from, int to) const {
    state.words[word] += static_cast<std::uint64_t>(to - from) << shift;
  }
  /// It has a bit for each cell of its line that it passes between two places.
  [[nodiscard]] std::uint64_t cells(int one, int other) const {
    return ~std::uint64_t{0} >> (64 - length - std::abs(one - other)) << std::min(one, other);
  }
};

/// It gives each car its bits in a state, or nothing if the state has too few.
std::optional<std::vector<PackedCar>> packed(const std::vector<Car>& cars) {
  if (cars.size() > most_cars) return std::nullopt;
  std::vector<PackedCar> packed_cars;
  std::array<int, 2> used = {0, 0};
  for (const Car& car : cars) {
    const auto bits =
        static_cast<int>(std::bit_width(static_cast<unsigned>(car.highest - car.lowest)));
    const int word = used[0] + bits < 64 ? 0 : 1;
    if (word == 1 && used[1] + bits > CarState::move_shift) return std::nullopt;
    packed_cars.push_back({car, word, used[word], (std::uint64_t{1} << bits) - 1});
    used[word] += bits;
  }
  return packed_cars;
}

class CarSweep {
 public:
  CarSweep(std::vector<PackedCar> cars, const Places& places, detail::Search<ListSpace>& search)
      : places_(places), search_(search), cars_(std::move(cars)), seen_(search.budget) {}

  detail::MaybeMoves<ListSpace> find_goal() {
    constexpr std::size_t states_at_once = 32;  // The cache misses of their children overlap.
    CarState start;
    for (const PackedCar& car : cars_) car.move(start, car.lowest, car.start);
    start.set_move(most_cars, 0);
    const auto is_wanted = [&](const PackedCar& car) {
      return car.kind == places_.demands[0].kind;
    };
    if (places_.demands.size() == 1 && reach_ > 1 && std::ranges::count_if(cars_, is_wanted) == 1)
      only_wanted_ = &*std::ranges::find_if(cars_, is_wanted);
    if (auto moves = solution_through(start)) return moves;
    seen_.insert(start);
    Buffer<CarState> next(search_.budget.memory());
    next.push_back(start);
    for (Cost depth = 1; !next.empty(); ++depth) {
      search_.prove_at_least(depth + (only_wanted_ != nullptr ? 1 : 0));
      search_.count_depth(depth);
      search_.count_frontier(next.size());
      const Buffer<CarState> layer = std::exchange(next, Buffer<CarState>(search_.budget.memory()));
      for (std::size_t first = 0; first < layer.size(); first += states_at_once) {
        const std::span parents(&layer[first], std::min(states_at_once, layer.size() - first));
        children_.clear();
        for (const CarState& parent : parents) add_children(parent);
        search_.count_together(parents.size(), children_.size());
        if (first % (64 * states_at_once) == 0) search_.poll();
        seen_.make_room(children_.size());
        for (const CarState& child : children_) {
          if (!seen_.insert(child)) continue;
          if (auto moves = solution_through(child)) return moves;
          next.push_back(child);
        }
      }
    }
    return std::nullopt;
  }

 private:
  /// It gives those of a car's cells that lie in the line of another, as that line's bits.
  static std::uint64_t seen_by(const Car& other, const Car& car, std::uint64_t cells) {
    if (other.is_upright == car.is_upright) return other.line == car.line ? cells : 0;
    return (cells >> other.line & 1) << car.line;
  }

  void add_children(const CarState& state) {
    std::array<int, most_cars> at;
    const int count = static_cast<int>(cars_.size());
    std::fill_n(taken_[0].begin(), side_, 0);
    std::fill_n(taken_[1].begin(), side_, 0);
    for (int index = 0; const PackedCar& car : cars_) {
      const int place = at[index++] = car.place_in(state);
      taken_[car.is_upright][car.line] |= car.cells(place, place);
      for (int cell = place; cell < place + car.length; ++cell)
        taken_[!car.is_upright][cell] |= std::uint64_t{1} << car.line;
    }
    const int last = state.moved_car();
    for (int index = 0; index < count; ++index) {
      const PackedCar& car = cars_[index];
      const int from = at[index];
      const std::uint64_t taken = taken_[car.is_upright][car.line];
      const int room_before = std::countl_zero((taken << 1 | 1) << (63 - from));
      const int room_after = std::countr_zero(taken >> from >> car.length);
      const int low = std::max(car.lowest, from - std::min(room_before, reach_));
      const int high = std::min(car.highest, from + std::min(room_after, reach_));
      if (low == high || (index == last && reach_ > 1)) continue;
      // An earlier car could have gone first, unless it passes where the last one stood, or ends in
      // that one's way.
      std::uint64_t freed = ~std::uint64_t{0};
      std::uint64_t passed = 0;
      if (index < last && last < count) {
        const PackedCar& mover = cars_[last];
        freed = seen_by(car, mover, mover.cells(state.moved_from(), state.moved_from()));
        passed = seen_by(car, mover, mover.cells(state.moved_from(), at[last]));
        if (passed == 0) continue;
      }
      for (int to = low; to <= high; ++to) {
        if (to == from || ((car.cells(from, to) & freed) | (car.cells(to, to) & passed)) == 0)
          continue;
        CarState& child = children_.emplace_back(state);
        car.move(child, from, to);
        child.set_move(index, from);
        seen_.prefetch(child);
      }
    }
  }

  /// Where one car must get out, it sees the last move coming, which spares the largest layer.
  [[nodiscard]] detail::MaybeMoves<ListSpace> solution_through(const CarState& state) const {
    if (only_wanted_ == nullptr)
      return is_goal(state) ? std::optional(moves_to(state)) : std::nullopt;
    const PackedCar& wanted = *only_wanted_;
    const int width = places_.width;
    const int from = wanted.cell_at(wanted.place_in(state), width);
    const int to =
        std::clamp(from, places_.demands[0].anchors.front(), places_.demands[0].anchors.back());
    const std::uint64_t way =
        wanted.cells(wanted.place_in(state), wanted.is_upright ? to / width : to % width);
    for (const PackedCar& car : cars_) {
      const int place = car.place_in(state);
      if (&car != &wanted && (seen_by(wanted, car, car.cells(place, place)) & way) != 0)
        return std::nullopt;
    }
    std::vector<MoveCode> moves = moves_to(state);
    if (from != to) moves.push_back(move_code(wanted.kind, from, to));
    return moves;
  }

  [[nodiscard]] bool is_goal(const CarState& state) const {
    const int moved = state.moved_car();
    const auto wants_it = [&](const Demand& demand) {
      return moved == most_cars || demand.kind == cars_[moved].kind;
    };
    const auto is_met = [&](const Demand& demand) {
      return std::ranges::any_of(cars_, [&](const PackedCar& car) {
        return car.kind == demand.kind &&
               demand.moves_to_go[car.cell_at(car.place_in(state), places_.width)] == 0;
      });
    };
    return std::ranges::any_of(places_.demands, wants_it) &&
           std::ranges::all_of(places_.demands, is_met);
  }

  [[nodiscard]] std::vector<MoveCode> moves_to(CarState state) const {
    std::vector<MoveCode> moves;
    for (; state.moved_car() != most_cars; state = seen_.slot_of(state)) {
      const PackedCar& car = cars_[state.moved_car()];
      const int to = car.place_in(state);
      moves.push_back(move_code(car.kind, car.cell_at(state.moved_from(), places_.width),
                                car.cell_at(to, places_.width)));
      car.move(state, to, state.moved_from());
    }
    std::ranges::reverse(moves);
    return moves;
  }

  const Places& places_;
  detail::Search<ListSpace>& search_;
  int side_ = std::max(places_.width, places_.cells / places_.width);
  int reach_ = places_.metric == Metric::step ? 1 : longest_line_of_cars;
  std::vector<PackedCar> cars_;
  const PackedCar* only_wanted_ = nullptr;  ///< It is null unless one move can take it all the way.
  CarStateSet seen_;
  std::vector<CarState> children_;
  /// It has the cells of each row that hold a car, and then those of each column.
  std::array<std::array<std::uint64_t, longest_line_of_cars>, 2> taken_{};
};

}  // namespace

bool fit_one_state(const std::vector<Car>& cars) { return packed(cars).has_value(); }

detail::MaybeMoves<ListSpace> sweep_cars(const std::vector<Car>& cars, const Places& places,
                                         detail::Search<ListSpace>& search) {
  std::optional<std::vector<PackedCar>> packed_cars = packed(cars);
  if (!packed_cars) throw Stopped{Stop::memory};
  return CarSweep(std::move(*packed_cars), places, search).find_goal();
}

}  // namespace puzzlesolve::blocks
