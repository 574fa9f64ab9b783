#include "core/sim/commands/queries.h"

#include <array>
#include <cmath>

#include "core/base/text.h"
#include "core/sim/analysis/comparison.h"
#include "core/sim/analysis/join.h"
#include "core/sim/analysis/survey.h"
#include "core/sim/work.h"

namespace ringlab {
namespace query {
namespace {

using Unit = Quantity::Unit;

Found server(const Cluster& cluster, std::optional<ServerId> id) {
  return servers(cluster, std::array{id.value_or(kNobody)});
}

/// One side of the latest change: who lost keys, or who gained them.
struct Side {
  Cluster Change::* cluster;
  std::vector<std::uint32_t> Movement::* keys;
};
constexpr Side kLost{&Change::before, &Movement::lost};
constexpr Side kGained{&Change::after, &Movement::gained};

Found servers_on(const Subject& of, Side side) {
  const Movement* movement = of.sim.movement();
  if (movement == nullptr) return server(of.cluster, std::nullopt);
  std::vector<ServerId> ids;
  for (std::size_t id = 0; id < (movement->*side.keys).size(); ++id) {
    if ((movement->*side.keys)[id] > 0) ids.push_back(static_cast<ServerId>(id));
  }
  return servers(*of.sim.state().change.*side.cluster, ids);
}

Found keys_on(const Subject& of, Side side) {
  const Movement* movement = of.sim.movement();
  if (movement != nullptr) {
    if (const auto id = (*of.sim.state().change.*side.cluster).find(of.word)) return count((movement->*side.keys)[*id]);
    if (of.sim.state().change->before.find(of.word)) return count(0);
  }
  RINGLAB_TRY(of.cluster.server(of.word));
  return count(0);
}

double moved_share(const Subject& of) { return of.sim.movement() != nullptr ? of.sim.movement()->share() : 0; }

Found moved_theory(const Subject& of) {
  const std::optional<double> expected = of.sim.state().change ? expected_moved(*of.sim.state().change) : 0;
  return expected ? share(*expected) : text("none");
}

Found previous_owner(const Subject& of) {
  const Cluster& before = of.sim.state().change ? of.sim.state().change->before : of.cluster;
  return server(before, of.sim.layout_of(before)->owner(of.word));
}

Found copies(const Subject& of) {
  const Result<std::vector<ServerId>> holders = of.sim.holders(of.word);
  RINGLAB_TRY(holders);
  return servers(of.cluster, *holders);
}

Found homes(const Subject& of) {
  for (const Route& route : of.sim.demand().routes) {
    if (route.hot.key != of.word) continue;
    std::vector<ServerId> ids;
    ids.reserve(route.reads.size());
    for (const Copy& copy : route.reads) ids.push_back(copy.server);
    return servers(of.cluster, ids);
  }
  return server(of.cluster, of.sim.layout().owner(of.word));
}

HotKey hot_key(const Subject& of) {
  return of.cluster.hot_key(of.word) != nullptr ? *of.cluster.hot_key(of.word) : HotKey{};
}

/// Before the first tick, nothing has happened. Traffic that a limit has stopped has no figures at all.
Found in_last_second(const Subject& of, std::uint32_t Tally::* counted, Unit unit) {
  RINGLAB_TRY(model_for(of.cluster).check(of.cluster));
  const Tally tally = of.sim.model() != nullptr ? of.sim.model()->last_second() : Tally{};
  return unit == Unit::kCount ? count(tally.*counted) : share(tally.rate(counted));
}

double traffic(const Subject& of, std::optional<ServerId> id) { return id ? of.sim.demand().shares[*id] : 0; }

Found surveyed(const Subject& of, double (Survey::*figure)() const) {
  Survey survey(of.cluster, of.cluster.vnodes);
  if (survey.planned() == 0) return text("none");
  of.sim.charge(work_of::survey(survey.work()));
  survey.advance(survey.work());
  return share((survey.*figure)());
}

Found tried(const Subject& of, Found (*figure)(const StrategyResult&)) {
  const Result<const Strategy*> strategy = strategy_named(of.word);
  RINGLAB_TRY(strategy);
  const Change change = change_to_compare(of.sim.state());
  of.sim.charge(work_of::trial(with_strategy(**strategy, change).after));
  const Result<HalfTrial> half = begin_trial(**strategy, change, of.sim.layout_at_hand());
  RINGLAB_TRY(half);
  return figure(half->finish());
}

Found largest_share(const Subject& of) {
  const std::optional<ServerId> fullest = of.sim.layout().fullest();
  return share(fullest ? of.sim.layout().share(*fullest) : 0);
}

Found smallest_share(const Subject& of) {
  double least = of.cluster.up() > 0 ? 1 : 0;
  for (const ServerId id : servers_up(of.cluster.servers)) least = std::min(least, of.sim.layout().share(id));
  return share(least);
}

Found position(const Subject& of) {
  const Hash at = of.cluster.place_of(of.word).value_or(0);
  const Scale scale = of.cluster.scale();
  return scale.is_whole() ? count(scale.position_of(at)) : Quantity{Unit::kNone, tenths_of(at), 1};
}

Found angle(const Subject& of) {
  return Quantity::rounded(Unit::kDegrees, 360 * turn(of.cluster.place_of(of.word).value_or(0)), 1);
}

Found keys_moving(const Subject& of, std::uint32_t Movement::* which) {
  return count(of.sim.movement() != nullptr ? of.sim.movement()->*which : 0);
}

Found stored(const Subject& of) {
  RINGLAB_TRY(Copies::check(of.cluster));
  return count(of.sim.copies()->stored()[of.server]);
}

Found most_stored(const Subject& of) {
  RINGLAB_TRY(Copies::check(of.cluster));
  return count(of.cluster.servers.empty() ? 0 : std::ranges::max(of.sim.copies()->stored()));
}

Found join_seconds(const Subject& of) {
  of.sim.charge(2 * (work_of::layout(of.cluster) + work_of::copies(of.cluster, of.cluster.keys)));
  const Result<Join> join = Join::of(of.cluster, of.server);
  RINGLAB_TRY(join);
  return join->seconds() ? number(*join->seconds(), 1) : text("none");
}

Found zone(const Subject& of) {
  const std::string_view name = of.cluster.zone_of(of.cluster.servers[of.server].name);
  return text(name.empty() ? "none" : name);
}

Found copies_moved(const Subject& of) {
  const Result<const CopyMovement*> movement = of.sim.copy_movement();
  RINGLAB_TRY(movement);
  return count(*movement != nullptr ? (*movement)->moved : 0);
}

Found shared_pairs(const Subject& of) {
  const Result<const SharedPairs*> pairs = of.sim.shared_pairs();
  RINGLAB_TRY(pairs);
  return share((*pairs)->share());
}

constexpr Query kQueries[] = {
    // A key.
    of_a("KEY", "hash", [](const Subject& of) { return text(std::to_string(hash(of.word))); }),
    of_a("KEY", "hash-ending", [](const Subject& of) { return text(last_two_digits(hash(of.word))); }),
    of_a("KEY", "owner", [](const Subject& of) { return server(of.cluster, of.sim.layout().owner(of.word)); }),
    of_a("KEY", "copies", copies),
    of_a("KEY", "previous", previous_owner),
    of_a("KEY", "homes", homes),
    of_a(
        "KEY", "remainder",
        [](const Subject& of) { return of.cluster.up() == 0 ? text("none") : count(hash(of.word) % of.cluster.up()); }),
    of_a("KEY", "slot", [](const Subject& of) { return count(slot_of(slot_hash()(of.word))); }),
    of_a("KEY", "position", position),
    of_a("KEY", "angle", angle),
    of_a("KEY", "heat", [](const Subject& of) { return share(fraction(hot_key(of).heat)); }),
    of_a("KEY", "cure", [](const Subject& of) { return text(kCureNames[static_cast<int>(hot_key(of).cure)]); }),
    // A server.
    of_a_server("count", [](const Subject& of) { return count(of.sim.layout().count(of.server)); }),
    of_a_server("share", [](const Subject& of) { return share(of.sim.layout().share(of.server)); }),
    of_a_server("arc", [](const Subject& of) { return share(of.sim.layout().arc(of.server)); }),
    of_a_server("traffic", [](const Subject& of) { return share(traffic(of, of.server)); }),
    of_a_server("load",
                [](const Subject& of) { return count(std::llround(traffic(of, of.server) * of.cluster.rate)); }),
    of_a_server("weight", [](const Subject& of) { return count(of.cluster.servers[of.server].weight); }),
    of_a_server("slots",
                [](const Subject& of) {
                  return count(of.cluster.slots ? std::ranges::count(*of.cluster.slots, of.server) : 0);
                }),
    // The cluster.
    plain("servers", [](const Subject& of) { return servers(of.cluster, servers_up(of.cluster.servers)); }),
    plain("size", [](const Subject& of) { return count(of.cluster.up()); }),
    plain("strategy", [](const Subject& of) { return text(of.cluster.rule().name()); }),
    plain("vnodes", [](const Subject& of) { return count(of.cluster.vnodes); }),
    plain("points", [](const Subject& of) { return count(of.cluster.points()); }),
    plain("keys", [](const Subject& of) { return count(of.cluster.keys); }),
    plain("replicas", [](const Subject& of) { return count(of.cluster.replicas); }),
    plain("seed", [](const Subject& of) { return count(of.cluster.seed); }),
    plain("rate", [](const Subject& of) { return count(of.cluster.rate); }),
    // Its balance.
    plain("fullest", [](const Subject& of) { return server(of.cluster, of.sim.layout().fullest()); }),
    plain("largest-share", largest_share),
    plain("smallest-share", smallest_share),
    plain("homeless", [](const Subject& of) { return count(of.sim.layout().unowned()); }),
    plain("busiest", [](const Subject& of) { return server(of.cluster, of.sim.demand().busiest()); }),
    plain("peak-traffic", [](const Subject& of) { return share(traffic(of, of.sim.demand().busiest())); }),
    plain("spread", [](const Subject& of) { return share(of.sim.layout().spread()); }),
    plain("spread-theory",
          [](const Subject& of) { return share(expected_spread(of.cluster.servers, of.cluster.vnodes)); }),
    plain("rings-largest", [](const Subject& of) { return surveyed(of, &Survey::mean_largest); }),
    plain("rings-majority", [](const Subject& of) { return surveyed(of, &Survey::majorities); }),
    // The latest change.
    plain("moved", [](const Subject& of) { return keys_moving(of, &Movement::moved); }),
    plain("moved-share", [](const Subject& of) { return share(moved_share(of)); }),
    plain("stayed-share", [](const Subject& of) { return share(1 - moved_share(of)); }),
    plain("moved-theory", moved_theory),
    plain("moved-least",
          [](const Subject& of) { return share(of.sim.state().change ? least_moved(*of.sim.state().change) : 0); }),
    plain("bystanders", [](const Subject& of) { return keys_moving(of, &Movement::bystanders); }),
    plain("donors", [](const Subject& of) { return servers_on(of, kLost); }),
    plain("receivers", [](const Subject& of) { return servers_on(of, kGained); }),
    of_a("NAME", "lost", [](const Subject& of) { return keys_on(of, kLost); }),
    of_a("NAME", "gained", [](const Subject& of) { return keys_on(of, kGained); }),
    // The same change of servers under another strategy.
    of_a("STRATEGY", "moved-under",
         [](const Subject& of) { return tried(of, [](const StrategyResult& trial) { return share(trial.moved); }); }),
    of_a("STRATEGY", "imbalance-under",
         [](const Subject& of) {
           return tried(of, [](const StrategyResult& trial) { return number(trial.imbalance, 2); });
         }),
    of_a("STRATEGY", "bytes-under",
         [](const Subject& of) {
           return tried(of, [](const StrategyResult& trial) { return count(trial.cost.bytes); });
         }),
    of_a("STRATEGY", "steps-under",
         [](const Subject& of) {
           return tried(of, [](const StrategyResult& trial) { return number(trial.cost.steps, 1); });
         }),
    // Copies.
    of_a_server("stored", stored),
    of_a_server("zone", zone),
    of_a_server("join-seconds", join_seconds),
    plain("most-stored", most_stored),
    plain("copies-moved", copies_moved),
    plain("shared-pairs", shared_pairs),
    // The last simulated second.
    plain("miss-rate", [](const Subject& of) { return in_last_second(of, &Tally::misses, Unit::kPercent); }),
    plain("drop-rate", [](const Subject& of) { return in_last_second(of, &Tally::drops, Unit::kPercent); }),
    plain("stale-rate", [](const Subject& of) { return in_last_second(of, &Tally::stale, Unit::kPercent); }),
    plain("cache-writes", [](const Subject& of) { return in_last_second(of, &Tally::cache_writes, Unit::kCount); }),
};

std::span<const Query> all() {
  static const std::vector<Query> all =
      with_those_of_models(std::vector(std::begin(kQueries), std::end(kQueries)), &ModelKind::queries);
  return all;
}

}  // namespace
}  // namespace query

std::vector<std::string_view> query_verbs() {
  std::vector<std::string_view> verbs;
  add_verbs(query::all(), verbs);
  return verbs;
}

std::vector<Syntax> query_syntax() {
  std::vector<Syntax> all;
  add_syntax(query::all(), all);
  return all;
}

Result<Measurement> measure(const Sim& sim, std::string_view line) {
  const Result<Command> command = read_command(line);
  RINGLAB_TRY(command);
  if (command->verb.empty()) return refuse("a query is missing, such as `owner user:7`");
  const Query* row = find_row(query::all(), command->verb);
  if (row == nullptr) return refuse(unknown("query", command->verb, query_verbs()));
  RINGLAB_TRY(row->syntax.check(*command));
  sim.charge(work_of::query(sim.cluster()));

  Subject subject{.sim = sim, .cluster = sim.cluster(), .server = kNobody, .args = command->args};
  if (!command->args.empty()) subject.word = command->args[0];
  for (const std::string& word : command->args) RINGLAB_TRY(check_key(word));
  if (row->names_a_server) {
    const Result<ServerId> id = sim.cluster().server(subject.word);
    RINGLAB_TRY(id);
    subject.server = *id;
  }
  return row->answer(subject);
}

}  // namespace ringlab
