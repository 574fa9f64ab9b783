#include "web/stage/still.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/base/text.h"
#include "web/stage/arrangement.h"
#include "web/stage/stage.h"
#include "web/stage/surfaces/gui_context.h"
#include "web/stage/surfaces/svg_surface.h"

namespace ringlab::stage {
namespace {

/// The height that a fitted figure gives its picture, by the figure's width.
constexpr Sized<float> kFittedPicture[] = {{480, 400}, {0, 330}};
constexpr float kFlatPicture = 180;  ///< layout.css lets a stage be this low.
constexpr float kTallestFigure = 720;
constexpr float kLeastGrowth = 24;

/// Draws stills of one scene. Its charts are worked out once.
class StillDrawer {
 public:
  StillDrawer(const Session& session, Atlas& atlas) : session_(session), atlas_(atlas) {
    if (atlas.ratio() == 0) atlas.build(1);
  }

  /// The document has the top `height` of a stage of `size`.
  std::string draw(Vec size, float height, StillColours colours, bool keeps_controls_room) {
    // `SvgSurface` finds a variable by its colour. Only the dark theme's colours all differ, from each other and from a
    // badge's letter, so a still in the page's colours is drawn in that theme.
    const Viewport viewport{.box = {0, 0, size.x, size.y},
                            .ratio = atlas_.ratio(),
                            .dark = colours != StillColours::kAlwaysLight,
                            .reduced_motion = true,
                            .bare = true,
                            .keeps_controls_room = keeps_controls_room};
    SvgSurface svg(atlas_, {size.x, height}, viewport.theme().stage,
                   colours == StillColours::kOfPage ? &kDark : nullptr);
    const GuiContext no_pointer(atlas_);
    no_pointer.begin_frame(size * viewport.ratio, 1);
    stage_.draw_settled(session_, svg, viewport);
    ImGui::EndFrame();
    return svg.document();
  }

  Fit try_size(Vec size) {
    draw(size, size.y, StillColours::kOfPage, true);
    return stage_.fit();
  }

  Placeholder placeholder(Vec size, const Fit& fit) {
    const float height = size.y - fit.bar;
    return {draw(size, height, StillColours::kOfPage, true), height, size.y};
  }

 private:
  const Session& session_;
  Atlas& atlas_;
  Stage stage_;
};

}  // namespace

std::string still_of(const Session& session, Atlas& atlas, Vec size, StillColours colours) {
  return StillDrawer(session, atlas).draw(size, size.y, colours, false);
}

std::string thumbnail_of(Session session, Atlas& atlas, Vec size) {
  if (session.scene().view.shows("sheet"_part)) return "";
  ChartData data;
  data.advance(session.scene());
  const Contents contents({session.scene(), data, session.words()}, {0, 0, size.x, size.y});
  for (const Chart* chart : arrange(contents, contents.inside).left_out)
    std::ignore = session.run(cat({"hide ", chart->name.name()}));
  return still_of(session, atlas, size, StillColours::kOfPage);
}

Placeholder placeholder_of(const Session& session, Atlas& atlas, Vec live_size) {
  StillDrawer drawer(session, atlas);
  return drawer.placeholder(live_size, drawer.try_size(live_size));
}

Placeholder fitted_placeholder_of(const Session& session, Atlas& atlas, float width) {
  StillDrawer drawer(session, atlas);
  float height = size_class(kFittedPicture, width).value;
  Fit fit = drawer.try_size({width, height});
  if (fit.flat) {
    height = kFlatPicture;
    fit = drawer.try_size({width, height});
  }
  const float wanted = height;
  while (height < kTallestFigure && (fit.crowded || fit.picture < wanted)) {
    height = std::min(height + std::max(std::ceil(wanted - fit.picture), kLeastGrowth), kTallestFigure);
    fit = drawer.try_size({width, height});
  }
  return drawer.placeholder({width, height}, fit);
}

}  // namespace ringlab::stage
