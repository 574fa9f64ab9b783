#include "core/sim/commands/edits.h"

#include <algorithm>
#include <set>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sim/models/model.h"

namespace ringlab {
namespace {

std::set<std::string_view> names_of(std::span<const Server> servers) {
  std::set<std::string_view> names;
  for (const Server& server : servers) names.insert(server.name);
  return names;
}

Result<> append(Cluster& cluster, Args names) {
  RINGLAB_TRY(check_server_count(cluster.servers.size() + names.size()));
  std::set<std::string_view> taken = names_of(cluster.servers);
  for (const std::string& name : names) {
    RINGLAB_TRY(check_server_name(name));
    if (!taken.insert(name).second) return refuse(cat({"there is already a server called ", cite(name)}));
  }
  for (const std::string& name : names) cluster.servers.push_back({name});
  return {};
}

std::string unused_name(const Cluster& cluster) {
  const std::set<std::string_view> taken = names_of(cluster.servers);
  for (std::uint32_t number = 0;; ++number) {
    if (std::string name = cache_name(number); !taken.contains(name)) return name;
  }
}

Result<> strategy(Cluster& cluster, Args args) {
  const Result<const Strategy*> named = strategy_named(args[0]);
  RINGLAB_TRY(named);
  if ((*named)->name != cluster.rule().name()) cluster.use(strategy_rule(**named));
  return {};
}

Result<> servers(Cluster& cluster, Args names) {
  cluster.servers.clear();
  cluster.hand_points.clear();
  cluster.zones.clear();
  RINGLAB_TRY(append(cluster, names));
  if (cluster.slots) cluster.slots = Shared(deal_slots(cluster.servers.size()));
  return {};
}

Result<> add(Cluster& cluster, Args names) {
  const std::size_t earlier = cluster.servers.size();
  RINGLAB_TRY(names.empty() ? append(cluster, std::vector{unused_name(cluster)}) : append(cluster, names));
  rebalance(cluster, std::span(cluster.servers).first(earlier));
  return {};
}

Result<> remove(Cluster& cluster, Args names) {
  const std::vector<Server> earlier = cluster.servers;
  for (const std::string& name : names) {
    const Result<ServerId> id = cluster.server(name);
    RINGLAB_TRY(id);
    cluster.servers.erase(cluster.servers.begin() + *id);
    cluster.hand_points.erase(name);
    cluster.zones.erase(name);
  }
  rebalance(cluster, earlier);
  return {};
}

Result<Position> read_position_on(Scale scale, std::string_view word) {
  if (!scale.is_whole()) return read_position(word);
  Position position = 0;
  RINGLAB_TRY(read_into(position, word, "a position on this scale", 0, scale.size - 1));
  return position;
}

/// Points that were placed by hand stay where they are, as nearly as the new scale allows.
Result<> set_scale(Cluster& cluster, Args args) {
  Scale scale;
  if (lower(args[0]) != "off") RINGLAB_TRY(read_into(scale.size, args[0], "the scale", 2, kMostPositions));
  for (auto& [name, positions] : cluster.hand_points) {
    for (Position& position : positions) position = scale.position_of(cluster.chosen_scale.hash_at(position));
  }
  cluster.chosen_scale = scale;
  return {};
}

std::string scale_word(const Cluster& cluster) {
  return cluster.chosen_scale.is_whole() ? std::to_string(cluster.chosen_scale.size) : "off";
}

Result<> point(Cluster& cluster, Args args) {
  if (!cluster.find(args[0])) RINGLAB_TRY(add(cluster, args.first(1)));
  cluster.hand_points.erase(args[0]);
  for (const std::string& word : args.subspan(1)) {
    const Result<Position> position = read_position_on(cluster.chosen_scale, word);
    RINGLAB_TRY(position);
    cluster.hand_points[args[0]].push_back(*position);
  }
  return {};
}

template <bool Up>
Result<> set_up(Cluster& cluster, Args args) {
  const Result<ServerId> id = cluster.server(args[0]);
  RINGLAB_TRY(id);
  cluster.servers[*id].up = Up;
  return {};
}

Result<> weight(Cluster& cluster, Args args) {
  const Result<ServerId> id = cluster.server(args[0]);
  RINGLAB_TRY(id);
  return read_into(cluster.servers[*id].weight, args[1], "a weight", 1, limits::kWeight);
}

Result<> give_slots(Cluster& cluster, ServerId taker, Args ranges) {
  if (!cluster.slots) return refuse("only `strategy slots` has slots to assign");
  SlotTable slots = *cluster.slots;
  std::size_t total = 0;
  for (const std::string_view range : ranges) {
    std::size_t first = 0;
    std::size_t last = 0;
    RINGLAB_TRY(read_into(first, range.substr(0, range.find('-')), "a slot", 0, kSlotCount - 1));
    RINGLAB_TRY(read_into(last, range.substr(range.find('-') + 1), "the end of the range", first, kSlotCount - 1));
    total += last - first + 1;
    if (total > kSlotCount) return refuse("the ranges overlap");
    std::ranges::fill(std::span(slots).subspan(first, last - first + 1), taker);
  }
  cluster.slots = Shared(std::move(slots));
  return {};
}

Result<> assign(Cluster& cluster, Args args) {
  const Result<ServerId> id = cluster.server(args[0]);
  RINGLAB_TRY(id);
  return give_slots(cluster, *id, args.subspan(1));
}

HotKey& hot_key(Cluster& cluster, const std::string& key) {
  const auto found = std::ranges::find(cluster.hot, key, &HotKey::key);
  return found != cluster.hot.end() ? *found : cluster.hot.emplace_back(HotKey{key});
}

void drop_ordinary_keys(Cluster& cluster) {
  std::erase_if(cluster.hot, [](const HotKey& each) { return each.heat == 0 && each.cure == Cure::kOff; });
}

Result<> heat(Cluster& cluster, Args args) {
  RINGLAB_TRY(check_key(args[0]));
  const Result<Millionths> part = read_percent(args.subspan(1));
  RINGLAB_TRY(part);
  hot_key(cluster, args[0]).heat = *part;
  drop_ordinary_keys(cluster);
  return {};
}

Result<> cool(Cluster& cluster, Args args) {
  RINGLAB_TRY(check_key(args[0]));
  const auto* const name = std::ranges::find(kCureNames, lower(args[1]));
  if (name == std::end(kCureNames)) return refuse(unknown("cure", args[1], kCureNames));
  HotKey& key = hot_key(cluster, args[0]);
  key.cure = static_cast<Cure>(name - kCureNames);
  key.copies = 1;
  const bool counted = key.cure == Cure::kSplit || key.cure == Cure::kReplicas;
  if (counted != (args.size() == 3)) return refuse(cat({"write `cool KEY ", *name, counted ? " N`" : "`"}));
  if (counted) RINGLAB_TRY(read_into(key.copies, args[2], "copies", 1, limits::kCopies));
  drop_ordinary_keys(cluster);
  return {};
}

std::string given(Args args, std::size_t place) { return place < args.size() ? args[place] : ""; }

Result<> use_rule(Cluster& cluster, Result<Shared<Rule>> rule) {
  RINGLAB_TRY(rule);
  cluster.use(std::move(*rule));
  return {};
}

Result<> use_config(Cluster& cluster, Args args) { return use_rule(cluster, config_rule(args[0], given(args, 1))); }

Result<> use_table(Cluster& cluster, Args args) {
  return use_rule(cluster, table_rule(args[0], given(args, 1), given(args, 2)));
}

Result<> put_in_zone(Cluster& cluster, const std::string& server, const std::string& zone) {
  RINGLAB_TRY(check_key(zone));
  if (has_control_character(zone)) return refuse("a zone's name cannot hold a control character");
  cluster.zones.erase(server);
  if (!trim(zone).empty()) cluster.zones[server] = zone;
  return {};
}

Result<> zone(Cluster& cluster, Args args) {
  RINGLAB_TRY(cluster.server(args[0]));
  return put_in_zone(cluster, args[0], args[1]);
}

Result<> zones(Cluster& cluster, Args names) {
  for (std::size_t id = 0; id < cluster.servers.size(); ++id)
    RINGLAB_TRY(put_in_zone(cluster, cluster.servers[id].name, names[id % names.size()]));
  return {};
}

template <bool Up>
Result<> set_zone_up(Cluster& cluster, Args args) {
  bool found = false;
  for (Server& server : cluster.servers) {
    if (cluster.zone_of(server.name) != args[0]) continue;
    server.up = Up;
    found = true;
  }
  if (!found) return refuse(cat({"no server is in a zone called ", cite(args[0])}));
  return {};
}

std::vector<ClusterEdit> own_edits() {
  return {
      {{"strategy", "NAME", exactly(1)}, strategy},
      {{"servers", "NAME…", at_least(1)}, servers},
      {{"add", "[NAME…]", at_least(0)}, add},
      {{"remove", "NAME…", at_least(1)}, remove},
      {{"fail", "NAME", exactly(1)}, set_up<false>},
      {{"recover", "NAME", exactly(1)}, set_up<true>},
      {{"weight", "NAME W", exactly(2)}, weight},
      {{"point", "NAME [POSITION…]", at_least(1)}, point},
      {{"assign", "NAME FIRST-LAST…", at_least(2)}, assign},
      {{"unassign", "FIRST-LAST…", at_least(1)},
       [](Cluster& cluster, Args args) { return give_slots(cluster, kNobody, args); }},
      {{"heat", "KEY P%", ending_in_percent(2)}, heat},
      {{"cool", "KEY app|split|replicas|off [N]", from_to(2, 3)}, cool},
      {{"config", "\"TEXT\" [POOL]", from_to(1, 2)}, use_config},
      {{"table", "\"POINTS\" [\"OWNERS\" [\"KEYS\"]]", from_to(1, 3)}, use_table},
      {{"zone", "NAME ZONE", exactly(2)}, zone},
      {{"zones", "ZONE…", at_least(1)}, zones},
      {{"fail-zone", "ZONE", exactly(1)}, set_zone_up<false>},
      {{"recover-zone", "ZONE", exactly(1)}, set_zone_up<true>},
      {{"scale", "M|off", exactly(1)}, set_scale, scale_word},
      number_setting<&Cluster::vnodes>("vnodes", "V", "points", 1, limits::kPoints),
      number_setting<&Cluster::keys>("keys", "K", "keys", 1, limits::kKeys),
      number_setting<&Cluster::replicas>("replicas", "R", "replicas", 1, limits::kServers),
      number_setting<&Cluster::seed>("seed", "S", "the seed", 0, UINT64_MAX),
      number_setting<&Cluster::rate>("rate", "N", "the rate", 0, limits::kRate),
      percent_setting<&Cluster::writes>("writes"),
      switch_setting<&Cluster::zone_aware>("zone-aware"),
  };
}

}  // namespace

std::span<const ClusterEdit> cluster_edits() {
  static const std::vector<ClusterEdit> all = with_those_of_models(own_edits(), &ModelKind::settings);
  return all;
}

Result<Cluster> edited(const Cluster& cluster, const Command& command) {
  const ClusterEdit* edit = find_row(cluster_edits(), command.verb);
  if (edit == nullptr) return refuse(cat({cite(command.verb), " does not change the cluster"}));
  RINGLAB_TRY(edit->syntax.check(command));
  Cluster next = cluster;
  RINGLAB_TRY(edit->apply(next, command.args));
  RINGLAB_TRY(check_limits(next));
  if (next.servers != cluster.servers) give_badges(next, cluster);
  return next;
}

}  // namespace ringlab
