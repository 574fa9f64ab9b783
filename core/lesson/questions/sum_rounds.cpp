// Rounds that take a little arithmetic. Their numbers are chosen to come out whole.
#include "core/base/text.h"
#include "core/lesson/questions/round_parts.h"
#include "core/words/literal.h"

namespace ringlab {
namespace {

std::string number_of(const RoundSource& from, std::uint64_t value) { return from.words.number(grouped(value)); }

Round home_round(const RoundSource& from) {
  const Words& words = from.words;
  const std::uint32_t servers = 5 + from.random.below(3);
  const std::uint32_t remainder = 2 + from.random.below(servers - 3);
  const std::uint32_t times = 7 + from.random.below(9);
  const std::string hashed = std::to_string((times * servers) + remainder);
  const auto server = [&](std::uint32_t number) { return words("server-n"_word, {std::to_string(number)}); };

  Round round = staged(from, list_of(servers), "light " + cache_name(remainder));
  ask(round, from, words("drill-home"_word, {std::to_string(servers), std::to_string(servers - 1), hashed}),
      server(remainder),
      {{server(remainder + 1), words("slip-from-one"_word)},
       {server((times * servers + remainder) % (servers - 1)),
        words("slip-last-number"_word, {std::to_string(servers), std::to_string(servers - 1)})},
       {server(servers - remainder), words("slip-to-next-multiple"_word)},
       {server(times), words("slip-quotient"_word)}},
      words("drill-home-reason"_word,
            {hashed, std::to_string(times), std::to_string(servers), std::to_string(remainder)}));
  return round;
}

Round flood_round(const RoundSource& from) {
  const Words& words = from.words;
  const std::uint32_t servers = 3 + from.random.below(7);
  const std::uint64_t each = std::uint64_t{100} * (1 + from.random.below(5));
  const std::uint64_t rate = each * (servers + 1);
  Round round = staged(from, list_of(servers), "add\nshow moved");
  ask(round, from, words("drill-flood"_word, {std::to_string(servers), grouped(rate)}), number_of(from, each * servers),
      {{number_of(from, each), words("slip-ring"_word)},
       {"0", words("slip-migrates"_word)},
       {number_of(from, rate), words("slip-all-move"_word)}},
      words("drill-flood-reason"_word,
            {std::to_string(servers), std::to_string(servers + 1), grouped(each * servers)}));
  return round;
}

Round spread_round(const RoundSource& from) {
  const Words& words = from.words;
  constexpr std::uint32_t kRoots[] = {4, 5, 10};
  const std::uint32_t root = kRoots[from.random.below(std::size(kRoots))];
  const std::uint32_t vnodes = root * root;
  const std::uint32_t times = from.random.below(2) == 0 ? 2 : 5;
  const std::uint32_t needed = vnodes * times * times;
  Round round = staged(from, ring_of(10, vnodes), cat({"vnodes ", std::to_string(needed), "\nhide moved"}));
  ask(round, from,
      words("drill-spread"_word, {grouped(vnodes), std::to_string(100 / root),
                                  decimal(100.0 / root / times, 100 % (root * times) == 0 ? 0 : 1)}),
      number_of(from, needed),
      {{number_of(from, std::uint64_t{vnodes} * times), words("slip-in-proportion"_word)},
       {number_of(from, vnodes / times), words("slip-fewer-points"_word)}},
      words("drill-spread-reason"_word, {std::to_string(times), std::to_string(times * times), grouped(needed)}));
  return round;
}

Round cost_round(const RoundSource& from) {
  const Words& words = from.words;
  const std::uint32_t doublings = 2 + from.random.below(3);
  const std::string times = std::to_string(1U << doublings);
  const std::uint32_t vnodes = 10 * (1 + from.random.below(5));
  Round round = staged(from, ring_of(4, vnodes), cat({"vnodes ", std::to_string(vnodes << doublings), "\nhide moved"}));
  ask(round, from, words("drill-cost"_word, {grouped(vnodes), grouped(vnodes << doublings)}),
      words("cost-memory"_word, {times, std::to_string(doublings)}),
      {{words("cost-steps"_word, {times}), words("slip-linear-search"_word)},
       {words("cost-copies"_word, {times}), words("slip-points-are-copies"_word)},
       {words("cost-nothing"_word), words("slip-points-are-free"_word)}},
      words("drill-cost-reason"_word, {times, std::to_string(doublings)}));
  return round;
}

Round donors_round(const RoundSource& from) {
  const Words& words = from.words;
  const std::uint32_t vnodes = 3 + from.random.below(4);
  const std::uint32_t servers = 8 + from.random.below(2);
  Round round = staged(from, ring_of(servers, vnodes), "add\nshow moved");
  ask(round, from, words("drill-donors"_word, {std::to_string(servers), std::to_string(vnodes)}),
      std::to_string(vnodes),
      {{"1", words("slip-one-donor"_word)}, {std::to_string(servers), words("slip-all-donors"_word)}},
      words("drill-donors-reason"_word, {std::to_string(vnodes)}));
  return round;
}

}  // namespace

Round remainder_round(const RoundSource& from) { return from.number % 2 == 0 ? home_round(from) : flood_round(from); }

Round points_round(const RoundSource& from) {
  constexpr DrillKind::Maker kSorts[] = {spread_round, cost_round, donors_round};
  return kSorts[from.number % std::size(kSorts)](from);
}

Round weight_round(const RoundSource& from) {
  // nginx makes this many points for each unit of weight. Each pair is the light servers, and the heavy one's weight.
  constexpr std::uint64_t kNginxPoints = 160;
  constexpr std::pair<std::uint32_t, std::uint32_t> kPools[] = {{3, 2}, {3, 7}, {4, 4}, {4, 6}, {3, 3}};
  const Words& words = from.words;
  const auto [light, weight] = kPools[from.random.below(std::size(kPools))];
  const std::uint32_t total = light + weight;
  Round round =
      staged(from, cat({ring_of(light + 1, kNginxPoints), "weight cache-a ", std::to_string(weight), "\nhide shares"}),
             "show shares");
  const std::string pool =
      words("drill-pool"_word, {std::to_string(light + 1), code("weight=" + std::to_string(weight))});

  if (from.number % 2 == 0) {
    ask(round, from, words("drill-pool-points"_word, {pool, grouped(kNginxPoints)}),
        number_of(from, kNginxPoints * total),
        {{number_of(from, kNginxPoints * (light + 1)), words("slip-no-weight"_word)},
         {std::to_string(total), words("slip-no-vnodes"_word)},
         {number_of(from, kNginxPoints * weight * (light + 1)), words("slip-all-heavy"_word)}},
        words("drill-pool-points-reason"_word,
              {std::to_string(total), grouped(kNginxPoints), grouped(kNginxPoints * total)}));
  } else {
    ask(round, from, words("drill-pool-share"_word, {pool}), some_in(words, weight, total),
        {{some_in(words, 1, light + 1), words("slip-no-weight"_word)},
         {some_in(words, weight, total + 1), words("slip-counted-twice"_word)}},
        words("drill-pool-share-reason"_word, {std::to_string(weight), std::to_string(total)}));
  }
  return round;
}

Round hot_key_round(const RoundSource& from) {
  constexpr std::uint64_t kRate = 1'000;
  const Words& words = from.words;
  const std::uint32_t servers = 4 + from.random.below(2);
  const std::uint64_t hot = std::uint64_t{200} * (2 + from.random.below(3));
  const std::uint64_t ordinary = (kRate - hot) / servers;
  const std::string heat = cat({"heat user:7 ", std::to_string(100 * hot / kRate), "%\n"});
  const std::string setting = words("drill-hot"_word, {std::to_string(servers), grouped(kRate), grouped(hot)});
  const std::string even = number_of(from, kRate / servers);
  const std::string whole = number_of(from, hot + ordinary);

  if (from.number % 2 == 0) {
    Round round = staged(from, cat({ring_of(servers, 1'000), heat, "hide shares"}), "show machines load");
    ask(round, from, words("drill-hot-load"_word, {setting}), whole,
        {{even, words("slip-points-cure"_word)}, {number_of(from, hot), words("slip-only-hot"_word)}},
        words("drill-hot-load-reason"_word,
              {grouped(hot), grouped(kRate - hot), std::to_string(servers), grouped(hot + ordinary)}));
    return round;
  }
  Round round =
      staged(from, cat({ring_of(servers, 1'000), heat, "hide shares"}), "cool user:7 replicas 2\nshow machines load");
  ask(round, from, words("drill-hot-copies"_word, {setting}), number_of(from, (hot / 2) + ordinary),
      {{whole, words("slip-copy-unread"_word)},
       {even, words("slip-two-for-all"_word)},
       {number_of(from, hot / 2), words("slip-only-hot"_word)}},
      words("drill-hot-copies-reason"_word, {grouped(hot / 2), grouped(ordinary), grouped((hot / 2) + ordinary)}));
  return round;
}

}  // namespace ringlab
