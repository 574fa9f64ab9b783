#include "core/sim/analysis/comparison.h"

#include "core/sim/commands/edits.h"

namespace ringlab {

Change change_to_compare(const State& state) {
  const Cluster& now = *state.cluster;
  if (!state.change || state.change->before.servers == now.servers) return {now, edited(now, {"add"}).value_or(now)};
  return {state.change->before, now};
}

Result<HalfTrial> begin_trial(const Strategy& strategy, const Change& change, const Layout* similar) {
  Change tried = with_strategy(strategy, change);
  RINGLAB_TRY(check_limits(tried.before));
  RINGLAB_TRY(check_limits(tried.after));
  auto before = std::make_shared<Layout>(tried.before, similar);
  return HalfTrial{std::make_shared<Change>(std::move(tried)), std::move(before)};
}

StrategyResult HalfTrial::finish() const {
  const Layout after(tried->after, before.get());
  return StrategyResult{.imbalance = after.imbalance(),
                        .moved = Movement(*tried, *before, after).share(),
                        .least = least_by_weight(*tried),
                        .cost = after.placement().cost(),
                        .ignores_weights = tried->after.ignores_weights(),
                        .unowned = static_cast<double>(after.unowned()) / tried->after.keys};
}

}  // namespace ringlab
