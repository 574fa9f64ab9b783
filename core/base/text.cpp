#include "core/base/text.h"

#include <utf8/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include "core/base/direction.h"

namespace ringlab {
namespace {

/// Insertions, deletions and replacements that turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

constexpr std::size_t kCitedBytes = 60;

}  // namespace

std::string cat(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) text += part;
  return text;
}

std::string join(std::span<const std::string> parts, std::string_view between) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += between;
    text += part;
  }
  return text;
}

std::string join_given(std::vector<std::string> parts, std::string_view between) {
  std::erase(parts, "");
  return join(parts, between);
}

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return result;
}

std::string_view trim(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_bom(std::string_view text) { return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0); }

// UTF-16 can pass for UTF-8 but for its zero bytes.
bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()) && !text.contains('\0'); }

bool has_control_character(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char c) { return c < ' '; });
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (text = without_bom(text); !text.empty();) {
    lines.emplace_back(text.begin(), std::ranges::find_if(text, [](char c) { return c == '\r' || c == '\n'; }));
    text.remove_prefix(lines.back().size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  }
  return lines;
}

std::string shortened(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return std::string(text);
  while (bytes > 0 && is_inside_character(text[bytes])) --bytes;
  return cat({text.substr(0, bytes), "…"});
}

std::string cite(std::string_view text) { return cat({"`", isolated(shortened(text, kCitedBytes)), "`"}); }

std::string_view closest_to(std::string_view word, std::span<const std::string_view> known) {
  const std::string typed = lower(word.substr(0, kCitedBytes));
  std::string_view closest;
  std::size_t least = typed.size() < 4 ? 2 : 3;
  for (const std::string_view candidate : known) {
    if (std::max(typed.size(), candidate.size()) - std::min(typed.size(), candidate.size()) >= least) continue;
    const std::size_t distance = edit_distance(typed, lower(candidate.substr(0, kCitedBytes)));
    if (distance < least) {
      least = distance;
      closest = candidate;
    }
  }
  return closest;
}

std::string unknown(std::string_view what, std::string_view word, std::span<const std::string_view> known) {
  const std::string_view closest = closest_to(word, known);
  return cat({"unknown ", what, " ", cite(word), closest.empty() ? "" : cat({"; did you mean ", cite(closest), "?"})});
}

std::string grouped(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, ",");
  return digits;
}

std::string last_two_digits(std::uint64_t number) { return std::to_string(100 + number % 100).substr(1); }

std::uint64_t in_last_places(double number, int places) {
  // Going through whole billionths of the last place keeps an exact half, which a double may hold as 0.4999…, a half.
  constexpr std::uint64_t kFine = 1'000'000'000;
  const double whole = std::floor(number);  // Set apart, or a large number's billionths would overflow.
  const auto fine =
      static_cast<std::uint64_t>(std::round((number - whole) * static_cast<double>(ten_to_the(places) * kFine)));
  return static_cast<std::uint64_t>(whole) * ten_to_the(places) + (fine + kFine / 2) / kFine;
}

std::string with_point(std::uint64_t last_places, int places) {
  if (places == 0) return std::to_string(last_places);
  const std::uint64_t scale = ten_to_the(places);
  return cat({std::to_string(last_places / scale), ".", std::to_string(scale + last_places % scale).substr(1)});
}

std::string decimal(double number, int places) { return with_point(in_last_places(number, places), places); }

std::string percent(double fraction) { return decimal(fraction * 100, 1) + "%"; }

std::string bytes_text(std::size_t bytes) {
  const auto amount = static_cast<double>(bytes);
  if (bytes < 1'000) return std::to_string(bytes) + " B";
  return bytes < 1'000'000 ? decimal(amount / 1e3, bytes < 10'000 ? 1 : 0) + " kB" : decimal(amount / 1e6, 1) + " MB";
}

}  // namespace ringlab
