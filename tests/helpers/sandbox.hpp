// A temporary folder in which tests run the real binary through a shell.
#pragma once

#include <cstdint>

#include "helpers/texts.hpp"

namespace puzzlesolve::testing {

struct Run {
  int code = 0;  ///< 128 plus the signal, if one ended it
  std::string out;
  std::string err;
  std::uint64_t peak_bytes = 0;  ///< of the largest process
  double seconds = 0;
};

class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  /// Runs bash in the folder, with the built binary on PATH and the table cache in its sub-folder
  /// `cache`.
  [[nodiscard]] Run shell(const std::string& script) const;
  [[nodiscard]] Run run(const std::string& arguments) const {
    return shell("puzzlesolve " + arguments);
  }

  [[nodiscard]] std::string path(const std::string& name) const { return folder_ + "/" + name; }
  void write(const std::string& name, const std::string& text) const;
  [[nodiscard]] std::string read(const std::string& name) const;

 private:
  std::string folder_;
};

}  // namespace puzzlesolve::testing
