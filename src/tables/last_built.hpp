// Keeps the last of those tables that are too quick to build for a file. Thread-safe.
#pragma once

#include <mutex>
#include <optional>

#include "support/resources.hpp"

namespace puzzlesolve {

/// Copies of `Tables` must share their entries.
template <class Tables, class Key>
class LastBuilt {
 public:
  explicit LastBuilt(Resources& resources) : resources_(resources) {}

  /// `build(threads, memory)` runs unless the last tables have this key. It throws at a limit.
  template <class Build>
  Tables get(Key key, const Budget& budget, const Build& build) {
    const auto lock = lock_within(mutex_, budget);
    if (!tables_ || key != key_) tables_ = build(resources_.settings.threads, resources_.memory);
    key_ = std::move(key);
    return *tables_;
  }

 private:
  Resources& resources_;
  std::timed_mutex mutex_;
  Key key_;
  std::optional<Tables> tables_;
};

}  // namespace puzzlesolve
