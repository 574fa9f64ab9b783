// Several routers as a model of requests: its limits, settings, commands and queries.
#include <array>
#include <bit>
#include <set>

#include "core/base/limits.h"
#include "core/sim/models/routers/chord.h"
#include "core/sim/models/routers/routers.h"
#include "core/sim/sim.h"
#include "core/sim/work.h"

namespace ringlab {
namespace {

constexpr std::uint64_t kMostRouters = 1'000;
constexpr std::uint64_t kLongestSilence = 60;
/// For the layouts of all the lists that the routers could hold at once.
constexpr std::uint64_t kWorkOfLists = 4'000'000;
/// A slow server makes a new list at most this often.
constexpr std::uint64_t kStepsBetweenLists = 20;
constexpr std::uint32_t kKeysRouted = 2'000;

Result<> routers_are_chosen(const Cluster& cluster) {
  if (cluster.store.on) return refuse("the store has only one router; write `store off` first");
  return has_routers(cluster) ? Result<>{}
                              : refuse("this needs several routers or a time-out; write `routers 2` first");
}

Result<> check_routers(const Cluster& cluster) {
  if (std::uint64_t{cluster.keys} * cluster.servers.size() > limits::kPairs)
    return refuse(cat({"with routers, the limit for servers × keys is ", grouped(limits::kPairs)}));
  if (std::min<std::uint64_t>(cluster.routers.count, Routers::kMostLists) * work_of::layout(cluster) > kWorkOfLists)
    return refuse(cat({"each router may place the keys for itself, and the limit for that work is ",
                       grouped(kWorkOfLists), "; use fewer routers, keys or points"}));
  return {};
}

std::uint64_t requests_to_routers(const Cluster& cluster, std::uint64_t steps) {
  const std::uint64_t new_list =
      work_of::layout(cluster) + (std::uint64_t{cluster.keys} * cluster.servers.size() / work_of::kSimpleThings);
  const std::uint64_t listening =
      cluster.routers.timeout > 0 ? cluster.servers.size() + ((new_list + cluster.routers.count) / kStepsBetweenLists)
                                  : 0;
  return (steps * (cluster.rate + cluster.routers.count) / Model::kStepsPerSecond) + (steps * listening);
}

std::vector<ClusterEdit> router_settings() {
  constexpr auto kRouters = &Cluster::routers;
  return {number_setting<kRouters, &RouterSettings::count>("routers", "N", "routers", 1, kMostRouters),
          switch_setting<kRouters, &RouterSettings::gossip>("gossip"),
          switch_setting<kRouters, &RouterSettings::redirects>("redirects"),
          number_setting<kRouters, &RouterSettings::timeout>("timeout", "SECONDS", "the time-out", 0, kLongestSilence)};
}

Result<std::uint32_t> router_numbered(const Cluster& cluster, std::string_view word) {
  const Result<std::uint64_t> number = read_whole(word, "a router's number", 1, cluster.routers.count);
  RINGLAB_TRY(number);
  return static_cast<std::uint32_t>(*number - 1);
}

Result<> router_knows(Model& model, const Sim& sim, Args args) {
  const Result<std::uint32_t> router = router_numbered(sim.cluster(), args[0]);
  RINGLAB_TRY(router);
  const Args names = args.subspan(1);
  RINGLAB_TRY(check_server_count(names.size()));
  std::set<std::string_view> seen;
  for (const std::string& name : names) {
    RINGLAB_TRY(check_server_name(name));
    if (!seen.insert(name).second) return refuse(cat({cite(name), " is in the list twice"}));
  }
  return static_cast<Routers&>(model).make_believe(*router, {names.begin(), names.end()}, sim);
}

Result<> router_tells(Model& model, const Sim& sim, Args args) {
  const Result<std::uint32_t> speaker = router_numbered(sim.cluster(), args[0]);
  RINGLAB_TRY(speaker);
  const Result<std::uint32_t> listener = router_numbered(sim.cluster(), args[1]);
  RINGLAB_TRY(listener);
  if (*speaker == *listener) return refuse("a router can only tell another");
  static_cast<Routers&>(model).tell(*speaker, *listener);
  return {};
}

template <bool Writing>
Result<> send_via(Model& model, const Sim& sim, Args args) {
  const Result<std::uint32_t> router = router_numbered(sim.cluster(), args[0]);
  RINGLAB_TRY(router);
  const Result<std::uint32_t> key = simulated_key(sim.cluster(), args[1]);
  RINGLAB_TRY(key);
  static_cast<Routers&>(model).send(*router, *key, Writing, sim);
  return {};
}

Result<> make_slow(Model& model, const Sim& sim, Args args) {
  RINGLAB_TRY(sim.cluster().server(args[0]));
  std::uint32_t seconds = 0;
  RINGLAB_TRY(read_into(seconds, args[1], "a pause", 0, kLongestSilence));
  static_cast<Routers&>(model).detector().make_slow(args[0], seconds);
  return {};
}

std::vector<RequestCommand> router_commands() {
  return {{{"knows", "R [NAME…]", at_least(1)}, router_knows},
          {{"tell", "R OTHER", exactly(2)}, router_tells},
          {{"write-via", "R KEY", exactly(2)}, send_via<true>},
          {{"read-via", "R KEY", exactly(2)}, send_via<false>},
          {{"slow", "NAME SECONDS", exactly(2)}, make_slow}};
}

template <auto Answer>
Found with_routers(const Subject& of) {
  const Result<const Routers*> routers = routers_of(of.sim);
  RINGLAB_TRY(routers);
  return Answer(**routers, of);
}

/// A lone router gives each key one home.
Result<Routers::Homes> homes_of_keys(const Subject& of) {
  if (!has_routers(of.cluster)) return Routers::Homes{0, of.cluster.keys};
  const Result<const Routers*> routers = routers_of(of.sim);
  RINGLAB_TRY(routers);
  of.sim.charge(std::uint64_t{of.cluster.keys} *
                std::min<std::uint64_t>(of.cluster.routers.count, Routers::kMostLists));
  return (*routers)->homes();
}

Found split_share(const Subject& of) {
  const Result<Routers::Homes> homes = homes_of_keys(of);
  RINGLAB_TRY(homes);
  return query::share(static_cast<double>(homes->split) / of.cluster.keys);
}

Found homes_per_key(const Subject& of) {
  const Result<Routers::Homes> homes = homes_of_keys(of);
  RINGLAB_TRY(homes);
  return query::number(static_cast<double>(homes->all) / of.cluster.keys, 2);
}

Found owner_via(const Routers& routers, const Subject& of) {
  const Result<std::uint32_t> router = router_numbered(of.cluster, of.args[0]);
  RINGLAB_TRY(router);
  const Routers::Belief& belief = routers.belief_of(*router);
  return query::servers(belief.cluster, std::array{belief.layout->owner(of.args[1]).value_or(kNobody)});
}

Found last_answer(const Routers& routers, const Subject& /*of*/) {
  constexpr std::string_view kAnswers[] = {"fresh", "missed", "stale", "dropped"};
  return query::text(routers.last_read() ? kAnswers[static_cast<int>(routers.last_read()->outcome)] : "none");
}

Found last_hops(const Routers& routers, const Subject& /*of*/) {
  return query::count(!routers.last_read() ? 0 : routers.last_read()->refused_by == kNobody ? 1 : 2);
}

Found routers_behind(const Routers& routers, const Subject& /*of*/) { return query::count(routers.behind()); }
Found gossip_rounds(const Routers& routers, const Subject& /*of*/) { return query::count(routers.rounds()); }
Found false_alarms(const Routers& routers, const Subject& /*of*/) {
  return query::count(routers.detector().false_alarms());
}

template <std::uint32_t Tally::* Count>
Found total(const Routers& routers, const Subject& /*of*/) {
  return query::count(routers.totals().*Count);
}

template <auto Answer>
Found with_chord(const Subject& of) {
  const Result<Chord> chord = Chord::of(of.cluster, of.sim.layout());
  RINGLAB_TRY(chord);
  if (of.server != kNobody && !of.cluster.servers[of.server].up) return refuse(cat({cite(of.word), " is down"}));
  return Answer(*chord, of);
}

Found chord_fingers(const Chord& chord, const Subject& of) {
  return query::servers(of.cluster, chord.fingers(of.server));
}

Found chord_route(const Chord& chord, const Subject& of) {
  return query::servers(of.cluster, chord.route(of.server, of.sim.layout().hash(of.args[1])));
}

Found next_hop(const Chord& chord, const Subject& of) {
  const std::vector<ServerId> route = chord.route(of.server, of.sim.layout().hash(of.args[1]));
  return query::servers(of.cluster, std::span(route).subspan(1, route.size() > 1 ? 1 : 0));
}

/// The servers take turns to start a lookup.
Found mean_hops(const Chord& chord, const Subject& of) {
  const std::vector<ServerId> up = servers_up(of.cluster.servers);
  if (up.empty()) return query::text("none");
  const std::uint32_t keys = std::min(of.cluster.keys, kKeysRouted);
  std::uint64_t hops = 0;
  for (std::uint32_t key = 0; key < keys; ++key)
    hops += chord.route(up[key % up.size()], of.sim.layout().hashes()[key]).size() - 1;
  of.sim.charge(hops * static_cast<std::uint64_t>(std::bit_width(of.cluster.scale().size)));
  return query::number(static_cast<double>(hops) / keys, 1);
}

std::vector<Query> router_queries() {
  return {query::plain("routers", [](const Subject& of) { return query::count(of.cluster.routers.count); }),
          query::plain("timeout", [](const Subject& of) { return query::count(of.cluster.routers.timeout); }),
          query::plain("split-share", split_share),
          query::plain("homes-per-key", homes_per_key),
          {{"owner-via", "R KEY", exactly(2)}, with_routers<owner_via>},
          query::plain("last-answer", with_routers<last_answer>),
          query::plain("last-hops", with_routers<last_hops>),
          query::plain("routers-behind", with_routers<routers_behind>),
          query::plain("gossip-rounds", with_routers<gossip_rounds>),
          query::plain("false-alarms", with_routers<false_alarms>),
          query::plain("all-dropped", with_routers<total<&Tally::drops>>),
          query::plain("all-stale", with_routers<total<&Tally::stale>>),
          query::of_a_server("fingers", with_chord<chord_fingers>),
          {{"route", "NAME KEY", exactly(2)}, with_chord<chord_route>, true},
          {{"next-hop", "NAME KEY", exactly(2)}, with_chord<next_hop>, true},
          query::plain("mean-hops", with_chord<mean_hops>)};
}

}  // namespace

extern constexpr ModelKind kRoutersModel{
    .is_chosen = routers_are_chosen,
    .check = check_routers,
    .requests = requests_to_routers,
    .start = [](const Sim& sim) -> std::shared_ptr<Model> { return std::make_shared<Routers>(sim); },
    .settings = router_settings,
    .commands = router_commands,
    .queries = router_queries,
};

bool has_routers(const Cluster& cluster) {
  return !cluster.store.on && (cluster.routers.count > 1 || cluster.routers.timeout > 0);
}

Result<const Routers*> routers_of(const Sim& sim) { return sim.model_as<Routers>(kRoutersModel); }

}  // namespace ringlab
