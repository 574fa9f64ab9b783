#include "core/present/router_text.h"

#include "core/base/text.h"
#include "core/words/literal.h"

namespace ringlab {

std::uint32_t routed_key(const Scene& scene) {
  return key_index(scene.sim.cluster().keys, scene.view.followed.value_or("")).value_or(0);
}

Headline split_headline(const Cluster& cluster, const Routers& routers, const Words& words) {
  const Routers::Homes& homes = routers.homes();
  const std::string rule = words("routed-by"_word, {rule_title(cluster, words)});
  if (cluster.routers.count > 2)
    return {decimal(static_cast<double>(homes.all) / cluster.keys, 2), words("homes-a-key"_word), rule};
  return {percent(static_cast<double>(homes.split) / cluster.keys), words("split-keys"_word), rule,
          words("split-brief"_word)};
}

std::optional<TonedHeadline> exchange_headline(const Routers& routers, const Words& words) {
  const std::optional<Routers::Exchange>& last = routers.last_exchange();
  if (!last) return std::nullopt;
  constexpr Word kSaid[] = {"via-fresh"_word, "via-missed"_word, "via-stale"_word, "via-dropped"_word,
                            "via-wrote"_word};
  const std::string said =
      words(kSaid[static_cast<int>(last->outcome)], {grouped(last->router + 1), version_text(last->version, words)});
  return TonedHeadline{{.caption = last->refused_by == kNobody ? said : words("via-redirected"_word, {said})},
                       last->outcome == Outcome::kMiss ? Tone::kNeutral : tone_of(last->outcome)};
}

Headline gossip_headline(const Cluster& cluster, std::uint32_t heard, std::uint32_t round, const Words& words) {
  return {grouped(heard), words("have-heard"_word, {grouped(cluster.routers.count)}),
          round > 0 ? words("after-round"_word, {grouped(round)}) : "", words("heard-brief"_word)};
}

std::vector<TonedHeadline> timeout_headlines(const Routers& routers, const Words& words) {
  const std::uint32_t alarms = routers.detector().false_alarms();
  const std::uint32_t drops = routers.totals().drops;
  return {{{grouped(alarms), words("false-alarms"_word)}, alarms > 0 ? Tone::kWarning : Tone::kGood},
          {{grouped(drops), words("requests-dropped"_word)}, drops > 0 ? Tone::kBad : Tone::kGood}};
}

std::string routers_news(const Scene& scene, const Words& words) {
  const Result<const Routers*> found = routers_of(scene.sim);
  if (!found) return "";
  const Routers& routers = **found;
  const Cluster& cluster = scene.sim.cluster();
  if (scene.view.shows("gossip"_part))
    return in_a_sentence(gossip_headline(cluster, cluster.routers.count - routers.behind(), routers.rounds(), words),
                         words);
  const std::optional<TonedHeadline> exchange = exchange_headline(routers, words);
  return join_given({exchange ? in_a_sentence(exchange->text, words) : "",
                     in_a_sentence(split_headline(cluster, routers, words), words)},
                    " ");
}

}  // namespace ringlab
