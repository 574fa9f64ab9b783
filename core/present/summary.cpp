#include "core/present/summary.h"

#include "core/base/text.h"
#include "core/present/narration.h"
#include "core/present/store_text.h"
#include "core/words/literal.h"

namespace ringlab {
namespace {

constexpr std::size_t kMostRows = 50;

std::vector<std::string> summary_row(const Scene& scene, ServerId id, const Words& words) {
  const Cluster& cluster = scene.sim.cluster();
  const Layout& layout = scene.sim.layout();
  const std::string name = cat({badge_text(cluster.badges[id]), ": ", shortened(cluster.servers[id].name, 200)});
  return {cluster.servers[id].up ? name : cat({name, " (", words("down"_word), ")"}),
          words.number(grouped(layout.count(id))), words.number(percent(layout.share(id))),
          words.number(percent(scene.sim.demand().shares[id]))};
}

}  // namespace

Summary stage_summary(const Scene& scene, const Words& words) {
  const Cluster& cluster = scene.sim.cluster();
  const View& view = scene.view;
  Summary result{.caption =
                     words("summary"_word, {rule_title(cluster, words), grouped(cluster.up()), grouped(cluster.keys)})};
  if (store_picture(scene)) {  // Those are about copies, not owners, and describe themselves.
    result.notes = notices(scene, words);
    return result;
  }
  if (view.shows("owners"_part)) {
    result.columns = {words("server"_word), words("keys"_word), words("share-of-keys"_word),
                      words("share-of-requests"_word)};
    for (ServerId id = 0; id < std::min(cluster.servers.size(), kMostRows); ++id)
      result.rows.push_back(summary_row(scene, id, words));
    if (cluster.servers.size() > kMostRows)
      result.notes.push_back(words("n-more"_word, {grouped(cluster.servers.size() - kMostRows)}));
  }
  if (const Headline top = headline(scene, words); !top.caption.empty()) {
    result.notes.push_back(
        std::string(trim(cat({words.number(top.figure), " ", top.caption, top.note.empty() ? "" : "; ", top.note}))));
  }
  if (std::string points = points_in_words(scene, words); !points.empty()) result.notes.push_back(std::move(points));
  if (const std::optional<Headline> probe = probe_reading(scene, words))
    result.notes.push_back(cat({trim(cat({probe->caption, " ", probe->note})), "."}));
  if (view.followed) result.notes.push_back(lookup_sentence(scene, words, *view.followed));
  for (const HotKey& hot : cluster.hot)
    result.notes.push_back(words(
        "hot-summary"_word, {shortened(hot.key, kKeyInSentence), percent_text(hot.heat), words(cure_title(hot.cure))}));
  if (const Model* model = scene.sim.model()) result.notes.push_back(words(model->headline()));
  for (std::string& notice : notices(scene, words)) result.notes.push_back(std::move(notice));
  return result;
}

}  // namespace ringlab
