#pragma once

#include "core/lesson/scene/scene.h"
#include "core/sim/analysis/comparison.h"
#include "core/sim/analysis/join.h"
#include "core/sim/analysis/survey.h"

namespace ringlab {

/// The figures beside the picture that take longer than a frame: other rings, and other strategies.
/// Only what the scene's view shows is worked out, a slice at a time.
class ChartData {
 public:
  /// The numbers of points at which the spread is surveyed.
  static constexpr std::uint32_t kSurveyedPoints[] = {1, 2, 4, 8, 16, 40, 160, 400, 1'000};

  /// Does one slice of work. True while there is more.
  bool advance(const Scene& scene);

  /// Other rings with the scene's own number of points. Null unless the view shows them, or their histogram.
  [[nodiscard]] const Survey* rings() const { return rings_ ? &*rings_ : nullptr; }
  /// One for each of `kSurveyedPoints`.
  [[nodiscard]] std::span<const Survey> spreads() const { return spreads_; }
  /// Other rings with a few smaller numbers of points, and last with the scene's own.
  [[nodiscard]] std::span<const Survey> ladder() const { return ladder_; }
  /// One for each of `strategies()` so far, in their order.
  [[nodiscard]] std::span<const Result<StrategyResult>> trials() const { return trials_; }
  [[nodiscard]] const Change& compared() const { return compared_; }
  /// The `least_by_weight` of that change.
  [[nodiscard]] double least() const { return least_; }
  /// The same servers and change under hash mod N, or on a ring if the scene uses mod N.
  [[nodiscard]] const Scene* rival() const { return rival_ ? &*rival_ : nullptr; }
  /// The last server's join: with one point each if the scene has more, and then with the scene's own. Empty unless the
  /// view shows the donors, and if counting them would hold up a frame.
  [[nodiscard]] std::span<const Join> joins() const { return joins_; }
  /// Where a lookup steps over the points of servers that are down, the placement with all up, which tells whose each
  /// point is. Otherwise null.
  [[nodiscard]] const Placement* with_all_up() const { return with_all_up_.get(); }

 private:
  /// Does half of the strategy's trial, and gives the work that it took.
  std::uint64_t advance_trial(const Strategy& strategy, const Sim& sim);
  bool advance_surveys(const Scene& scene);
  void fit_ladder(const Scene& scene);
  void find_rival(const Scene& scene);
  void find_joins(const Scene& scene);

  State state_;
  std::optional<Survey> rings_;
  std::vector<Survey> spreads_;
  std::vector<Survey> ladder_;
  Change compared_;
  double least_ = 0;
  std::vector<Result<StrategyResult>> trials_;
  HalfTrial half_trial_;  ///< Of the next strategy, if it has begun.
  std::optional<Scene> rival_;
  std::vector<Join> joins_;
  std::shared_ptr<const Placement> with_all_up_;
};

}  // namespace ringlab
