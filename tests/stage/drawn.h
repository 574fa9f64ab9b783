#pragma once

#include <gmock/gmock.h>

#include "core/base/text.h"
#include "tests/support/files.h"
#include "web/stage/stage.h"
#include "web/stage/surfaces/imgui_surface.h"
#include "web/stage/surfaces/screen.h"

namespace ringlab::stage {

/// The stage's part of a 1280 × 720 window, two upright phones, one on its side, a 700 × 450 frame, a tablet both ways
/// up, and windows of 1100 × 700 and 1920 × 1000.
inline constexpr Box kSizes[] = {{0, 0, 890, 720}, {0, 0, 390, 437},  {0, 0, 320, 318}, {0, 0, 318, 320},
                                 {0, 0, 506, 390}, {0, 0, 414, 450},  {0, 0, 768, 573}, {0, 0, 634, 768},
                                 {0, 0, 710, 700}, {0, 0, 1440, 1000}};

/// The stage, drawn with no window: what it would put on the screen is in ImGui's draw lists and in its twins.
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
    screen.begin_frame(viewport.box.at(1, 1) * viewport.ratio, viewport.ratio, 1.F / 60);
    ImGuiSurface surface(screen.atlas);
    const bool again = stage.draw(session, surface, viewport, elapsed);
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
    ASSERT_THAT(stage.twins(), testing::Contains(testing::Property(&Placed::id, id)));
    stage.use(id, text);
    frame();
    frame();
  }

  std::optional<Placed> twin(std::string_view id) {
    frame();
    const auto found = std::ranges::find(stage.twins(), id, &Placed::id);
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
    const std::vector<Placed>& twins = stage.twins();
    for (const Placed& twin : twins) {
      SCOPED_TRACE(cat({session.step().id, " at ", decimal(viewport.box.w, 0), " wide: ", twin.id()}));
      EXPECT_TRUE(viewport.box.inset(-0.5F, -0.5F).holds(twin.box.at(0, 0)) &&
                  viewport.box.inset(-0.5F, -0.5F).holds(twin.box.at(1, 1)));
      EXPECT_GE(std::min(twin.box.w, twin.box.h), kTouchTarget - 0.01F);
      for (const Placed& other : std::span(twins.data(), &twin)) {
        EXPECT_NE(twin.id(), other.id());
        EXPECT_FALSE(twin.box.inset(1, 1).overlaps(other.box)) << other.id();
      }
    }
    for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
      EXPECT_TRUE(std::ranges::all_of(
          list->VtxBuffer, [](const ImDrawVert& corner) { return std::isfinite(corner.pos.x + corner.pos.y); }));
    }
  }

  std::vector<Lettering> transcript(float elapsed = 0.1F) {
    std::vector<Lettering> lines;
    viewport.transcript = &lines;
    frame(elapsed);
    viewport.transcript = nullptr;
    return lines;
  }

  std::optional<Box> place_of(std::string_view text) {
    const std::vector<Lettering> lines = transcript();
    const auto found = std::ranges::find(lines, text, &Lettering::text);
    return found == lines.end() ? std::nullopt : std::optional(found->box);
  }

  bool says(std::string_view text) { return place_of(text).has_value(); }

  /// What makes the text on the stage hard to read: lines that are cut short, off the edge or on top of each other.
  std::vector<std::string> illegible() {
    const std::vector<Lettering> lines = transcript();
    std::vector<std::string> faults;
    const Box screen_box = viewport.box.inset(-0.5F, -0.5F);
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

  /// Calls `visit` on each beat of every lesson.
  void play(const std::function<void()>& visit) {
    for (const auto& file : std::filesystem::directory_iterator(project_root() / "lessons")) {
      if (file.path().extension() != ".md") continue;
      load(file.path().stem());
      for (std::size_t step = 1; step <= session.steps().size(); ++step) {
        run("step " + std::to_string(step));
        visit();
        while (!session.player().finished() && session.run("go")) visit();
      }
    }
  }

  void expect_usable_at_every_size() {
    for (const Box size : kSizes) {
      viewport.box = size;
      expect_usable();
    }
  }

  Screen screen;
  Session session;
  Stage stage;
  Viewport viewport{.box = kSizes[0], .reduced_motion = true, .html = true};
};

}  // namespace ringlab::stage
