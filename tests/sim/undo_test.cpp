// What counts as one change, and how many the history keeps.
#include "core/base/limits.h"
#include "core/sim/models/caches/traffic.h"
#include "core/sim/sim.h"
#include "tests/support/scripted.h"

namespace ringlab {
namespace {

using Undoing = Scripted<Sim>;

TEST_F(Undoing, MovedIsAboutTheLatestChangeOfRule) {
  run("add cache-e");
  run("heat k 5%\ncool k app\nreplicas 2\nrate 10\ncapacity 5\nwrites 1%\ntick 1\nkeys 500");
  run("strategy modulo\nvnodes 1\nseed 0\nweight cache-a 1\nrecover cache-a");
  EXPECT_EQ(ask("moved"), "7989");
  EXPECT_EQ(ask("moved-share"), "79.9%");
  run("strategy ring");
  EXPECT_LT(number("moved"), 500);
  run("undo");
  EXPECT_EQ(ask("moved"), "7989");
}

TEST_F(Undoing, SeveralNamesAreOneChange) {
  run("add cache-e\nadd cache-f cache-g");
  EXPECT_EQ(ask("moved"), "8572");
  run("undo");
  EXPECT_EQ(ask("size"), "5");
  run("undo");
  EXPECT_EQ(ask("moved"), "0");
  EXPECT_THAT(refusal("undo"), HasSubstr("nothing to undo"));
  run("redo\nredo");
  EXPECT_EQ(ask("moved"), "8572");
  run("history 1\nremove cache-a");
  EXPECT_THAT(refusal("redo"), HasSubstr("nothing to redo"));
}

TEST_F(Undoing, AResetCanBeUndone) {
  run("add\ntick 1\nreset");
  EXPECT_EQ(ask("moved"), "0");
  EXPECT_EQ(traffic_of(subject), nullptr);
  run("undo");
  EXPECT_EQ(ask("moved"), "7989");
}

TEST_F(Undoing, AWholeDragIsOneChange) {
  run("strategy ring\nvnodes 16");
  const std::string at_once = ask("moved");
  run("undo");
  for (const char* points : {"vnodes 2", "vnodes 1", "vnodes 9", "vnodes 16"}) ASSERT_TRUE(subject.run(points, "drag"));
  EXPECT_EQ(ask("moved"), at_once);
  EXPECT_EQ(subject.history().size(), 3);

  for (const char* points : {"vnodes 30", "vnodes 16"}) ASSERT_TRUE(subject.run(points, "there and back"));
  EXPECT_EQ(ask("moved"), at_once);
  EXPECT_EQ(subject.history().size(), 3);
}

TEST_F(Undoing, OnlyTheLatestChangesAreKept) {
  for (std::size_t seed = 1; seed <= limits::kHistory + 5; ++seed) run("seed " + std::to_string(seed));
  run(repeated("undo\n", limits::kHistory));
  EXPECT_EQ(ask("seed"), "5");
  EXPECT_THAT(refusal("undo"), HasSubstr("nothing to undo"));
  run("reset");
  EXPECT_EQ(ask("seed"), "0");
}

TEST_F(Undoing, FewerAreKeptOfAHugeCluster) {
  std::string list = "servers";
  for (int i = 0; i < 250; ++i) list += cat({" ", std::to_string(i), std::string(4'000, 'x')});
  run(list + "\n" + repeated("seed 1\nseed 2\n", 10));
  EXPECT_THAT(subject.history().size(), between(2, 12));
}

}  // namespace
}  // namespace ringlab
