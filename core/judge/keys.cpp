// Trials of where keys and their copies go, given the ring's own hash and its own points.
#include <algorithm>

#include "core/base/text.h"
#include "core/judge/trials.h"
#include "core/words/literal.h"

namespace ringlab::judge {
namespace {

constexpr std::size_t kKeysAsked = 200;

/// The first `count` different servers clockwise. Empty if the walk meets a tie.
std::optional<std::vector<std::string>> right_copies(const Snapshot& seen, Position at, std::size_t count) {
  std::vector<std::string> found;
  for (std::size_t step = 0; step < seen.points.size() && found.size() < count; ++step) {
    const std::size_t point = (seen.successor(at) + step) % seen.points.size();
    if (seen.is_tied(point)) return std::nullopt;
    if (std::ranges::count(found, seen.points[point].server) == 0) found.push_back(seen.points[point].server);
  }
  return found;
}

std::string copies_text(std::span<const std::string> names) {
  return names.empty() ? std::string(kNone) : join(names, " ");
}

Word mistake_in_copies(const std::vector<std::string>& given, const std::vector<std::string>& right,
                       std::size_t count) {
  if (std::set(given.begin(), given.end()).size() < given.size()) return "mistake-copies-repeat"_word;
  if (given.size() < right.size()) return "mistake-copies-short"_word;
  if (given.size() > count) return "mistake-copies-long"_word;
  if (std::ranges::is_permutation(given, right)) return "mistake-copies-order"_word;
  return given[0] == right[0] ? "mistake-copies-walk"_word : "mistake-copies-start"_word;
}

/// Asks for this many copies of some keys, on a ring of four servers with three points each.
Verdict judge_copies(Interview& ring, std::size_t count, std::size_t keys_asked) {
  const std::vector<std::string> servers = cache_names(4);
  add_servers(ring, 3, servers);
  const std::vector<Key> keys = hash_keys(ring, keys_asked);
  Snapshot seen{ring.points()};
  std::vector<std::vector<std::string>> given;
  given.reserve(keys.size());
  for (const Key& key : keys) given.push_back(ring.copies(count, key.name));
  const bool listed_points = ring.answers_line_up() && !seen.points.empty();
  if (listed_points) {
    for (const Key& key : keys)
      seen.answers.push_back({.key = key.name, .at = key.at, .owner = seen.points[seen.successor(key.at)].server});
  }
  const auto walk_of = [&](std::size_t key) {
    return listed_points ? cat({drawn(seen, seen.answers[key]), "hide keys\nreplicas ", std::to_string(count), "\n"})
                         : "";
  };

  if (std::optional<Verdict> broken = ring.protocol_failure()) {
    broken->scene = walk_of(0);
    return *broken;
  }
  if (std::optional<Verdict> failure = failure_if_unbuilt(seen, servers)) return *failure;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const std::vector<std::string> right = right_copies(seen, keys[i].at, count).value_or(given[i]);
    if (given[i] == right) continue;
    const Answer wrong{.call = copies_call(count, keys[i].name), .owner = copies_text(given[i])};
    return {.says = {gave_instead(wrong, copies_text(right)), {mistake_in_copies(given[i], right, count)}},
            .scene = walk_of(i)};
  }
  return {.passed = true, .scene = walk_of(0)};
}

}  // namespace

Verdict point_count(Interview& ring) {
  constexpr std::uint32_t kVnodes = 4;
  constexpr std::size_t kMostTiesByChance = 3;
  const std::pair<std::string_view, std::uint32_t> servers[] = {{"cache-a", 1}, {"cache-b", 1}, {"cache-c", 3}};
  ring.start(kVnodes);
  for (const auto& [name, weight] : servers) ring.add(name, weight);
  const Snapshot seen{ring.points()};
  // With nothing between a name and a number, point 10 of the first has the same label as point 0 of the second.
  ring.start(20);
  for (const std::string_view name : {"node1", "node11"}) ring.add(name);
  const Snapshot alike{ring.points()};
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;

  for (const auto& [name, weight] : servers) {
    const std::size_t found = seen.positions_of(name);
    const std::size_t wanted = std::size_t{kVnodes} * weight;
    if (found == wanted) continue;
    Verdict verdict{.says = {{"points-counted"_word,
                              {std::string(name), grouped(weight), grouped(kVnodes), grouped(wanted), grouped(found)}}},
                    .scene = drawn(seen)};
    if (found == 1) verdict.says.push_back({"mistake-one-point"_word});
    if (found == kVnodes) verdict.says.push_back({"mistake-weights-ignored"_word});
    return verdict;
  }
  std::size_t tied = 0;
  for (std::size_t point = 0; point < alike.points.size(); ++point) tied += alike.is_tied(point) ? 1 : 0;
  if (const std::size_t shared = tied / 2; shared > kMostTiesByChance) {
    return {.says = {{"positions-shared"_word, {grouped(shared)}},
                     {tied == alike.points.size() ? "mistake-same-labels"_word : "mistake-labels-run-together"_word}},
            .scene = drawn(alike)};
  }
  return {.passed = true, .scene = drawn(seen)};
}

Verdict keys_search(Interview& ring) {
  const std::vector<std::string> servers = cache_names(3);
  std::vector<Key> keys = hash_afresh(ring, kKeysAsked);
  // One of these may well be a label of the ring's own, and so land exactly on a point.
  for (const std::string_view ending : {"", "1", "#1", "-1", ":1", "_1"}) {
    const std::string label = cat({servers[0], ending});
    keys.push_back({label, ring.hash(label)});
  }
  std::vector<Snapshot> rings;
  for (const std::uint32_t vnodes : {1U, 4U, 50U}) {
    add_servers(ring, vnodes, servers);
    ring.point("cache-z", UINT32_MAX);  // So that no key wraps, which has a trial of its own.
    rings.push_back(snapshot_of(ring, keys));
  }
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;
  if (std::optional<Verdict> failure = failure_if_unbuilt(rings.back(), servers)) return *failure;

  for (const Snapshot& seen : rings) {
    const auto wrong =
        std::ranges::find_if(seen.answers, [&](const Answer& it) { return !seen.wraps(it.at) && seen.is_wrong(it); });
    if (wrong == seen.answers.end()) continue;
    Verdict verdict{.says = {gave_instead(*wrong, *seen.right_owner(wrong->at))}, .scene = drawn(seen, *wrong)};
    // The largest ring tells the mistakes apart best.
    if (const std::optional<Word> mistake = mistake_in_search(rings.back())) verdict.says.push_back({*mistake});
    return verdict;
  }
  return {.passed = true, .scene = drawn(rings[1])};
}

Verdict keys_wrap(Interview& ring) {
  Snapshot seen{{{1'500'000'000, "cache-a"}, {2'000'000'000, "cache-b"}}};
  Snapshot low{{{20, "cache-a"}, {50, "cache-b"}}};  // Whatever the hash's range, keys lie past these.
  const std::vector<Key> keys = hash_afresh(ring, kKeysAsked);
  for (Snapshot* each : {&seen, &low}) {
    ring.start(1);
    for (const NamedPoint& point : each->points) ring.point(point.server, point.at);
    for (const Key& key : keys) each->answers.push_back(ring.owner(key.name, key.at));
  }
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;

  for (const Snapshot* each : {&seen, &low}) {
    for (const Answer& answer : each->answers) {
      if (!each->wraps(answer.at) || !each->is_wrong(answer)) continue;
      const Word mistake = mistake_in_search(*each) == "mistake-remainder"_word ? "mistake-remainder"_word
                                                                                : mistake_in_wrap(*each, answer);
      return {.says = {gave_instead(answer, each->points[0].server), {mistake}}, .scene = drawn(*each, answer)};
    }
  }
  return {.passed = true, .scene = drawn(seen)};
}

Verdict no_servers(Interview& ring) {
  ring.start(4);
  const std::vector<Key> key = hash_keys(ring, 1);
  snapshot_of(ring, key);  // It has been given no name yet, so any answer but `none` is refused.
  ring.add("cache-a");
  ring.remove("cache-a");
  const Snapshot emptied = snapshot_of(ring, key);

  Verdict verdict = ring.protocol_failure().value_or(Verdict{.passed = true});
  verdict.scene = drawn({});
  if (ring.answers_line_up() && emptied.answers[0].owner.empty()) verdict.says.push_back({"mistake-empty-crash"_word});
  // Points that are left behind are for `leaving` to find.
  if (!verdict.passed || !emptied.points.empty() || !emptied.is_wrong(emptied.answers[0])) return verdict;
  return {.says = {{"after-removing"_word, {"cache-a"}},
                   gave_instead(emptied.answers[0], kNone),
                   {"mistake-stale-lookup"_word}},
          .scene = drawn(emptied)};
}

Verdict copies_in_order(Interview& ring) { return judge_copies(ring, 3, kKeysAsked / 2); }

Verdict copies_end(Interview& ring) {
  ring.start(3);
  ring.copies(2, "user:1");  // The ring is empty, so any answer but `none` is refused.
  Verdict verdict = judge_copies(ring, 5, 10);
  if (ring.timed_out()) verdict.says.push_back({"mistake-endless-walk"_word});
  return verdict;
}

}  // namespace ringlab::judge
