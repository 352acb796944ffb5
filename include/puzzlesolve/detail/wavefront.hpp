// Breadth-first search's moving part: a frontier that advances one layer at a time.
#pragma once

#include "puzzlesolve/detail/reached.hpp"
#include "puzzlesolve/detail/search_run.hpp"

namespace puzzlesolve::detail {

enum class Heading : std::uint8_t { forwards, backwards };

template <StateSpace Space, Heading Way = Heading::forwards>
class Wavefront {
 public:
  using State = StateOf<Space>;

  Wavefront(SearchRun<Space>& run, StateKeys<Space>& keys, const State& root)
      : run_(run),
        keys_(keys),
        reached_(run.space, keys, run.monitor),
        layer_(run.monitor.memory()),
        next_(run.monitor.memory()) {
    const Key key = keys.key(root);
    reached_.record({key, key}, 0);
    layer_.push_back(key);
  }

  /// Finds the next layer, but stops at the first successor that `wanted(state, key)` accepts.
  template <class Wanted>
  std::optional<Key> advance(Wanted&& wanted) {
    for (const Key parent : layer_) {
      if (const std::optional<Key> found = expand(parent, wanted)) {
        admit_arrivals();
        return found;
      }
    }
    admit_arrivals();
    std::swap(layer_, next_);
    next_.clear();
    ++depth_;
    return std::nullopt;
  }

  [[nodiscard]] const Buffer<Key>& layer() const { return layer_; }
  [[nodiscard]] Cost depth() const { return depth_; }
  Reached<Space>& reached() { return reached_; }

 private:
  template <class Wanted>
  std::optional<Key> expand(Key parent, Wanted& wanted) {
    const State state = keys_.state(parent);
    run_.count_expanded();
    std::optional<Key> found;
    const auto arrive = [&](const State& neighbour) {
      const Key key = keys_.key(neighbour);
      reached_.prefetch(key);
      arrivals_[waiting_++] = {key, parent};
      if (waiting_ == arrivals_.size()) admit_arrivals();
      if (wanted(neighbour, key)) found = key;
    };
    if constexpr (Way == Heading::forwards) {
      for (const auto move : run_.space.moves(state)) {
        run_.count_generated(state, depth_, move, 0);
        apply_into(run_.space, state, move, child_);
        arrive(child_);
        if (found) break;
      }
    } else {
      for_each_predecessor(run_.space, state, [&](const State& predecessor, auto /*move*/) {
        if (found) return;
        run_.count_generated();
        arrive(predecessor);
      });
    }
    return found;
  }

  void admit_arrivals() {
    for (const Arrival& arrival : std::span(arrivals_.data(), std::exchange(waiting_, 0))) {
      if (reached_.record(arrival, depth_ + 1)) next_.push_back(arrival.key);
    }
  }

  SearchRun<Space>& run_;
  StateKeys<Space>& keys_;
  Reached<Space> reached_;
  Buffer<Key> layer_;
  Buffer<Key> next_;
  Cost depth_ = 0;
  State child_{};
  std::array<Arrival, 2 * probe_batch> arrivals_{};
  std::size_t waiting_ = 0;
};

}  // namespace puzzlesolve::detail
