#pragma once

#include "web/stage/kit/frame.h"
#include "web/stage/kit/registered.h"

namespace ringlab::stage {

/// What a picture does with its room. It is given all that the charts leave.
struct PictureRoom {
  /// It starts with `draw_heading`, which names the rule.
  bool has_heading = true;
  /// It shows each server's share of the keys, so a chart of those would say nothing new.
  bool shows_shares = false;
  /// The same for each server's requests.
  bool shows_load = false;
  /// It puts a Remove or Fail button by each server, if it has this much width for each.
  std::optional<float> width_for_button;
  /// The height that no chart may take from it. A chart that would is put on a tab.
  float (*least_height)(const Facts&) = [](const Facts& /*facts*/) { return 170.F; };
  /// It has no use for much more than that height, so a figure can be low.
  bool (*is_flat)(const Facts&) = [](const Facts& /*facts*/) { return false; };
  /// It needs no more width than height, so a plot can stand beside it even on a narrow stage.
  bool round = false;
};

/// How one kind of rule finds a key's owner: the main thing on the stage. It keeps nothing between frames.
struct Picture {
  std::string_view name;  ///< What a rule calls it; or, if it has `wanted`, its row in `kParts`.
  /// Whether it takes the place of the rule's own picture in this scene. Null for one that only a rule asks for.
  bool (*wanted)(const Scene&) = nullptr;
  /// If set, whether it is still on its way out, and keeps the stage until it has gone.
  bool (*lingers)(const Frame&) = nullptr;
  std::optional<Word> in_menu;  ///< The title of its toggle in the playground's menu.
  PictureRoom room;
  void (*draw)(const Frame&, Box);
  /// What it tells beyond `stage_summary`, which has the shares, the points and the followed key's rule.
  Sentences (*say)(const Facts&) = nothing_more;
};

std::span<const Picture* const> pictures();

/// The picture that the cluster's rule names; if it names none, the one that draws any rule's `explain`.
const Picture& picture_of(const Cluster& cluster);
/// The same, unless another is wanted in its place; null if the scene hides them all.
const Picture* shown_picture(const Scene& scene);
/// The one to draw in this frame: the shown one, or one that lingers.
const Picture* picture_to_draw(const Frame& frame);

}  // namespace ringlab::stage
