// Rounds on a ring of whole numbers: who owns a key, what a change moves, and where copies go.
#include <array>

#include "core/base/text.h"
#include "core/lesson/questions/round_parts.h"
#include "core/words/literal.h"

namespace ringlab {
namespace {

constexpr std::size_t kSmallServers = 5;

Round join_round(const RoundSource& from) {
  const Words& words = from.words;
  const SmallRing ring(kSmallServers + 1, from.random);
  const std::size_t newcomer = 1 + from.random.below(kSmallServers - 1);
  const std::string name = ring.name(newcomer);
  Round round = staged(from, cat({ring.commands(), "remove ", name}), cat({"add ", name, "\nshow owners moved"}));
  round.needs_picture = true;

  const Position before = ring.at(newcomer - 1);
  const Position after = ring.at(newcomer + 1);
  const auto keys = [&](Position first, Position last) {
    return words("keys-from-to"_word, {std::to_string(first), std::to_string(last)});
  };
  ask(round, from, words("drill-join"_word, {code(name), std::to_string(ring.at(newcomer))}),
      keys(before + 1, ring.at(newcomer)),
      {{keys(ring.at(newcomer), after - 1), words("slip-after-point"_word)},
       {keys(before + 1, after), words("slip-whole-arc"_word, {code(ring.name(newcomer + 1))})},
       {words("most-keys"_word), words("slip-modulo"_word)}},
      words("drill-join-reason"_word, {code(name), code(ring.name(newcomer - 1)), code(ring.name(newcomer + 1))}));
  return round;
}

Round failure_round(const RoundSource& from) {
  const Words& words = from.words;
  const SmallRing ring(kSmallServers, from.random);
  const std::size_t failed = from.random.below(kSmallServers);
  Round round = staged(from, ring.commands(), cat({"fail ", ring.name(failed), "\nshow owners moved"}));
  round.needs_picture = true;
  const std::string heir = code(ring.name(failed + 1));
  const std::string behind = code(ring.name(ring.before(failed)));
  ask(round, from, words("drill-failure"_word, {code(ring.name(failed))}), heir,
      {{behind, words("drill-anticlockwise"_word, {behind})},
       {words("both-neighbours"_word), words("slip-both-neighbours"_word)},
       {words("all-others"_word), words("slip-all-share"_word)}},
      words("drill-failure-reason"_word, {heir}));
  return round;
}

}  // namespace

Round position_round(const RoundSource& from) {
  // In turn, the key is just past a point, past the last point, and on a point.
  const Words& words = from.words;
  const SmallRing ring(kSmallServers, from.random);
  const std::uint32_t twist = from.number % 3;
  const std::size_t behind = twist == 1 ? kSmallServers - 1 : from.random.below(kSmallServers - 1);
  const auto owner = static_cast<ServerId>((behind + 1) % kSmallServers);
  const std::string key = std::to_string(twist == 2 ? ring.at(owner) : ring.at(behind) + 1 + from.random.below(2));

  Round round = staged(from, cat({ring.commands(), "follow ", key}), "show owners");
  const auto mistake = [&](ServerId server) {
    return words(server != behind ? "drill-too-far"_word
                 : twist == 2     ? "drill-anticlockwise"_word
                                  : "drill-nearest"_word,
                 {code(ring.name(server))});
  };
  constexpr Word kReasons[] = {"drill-clockwise"_word, "drill-wraps"_word, "drill-on-point"_word};
  ask_for_servers(round, words("drill-position"_word, {key, std::to_string(SmallRing::kSize - 1)}), std::array{owner},
                  mistake, words(kReasons[twist], {code(ring.name(owner))}));
  return round;
}

Round arc_round(const RoundSource& from) { return from.number % 2 == 0 ? join_round(from) : failure_round(from); }

Round replica_round(const RoundSource& from) {
  // Going clockwise from the key, the walk meets one server twice before it has three. In turn, it also wraps.
  constexpr ServerId kWalks[][8] = {{0, 1, 0, 2, 3, 1, 3, 2}, {0, 0, 1, 2, 3, 2, 1, 3}, {0, 1, 1, 2, 3, 0, 2, 3}};
  const Words& words = from.words;
  const std::span<const ServerId> walk = kWalks[from.random.below(std::size(kWalks))];
  const SmallRing ring(walk.size(), from.random);
  const std::size_t first = from.number % 2 == 0 ? 1 + from.random.below(4) : 5 + from.random.below(3);
  std::vector<ServerId> ids{0, 1, 2, 3};
  from.random.shuffle(ids);
  const auto name_of = [&](ServerId met) { return cache_name(ids[met]); };

  std::string points;
  for (const ServerId server : std::array<ServerId, 4>{0, 1, 2, 3}) {
    points += "point " + name_of(server);
    for (std::size_t step = 0; step < walk.size(); ++step)
      points += walk[step] == server ? ' ' + std::to_string(ring.at(first + step)) : "";
    points += '\n';
  }
  const std::string key = std::to_string(ring.at(first) - 2 - from.random.below(2));
  Round round = staged(from,
                       cat({"strategy ring\nscale ", std::to_string(SmallRing::kSize), "\n", points,
                            "hide owners keys shares\nfollow ", key}),
                       "replicas 3\nshow owners");
  ask_for_servers(
      round, words("drill-replicas"_word, {key}), std::span(ids).first(3),
      [&](ServerId) { return words("drill-too-far"_word, {code(name_of(3))}); },
      words("drill-replicas-reason"_word, {code(name_of(0)), code(name_of(1)), code(name_of(2))}));
  return round;
}

}  // namespace ringlab
