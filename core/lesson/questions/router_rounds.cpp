// Rounds on routers that disagree, and on Chord.
#include <array>

#include "core/base/text.h"
#include "core/lesson/questions/round_parts.h"
#include "core/sim/models/routers/chord.h"
#include "core/words/literal.h"

namespace ringlab {
namespace {

constexpr std::size_t kChordServers = 7;

Round old_list_round(const RoundSource& from) {
  const Words& words = from.words;
  const SmallRing ring(5, from.random);
  const std::size_t newcomer = from.random.below(ring.positions.size());
  const std::string key = std::to_string(ring.at(newcomer) - 1 - from.random.below(3));
  const auto home = static_cast<ServerId>((newcomer + 1) % ring.positions.size());
  Round round = staged(from, cat({ring.commands(), "follow ", key}),
                       cat({"remove ", ring.name(newcomer), "\nshow owners\nhide moved"}));
  const auto mistake = [&](ServerId server) {
    return words(server == newcomer                ? "slip-heard"_word
                 : server == ring.before(newcomer) ? "drill-anticlockwise"_word
                                                   : "drill-too-far"_word,
                 {code(ring.name(server))});
  };
  ask_for_servers(round, words("drill-old-list"_word, {code(ring.name(newcomer)), key}), std::array{home}, mistake,
                  words("drill-old-list-reason"_word, {key, code(ring.name(home))}));
  return round;
}

Round next_hop_round(const RoundSource& from) {
  const Words& words = from.words;
  const SmallRing ring(kChordServers, from.random);
  const auto asker = static_cast<ServerId>(from.random.below(kChordServers));
  const std::string key = std::to_string(ring.at(asker + 5 + from.random.below(2)) - 2);
  Round round =
      staged(from, cat({ring.commands(), "follow ", key}), cat({"show chord\nlookup-from ", ring.name(asker), " 1"}));

  const Sim& sim = round.asked.sim;
  const Chord chord = *Chord::of(sim.cluster(), sim.layout());
  const std::vector<ServerId> fingers = chord.fingers(asker);
  const Hash reach = sim.layout().hash(key) - chord.place_of(asker);
  const ServerId next = chord.route(asker, sim.layout().hash(key))[1];
  const auto mistake = [&](ServerId server) {
    const bool is_before = chord.place_of(server) - chord.place_of(asker) < reach;
    return words(std::ranges::count(fingers, server) == 0 ? "slip-not-a-finger"_word
                 : is_before                              ? "slip-neighbour"_word
                                                          : "slip-overshoots"_word,
                 {code(ring.name(server))});
  };
  std::vector<std::string> names;
  names.reserve(fingers.size());
  for (const ServerId finger : fingers) names.push_back(ring.name(finger));
  ask_for_servers(round, words("drill-next-hop"_word, {std::to_string(SmallRing::kSize), code(ring.name(asker)), key}),
                  std::array{next}, mistake,
                  words("drill-next-hop-reason"_word, {join(names, ", "), code(ring.name(next))}));
  return round;
}

Round split_round(const RoundSource& from) {
  const Words& words = from.words;
  const bool ring = from.random.below(2) == 0;
  const std::uint32_t servers = 3 + from.random.below(5);
  Round round = staged(from, (ring ? ring_of(servers, 160) : list_of(servers)) + "routers 2",
                       "add\nknows 1" + cache_list(servers));
  const auto part = [&](std::uint32_t some) { return some_in(words, some, servers + 1); };
  ask(round, from,
      words(ring ? "drill-split-ring"_word : "drill-split-modulo"_word,
            {std::to_string(servers), std::to_string(servers + 1)}),
      part(ring ? 1 : servers),
      {{part(ring ? servers : 1), words(ring ? "slip-modulo"_word : "slip-ring"_word)},
       {words("no-keys"_word), words("slip-all-hear"_word)}},
      words("drill-split-reason"_word, {std::to_string(ring ? 1 : servers), std::to_string(servers + 1)}));
  return round;
}

Round finger_round(const RoundSource& from) {
  const Words& words = from.words;
  const SmallRing ring(kChordServers, from.random);
  const std::size_t server = from.random.below(kChordServers);
  const Position reach = 16U << from.random.below(2);
  const std::string target = std::to_string((ring.at(server) + reach) % SmallRing::kSize);
  Round round = staged(from, ring.commands(), cat({"follow ", target, "\nshow owners"}));
  const ServerId finger = *round.asked.sim.layout().owner(target);
  const auto mistake = [&](ServerId other) {
    return words(other == ring.before(finger) ? "drill-anticlockwise"_word : "drill-too-far"_word,
                 {code(ring.name(other))});
  };
  ask_for_servers(
      round,
      words("drill-finger"_word, {std::to_string(SmallRing::kSize), code(ring.name(server)), std::to_string(reach)}),
      std::array{finger}, mistake,
      words("drill-finger-reason"_word,
            {std::to_string(reach), code(ring.name(server)), target, code(ring.name(finger))}));
  return round;
}

}  // namespace

Round router_round(const RoundSource& from) {
  constexpr DrillKind::Maker kSorts[] = {old_list_round, next_hop_round, split_round, finger_round};
  return kSorts[from.number % std::size(kSorts)](from);
}

}  // namespace ringlab
