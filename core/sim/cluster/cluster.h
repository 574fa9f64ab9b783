#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/names.h"
#include "core/base/result.h"
#include "core/placement/scale.h"
#include "core/placement/zones.h"
#include "core/sim/commands/command.h"
#include "core/sim/models/routers/settings.h"
#include "core/sim/models/store/settings.h"
#include "core/sim/rules/rule.h"

namespace ringlab {

enum class Cure { kOff, kApp, kSplit, kReplicas };
constexpr std::string_view kCureNames[] = {"off", "app", "split", "replicas"};

/// A key that is heated, cooled or both.
struct HotKey {
  std::string key;
  Millionths heat = 0;  ///< Its part of all requests.
  Cure cure = Cure::kOff;
  std::uint32_t copies = 1;  ///< The N of `split N` or `replicas N`.

  bool operator==(const HotKey&) const = default;
};

/// All that decides where keys go. A change of it is what `moved` counts.
struct Arrangement {
  std::vector<Server> servers = {{"cache-a"}, {"cache-b"}, {"cache-c"}, {"cache-d"}};
  Shared<Rule> chosen_rule = strategy_rule(kModuloStrategy);
  std::uint32_t vnodes = 1;
  std::uint64_t seed = 0;
  Shared<SlotTable> slots;  ///< Set when the rule uses slots.
  Scale chosen_scale;
  HandPoints hand_points;  ///< On that scale.
  bool zone_aware = false;

  /// Empty for a server that is hashed.
  [[nodiscard]] std::span<const Position> hand_points_of(const std::string& name) const;

  bool operator==(const Arrangement&) const = default;
};

/// The keys, their copies, and the requests for them.
struct Settings {
  std::uint32_t keys = 10'000;
  std::uint32_t replicas = 1;
  ZoneNames zones;
  std::vector<HotKey> hot;
  std::uint32_t rate = 1'000;
  Millionths writes = 0;
  std::uint32_t capacity = 700;
  StoreSettings store;
  RouterSettings routers;

  bool operator==(const Settings&) const = default;
};

/// Servers and settings: a small value, from which everything else is derived. `badges` and `baseline` do not
/// affect where keys go, and are no part of `==`.
struct Cluster : Arrangement, Settings {
  /// A number for each server that it keeps while it is in the list. Its letter and colour come from this.
  std::vector<std::uint32_t> badges = {0, 1, 2, 3};
  /// What `moved` counts from, if not from just before the latest change.
  std::shared_ptr<const Cluster> baseline;

  bool operator==(const Cluster& other) const { return Arrangement::operator==(other) && Settings::operator==(other); }

  [[nodiscard]] const Rule& rule() const { return *chosen_rule; }
  [[nodiscard]] const PastedConfig* config() const { return rule().config(); }
  /// Keeps the servers, unless the rule brings its own.
  void use(Shared<Rule> chosen);

  [[nodiscard]] std::optional<ServerId> find(std::string_view name) const;
  /// The same, or an error that names it.
  [[nodiscard]] Result<ServerId> server(std::string_view name) const;
  [[nodiscard]] const HotKey* hot_key(std::string_view key) const;
  [[nodiscard]] std::size_t up() const;
  /// Empty for a server that has none.
  [[nodiscard]] std::string_view zone_of(const std::string& name) const;
  /// Whether some of the ring's points were chosen, so that formulas for random points do not hold.
  [[nodiscard]] bool is_arranged_by_hand() const {
    return (!hand_points.empty() || chosen_scale.is_whole()) && uses_vnodes();
  }
  /// How many points the ring has with every server up; 0 if the strategy has no ring.
  [[nodiscard]] std::uint64_t points() const { return rule().points(*this).value_or(0); }
  [[nodiscard]] bool uses_vnodes() const { return rule().uses().points; }
  [[nodiscard]] bool uses_seed() const { return rule().uses().seed; }
  /// The scale that was chosen, if the rule can use one. Otherwise the usual 0 to 100.
  [[nodiscard]] Scale scale() const { return rule().takes_scale() ? chosen_scale : Scale{}; }
  /// Where the key is on the circle. Empty for one that is sent on without being hashed.
  [[nodiscard]] std::optional<Hash> place_of(std::string_view key) const;
  [[nodiscard]] KeyHash key_hash() const { return rule().key_hash(); }
  /// Each server's fraction of the keys if they were spread perfectly, by weight where the strategy has weights.
  [[nodiscard]] std::vector<double> fair_shares() const;
  /// The same by weight, whatever the strategy.
  [[nodiscard]] std::vector<double> weighted_shares() const;
  /// Whether some server has a weight that the strategy takes no notice of.
  [[nodiscard]] bool ignores_weights() const;
  /// Whether this is the lesson's own ring, which the formulas and the surveys of other rings describe.
  [[nodiscard]] bool is_plain_ring() const { return rule().name() == kRingStrategy.name; }
  /// Roughly the bytes that a copy of this value keeps alive.
  [[nodiscard]] std::size_t footprint() const;
};

/// Whether the two have one arrangement, and the same zones where the walk heeds them.
bool same_rule(const Cluster& a, const Cluster& b);
bool same_baseline(const Cluster& a, const Cluster& b);

Result<> check_limits(const Cluster& cluster);
Result<> check_server_count(std::size_t count);
Result<> check_server_name(std::string_view name);
Result<> check_key(std::string_view key);

/// Makes the slot table, if there is one, follow a server list that used to be `earlier`.
void rebalance(Cluster& cluster, std::span<const Server> earlier);

/// Gives out `cluster.badges`. Servers that `earlier` had keep theirs, and `cache-e` gets E if it is free.
void give_badges(Cluster& cluster, const Cluster& earlier);

/// The badge that a server of this name would get if it joined.
std::uint32_t badge_for_newcomer(const Cluster& cluster, std::string_view name);

/// 0 for `user:1`, 1 for `user:2` and so on. Empty if the key is not among the first `keys` of those.
std::optional<std::uint32_t> key_index(std::size_t keys, std::string_view key);
/// The same among the cluster's keys, with a refusal for any other.
Result<std::uint32_t> simulated_key(const Cluster& cluster, std::string_view key);

}  // namespace ringlab
