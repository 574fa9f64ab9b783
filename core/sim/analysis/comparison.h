#pragma once

#include "core/sim/history.h"

namespace ringlab {

/// How one strategy does on a given change of servers.
struct StrategyResult {
  double imbalance;  ///< Afterwards; see `Layout::imbalance`.
  double moved;
  double least;  ///< To reach the shares that the weights ask for.
  Cost cost;
  bool ignores_weights;
  double unowned = 0;  ///< The share of keys with no owner afterwards, which the imbalance takes no notice of.
};

/// The change to compare strategies on: the latest, if it changed the servers, or else one more server joining.
Change change_to_compare(const State& state);

/// A trial that has placed the keys before the change. Each half of one takes long enough for a frame of its own.
struct HalfTrial {
  std::shared_ptr<const Change> tried;
  std::shared_ptr<const Layout> before;

  [[nodiscard]] StrategyResult finish() const;
};
/// Refused if the cluster is over a limit of that strategy. `similar` is as for a `Layout`.
Result<HalfTrial> begin_trial(const Strategy& strategy, const Change& change, const Layout* similar);

}  // namespace ringlab
