// What pointing, tapping and the menus do.
#include "tests/stage/drawn.h"

namespace ringlab::stage {
namespace {

using testing::HasSubstr;

std::string command_of(const Placed& twin) {
  const auto* button = std::get_if<Button>(&twin.widget);
  return button != nullptr ? button->command : "";
}

TEST_F(Drawn, EveryMenuFitsEveryScreen) {
  run("step playground\nadd\nheat user:1 30%\nheat user:2 30%");
  for (const char* menu : {"servers", "heat", "more"}) {
    use(menu);
    expect_usable_at_every_size();
  }
}

TEST_F(Drawn, ATappedKeyIsFollowedOrHeated) {
  run("step playground");
  settled();
  // Inwards from the left edge, until the pointer meets the keys.
  float x = 0;
  while (!session.scene().view.followed && x < 300) tap({x += 10, 330});
  ASSERT_TRUE(session.scene().view.followed);
  EXPECT_TRUE(session.scene().sim.cluster().hot.empty());

  // The ring makes way for the menu, and a tap that meets no key closes it.
  for (x = 0; session.scene().sim.cluster().hot.empty() && x < 400; tap({x += 10, 260})) {
    if (!twin("heat-key")) use("heat");
  }
  ASSERT_EQ(session.scene().sim.cluster().hot.size(), 1);
  EXPECT_EQ(session.scene().sim.cluster().hot[0].heat, 800'000);
}

TEST_F(Drawn, AddIsTheMainButtonOnlyWhereTheTextHasNone) {
  run("step ring-remove\ngo\ngo\ngo\ngo");
  ASSERT_TRUE(session.player().finished());
  EXPECT_FALSE(std::get<Button>(twin("add").value().widget).main);
  run("step playground");
  EXPECT_TRUE(std::get<Button>(twin("add").value().widget).main);
}

TEST_F(Drawn, ANewBeatClosesTheMenu) {
  viewport.box = kSizes[1];
  run("step replicas");
  use("servers");
  ASSERT_TRUE(twin("fail:cache-a"));
  run("go");
  EXPECT_FALSE(twin("fail:cache-a"));
}

TEST_F(Drawn, OnAPhoneTheMenuGivesTheRoomBackOnceAServerIsChosen) {
  run("step playground");
  use("servers");
  use("menu-fail:cache-a");
  EXPECT_TRUE(twin("menu-fail:cache-b"));
  viewport.box = kSizes[1];
  use("fail:cache-b");
  EXPECT_EQ(session.query("size"), "2");
  EXPECT_FALSE(twin("fail:cache-c"));
}

TEST_F(Drawn, UndoStaysUnderThePointer) {
  for (const Box size : kSizes) {
    viewport.box = size;
    run("step vnodes-add\nadd x\nadd y");
    const Vec pointer = twin("undo").value().box.centre();
    tap(pointer);
    tap(pointer);
    EXPECT_EQ(session.query("size"), "4") << size.w;
  }
}

TEST_F(Drawn, ADrillIsAnsweredOnTheRing) {
  run("step ring-drill");
  settled();
  const std::string owner = *session.query("owner " + *session.scene().view.followed);
  const auto badge = std::ranges::find(stage.twins(), "pick " + owner, command_of);
  ASSERT_NE(badge, stage.twins().end());
  tap(badge->box.centre());
  EXPECT_TRUE(std::get<Answered>(session.events().latest<Answered>().event).right);
}

TEST_F(Drawn, AWrongAnswerIsNotLitByThePointerThatGaveIt) {
  run("step ring-drill");
  settled();
  const std::string right = "pick " + *session.query("owner " + *session.scene().view.followed);
  const Vec wrong = std::ranges::find_if(stage.twins(), [&](const Placed& each) {
                      return command_of(each).starts_with("pick ") && command_of(each) != right;
                    })->box.centre();
  const auto pointing_at = [&](Vec at) {
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
    return settled();
  };
  tap(wrong);
  const std::string answered = settled();
  EXPECT_TRUE(answered == pointing_at({1, 1}));
  EXPECT_FALSE(answered == pointing_at(wrong));
}

TEST_F(Drawn, AnyServerOfManyCanBeRemoved) {
  run("step vnodes-add");
  for (int i = 0; i < 40; ++i) run("add");
  use("servers");
  for (int turns = 0; turns < 10 && !twin("remove:cache-ar"); ++turns) use("page-on");
  use("remove:cache-ar");
  EXPECT_EQ(session.query("size"), "43");
}

TEST_F(Drawn, ManyServersAreAddedAsOneChange) {
  run("step playground\nremove cache-b");
  use("more");
  use("add:5");
  EXPECT_EQ(session.query("receivers"), "cache-b cache-e cache-f cache-g cache-h");
  use("add:20");
  EXPECT_EQ(session.query("size"), "28");
  use("undo");
  EXPECT_EQ(session.query("size"), "8");
}

TEST_F(Drawn, ALetterIsNamedWhenItIsPointedAt) {
  run("step playground\nhide ring");
  use("more");
  use("add:20");
  use("more");
  const std::optional<Box> letter = place_of("Q");
  ASSERT_TRUE(letter);
  EXPECT_FALSE(says("cache-q"));
  tap(letter->centre());
  EXPECT_TRUE(says("cache-q"));
}

TEST_F(Drawn, ARefusalIsShownUntilSomethingElseHappens) {
  run("step playground\nvnodes 1\nweight cache-a 1,000,000");
  use("points", "5");
  EXPECT_THAT(stage.refusal(), HasSubstr("the limit is 2,000,000"));
  use("undo");
  EXPECT_EQ(stage.refusal(), "");
}

}  // namespace
}  // namespace ringlab::stage
