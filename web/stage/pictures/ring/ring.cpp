// The ring: how large it is, the line over it, and the order of its layers.
#include "core/base/text.h"
#include "web/stage/kit/headline.h"
#include "web/stage/kit/marks.h"
#include "web/stage/pictures/picture.h"
#include "web/stage/pictures/ring/layers.h"
#include "web/stage/pictures/ring/lens.h"
#include "web/stage/pictures/ring/stretch.h"

namespace ringlab::stage {
namespace {

constexpr Sized<float> kTopLine[] = {{230, kCaptionRow}, {0, 0}};  // By height.

// The room outside the band, by half the picture's size.
constexpr Sized<float> kMarginForBadges[] = {{over(160), 37}, {over(105), 28}, {0, 22}};
constexpr Sized<float> kMarginForPins[] = {{over(160), 37}, {over(90), 18}, {0, 12}};
constexpr Sized<float> kMarginForShares[] = {{over(230), 58}, {over(105), 38}, {0, 27}};
constexpr float kBandPart = 0.1F;
constexpr float kThinnestBand = 9;
constexpr float kThickestBand = 28;
constexpr float kLeastRadius = 12;
constexpr float kRadiusForKeys = 40;
constexpr float kSecondsToBend = 2;
constexpr float kLeastHeight = 140;
constexpr float kLeastHeightWithLens = 210;

/// The followed key's place, and where that leads.
void draw_lookup(const Frame& frame, Box row, const std::string& key) {
  const std::string_view name = frame.view.name_of(key);
  std::string text = lookup_rule(frame.scene, frame.words, key);
  if (const std::optional<ServerId> owner = frame.key_owner(); owner && frame.view.shows("owners"_part)) {
    const std::string to = " → " + shortened(frame.cluster.servers[*owner].name, kLongName);
    text = frame.paint.width(text + to, Font::kSmall) <= row.w ? text + to : shortened(name, kLongName) + to;
  }
  frame.paint.text(row.centre(), text, frame.paint.width(text, Font::kBody) <= row.w ? Font::kBody : Font::kSmall,
                   frame.theme.muted, kCentre, row.w);
}

/// Cuts a line off the top. Its room is kept while it is empty, so that the ring does not jump.
/// False if the picture is too low to have one.
bool draw_captions(const Frame& frame, Box& box) {
  const Box top = box.cut_top(size_class(kTopLine, box.h).value);
  if (top.h > 0 && frame.key) draw_lookup(frame, top, *frame.key);
  return top.h > 0;
}

/// A small ring has no room inside for the key's name, but leaves the corners free.
void name_key_in_corner(const Frame& frame, Box box, const std::string& key, Taken& taken) {
  const std::string name = shortened(key_label(frame.scene, frame.words, key), kShortName);
  const float width = kTextRow + frame.paint.width(name, Font::kSmallBold);
  for (const Vec corner : {Vec{0, 0}, Vec{1, 0}, Vec{0, 1}, Vec{1, 1}}) {
    Box label = Box::around(box.inset(width / 2, kTextRow / 2).at(corner.x, corner.y), width, kTextRow);
    if (std::ranges::any_of(taken, [&](const Box& other) { return label.overlaps(other); })) continue;
    taken.push_back(label);
    draw_key_mark(frame, label.cut_left(kTextRow).centre());
    frame.paint.text(label.at(0, 0.5F), name, Font::kSmallBold, frame.theme.ink);
    return;
  }
}

Track track_in(const Frame& frame, Box box) {
  const float outer = std::min(box.w, box.h) / 2;
  const std::span<const Point> points = points_of(frame.layout.get());
  const bool badges = points_have_badges(points, box);
  const auto& for_badges = frame.view.shows("arcs"_part) ? kMarginForShares : kMarginForBadges;
  float wanted = size_class(badges ? for_badges : kMarginForPins, outer).value;
  if (is_numbered(frame.cluster, points)) {
    const Box inside = box.inset(margin_for_tags(frame, points, box) + Vec{kGap, kGap});
    wanted = outer - std::min(inside.w, inside.h) / 2;
  }
  const float margin = frame.motion.ease("margin", wanted);
  const float band = std::clamp(outer * kBandPart, kThinnestBand, kThickestBand);
  return {.box = box,
          .radius = std::max(outer - margin - band / 2, kLeastRadius),
          .band = band,
          .bend = frame.motion.travel("bend", frame.view.shows("line"_part) ? 0 : 1, kSecondsToBend)};
}

void draw_ring(const Frame& frame, Box box) {
  const Box whole = box;
  const bool captioned = draw_captions(frame, box);
  const std::optional<Box> lens = cut_for_lens(frame, box);
  const Track track = track_in(frame, box);
  const std::vector<Arc> arcs = frame.view.shows("owners"_part) ? arcs_of(frame, track) : std::vector<Arc>();
  draw_band(frame, track, arcs);
  if (frame.change == nullptr) draw_wrong_stretches(frame, track);
  Taken taken;
  draw_labels(frame, track, taken);
  const float time =
      frame.view.shows("line"_part) ? frame.motion.entrance("line", 1, kSecondsToScatter) : kSecondsToScatter;
  if (names_examples(frame, track)) draw_examples(frame, track, time);
  if (frame.view.shows("keys"_part) && track.radius > kRadiusForKeys) draw_keys(frame, track, time);
  draw_points(frame, track, taken);
  const std::optional<Reading> reading = draw_handles(frame, track);
  if (reading && !frame.view.shows("traffic"_part)) {
    draw_reading(frame, track, *reading);
  } else if (track.bend == 1) {
    draw_centre(frame, track, whole, taken);
  }
  draw_hot_keys(frame, track);
  if (frame.key) draw_followed_key(frame, track, *frame.key, taken);
  if (frame.key && !captioned && !lens && track.bend == 1 && frame.cluster.hot.empty())
    name_key_in_corner(frame, box, *frame.key, taken);
  if (frame.change == nullptr) label_wrong_stretch(frame, track, taken);
  if (lens) draw_lens(frame, track, *lens, taken);
  if (!reading && frame.cluster.hot.empty()) draw_earlier_owner(frame, track, arcs, taken);
}

float least_height(const Facts& facts) { return lens_is_open(facts.scene) ? kLeastHeightWithLens : kLeastHeight; }

bool is_flat(const Facts& facts) { return facts.scene.view.shows("line"_part) && !lens_is_open(facts.scene); }

const Registered<Picture> kRingPicture(
    {.name = "ring",
     .room = {.has_heading = false, .least_height = least_height, .is_flat = is_flat, .round = true},
     .draw = draw_ring,
     .say = lens_in_words});

}  // namespace
}  // namespace ringlab::stage
