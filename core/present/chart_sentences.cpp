#include "core/present/chart_sentences.h"

#include "core/base/text.h"
#include "core/present/cases.h"
#include "core/present/narration.h"
#include "core/words/literal.h"

namespace ringlab {
namespace {

constexpr std::size_t kMostFlows = 16;
constexpr std::size_t kMostCases = 20;

}  // namespace

Sentences flows_in_words(const Scene& scene, const Words& words) {
  const Change* change = shown_change(scene);
  if (change == nullptr) return {};
  const auto name = [&](const Cluster& cluster, ServerId id) {
    return id == kNobody ? words("none"_word) : name_of(cluster, id);
  };
  const std::span<const Flow> flows = scene.sim.movement()->flows;
  Sentences said;
  for (const Flow& flow : flows.first(std::min(flows.size(), kMostFlows)))
    said.push_back(
        words("flow"_word, {name(change->before, flow.from), name(change->after, flow.to), grouped(flow.keys)}));
  return said;
}

Sentences cases_in_words(const Scene& scene, const Words& words) { return {cases_of(scene, words, kMostCases).title}; }

Sentences spread_in_words(const Scene& scene, const Words& words) {
  const Cluster& cluster = scene.sim.cluster();
  if (!cluster.is_plain_ring() || cluster.is_arranged_by_hand()) return {};
  return {words("spread-summary"_word,
                {percent(scene.sim.layout().spread()), percent(expected_spread(cluster.servers, cluster.vnodes))})};
}

Sentences histogram_in_words(const ChartData& data, const Words& words) {
  const Survey* rings = data.rings();
  if (rings == nullptr || !rings->done() || rings->planned() == 0) return {};
  return {words("rings-summary"_word,
                {grouped(rings->planned()), percent(rings->mean_largest()), percent(rings->majorities())})};
}

Sentences rival_in_words(const ChartData& data, const Words& words) {
  if (data.rival() == nullptr) return {};
  const Headline top = headline(*data.rival(), words);
  return {cat({rule_title(data.rival()->sim.cluster(), words), ": ", words.number(top.figure), " ", top.caption})};
}

Sentences comparison_in_words(const ChartData& data, const Words& words) {
  if (data.trials().size() < strategies().size()) return {};
  Sentences said;
  for (std::size_t i = 0; i < strategies().size(); ++i) {
    const std::string name = words(strategies()[i].title);
    const Result<StrategyResult>& trial = data.trials()[i];
    if (!trial) {
      said.push_back(cat({name, ": ", trial.error().message}));
      continue;
    }
    said.push_back(
        words("trial-summary"_word, {name, decimal(trial->imbalance, 2), percent(trial->moved), percent(trial->least),
                                     bytes_text(trial->cost.bytes), decimal(trial->cost.steps, 1)}));
    if (trial->unowned > 0) said.push_back(cat({name, ": ", words("unowned"_word, {percent(trial->unowned)}), "."}));
    if (trial->ignores_weights) said.push_back(cat({name, ": ", words("ignores-weights"_word), "."}));
  }
  return said;
}

}  // namespace ringlab
