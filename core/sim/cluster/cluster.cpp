#include "core/sim/cluster/cluster.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/base/text.h"

namespace ringlab {
namespace {

constexpr std::uint32_t kNoBadge = UINT32_MAX;

/// The reverse of `letters`, for a name that ends in a dash and one or two letters.
std::uint32_t badge_in(std::string_view name) {
  const std::string suffix = lower(name.substr(name.rfind('-') + 1));
  if (suffix.empty() || suffix.size() > 2) return kNoBadge;
  std::uint32_t number = 0;
  for (const char letter : suffix) {
    if (letter < 'a' || letter > 'z') return kNoBadge;
    number = number * kAlphabet + static_cast<std::uint32_t>(letter - 'a') + 1;
  }
  return number - 1;
}

}  // namespace

void Cluster::use(Shared<Rule> chosen) {
  chosen_rule = std::move(chosen);
  if (const std::optional<std::span<const Server>> brought = rule().servers()) {
    servers.assign(brought->begin(), brought->end());
    hand_points.clear();
    zones.clear();
  }
  slots = rule().uses().slots ? Shared(rule().first_slots(servers)) : Shared<SlotTable>();
}

std::optional<ServerId> Cluster::find(std::string_view name) const {
  const auto found = std::ranges::find(servers, name, &Server::name);
  if (found == servers.end()) return std::nullopt;
  return static_cast<ServerId>(found - servers.begin());
}

Result<ServerId> Cluster::server(std::string_view name) const {
  if (const std::optional<ServerId> id = find(name)) return *id;
  for (const Server& other : servers) {
    if (lower(other.name) == lower(name)) {
      return refuse(cat({"there is no server called ", cite(name), "; letter case counts: ", cite(other.name)}));
    }
  }
  return refuse(cat({"there is no server called ", cite(name)}));
}

const HotKey* Cluster::hot_key(std::string_view key) const {
  const auto found = std::ranges::find(hot, key, &HotKey::key);
  return found == hot.end() ? nullptr : &*found;
}

std::size_t Cluster::up() const { return static_cast<std::size_t>(std::ranges::count(servers, true, &Server::up)); }

std::span<const Position> Arrangement::hand_points_of(const std::string& name) const {
  const auto found = hand_points.find(name);
  if (found == hand_points.end()) return {};
  return found->second;
}

std::optional<Hash> Cluster::place_of(std::string_view key) const {
  if (const std::optional<Position> named = scale().named_by_key(key)) return scale().hash_at(*named);
  return rule().hash(key).transform([&](Hash at) { return scale().landing(at); });
}

std::string_view Cluster::zone_of(const std::string& name) const {
  const auto found = zones.find(name);
  return found != zones.end() ? found->second : std::string_view();
}

std::vector<double> Cluster::fair_shares() const { return even_shares(servers, rule().uses().weights); }
std::vector<double> Cluster::weighted_shares() const { return even_shares(servers, true); }

bool Cluster::ignores_weights() const {
  return !rule().uses().weights && std::ranges::any_of(servers, [](const Server& each) { return each.weight != 1; });
}

std::size_t Cluster::footprint() const {
  std::size_t bytes = sizeof(Cluster) + (slots ? slots->size() * sizeof(ServerId) : 0);
  for (const std::string_view word : rule().command()) bytes += 4 * word.size();
  for (const Server& each : servers) bytes += 64 + each.name.size();
  for (const HotKey& each : hot) bytes += 64 + each.key.size();
  for (const auto& [name, points] : hand_points) bytes += 64 + name.size() + points.size() * sizeof(Position);
  for (const auto& [name, zone] : zones) bytes += 64 + name.size() + zone.size();
  return bytes + (baseline ? baseline->footprint() : 0);
}

bool same_rule(const Cluster& a, const Cluster& b) {
  return &a == &b || (a.Arrangement::operator==(b) && (!a.zone_aware || a.zones == b.zones));
}

bool same_baseline(const Cluster& a, const Cluster& b) {
  return a.baseline && b.baseline ? same_rule(*a.baseline, *b.baseline) : a.baseline == b.baseline;
}

Result<> check_server_count(std::size_t count) {
  if (count <= limits::kServers) return {};
  return refuse(cat({"the limit is ", grouped(limits::kServers), " servers"}));
}

Result<> check_limits(const Cluster& cluster) {
  RINGLAB_TRY(check_server_count(cluster.servers.size()));
  const Result<std::uint64_t> points = cluster.rule().points(cluster);
  RINGLAB_TRY(points);
  std::uint64_t by_hand = 0;  // These take up memory even under a rule that has no ring.
  for (const auto& [name, placed] : cluster.hand_points) by_hand += placed.size();
  if (const std::uint64_t most = std::max(*points, by_hand); most > limits::kPoints) {
    return refuse(cat({"that makes ", grouped(most), " ring points; the limit is ", grouped(limits::kPoints)}));
  }
  RINGLAB_TRY(cluster.rule().check_size(cluster.servers.size(), cluster.keys));
  if (cluster.hot.size() > limits::kHotKeys)
    return refuse(cat({"the limit is ", grouped(limits::kHotKeys), " hot or cooled keys"}));
  Millionths heat = 0;
  for (const HotKey& each : cluster.hot) heat += each.heat;
  if (heat > kWhole)
    return refuse(cat({"the hot keys would draw ", percent_text(heat), " of the requests; the limit is 100%"}));
  return {};
}

Result<> check_key(std::string_view key) {
  if (key.size() <= limits::kNameBytes) return {};
  return refuse(cat({"the limit for a name or key is ", grouped(limits::kNameBytes), " bytes"}));
}

Result<> check_server_name(std::string_view name) {
  RINGLAB_TRY(check_key(name));
  if (trim(name).empty()) return refuse("a server needs a name");
  if (has_control_character(name))
    return refuse("a server's name cannot hold a line end, a tab or another control character");
  return {};
}

void rebalance(Cluster& cluster, std::span<const Server> earlier) {
  if (!cluster.slots) return;
  const std::vector<ServerId> renumbered = match_servers(earlier, cluster.servers);
  SlotTable table = *cluster.slots;
  for (ServerId& server : table) server = server == kNobody ? kNobody : renumbered[server];
  even_out(table, cluster.servers.size());
  cluster.slots = Shared(std::move(table));
}

void give_badges(Cluster& cluster, const Cluster& earlier) {
  const std::vector<ServerId> was = match_servers(cluster.servers, earlier.servers);
  std::vector<bool> taken(2 * limits::kServers);
  cluster.badges.assign(was.size(), kNoBadge);
  const auto give = [&](std::size_t id, std::uint32_t badge) {
    if (cluster.badges[id] != kNoBadge || badge == kNoBadge || taken[badge]) return;
    cluster.badges[id] = badge;
    taken[badge] = true;
  };
  for (std::size_t id = 0; id < was.size(); ++id) give(id, was[id] == kNobody ? kNoBadge : earlier.badges[was[id]]);
  for (std::size_t id = 0; id < was.size(); ++id) give(id, badge_in(cluster.servers[id].name));
  std::uint32_t free = 0;
  for (std::size_t id = 0; id < was.size(); ++id) {
    while (taken[free]) ++free;
    give(id, free);
  }
}

std::uint32_t badge_for_newcomer(const Cluster& cluster, std::string_view name) {
  const auto is_free = [&](std::uint32_t badge) {
    return std::ranges::find(cluster.badges, badge) == cluster.badges.end();
  };
  if (const std::uint32_t own = badge_in(name); own != kNoBadge && is_free(own)) return own;
  std::uint32_t badge = 0;
  while (!is_free(badge)) ++badge;
  return badge;
}

Result<std::uint32_t> simulated_key(const Cluster& cluster, std::string_view key) {
  if (const std::optional<std::uint32_t> index = key_index(cluster.keys, key)) return *index;
  return refuse(cat({"the keys are `user:1` to ", cite(key_name(cluster.keys - 1)), ", and not ", cite(key)}));
}

std::optional<std::uint32_t> key_index(std::size_t keys, std::string_view key) {
  if (!key.starts_with(kKeyPrefix)) return std::nullopt;
  const Result<std::uint64_t> number = read_whole(key.substr(kKeyPrefix.size()), "", 1, keys);
  if (!number) return std::nullopt;
  const auto index = static_cast<std::uint32_t>(*number - 1);
  return key_name(index) == key ? std::optional(index) : std::nullopt;
}

}  // namespace ringlab
