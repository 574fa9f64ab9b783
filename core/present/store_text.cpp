#include "core/present/store_text.h"

#include <cmath>

#include "core/base/text.h"
#include "core/placement/ring.h"
#include "core/sim/models/store/store.h"
#include "core/sim/work.h"
#include "core/words/literal.h"

namespace ringlab {
namespace {

constexpr std::size_t kFewestStops = 6;
constexpr std::size_t kMostStops = 24;

bool is_quick(const Cluster& cluster) { return work_of::copies(cluster, cluster.keys) <= limits::kFrameWork; }

bool has_failure(const Cluster& cluster) { return cluster.up() < cluster.servers.size(); }

/// Sharing an arc is what decides an outage only if a key can spare exactly one copy.
bool pairs_decide(const Cluster& cluster) {
  return cluster.store.on && cluster.replicas == cluster.store.larger_quorum() + 1;
}

std::string points_note(const Cluster& cluster, const Words& words) {
  return cluster.uses_vnodes() ? points_each(cluster.vnodes, words) : "";
}

/// Two clusters that look the same keep their copies in different places, so a picture with zones says which it shows.
std::string walk_note(const Cluster& cluster, const Words& words) {
  if (cluster.zones.empty() || cluster.replicas == 1) return "";
  return words(cluster.zone_aware ? "walk-aware"_word : "walk-unaware"_word);
}

TonedHeadline cut_off_headline(const Store& store, const Cluster& cluster, const Words& words) {
  const std::uint32_t keys = store.cut_off();
  const std::uint32_t needed = cluster.store.larger_quorum();
  return {
      {percent(static_cast<double>(keys) / cluster.keys),
       words(needed == 1 ? "no-copy-up"_word : "too-few-up"_word, {grouped(needed)}),
       join_given({words("n-of-keys"_word, {grouped(keys), grouped(cluster.keys)}), walk_note(cluster, words)}, ". ")},
      keys > 0 ? Tone::kBad : Tone::kGood};
}

TonedHeadline fullest_headline(const Scene& scene, const Words& words) {
  const Cluster& cluster = scene.sim.cluster();
  const std::span<const std::uint32_t> stored = scene.sim.copies()->stored();
  const auto fullest = static_cast<std::size_t>(std::ranges::max_element(stored) - stored.begin());
  const Cluster placed = as_placed(cluster);
  const std::string fair = percent(fair_to_store(placed, placed.fair_shares()[fullest]));
  return {{percent(static_cast<double>(stored[fullest]) / cluster.keys),
           words("stored-on"_word, {name_of(cluster, fullest)}),
           join_given({walk_note(cluster, words), words("fair-to-store"_word, {fair})}, ". ")}};
}

/// What came of the last second's requests, with `beside` as a third figure if there is one.
std::vector<TonedHeadline> request_rates(const Tally& second, std::optional<TonedHeadline> beside, const Words& words) {
  const auto rate = [&](std::uint32_t Tally::* count, Word caption, Word shorter, Tone if_any) {
    const Headline text{percent(second.rate(count)), words(beside ? shorter : caption),
                        beside ? words("of-requests"_word) : ""};
    return TonedHeadline{text, second.*count > 0 ? if_any : Tone::kGood};
  };
  std::vector<TonedHeadline> all{rate(&Tally::stale, "are-stale"_word, "stale-short"_word, Tone::kWarning),
                                 rate(&Tally::drops, "are-refused"_word, "refused-short"_word, Tone::kBad)};
  if (beside) all.push_back(std::move(*beside));
  return all;
}

std::string state_of(const Replica& replica, const Scene& scene, std::uint32_t key, const Words& words) {
  const Store& store = **store_of(scene.sim);
  const Cluster& cluster = store.members();
  if (!cluster.servers[replica.server].up) return words("down"_word);
  if (replica.stands_for != kNobody) {
    return words(replica.has_handed_over() ? "handed-to"_word : "hint-for"_word,
                 {badge_text(cluster.badges[replica.stands_for])});
  }
  if (!replica.serves) return words("joining"_word);
  if (replica.version < store.latest(key)) return words("behind"_word);
  if (store.is_leaving(replica.server)) return words("leaving"_word);
  const Store::Answer* gave = answer_of(store.last_read(), key, replica.server);
  return gave != nullptr && gave->version < store.last_read()->version ? words("repaired"_word) : "";
}

}  // namespace

std::optional<Part> store_picture(const Scene& scene) {
  const bool on = scene.sim.cluster().store.on;
  if (scene.view.shows("donors"_part)) return "donors"_part;
  if (scene.view.shows("pairs"_part)) return "pairs"_part;
  if (scene.view.shows("quorum"_part) && on) return "quorum"_part;
  return on || scene.view.shows("stored"_part) ? std::optional("stored"_part) : std::nullopt;
}

const Copies* shown_copies(const Scene& scene) { return is_quick(scene.sim.cluster()) ? scene.sim.copies() : nullptr; }

const CopyMovement* shown_copy_movement(const Scene& scene) {
  if (shown_change(scene) == nullptr || !is_quick(scene.sim.cluster())) return nullptr;
  return scene.sim.copy_movement().value_or(nullptr);
}

double fair_to_store(const Cluster& cluster, double fair) { return std::min(fair * cluster.replicas, 1.0); }

const Cluster& members_of(const Sim& sim) {
  const Store* store = sim.has_started() ? store_of(sim).value_or(nullptr) : nullptr;
  return store != nullptr ? store->members() : sim.cluster();
}

std::vector<TonedHeadline> stored_headlines(const Scene& scene, const Words& words) {
  const Cluster& cluster = scene.sim.cluster();
  if (members_of(scene.sim).servers.empty()) return {{{.caption = words("no-server-up"_word)}}};
  TonedHeadline title{
      {.caption = words("stored-title"_word, {grouped(cluster.keys)}), .note = walk_note(cluster, words)}};
  if (!scene.view.shows("owners"_part)) {
    if (const std::optional<std::string>& key = scene.view.followed; key && cluster.replicas > 1)
      title.text.caption = words("who-holds"_word, {grouped(cluster.replicas), shortened(*key, kKeyInHeadline)});
    return {title};
  }
  const Store* store = store_of(scene.sim).value_or(nullptr);
  const bool running = store != nullptr && scene.view.shows("traffic"_part);
  const Tally second = running ? store->last_second() : Tally{};
  const std::uint32_t donors = store != nullptr ? store->donors() : 0;
  const std::string from =
      join_given({words("from-donors"_word, {grouped(donors)}), points_note(cluster, words)}, ". ");

  const std::uint32_t left = store != nullptr ? store->left_to_stream() : 0;
  const CopyMovement* copies = shown_copy_movement(scene);
  const std::uint32_t moved = copies != nullptr ? copies->moved : 0;
  std::optional<TonedHeadline> lost;
  if (store != nullptr && store->keys_lost() > 0)
    lost = TonedHeadline{{grouped(store->keys_lost()), words("are-lost"_word)}, Tone::kBad};

  if (running) {
    if (lost) return request_rates(second, lost, words);
    if (left > 0) return request_rates(second, TonedHeadline{{grouped(left), words("to-stream-short"_word)}}, words);
    if (moved > 0) return request_rates(second, TonedHeadline{{grouped(moved), words("copies-made"_word)}}, words);
    return request_rates(second, std::nullopt, words);
  }
  if (lost) {
    lost->text.note = words("lost-note"_word);
    return {*lost};
  }
  if (left > 0) return {{{grouped(left), words("copies-to-make"_word), from}}};
  if (moved > 0 && donors == 0) return {{{grouped(moved), words("copies-made"_word), title.text.note}}};
  if (moved > 0) return {{{decimal(store->seconds_streamed(), 1), words("to-stream-n"_word, {grouped(moved)}), from}}};
  if (store != nullptr && has_failure(cluster)) return {cut_off_headline(*store, cluster, words)};
  return {scene.view.shows("shares"_part) && !cluster.servers.empty() ? fullest_headline(scene, words) : title};
}

TonedHeadline request_headline(const Scene& scene, const Words& words) {
  const Result<const Store*> found = store_of(scene.sim);
  if (!found) return {{.caption = found.error().message}};
  const Store& store = **found;
  const Cluster& cluster = scene.sim.cluster();
  const std::uint32_t key = requested_key(scene);
  const std::string latest = version_text(store.latest(key), words);
  const std::string read_quorum = scene.view.shows("owners"_part) ? grouped(cluster.store.read_quorum) : "?";
  TonedHeadline verdict{
      {.caption = words("key-is-at"_word, {key_name(key), latest}),
       .note = words("quorums"_word, {grouped(cluster.replicas), grouped(cluster.store.write_quorum), read_quorum})}};

  const std::optional<Store::Exchange>& last = store.last_exchange();
  if (!last || last->key != key) return verdict;
  const Word refusal = store.last_read() ? "read-refused"_word : "write-refused"_word;
  const Word outcomes[] = {"read-fresh"_word, "read-missed"_word, "read-stale"_word, refusal, "write-done"_word};
  verdict.text.caption = words(outcomes[static_cast<int>(last->outcome)], {version_text(last->version, words), latest});
  verdict.text.note = cat({key_name(key), ": ", verdict.text.note});
  verdict.tone = tone_of(last->outcome);
  return verdict;
}

TonedHeadline pairs_headline(const Scene& scene, const Words& words) {
  const Cluster& cluster = scene.sim.cluster();
  const Result<const SharedPairs*> pairs = scene.sim.shared_pairs();
  if (!pairs) return {{.caption = pairs.error().message}};
  const bool decides = pairs_decide(cluster);
  return {{percent((*pairs)->share()), words(decides ? "pairs-at-risk"_word : "pairs-share"_word),
           join_given({points_note(cluster, words), walk_note(cluster, words)}, ". ")},
          decides ? Tone::kBad : Tone::kNeutral};
}

std::optional<TonedHeadline> outage(const Scene& scene, const Words& words) {
  const Store* store = store_of(scene.sim).value_or(nullptr);
  if (store == nullptr || !has_failure(scene.sim.cluster())) return std::nullopt;
  const std::uint32_t keys = store->cut_off();
  if (keys == 0) return TonedHeadline{{.caption = words("no-outage"_word)}, Tone::kGood};
  return TonedHeadline{{.caption = words("outage"_word, {grouped(keys)})}, Tone::kBad};
}

std::optional<Gauge> outage_size(const Scene& scene, const Words& words) {
  const Cluster& cluster = scene.sim.cluster();
  const Store* store = store_of(scene.sim).value_or(nullptr);
  const SharedPairs* pairs = scene.sim.shared_pairs().value_or(nullptr);
  if (store == nullptr || pairs == nullptr || !is_quick(cluster)) return std::nullopt;
  if (has_failure(cluster)) {
    const std::uint32_t keys = store->cut_off();
    return Gauge{{{grouped(keys), words("cut-off-now"_word)}, keys > 0 ? Tone::kBad : Tone::kGood},
                 static_cast<double>(keys)};
  }
  if (!pairs_decide(cluster) || pairs->count() == 0) return std::nullopt;
  // A key is cut off by each pair of its servers.
  const auto holders = static_cast<double>(std::min<std::size_t>(cluster.replicas, cluster.servers.size()));
  const double mean = cluster.keys * holders * (holders - 1) / 2 / static_cast<double>(pairs->count());
  return Gauge{{{grouped(std::llround(mean)), words("cut-off-typically"_word)}, Tone::kBad}, std::round(mean)};
}

std::optional<Gauge> fullest_against_average(const Scene& scene, const Words& words) {
  const Copies* copies = shown_copies(scene);
  if (copies == nullptr) return std::nullopt;
  double all = 0;
  for (const std::uint32_t stored : copies->stored()) all += stored;
  if (all == 0) return std::nullopt;
  const double times = std::ranges::max(copies->stored()) * static_cast<double>(copies->stored().size()) / all;
  return Gauge{{{decimal(times, 1), words("fullest-against"_word)}}, times};
}

std::optional<Word> waiting_for_play(const Scene& scene) {
  const bool shown = scene.view.shows("traffic"_part);
  if (!scene.sim.has_started() || (shown ? !scene.view.paused : !scene.view.offers(Control::kClock)))
    return std::nullopt;
  const Store* store = store_of(scene.sim).value_or(nullptr);
  if (store == nullptr) return std::nullopt;
  if (store->has_hints_to_deliver()) return "hints-wait"_word;
  for (const ServerId id : servers_up(store->members().servers)) {
    if (store->is_sending(id)) return "streams-wait"_word;
  }
  return std::nullopt;
}

std::vector<ServerId> by_first_point(const Cluster& cluster) {
  std::vector<Server> all;
  all.reserve(cluster.servers.size());
  for (const Server& server : cluster.servers) all.push_back({server.name});
  return Ring(ring_points(all, 1, cluster.seed)).servers_from(0, all.size());
}

std::string points_each(std::uint32_t vnodes, const Words& words) {
  return vnodes == 1 ? words("one-point-each"_word) : words("points-each"_word, {grouped(vnodes)});
}

std::string in_a_sentence(const Headline& headline, const Words& words) {
  return cat({trim(cat({words.number(headline.figure), " ", headline.caption})), headline.note.empty() ? "" : "; ",
              headline.note, "."});
}

std::string store_headline_in_words(const Scene& scene, const Words& words) {
  if (store_picture(scene) == "pairs"_part) {
    const std::optional<TonedHeadline> now = outage(scene, words);
    return (now ? in_a_sentence(now->text, words) + ' ' : "") + in_a_sentence(pairs_headline(scene, words).text, words);
  }
  if (store_picture(scene) == "quorum"_part) return in_a_sentence(request_headline(scene, words).text, words);
  if (const Result<> fits = Copies::check(scene.sim.cluster()); !fits) return fits.error().message;
  std::vector<std::string> sentences;
  for (const TonedHeadline& verdict : stored_headlines(scene, words))
    sentences.push_back(in_a_sentence(verdict.text, words));
  return join(sentences, " ");
}

std::vector<WalkStop> followed_walk(const Scene& scene, const Words& words) {
  const Copies* copies = scene.sim.copies();
  const Ring* ring = copies != nullptr ? copies->layout().placement().ring() : nullptr;
  if (!scene.view.followed || ring == nullptr || ring->points().empty()) return {};
  const std::vector<ServerId> holders = copies->of(*scene.view.followed);
  const std::size_t first = ring->successor(copies->layout().hash(*scene.view.followed));
  std::vector<ServerId> missing = scene.view.shows("owners"_part) ? holders : std::vector<ServerId>{};

  std::vector<WalkStop> stops;
  for (std::size_t i = 0; i < kMostStops && (i < kFewestStops || !missing.empty()); ++i) {
    const ServerId server = ring->points()[(first + i) % ring->points().size()].server;
    if (server == kNobody) continue;
    WalkStop& stop = stops.emplace_back(WalkStop{server});
    if (std::erase(missing, server) > 0) {
      stop.copy = holders.size() - missing.size();
      stop.role = words("copy-n"_word, {grouped(stop.copy)});
    } else if (!missing.empty()) {
      const Word passed = scene.sim.cluster().zone_aware ? "same-zone"_word : "lens-full"_word;
      stop.role = words(std::ranges::count(holders, server) > 0 ? "lens-has-one"_word : passed);
    }
  }
  return stops;
}

std::uint32_t requested_key(const Scene& scene) {
  const Store& store = **store_of(scene.sim);
  const std::optional<Store::Exchange>& last = store.last_exchange();
  return key_index(scene.sim.cluster().keys, scene.view.followed.value_or("")).value_or(last ? last->key : 0);
}

std::vector<Replica> replicas_of(const Scene& scene, std::uint32_t key, const Words& words) {
  const Store& store = **store_of(scene.sim);
  std::vector<Replica> replicas;
  for (const ServerId id : store.arc_of(key).serving) replicas.push_back({id, store.held(id, key), true});
  for (const ServerId id : store.arc_of(key).joining) replicas.push_back({id, store.held(id, key), false});
  for (const Store::Answer& hint : store.hints_for(key))
    replicas.push_back({hint.server, hint.version, false, hint.stands_for});
  // A stand-in that has handed its hint over holds nothing, but its answer is still part of the latest write.
  if (const std::optional<Store::Exchange>& write = store.last_write(); write && write->key == key) {
    for (const Store::Answer& answer : write->answers) {
      if (std::ranges::find(replicas, answer.server, &Replica::server) == replicas.end())
        replicas.push_back({answer.server, 0, false, answer.stands_for});
    }
  }
  for (Replica& replica : replicas) replica.state = state_of(replica, scene, key, words);
  return replicas;
}

const Store::Answer* answer_of(const std::optional<Store::Exchange>& exchange, std::uint32_t key, ServerId server) {
  if (!exchange || exchange->key != key) return nullptr;
  const auto found = std::ranges::find(exchange->answers, server, &Store::Answer::server);
  return found != exchange->answers.end() ? &*found : nullptr;
}

std::string version_text(Store::Version version, const Words& words) {
  return version == 0 ? "–" : words("version-n"_word, {grouped(version)});
}

}  // namespace ringlab
