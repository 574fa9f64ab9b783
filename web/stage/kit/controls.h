#pragma once

#include "web/stage/kit/painter.h"
#include "web/stage/kit/widget.h"

namespace ringlab::stage {

/// A command that a control asked for. Commands wait for the end of the frame, so that all of it shows one state.
struct QueuedCommand {
  std::string command;
  std::string gesture;  ///< The commands of one drag share this, so that one Undo takes them all back.
};

/// Draws controls with ImGui's own press and drag behaviour, and records each one. From that record the page makes the
/// control's twin: an invisible HTML element in the same place, for keyboards and screen readers.
class Controls {
 public:
  /// Uses a control in the next frame, as its twin was. `text` is a slider's stop or a field's text.
  void use(std::string_view id, std::string_view text) { uses_.emplace_back(id, text); }

  /// For a stage that covers `box`, with `ratio` device pixels to a CSS pixel. With `html`, the page draws the fields.
  void begin_frame(const Painter& painter, Box box, float ratio, bool html);
  /// In a still that stands in for the stage, controls keep their room, and nothing is drawn that invites a touch.
  void set_absent(bool absent) { absent_ = absent; }
  [[nodiscard]] bool are_absent() const { return absent_; }
  /// What was asked for in this frame.
  std::vector<QueuedCommand> end_frame();

  /// What is drawn between these two is a menu: it is in front, and the pointer reaches nothing behind `box`.
  void begin_menu(Box box) const;
  static void end_menu();

  /// Whether the frame that ended had any input, from the pointer, the keyboard or a twin.
  [[nodiscard]] bool was_used() const { return was_used_; }
  /// Whether a control is being held.
  [[nodiscard]] static bool is_held();

  /// Draws a widget in its box. True if it was pressed or changed; a field then holds its new text.
  bool show(Placed& placed);
  bool show(const Button& button, Box box);
  /// The small × that removes something.
  void show_as_cross(const Button& button, Vec centre);

  struct Touch {
    bool hovered;
    bool pressed;
  };
  /// A button that the caller draws.
  Touch area(const Button& button, Box box);

  /// What is being done to a handle.
  struct Grip {
    bool hovered = false;
    bool held = false;
    bool chosen = false;                ///< It was tapped, and the next tap says where it goes.
    std::optional<Vec> to;              ///< Where the pointer takes it.
    std::optional<std::uint32_t> stop;  ///< Where its twin takes it.
    /// Where the two were when a drag began. It is set along with `to`, unless a tap gave that.
    struct Catch {
      Vec pointer;
      Vec handle;
    };
    std::optional<Catch> caught;
  };
  /// Something that the caller draws, and the learner moves within `bounds`: by a drag, by a tap on it and a tap on
  /// the place, or by `twin`. The page knows a handle by its id, which starts with "drag:".
  Grip handle(const Slider& twin, Vec centre, Box bounds) {
    return handle(twin, Box::around(centre, kTouchTarget, kTouchTarget), centre, bounds);
  }
  /// The same for one that is at `place`, and can be caught anywhere in `body`.
  Grip handle(const Slider& twin, Box body, Vec place, Box bounds);
  /// Whether a handle was being moved in the frame that ended.
  [[nodiscard]] bool was_dragged() const { return was_dragged_; }
  /// Stops waiting for the tap that places a handle.
  void let_go() { chosen_.clear(); }

  /// Queues a command that replaces those which the control has queued since the pointer was last pressed.
  void queue_gesture(const std::string& id, std::string command) {
    queued_.push_back({std::move(command), id + ':' + std::to_string(presses_)});
  }
  void queue(std::string command) { queued_.push_back({std::move(command)}); }

  /// Where the pointer is, unless it is over a control or a menu.
  [[nodiscard]] std::optional<Vec> pointer() const;
  /// Whether it was pressed and let go there.
  [[nodiscard]] bool tapped() const;
  /// How far to the right a drag inside `box` has gone, since it began or since `follow_pull`.
  [[nodiscard]] float pulled(Box box) const;
  static void follow_pull();

  [[nodiscard]] const std::vector<Placed>& twins() const { return twins_; }

 private:
  bool show(const Toggle& toggle, Box box);
  bool show(const Slider& slider, Box box);
  bool show(Field& field, Box box);
  bool show(const Text& text, Box box);
  static bool show(Break /*kind*/, Box /*box*/) { return false; }

  Touch press(const std::string& id, const std::string& command, Box box, bool disabled);
  [[nodiscard]] Vec mouse() const;
  [[nodiscard]] Vec pressed_from() const;
  [[nodiscard]] bool slipped() const;
  bool invisible_button(const std::string& id, Box box) const;
  [[nodiscard]] std::optional<std::string> twin_use(const std::string& id) const;

  const Painter* painter_ = nullptr;
  float ratio_ = 1;
  bool html_ = false;
  bool absent_ = false;
  bool was_used_ = false;
  bool was_dragged_ = false;
  std::string chosen_;  ///< The handle that waits for a tap.
  Vec caught_at_;       ///< Where the handle that is held was when it was caught.
  std::vector<Placed> twins_;
  std::vector<std::pair<std::string, std::string>> uses_;
  std::vector<QueuedCommand> queued_;
  std::uint32_t presses_ = 0;
  /// Where the pointer pressed a control, until it moves. The press may have put something else under it, which the
  /// learner did not mean to point at.
  std::optional<Vec> pressed_at_;
};

}  // namespace ringlab::stage
