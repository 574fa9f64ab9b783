// What the pictures show, at every size and in motion.
#include "tests/stage/drawn.h"

namespace ringlab::stage {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Drawn, EveryBeatFitsEveryScreen) {
  play([&] {
    expect_usable_at_every_size();
    // The font has every letter that the lessons use.
    EXPECT_TRUE(stage.labels().empty());
  });
}

TEST_F(Drawn, EveryBeatCanBeReadOnEveryScreen) {
  play([&] {
    for (const Box size : kSizes) {
      viewport.box = size;
      EXPECT_THAT(illegible(), IsEmpty())
          << session.step().id << ", beat " << session.player().beats().size() << ", at " << size.w << " × " << size.h;
    }
  });
}

TEST_F(Drawn, EveryStrategyCopesWithNoServersOneAndHundreds) {
  run("step playground\nkeys 500\nfollow user:7\nheat user:1 50%\ncool user:1 split 3\nreplicas 2\nshow traffic flows");
  std::string many = "servers";
  for (int i = 0; i < 300; ++i) many += " s" + std::to_string(i);
  for (const Strategy& strategy : all_strategies()) {
    run(cat({"servers a\nadd b\nstrategy ", strategy.name}));
    for (const std::string& change :
         std::vector<std::string>{"remove a b", "add", "fail cache-a", many, "servers " + many.substr(8, 150)}) {
      run(change);
      for (const char* table : {"hide cases array", "show array", "show cases"}) {
        run(table);
        expect_usable_at_every_size();
      }
    }
  }
}

TEST_F(Drawn, AnInterruptedAnimationEndsOnThePictureOfTheState) {
  for (const char* step : {"mod-add", "ring-add", "vnodes-add", "in-the-wild"}) {
    viewport.reduced_motion = false;
    run(cat({"step ", step}));
    settled();
    for (const char* command : {"add", "add", "undo", "remove cache-b", "follow user:9", "vnodes 4", "add"}) {
      run(command);
      EXPECT_TRUE(frame(0.3F));
    }
    const std::string animated = settled();
    stage = {};
    viewport.reduced_motion = true;
    EXPECT_TRUE(animated == settled()) << step;
  }
}

TEST_F(Drawn, AChangeIsAnimatedUnlessMotionIsReduced) {
  run("step mod-add");
  for (const bool still : {true, false}) {
    viewport.reduced_motion = still;
    settled();
    run("add");
    EXPECT_EQ(frame(), !still);
  }
}

TEST_F(Drawn, PausedFiguresSaySo) {
  for (const Box size : kSizes) {
    viewport.box = size;
    run("step hot-key\nshow chart\nhide machines");
    EXPECT_FALSE(says("Paused"));
    run("pause");
    EXPECT_TRUE(says("Paused")) << size.w;
    run("remove cache-a");
    EXPECT_TRUE(says("Press Play") && !says("Database: 0/s")) << size.w;
  }
}

TEST_F(Drawn, TheFollowedKeysOwnerIsNamedAmongMany) {
  run("step mod-add");
  for (int i = 0; i < 40; ++i) run("add");
  EXPECT_TRUE(says(*session.query("owner user:7")));
}

TEST_F(Drawn, ANameInAnotherScriptIsLeftToThePage) {
  run("step playground\nadd 東京");
  settled();
  EXPECT_THAT(stage.labels(), Contains(testing::Field(&Label::text, "東京")));
}

TEST(Theme, NoProseNamesAColourThatTheDarkOneChanges) {
  int files = 0;
  for (const char* folder : {"lessons", "core/words"}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(project_root() / folder)) {
      if (file.is_directory()) continue;
      ++files;
      const std::string text = file_text(file.path());
      for (const char* colour : {"[Bb]lack", "[Ww]hite", "[Gg]r[ae]y", "[Bb]rown", "[Aa]mber", "[Dd]arker", "[Pp]ale"})
        EXPECT_FALSE(testing::Value(text, testing::ContainsRegex(cat({"[^a-z]", colour, "[^a-z]"}))))
            << file.path() << " says " << colour;
    }
  }
  EXPECT_GT(files, 5);
}

TEST(Theme, AgreesWithTheStyleSheet) {
  const std::string css = file_text(project_root() / "web/page/styles/theme.css");
  const auto rule = [](std::string_view name, Colour colour) { return cat({"--", name, ": ", hex_of(colour), ";"}); };
  const std::size_t dark = css.find("data-theme=\"dark\"");
  for (const auto& [t, rules] : {std::pair(kLight, css.substr(0, dark)), std::pair(kDark, css.substr(dark))}) {
    for (const auto& [name, colour] : kThemeVariables) EXPECT_THAT(rules, HasSubstr(rule(name, t.*colour)));
  }
  for (std::uint32_t i = 0; i < kServerColourCount; ++i)
    EXPECT_THAT(css, HasSubstr(rule("server-" + std::to_string(i), server_colour(i))));
}

}  // namespace
}  // namespace ringlab::stage
