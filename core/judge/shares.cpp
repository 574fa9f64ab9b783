// Trials of how many keys each server gets.
#include <algorithm>
#include <numeric>

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/judge/trials.h"
#include "core/placement/ring.h"
#include "core/words/literal.h"

namespace ringlab::judge {
namespace {

constexpr std::size_t kKeysCounted = 2'000;
constexpr std::uint32_t kManyVnodes = 100;

/// Servers, and where a ring of them sent the keys.
struct Census {
  std::vector<std::string> servers;
  std::vector<std::uint32_t> weights;
  Snapshot seen;

  [[nodiscard]] std::uint32_t total_weight() const { return std::accumulate(weights.begin(), weights.end(), 0U); }
  [[nodiscard]] double share(std::size_t server) const {
    return static_cast<double>(seen.keys_of(servers[server])) / kKeysCounted;
  }
  [[nodiscard]] double fair(std::size_t server) const { return static_cast<double>(weights[server]) / total_weight(); }
};

Census census_of(Interview& ring, std::span<const Key> keys, std::vector<std::string> servers,
                 std::vector<std::uint32_t> weights) {
  add_servers(ring, kManyVnodes, servers, weights);
  return {std::move(servers), std::move(weights), snapshot_of(ring, keys)};
}

Word mistake_in_shares(const Census& census) {
  const Snapshot& seen = census.seen;
  const std::size_t first = seen.positions_of(census.servers.front());
  if (first == 1) return "mistake-one-point"_word;
  if (first < kManyVnodes / 2) return "mistake-few-points"_word;
  // The last server is the heaviest.
  if (census.weights.back() > 1 && seen.positions_of(census.servers.back()) < first * (census.weights.back() - 1))
    return "mistake-weights-ignored"_word;
  if (seen.is_tied(0) && seen.is_tied(seen.points.size() / 2) && seen.is_tied(seen.points.size() - 1))
    return "mistake-same-labels"_word;
  const auto wrong =
      std::ranges::count_if(seen.answers, [&](const Answer& it) { return !seen.wraps(it.at) && seen.is_wrong(it); });
  return wrong > 0 ? mistake_in_search(seen).value_or("mistake-stale-lookup"_word) : "mistake-weak-hash"_word;
}

Verdict judge_shares(const Census& census) {
  if (std::optional<Verdict> failure = failure_if_unbuilt(census.seen, census.servers)) return *failure;
  std::vector<std::size_t> counts;
  std::size_t fullest = 0;
  for (std::size_t i = 0; i < census.servers.size(); ++i) {
    counts.push_back(census.seen.keys_of(census.servers[i]));
    if (census.share(i) / census.fair(i) > census.share(fullest) / census.fair(fullest)) fullest = i;
  }
  Verdict verdict{
      .passed = unevenness(counts, census.weights, std::size_t{kManyVnodes} * census.total_weight()) <= kMostUnevenness,
      .scene = drawn(census.seen)};
  for (std::size_t i = 0; i < census.servers.size(); ++i) {
    if (census.seen.positions_of(census.servers[i]) > 0)
      verdict.scene += cat({"weight ", census.servers[i], " ", std::to_string(census.weights[i]), "\n"});
  }
  if (!verdict.passed) {
    verdict.says = {
        {"share-unfair"_word, {census.servers[fullest], percent(census.share(fullest)), percent(census.fair(fullest))}},
        {mistake_in_shares(census)}};
  }
  return verdict;
}

/// Ringlab's own ring of these servers, with the same keys.
Snapshot our_ring(std::span<const std::string> names) {
  std::vector<Server> servers;
  for (const std::string& name : names) servers.push_back({name});
  const Ring ring(ring_points(servers, kManyVnodes, 0));
  Snapshot ours;
  for (std::size_t index = 0; index < kKeysCounted; ++index)
    ours.answers.push_back({.owner = names[*ring.owner(hash(key_name(index)))]});
  return ours;
}

std::string largest_share(const Snapshot& seen, std::span<const std::string> servers) {
  std::size_t most = 0;
  for (const std::string& server : servers) most = std::max(most, seen.keys_of(server));
  return percent(static_cast<double>(most) / kKeysCounted);
}

std::string share_moved(const Snapshot& before, const Snapshot& after) {
  double moved = 0;
  for (std::size_t i = 0; i < kKeysCounted; ++i) moved += before.answers[i].owner != after.answers[i].owner ? 1 : 0;
  return percent(moved / kKeysCounted);
}

}  // namespace

double unevenness(std::span<const std::size_t> counts, std::span<const std::uint32_t> weights, std::size_t points) {
  const auto keys =
      static_cast<double>(std::max<std::size_t>(std::accumulate(counts.begin(), counts.end(), std::size_t{0}), 1));
  const double total_weight = std::accumulate(weights.begin(), weights.end(), 0.0);
  double pearson = 0;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const double fair = keys * weights[i] / total_weight;
    const double off = static_cast<double>(counts[i]) - fair;
    pearson += off * off / fair;
  }
  // Pearson's sum allows for the luck of the keys. The luck of the points multiplies its variance by this.
  const double both_lucks = (keys + static_cast<double>(points)) / static_cast<double>(1 + points);
  return pearson / both_lucks;
}

Verdict balanced(Interview& ring) {
  const std::vector<Key> keys = hash_afresh(ring, kKeysCounted);
  const Census named = census_of(ring, keys, cache_names(4), {1, 1, 1, 1});
  const Census numbered =
      census_of(ring, keys, {"10.0.0.1:80", "10.0.0.2:80", "10.0.0.3:80", "10.0.0.4:80", "10.0.0.5:80", "10.0.0.6:80"},
                {1, 1, 1, 1, 1, 1});
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;
  const Verdict first = judge_shares(named);
  const Verdict second = judge_shares(numbered);
  return first.passed && !second.passed ? second : first;
}

Verdict weighted(Interview& ring) {
  const Census census = census_of(ring, hash_afresh(ring, kKeysCounted), cache_names(3), {1, 1, 4});
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;
  return judge_shares(census);
}

Trial resizing(std::size_t from, std::size_t to) {
  const auto conduct = [from, to](Interview& ring) -> Verdict {
    const std::vector<std::string> old_servers = cache_names(from);
    const std::vector<std::string> servers = cache_names(to);
    const std::vector<Key> keys = hash_afresh(ring, kKeysCounted);
    const Snapshot before = census_of(ring, keys, old_servers, std::vector(from, 1U)).seen;
    for (std::size_t i = from; i < to; ++i) ring.add(servers[i]);
    for (std::size_t i = to; i < from; ++i) ring.remove(old_servers[i]);
    const Snapshot after = snapshot_of(ring, keys);
    if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;
    if (std::optional<Verdict> failure = failure_if_unbuilt(after, servers)) return *failure;

    if (const std::size_t kept = to < from ? after.keys_of(old_servers[to]) : 0; kept > 0) {
      return {.says = {{"after-removing"_word, {old_servers[to]}},
                       {"keys-remain"_word, {grouped(kept), grouped(kKeysCounted)}},
                       {"mistake-left-behind"_word}},
              .scene = drawn(after)};
    }

    const Snapshot ours = our_ring(servers);
    const auto [fewer, more] = std::minmax(from, to);
    return {
        .passed = true,
        .says = {{"compared-moved"_word,
                  {grouped(from), grouped(to), share_moved(before, after), share_moved(our_ring(old_servers), ours),
                   percent(1 - (static_cast<double>(fewer) / static_cast<double>(more)))}},
                 {"compared-fullest"_word,
                  {largest_share(after, servers), largest_share(ours, servers), percent(1 / static_cast<double>(to))}}},
        .scene = drawn_change(before, after) + "show versus\n"};
  };
  return {.conduct = conduct};
}

}  // namespace ringlab::judge
