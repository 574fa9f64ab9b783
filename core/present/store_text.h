#pragma once

#include "core/present/narration.h"
#include "core/sim/models/store/store.h"

/// Copies and the store in words. The stage's captions and what a screen reader hears both come from here.
namespace ringlab {

/// Which picture of the copies takes the place of the rule's own, if any. With the store on one always does, because
/// the rule's picture would show a failed server giving up its place.
std::optional<Part> store_picture(const Scene& scene);

/// The cluster, with any servers that are still leaving its store.
const Cluster& members_of(const Sim& sim);

/// The copies, and what the shown change did to them. Each is null if counting it would hold up a frame.
const Copies* shown_copies(const Scene& scene);
const CopyMovement* shown_copy_movement(const Scene& scene);
/// The share of the keys that a server would store, if its fair share of them is `fair`.
double fair_to_store(const Cluster& cluster, double fair);

/// Over the servers' tanks: one figure; under traffic, the two that trade against each other come first. There must be
/// copies.
std::vector<TonedHeadline> stored_headlines(const Scene& scene, const Words& words);
/// What came of the latest request by hand. The store must be on.
TonedHeadline request_headline(const Scene& scene, const Words& words);
TonedHeadline pairs_headline(const Scene& scene, const Words& words);
/// Whether the servers that are down cut off any key. Empty if none is down, or the store is off.
std::optional<TonedHeadline> outage(const Scene& scene, const Words& words);

/// A figure beside the pairs, which the share of them that is at risk is traded against.
struct Gauge {
  TonedHeadline verdict;
  double value;
};
/// In keys: the outage that there is, or else the mean of those that a pair would cause. Empty if no pair causes one.
std::optional<Gauge> outage_size(const Scene& scene, const Words& words);
/// What the fullest server stores, in averages. Both are empty if counting would hold up a frame.
std::optional<Gauge> fullest_against_average(const Scene& scene, const Words& words);
/// Why copies or hints are not on their way, if that is for want of the Play button which the view offers.
std::optional<Word> waiting_for_play(const Scene& scene);
/// Every server, clockwise by its first point. More points and failures leave this order as it is.
std::vector<ServerId> by_first_point(const Cluster& cluster);

/// "16 points each".
std::string points_each(std::uint32_t vnodes, const Words& words);
std::string in_a_sentence(const Headline& headline, const Words& words);
/// That of whichever `store_picture` shows.
std::string store_headline_in_words(const Scene& scene, const Words& words);

/// A point that the followed key's walk comes to, or one just beyond.
struct WalkStop {
  ServerId server;
  std::size_t copy = 0;  ///< Which copy it takes, from 1; 0 if none.
  std::string role;      ///< "copy 2", "has one" or "same zone". Empty past the last copy, or while owners are hidden.
};
/// Empty with no followed key, or no ring.
std::vector<WalkStop> followed_walk(const Scene& scene, const Words& words);

/// One of the servers that a request for the key is about.
struct Replica {
  ServerId server;
  Store::Version version;
  bool serves;
  ServerId stands_for = kNobody;
  std::string state;  ///< "down", "behind", "repaired", "filling", "stand-in for C", "handed to C" or empty.

  [[nodiscard]] bool has_handed_over() const { return stands_for != kNobody && version == 0; }
};
/// The key that requests by hand are for: the followed one if the store holds it. The store must be on, as for the
/// next.
std::uint32_t requested_key(const Scene& scene);
std::vector<Replica> replicas_of(const Scene& scene, std::uint32_t key, const Words& words);
/// The server's part in a request for that key, or null.
const Store::Answer* answer_of(const std::optional<Store::Exchange>& exchange, std::uint32_t key, ServerId server);
/// "v2", or a dash for none.
std::string version_text(Store::Version version, const Words& words);

}  // namespace ringlab
