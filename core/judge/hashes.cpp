// Trials of the hash alone. To be drawn, its keys are put on a ring of four even arcs.
#include <algorithm>
#include <array>

#include "core/base/text.h"
#include "core/judge/trials.h"
#include "core/words/literal.h"

namespace ringlab::judge {
namespace {

constexpr std::size_t kKeysHashed = 1'000;
constexpr std::uint64_t kLeastSpan = std::uint64_t{1} << 30U;

Snapshot on_even_arcs(std::span<const Key> keys) {
  Snapshot seen;
  Position at = 1U << 29U;
  for (std::string& name : cache_names(4))
    seen.points.push_back({std::exchange(at, at + (1U << 30U)), std::move(name)});
  for (const Key& key : keys)
    seen.answers.push_back({.key = key.name, .at = key.at, .owner = *seen.right_owner(key.at)});
  return seen;
}

}  // namespace

Verdict same_hash(Interview& ring) {
  const std::vector<Key> here = hash_afresh(ring, kKeysHashed);
  const Position twice = ring.hash(here[0].name);
  ring.start_new_process();
  const std::vector<Key> there = hash_afresh(ring, kKeysHashed);
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;

  const auto [one, other] = std::ranges::mismatch(here, there, {}, &Key::at, &Key::at);
  if (one == here.end()) return {.passed = true, .scene = drawn(on_even_arcs(here))};
  return {.says = {{"hash-differs"_word, {cite(one->name), std::to_string(one->at), std::to_string(other->at)}},
                   {twice == here[0].at ? "mistake-salted-hash"_word : "mistake-random-hash"_word}},
          .scene = drawn_change(on_even_arcs(here), on_even_arcs(there))};
}

Verdict wide_range(Interview& ring) {
  const std::vector<Key> similar = hash_afresh(ring, kKeysHashed);
  // Unlike texts too, since a hash that only fails to scatter similar ones has another fault.
  std::vector<Key> keys = similar;
  for (const std::string_view text :
       {"a", "Zürich", "cart/42/items", "session-8f3a9c", "東京", "zzzzzzzzzzzzzzzzzzzzzzzz", "0", "img_0001.png"})
    keys.push_back({std::string(text), ring.hash(text)});
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;

  const auto [least, most] = std::ranges::minmax(keys, {}, &Key::at);
  Verdict verdict{.passed = most.at - least.at >= kLeastSpan, .scene = drawn(on_even_arcs(similar))};
  if (!verdict.passed)
    verdict.says = {{"hashes-between"_word, {grouped(keys.size()), grouped(least.at), grouped(most.at)}},
                    {"mistake-small-range"_word}};
  return verdict;
}

Verdict scattered(Interview& ring) {
  const std::vector<Key> keys = hash_afresh(ring, kKeysHashed);
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;

  // Of the range that the hash uses. A sound hash has 62 keys in each, and fewer than 10 once in 10¹⁶.
  constexpr std::size_t kSlices = 16;
  constexpr std::size_t kFewestInSlice = 10;
  const auto [least, most] = std::ranges::minmax(keys, {}, &Key::at);
  const std::uint64_t span = std::max<std::uint64_t>(most.at - least.at, kLeastSpan) + 1;
  std::array<std::size_t, kSlices> counts{};
  for (const Key& key : keys) ++counts[static_cast<std::size_t>(std::uint64_t{key.at - least.at} * kSlices / span)];

  Verdict verdict{.passed = std::ranges::min(counts) >= kFewestInSlice, .scene = drawn(on_even_arcs(keys))};
  if (!verdict.passed) {
    verdict.says = {{"hashes-clump"_word,
                     {grouped(std::ranges::max(counts)), grouped(keys.size()), grouped(keys.size() / kSlices)}},
                    {"mistake-weak-hash"_word}};
  }
  return verdict;
}

}  // namespace ringlab::judge
