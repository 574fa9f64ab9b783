#pragma once

#include "core/lesson/record/framing.h"
#include "core/lesson/scene/scene.h"

namespace ringlab {

/// A place and a whole scene, which owes nothing to what the lesson's own scene is by the time it is opened.
struct Link {
  Place place;
  State state;
  std::optional<Timeline> timeline;  ///< Not yet replayed. A link of version 1 or 2 has none.
  bool invited = false;
  Lines view;
};

std::string write_link(const Place& place, const Scene& scene);
Result<Link> read_link(std::string_view text);

/// A link leaves it to its step to say what the reader may do on the stage. A figure has no step, and needs these
/// commands instead.
std::string control_commands(const View& view);

}  // namespace ringlab
