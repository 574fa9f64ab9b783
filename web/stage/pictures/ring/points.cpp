// The servers' points outside the band: a badge for each where they are few, and otherwise a pin.
#include "web/stage/pictures/ring/layers.h"

namespace ringlab::stage {
namespace {

/// By the ring's radius.
struct PointSizes {
  float from;
  float badge;  ///< Its radius.
  float stem;   ///< From the band to the badge.
  float pin;

  [[nodiscard]] float badge_out(const Track& track) const { return track.band / 2 + badge + stem; }
};
constexpr PointSizes kPointSizes[] = {{.from = over(kLargeRing), .badge = 14, .stem = 7, .pin = 18},
                                      {.from = over(70), .badge = 12, .stem = 3, .pin = 9},
                                      {.from = 0, .badge = 9, .stem = 3, .pin = 9}};
// A pin's length over that of a plain tick, and over the radius of its head.
constexpr float kTicksInPin = 3;
constexpr float kHeadsInPin = 4;

constexpr float kSizeForEachBadge = 12;
constexpr float kBadgesThatAlwaysFit = 12;
constexpr float kMostBadges = 40;
constexpr std::size_t kMostNames = 8;
constexpr float kLeastNameRoom = 62;
constexpr std::size_t kMostDeparted = 4;
constexpr float kPreviewOpacity = 0.45F;

/// Where servers that have gone used to be, if that is only a few places.
void draw_departed(const Frame& frame, const Track& track, float radius, float out, Taken& taken) {
  const std::span<const Point> earlier = points_of(frame.before.get());
  if (!shows_old_ring(frame) || frame.change->before.seed != frame.cluster.seed ||
      !points_have_badges(earlier, track.box))
    return;
  std::vector<Point> gone;
  for (const Point& point : earlier) {
    if (point.server == kNobody) continue;
    const ServerId now = frame.movement->now[point.server];
    if (now == kNobody || !frame.cluster.servers[now].up) gone.push_back(point);
  }
  if (gone.size() > kMostDeparted) return;
  for (const Point& point : gone) {
    const Vec at = track.at(turn(point.at), out);
    frame.paint.badge(at, radius, frame.change->before.badges[point.server], kInactive);
    frame.paint.strike(at, radius);
    taken.push_back(Box::around(at, 2 * radius, 2 * radius));
  }
}

void draw_previewed(const Frame& frame, const Track& track, float radius, float out) {
  const std::optional<Preview> joining = preview(frame.scene);
  if (!joining) return;
  const double turns = turn(joining->at);
  frame.paint.dashed(track.at(turns, -track.band / 2 - kTightGap), track.at(turns, out - radius), frame.theme.ink,
                     kLine);
  frame.paint.badge(track.at(turns, out), radius, joining->badge, kPreviewOpacity);
}

void draw_badges(const Frame& frame, const Track& track, std::span<const Point> points, const PointSizes& sizes,
                 Taken& taken) {
  const Painter& paint = frame.paint;
  const float radius = sizes.badge;
  const float out = sizes.badge_out(track);
  const float target = std::max(2 * radius + kSmallGap, kTouchTarget);
  // All are named or none, since a name on just one would look like a hint.
  const float name_room = track.box.w / 2 - (track.radius + out) - radius - kMediumGap;
  // On the line, the next badge stands where a name would.
  const bool named = !frame.view.shows("shares"_part) && !frame.view.shows("line"_part) &&
                     points.size() <= kMostNames && name_room > kLeastNameRoom;
  std::vector<double> places;
  for (const Point& point : points) places.push_back(turn(point.at));
  places = spread_out(places, (2 * radius + kTightGap) / (kTau * (track.radius + out)));

  for (std::size_t i = 0; i < points.size(); ++i) {
    const ServerId id = points[i].server;
    if (id == kNobody) continue;
    const double turns = turn(points[i].at);
    const Vec at = track.at(places[i], out);
    paint.line(track.at(turns, track.band / 2), at, frame.colour(id), kLine);
    if (!frame.view.shows("owners"_part))
      paint.line(track.at(turns, -track.band / 2), track.at(turns, track.band / 2), frame.colour(id), kHeavyLine);
    paint.badge(at, radius, frame.cluster.badges[id], frame.lit && id != *frame.lit ? kInactive : 1);
    frame.server_area(id, Box::around(at, target, target), ":" + std::to_string(i));
    taken.push_back(Box::around(at, named ? 2 * (name_room + target) : target, target));
    if (!named) continue;
    const float side = at.x < track.box.centre().x ? -1 : 1;
    paint.text(at + Vec{side * (radius + kMediumGap), 0}, frame.cluster.servers[id].name, Font::kBody, frame.theme.ink,
               side < 0 ? kRight : kLeft, name_room);
  }
}

/// A tick for each point, drawn out into a pin if its server is new or lit.
void draw_pins(const Frame& frame, const Track& track, std::span<const Point> points, float pin) {
  const std::vector<ServerId> old_ids =
      match_servers(frame.cluster.servers, (frame.change != nullptr ? frame.change->before : frame.cluster).servers);
  for (const Point& point : points) {
    if (point.server == kNobody) continue;
    const bool pinned = old_ids[point.server] == kNobody || point.server == frame.lit;
    const Vec tip = track.at(turn(point.at), track.band / 2 + (pinned ? pin : pin / kTicksInPin));
    frame.paint.line(track.at(turn(point.at), track.band / 2), tip, frame.colour(point.server), kLine);
    if (pinned) frame.paint.dot(tip, pin / kHeadsInPin + 0.5F, frame.colour(point.server));
  }
}

}  // namespace

bool points_have_badges(std::span<const Point> points, const Box& box) {
  return real(points.size()) <=
         std::clamp(std::min(box.w, box.h) / kSizeForEachBadge, kBadgesThatAlwaysFit, kMostBadges);
}

float pin_length(const Frame& frame, const Track& track) {
  const std::span<const Point> points = points_of(frame.layout.get());
  if (!frame.view.shows("points"_part) || points.size() > kMostMarkedPoints || points_have_badges(points, track.box))
    return 0;
  const float pin = size_class(kPointSizes, track.radius).pin;
  const bool joined = frame.change != nullptr && frame.cluster.servers.size() > frame.change->before.servers.size();
  return joined ? pin + pin / kHeadsInPin : pin / kTicksInPin;
}

void draw_points(const Frame& frame, const Track& track, Taken& taken) {
  const std::span<const Point> points = points_of(frame.layout.get());
  if (!frame.view.shows("points"_part) || points.size() > kMostMarkedPoints) return;
  const PointSizes& sizes = size_class(kPointSizes, track.radius);
  if (!points_have_badges(points, track.box)) return draw_pins(frame, track, points, sizes.pin);
  const bool handles = points_are_handles(frame, track);
  if (handles) {
    const float side = 2 * handle_radius(track);
    for (const Point& point : points) taken.push_back(Box::around(track.at(turn(point.at)), side, side));
  }
  if (is_numbered(frame.cluster, points)) {
    std::ranges::copy(draw_tags(frame, track, handles ? handle_radius(track) : track.band / 2, !handles),
                      std::back_inserter(taken));
  } else if (!handles) {
    draw_badges(frame, track, points, sizes, taken);
  }
  draw_departed(frame, track, sizes.badge, sizes.badge_out(track), taken);
  draw_previewed(frame, track, sizes.badge, sizes.badge_out(track));
}

}  // namespace ringlab::stage
