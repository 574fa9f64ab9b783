#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {

/// The parts, one after another.
std::string cat(std::initializer_list<std::string_view> parts);
std::string join(std::span<const std::string> parts, std::string_view between);
/// The same, of the parts that are not empty.
std::string join_given(std::vector<std::string> parts, std::string_view between);
std::string lower(std::string_view text);
std::string_view trim(std::string_view text);
std::string_view without_bom(std::string_view text);

/// False for text saved in another encoding, such as Latin-1 or UTF-16, whose keys would hash differently.
bool is_utf8(std::string_view text);

/// Whether this byte of UTF-8 is any but the first of its character.
constexpr bool is_inside_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

bool has_control_character(std::string_view text);

/// Splits at LF, CRLF or CR, after any byte-order mark. A final line end starts no further line.
std::vector<std::string_view> lines_of(std::string_view text);

/// At most `bytes` of the text, with "…" if there was more.
std::string shortened(std::string_view text, std::size_t bytes);

/// Someone's text as a message shows it: between backticks, and cut short if it is long.
std::string cite(std::string_view text);

/// The one of `known` that `word` is most likely a slip for; empty if none is close.
std::string_view closest_to(std::string_view word, std::span<const std::string_view> known);

/// "unknown command `vnode`; did you mean `vnodes`?", with the hint only where one of `known` is close.
std::string unknown(std::string_view what, std::string_view word, std::span<const std::string_view> known);

constexpr std::uint64_t ten_to_the(int power) { return power == 0 ? 1 : 10 * ten_to_the(power - 1); }

/// 10000 as "10,000".
std::string grouped(std::uint64_t number);
/// 1208 as "08".
std::string last_two_digits(std::uint64_t number);
/// 12.25 as 123 for one place. Half rounds up. Not for negative numbers.
std::uint64_t in_last_places(double number, int places);
/// 123 as "12.3" for one place.
std::string with_point(std::uint64_t last_places, int places);
/// 12.25 as "12.3" for one place.
std::string decimal(double number, int places);
/// 0.19 as "19.0%". Half rounds up.
std::string percent(double fraction);

/// 1,600 as "1.6 kB".
std::string bytes_text(std::size_t bytes);

}  // namespace ringlab
