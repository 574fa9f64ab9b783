#pragma once

#include "core/present/chart_sentences.h"
#include "core/present/narration.h"
#include "core/sim/models/caches/traffic.h"

/// What the requests do to the servers, in the figures that `show machines` draws and says.
namespace ringlab {

/// The requests a second that the server can expect, as the `load` query counts them.
std::uint64_t load_of(const Sim& sim, ServerId server);
/// Those of them that are over its capacity.
std::uint64_t excess_of(const Sim& sim, ServerId server);
/// How often a hot key is written in a second. Each of its copies takes that many writes.
std::uint64_t writes_to(const Cluster& cluster, const HotKey& hot);

/// The worst that is happening: stale answers, a cure's extra writes, or else, with `load`, what was dropped or
/// taken over, and without it the misses.
/// It is empty while a server overflows, since the figure at the spill is then the one that matters.
TonedHeadline load_headline(const Scene& scene, const Words& words);

/// The misses in the second after the latest change, or later on in the latest second. Empty with no traffic.
std::optional<Headline> misses_headline(const Scene& scene, const Words& words);

/// How many of the keys that a server owns it lacks, or has an old value of. Of very many keys, the first are counted.
struct Holding {
  std::uint32_t owned = 0;
  std::uint32_t missing = 0;
  std::uint32_t old = 0;

  /// Whether enough are old to round to 1%.
  [[nodiscard]] bool is_stale() const { return 200 * old >= owned && old > 0; }
};
/// One for each server.
std::vector<Holding> holdings_of(const Sim& sim);
/// 1 of 4 as "25%".
std::string whole_share(std::uint32_t part, std::uint32_t whole);

Sentences load_in_words(const Scene& scene, const Words& words);

/// Whether it has given a stale answer in the last few seconds, going by the requests that are drawn.
bool gives_old_values(const Sim& sim, ServerId server);
/// What the router does besides sending each request to its owner: a cure, or writes to replicas. Empty if nothing.
std::string router_note(const Sim& sim, const Words& words);

}  // namespace ringlab
