#pragma once

#include "web/stage/kit/frame.h"
#include "web/stage/kit/numbered_ring.h"
#include "web/stage/kit/track.h"
#include "web/stage/pictures/ring/stretch.h"

/// The layers of the ring's picture, from the bottom up, and what they have to agree on.
namespace ringlab::stage {

/// A stretch of the circle with one owner now, and one before the change.
struct Arc {
  double from;
  double to;
  ServerId owner;
  ServerId old_owner;
  bool ends_at_point;
};

std::vector<Arc> arcs_of(const Frame& frame, const Track& track);

/// What a label must keep clear of.
using Taken = std::vector<Box>;

/// The arcs, in their owners' colours.
void draw_band(const Frame& frame, const Track& track, std::span<const Arc> arcs);
/// A sample of the keys, inside the band. On a line they scatter to their places as `time` runs.
void draw_keys(const Frame& frame, const Track& track, float time);
/// Whether it is a line with nothing but keys on it, and room over it to name a few.
bool names_examples(const Frame& frame, const Track& track);
void draw_examples(const Frame& frame, const Track& bent, float time);
/// The servers' points, outside it.
void draw_points(const Frame& frame, const Track& track, Taken& taken);
/// The scale and the arcs' shares, outside it too.
void draw_labels(const Frame& frame, const Track& track, Taken& taken);
/// On a learner's ring, marks where their answers are wrong, with the right owner's colour inside the band.
void draw_wrong_stretches(const Frame& frame, const Track& track);
void label_wrong_stretch(const Frame& frame, const Track& track, Taken& taken);
/// Says whose a changed arc was, wherever there is room.
void draw_earlier_owner(const Frame& frame, const Track& track, std::vector<Arc> arcs, const Taken& taken);

/// What the middle of the ring says of the handle that is in use.
struct Reading {
  std::string title;
  std::string note;
  std::optional<ServerId> server;  ///< Shown as a badge over the title.
};
/// What sits on the band and can be moved: the probe, and the points if `points_are_handles`.
std::optional<Reading> draw_handles(const Frame& frame, const Track& track);
void draw_reading(const Frame& frame, const Track& track, const Reading& reading);

/// The headline or the router; and the requests that leave it, which stay within `bounds`.
void draw_centre(const Frame& frame, const Track& track, Box bounds, Taken& taken);
void draw_hot_keys(const Frame& frame, const Track& track);
void draw_followed_key(const Frame& frame, const Track& track, const std::string& key, Taken& taken);

/// The arrow along the band from a key to a point.
void draw_way(const Frame& frame, const Track& track, Hash key, Hash point, float walked);

/// The radius above which marks and labels have their full size.
constexpr float kLargeRing = 110;
/// A ring with more points than this does not mark each.
constexpr std::size_t kMostMarkedPoints = 200;
constexpr float kSecondsToScatter = 2.8F;
/// Where the thin band of earlier owners is, in thicknesses of the main one.
constexpr float kOldBandOut = -0.82F;
// The keys lie in a belt that starts this many bands inside the track, and is this part of the radius deep.
constexpr float kKeysInset = 1.25F;
constexpr float kKeysDepth = 0.14F;

/// Whether there is room round a ring of this size for a lettered badge at each point.
bool points_have_badges(std::span<const Point> points, const Box& box);

/// How far past the band a pin reaches; 0 if the points are not marked that way.
float pin_length(const Frame& frame, const Track& track);

/// Whether the badges sit on the band, where they can be moved, and not outside it.
bool points_are_handles(const Frame& frame, const Track& track);
float handle_radius(const Track& track);

/// Whether the ring before the change can be laid over this one: it was the same kind, and hashed keys the same way.
inline bool shows_old_ring(const Frame& frame) {
  return !points_of(frame.before.get()).empty() && frame.same_strategy_before() &&
         frame.change->before.key_hash() == frame.cluster.key_hash() &&
         frame.change->before.scale() == frame.cluster.scale();
}

}  // namespace ringlab::stage
