// The name of the thin band, at an arc that changed hands.
#include "core/base/text.h"
#include "web/stage/pictures/ring/layers.h"

namespace ringlab::stage {
namespace {

constexpr float kRadiusForEarlierOwner = 50;
constexpr float kRadiusForWholeName = 170;
constexpr std::size_t kArcsTried = 16;
constexpr double kPlacesOnArc[] = {0.5, 0.7, 0.3, 0.85, 0.15};
constexpr double kAsides[] = {0, 0.03, -0.03, 0.06, -0.06};  ///< In turns.
constexpr float kLeader = 12;
constexpr float kLeaderEnd = 2;
constexpr float kLabelHeight = 21;

/// Where a label of this size stands, with its nearest edge `out` from the middle of the band: inside, if negative.
Box label_at(const Track& track, double turns, float out, float width) {
  const Vec outward = track.at(turns, 1) - track.at(turns);
  const float half = std::abs(outward.x) * width / 2 + std::abs(outward.y) * kLabelHeight / 2;
  return Box::around(track.at(turns, out + std::copysign(half, out)), width, kLabelHeight);
}

/// Draws the label for `arc`, `aside` turns from the place that it points at. False if it has no room there.
bool try_label(const Frame& frame, const Track& track, const Taken& taken, const Arc& arc, float out, double aside) {
  const Painter& paint = frame.paint;
  const Cluster& before = frame.change->before;
  const std::string text =
      cat({frame.words("band-before"_word), ": ",
           track.radius > kRadiusForWholeName ? shortened(before.servers[arc.old_owner].name, kShortName)
                                              : badge_text(before.badges[arc.old_owner])});
  for (const double part : kPlacesOnArc) {
    const double turns = std::lerp(arc.from, arc.to, part);
    const Box label = label_at(track, turns + aside, out, paint.width(text, Font::kSmall) + kLargeGap);
    const Box leader = Box::around(track.at(turns, out), kLeader, kLeader);
    const bool inside = track.box.holds(label.at(0, 0)) && track.box.holds(label.at(1, 1));
    const auto in_the_way = [&](Box other) {
      const bool crossed = out > 0 && other.holds(track.at(turns));
      return crossed || other.overlaps(label.inset(-kLine, 0)) || other.overlaps(leader);
    };
    if (!inside || std::ranges::any_of(taken, in_the_way)) continue;
    const Vec on_thin_band = track.at(turns, track.band * kOldBandOut);
    paint.path(std::array{on_thin_band, leader.centre(), label.centre()}, frame.theme.ink, 1);
    paint.dot(on_thin_band, kLeaderEnd, frame.theme.ink);
    paint.card(label, label.h / 2);
    paint.text(label.centre(), text, Font::kSmall, frame.theme.ink, kCentre);
    return true;
  }
  return false;
}

}  // namespace

void draw_earlier_owner(const Frame& frame, const Track& track, std::vector<Arc> arcs, const Taken& taken) {
  if (!shows_old_ring(frame) || track.bend < 1 || track.radius < kRadiusForEarlierOwner) return;
  std::erase_if(arcs, [&](const Arc& arc) {
    return arc.old_owner == kNobody || !frame.movement->moves(arc.old_owner, arc.owner);
  });
  std::ranges::stable_sort(arcs, {}, [](const Arc& arc) { return arc.from - arc.to; });
  arcs.resize(std::min(arcs.size(), kArcsTried));

  for (const double aside : kAsides) {
    // Inside, it is next to what it names. Outside, it has to be past the pins.
    for (const float out :
         {track.band * kOldBandOut - kLeader, track.band / 2 + pin_length(frame, track) + kSmallGap}) {
      for (const Arc& arc : arcs) {
        if (try_label(frame, track, taken, arc, out, aside)) return;
      }
    }
  }
}

}  // namespace ringlab::stage
