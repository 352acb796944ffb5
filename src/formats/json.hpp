// Writes JSON as it goes, and puts the commas in.
#pragma once

#include <concepts>
#include <optional>

#include "formats/escaping.hpp"
#include "support/writer.hpp"

namespace puzzlesolve {

class JsonWriter {
 public:
  explicit JsonWriter(Writer& output) : output_(output) {}

  /// `bracket` is "{" or "[" here, and "}" or "]" in `close`.
  JsonWriter& open(std::string_view bracket) {
    literal(bracket);
    follows_ = false;
    return *this;
  }
  JsonWriter& close(std::string_view bracket) {
    follows_ = false;
    return literal(bracket);
  }
  JsonWriter& key(std::string_view name) {
    literal("\"");
    output_ << name << "\":";
    follows_ = false;
    return *this;
  }
  template <class Value>
  JsonWriter& field(std::string_view name, const Value& content) {
    return key(name).value(content);
  }

  /// The text must be JSON already.
  JsonWriter& literal(std::string_view text) {
    if (std::exchange(follows_, true)) output_ << ",";
    output_ << text;
    return *this;
  }
  JsonWriter& value(std::string_view text) {
    literal("\"");
    if (is_plain_in_json(text)) {
      output_ << text << "\"";
    } else {
      output_ << json_text(text) << "\"";
    }
    return *this;
  }
  template <std::integral Number>
  JsonWriter& value(Number number) {
    if constexpr (std::same_as<Number, bool>) {
      return literal(number ? "true" : "false");
    } else {
      const fmt::format_int digits(number);
      return literal({digits.data(), digits.size()});
    }
  }
  template <class Value>
  JsonWriter& value(const std::optional<Value>& known) {
    return known ? value(*known) : literal("null");
  }
  template <class Value>
  JsonWriter& value(const std::vector<Value>& items) {
    open("[");
    for (const Value& item : items) value(item);
    return close("]");
  }

 private:
  Writer& output_;
  bool follows_ = false;  ///< a value came last
};

}  // namespace puzzlesolve
