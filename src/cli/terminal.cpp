#include "cli/terminal.hpp"

#include <cmath>
#include <mutex>

#include "support/budget.hpp"
#include "support/files.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {
namespace {

const File& standard_error() {
  static const File stream = File::standard(os::Stream::error);
  return stream;
}

/// There is nobody to tell if this fails.
void write_aside(std::string_view text) { static_cast<void>(standard_error().write(text)); }

class ProgressLine {
 public:
  void show(const Progress& progress) {
    const double now = clock_.seconds();
    if (now < next_time_) return;
    const std::unique_lock lock(mutex, std::try_to_lock);
    if (!lock) return;
    next_time_ = now + seconds_between_lines;
    if (progress.activity != phase_.activity || progress.bound != phase_.bound ||
        progress.nodes < phase_.nodes || progress.share < phase_.share) {
      phase_ = progress;
      phase_time_ = now;
    }
    if (now < seconds_of_silence) return;
    write_aside(format_text("\r{}\x1B[K", cut_to_width(describe(progress, now - phase_time_))));
    shown_ = true;
  }

  /// The mutex must be held.
  void clear() {
    if (std::exchange(shown_, false)) write_aside("\r\x1B[K");
  }

  std::mutex mutex;
  std::string prefix;

 private:
  static constexpr double seconds_of_silence = 1;
  static constexpr double seconds_between_lines = 0.2;
  static constexpr double seconds_to_measure_a_rate = 0.1;
  static constexpr double seconds_to_forecast = 0.5;
  static constexpr std::size_t usual_columns = 80;

  std::string describe(const Progress& progress, double elapsed) {
    std::string line = format_text("{}{}", prefix, progress.activity);
    if (progress.bound) line += format_text("  bound {}", *progress.bound);
    line += format_text("  {} nodes", magnitude_in_words(static_cast<double>(progress.nodes)));
    if (elapsed > seconds_to_measure_a_rate)
      rate_ = static_cast<double>(progress.nodes - phase_.nodes) / elapsed;
    if (rate_ > 0) line += format_text("  {}/s", magnitude_in_words(rate_));
    if (!progress.share) return line;
    const double share = std::min(*progress.share, 1.0);
    line += format_text("  {}▏{:.0f}%", bar(share, 10), 100 * share);
    if (const double gained = share - phase_.share.value_or(0);
        gained > 1e-6 && elapsed > seconds_to_forecast) {
      line +=
          format_text("  {} left", duration_in_words(std::ceil(elapsed * (1 - share) / gained)));
    }
    return line;
  }

  static std::string cut_to_width(const std::string& line) {
    const std::size_t known = standard_error().columns();
    const std::size_t columns = known > 0 ? known : usual_columns;
    const std::vector<std::string_view> characters = characters_of(line);
    return characters.size() < columns ? line
                                       : std::string(line.data(), characters[columns - 1].data());
  }

  Stopwatch clock_;
  std::atomic<double> next_time_ = seconds_of_silence - seconds_to_forecast;
  Progress phase_{.activity = ""};  ///< as it stood when this bound or activity was first seen
  double phase_time_ = 0;
  double rate_ = 0;
  bool shown_ = false;
};

ProgressLine progress_line;
bool quiet = false;

void print_labelled(std::string_view label, std::string_view colour, std::string_view text) {
  const bool coloured = takes_colour(standard_error());
  print_aside(format_text("puzzlesolve: {}{}{}: {}\n", coloured ? colour : "", label,
                          coloured ? "\x1B[0m" : "", printable(text)));
}

}  // namespace

bool takes_colour(const File& stream) {
  return stream.takes_escapes() && os::environment("NO_COLOR").empty();
}

void silence_notes() { quiet = true; }

void print_note(std::string_view text) {
  if (!quiet) print_requested_note(text);
}

void print_requested_note(std::string_view text) { print_labelled("note", "\x1B[1;36m", text); }

void print_error(std::string_view text) { print_labelled("error", "\x1B[1;31m", text); }

void print_aside(std::string_view text) {
  const std::lock_guard lock(progress_line.mutex);
  progress_line.clear();
  write_aside(text);
}

std::function<void(const Progress&)> progress_printer() {
  if (quiet || !standard_error().takes_escapes()) return nullptr;
  return [](const Progress& progress) { progress_line.show(progress); };
}

void set_progress_prefix(std::string_view text) {
  const std::lock_guard lock(progress_line.mutex);
  progress_line.prefix = printable(text);
}

void clear_progress() { print_aside(""); }

}  // namespace puzzlesolve::cli
