// The stage, drawn with no window: what it would put on the screen is in ImGui's draw lists and in its twins.
#include "ringlab/stage/stage.h"

#include <gmock/gmock.h>

#include "ringlab/base/text.h"
#include "ringlab/stage/screen.h"
#include "support/files.h"

namespace ringlab::stage {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

/// The stage's part of a 1280 × 720 window, two upright phones, one on its side, a 700 × 450 frame, a tablet both ways
/// up, and windows of 1100 × 700 and 1920 × 1000.
constexpr Box kSizes[] = {{0, 0, 890, 720}, {0, 0, 390, 437}, {0, 0, 320, 318}, {0, 0, 318, 320}, {0, 0, 506, 390},
                          {0, 0, 420, 450}, {0, 0, 768, 573}, {0, 0, 634, 768}, {0, 0, 710, 700}, {0, 0, 1440, 1000}};

class Drawn : public testing::Test {
 protected:
  void SetUp() override {
    screen.atlas.regular = file_text(project_root() / "build/fonts/regular.ttf");
    screen.atlas.bold = file_text(project_root() / "build/fonts/bold.ttf");
    ASSERT_FALSE(screen.atlas.bold.empty()) << "./run test core builds the fonts";
    screen.atlas.build(1);
    load("consistent-hashing");
  }

  void load(const std::string& lesson) {
    ASSERT_TRUE(session.load(file_text(project_root() / "lessons" / (lesson + ".md"))).empty());
  }
  void run(std::string_view commands) { ASSERT_TRUE(session.run(commands)) << commands; }

  bool frame(float elapsed = 0.1F) {
    ImGui::GetIO().DisplaySize = surface.box.at(1, 1);
    ImGui::NewFrame();
    const bool again = stage.draw(session, screen.atlas, surface, elapsed);
    ImGui::Render();
    return again;
  }

  /// Draws until the stage wants no more frames, and returns every corner of every triangle.
  std::string settled() {
    int frames = 0;
    while (frame() && frames < 500) ++frames;
    EXPECT_LT(frames, 500);
    std::string corners;
    for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
      corners.append(reinterpret_cast<const char*>(list->VtxBuffer.Data), list->VtxBuffer.size_in_bytes());
    }
    return corners;
  }

  void use(std::string_view id, std::string_view text = "") {
    frame();
    ASSERT_THAT(stage.twins(), Contains(Field(&Widget::id, id)));
    stage.use(id, text);
    frame();
    frame();
  }

  std::optional<Widget> twin(std::string_view id) {
    frame();
    const auto found = std::ranges::find(stage.twins(), id, &Widget::id);
    return found == stage.twins().end() ? std::nullopt : std::optional(*found);
  }

  void tap(Vec at) {
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
    ImGui::GetIO().AddMouseButtonEvent(0, true);
    ImGui::GetIO().AddMouseButtonEvent(0, false);
    settled();
  }

  /// Every control is whole, large enough, clear of the others and has an id of its own; every corner is a number.
  void expect_usable() {
    frame();
    const std::vector<Widget>& twins = stage.twins();
    for (const Widget& twin : twins) {
      SCOPED_TRACE(cat({session.step().id, " at ", decimal(surface.box.w, 0), " wide: ", twin.id}));
      EXPECT_TRUE(surface.box.inset(-0.5F, -0.5F).holds(twin.box.at(0, 0)) &&
                  surface.box.inset(-0.5F, -0.5F).holds(twin.box.at(1, 1)));
      EXPECT_GE(std::min(twin.box.w, twin.box.h), kTarget - 0.01F);
      for (const Widget& other : std::span(twins.data(), &twin)) {
        EXPECT_NE(twin.id, other.id);
        EXPECT_FALSE(twin.box.inset(1, 1).overlaps(other.box)) << other.id;
      }
    }
    for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
      EXPECT_TRUE(std::ranges::all_of(
          list->VtxBuffer, [](const ImDrawVert& corner) { return std::isfinite(corner.pos.x + corner.pos.y); }));
    }
  }

  std::vector<Lettering> transcript() {
    std::vector<Lettering> lines;
    surface.transcript = &lines;
    frame();
    surface.transcript = nullptr;
    return lines;
  }

  bool says(std::string_view text) { return std::ranges::count(transcript(), text, &Lettering::text) > 0; }

  /// What makes the text on the stage hard to read: lines that are cut short, off the edge or on top of each other.
  std::vector<std::string> illegible() {
    const std::vector<Lettering> lines = transcript();
    std::vector<std::string> faults;
    const Box screen_box = surface.box.inset(-0.5F, -0.5F);
    for (const Lettering& line : lines) {
      if (line.cut) faults.push_back(cat({"cut: ", line.text}));
      if (!screen_box.holds(line.box.at(0, 0)) || !screen_box.holds(line.box.at(1, 1)))
        faults.push_back(cat({"outside: ", line.text}));
      // A line's box has some air above and below its letters, and none at its ends.
      for (const Lettering& other : std::span(lines.data(), &line)) {
        if (line.box.inset(-2, line.box.h / 6).overlaps(other.box.inset(0, other.box.h / 6)))
          faults.push_back(cat({line.text, " over ", other.text}));
      }
    }
    return faults;
  }

  /// Calls `visit` on each beat of both lessons.
  void play(const std::function<void()>& visit) {
    for (const char* lesson : {"consistent-hashing", "beyond-the-ring"}) {
      load(lesson);
      for (std::size_t step = 1; step <= session.steps().size(); ++step) {
        run("step " + std::to_string(step));
        visit();
        while (!session.finished() && session.run("go")) visit();
      }
    }
  }

  void expect_usable_at_every_size() {
    for (const Box size : kSizes) {
      surface.box = size;
      expect_usable();
    }
  }

  Screen screen;
  Session session;
  Stage stage;
  Surface surface{.box = kSizes[0], .still = true, .html = true};
};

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
      surface.box = size;
      EXPECT_THAT(illegible(), IsEmpty())
          << session.step().id << ", beat " << session.beats().size() << ", at " << size.w << " × " << size.h;
    }
  });
}

TEST_F(Drawn, EveryStrategyCopesWithNoServersOneAndHundreds) {
  run("step playground\nkeys 500\nfollow user:7\nheat user:1 50%\ncool user:1 split 3\nreplicas 2\nshow traffic flows");
  std::string many = "servers";
  for (int i = 0; i < 300; ++i) many += " s" + std::to_string(i);
  for (const StrategyInfo& strategy : strategies()) {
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

TEST_F(Drawn, EveryMenuFitsEveryScreen) {
  run("step playground\nadd\nheat user:1 30%\nheat user:2 30%");
  for (const char* menu : {"servers", "heat", "more"}) {
    use(menu);
    expect_usable_at_every_size();
  }
}

TEST_F(Drawn, AnInterruptedAnimationEndsOnThePictureOfTheState) {
  for (const char* step : {"mod-add", "ring-add", "vnodes-add", "in-the-wild"}) {
    surface.still = false;
    run(cat({"step ", step}));
    settled();
    for (const char* command : {"add", "add", "undo", "remove cache-b", "follow user:9", "vnodes 4", "add"}) {
      run(command);
      EXPECT_TRUE(frame(0.3F));
    }
    const std::string animated = settled();
    stage = {};
    surface.still = true;
    EXPECT_TRUE(animated == settled()) << step;
  }
}

TEST_F(Drawn, AChangeIsAnimatedUnlessMotionIsReduced) {
  run("step mod-add");
  for (const bool still : {true, false}) {
    surface.still = still;
    settled();
    run("add");
    EXPECT_EQ(frame(), !still);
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
  run("step ring-remove\ngo");
  ASSERT_TRUE(session.finished());
  EXPECT_FALSE(twin("add").value().main);
  run("step playground");
  EXPECT_TRUE(twin("add").value().main);
}

TEST_F(Drawn, ANewBeatClosesTheMenu) {
  surface.box = kSizes[1];
  run("step ring-remove");
  use("servers");
  ASSERT_TRUE(twin("fail:cache-a"));
  run("go");
  EXPECT_FALSE(twin("fail:cache-a"));
}

TEST_F(Drawn, UndoStaysUnderThePointer) {
  for (const Box size : kSizes) {
    surface.box = size;
    run("step mod-rule\nadd\nadd");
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
  const auto badge = std::ranges::find(stage.twins(), "pick " + owner, &Widget::command);
  ASSERT_NE(badge, stage.twins().end());
  tap(badge->box.centre());
  EXPECT_TRUE(session.answered().right);
}

TEST_F(Drawn, AWrongAnswerIsNotLitByThePointerThatGaveIt) {
  run("step ring-drill");
  settled();
  const std::string right = "pick " + *session.query("owner " + *session.scene().view.followed);
  const Vec wrong = std::ranges::find_if(stage.twins(), [&](const Widget& each) {
                      return each.command.starts_with("pick ") && each.command != right;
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

TEST_F(Drawn, PausedFiguresSaySo) {
  for (const Box size : kSizes) {
    surface.box = size;
    run("step ring-remove\nplay");
    EXPECT_FALSE(says("Paused"));
    run("pause\nstep hot-key");
    EXPECT_TRUE(says("Paused")) << size.w;
  }
}

TEST_F(Drawn, AKeyThatNginxGivesUpOnShowsItsWalk) {
  run("step config\ngo\ngo\ngo\ngo");
  EXPECT_TRUE(says("and nginx gives up"));
  run("follow user:1");
  ASSERT_NE(session.query("owner user:1"), "none");
  EXPECT_FALSE(says("and nginx gives up"));
}

TEST_F(Drawn, TheFollowedKeysOwnerIsNamedAmongMany) {
  run("step mod-add");
  for (int i = 0; i < 40; ++i) run("add");
  EXPECT_TRUE(says(*session.query("owner user:7")));
}

TEST_F(Drawn, AnyServerOfManyCanBeRemoved) {
  run("step vnodes-add");
  for (int i = 0; i < 40; ++i) run("add");
  use("servers");
  for (int turns = 0; turns < 10 && !twin("remove:cache-ar"); ++turns) use("page-on");
  use("remove:cache-ar");
  EXPECT_EQ(session.query("size"), "43");
}

TEST_F(Drawn, ARefusalIsShownUntilSomethingElseHappens) {
  run("step playground\nvnodes 1\nweight cache-a 1,000,000");
  use("points", "5");
  EXPECT_THAT(stage.refusal(), HasSubstr("the limit is 2,000,000"));
  use("undo");
  EXPECT_EQ(stage.refusal(), "");
}

TEST_F(Drawn, ANameInAnotherScriptIsLeftToThePage) {
  run("step playground\nadd 東京");
  settled();
  EXPECT_THAT(stage.labels(), Contains(Field(&Label::text, "東京")));
}

TEST(Theme, AgreesWithTheStyleSheet) {
  const std::string css = file_text(project_root() / "web/page/styles/theme.css");
  const auto rule = [](const std::string& name, Colour colour) {
    std::array<char, 16> hex{};
    std::snprintf(hex.data(), hex.size(), "#%02x%02x%02x", colour & 0xFFU, (colour >> 8U) & 0xFFU,
                  (colour >> 16U) & 0xFFU);
    return cat({"--", name, ": ", hex.data(), ";"});
  };
  const std::size_t dark = css.find("data-theme=\"dark\"");
  for (const auto& [t, rules] : {std::pair(kLight, css.substr(0, dark)), std::pair(kDark, css.substr(dark))}) {
    const std::map<std::string, Colour> colours{
        {"page", t.page}, {"stage", t.stage}, {"card", t.card},     {"line", t.line}, {"edge", t.edge},
        {"ink", t.ink},   {"muted", t.muted}, {"danger", t.danger}, {"good", t.good}, {"warning", t.warning}};
    for (const auto& [name, colour] : colours) EXPECT_THAT(rules, HasSubstr(rule(name, colour)));
  }
  for (std::uint32_t i = 0; i < kServerColourCount; ++i)
    EXPECT_THAT(css, HasSubstr(rule("server-" + std::to_string(i), server_colour(i))));
}

}  // namespace
}  // namespace ringlab::stage
