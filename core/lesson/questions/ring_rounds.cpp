// Rounds on the lesson's own hashed rings: who owns a key, and how much a change moves.
#include <cmath>
#include <numeric>

#include "core/base/text.h"
#include "core/lesson/questions/drill_kinds.h"
#include "core/lesson/questions/round_parts.h"
#include "core/placement/ring.h"
#include "core/words/literal.h"

namespace ringlab {
namespace {

Cluster cluster_of(const Strategy& strategy, std::uint32_t servers, std::uint32_t vnodes) {
  Cluster cluster;
  cluster.use(strategy_rule(strategy));
  cluster.vnodes = vnodes;
  cluster.servers.clear();
  cluster.badges.clear();
  for (std::uint32_t i = 0; i < servers; ++i) {
    cluster.servers.push_back({cache_name(i)});
    cluster.badges.push_back(i);
  }
  return cluster;
}

/// A ring of four servers out of `cache-a` … `cache-j`, which all have colours of their own.
Cluster four_of_ten(Random& random) {
  Cluster cluster = cluster_of(kRingStrategy, 10, 1);
  while (cluster.servers.size() > 4) {
    const std::uint32_t dropped = random.below(cluster.servers.size());
    cluster.servers.erase(cluster.servers.begin() + dropped);
    cluster.badges.erase(cluster.badges.begin() + dropped);
  }
  return cluster;
}

Scene scene_of(const Cluster& cluster, const View& view) {
  return {Sim(State{std::make_shared<Cluster>(cluster)}), view};
}

/// What a round of reading the ring tests. They come in this order, so the first five have each of them.
enum class Twist { kPlain, kNearestIsBehind, kWraps, kOnAPoint, kCrowded };
constexpr std::uint32_t kTwists = 5;

/// In turns, clockwise.
double distance(Hash from, Hash to) { return turn(to - from); }

/// Whether the points are far enough from each other, and from the top, to be told apart and tapped.
bool is_legible(const Ring& ring) {
  const std::span<const Point> points = ring.points();
  for (std::size_t i = 1; i < points.size(); ++i) {
    if (distance(points[i - 1].at, points[i].at) < 0.06) return false;
  }
  return turn(points.front().at) > 0.05 && turn(points.back().at) < 0.88;
}

bool has_twist(const Ring& ring, Hash key, Twist twist) {
  const std::span<const Point> points = ring.points();
  const std::size_t next = ring.successor(key);
  const Point& behind = points[(next + points.size() - 1) % points.size()];
  const double ahead_by = distance(key, points[next].at);
  const double behind_by = distance(behind.at, key);
  if (ahead_by < 0.03 || behind_by < 0.03 || behind.server == points[next].server) return false;
  if (twist == Twist::kWraps) return key > points.back().at && turn(key) < 0.96;
  return next != 0 && (twist == Twist::kPlain ? ahead_by < behind_by : 2 * behind_by < ahead_by);
}

/// The usual ways to get the share that moves wrong, the likeliest first. `moved` is the right share.
std::vector<Slip> slips_in_moves(const Words& words, bool ring, std::uint32_t from, std::uint32_t to, double moved) {
  const auto [fewer, more] = std::minmax(from, to);
  const double changed = more - fewer;
  std::vector<Slip> slips;
  const auto add = [&](double share, const std::string& reply) {
    slips.push_back({std::round(100 * share), sentence(reply, {})});
  };
  if (ring) {
    add(1 - (static_cast<double>(fewer) / std::lcm(from, to)), words("slip-modulo"_word));
    add(changed / fewer, words("slip-smaller"_word, {std::to_string(fewer)}));
  } else {
    add(changed / more, words("slip-ring"_word));
  }
  add(1 - moved, words("slip-stays"_word));
  if (to > from + 1) add((ring ? 1.0 : from) / (from + 1), words("slip-one-server"_word, {std::to_string(to - from)}));
  return slips;
}

}  // namespace

Round owner_round(const RoundSource& from) {
  const auto& [words, view, number, random] = from;
  const auto twist = static_cast<Twist>(number % kTwists);
  Cluster cluster = cluster_of(kRingStrategy, 4, twist == Twist::kCrowded ? 2 : 1);
  std::string key;
  while (key.empty()) {
    cluster.seed = random.below(1'000'000);
    // A key lands on a point by being its label, which needs both hashed with seed 0; so here the servers vary.
    if (twist == Twist::kOnAPoint) cluster = four_of_ten(random);
    const Ring ring(ring_points(cluster.servers, cluster.vnodes, cluster.seed));
    if (!is_legible(ring)) continue;
    if (twist == Twist::kOnAPoint) key = cluster.servers[random.below(cluster.servers.size())].name + "#1";
    for (int tries = 0; tries < 20 && key.empty(); ++tries) {
      if (std::string name = key_name(random.below(999)); has_twist(ring, hash(name), twist)) key = std::move(name);
    }
  }

  Round round{.asked = scene_of(cluster, view), .needs_picture = true};
  round.asked.view.followed = key;
  if (twist == Twist::kOnAPoint) round.asked.view.alias = words("drill-this-key"_word);
  round.answered = round.asked;
  round.asked.view.parts.remove("owners"_part);
  round.answered.view.parts.add("owners"_part);

  const Ring& ring = *round.asked.sim.layout().placement().ring();
  const std::size_t next = ring.successor(hash(key));
  const ServerId owner = ring.points()[next].server;
  const Point& behind = ring.points()[(next + ring.points().size() - 1) % ring.points().size()];
  const bool behind_is_nearest = distance(behind.at, hash(key)) < distance(hash(key), ring.points()[next].at);
  const Word asked = twist == Twist::kOnAPoint  ? "drill-owner-on-point"_word
                     : twist == Twist::kCrowded ? "drill-owner-crowded"_word
                                                : "drill-owner"_word;
  const Word why = twist == Twist::kWraps      ? "drill-wraps"_word
                   : twist == Twist::kOnAPoint ? "drill-on-point"_word
                                               : "drill-clockwise"_word;

  const auto mistake = [&](ServerId id) {
    const Word slip = id != behind.server ? "drill-too-far"_word
                      : behind_is_nearest ? "drill-nearest"_word
                                          : "drill-anticlockwise"_word;
    return words(slip, {code(cluster.servers[id].name)});
  };
  ask_for_servers(round, words(asked, {code(key)}), {&owner, 1}, mistake,
                  words(why, {code(cluster.servers[owner].name)}));
  for (Option& option : std::get<Choice>(round.question.form).options) {
    if (!option.right) option.show = {{"cross " + plain(option.text)}};
  }
  return round;
}

Round moves_round(const RoundSource& source) {
  const auto& [words, view, number, random] = source;
  // Mod N and the ring take turns, through one server joining, doubling, one leaving and several joining.
  const bool ring = number % 2 == 1;
  std::uint32_t from = 5 + random.below(5);
  std::uint32_t to = from + 1;
  if (const std::uint32_t kind = number % 8; kind == 2 || kind == 5) {
    from = 3 + random.below(3);
    to = 2 * from;
  } else if (kind == 3 || kind == 6) {
    from = 3 + random.below(4);
    to = from - 1;
  } else if (kind == 4 || kind == 7) {
    from = 4 + random.below(4);
    to = from + 2 + random.below(2);
  }
  Cluster cluster = cluster_of(ring ? kRingStrategy : kModuloStrategy, from, ring ? 160 : 1);
  cluster.seed = ring ? random.below(1'000) : 0;

  Round round{.asked = scene_of(cluster, view)};
  round.answered = round.asked;
  if (ring) round.asked.view.parts.remove("shares"_part);  // A share is often the answer.
  if (!ring) round.answered.view.parts.add("cases"_part);
  Command change{to > from ? "add" : "remove"};
  for (std::uint32_t i = std::min(from, to); i < std::max(from, to); ++i) change.args.push_back(cache_name(i));
  std::ignore = round.answered.sim.run(change);

  const double theory = *expected_moved(*round.answered.sim.state().change);
  const std::string most = std::to_string(std::max(from, to));
  const std::string why =
      ring ? words("drill-ring-reason"_word, {std::to_string(change.args.size()), most, percent(theory)})
           : words("drill-modulo-reason"_word,
                   {std::to_string(from), std::to_string(to), std::to_string(std::lcm(from, to)),
                    std::to_string(std::min(from, to)), percent(theory)});
  round.question = {
      .text = sentence(
          words(ring ? "drill-ring"_word : "drill-modulo"_word, {std::to_string(from), std::to_string(to)}), cluster),
      .form = Estimate{.answer = 100 * round.answered.sim.movement()->share(),
                       .theory = 100 * theory,
                       .slips = slips_in_moves(words, ring, from, to, theory)},
      .reply = sentence(why, cluster)};
  return round;
}

}  // namespace ringlab
