#include "core/base/scripts.h"

#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace ringlab {
namespace {

/// Their blocks, each from its first character up to the one after its last. UTF-8 sorts as its characters do.
constexpr std::pair<std::string_view, std::string_view> kUnspaced[] = {{"\u2e80", "\u3130"},
                                                                       {"\u3190", "\ua000"},
                                                                       {"\uf900", "\ufb00"},
                                                                       {"\uff00", "\uffa0"},
                                                                       {"\U00020000", "\U00040000"}};

/// These stay with what is before them, and those with what is after.
constexpr std::string_view kClosing[] = {"，", "。", "、", "：", "；", "！", "？", "）",
                                         "」", "』", "”",  "%",  ",",  ".",  ")"};
constexpr std::string_view kOpening[] = {"（", "「", "『", "“", "("};

}  // namespace

bool starts_unspaced(std::string_view text) {
  return std::ranges::any_of(kUnspaced, [&](const auto& block) { return text >= block.first && text < block.second; });
}

bool ends_unspaced(std::string_view text) {
  std::size_t last = text.size();
  while (last > 0) {
    --last;
    if (!is_inside_character(text[last])) break;
  }
  return starts_unspaced(text.substr(last));
}

std::size_t next_break(std::string_view text, std::size_t from) {
  for (std::size_t at = from + 1; at < text.size(); ++at) {
    if (text[at] == ' ') return at;
    const std::string_view before = text.substr(0, at);
    const std::string_view after = text.substr(at);
    if (is_inside_character(text[at]) || !(ends_unspaced(before) || starts_unspaced(after))) continue;
    const bool held = std::ranges::any_of(kClosing, [&](std::string_view mark) { return after.starts_with(mark); }) ||
                      std::ranges::any_of(kOpening, [&](std::string_view mark) { return before.ends_with(mark); });
    if (!held) return at;
  }
  return text.size();
}

}  // namespace ringlab
