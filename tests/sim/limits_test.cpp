// Each limit, from just under it and just over.
#include "core/base/limits.h"
#include "core/sim/analysis/survey.h"
#include "core/sim/models/caches/traffic.h"
#include "core/sim/sim.h"
#include "core/sim/work.h"
#include "tests/support/scripted.h"

namespace ringlab {
namespace {

using testing::HasSubstr;

class Limits : public Scripted<Sim> {
 protected:
  void expect_edge(const std::string& under, const std::string& over, std::string_view limit) {
    const State before = subject.state();
    EXPECT_THAT(refusal(over), testing::AllOf(HasSubstr("limit"), HasSubstr(std::string(limit))))
        << shortened(over, 60);
    EXPECT_EQ(subject.state().cluster, before.cluster);
    run(under);
  }
};

TEST_F(Limits, OfSingleSettings) {
  const std::pair<const char*, std::uint64_t> settings[] = {
      {"keys", 1'000'000},     {"vnodes", 2'000'000}, {"replicas", 1'000},      {"rate", 100'000},
      {"capacity", 1'000'000}, {"cool k split", 100}, {"cool k replicas", 100}, {"weight cache-a", 4'294'967'295},
      {"heat k", 100},         {"writes", 100}};
  for (const auto& [verb, most] : settings) {
    expect_edge(cat({verb, " ", std::to_string(most)}), cat({verb, " ", std::to_string(most + 1)}), grouped(most));
  }
  expect_edge("seed 18446744073709551615", "seed 18446744073709551616", "18,446,744,073,709,551,615");
}

TEST_F(Limits, OfServers) {
  expect_edge("servers" + server_names(1'000), "servers" + server_names(1'001), "1,000");
  expect_edge("remove s1\nadd", "add", "1,000");
}

TEST_F(Limits, OfPointsHoweverTheyAreReached) {
  run("strategy ring");
  expect_edge("vnodes 500,000", "vnodes 500,001", "2,000,000");
  for (const char* more : {"add", "weight cache-a 2"}) EXPECT_THAT(refusal(more), HasSubstr("2,000,000"));
  run("strategy modulo\nadd");
  for (const char* ring : {"strategy ring", "strategy bounded"}) EXPECT_THAT(refusal(ring), HasSubstr("2,000,000"));
  EXPECT_THAT(ask("moved-under ring"), HasSubstr("2,000,000"));
  run(R"(config "upstream u {\n hash $k consistent;\n server a:1;\n server b:1 weight=2;\n}")");
  expect_edge("weight a:1 12,498", "weight a:1 12,499", "2,000,000");
}

TEST_F(Limits, OfNamesAndKeys) {
  const std::string longest(4'096, 'x');
  expect_edge("add " + longest, "add y" + longest, "4,096");
  expect_edge("heat " + longest + " 1%", "heat y" + longest + " 1%", "4,096");
  expect_edge("cool " + longest + " app", "cool y" + longest + " app", "4,096");
  EXPECT_THAT(ask("owner " + longest), Not(StartsWith("error")));
  EXPECT_THAT(ask("owner y" + longest), HasSubstr("4,096"));
}

TEST_F(Limits, OfAConfig) {
  const auto padded = [](std::size_t bytes) {
    const std::string text = "upstream u { hash $k consistent; server a:1; }";
    return "config " + quote(text + std::string(bytes - text.size(), '\n'));
  };
  expect_edge(padded(limits::kInputBytes), padded(limits::kInputBytes + 1), "1 MB");
}

TEST_F(Limits, OfHotKeys) {
  for (std::size_t i = 1; i <= 31; ++i) run(cat({"heat ", key_name(i), " 1%"}));
  run("cool last app");
  expect_edge("heat last 1%", "heat another 1%", "32");
}

TEST_F(Limits, OfServersTimesKeys) {
  run("strategy rendezvous\nservers" + server_names(100));
  expect_edge("keys 100,000", "keys 100,001", "10,000,000");
  run("strategy modulo\nkeys 100,001");
  expect_edge("keys 100,000\ntick 0", "tick 0", "10,000,000");
  run("add");
  EXPECT_EQ(traffic_of(subject), nullptr);
}

TEST_F(Limits, OfOneTick) {
  run("rate 1");
  expect_edge("tick 3,600", "tick 3600.001", "3,600");
  run("rate 100,000");
  EXPECT_LE(work_of::requests(subject.cluster(), 1'999), limits::kTickRequests);
  EXPECT_THAT(refusal("tick 200.1"), HasSubstr("20,000,000"));
  EXPECT_EQ(subject.time(), 3'600);
}

TEST_F(Limits, OfTheWalkToFarReplicas) {
  run("strategy ring\nweight cache-a 1,000,000\nreplicas 2");
  EXPECT_THAT(refusal("tick 1"), HasSubstr("20,000,000"));
  expect_edge("cool k split 19", "cool k split 20", "20,000,000");
}

TEST_F(Limits, TheSurveyShrinksAsTheRingGrows) {
  run("servers" + server_names(100));
  EXPECT_EQ(Survey(subject.cluster(), 16).planned(), 1'000);
  EXPECT_THAT(Survey(subject.cluster(), 160).planned(), between(50, 999));
  run("vnodes 20,000");
  EXPECT_EQ(ask("rings-largest"), "none");
  EXPECT_LT(subject.work(), 100'000);
}

TEST_F(Limits, AThousandCommandsBuildOneRing) {
  run("strategy ring\nvnodes 10,000\n" + repeated("seed 1\nseed 2\n", 500));
  EXPECT_LT(subject.work(), 1'000'000);
  EXPECT_THAT(ask("owner user:7"), StartsWith("cache-"));
  const std::uint64_t built = subject.work();
  EXPECT_THAT(number("count cache-a"), between(2'300, 2'700));
  EXPECT_LT(subject.work() - built, 1'000);
}

TEST_F(Limits, EmptyCachesForNewServersCountAsWork) {
  run("tick 0\nservers" + server_names(1'000) + "\nundo");
  const std::uint64_t before = subject.work();
  run("redo");
  EXPECT_GT(subject.work() - before, 1'000'000);
}

}  // namespace
}  // namespace ringlab
