#pragma once

#include "core/present/store_text.h"
#include "core/sim/models/routers/routers.h"

/// The routers in words. The stage's captions and what a screen reader hears both come from here.
namespace ringlab {

/// The key that requests by hand are for: the followed one, if it is one of the cluster's.
std::uint32_t routed_key(const Scene& scene);

/// How far the routers disagree.
Headline split_headline(const Cluster& cluster, const Routers& routers, const Words& words);

/// What came of the latest request by hand, if there has been one.
std::optional<TonedHeadline> exchange_headline(const Routers& routers, const Words& words);

/// `heard` routers have the true list after this round.
Headline gossip_headline(const Cluster& cluster, std::uint32_t heard, std::uint32_t round, const Words& words);

/// The two prices that a time-out trades: false alarms, and dropped requests.
std::vector<TonedHeadline> timeout_headlines(const Routers& routers, const Words& words);

/// What to say after a command to the routers.
std::string routers_news(const Scene& scene, const Words& words);

}  // namespace ringlab
