// Several routers. Each figure here must emerge from the model.
#include "core/sim/models/routers/routers.h"
#include "core/base/random.h"

#include <cmath>

#include "core/sim/models/routers/chord.h"
#include "core/sim/sim.h"
#include "tests/support/scripted.h"

namespace ringlab {
namespace {

using testing::HasSubstr;

class SeveralRouters : public Scripted<Sim> {
 protected:
  SeveralRouters() { run("strategy ring\nvnodes 16"); }

  /// Joins, failures, returns, old lists, gossip and requests, in some order. Gives the stale reads.
  double stale_reads_in_schedule(std::uint64_t seed, std::string_view redirects) {
    subject = Sim();
    run(cat({"strategy ring\nvnodes 2\nkeys 12\nrate 40\nwrites 50%\nrouters 3\ngossip on\nredirects ", redirects,
             "\ntick 0"}));
    Random random(seed);
    for (int turn = 0; turn < 10; ++turn) {
      const std::string server = "cache-" + letters(random.below(5));
      const std::string router = std::to_string(1 + random.below(3));
      const std::string moves[] = {"add",
                                   "remove " + server,
                                   "fail " + server,
                                   "recover " + server,
                                   cat({"knows ", router, " cache-b cache-e"}),
                                   "tell 1 " + router,
                                   "tick 0.3",
                                   "tick 0.3",
                                   "tick 1"};
      std::ignore = subject.run(moves[random.below(std::size(moves))]);
    }
    return number("all-stale");
  }
};

TEST_F(SeveralRouters, OneThatHasHeardNothingRoutesAsItDid) {
  for (const char* cluster : {"vnodes 100\nweight cache-b 5", "vnodes 1\npoint cache-b 30 80", "strategy slots",
                              "strategy modulo", "fail cache-c"}) {
    subject = Sim();
    run(cat({"strategy ring\n", cluster, "\nrouters 2\ngossip on\ntick 0\nremove cache-b"}));
    EXPECT_EQ(ask("split-share"), ask("moved-share")) << cluster;
  }
  EXPECT_THAT(refusal("tell 2 2"), HasSubstr("another"));
}

TEST_F(SeveralRouters, SplitWhatTheSyllabusSays) {
  EXPECT_EQ(ask("split-share"), "0.0%");
  EXPECT_EQ(ask("homes-per-key"), "1.00");
  run("routers 2\nknows 1 cache-b cache-a cache-c cache-d");
  EXPECT_EQ(ask("split-share"), "0.0%");
  run("strategy modulo");
  EXPECT_EQ(ask("split-share"), "50.3%");
  run("knows 1 cache-a cache-b cache-c cache-d\nadd cache-e");
  EXPECT_EQ(ask("split-share"), "79.9%");
  run("strategy ring");
  EXPECT_EQ(ask("split-share"), "19.0%");
  run("knows 1");
  EXPECT_EQ(ask("split-share"), "0.0%");
  run("undo");
  EXPECT_EQ(ask("split-share"), "19.0%");

  run("routers 8");
  std::string names = " cache-a cache-b cache-c cache-d cache-e cache-f cache-g cache-h";
  for (std::uint32_t router = 1; router <= 8; ++router)
    run(cat({"knows ", std::to_string(router), names += " cache-" + letters(7 + router)}));
  EXPECT_EQ(ask("homes-per-key"), "1.52");
  run("strategy modulo");
  EXPECT_EQ(ask("homes-per-key"), "5.65");
}

TEST_F(SeveralRouters, RefuseWhatMakesNoSenseAndChangeNothing) {
  EXPECT_THAT(refusal("knows 1 cache-a"), HasSubstr("routers 2"));
  run("routers 2\nknows 2 cache-a");
  const std::string split = ask("split-share");
  EXPECT_THAT(refusal("knows 3 cache-a"), HasSubstr("limit"));
  EXPECT_THAT(refusal("knows 0"), HasSubstr("at least 1"));
  EXPECT_THAT(refusal("knows 2 x x"), HasSubstr("twice"));
  EXPECT_THAT(refusal("read-via 1 nokey"), HasSubstr("user:1"));
  EXPECT_THAT(refusal("slow nobody 3"), HasSubstr("no server"));
  EXPECT_EQ(ask("split-share"), split);
}

TEST_F(SeveralRouters, AfterOneJoinOnlySplitKeysCanBeStale) {
  run("keys 300\nwrites 30%\nrouters 3\ntick 1\nadd cache-e\nknows 1 cache-a cache-b cache-c cache-d\ntick 10");
  int stale = 0;
  for (std::uint32_t key = 0; key < 300; ++key) {
    for (const char* router : {"1 ", "2 ", "3 "}) {
      run(cat({"read-via ", router, key_name(key)}));
      if (ask("last-answer") != "stale") continue;
      ++stale;
      EXPECT_NE(ask("owner-via 1 " + key_name(key)), ask("owner-via 2 " + key_name(key))) << key;
    }
  }
  EXPECT_GT(stale, 20);
}

TEST_F(SeveralRouters, WithRedirectsNoScheduleHasAStaleReadAndWithoutThemSomeDo) {
  int stale_without = 0;
  for (std::uint64_t seed = 0; seed < 2'000; ++seed) {
    ASSERT_EQ(stale_reads_in_schedule(seed, "on"), 0) << seed;
    if (stale_reads_in_schedule(seed, "off") > 0) ++stale_without;
  }
  EXPECT_GT(stale_without, 100);
}

TEST_F(SeveralRouters, GossipTakesTheSyllabussRounds) {
  constexpr int kRuns = 200;
  for (const auto& [routers, rounds] : {std::pair(16, 7.5), std::pair(64, 11.1), std::pair(1'000, 18.1)}) {
    double sum = 0;
    for (int seed = 0; seed < kRuns; ++seed) {
      subject = Sim();
      run(cat({"keys 1\nrate 0\ngossip on\nseed ", std::to_string(seed), "\nrouters ", std::to_string(routers),
               "\ntick 0\nadd\ntick 40"}));
      ASSERT_EQ(ask("routers-behind"), "0");
      sum += number("gossip-rounds");
    }
    EXPECT_NEAR(sum / kRuns, rounds, 0.35) << routers;  // Rounds vary by about 1.3, so this is four standard errors.
  }
}

TEST_F(SeveralRouters, ToldByHandThoseWhoKnowDoubleInEachRound) {
  run("routers 4\ngossip on\ntick 0\nadd\ntell 2 3");
  EXPECT_EQ(ask("routers-behind"), "3");  // Router 2 had no news.
  run("undo\ntell 1 2\ntell 1 3\ntell 2 4");
  EXPECT_EQ(ask("routers-behind"), "0");
  EXPECT_EQ(ask("gossip-rounds"), "2");
}

TEST_F(SeveralRouters, ASlowServerIsDeclaredDeadOnlyUnderAShortTimeOut) {
  run("timeout 2\nslow cache-b 6\ntick 30");
  EXPECT_EQ(ask("false-alarms"), "3");
  EXPECT_EQ(ask("all-dropped"), "0");
  run("timeout 6\ntick 300");
  EXPECT_EQ(ask("false-alarms"), "0");
}

TEST_F(SeveralRouters, ADeadServerDropsRequestsForAsLongAsTheTimeOut) {
  for (const int seconds : {2, 7}) {
    run(cat({"recover cache-d\ntimeout ", std::to_string(seconds), "\ntick 1"}));
    const double share = number("share cache-d");
    run("fail cache-d");
    for (int second = 0; second < seconds; ++second) {
      run("tick 1");
      EXPECT_NEAR(number("drop-rate"), share, 5) << second;
    }
    run("tick 1");
    EXPECT_EQ(ask("drop-rate"), "0.0%");
    EXPECT_GT(number("miss-rate"), 10);
  }
}

TEST_F(SeveralRouters, ComeBackWholeFromTheirTimeline) {
  run("routers 3\ngossip on\ntimeout 2\nwrites 20%\nslow cache-a 5\ntick 4.3\nadd\nknows 2 cache-a x\ntick "
      "0.4\nread-via 2 user:7");
  const Sim again(subject.state(), Timeline(subject.timeline().text()));
  for (const char* query : {"split-share", "all-stale", "all-dropped", "false-alarms", "last-answer", "routers-behind"})
    EXPECT_EQ(again.query(query).value(), ask(query)) << query;
}

using ChordRing = Scripted<Sim>;

TEST_F(ChordRing, HasThePapersFingersAndRoute) {
  EXPECT_THAT(ask("fingers cache-a"), HasSubstr("scale 64"));
  run("strategy ring\nscale 64\nservers N1 N8 N14 N21 N32 N38 N42 N48 N51 N56");
  EXPECT_EQ(ask("fingers N8"), "N14 N14 N14 N21 N32 N42");
  EXPECT_EQ(ask("route N8 54"), "N8 N42 N51 N56");
  EXPECT_EQ(ask("route N56 54"), "N56");
  EXPECT_EQ(ask("route N8 42"), "N8 N32 N38 N42");
  EXPECT_EQ(ask("route N56 0"), "N56 N1");
  run("fail N42");
  EXPECT_EQ(ask("route N8 54"), "N8 N48 N51 N56");
  EXPECT_THAT(ask("route N42 54"), HasSubstr("down"));
  run("scale 60");
  EXPECT_THAT(ask("fingers N8"), HasSubstr("power of two"));
}

TEST_F(ChordRing, EveryRouteEndsAtTheOwnerEvenWhereServersCollide) {
  run("strategy ring\nscale 32");
  for (const std::size_t servers : {1, 2, 3, 12, 40}) {
    run("servers" + server_names(servers));
    const Chord chord = Chord::of(subject.cluster(), subject.layout()).value();
    for (const ServerId first : servers_up(subject.cluster().servers)) {
      for (Position key = 0; key < 32; ++key) {
        const std::vector<ServerId> route = chord.route(first, hash_at(key, 32));
        EXPECT_EQ(route.back(), subject.layout().owner(std::to_string(key)));
        EXPECT_LE(route.size(), 7U);
      }
    }
  }
}

TEST_F(ChordRing, HopsGrowAsHalfTheLogarithm) {
  run("strategy ring\nscale 4294967296\nservers" + server_names(64));
  EXPECT_NEAR(number("mean-hops"), 3.8, 0.2);
  run("servers" + server_names(1'000));
  EXPECT_NEAR(number("mean-hops"), 5.8, 0.2);
}

}  // namespace
}  // namespace ringlab
