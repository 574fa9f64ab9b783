#pragma once

#include "core/present/chart_data.h"
#include "web/stage/tabs.h"
#include "web/stage/toolbar/toolbar.h"

namespace ringlab::stage {

/// Where and how the stage is shown.
struct Viewport {
  Box box;
  float ratio = 1;  ///< Device pixels to a CSS pixel.
  bool dark = false;
  bool reduced_motion = false;
  bool html = false;                             ///< A page lays fields and labels over it.
  std::vector<Lettering>* transcript = nullptr;  ///< If set, every line of text that is drawn is added to it.
  bool bare = false;                             ///< It is for a picture, so it has no controls.
  bool keeps_controls_room = false;              ///< Though bare, it is laid out as if its controls were there.
  std::optional<Theme> recoloured;               ///< In place of the light or dark theme.

  [[nodiscard]] const Theme& theme() const {
    if (recoloured) return *recoloured;
    return dark ? kDark : kLight;
  }
};

/// How a frame's contents fitted their stage.
struct Fit {
  float bar = 0;         ///< The height that the toolbar took.
  float picture = 0;     ///< The height of the picture, or of the chart that has its place.
  bool flat = false;     ///< The picture has no use for much height.
  bool crowded = false;  ///< With more room, another chart would show.
};

/// Draws a session's scene, and turns what the learner does there into commands.
class Stage {
 public:
  /// Draws one frame inside an ImGui frame. True if it wants another even without input.
  bool draw(Session& session, Surface& surface, const Viewport& viewport, float elapsed);
  /// Draws the frame that those would end on, and changes nothing in the session.
  void draw_settled(const Session& session, Surface& surface, const Viewport& viewport);

  /// Uses a control as its twin was used.
  void use(std::string_view id, std::string_view text) { controls_.use(id, text); }

  // What the last frame left for the page.
  [[nodiscard]] const std::vector<Placed>& twins() const { return controls_.twins(); }
  [[nodiscard]] const Fit& fit() const { return fit_; }
  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }
  /// What the picture and the charts that the view asks for add to `stage_summary`, whether or not they found room.
  [[nodiscard]] Sentences sentences(const Session& session) const;
  /// Why the latest use of a control was refused; empty if it was not, or if something has happened since.
  [[nodiscard]] const std::string& refusal() const { return refusal_; }
  [[nodiscard]] std::uint32_t refusals() const { return refusals_; }

 private:
  /// Gives what the pointer is on.
  Pointed draw_frame(const Session& session, Surface& surface, const Viewport& viewport, bool cut);
  void draw_parts(Frame& frame, const Viewport& viewport, bool cut);
  void draw_notices(const Frame& frame, Box& box) const;

  Controls controls_;
  Motion motion_;
  Toolbar toolbar_;
  Tabs tabs_;
  ChartData chart_data_;
  Pointed pointed_;
  Fit fit_;
  std::vector<Label> labels_;
  std::string refusal_;
  std::uint32_t refusals_ = 0;
  EventLog::Turn seen_turn_ = 0;
  std::size_t beats_ = 0;
  int frames_to_settle_ = 0;
};

}  // namespace ringlab::stage
