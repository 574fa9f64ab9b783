// The ring's band of arcs, with a thin band inside it for the owners before the change.
#include <algorithm>
#include <ranges>

#include "web/stage/pictures/ring/layers.h"

#include "core/placement/indexed_ring.h"

namespace ringlab::stage {
namespace {

// The thin band's thickness, in thicknesses of the main one.
constexpr float kOldBandWidth = 0.24F;
constexpr float kBandForSmoothOldBand = 16;

constexpr float kFinestArc = 2;
constexpr std::size_t kMostPointsInFinestArc = 3;
constexpr double kInvisibleTurn = 1e-5;
constexpr float kBandForLetters = 13;
constexpr float kArcForLetter = 20;

constexpr float kUncolouredOpacity = 0.3F;
constexpr float kSecondsToColour = 0.8F;
constexpr Timing kUnchangedFade{0, 0.4F};

/// Every point of both rings, or, where those are finer than pixels, even steps.
std::vector<Hash> cuts_of(std::span<const Point> points, std::span<const Point> old_points, const Track& track) {
  const auto steps = static_cast<std::size_t>(1 / track.turns_of(kFinestArc)) + 2;
  std::vector<Hash> cuts;
  if (points.size() + old_points.size() > kMostPointsInFinestArc * steps) {
    for (std::size_t i = 1; i < steps; ++i) cuts.push_back(~Hash{0} / steps * i);
  } else {
    const auto places = std::views::transform(&Point::at);
    std::ranges::merge(points | places, old_points | places, std::back_inserter(cuts));
  }
  cuts.push_back(~Hash{0});
  return cuts;
}

void draw_arc(const Frame& frame, const Track& track, const Arc& arc, bool old_ring) {
  const Painter& paint = frame.paint;
  const bool changed = old_ring && frame.movement->moves(arc.old_owner, arc.owner);
  float opacity = frame.marks_unowned ? kUnchanged : 1;
  if (old_ring && !changed) opacity = mix(1, kUnchanged, phase(frame.since_change, kUnchangedFade));
  // A new owner spreads back from its point, over the old one.
  const double split = changed ? arc.to - (arc.to - arc.from) * phase(frame.since_change, kTakeOver) : arc.from;
  if (split > arc.from + kInvisibleTurn)
    track.fill(paint, arc.from, split, 0, frame.old_colour(arc.old_owner), track.band);
  if (split < arc.to) track.fill(paint, split, arc.to, 0, frame.colour(arc.owner, opacity), track.band);
  if (old_ring)
    track.fill(paint, arc.from, arc.to, track.band * kOldBandOut,
               frame.old_colour(arc.old_owner, changed ? 1 : kUnchanged), track.band * kOldBandWidth);
}

void draw_letter(const Frame& frame, const Track& track, const Arc& arc, bool old_ring) {
  if (arc.owner == kNobody || arc.to - arc.from < track.turns_of(kArcForLetter)) return;
  const std::uint32_t badge = frame.cluster.badges[arc.owner];
  const bool pale =
      (old_ring && !frame.movement->moves(arc.old_owner, arc.owner)) || (frame.lit && *frame.lit != arc.owner);
  frame.paint.text(track.at((arc.from + arc.to) / 2), badge_text(badge), Font::kSmallBold,
                   pale ? frame.theme.ink : letter_colour(badge), kCentre);
}

}  // namespace

std::vector<Arc> arcs_of(const Frame& frame, const Track& track) {
  const IndexedRing& ring = *frame.layout->placement().stretches();
  const IndexedRing* old = shows_old_ring(frame) ? frame.before->placement().stretches() : nullptr;
  const std::span<const Point> points = ring.points();
  const bool marked = !points.empty() && points.size() <= kMostMarkedPoints;

  std::vector<Arc> arcs;
  for (const Hash cut : cuts_of(points, old != nullptr ? old->points() : std::span<const Point>(), track)) {
    const Arc arc{.from = arcs.empty() ? 0 : arcs.back().to,
                  .to = turn(cut),
                  .owner = ring.owner(cut).value_or(kNobody),
                  .old_owner = old != nullptr ? old->owner(cut).value_or(kNobody) : kNobody,
                  .ends_at_point = marked && points[ring.successor(cut)].at == cut};
    const bool continues = !arcs.empty() && !arcs.back().ends_at_point && arcs.back().owner == arc.owner &&
                           arcs.back().old_owner == arc.old_owner;
    if (continues) {
      arcs.back().to = arc.to;
      arcs.back().ends_at_point = arc.ends_at_point;
    } else if (arc.to > arc.from) {
      arcs.push_back(arc);
    }
  }
  return arcs;
}

void draw_band(const Frame& frame, const Track& track, std::span<const Arc> arcs) {
  const Painter& paint = frame.paint;
  const float coloured = frame.motion.travel("owners", frame.view.shows("owners"_part) ? 1 : 0, kSecondsToColour);
  if (coloured < 1) track.stroke(paint, 0, 1, 0, faded(frame.theme.edge, kUncolouredOpacity), track.band);
  if (!frame.view.shows("owners"_part)) return;

  const bool old_ring = shows_old_ring(frame);
  for (Arc arc : arcs) {
    arc.to = std::min<double>(arc.to, coloured);
    if (arc.to > arc.from) draw_arc(frame, track, arc, old_ring);
  }
  track.smooth_edges(paint, 0, track.band);
  if (old_ring && track.band > kBandForSmoothOldBand)
    track.smooth_edges(paint, track.band * kOldBandOut, track.band * kOldBandWidth);

  const bool lettered = !points_have_badges(points_of(frame.layout.get()), track.box) &&
                        track.band >= kBandForLetters && frame.since_change >= kTakeOver.end;
  for (const Arc& arc : arcs) {
    if (arc.ends_at_point)
      paint.line(track.at(arc.to, -track.band / 2 - 1), track.at(arc.to, track.band / 2 + 1), frame.theme.stage,
                 kThinLine);
    if (lettered) draw_letter(frame, track, arc, old_ring);
  }
}

}  // namespace ringlab::stage
