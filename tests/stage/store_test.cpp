// The pictures of the copies, and what can be handled on them.
#include "core/sim/models/store/store.h"
#include <set>

#include "core/present/store_text.h"
#include "tests/stage/marks.h"

namespace ringlab::stage {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

class DrawnStore : public Measured {
 protected:
  void open(std::string_view step) {
    load("ring-as-a-database");
    run(cat({"step ", step}));
  }
  std::string ask(std::string_view query) { return session.query(query).value(); }
  std::string all_text() {
    std::string all;
    for (const Lettering& line : transcript()) all += line.text + ' ';
    return all;
  }
};

TEST_F(DrawnStore, AZoneIsSwitchedOffAndOnByATap) {
  open("zones");
  tap(twin("zone:y")->box.centre());
  EXPECT_TRUE(says("4.2%"));
  tap(twin("zone:y")->box.centre());
  EXPECT_EQ(ask("size"), "9");
}

TEST_F(DrawnStore, ThePickThatCompletesAQuorumSendsTheRequest) {
  open("quorum");
  run("keys 500\nwrite-quorum 2");
  for (const char* pick : {"write:db-c", "write:db-c", "write:db-d"}) use(pick);
  EXPECT_EQ(ask("last-write"), "none");
  use("write:db-f");
  EXPECT_EQ(ask("up-to-date user:7"), "db-f db-d");
  EXPECT_TRUE(says("sent, not there yet"));
  use("read:db-c");
  EXPECT_TRUE(says("Stale read: v1, not v2") && says("no overlap"));
  use("read:db-d");
  EXPECT_TRUE(says("Fresh read: v2") && says("overlap"));
  run("read-quorum 2\nread user:7");
  EXPECT_TRUE(says("overlap: 2 + 2 > 3"));
}

TEST_F(DrawnStore, SlidingToTwoAndTwoUnderTrafficDoesTheTask) {
  open("dial");
  run("go");
  use("write-quorum", "1");
  use("read-quorum", "1");
  for (int i = 0; i < 30; ++i) frame();
  EXPECT_TRUE(session.player().progress().tasks_done.contains(1));
  EXPECT_FALSE(session.player().off_script());
}

TEST_F(DrawnStore, CopiesAreShownBehindEvenWhenNoReadIsStale) {
  open("dial");
  run("go\ngo");
  EXPECT_EQ(ask("stale-rate"), "0.0%");
  EXPECT_THAT(all_text(), HasSubstr("keys behind"));
  viewport.box = kSizes[1];
  run("pause");
  const Store::Contents first = store_of(session.scene().sim).value()->contents()[0];
  EXPECT_TRUE(says("behind") && says(grouped(first.behind)));
}

TEST_F(DrawnStore, StandInsStayInThePictureOfTheirWriteAfterHandingOver) {
  open("hints");
  run("go");
  EXPECT_TRUE(says("stand-in for C") && says("stand-in for F"));
  run("go");
  EXPECT_FALSE(says("sent, not there yet"));  // They were down, so it was never sent to them.
  run("go");
  EXPECT_TRUE(says("Fresh read: v2") && says("handed to C") && says("handed to F"));
  EXPECT_FALSE(says("no overlap"));
}

TEST_F(DrawnStore, APictureWithZonesSaysWhichWalkItShows) {
  for (const char* step : {"zones", "uneven-zones", "drill"}) {
    open(step);
    for (int beat = 0; beat < 6 && (beat == 0 || session.run("go")); ++beat) {
      const Cluster& cluster = session.scene().sim.cluster();
      if (cluster.zones.empty()) continue;
      const std::string_view walk = cluster.zone_aware ? "The walk is zone-aware" : "The walk ignores zones";
      for (const Box size : {kSizes[0], kSizes[1]}) {
        viewport.box = size;
        EXPECT_THAT(all_text(), HasSubstr(walk)) << step << ", beat " << beat << ", at " << size.w;
      }
    }
  }
}

TEST_F(DrawnStore, AFinishedJoinGivesItsTime) {
  open("donors");
  run("go");
  EXPECT_TRUE(says("done in 6.8 s"));
  run("hide donors");
  EXPECT_TRUE(says("6.8") && says("seconds to stream 1,417 copies"));
}

TEST_F(DrawnStore, WithOnePointEachTheDonorsComeStraightAfterTheNewcomer) {
  open("donors");
  for (const char* picture : {"show donors", "hide donors"}) {
    run(picture);
    std::vector<Lettering> badges = transcript();
    std::erase_if(badges, [](const Lettering& line) { return line.text.size() > 1 || line.text == "0"; });
    std::ranges::sort(badges, {}, [](const Lettering& line) { return line.box.x; });
    std::string order;
    for (const Lettering& badge : badges) order += badge.text;
    EXPECT_THAT(order + order, HasSubstr("MDAG")) << picture;
  }
}

TEST_F(DrawnStore, TheTwoJoinsRaceAndThePointsCanBeSlid) {
  open("donors");
  run("go\ngo");
  EXPECT_TRUE(says("1,417 copies left") && says("2,409 copies left"));
  viewport.reduced_motion = false;
  run("go");
  for (int frames = 0; frames < 50 && !says("done in 4.9 s");) ++frames;
  EXPECT_TRUE(says("done in 4.9 s") && !says("done in 6.8 s"));
  settled();
  EXPECT_TRUE(says("done in 6.8 s"));
  use("points", "13");
  settled();
  EXPECT_TRUE(says("160 points each: 12 donors") && says("done in " + ask("join-seconds db-m") + " s"));
  EXPECT_TRUE(session.player().progress().tasks_done.contains(1));
  EXPECT_FALSE(session.player().off_script());
}

TEST_F(DrawnStore, TheTasksOfTheQuorumAndTheHintsCanBeDoneByTaps) {
  const auto taps = [&](std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) use(id);
    EXPECT_FALSE(session.player().off_script());
    return session.player().progress().tasks_done;
  };
  viewport.box = kSizes[1];
  open("quorum");
  run("go\ngo");
  EXPECT_THAT(taps({"write:db-c", "write:db-f", "read:db-d", "read:db-c"}), Contains(3));
  use("read-quorum", "0");
  EXPECT_THAT(taps({"write:db-c", "write:db-f", "read:db-d"}), Contains(4));

  open("hints");
  EXPECT_THAT(taps({"switch-fail:db-c", "write:db-c", "write:db-d"}), Contains(1));
  run("go\ngo");
  EXPECT_THAT(taps({"read:db-f", "read:db-d"}), Contains(2));
  run("go");
  EXPECT_THAT(taps({"switch-fail:db-f", "write:db-c", "write:db-d"}), Contains(3));
  EXPECT_THAT(taps({"switch-fail:db-f", "pause"}), testing::Not(Contains(4)));
  for (int i = 0; i < 25; ++i) frame();
  EXPECT_THAT(taps({}), Contains(4));
}

TEST_F(DrawnStore, WhatWaitsForTimeSaysSoAndGoesOnWithPlay) {
  for (const auto& [change, waiting] :
       {std::pair{"add", "stream-left"},
        {"remove cache-a", "stream-left"},
        {"hints on\nreplicas 1\ntick 9\nfail cache-c\nwrite user:7\nrecover cache-c", "hints-waiting"}}) {
    run("step playground\nkeys 100\nreplicas 2");
    use("more");
    use("store");
    EXPECT_THAT(all_text(), testing::Not(HasSubstr("Press Play")));
    run(change);
    ASSERT_NE(ask(waiting), "0") << change;
    EXPECT_THAT(all_text(), HasSubstr("Time stands still. Press Play"));
    use("pause");
    for (int i = 0; i < 20; ++i) frame();
    EXPECT_EQ(ask(waiting), "0") << change;
    run("pause");
    EXPECT_THAT(all_text(), testing::Not(HasSubstr("Press Play")));
  }
}

TEST_F(DrawnStore, UnderTrafficNothingHidesTheStaleAndRefusedRates) {
  run("step playground\nkeys 200\nreplicas 2\nwrites 50%\nstore on\nshow traffic\ntick 1");
  for (const char* change : {"add", "tick 9", "fail cache-a\ntick 1", "write-quorum 2\ntick 1",
                             "replicas 1\nfail cache-b\nremove cache-b"}) {
    run(cat({change, "\npause"}));
    for (const Box size : kSizes) {
      viewport.box = size;
      EXPECT_TRUE(says(ask("stale-rate")) && says(ask("drop-rate"))) << change << " at " << size.w;
      EXPECT_THAT(all_text(), testing::AllOf(HasSubstr("stale"), HasSubstr("refused"))) << change << " at " << size.w;
      EXPECT_THAT(illegible(), IsEmpty()) << change << " at " << size.w;
    }
  }
  EXPECT_TRUE(says(ask("keys-lost")) && says("keys are lost"));
}

TEST_F(DrawnStore, NoPictureUsesATermBeforeTheTextTeachesIt) {
  load("ring-as-a-database");
  std::set<std::string> untaught{"behind", "donor", "zone", "overlap", "stand-in", "hint", "repair", "outage"};
  for (const Step& step : session.steps()) {
    run("step " + step.id);
    do {
      for (const Piece& piece : session.player().beats().back().pieces) {
        const auto* prose = std::get_if<Prose>(&piece);
        for (const Span& span : prose != nullptr ? prose->text : Rich{})
          std::erase_if(untaught, [&](const std::string& term) { return span.bold && span.text.contains(term); });
      }
      const std::string shown = lower(all_text());
      for (const std::string& term : untaught) EXPECT_THAT(shown, testing::Not(HasSubstr(term))) << step.id;
    } while (!session.player().finished() && session.run("go"));
  }
  EXPECT_THAT(untaught, IsEmpty());
}

TEST_F(DrawnStore, AnOutageHasASquareForEachKey) {
  const auto squares = [&] {
    return std::ranges::count_if(marks().fills, [](const Marks::Mark& mark) { return mark.colour == kLight.danger; });
  };
  open("pairs");
  EXPECT_EQ(squares(), 625);  // 10,000 keys, with three pairs each, among 48 pairs.
  for (const char* change : {"fail db-a\nfail db-d", "vnodes 256"}) {
    run(change);
    EXPECT_EQ(grouped(squares()), ask("cut-off"));
  }
}

TEST_F(DrawnStore, NoBeatOfThePairsIsATangleOfLines) {
  for (const char* step : {"pairs", "sixteen"}) {
    open(step);
    do {
      EXPECT_THAT(marks().lines, testing::SizeIs(testing::AllOf(testing::Gt(9), testing::Lt(80)))) << step;
    } while (session.run("go"));
  }
}

TEST_F(DrawnStore, WithOnePointEachOnlyNearNeighboursInThePairsShareKeys) {
  open("pairs");
  const std::vector<ServerId> order = by_first_point(session.scene().sim.cluster());
  ASSERT_EQ(order.size(), 24);
  for (std::size_t i = 0; i < order.size(); ++i) {
    for (std::size_t apart = 1; apart <= order.size() / 2; ++apart)
      EXPECT_EQ(session.scene().sim.shared_pairs().value()->has(order[i], order[(i + apart) % 24]), apart <= 2);
  }
  run("vnodes 4\nfail db-c");
  EXPECT_EQ(by_first_point(session.scene().sim.cluster()), order);
}

TEST_F(DrawnStore, AListCanBePickedOnTheWalk) {
  open("drill");
  run("go");
  const std::string first_copy = ask("copies " + session.scene().view.followed.value()).substr(0, 4);
  run("forget drill");
  const std::string before = session.save();
  tap(twin("pick:" + first_copy + ":walk0").value().box.centre());
  EXPECT_NE(session.save(), before);
}

TEST_F(DrawnStore, ThePairsSaySoOnlyWhenNoLineIsInsideAZone) {
  open("pairs");
  run("zones x y z");
  EXPECT_FALSE(says("No two in one zone share keys"));
  run("zone-aware on");
  EXPECT_TRUE(says("No two in one zone share keys"));
}

TEST_F(DrawnStore, ACrowdShowsTheLinesOfOneServer) {
  open("sixteen");
  EXPECT_TRUE(says("n1 shares keys with 64 of 95"));
  run("vnodes 1\nzone-aware off");
  EXPECT_TRUE(says("n1 shares keys with 4 of 95"));
}

TEST_F(DrawnStore, ThePairsKeepTheRiskInViewWhileTheyShowAnOutage) {
  open("pairs");
  run("fail db-a\nfail db-j");
  EXPECT_TRUE(says("17.4%") && says("of pairs cause an outage if both fail") && says("No outage"));
  run("vnodes 256");
  EXPECT_TRUE(says("100.0%") && says("Outage: " + ask("cut-off") + " keys cut off"));
  run("read-quorum 1\nwrite-quorum 1");
  EXPECT_TRUE(says("of pairs of servers share keys") && says("No outage"));
}

TEST_F(DrawnStore, EveryServerOfThePairsCanBeTappedOnAPhone) {
  open("pairs");
  viewport.box = kSizes[1];
  run("go\ngo\ngo\ngo");
  tap(twin("switch-fail:db-a").value().box.centre());
  tap(twin("switch-fail:db-b").value().box.centre());
  EXPECT_EQ(ask("size"), "22");
  EXPECT_NE(ask("cut-off"), "0");
}

TEST_F(DrawnStore, EveryRoundOfTheDrillCanBeReadAndKeepsItsAnswer) {
  open("drill");
  for (int turn = 0; turn < 24; ++turn) {
    for (const Box size : kSizes) {
      viewport.box = size;
      EXPECT_THAT(illegible(), IsEmpty()) << turn << " at " << size.w;
    }
    if (turn % 4 == 0) {
      EXPECT_THAT(stage.sentences(session), testing::Not(Contains(HasSubstr("copy 1"))));
    }
    run("go");
  }
}

TEST_F(DrawnStore, ThePlaygroundHasTheControls) {
  run("step playground\nkeys 500\nreplicas 3");
  use("more");
  for (const char* control : {"store", "zones", "zone-aware", "hints", "show:quorum"}) use(control);
  use("write-quorum", "2");
  EXPECT_EQ(session.scene().sim.cluster().store, (StoreSettings{.on = true, .write_quorum = 3, .hints = true}));
  EXPECT_EQ(ask("zone cache-b"), "y");
  EXPECT_TRUE(says("Write: waits for W = 3"));
}

TEST_F(DrawnStore, WithReplicasTheRingShowsCopiesStoredAndMoved) {
  run("step playground\nservers db-a db-b db-c db-d db-e db-f\nreplicas 3\nadd db-g db-h");
  EXPECT_TRUE(says("7,281 copies moved") && says("Keys stored, with copies"));
}

TEST_F(DrawnStore, EachPictureCopesWithNoServersOneAndHundreds) {
  std::string many = "servers";
  for (int i = 0; i < 120; ++i) many += " s" + std::to_string(i);
  run("step playground\nkeys 100\nvnodes 2\nreplicas 3\nstore on\nhints on\nwrites 50%\nfollow user:7");
  for (const char* picture : {"stored", "traffic", "quorum", "pairs", "donors"}) {
    run(cat({"show ", picture}));
    for (const std::string& change :
         std::vector<std::string>{"servers a\nremove a", "add", "fail cache-a", many, "zones x y z\nfail-zone y",
                                  "strategy modulo", "strategy ring"}) {
      run(change);
      expect_usable_at_every_size();
      EXPECT_FALSE(stage.sentences(session).empty());
    }
  }
}

}  // namespace
}  // namespace ringlab::stage
