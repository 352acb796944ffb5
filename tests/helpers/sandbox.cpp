#include "helpers/sandbox.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <filesystem>
#include <fstream>

namespace puzzlesolve::testing {

Sandbox::Sandbox() : folder_(std::filesystem::temp_directory_path() / "puzzlesolve-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
}

Sandbox::~Sandbox() {
  std::error_code error;
  std::filesystem::remove_all(folder_, error);
}

Run Sandbox::shell(const std::string& script) const {
  std::string program = "bash";
  std::string flag = "-c";
  std::string whole = "cd '" + folder_ + "'; export PATH='" + PUZZLESOLVE_BINARY_DIR +
                      "':$PATH PUZZLESOLVE_CACHE=$PWD/cache; exec </dev/null >.out 2>.err; " +
                      script;
  const std::array<char*, 4> words = {program.data(), flag.data(), whole.data(), nullptr};
  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  if (posix_spawnp(&child, words[0], nullptr, nullptr, words.data(), environ) != 0)
    throw std::runtime_error("cannot start bash");
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read(".out"),
          read(".err"), static_cast<std::uint64_t>(usage.ru_maxrss) * 1024, taken.count()};
}

void Sandbox::write(const std::string& name, const std::string& text) const {
  std::ofstream(path(name), std::ios::binary) << text;
}

std::string Sandbox::read(const std::string& name) const { return read_file(path(name)); }

}  // namespace puzzlesolve::testing
