#include "core/lesson/questions/round_parts.h"

#include "core/base/text.h"
#include "core/words/literal.h"

namespace ringlab {
namespace {

void run_all(Scene& scene, std::string_view commands) { std::ignore = scene.run(numbered_lines(commands), UINT64_MAX); }

}  // namespace

std::string cache_list(std::uint32_t servers) {
  std::string names;
  for (std::uint32_t id = 0; id < servers; ++id) names += ' ' + cache_name(id);
  return names;
}

std::string list_of(std::uint32_t servers) { return cat({"servers", cache_list(servers), "\n"}); }

std::string ring_of(std::uint32_t servers, std::uint32_t vnodes) {
  return cat({"strategy ring\n", list_of(servers), "vnodes ", std::to_string(vnodes), "\n"});
}

std::string some_in(const Words& words, std::uint32_t some, std::uint32_t all) {
  return words("n-in"_word, {std::to_string(some), std::to_string(all)});
}

Round staged(const RoundSource& from, const std::string& asked, const std::string& answered) {
  Round round{.asked = {.view = from.view}};
  run_all(round.asked, asked);
  round.asked.sim.begin_scene(false);
  round.answered = round.asked;
  run_all(round.answered, answered);
  return round;
}

void ask(Round& round, const RoundSource& from, const std::string& text, const std::string& right,
         const std::vector<Offer>& wrong, const std::string& reason) {
  const Cluster& cluster = round.answered.sim.cluster();
  Choice choice{{{.text = sentence(right, cluster), .right = true}}};
  for (const Offer& offer : wrong) {
    Rich offered = sentence(offer.text, cluster);
    const auto is_same = [&](const Option& option) { return plain(option.text) == plain(offered); };
    if (std::ranges::none_of(choice.options, is_same))
      choice.options.push_back({std::move(offered), sentence(offer.mistake, cluster)});
  }
  from.random.shuffle(choice.options);
  round.question = {sentence(text, cluster), std::move(choice), sentence(reason, cluster)};
}

void ask_for_servers(Round& round, const std::string& text, std::span<const ServerId> right,
                     const std::function<std::string(ServerId)>& mistake, const std::string& reason) {
  const Cluster& cluster = round.asked.sim.cluster();
  Choice choice{.multiple = right.size() > 1, .on_stage = true};
  for (std::size_t id = 0; id < cluster.servers.size(); ++id) {
    const bool is_right = std::ranges::count(right, id) > 0;
    choice.options.push_back({sentence(code(cluster.servers[id].name), cluster),
                              is_right ? Rich() : sentence(mistake(static_cast<ServerId>(id)), cluster), is_right});
  }
  round.question = {sentence(text, cluster), std::move(choice), sentence(reason, cluster)};
  round.needs_picture = true;
}

SmallRing::SmallRing(std::size_t servers, Random& random) {
  // The gaps start at their least, and what is left of the ring is dealt among them in lumps. Some room stays round 0.
  constexpr Position kLeastGap = 6;
  constexpr Position kMargin = 3;
  std::vector<Position> gaps(servers + 1, kLeastGap);
  gaps.front() = gaps.back() = kMargin + 1;
  Position left = kSize - (2 * (kMargin + 1)) - (kLeastGap * static_cast<Position>(servers - 1));
  while (left > 0) {
    const Position lump = 1 + random.below(std::min(left, kLeastGap));
    gaps[random.below(gaps.size())] += lump;
    left -= lump;
  }
  for (std::size_t i = 0; i < servers; ++i) positions.push_back((i == 0 ? 0 : positions.back()) + gaps[i]);
}

std::string SmallRing::commands() const {
  std::string list;
  for (std::size_t server = 0; server < positions.size(); ++server) list += ' ' + name(server);
  return cat(
      {"strategy ring\nscale ", std::to_string(kSize), "\nservers", list, "\nhide owners keys shares\nfollow\n"});
}

}  // namespace ringlab
