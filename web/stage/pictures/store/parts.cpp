#include "web/stage/pictures/store/parts.h"

namespace ringlab::stage {

void draw_delivery(const Frame& frame, const Arch& arch, Colour colour, float opacity) {
  frame.paint.path(trace(arch), faded(colour, opacity), kHeavyLine);
  frame.paint.arrow(arch.pull, arch.to, kLargeGap, colour);
}

void server_switch(const Frame& frame, ServerId id, Box box, float radius) {
  if (id >= frame.scene.sim.cluster().servers.size()) return;  // It is leaving, and no command can name it.
  const bool switches = frame.question == nullptr && frame.view.offers(Control::kFail);
  if (std::min(box.w, box.h) < kTouchTarget) {
    // Too small to be a control, and the servers' menu has one. Yet a tap that does land on it can mean nothing else.
    if (switches && frame.controls.tapped() && box.holds(frame.controls.pointer().value_or(Vec{})))
      frame.controls.queue(frame.fail_button(id).command);
    return;
  }
  if (!switches) return frame.server_area(id, box);
  Button button = frame.fail_button(id);
  button.id.insert(0, "switch-");  // The servers' menu has the same button.
  if (frame.controls.area(button, box).hovered) frame.paint.outline(box, frame.theme.ink, radius, kLine);
}

}  // namespace ringlab::stage
