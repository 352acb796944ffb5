// Hashes and weighs a state that has no packing.
#pragma once

#include <functional>
#include <tuple>

#include "puzzlesolve/detail/storage/key_table.hpp"

namespace puzzlesolve::detail {

template <class T>
concept HasStdHash = requires(const T& value) { std::hash<T>()(value); };

template <class T>
concept Sequence = requires(const T& value) {
  std::begin(value);
  std::size(value);
};

struct StateHash {
  template <class T>
  std::size_t operator()(const T& value) const {
    std::uint64_t hash = 1;
    if constexpr (HasStdHash<T>) {
      hash = std::hash<T>()(value);
    } else if constexpr (Sequence<T>) {
      static_assert(
          !requires { typename T::hasher; },
          "equal unordered containers may differ in order: use an ordered one");
      for (const auto& part : value) hash = scramble(hash + (*this)(part) + 1);
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
      std::apply([&](const auto&... parts) { ((hash = scramble(hash + (*this)(parts) + 1)), ...); },
                 value);
    } else {
      static_assert(std::has_unique_object_representations_v<T>,
                    "give the state a std::hash, or the space pack and unpack");
      for (const char byte : std::span(reinterpret_cast<const char*>(&value), sizeof value)) {
        hash = scramble(hash + static_cast<unsigned char>(byte) + 1);
      }
    }
    return hash;
  }
};

/// It gives about what a container owns on the heap; zero for what is not one.
template <class T>
std::size_t owned_bytes(const T& value) {
  std::size_t bytes = 0;
  if constexpr (Sequence<T> && !std::is_trivially_copyable_v<T>) {
    constexpr std::size_t allocator_overhead = 16;
    bytes = allocator_overhead;
    for (const auto& part : value) bytes += sizeof part + owned_bytes(part);
  }
  return bytes;
}

}  // namespace puzzlesolve::detail
