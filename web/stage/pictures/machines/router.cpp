// The router, with the ring that it holds and the places of the hot keys on it.
#include "core/base/text.h"
#include "web/stage/kit/track.h"
#include "web/stage/pictures/machines/parts.h"

namespace ringlab::stage {
namespace {

/// By the width of the router.
struct RouterSizes {
  float from;
  float margin;  ///< Outside the band, for what sits on it.
  float mark;
  float line;
  Font name;
  Font rate;
};
constexpr RouterSizes kRouterSizes[] = {{140, 8, 8, 19, Font::kBold, Font::kBody},
                                        {0, 2, 4.5F, 14, Font::kSmallBold, Font::kSmall}};
constexpr float kDialBandPart = 0.075F;
constexpr float kThickestDialBand = 28;
constexpr float kFinestDialArc = 1.5F;
constexpr float kWidthForRate = 68;
constexpr float kWidthForPause = 90;  ///< A smaller router says that it is paused in place of its name.
constexpr float kWidthForLabels = 140;
constexpr std::size_t kMostDialBadges = 8;
constexpr std::size_t kMostDialLabels = 6;
constexpr float kLabelPitch = 34;

void draw_band(const Frame& frame, const Track& track, const Ring& ring) {
  const auto slices = static_cast<std::uint32_t>(1 / track.turns_of(kFinestDialArc)) + 1;
  const auto owner_of = [&](std::uint32_t slice) { return ring.owner(~Hash{0} / slices * slice).value_or(kNobody); };
  std::uint32_t from = 0;
  for (std::uint32_t to = 1; to <= slices; ++to) {
    if (to < slices && owner_of(to) == owner_of(from)) continue;
    track.fill(frame.paint, real(from) / real(slices), real(to) / real(slices), 0, frame.colour(owner_of(from)),
               track.band);
    from = to;
  }
  track.smooth_edges(frame.paint, 0, track.band);
}

bool has_badges(const Frame& frame, const Track& track) {
  return points_of(frame.layout.get()).size() <= kMostDialBadges && track.box.w >= kWidthForLabels;
}

void draw_points(const Frame& frame, const Track& track, std::span<const Point> points) {
  std::vector<double> places;
  for (const Point& point : points) places.push_back(turn(point.at));
  places = spread_out(std::move(places), track.turns_of(2 * kBadge + kLine));
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (points[i].server == kNobody) continue;
    frame.paint.dot(track.at(places[i]), kBadge + kLine, frame.theme.stage);
    frame.draw_badge(points[i].server, track.at(places[i]), kBadge);
  }
}

/// A split key has a place for each of its names. Any other has one, however many copies there are.
std::vector<Copy> hot_places(const Frame& frame) {
  std::vector<Copy> places;
  for (const Route& route : frame.scene.sim.demand().routes) {
    if (route.hot.cure != Cure::kSplit) {
      places.push_back(route.reads[0]);
      continue;
    }
    for (Copy copy : route.reads) {
      copy.name.erase(0, route.hot.key.size());
      places.push_back(std::move(copy));
    }
  }
  std::ranges::stable_sort(places, {}, &Copy::at);
  return places;
}

void draw_hot_places(const Frame& frame, const Track& track, float mark, Box bounds) {
  const std::vector<Copy> places = hot_places(frame);
  std::vector<double> labels;
  for (const Copy& copy : places) {
    frame.paint.dot(track.at(turn(copy.at)), mark + kLine, frame.theme.card);
    frame.paint.dot(track.at(turn(copy.at)), mark, frame.theme.danger);
    labels.push_back(turn(copy.at));
  }
  if (track.box.w < kWidthForLabels || places.size() > kMostDialLabels || has_badges(frame, track)) return;
  labels = spread_out(std::move(labels), track.turns_of(kLabelPitch));
  for (std::size_t i = 0; i < places.size(); ++i) {
    const std::string name = shortened(places[i].name, kShortName);
    Vec at = track.at(labels[i], track.band + kGap);
    // The router touches the top of the picture, so a label goes beside its mark, never over it.
    const float half = frame.paint.width(name, Font::kSmallBold) / 2;
    at.x += std::copysign(at.y < bounds.y ? half + kLargeGap + mark + kSmallGap : half, at.x - track.box.centre().x);
    frame.paint.pill(at, name, Font::kSmallBold, frame.theme.danger, bounds);
  }
}

void draw_name(const Frame& frame, Box box, const RouterSizes& sizes) {
  const Painter& paint = frame.paint;
  const bool paused = frame.view.paused && frame.view.shows("traffic"_part);
  const bool with_rate = box.w >= kWidthForRate;
  const bool with_rule = !frame.cluster.rule().has_ring() && box.w >= kWidthForLabels;
  const Vec line{0, sizes.line};
  const Vec at = box.centre() - line * ((with_rate ? 0.5F : 0) + (with_rule ? 0.5F : 0));
  const bool with_name = !paused || box.w >= kWidthForPause;
  if (with_name) paint.text(at, frame.words("router"_word), sizes.name, frame.theme.ink, kCentre, box.w);
  if (paused)
    paint.text(with_name ? at - line : at, frame.words("paused"_word), sizes.name, frame.theme.warning, kCentre, box.w);
  if (with_rate)
    paint.text(at + line, rate_text(frame, frame.cluster.rate - answered_in_app(frame)), sizes.rate, frame.theme.muted,
               kCentre, box.w);
  if (with_rule) paint.note(at + line * 2, rule_title(frame.cluster, frame.words), kCentre, box.w - 2 * kLargeGap);
}

}  // namespace

void draw_router(const Frame& frame, Box box, Box bounds) {
  const RouterSizes& sizes = size_class(kRouterSizes, box.w);
  const float outer = box.w / 2 - sizes.margin;
  const float band = std::min(box.w * kDialBandPart, kThickestDialBand);
  const Track track{.box = box, .radius = outer - band / 2, .band = band};
  frame.paint.dot(box.centre(), outer, frame.theme.card);
  if (const Ring* ring = frame.layout->placement().ring()) {
    draw_band(frame, track, *ring);
    if (has_badges(frame, track)) draw_points(frame, track, ring->points());
    draw_hot_places(frame, track, sizes.mark, bounds);
  } else {
    frame.paint.circle(box.centre(), outer, frame.theme.edge, kThinLine);
  }
  draw_name(frame, box, sizes);
}

}  // namespace ringlab::stage
