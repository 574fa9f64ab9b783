#include "core/words/words.h"

#include <algorithm>
#include <optional>

#include "core/base/direction.h"
#include "core/base/text.h"
#include "core/config/system.h"
#include "core/words/catalogue.h"

namespace ringlab {
namespace {

constexpr std::size_t kMostBytes = 500;

/// Ids that the interface no longer uses. Lessons that translate them must still open.
constexpr std::string_view kRetired[] = {
    "band-now",
    "cannot-draw",
    "lost-drawing",
    "no-guess",
    "more-question",
    "more-choices",
    "theory-says",
    "average-is",
    "columns-legend",
    "columns-legend-short",
    "flying-legend",
    "misses-legend",
    "dot-per-keys",
    "column-footer",
    "misses",
    "dropped",
    "stale",
    "peak",
    "cache-writes",
    "largest-hash",
    "requests-legend",
    "requests-legend-short",
    "band-legend",
    "walk-of",
    "skip",
    "slots-legend",
    "slots-legend-moved",
    "jump-legend",
    "requests-and-keys",
    "by-weight",
    "gone-wrong",
    "all-served",
    "fullest-times",
    "shares-with-n",
    "none-within",
};

/// Strategies and systems bring their own words with them, and may share one.
std::vector<ListedWord> list_words() {
  std::vector<ListedWord> all;
  std::string_view where;
  for (const std::span<const Word> part : kCatalogue) {
    for (const Word& row : part) {
      if (row.id.empty()) {
        where = row.text;
      } else {
        all.push_back({row, where});
      }
    }
  }
  const auto add = [&](Word word) {
    if (std::ranges::find(all, word.id, &Word::id) == all.end())
      all.push_back({word, "The names of strategies, and how a strategy or a system places a key"});
  };
  add(kHashRule);
  for (const Strategy& strategy : all_strategies()) {
    add(strategy.title);
    add(strategy.unowned_notice);
    std::ranges::for_each(strategy.words, add);
  }
  for (const System* system : systems()) {
    if (const std::optional<Word> notice = system->unowned_notice()) add(*notice);
  }
  return all;
}

const Word* word_with_id(std::string_view id) {
  const auto found = std::ranges::find(Words::all(), id, &Word::id);
  return found == Words::all().end() ? nullptr : &*found;
}

/// What stands for a `{0}`, or a `{0|key|keys}`, given without its braces. Empty if it is neither.
std::optional<std::string> slot_text(std::string_view slot, std::span<const std::string_view> values,
                                     const NumberStyle& numbers) {
  const std::size_t number = slot.empty() ? values.size() : static_cast<std::size_t>(slot[0] - '0');
  if (number >= values.size()) return std::nullopt;
  if (slot.size() == 1) return isolated(numbers.restyled(values[number]));
  const std::size_t bar = slot.find('|', 2);
  if (slot[1] != '|' || bar == std::string_view::npos) return std::nullopt;
  return std::string(values[number] == "1" ? slot.substr(2, bar - 2) : slot.substr(bar + 1));
}

}  // namespace

std::string Words::operator()(const Phrase& phrase) const {
  return filled(phrase.word, std::vector<std::string_view>(phrase.values.begin(), phrase.values.end()));
}

std::string Words::operator()(std::string_view id, std::span<const std::string_view> values) const {
  const Word* word = word_with_id(id);
  return word != nullptr ? filled(*word, values) : "";
}

std::string_view Words::pattern(const Word& word) const {
  const auto replaced = replaced_.find(word.id);
  return replaced != replaced_.end() ? replaced->second : word.text;
}

std::string Words::filled(const Word& word, std::span<const std::string_view> values) const {
  const std::string_view pattern = this->pattern(word);
  std::string text;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const std::size_t end = pattern[i] == '{' ? pattern.find('}', i) : std::string_view::npos;
    const std::optional<std::string> slot =
        end != std::string_view::npos ? slot_text(pattern.substr(i + 1, end - i - 1), values, numbers_) : std::nullopt;
    if (slot) {
      text += *slot;
      i = end;
    } else {
      text += pattern[i];
    }
  }
  return text;
}

std::span<const ListedWord> Words::all() {
  static const std::vector<ListedWord> listed = list_words();
  return listed;
}

Result<> Words::replace(std::string_view id, std::string text) {
  if (std::ranges::find(kRetired, id) != std::end(kRetired)) return {};
  if (word_with_id(id) == nullptr) return refuse(unknown("word", id, ids()));
  if (text.empty() || text.size() > kMostBytes) return refuse("a word's text is from 1 to 500 bytes long");
  replaced_[std::string(id)] = std::move(text);
  return {};
}

std::vector<std::string_view> Words::ids() {
  std::vector<std::string_view> all;
  for (const Word& word : Words::all()) all.push_back(word.id);
  return all;
}

}  // namespace ringlab
