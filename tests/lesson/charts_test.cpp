// The figures beside the picture, and the stage in words.
#include "core/present/chart_sentences.h"

#include <cmath>

#include "core/present/narration.h"
#include "core/present/summary.h"
#include "tests/lesson/learner.h"

namespace ringlab {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Beside : public Learner {
 protected:
  /// Works everything out, and returns how many slices that took.
  int finish() {
    int slices = 0;
    while (data.advance(subject.scene())) ++slices;
    return slices;
  }
  const StrategyResult& trial(std::string_view name) const {
    return *data.trials()[*strategy_named(name) - strategies().data()];
  }
  std::vector<std::string> notes() const { return stage_summary(subject.scene(), subject.words()).notes; }
  Sentences said(Sentences (*say)(const Scene&, const Words&)) const { return say(subject.scene(), subject.words()); }
  Sentences said(Sentences (*say)(const ChartData&, const Words&)) const { return say(data, subject.words()); }
  void paste_config() { run(R"(config "upstream u { hash $k consistent; server a:1; server b:1; }")"); }

  ChartData data;
};

TEST_F(Beside, NothingIsWorkedOutUntilItIsShown) {
  EXPECT_EQ(finish(), 0);
  EXPECT_THAT(said(histogram_in_words), IsEmpty());
}

TEST_F(Beside, TheRivalMakesTheSameChangeUnderModN) {
  run("strategy ring\nvnodes 16\nadd cache-e\nshow versus");
  finish();
  EXPECT_EQ(ask("moved"), "1901");
  EXPECT_EQ(data.rival()->sim.query("moved"), "7989");
  EXPECT_THAT(said(rival_in_words), ElementsAre(HasSubstr("79.9%")));
  run("remove cache-a");
  finish();
  EXPECT_EQ(data.rival()->sim.query("servers"), "cache-b cache-c cache-d cache-e");
}

TEST_F(Beside, TheHistogramIsOfAThousandRingsAndFollowsThePoints) {
  run("strategy ring\nshow histogram");
  finish();
  EXPECT_EQ(data.rings()->samples().size(), 1'000);
  EXPECT_NEAR(data.rings()->mean_largest(), 0.521, 0.015);
  EXPECT_THAT(said(histogram_in_words), ElementsAre(HasSubstr(ask("rings-largest"))));
  run("vnodes 160");
  EXPECT_GT(finish(), 20) << "a large survey must come in slices";
  EXPECT_THAT(data.rings()->mean_largest(), between(0.25, 0.28));
}

TEST_F(Beside, TheFormulaRunsInsideTheBandWithAndWithoutWeights) {
  run("strategy ring\nservers a b c\nshow spread");
  for (const char* weight : {"1", "4"}) {
    run(cat({"weight a ", weight}));
    finish();
    ASSERT_EQ(data.spreads().size(), std::size(ChartData::kSurveyedPoints));
    for (std::size_t i = 0; i < data.spreads().size(); ++i) {
      const Survey& survey = data.spreads()[i];
      const double formula = expected_spread(subject.scene().sim.cluster().servers, ChartData::kSurveyedPoints[i]);
      double squares = 0;
      for (const Survey::Sample& sample : survey.samples()) squares += sample.spread * sample.spread;
      EXPECT_NEAR(std::sqrt(squares / static_cast<double>(survey.samples().size())) / formula, 1, 0.08);
      EXPECT_THAT(formula, between(survey.spread_at(0.05), survey.spread_at(0.95)));
    }
  }
}

TEST_F(Beside, AChangeInTheMiddleOfATrialStartsItAgain) {
  run("strategy ring\nkeys 220000\nshow compare");
  ASSERT_TRUE(data.advance(subject.scene()));
  ASSERT_LT(data.trials().size(), strategies().size()) << "a large comparison must come in slices";
  run("keys 1000\nremove cache-b");
  finish();
  for (const Strategy& strategy : strategies()) {
    const StrategyResult whole = begin_trial(strategy, data.compared(), nullptr)->finish();
    EXPECT_EQ(trial(strategy.name).moved, whole.moved);
    EXPECT_EQ(trial(strategy.name).imbalance, whole.imbalance);
  }
}

TEST_F(Beside, AStrategyThatIgnoresWeightsIsMeasuredAgainstThemAndSaidTo) {
  run("vnodes 160\nweight cache-a 3\nshow compare");
  finish();
  // cache-a should go from 1/4 to 3/6. With a quarter each, the others have 1.5 times their sixth.
  for (const char* strategy : {"modulo", "slots", "jump", "maglev"}) {
    EXPECT_TRUE(trial(strategy).ignores_weights);
    EXPECT_NEAR(trial(strategy).imbalance, 1.5, 0.06);
    EXPECT_NEAR(trial(strategy).least, 0.25, 1e-9);
  }
  EXPECT_FALSE(trial("rendezvous").ignores_weights);
  EXPECT_NEAR(trial("rendezvous").imbalance, 1, 0.06);
  EXPECT_THAT(said(comparison_in_words), Contains(HasSubstr("no notice of weights")).Times(4));
}

TEST_F(Beside, KeysThatAFailureLeavesWithNoOwnerAreOwnedUpTo) {
  run("fail cache-d\nshow compare");
  finish();
  EXPECT_NEAR(trial("slots").unowned, 0.25, 0.01);
  EXPECT_EQ(trial("ring").unowned, 0);
  EXPECT_THAT(said(comparison_in_words), Contains(HasSubstr("unowned")).Times(1));
}

TEST_F(Beside, TheSummaryHasEachServersKeysAndWhoGaveWhat) {
  run("strategy ring\nadd cache-e\nshow flows");
  EXPECT_THAT(stage_summary(subject.scene(), subject.words()).rows.back(),
              ElementsAre("E: cache-e", "995", "10.0%", "10.0%"));
  EXPECT_THAT(said(flows_in_words), Contains("cache-d gave cache-e 995 keys."));
  run("keys 100");
  EXPECT_THAT(said(flows_in_words), IsEmpty());
}

TEST_F(Beside, ARealConfigIsNotHeldToTheFormulaForTheLessonsRing) {
  run("strategy ring\nvnodes 16\nshow spread histogram");
  EXPECT_THAT(said(spread_in_words), Contains(HasSubstr("the formula says 21.5%")));
  paste_config();
  EXPECT_THAT(said(spread_in_words), IsEmpty());
  EXPECT_THAT(notes(), Contains(HasSubstr("The chart is of plain rings")));
}

TEST_F(Beside, ReplacingEveryServerIsNotBlamedOnTheStrategy) {
  paste_config();
  EXPECT_THAT(notices(subject.scene(), subject.words()), ElementsAre(HasSubstr("No server from before is left")));
}

TEST_F(Beside, ServersThatHaveLeftTheConfigAreSaidTo) {
  run("servers a:1");
  paste_config();
  EXPECT_THAT(notices(subject.scene(), subject.words()), IsEmpty());
  run("add c:1");
  EXPECT_THAT(notices(subject.scene(), subject.words()), ElementsAre(HasSubstr("no longer those in the config")));
}

}  // namespace
}  // namespace ringlab
