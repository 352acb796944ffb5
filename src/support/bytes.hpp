// A compact, portable encoding for file headers, checkpoints and messages. A number is written in
// base 128, low digits first, with the top bit set on all bytes but the last. A string or list is
// its length and then its items.
#pragma once

#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesolve {

/// This is XXH3, with 64 bits.
std::uint64_t checksum(const void* data, std::size_t bytes, std::uint64_t seed = 0);
inline std::uint64_t checksum(std::string_view text) { return checksum(text.data(), text.size()); }

class MalformedBytes : public std::runtime_error {
 public:
  MalformedBytes() : std::runtime_error("it is cut short or damaged") {}
};

class ByteWriter {
 public:
  template <class... Values>
  ByteWriter& operator()(const Values&... values) {
    (write(values), ...);
    return *this;
  }
  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  template <class Number>
  void write(const Number& value) {
    auto number = static_cast<std::uint64_t>(value);
    for (; number >= 0x80; number >>= 7) bytes_ += static_cast<char>(number | 0x80);
    bytes_ += static_cast<char>(number);
  }
  void write(const double& seconds) { write(std::llround(seconds * 1e9)); }
  void write(const std::string& text) {
    write(text.size());
    bytes_ += text;
  }
  template <class Item>
  void write(const std::vector<Item>& items) {
    write(items.size());
    for (const Item& item : items) write(item);
  }

  std::string bytes_;
};

/// It throws MalformedBytes rather than read past the end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  template <class... Values>
  ByteReader& operator()(Values&... values) {
    (read(values), ...);
    return *this;
  }
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::uint64_t number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
      const auto byte = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      value |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return value;
    }
    throw MalformedBytes();
  }
  std::size_t length() {
    const std::uint64_t count = number();
    if (count > rest_.size()) throw MalformedBytes();
    return count;
  }

  template <class Number>
  void read(Number& value) {
    value = static_cast<Number>(number());
  }
  void read(double& seconds) { seconds = static_cast<double>(number()) / 1e9; }
  void read(std::string& text) {
    const std::size_t size = length();
    text = rest_.substr(0, size);
    rest_.remove_prefix(size);
  }
  template <class Item>
  void read(std::vector<Item>& items) {
    items.resize(length());
    for (Item& item : items) read(item);
  }

  std::string_view rest_;
};

}  // namespace puzzlesolve
