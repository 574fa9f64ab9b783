// A scene as an SVG document. tests/browser/pictures.spec.ts compares its pixels with those of the canvas.
#include "web/stage/still.h"

#include "tests/stage/drawn.h"

namespace ringlab::stage {
namespace {

using testing::HasSubstr;
using testing::Not;

class Still : public Drawn {
 protected:
  std::string still(StillColours colours = StillColours::kAlwaysLight) {
    return still_of(session, screen.atlas, viewport.box.at(1, 1), colours);
  }
};

std::vector<std::string> texts_in(std::string_view svg) {
  std::vector<std::string> texts;
  for (std::size_t end = svg.find("</text>"); end != std::string_view::npos; end = svg.find("</text>", end + 1)) {
    const std::size_t start = svg.rfind('>', end) + 1;
    texts.emplace_back(svg.substr(start, end - start));
  }
  return texts;
}

TEST_F(Still, OfAFaultyRingHasNoWalkToAWrongOwner) {
  run("step playground\nscale 100\ntable \"20 cache-a 70 cache-b\" \"20 cache-a 99 cache-b\"\nhide keys shares moved");
  const auto shapes_with = [&](std::string_view key) {
    run(cat({"follow ", key}));
    return std::ranges::count(still(), '<');
  };
  EXPECT_EQ(shapes_with("40"), shapes_with("50"));
  EXPECT_LT(shapes_with("85"), shapes_with("50"));
}

TEST_F(Still, OfEveryBeatHasTheTextThatTheCanvasSettlesOn) {
  viewport.bare = true;
  play([&] {
    const std::string svg = still();
    std::vector<std::string> drawn;
    stage = {};
    // No time passes, so running traffic stays where it is.
    for (bool working = true; working;) working = frame(0) && !session.player().running();
    for (const Lettering& line : transcript(0)) drawn.push_back(line.text);
    std::vector<std::string> written = texts_in(svg);
    for (std::string& text : written) {
      if (const std::size_t at = text.find("&#62;"); at != std::string::npos) text.replace(at, 5, ">");
    }
    EXPECT_EQ(written, drawn) << session.step().id << ", beat " << session.player().beats().size();
    EXPECT_THAT(svg, Not(HasSubstr("9223372"))) << "a place that is not a number";
  });
}

TEST_F(Still, NamesStayText) {
  run("step playground\nservers \"<b>&\" 東京");
  const std::string svg = still();
  EXPECT_THAT(svg, HasSubstr(">&#60;b&#62;&#38;</text>"));
  EXPECT_THAT(svg, HasSubstr(">東京</text>"));
}

TEST_F(Still, CanTakeItsColoursFromThePage) {
  run("step vnodes-add");
  EXPECT_THAT(still(StillColours::kAlwaysLight), HasSubstr(hex_of(kLight.ink)));
  EXPECT_THAT(still(StillColours::kAlwaysDark), HasSubstr(hex_of(kDark.ink)));
  const std::string svg = still(StillColours::kOfPage);
  EXPECT_THAT(svg, HasSubstr("var(--ink)"));
  for (const auto& [name, colour] : kThemeVariables) {
    EXPECT_THAT(svg, Not(HasSubstr(hex_of(kDark.*colour)))) << name;
    const auto same = [&, member = colour](const auto& other) { return kDark.*other.second == kDark.*member; };
    EXPECT_EQ(std::ranges::count_if(kThemeVariables, same), 1) << name << " could not be told from another";
  }
}

TEST_F(Still, ThatStandsInForTheStageKeepsTheRoomOfItsControlsAndDrawsNone) {
  ASSERT_TRUE(session.load_figure("show machines\ncontrols fail undo").empty());
  const Placeholder with_controls = placeholder_of(session, screen.atlas, {680, 520});
  EXPECT_LT(with_controls.height, with_controls.live_height);
  EXPECT_THAT(texts_in(with_controls.svg), testing::Contains("cache-a"));
  EXPECT_THAT(texts_in(with_controls.svg), Not(testing::Contains(testing::AnyOf("Fail", "Undo"))));
  run("controls none");
  EXPECT_EQ(placeholder_of(session, screen.atlas, {680, 520}).height, 520);
}

TEST_F(Still, ThatStandsInForTheStageHasNothingThatInvitesATouch) {
  const std::pair<const char*, const char*> offers[] = {{"strategy ring\nrouters 2", "controls requests"},
                                                        {"strategy ring\nstore on\nshow quorum", "controls requests"},
                                                        {"strategy ring\nstore on\nzones x y", "controls zones"}};
  const auto shapes = [&] { return std::ranges::count(placeholder_of(session, screen.atlas, {680, 520}).svg, '<'); };
  for (const auto& [scene, offer] : offers) {
    ASSERT_TRUE(session.load_figure(cat({scene, "\nfollow user:7\ncontrols none"})).empty()) << scene;
    const auto plain = shapes();
    const std::string live = settled();
    run(offer);
    EXPECT_FALSE(settled() == live) << scene;
    EXPECT_EQ(shapes(), plain) << scene;
  }
}

TEST_F(Still, ThatStandsInForTheStageDoesNotSayThatAHandleSlides) {
  const auto shapes_left_out = [&] {
    return std::ranges::count(still_of(session, screen.atlas, {680, 520}, StillColours::kOfPage), '<') -
           std::ranges::count(placeholder_of(session, screen.atlas, {680, 520}).svg, '<');
  };
  ASSERT_TRUE(session.load_figure("strategy ring\ncontrols none").empty());
  EXPECT_EQ(shapes_left_out(), 0);
  run("drag cache-a");
  EXPECT_EQ(shapes_left_out(), 3) << "a halo and two arrowheads";
  run("drag none\nvnodes 160\nshow lens");
  EXPECT_EQ(shapes_left_out(), 6) << "two arrowheads, a bar and its three ridges";
}

TEST_F(Still, OfTheLineIsLowAndHasNoNamesBetweenItsBadges) {
  ASSERT_TRUE(session.load_figure("strategy ring\nhide shares\ncontrols none").empty());
  const Placeholder ring = fitted_placeholder_of(session, screen.atlas, 680);
  run("show line");
  const Placeholder line = fitted_placeholder_of(session, screen.atlas, 680);
  EXPECT_LT(line.height, ring.height * 0.6F);
  EXPECT_THAT(texts_in(ring.svg), testing::Contains("cache-a"));
  EXPECT_THAT(texts_in(line.svg), testing::AllOf(testing::Contains("A"), Not(testing::Contains("cache-a"))));
}

TEST_F(Still, LeavesTheStageAsItWas) {
  run("step vnodes-add");
  const std::string before = settled();
  const std::string first = still();
  EXPECT_TRUE(settled() == before);
  EXPECT_TRUE(still() == first);
}

}  // namespace
}  // namespace ringlab::stage
