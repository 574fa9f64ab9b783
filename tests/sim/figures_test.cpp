// The figures that the lesson teaches, and what must hold whatever the strategy.
#include <cmath>
#include <numeric>
#include <set>

#include "core/base/random.h"
#include "core/sim/analysis/comparison.h"
#include "core/sim/analysis/survey.h"
#include "core/sim/sim.h"
#include "tests/support/scripted.h"

namespace ringlab {
namespace {

using testing::AnyOf;
using testing::HasSubstr;

class Figures : public Scripted<Sim> {
 protected:
  /// The answers for `cache-a` to `cache-d`.
  std::string of_each(std::string_view verb) const {
    std::vector<std::string> answers(4);
    for (std::uint32_t i = 0; i < 4; ++i) answers[i] = ask(cat({verb, " cache-", letters(i)}));
    return join(answers, " ");
  }

  void resize(std::uint32_t from, std::uint32_t to) {
    for (const std::uint32_t size : {from, to}) {
      std::string list = "servers";
      for (std::uint32_t i = 0; i < size; ++i) list += " cache-" + letters(i);
      run(list);
    }
  }
};

TEST_F(Figures, ModNSpreadsKeysEvenly) {
  EXPECT_EQ(ask("hash user:7"), "29187807295497908");
  EXPECT_EQ(ask("remainder user:7"), "0");
  EXPECT_EQ(ask("owner user:7"), "cache-a");
  EXPECT_EQ(of_each("count"), "2569 2465 2507 2459");
}

TEST_F(Figures, ModNMovesMostKeys) {
  run("add cache-e");
  EXPECT_EQ(ask("owner user:7"), "cache-d");
  EXPECT_EQ(ask("previous user:7"), "cache-a");
  EXPECT_EQ(ask("stayed-share"), "20.1%");
  EXPECT_EQ(ask("moved-least"), "20.0%");
  const std::tuple<std::uint32_t, std::uint32_t, const char*, const char*> changes[] = {
      {4, 5, "7989", "80.0%"}, {5, 4, "7989", "80.0%"}, {5, 7, "8572", "85.7%"}, {9, 10, "8997", "90.0%"}};
  for (const auto& [from, to, moved, theory] : changes) {
    resize(from, to);
    EXPECT_EQ(ask("moved"), moved);
    EXPECT_EQ(ask("moved-theory"), theory);
  }
}

TEST_F(Figures, ModNFollowsTheGcdFormula) {
  for (std::uint32_t n = 1; n <= 8; ++n) {
    for (std::uint32_t m = n + 1; m <= 9; ++m) {
      resize(n, m);
      EXPECT_EQ(ask("moved-theory"), percent(1 - static_cast<double>(std::gcd(n, m)) / m));
      EXPECT_NEAR(number("moved-share"), number("moved-theory"), 1.5);
    }
  }
}

TEST_F(Figures, TheFormulaKnowsWhenAServerLeavesTheMiddleOfTheList) {
  resize(1, 8);
  run("remove cache-b cache-c cache-e cache-h");
  EXPECT_EQ(ask("moved-theory"), "87.5%");
  EXPECT_NEAR(number("moved-share"), 87.5, 1);
}

TEST_F(Figures, OnePointEach) {
  run("strategy ring");
  EXPECT_EQ(ask("angle cache-d#1"), "132.0°");
  EXPECT_EQ(ask("angle cache-b#1"), "233.0°");
  EXPECT_EQ(ask("angle cache-a#1"), "259.0°");
  EXPECT_EQ(ask("angle cache-c#1"), "279.4°");
  EXPECT_EQ(ask("angle user:7"), "0.6°");
  EXPECT_EQ(ask("owner user:7"), "cache-d");
  EXPECT_EQ(ask("owner cache-b#1"), "cache-b");
  EXPECT_EQ(of_each("count"), "715 2706 578 6001");
  EXPECT_EQ(of_each("share"), "7.2% 27.1% 5.8% 60.0%");
  EXPECT_NEAR(number("arc cache-b"), (233.0 - 132.0) / 3.6, 0.1);
  EXPECT_EQ(ask("fullest"), "cache-d");

  run("add cache-e");
  EXPECT_EQ(ask("moved"), "995");
  EXPECT_EQ(ask("donors"), "cache-d");
  EXPECT_EQ(ask("receivers"), "cache-e");
  EXPECT_EQ(ask("owner user:18"), "cache-e");

  run("undo\nfail cache-d");
  EXPECT_EQ(of_each("gained"), "0 6001 0 0");
  EXPECT_EQ(ask("load cache-b"), "871");
}

TEST_F(Figures, SixteenPointsEach) {
  run("strategy ring\nvnodes 16");
  EXPECT_EQ(of_each("count"), "2700 2415 3210 1675");
  run("add cache-e");
  EXPECT_EQ(ask("moved"), "1901");
  EXPECT_EQ(ask("moved-share"), "19.0%");
  EXPECT_EQ(of_each("lost"), "576 657 367 301");
  EXPECT_EQ(ask("moved-under modulo"), "79.9%");
  run("undo\nremove cache-b");
  EXPECT_EQ(ask("lost cache-b"), "2415");
  EXPECT_EQ(of_each("gained"), "952 0 656 807");
}

TEST_F(Figures, AHotKeyAndItsCopies) {
  run("strategy ring\nvnodes 160\nheat user:7 80%");
  EXPECT_EQ(ask("share cache-c"), "21.0%");
  EXPECT_EQ(ask("traffic cache-c"), "84.2%");
  EXPECT_EQ(ask("busiest"), "cache-c");
  run("cool user:7 split 4\nreplicas 3");
  EXPECT_EQ(ask("homes user:7"), "cache-d cache-b cache-a cache-b");
  EXPECT_EQ(ask("copies user:7"), "cache-c cache-b cache-a");
}

TEST_F(Figures, AHotKeyLoadsItsOwnerByTheFormula) {
  run("heat user:7 30%");
  EXPECT_NEAR(number("traffic cache-a") / 25, 1 + 0.3 * 3, 0.03);
}

TEST_F(Figures, FourSaltedNamesRarelyReachFourServers) {
  double apart = 0;
  for (std::size_t key = 0; key < 5'000; ++key) {
    std::set<std::optional<ServerId>> homes;
    for (const char* salt : {"#1", "#2", "#3", "#4"}) homes.insert(subject.layout().owner(key_name(key) + salt));
    apart += homes.size() == 4 ? 1 : 0;
  }
  EXPECT_NEAR(apart / 5'000, 0.094, 0.012);
}

TEST_F(Figures, AJoinOnOnePointMovesAFifthOnlyOnAverage) {
  run("strategy ring\nkeys 1\nadd cache-e");
  Cluster cluster = subject.cluster();
  std::vector<double> taken;
  for (; cluster.seed < 4'000; ++cluster.seed) taken.push_back(Layout(cluster).arc(4));
  std::ranges::sort(taken);
  EXPECT_NEAR(std::reduce(taken.begin(), taken.end()) / 4'000, 0.2, 0.01);
  EXPECT_NEAR(taken[200], 0.013, 0.004);
  EXPECT_NEAR(taken[3'800], 0.53, 0.025);
}

TEST_F(Figures, TheLargestOfFourArcsIsOverHalfInHalfOfAllRings) {
  EXPECT_NEAR(number("rings-largest"), 52.1, 1.2);
  EXPECT_NEAR(number("rings-majority"), 50, 4);
}

TEST_F(Figures, SpreadFollowsTheFormula) {
  for (const auto& [vnodes, spread] : {std::pair(1U, "77.5%"), {16U, "21.5%"}, {160U, "6.8%"}}) {
    EXPECT_EQ(percent(expected_spread(Cluster{}.servers, vnodes)), spread);
    Survey survey(subject.cluster(), vnodes);
    while (!survey.done()) survey.advance(10'000);
    double squares = 0;
    for (const Survey::Sample& sample : survey.samples()) squares += sample.spread * sample.spread;
    EXPECT_NEAR(std::sqrt(squares / Survey::kRings) / expected_spread(Cluster{}.servers, vnodes), 1, 0.05);
    EXPECT_LT(survey.spread_at(0.05), survey.spread_at(0.95));
  }
}

// As Lamping and Veach (2014) measured it.
TEST_F(Figures, WithManyServersSpreadIsOneOverTheRootOfThePoints) {
  run("strategy ring\nkeys 1\nservers" + server_names(1'000));
  for (const auto& [vnodes, measured] : {std::pair("1", 99.8), {"10", 31.5}, {"100", 9.97}, {"1000", 3.16}}) {
    run(cat({"vnodes ", vnodes}));
    EXPECT_NEAR(number("spread-theory") / measured, 1, 0.02);
    EXPECT_NEAR(number("spread") / measured, 1, 0.1);
  }
}

TEST_F(Figures, AServerWithNoKeysStillCounts) {
  run("keys 1");
  EXPECT_THAT(of_each("share"), HasSubstr(" 0.0%"));
  EXPECT_EQ(subject.layout().imbalance(), 4);
  EXPECT_EQ(spread_of(std::vector{1.0, 0.0}, std::vector{0.5, 0.5}), 1);
}

TEST_F(Figures, TheComparisonIsOnTheLearnersOwnChange) {
  run("vnodes 16\nremove cache-a");
  for (const Strategy& each : all_strategies()) {
    Sim direct;
    for (const std::string& line : {cat({"strategy ", each.name}), {"vnodes 16"}, {"remove cache-a"}}) {
      ASSERT_TRUE(direct.run(line));
    }
    EXPECT_EQ(ask(cat({"moved-under ", each.name})), direct.query("moved-share"));
    EXPECT_EQ(begin_trial(each, change_to_compare(subject.state()), nullptr)->finish().imbalance,
              direct.layout().imbalance());
  }
  EXPECT_EQ(ask("bytes-under jump"), "0");
  EXPECT_EQ(ask("steps-under rendezvous"), "3.0");
}

TEST_F(Figures, JumpShowsTheLargeMoveWhenAMiddleServerLeaves) {
  run("strategy jump\nservers" + server_names(12) + "\nremove s12");
  EXPECT_EQ(ask("donors"), "s12");
  run("remove s2");
  EXPECT_GT(number("moved-share"), 85);
  EXPECT_EQ(ask("moved-theory"), "none");
}

/// The ring as it is defined, with no sorting and no index.
std::string naive_owner(const Cluster& cluster, std::string_view key) {
  std::pair<Hash, std::string> nearest{~Hash{0}, "none"};
  for (const Server& server : cluster.servers) {
    for (std::uint32_t i = 1; server.up && i <= cluster.vnodes * server.weight; ++i) {
      const Hash clockwise = hash(cat({server.name, "#", std::to_string(i)}), cluster.seed) - hash(key);
      nearest = std::min(nearest, {clockwise, server.name});
    }
  }
  return nearest.second;
}

TEST_F(Figures, OnARingOnlyTheChangedServerGainsOrLosesKeys) {
  constexpr std::size_t kKeys = 60;
  run("strategy ring\nkeys 60");
  Random random(1);
  for (int turn = 0; turn < 150; ++turn) {
    if (turn % 15 == 0) run(cat({"seed ", std::to_string(turn), "\nvnodes ", std::to_string(1 + random.below(5))}));
    const Cluster before = subject.cluster();
    const bool joins = before.servers.empty() || random.below(3) == 0;
    const Server server =
        joins ? Server{"s" + std::to_string(turn)} : before.servers[random.below(before.servers.size())];
    const std::string_view verb = joins ? "add" : !server.up ? "recover" : random.below(2) == 0 ? "fail" : "remove";
    run(cat({verb, " ", server.name}));

    int moved = 0;
    for (std::size_t key = 0; key < kKeys; ++key) {
      const std::string was = naive_owner(before, key_name(key));
      const std::string is = naive_owner(subject.cluster(), key_name(key));
      ASSERT_EQ(ask("owner " + key_name(key)), is);
      if (was == is) continue;
      ++moved;
      ASSERT_EQ(joins || !server.up ? is : was, server.name);
    }
    ASSERT_EQ(number("moved"), moved);
    ASSERT_EQ(ask("bystanders"), "0");
  }
}

class AnyStrategy : public Scripted<Sim>, public testing::WithParamInterface<const char*> {
 protected:
  AnyStrategy() { run(cat({"keys 2000\nvnodes 16\nstrategy ", GetParam()})); }

  bool is_one_of(std::initializer_list<std::string_view> names) const {
    return std::ranges::count(names, GetParam()) > 0;
  }

  std::vector<std::string> owners() const {
    std::vector<std::string> names;
    for (const ServerId id : subject.layout().owners()) {
      names.push_back(id == kNobody ? "none" : subject.cluster().servers[id].name);
    }
    return names;
  }
};

INSTANTIATE_TEST_SUITE_P(, AnyStrategy,
                         testing::Values("modulo", "ring", "slots", "rendezvous", "jump", "maglev", "bounded"),
                         [](const auto& each) { return std::string(each.param); });

TEST_P(AnyStrategy, SurvivesLosingItsLastServer) {
  for (const auto& [lose, regain] : {std::pair("remove solo", "add solo"), {"fail solo", "recover solo"}}) {
    run(cat({"servers solo\nheat user:7 50%\ncool user:7 split 2\nreplicas 2\nwrites 5%\ntick 1\n", lose, "\ntick 1"}));
    for (const char* query : {"owner user:7", "copies user:7", "servers", "receivers", "fullest", "busiest"}) {
      EXPECT_EQ(ask(query), "none") << query;
    }
    EXPECT_EQ(ask("drop-rate"), "100.0%");
    EXPECT_EQ(ask("spread"), "0.0%");
    EXPECT_EQ(ask("moved"), "2000");
    run(cat({regain, "\nrate 100\ntick 1"}));
    EXPECT_EQ(ask("share solo"), "100.0%");
    EXPECT_EQ(ask("drop-rate"), "0.0%");
    run("rate 1000");
  }
}

TEST_P(AnyStrategy, OnlyThoseThatNumberServersCareAboutTheOrderOfTheList) {
  const std::vector<std::string> first = owners();
  run("servers cache-c cache-a cache-d cache-b");
  EXPECT_EQ(owners() != first, is_one_of({"modulo", "slots", "jump"}));
}

TEST_P(AnyStrategy, AChangeAndItsReverseLeaveTheSameOwners) {
  const std::vector<std::string> first = owners();
  run("fail cache-b\nrecover cache-b");
  EXPECT_EQ(owners(), first);
  run("add cache-e\nremove cache-e");
  EXPECT_EQ(owners(), first);
}

TEST_P(AnyStrategy, MovedKeysAreCountedByName) {
  for (const char* change : {"remove cache-a", "add cache-x cache-a", "fail cache-c", "servers cache-d cache-b"}) {
    const std::vector<std::string> before = owners();
    run(change);
    const std::vector<std::string> after = owners();
    EXPECT_EQ(number("moved"),
              std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus{}, std::not_equal_to{}));
  }
}

TEST_P(AnyStrategy, AJoinMovesLittleMoreThanItMustExceptUnderModN) {
  run("add cache-e");
  EXPECT_EQ(ask("bystanders") == "0", is_one_of({"ring", "slots", "rendezvous", "jump"}));
  EXPECT_NEAR(number("moved-share"), is_one_of({"modulo"}) ? 80 : 20, 5);
}

TEST_P(AnyStrategy, CopiesAreOnDistinctServersThatAreUp) {
  run("replicas 5\nfail cache-b");
  for (const Hash key : subject.layout().hashes()) {
    const std::vector<ServerId> holders = subject.layout().copies(key, 5);
    if (is_one_of({"slots"}) && holders.empty()) continue;
    ASSERT_THAT(holders, testing::UnorderedElementsAre(0, 2, 3));
    ASSERT_EQ(holders[0], subject.layout().placement().owner(key));
  }
}

TEST_P(AnyStrategy, SequentialKeysAndSimilarNamesSpreadEvenly) {
  run("keys 20,000\nvnodes 400\nservers" + server_names(12));
  EXPECT_THAT(subject.layout().imbalance(), between(1, 1.15));
  double arcs = 0;
  for (ServerId id = 0; id < 12; ++id) arcs += subject.layout().arc(id);
  EXPECT_NEAR(arcs, 1, 1e-9);
}

TEST_P(AnyStrategy, AWeightDrawsKeysToItsServerOrIsKeptForLater) {
  const double before = number("share cache-b");
  run("weight cache-b 3");
  EXPECT_EQ(number("share cache-b") > before + 10, is_one_of({"ring", "rendezvous", "bounded"}));
  // Under bounded loads the others' caps shrink, so they pass keys among themselves too.
  if (!is_one_of({"bounded"})) {
    EXPECT_THAT(ask("receivers"), AnyOf("cache-b", "none"));
  }
  EXPECT_EQ(ask("weight cache-b"), "3");
}

TEST_P(AnyStrategy, PointsAndSeedMoveServersNeverKeys) {
  const std::vector<Hash> keys(subject.layout().hashes().begin(), subject.layout().hashes().end());
  run("vnodes 40");
  EXPECT_EQ(ask("moved") != "0", is_one_of({"ring", "bounded"}));
  run("seed 9");
  EXPECT_EQ(ask("moved") != "0", is_one_of({"ring", "bounded", "rendezvous", "maglev"}));
  EXPECT_TRUE(std::ranges::equal(Layout(subject.cluster()).hashes(), keys));
}

}  // namespace
}  // namespace ringlab
