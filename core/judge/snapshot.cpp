#include "core/judge/snapshot.h"

#include <algorithm>

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/words/literal.h"

namespace ringlab::judge {

std::size_t Snapshot::successor(Position at) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(points, at, {}, &NamedPoint::at) - points.begin()) %
         points.size();
}

bool Snapshot::is_tied(std::size_t point) const {
  const auto same = std::ranges::equal_range(points, points[point].at, {}, &NamedPoint::at);
  return same.front().server != same.back().server;
}

std::optional<std::string> Snapshot::right_owner(Position at) const {
  if (points.empty()) return std::string(kNone);
  return is_tied(successor(at)) ? std::nullopt : std::optional(points[successor(at)].server);
}

bool Snapshot::is_wrong(const Answer& answer) const {
  return !answer.owner.empty() && answer.owner != right_owner(answer.at).value_or(answer.owner);
}

std::size_t Snapshot::positions_of(std::string_view server) const {
  std::set<Position> positions;
  for (const NamedPoint& point : points) {
    if (point.server == server) positions.insert(point.at);
  }
  return positions.size();
}

std::size_t Snapshot::keys_of(std::string_view server) const {
  return static_cast<std::size_t>(std::ranges::count(answers, server, &Answer::owner));
}

std::vector<Key> hash_keys(Interview& ring, std::size_t count) {
  std::vector<Key> keys;
  for (std::size_t index = 0; index < count; ++index) {
    const std::string name = key_name(index);
    keys.push_back({name, ring.hash(name)});
  }
  return keys;
}

std::vector<Key> hash_afresh(Interview& ring, std::size_t count) {
  ring.start(1);
  return hash_keys(ring, count);
}

void add_servers(Interview& ring, std::uint32_t vnodes, std::span<const std::string> servers,
                 std::span<const std::uint32_t> weights) {
  ring.start(vnodes);
  for (std::size_t i = 0; i < servers.size(); ++i) ring.add(servers[i], weights.empty() ? 1 : weights[i]);
}

Snapshot snapshot_of(Interview& ring, std::span<const Key> keys) {
  Snapshot seen{ring.points()};
  for (const Key& key : keys) seen.answers.push_back(ring.owner(key.name, key.at));
  return seen;
}

std::vector<std::string> cache_names(std::size_t count) {
  std::vector<std::string> names;
  names.reserve(count);
  for (std::uint32_t number = 0; number < count; ++number) names.push_back(cache_name(number));
  return names;
}

std::optional<Verdict> failure_if_unbuilt(const Snapshot& seen, std::span<const std::string> servers) {
  const auto has_points = [&](const std::string& server) { return seen.positions_of(server) > 0; };
  if (std::ranges::none_of(servers, has_points))
    return Verdict{.says = {{"no-points-added"_word}}, .scene = drawn(seen)};
  if (seen.answers.empty() || seen.keys_of(kNone) < seen.answers.size()) return std::nullopt;
  return Verdict{.says = {{"no-owners-given"_word}}, .scene = drawn(seen)};
}

Phrase gave_instead(const Answer& answer, std::string_view right) {
  return {"call-gave-instead"_word, {cite(answer.call), answer.owner, std::string(right)}};
}

}  // namespace ringlab::judge
