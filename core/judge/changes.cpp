// Trials that compare two rings, or one ring before and after a change.
#include <algorithm>

#include "core/base/text.h"
#include "core/judge/trials.h"
#include "core/words/literal.h"

namespace ringlab::judge {
namespace {

constexpr std::size_t kKeysCompared = 400;
constexpr std::uint32_t kFewVnodes = 6;

Snapshot ring_of(Interview& ring, std::span<const std::string> servers) {
  add_servers(ring, kFewVnodes, servers);
  return snapshot_of(ring, hash_keys(ring, kKeysCompared));
}

std::vector<Key> keys_in(const Snapshot& seen) {
  std::vector<Key> keys;
  keys.reserve(seen.answers.size());
  for (const Answer& answer : seen.answers) keys.push_back({answer.key, answer.at});
  return keys;
}

/// The first key that has changed owner and is not `allowed` to. One at a tie is passed over.
template <class Allowed>
std::optional<std::size_t> stray_key(const Snapshot& before, const Snapshot& after, Allowed allowed) {
  for (std::size_t i = 0; i < before.answers.size(); ++i) {
    const Answer& was = before.answers[i];
    const Answer& now = after.answers[i];
    if (was.owner != now.owner && !allowed(was.owner, now.owner) && before.right_owner(was.at) &&
        after.right_owner(now.at))
      return i;
  }
  return std::nullopt;
}

bool never(std::string_view /*was*/, std::string_view /*now*/) { return false; }

/// Whether the points of every server but one are as they were.
bool others_stay(Snapshot before, Snapshot after, std::string_view changed) {
  for (Snapshot* each : {&before, &after})
    std::erase_if(each->points, [&](const NamedPoint& point) { return point.server == changed; });
  return before.points == after.points;
}

Verdict moved(Word how, const Snapshot& before, const Snapshot& after, std::size_t key, std::string_view server,
              Word mistake) {
  return {.says = {{how,
                    {cite(after.answers[key].key), before.answers[key].owner, after.answers[key].owner,
                     std::string(server)}},
                   {mistake}},
          .scene = cat({drawn_change(before, after), "show flows\nfollow ", after.answers[key].key, "\n"})};
}

Word mistake_in_change(const Snapshot& before, const Snapshot& after, std::string_view changed) {
  if (!others_stay(before, after, changed)) return "mistake-others-move"_word;
  return mistake_in_search(after).value_or("mistake-stale-lookup"_word);
}

}  // namespace

Verdict same_points(Interview& ring) {
  const std::vector<std::string> servers = cache_names(4);
  const Snapshot here = ring_of(ring, servers);
  ring.start_new_process();
  const Snapshot there = ring_of(ring, servers);
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;
  if (std::optional<Verdict> failure = failure_if_unbuilt(here, servers)) return *failure;

  const std::optional<std::size_t> key = stray_key(here, there, never);
  if (!key) return {.passed = true, .scene = drawn(here)};
  const Word mistake = here.answers[*key].at != there.answers[*key].at ? "mistake-salted-hash"_word
                       : here.points != there.points                   ? "mistake-random-points"_word
                                                                       : "mistake-unsteady-lookup"_word;
  return moved("moved-elsewhere"_word, here, there, *key, "", mistake);
}

Verdict any_order(Interview& ring) {
  std::vector<std::string> servers = cache_names(4);
  const Snapshot forwards = ring_of(ring, servers);
  const Snapshot again = ring_of(ring, servers);
  std::ranges::reverse(servers);
  const Snapshot backwards = ring_of(ring, servers);
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;
  if (std::optional<Verdict> failure = failure_if_unbuilt(forwards, servers)) return *failure;

  const std::optional<std::size_t> key = stray_key(forwards, backwards, never);
  if (!key) return {.passed = true, .scene = drawn(forwards)};
  const Word mistake = forwards.points != again.points ? "mistake-random-points"_word
                       : forwards.points != backwards.points
                           ? "mistake-labels-by-place"_word
                           : mistake_in_search(backwards).value_or("mistake-unsorted"_word);
  return moved("moved-reordered"_word, forwards, backwards, *key, "", mistake);
}

Verdict joining(Interview& ring) {
  // The newcomer is neither first nor last by name.
  const std::vector<std::string> servers{"cache-a", "cache-b", "cache-d", "cache-e"};
  const std::string newcomer = "cache-c";
  const Snapshot before = ring_of(ring, servers);
  ring.add(newcomer);
  const Snapshot after = snapshot_of(ring, keys_in(before));
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;
  if (std::optional<Verdict> failure = failure_if_unbuilt(before, servers)) return *failure;

  if (const auto key =
          stray_key(before, after, [&](std::string_view, std::string_view now) { return now == newcomer; }))
    return moved("moved-on-join"_word, before, after, *key, newcomer, mistake_in_change(before, after, newcomer));
  // Which keys it takes is the search's business. But a ring that was right, and takes none, has not noticed it.
  const auto is_wrong_in = [](const Snapshot& seen) {
    return [&seen](const Answer& answer) { return seen.is_wrong(answer); };
  };
  const auto missed = std::ranges::find_if(after.answers, is_wrong_in(after));
  if (after.keys_of(newcomer) == 0 && missed != after.answers.end() &&
      std::ranges::none_of(before.answers, is_wrong_in(before))) {
    return {.says = {{"after-adding"_word, {newcomer}},
                     gave_instead(*missed, *after.right_owner(missed->at)),
                     {"mistake-stale-lookup"_word}},
            .scene = drawn(after, *missed)};
  }
  return {.passed = true, .scene = drawn_change(before, after)};
}

Verdict leaving(Interview& ring) {
  // The leaver is heavy, and its name begins another's.
  const std::string leaver = "cache-b";
  const std::vector<std::string> servers{"cache-a", leaver, "cache-bb", "cache-c"};
  add_servers(ring, kFewVnodes, servers, std::vector{1U, 2U, 1U, 1U});
  const std::vector<Key> keys = hash_keys(ring, kKeysCompared);
  const Snapshot before = snapshot_of(ring, keys);
  ring.remove(leaver);
  Snapshot after = snapshot_of(ring, keys);
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;
  if (std::optional<Verdict> failure = failure_if_unbuilt(before, servers)) return *failure;

  if (const auto key =
          stray_key(before, after, [&](std::string_view was, std::string_view) { return was == leaver; })) {
    const bool took_another = after.positions_of(servers[2]) == 0 && after.positions_of(servers[3]) > 0;
    return moved("moved-on-leave"_word, before, after, *key, leaver,
                 took_another ? "mistake-removes-by-prefix"_word : mistake_in_change(before, after, leaver));
  }

  const std::size_t left = std::erase_if(after.points, [&](const NamedPoint& point) { return point.server == leaver; });
  // Its keys must go to a server that is still there. Past the last point, that is the wrap's business.
  const auto stuck = std::ranges::find_if(after.answers, [&](const Answer& answer) {
    return answer.owner == leaver || (answer.owner == kNone && !after.wraps(answer.at));
  });
  if (stuck == after.answers.end() && left == 0) return {.passed = true, .scene = drawn_change(before, after)};

  Verdict verdict{.says = {{"after-removing"_word, {leaver}}}, .scene = drawn(after)};
  if (left > 0) verdict.says.push_back({"points-remain"_word, {grouped(left), grouped(before.positions_of(leaver))}});
  if (stuck != after.answers.end())
    verdict.says.push_back(gave_instead(*stuck, after.right_owner(stuck->at).value_or(std::string(kNone))));
  verdict.says.push_back({left > 0 ? "mistake-left-behind"_word : "mistake-stale-lookup"_word});
  if (left > 0 && left < before.positions_of(leaver)) verdict.says.push_back({"mistake-partly-removed"_word});
  if (left == kFewVnodes) verdict.says.push_back({"mistake-removes-unweighted"_word});
  return verdict;
}

}  // namespace ringlab::judge
