// What outlives one solve: threads, memory, and whatever the puzzles keep, such as tables.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

#include "support/budget.hpp"

namespace puzzlesolve {

class Resources {
 public:
  struct Settings {
    unsigned threads = 1;
    std::uint64_t bytes = unlimited;
    std::string cache_folder = {};  ///< empty: keep nothing on disk
    std::uint64_t cache_bytes = 4'000'000'000;
    std::function<void(std::string_view)> on_note = nullptr;
  };

  explicit Resources(Settings given) : settings(std::move(given)), memory(settings.bytes) {}

  /// It gives the one `Kept` of these resources, made from them on first use. It is thread-safe.
  template <class Kept>
  Kept& kept() {
    const std::lock_guard lock(mutex_);
    std::shared_ptr<void>& slot = kept_[typeid(Kept)];
    if (!slot) slot = std::make_shared<Kept>(*this);
    return *static_cast<Kept*>(slot.get());
  }

  void note(std::string_view text) const {
    if (settings.on_note) settings.on_note(text);
  }

  const Settings settings;
  MemoryAccount memory;

 private:
  std::mutex mutex_;
  std::map<std::type_index, std::shared_ptr<void>> kept_;
};

}  // namespace puzzlesolve
