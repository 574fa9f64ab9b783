#pragma once

#include "web/stage/kit/frame.h"

/// What the pictures of the store and of the routers share.
namespace ringlab::stage {

/// Whether the picture has room for its larger letters and gaps.
inline bool is_roomy(Box picture) { return picture.w >= 480 && picture.h >= 440; }

Colour colour_of(const Theme& theme, Tone tone);
/// Cuts the headlines off the top of `box`, and sets them side by side. There must be one at least. They take
/// `small_height` unless the box is roomy.
void draw_headlines(const Frame& frame, Box& box, std::span<const TonedHeadline> headlines, float small_height);
/// In place of a picture that cannot be drawn.
void draw_refusal(const Frame& frame, Box box, const Error& error);

/// The way from one server to another.
struct Arch {
  Vec from, pull, to;

  /// Over `sky`, and the higher the farther it goes.
  static Arch across(Box sky, Vec from, Vec to) {
    return {from, mix(from, to, 0.5F) - Vec{0, 2 * sky.h * std::sqrt(std::abs(to.x - from.x) / sky.w)}, to};
  }
  Vec operator()(float part) const { return curve(from, pull, to, part); }
};

/// Sets the first of `texts` that fits across `row` in its middle, and says whether any did.
bool draw_fitting(const Frame& frame, Box row, std::initializer_list<std::string_view> texts, Font font, Colour colour);
/// The server's badge, with its name if there is room.
void draw_server_name(const Frame& frame, ServerId id, Box row, bool roomy);

}  // namespace ringlab::stage
