// The stage on a phone: upright and on its side, in the usual type and in large.
#include <ranges>
#include <set>

#include "core/present/panel.h"
#include "tests/stage/drawn.h"

namespace ringlab::stage {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// In a window of 390 × 664 the stage is anywhere between these two, by the length of the beat's text.
constexpr Box kUpright{0, 0, 390, 372};
constexpr Box kUnderLongText{0, 0, 390, 260};
/// In 664 × 390 and 844 × 390.
constexpr Box kOnItsSide{0, 0, 378, 390};
constexpr Box kOnItsLongSide{0, 0, 506, 390};
/// The least that large type leaves, as in web/page/stage/type-scale.ts; and what it leaves of 664 × 390.
constexpr Box kInLargeType{0, 0, 300, 260};
constexpr Box kOnItsSideInLargeType{0, 0, 302, 312};

constexpr Box kPhones[] = {kUpright, kUnderLongText, kOnItsSide, kOnItsLongSide, kInLargeType, kOnItsSideInLargeType};

class OnAPhone : public Drawn {
 protected:
  std::string where() {
    return cat({session.step().id, ", beat ", std::to_string(session.player().beats().size()), ", at ",
                decimal(viewport.box.w, 0), " × ", decimal(viewport.box.h, 0)});
  }

  /// Every line on the stage, with a space at each end.
  std::string all_text() {
    std::string all = " ";
    for (const Lettering& line : transcript()) all += line.text + " ";
    return all;
  }

  /// The measured figures in the newest beat's text.
  std::vector<std::string> quoted_figures() {
    const std::vector<Block> blocks = blocks_of(session);
    std::vector<std::string> figures;
    for (const Block& block : blocks) {
      const auto* prose = std::get_if<Prose>(&block.content);
      if (prose == nullptr || block.beat != blocks.back().beat) continue;
      for (const Span& span : prose->text) {
        if (span.value && !span.badge && span.text.size() > 1) figures.push_back(span.text);
      }
    }
    return figures;
  }

  /// Surveys take some frames, and running traffic would never settle.
  void finish_surveys() {
    for (int frames = 0; frames < 500 && !session.player().running() && frame(); ++frames) {
    }
  }
};

TEST_F(OnAPhone, EveryBeatFitsAndCanBeRead) {
  play([&] {
    for (const Box size : kPhones) {
      viewport.box = size;
      expect_usable();
      EXPECT_THAT(illegible(), IsEmpty()) << where();
    }
  });
}

TEST_F(OnAPhone, NoPictureDropsAFigureThatTheTextQuotes) {
  int checked = 0;
  play([&] {
    std::vector<std::string> figures = quoted_figures();
    if (figures.empty()) return;
    viewport.box = kSizes[0];
    finish_surveys();
    const std::string on_a_desktop = all_text();
    std::erase_if(figures, [&](const std::string& figure) { return !on_a_desktop.contains(figure); });
    for (const Box size : kPhones) {
      viewport.box = size;
      const std::string shown = all_text();
      for (const std::string& figure : figures) EXPECT_THAT(shown, HasSubstr(figure)) << where();
    }
    checked += static_cast<int>(figures.size());
  });
  EXPECT_GT(checked, 20);
}

TEST_F(OnAPhone, EveryGiverIsCharted) {
  run("step vnodes-add\ngo\ngo");
  for (const Box size : kPhones) {
    viewport.box = size;
    for (const char* given : {"657", "576", "367", "301"}) EXPECT_TRUE(says(given)) << given << ": " << where();
  }
}

TEST_F(OnAPhone, MaglevKeepsItsWishLists) {
  load("beyond-the-ring");
  run("step maglev");
  for (const Box size : kPhones) {
    viewport.box = size;
    EXPECT_THAT(all_text(), HasSubstr("Taking turns")) << where();
  }
}

TEST_F(OnAPhone, TheControlsTakeOneRow) {
  const auto on_the_bar = [](const Placed& twin) {
    return std::ranges::count(std::array{"add", "servers", "heat", "more", "pause", "points", "undo"}, twin.id()) > 0;
  };
  play([&] {
    for (const Box size : {kUpright, kOnItsSide, kOnItsLongSide}) {
      viewport.box = size;
      frame();
      std::set<float> rows;
      for (const Placed& twin : stage.twins() | std::views::filter(on_the_bar)) rows.insert(twin.box.y);
      EXPECT_LE(rows.size(), 1U) << where();
    }
  });
}

TEST_F(OnAPhone, WhatTheBarPutsAwayIsInAMenu) {
  viewport.box = kUpright;
  run("step hot-key\ngo\ngo\nadd");
  EXPECT_FALSE(twin("reset") || twin("speed"));
  use("undo");
  use("more");
  use("speed");
  EXPECT_EQ(session.scene().view.speed, 4);
  EXPECT_TRUE(twin("redo") && twin("reset"));
}

TEST_F(OnAPhone, AFingerCanChooseAnyNumberOfPoints) {
  for (const Box size : kPhones) {
    viewport.box = size;
    stage = {};
    run("step playground\nkeys 100");
    if (!twin("points")) use(twin("points-menu") ? "points-menu" : "more");
    const Placed slider = twin("points").value();
    EXPECT_GE(slider.box.w / real(std::get<Slider>(slider.widget).stops.size()), 7) << where();
  }
}

TEST_F(OnAPhone, NoMenuHidesTheLoadsOrHasLabelsThatCollide) {
  run("step playground\nkeys 1000\nadd\nheat user:1 30%");
  for (const Box size : kPhones) {
    for (const char* menu : {"servers", "heat", "more"}) {
      viewport.box = size;
      stage = {};
      use(menu);
      for (bool more = true; more;) {
        expect_usable();
        EXPECT_THAT(illegible(), IsEmpty()) << menu << ": " << where();
        EXPECT_THAT(all_text(), testing::AnyOf(HasSubstr(" 502"), HasSubstr(" 50.2%"))) << menu << ": " << where();
        const std::optional<Placed> on = twin("page-on");
        more = on && !std::get<Button>(on->widget).disabled;
        if (more) use("page-on");
      }
    }
  }
}

TEST_F(OnAPhone, AChartThatHasNoRoomTakesTheStageAndThePictureIsATapAway) {
  viewport.box = kInLargeType;
  run("step playground\nadd");
  frame();
  run("show flows");
  EXPECT_TRUE(says("Who gave keys to whom") && says("19.0%"));
  use("tab:part-picture");
  EXPECT_TRUE(says("19.0%") && !says("Who gave keys to whom"));
  run("add");
  EXPECT_FALSE(says("Who gave keys to whom"));
  use("tab:part-flows");
  EXPECT_TRUE(says("Who gave keys to whom"));
  run("show lens");
  EXPECT_FALSE(says("Who gave keys to whom"));
}

TEST_F(OnAPhone, EveryChartAtOnceStillFits) {
  run("step playground\nkeys 500\nadd\nshow flows histogram spread traffic cases");
  for (const Box size : kPhones) {
    viewport.box = size;
    expect_usable();
    EXPECT_THAT(illegible(), IsEmpty()) << where();
  }
}

TEST_F(OnAPhone, AServerOfThePairsIsFailedByATapHoweverSmall) {
  load("ring-as-a-database");
  viewport.box = kUnderLongText;
  run("step pairs");
  const std::optional<Box> letter = place_of("C");
  ASSERT_TRUE(letter);
  tap(letter->centre());
  EXPECT_THAT(session.query("servers").value(), Not(HasSubstr("db-c")));
}

TEST_F(OnAPhone, ThePictureGlidesToANewHeight) {
  viewport.box = kUnderLongText;
  viewport.reduced_motion = false;
  run("step vnodes-add");
  settled();
  const float before = twin("undo").value().box.y;
  viewport.box = kUpright;
  frame(0.02F);
  const float during = std::ranges::find(stage.twins(), "undo", &Placed::id)->box.y;
  settled();
  EXPECT_GT(during, before);
  EXPECT_LT(during, twin("undo").value().box.y);
}

}  // namespace
}  // namespace ringlab::stage
