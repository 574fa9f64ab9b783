#include "core/present/load.h"

#include <cmath>

#include <numeric>
#include "core/base/text.h"
#include "core/sim/models/caches/traffic.h"
#include "core/words/literal.h"

namespace ringlab {
namespace {

constexpr std::size_t kMostSaid = 12;
constexpr std::size_t kMostKeysCounted = 10'000;
/// A smaller part of the requests rounds to 0%.
constexpr double kLeastStale = 0.005;

/// It changes once a second, so that a figure taken from it holds still long enough to be read.
Tally last_whole_second(const Traffic& traffic) {
  const auto over = static_cast<std::size_t>(traffic.steps_taken() % Traffic::kStepsPerSecond);
  return over < traffic.steps().size() ? traffic.second_before(traffic.steps().size() - over) : traffic.last_second();
}

/// A lesson quotes the second after a change. Misses and stale answers fade from then on, so that second is kept while
/// the traffic remembers it.
std::optional<Tally> first_second(const Traffic& traffic) {
  const std::span<const Traffic::Step> steps = traffic.steps();
  std::size_t after = steps.size();
  while (after > 0 && !steps[after - 1].changed) --after;
  const std::size_t end = after - 1 + Traffic::kStepsPerSecond;
  if (after == 0 || end > steps.size()) return std::nullopt;
  return traffic.second_before(end);
}

/// The requests a second that went to the servers which the latest change took away.
std::uint64_t load_taken_over(const Scene& scene) {
  const Change* change = shown_change(scene);
  const Cluster& cluster = scene.sim.cluster();
  // Otherwise requests do not go by shares of the keys.
  if (change == nullptr || !cluster.hot.empty() || cluster.replicas > 1) return 0;
  const std::shared_ptr<const Layout> before = scene.sim.layout_of(change->before);
  double share = 0;
  for (const ServerId was : servers_up(change->before.servers)) {
    const ServerId now = scene.sim.movement()->now[was];
    if (now == kNobody || !cluster.servers[now].up) share += before->share(was);
  }
  return static_cast<std::uint64_t>(std::llround(share * cluster.rate));
}

/// Null if it was paused before the latest change, and so says nothing about it.
const Traffic* measured_traffic(const Scene& scene) {
  const Traffic* traffic = traffic_of(scene.sim);
  return traffic != nullptr && scene.view.paused && traffic->is_behind() ? nullptr : traffic;
}

}  // namespace

std::uint64_t load_of(const Sim& sim, ServerId server) {
  return static_cast<std::uint64_t>(std::llround(sim.demand().shares[server] * sim.cluster().rate));
}

std::uint64_t excess_of(const Sim& sim, ServerId server) {
  return std::max<std::uint64_t>(load_of(sim, server), sim.cluster().capacity) - sim.cluster().capacity;
}

std::uint64_t writes_to(const Cluster& cluster, const HotKey& hot) {
  return static_cast<std::uint64_t>(std::llround(fraction(hot.heat) * fraction(cluster.writes) * cluster.rate));
}

TonedHeadline load_headline(const Scene& scene, const Words& words) {
  const Sim& sim = scene.sim;
  if (sim.cluster().up() == 0) return {{grouped(sim.cluster().rate), words("requests-dropped"_word)}, Tone::kBad};
  if (const std::optional<ServerId> busiest = sim.demand().busiest(); busiest && excess_of(sim, *busiest) > 0)
    return {};

  if (const Traffic* traffic = measured_traffic(scene)) {
    // A copy of a hot key goes on being stale, but a server that has come back catches up.
    const std::optional<Tally> first = sim.cluster().hot.empty() ? first_second(*traffic) : std::nullopt;
    if (first && first->rate(&Tally::stale) >= kLeastStale)
      return {{percent(first->rate(&Tally::stale)), words("stale-at-first"_word)}, Tone::kWarning};
    if (const double stale = last_whole_second(*traffic).rate(&Tally::stale); stale >= kLeastStale)
      return {{decimal(100 * stale, 0) + "%", words("stale-now"_word)}, Tone::kWarning};
  }

  std::uint64_t plain = 0;
  std::uint64_t copied = 0;
  for (const Route& route : sim.demand().routes) {
    const std::uint64_t writes = writes_to(sim.cluster(), route.hot);
    plain += writes;
    copied += writes * route.writes.size();
  }
  if (copied > plain) return {{grouped(copied), words("writes-up-from"_word, {grouped(plain)})}};
  if (scene.view.shows("load"_part) && sim.layout().unowned() == 0) {
    const std::uint64_t taken = load_taken_over(scene);
    return {{grouped(taken), words(taken > 0 ? "taken-over"_word : "requests-dropped"_word)}};
  }
  return {misses_headline(scene, words).value_or(Headline{})};
}

std::optional<Headline> misses_headline(const Scene& scene, const Words& words) {
  const Traffic* traffic = measured_traffic(scene);
  if (traffic == nullptr) return std::nullopt;
  const std::optional<Tally> first = first_second(*traffic);
  const bool just_changed = std::ranges::any_of(traffic->steps(), &Traffic::Step::changed);
  const Tally second = first.value_or(just_changed ? traffic->last_second() : last_whole_second(*traffic));
  return Headline{.figure = percent(second.rate(&Tally::misses)),
                  .caption = words(first ? "missed-at-first"_word : "miss-now"_word),
                  .brief = words("missed"_word)};
}

std::vector<Holding> holdings_of(const Sim& sim) {
  const Traffic* traffic = traffic_of(sim);
  const std::span<const ServerId> owners = sim.layout().owners();
  std::vector<Holding> holdings(sim.cluster().servers.size());
  for (std::size_t key = 0; key < std::min(owners.size(), kMostKeysCounted); ++key) {
    if (owners[key] == kNobody) continue;
    const Traffic::Held held = traffic != nullptr ? traffic->held(owners[key], key) : Traffic::Held::kLatest;
    Holding& holding = holdings[owners[key]];
    ++holding.owned;
    holding.missing += held == Traffic::Held::kNothing ? 1 : 0;
    holding.old += held == Traffic::Held::kOld ? 1 : 0;
  }
  return holdings;
}

std::string whole_share(std::uint32_t part, std::uint32_t whole) {
  return decimal(100.0 * part / std::max(whole, 1U), 0) + "%";
}

Sentences load_in_words(const Scene& scene, const Words& words) {
  const Sim& sim = scene.sim;
  const Cluster& cluster = sim.cluster();
  Sentences said;
  if (const Headline top = load_headline(scene, words).text; !top.figure.empty())
    said.push_back(cat({words.number(top.figure), " ", top.caption, "."}));
  if (scene.view.shows("contents"_part)) {
    const std::vector<Holding> holdings = holdings_of(sim);
    for (std::size_t id = 0; id < std::min(holdings.size(), kMostSaid); ++id) {
      const auto [owned, missing, old] = holdings[id];
      if (owned > 0)
        said.push_back(words("holding-summary"_word,
                             {name_of(cluster, id), whole_share(owned - missing, owned), whole_share(old, owned)}));
    }
    return said;
  }
  const std::optional<ServerId> busiest = sim.demand().busiest();
  for (const ServerId id : servers_up(cluster.servers)) {
    if (cluster.servers.size() > kMostSaid && id != busiest) continue;
    said.push_back(words(excess_of(sim, id) > 0 ? "overload-summary"_word : "load-summary"_word,
                         {name_of(cluster, id), grouped(load_of(sim, id)), grouped(excess_of(sim, id))}));
  }
  for (const Route& route : sim.demand().routes) {
    for (const Copy& copy : std::span(route.writes).first(std::min(route.writes.size(), kMostSaid))) {
      if (copy.server != kNobody)
        said.push_back(
            words("copy-summary"_word, {shortened(copy.name, kKeyInSentence), name_of(cluster, copy.server)}));
    }
  }
  if (const auto in_app = static_cast<std::uint64_t>(std::llround(sim.demand().in_app * cluster.rate)); in_app > 0)
    said.push_back(words("app-answers"_word, {grouped(in_app)}) + ".");
  return said;
}

bool gives_old_values(const Sim& sim, ServerId server) {
  constexpr std::size_t kRecentSteps = 3 * std::size_t{Traffic::kStepsPerSecond};
  if (traffic_of(sim) == nullptr || traffic_of(sim)->is_behind()) return false;
  const auto is_stale = [&](const Request& each) { return each.server == server && each.outcome == Outcome::kStale; };
  const std::span<const Traffic::Step> steps = traffic_of(sim)->steps();
  for (std::size_t back = 1; back <= std::min(steps.size(), kRecentSteps); ++back) {
    const Traffic::Step& step = steps[steps.size() - back];
    if (std::ranges::any_of(step.sample, is_stale)) return true;
    if (step.changed) break;  // Before it, the number may have been another server's.
  }
  return false;
}

std::string router_note(const Sim& sim, const Words& words) {
  const Cluster& cluster = sim.cluster();
  for (const HotKey& hot : cluster.hot) {
    if (hot.cure == Cure::kApp) return "";  // The app's own box says so.
  }
  for (const Route& route : sim.demand().routes) {
    if (route.hot.cure == Cure::kSplit) return words("split-into"_word, {grouped(route.writes.size())});
    if (route.hot.cure == Cure::kReplicas) return words("copied-to"_word, {grouped(route.writes.size())});
  }
  const double extra = std::accumulate(sim.demand().shares.begin(), sim.demand().shares.end(), -1.0) * cluster.rate;
  if (cluster.replicas == 1 || extra < 1) return "";
  return words("to-replicas"_word,
               {words("a-second"_word, {grouped(static_cast<std::uint64_t>(std::llround(extra)))})});
}

}  // namespace ringlab
