// The followed key: its mark, its name, and its way round the ring.
#include "core/base/text.h"
#include "core/placement/indexed_ring.h"
#include "web/stage/kit/marks.h"
#include "web/stage/pictures/ring/layers.h"

namespace ringlab::stage {
namespace {

constexpr float kMarkInBands = 0.26F;

// The arrow to its owner, in pixels along the band.
constexpr float kShortestArrow = 14;
constexpr float kShaftShortBy = 8;
constexpr float kHeadAlongBand = 11;
constexpr float kHead = 12;

// The way that it does not go.
constexpr float kWrongWayOut = -1.1F;  ///< In bands.
constexpr float kDashPitch = 11;
constexpr double kDashInk = 0.55;
constexpr float kWrongWayMark = 11;

// In a smaller ring the label would cover the headline; the line over the ring names the key too.
constexpr float kRadiusForLabel = 85;
constexpr float kRadiusForLabelAmongKeys = 150;
constexpr float kLabelOut = -0.62F;  ///< In bands.
constexpr float kLabelHalfHeight = 12;
constexpr float kCornerClearance = 0.8F;  ///< On a diagonal, a label's corner would touch the band first.

/// A server that the key does not go to: the way there, dashed and crossed out.
void draw_wrong_way(const Frame& frame, const Track& track, Hash key, double way) {
  const float out = track.band * kWrongWayOut;
  const int dashes = 1 + static_cast<int>(std::abs(way) / track.turns_of(kDashPitch));
  for (int i = 0; i < dashes; ++i) {
    track.stroke(frame.paint, turn(key) + way * i / dashes, turn(key) + way * (i + kDashInk) / dashes, out,
                 frame.theme.danger, kThickLine);
  }
  frame.paint.dot(track.at(turn(key) + way, out), kWrongWayMark, frame.theme.card);
  frame.paint.cross(track.at(turn(key) + way, out), kWrongWayMark / 2, frame.theme.danger, kHeavyLine);
}

void draw_label(const Frame& frame, const Track& track, const std::string& key, double turns, Taken& taken) {
  const bool among_keys = frame.view.shows("keys"_part) && frame.view.shows("owners"_part);
  if (track.radius < (among_keys ? kRadiusForLabelAmongKeys : kRadiusForLabel)) return;
  const std::string name = shortened(key_label(frame.scene, frame.words, key), kLongName);
  const Vec inward = track.at(turns, -1) - track.at(turns);
  const float half_width = frame.paint.width(name, Font::kSmallBold) / 2 + kGap;
  const Vec away =
      Vec{inward.x * half_width, inward.y * kLabelHalfHeight} * (1 + kCornerClearance * std::abs(inward.x * inward.y));
  taken.push_back(frame.paint.pill(track.at(turns, track.band * kLabelOut) + away, name, Font::kSmallBold,
                                   frame.theme.ink, track.box));
}

}  // namespace

void draw_way(const Frame& frame, const Track& track, Hash key, Hash point, float walked) {
  const double covered = points_are_handles(frame, track) ? track.turns_of(handle_radius(track)) : 0;
  const double way = (turn(point - key) - covered) * walked;
  if (way <= track.turns_of(kShortestArrow)) return;
  const double end = turn(key) + way;
  track.stroke(frame.paint, turn(key), end - track.turns_of(kShaftShortBy), 0, frame.theme.card, 2 * kHeavyLine);
  track.stroke(frame.paint, turn(key), end - track.turns_of(kShaftShortBy), 0, frame.theme.ink, kHeavyLine);
  frame.paint.arrow(track.at(end - track.turns_of(kHeadAlongBand)), track.at(end), kHead, frame.theme.ink);
}

void draw_followed_key(const Frame& frame, const Track& track, const std::string& key, Taken& taken) {
  const Hash at = frame.layout->hash(key);
  const bool only_pointed_at = key != frame.view.followed;
  // Nobody knows by what way a faulty ring came to a wrong answer.
  const Placement& placement = frame.layout->placement();
  const bool walked = placement.stretches()->owner(at) == placement.ring()->owner(at);
  if (walked && frame.view.shows("owners"_part) && frame.layout->owner(key)) {
    const std::vector<Point> passed = points_passed(frame, at, frame.cluster.replicas);
    if (!passed.empty()) draw_way(frame, track, at, passed.back().at, phase(frame.since_key, kKeyWalks));
  }
  if (const std::optional<double> way = crossed_way(frame.scene); way && !only_pointed_at)
    draw_wrong_way(frame, track, at, *way);
  draw_key_mark(frame, track.at(turn(at)), std::max(track.band * kMarkInBands, kKeyMark));
  taken.push_back(Box::around(track.at(turn(at)), 2 * kKeyMark, 2 * kKeyMark));
  // A label under the pointer would hide the dots that it is looking at.
  if (!only_pointed_at && !names_examples(frame, track)) draw_label(frame, track, key, turn(at), taken);
}

}  // namespace ringlab::stage
