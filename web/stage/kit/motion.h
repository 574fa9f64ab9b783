#pragma once

#include <map>
#include <string>
#include <utility>

#include "web/stage/kit/box.h"

namespace ringlab::stage {

/// When a movement starts and ends, usually in seconds on one of `Motion`'s clocks.
struct Timing {
  float start;
  float end;

  [[nodiscard]] constexpr Timing delayed(float delay) const { return {start + delay, end + delay}; }
};

// Movements that several pictures share.
constexpr Timing kTakeOver{0.3F, 1.2F};  ///< After a change, a new owner's colour covers the old one's.
constexpr Timing kKeyRouted{0, 0.7F};    ///< The followed key goes from the router to its owner.
constexpr Timing kKeyWalks{0.1F, 1.2F};  ///< The followed key goes on to the next point.

/// Rises smoothly from 0 at the start to 1 at the end.
inline float phase(float time, Timing timing) {
  const float part = std::clamp((time - timing.start) / (timing.end - timing.start), 0.F, 1.F);
  return part * part * (3 - 2 * part);
}

/// The stage's only memory of time. Every picture is a function of the state and of these clocks, and ends on the
/// state's own picture, so an animation can be interrupted at any moment and leave nothing wrong behind.
class Motion {
 public:
  /// Longer than any animation of a change.
  static constexpr float kSettled = 2.2F;

  /// With `instant`, everything is where it is going at once, but for an entrance. With `settled`, that is too.
  void begin_frame(float elapsed, bool instant, bool settled) {
    std::erase_if(values_, [](auto& entry) { return !entry.second.used; });
    for (auto& [name, value] : values_) value.used = false;
    elapsed_ = elapsed;
    instant_ = instant || settled;
    settled_ = settled;
    moving_ = false;
  }

  /// Seconds since `subject` was last different, up to `kSettled`.
  float clock(const std::string& name, std::uint64_t subject) { return count(name, subject, kSettled, instant_); }

  /// The same for what a picture does as it comes on, up to `seconds`. It plays when a step opens too. Keep it under
  /// five seconds, since nothing pauses it.
  float entrance(const std::string& name, std::uint64_t subject, float seconds) {
    return count(name, subject, seconds, settled_);
  }

  /// A value that glides to `target`, fast at first.
  float ease(const std::string& name, float target) {
    return approach(name, target, [&](float now) {
      return std::abs(target - now) * std::min(elapsed_ * kEaseRate, 1.F) +
             kLeastStride * std::max(std::abs(target), 1.F);
    });
  }

  /// A value that goes to `target` at a steady pace, covering 1 in `seconds`.
  float travel(const std::string& name, float target, float seconds) {
    return approach(name, target, [&](float) { return elapsed_ / seconds; });
  }

  /// Whether the next frame would differ.
  [[nodiscard]] bool moving() const { return moving_; }

 private:
  static constexpr float kEaseRate = 9;         ///< Remaining distances covered in a second.
  static constexpr float kLeastStride = 2e-4F;  ///< Without it, an eased value would never quite arrive.

  struct Value {
    float now = 0;
    std::uint64_t subject = 0;
    bool used = false;
  };

  float count(const std::string& name, std::uint64_t subject, float end, bool at_once) {
    Value& value = values_[name];
    if (!std::exchange(value.used, true))
      value.now = std::exchange(value.subject, subject) == subject ? value.now + elapsed_ : 0;
    value.now = at_once ? end : std::min(value.now, end);
    moving_ = moving_ || value.now < end;
    return value.now;
  }

  template <class Stride>
  float approach(const std::string& name, float target, Stride stride) {
    Value& value = values_.try_emplace(name, Value{target}).first->second;
    const float step = std::exchange(value.used, true) ? 0 : stride(value.now);
    value.now =
        instant_ || std::abs(target - value.now) <= step ? target : value.now + std::copysign(step, target - value.now);
    moving_ = moving_ || value.now != target;
    return value.now;
  }

  std::map<std::string, Value> values_;
  float elapsed_ = 0;
  bool instant_ = false;
  bool settled_ = false;
  bool moving_ = false;
};

}  // namespace ringlab::stage
