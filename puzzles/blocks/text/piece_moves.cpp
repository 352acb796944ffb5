// The moves of rigid pieces as people write them.
#include "puzzles/blocks/playback.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

using Headings = std::vector<input::Heading>;

void skip_any(std::string_view marks, std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
}

const Piece* find_piece(const Tray& tray, std::string_view name) {
  auto piece = std::ranges::find(tray.pieces, name, &Piece::name);
  if (piece == tray.pieces.end())
    piece = std::ranges::find(tray.pieces, lower_case(name),
                              [](const Piece& one) { return lower_case(one.name); });
  return piece == tray.pieces.end() ? nullptr : &*piece;
}

/// On the puzzle's cards, a direction in capitals follows the name at once.
const Piece* find_piece_before_direction(const Tray& tray, std::string_view word) {
  const Piece* longest = nullptr;
  for (const Piece& piece : tray.pieces) {
    if (!word.starts_with(piece.name) ||
        (longest != nullptr && longest->name.size() > piece.name.size()))
      continue;
    const std::string_view path = word.substr(piece.name.size());
    const bool has_distance = path.size() > 1 && is_digit(path[1]);
    if (begins_with_any(path, has_distance ? "ULRDulrd" : "ULRD")) longest = &piece;
  }
  return longest;
}

/// It reads Fogleman's +2 or -1.
Headings take_signed_distance(const Piece& piece, std::string_view& text) {
  if (piece.freedom == Freedom::any)
    throw InputError("it does not say along which axis; write it as in A:R2");
  const Direction forwards = piece.freedom == Freedom::across ? right : down;
  const auto heading = static_cast<input::Heading>(text[0] == '-' ? down - forwards : forwards);
  skip_any("+-", text);
  return {
      static_cast<std::size_t>(parse_integer(input::take_digits(text), "a distance", 1, max_cells)),
      heading};
}

/// A number after a space is a distance, unless it begins the next move.
Headings take_path(std::string_view& text) {
  Headings path;
  while (const std::optional<input::WrittenHeading> written = input::take_heading(text)) {
    std::string_view rest = text;
    skip_any("'\"", rest);
    if (rest.size() < text.size() || rest.starts_with(',')) skip_any(",", rest);
    skip_any(" ", rest);
    const bool is_spaced = rest.size() < text.size();
    std::string_view digits = input::take_digits(rest);
    const bool ends_tuple = rest.starts_with(')') && begins_with_any(text, "'\",");
    const bool begins_move = (begins_with_any(rest, ":)+-ULRD") && !ends_tuple) ||
                             (rest.starts_with(". ") && rest.size() > 2);
    if (is_spaced && begins_move) digits = {};
    if (!digits.empty()) text = rest;
    path.insert(path.end(), digits.empty() ? 1 : parse_integer(digits, "a run count", 1, max_cells),
                written->heading);
    if (std::ssize(path) > max_cells) throw InputError("it is longer than any path need be");
  }
  return path;
}

}  // namespace

bool take_piece_move(const Tray& tray, std::string_view& text, std::vector<WrittenMove>& moves) {
  constexpr std::size_t longest_word = 100;
  const std::string_view word =
      text.substr(0, text.substr(0, longest_word).find_first_of(":+- \t,'\"", 1));
  const Piece* piece = find_piece(tray, word);
  if (piece == nullptr) piece = find_piece_before_direction(tray, word);
  if (piece == nullptr) return false;
  std::string_view rest = text.substr(piece->name.size());
  skip_any("'\" \t", rest);
  // In a tuple or a table, a distance forwards needs no sign.
  const bool is_field = rest.starts_with(',') && piece->freedom != Freedom::any;
  skip_any(":, \t'\"", rest);
  const bool is_signed = (begins_with_any(rest, "+-") && rest.size() > 1 && is_digit(rest[1])) ||
                         (is_field && begins_with_any(rest, "123456789"));
  if (!is_signed) skip_any("- \t", rest);
  const Headings path = is_signed ? take_signed_distance(*piece, rest) : take_path(rest);
  if (path.empty() || (!rest.empty() && is_letter(rest[0]))) return false;
  text = rest;

  for (auto first = path.begin(); first != path.end();) {
    auto end =
        std::find_if(first, path.end(), [&](input::Heading heading) { return heading != *first; });
    if (tray.metric != Metric::slide) end = tray.metric == Metric::step ? first + 1 : path.end();
    moves.push_back({.code = static_cast<MoveCode>(piece - tray.pieces.data()),
                     .piece = piece->name,
                     .path = {first, end}});
    first = end;
  }
  return true;
}

}  // namespace puzzlesolve::blocks
