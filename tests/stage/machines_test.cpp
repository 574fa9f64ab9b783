// The servers as boxes: full of requests with `show machines`, and of keys under hash mod N.
#include "tests/stage/drawn.h"

namespace ringlab::stage {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

class Boxes : public Drawn {
 protected:
  /// Opens a lesson of one step, with this scene and then this text.
  void open(std::string_view scene, std::string_view text = "Text.") {
    ASSERT_THAT(session.load(cat({"### Step\n\n```scene\n", scene, "\n```\n\n", text, "\n"})), IsEmpty());
  }
  void open_machines(std::string_view scene) { open(cat({scene, "\nshow machines traffic\nhide chart\ntick 4"})); }
};

TEST_F(Boxes, EachServerOfACascadeShowsItsLoadAndWhatItDrops) {
  open_machines("strategy ring");
  run("fail cache-d");
  EXPECT_TRUE(says("871/s") && says("171/s dropped") && says("full at 700/s") && says("down"));
  run("fail cache-b");
  EXPECT_TRUE(says("942/s") && says("242/s dropped"));
  EXPECT_THAT(stage.sentences(session), Contains("cache-a gets 942 requests a second, and drops 242."));
  run("fail cache-a\nfail cache-c");
  EXPECT_TRUE(says("1,000") && says("requests dropped"));
}

TEST_F(Boxes, TheCapacityStandsOverAServerThatIsUp) {
  open_machines("strategy ring\nshow load");
  const auto capacity_is_on_left = [&] {
    const std::optional<Box> label = place_of("full at 700/s");
    return label ? std::optional(label->x < viewport.box.centre().x) : std::nullopt;
  };
  run("fail cache-d");
  EXPECT_EQ(capacity_is_on_left(), true);
  run("recover cache-d\nfail cache-a");
  EXPECT_EQ(capacity_is_on_left(), false);
}

TEST_F(Boxes, SurvivorsShowWhatTheyInherited) {
  open_machines("strategy ring\nvnodes 16\nrate 1750\nshow load");
  const int before = std::stoi(*session.query("load cache-a"));
  run("fail cache-b");
  EXPECT_TRUE(says("639/s") && says(std::to_string(639 - before) + "/s of it new") && says("423"));
}

TEST_F(Boxes, TheFirstSecondsMissesStayWhileTheLiveOnesFade) {
  open_machines("add cache-e");
  run("remove cache-e\ntick 1");
  const std::string first = *session.query("miss-rate");
  run("tick 10");
  ASSERT_NE(session.query("miss-rate"), first);
  EXPECT_TRUE(says(first) && says("missed in the first second"));
  run("tick 30");
  EXPECT_TRUE(says("of requests miss now") && !says(first));
}

TEST_F(Boxes, EachCureShowsItsCopiesAndItsPrice) {
  open_machines("strategy ring\nvnodes 160\nwrites 2%\nheat user:7 80%");
  run("cool user:7 app\ntick 3");
  EXPECT_TRUE(says("answers 784/s") && says("of answers are stale now"));
  run("cool user:7 split 4\ntick 3");
  EXPECT_TRUE(says("user:7#4") && says("32 writes/s") && says("64") && !says("answers 784/s"));
  EXPECT_THAT(stage.sentences(session), Contains("user:7#1 is on cache-d."));
  run("cool user:7 replicas 4\ntick 3");
  EXPECT_EQ(std::ranges::count(transcript(), "16 writes/s", &Lettering::text), 4);
}

TEST_F(Boxes, APauseIsShownAndHidesFiguresFromBeforeAChange) {
  open_machines("strategy ring");
  run("pause");
  EXPECT_TRUE(says("Paused") && says("Database: 0/s now"));
  run("add");
  EXPECT_TRUE(says("Database: ?/s now") && !says("0.0%"));
}

TEST_F(Boxes, AServerCanBeFailedRemovedOrPicked) {
  open_machines("strategy ring\ncontrols fail");
  use("fail:cache-b");
  run("controls remove");
  use("remove:cache-a");
  EXPECT_EQ(session.query("servers"), "cache-c cache-d");

  open("strategy ring\nshow machines", "```predict\nWho is busiest?\nanswer: busiest\n```\n\nText.");
  expect_usable_at_every_size();
  use("pick:cache-d");
  EXPECT_TRUE(session.player().finished());
}

TEST_F(Boxes, TheRingShrinksIntoTheRouterAndGrowsBack) {
  open("strategy ring\nhide shares");
  viewport.reduced_motion = false;
  const std::string ring = settled();
  run("show machines");
  EXPECT_TRUE(says("Router") && !says("cache-a"));
  settled();
  EXPECT_TRUE(says("cache-a"));
  run("hide machines");
  EXPECT_TRUE(says("Router"));
  EXPECT_TRUE(settled() == ring);
}

TEST_F(Boxes, MachinesCanBeReadWithAnyRuleAndAnyNumberOfServers) {
  open_machines("keys 500\nwrites 2%\nheat user:7 80%\ncontrols remove\nshow load");
  for (const Strategy& strategy : all_strategies()) {
    for (const int count : {1, 5, 12, 300}) {
      std::string servers = "servers";
      for (int i = 0; i < count; ++i) servers += " s" + std::to_string(i);
      run(cat({servers, "\nstrategy ", strategy.name, count == 5 ? "\nfail s1" : "", "\ntick 1"}));
      expect_usable_at_every_size();
      for (const Box size : kSizes) {
        viewport.box = size;
        EXPECT_THAT(illegible(), IsEmpty()) << strategy.name << ", " << count << " at " << size.w;
      }
    }
  }
}

TEST_F(Boxes, AnOverflowingServerIsNamedInACrowd) {
  open_machines("heat user:7 100%");
  for (int i = 0; i < 96; ++i) run("add");
  EXPECT_TRUE(says(*session.query("owner user:7") + ": 300/s dropped"));
}

TEST_F(Boxes, RemaindersAreLabelledWithWhoStayedAndWhereTheRestCameFrom) {
  open("follow user:7");
  EXPECT_EQ(session.query("hash-ending user:7"), "08");
  EXPECT_TRUE(says("hash(user:7) ends in 08") && says("remainder 3"));
  run("add");
  const std::vector<Lettering> lines = transcript();
  EXPECT_EQ(std::ranges::count(lines, "stayed", &Lettering::text), 4);
  EXPECT_EQ(std::ranges::count(lines, "from cache-a", &Lettering::text), 4);
  EXPECT_TRUE(says("7,989 of 10,000"));
  // Two digits do not decide a remainder among six.
  run("add\nhide moved");
  EXPECT_THAT(transcript(), Contains(testing::Field(&Lettering::text, HasSubstr(*session.query("hash user:7")))));
}

}  // namespace
}  // namespace ringlab::stage
