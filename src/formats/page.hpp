// The frame of a self-contained HTML page, and the files from assets/ that the build embeds.
#pragma once

#include <string>

#include "formats/escaping.hpp"

namespace puzzlesolve {

extern const std::string_view page_css;
extern const std::string_view player_html;
extern const std::string_view player_js;
extern const std::string_view review_js;
extern const std::string_view search_html;
extern const std::string_view search_js;

/// It gives everything up to and including the page's heading.
inline std::string page_start(std::string_view title) {
  std::string page =
      "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>";
  page += html_text(title) + "</title>\n<style>\n";
  page += page_css;
  return page + "</style>\n</head>\n<body>\n<main>\n<h1>" + html_text(title) + "</h1>\n";
}

inline constexpr std::string_view page_end = "</main>\n</body>\n</html>\n";

}  // namespace puzzlesolve
