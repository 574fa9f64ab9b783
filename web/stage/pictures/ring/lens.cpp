#include "web/stage/pictures/ring/lens.h"

#include <numeric>

#include "core/base/text.h"
#include "web/stage/kit/marks.h"
#include "web/stage/pictures/ring/layers.h"

namespace ringlab::stage {
namespace {

/// By the height of the whole picture.
constexpr Sized<float> kCardHeight[] = {{500, 188}, {380, 140}, {240, 92}, {0, 72}};
constexpr float kAspectForCardBeside = 2.2F;
constexpr float kTallestCardBeside = 140;

/// By the height of the card.
struct LensSizes {
  float from;
  float header;  ///< The height of a row, as is the next.
  float labels;
  float badge;  ///< The radius of one that matters.
  float band;
  float widest_pitch;
  Font font;
  Font bold;
};
constexpr LensSizes kLensSizes[] = {{.from = 180,
                                     .header = 34,
                                     .labels = 44,
                                     .badge = 20,
                                     .band = 16,
                                     .widest_pitch = 84,
                                     .font = Font::kBody,
                                     .bold = Font::kBold},
                                    {.from = 130,
                                     .header = 26,
                                     .labels = 26,
                                     .badge = 15,
                                     .band = 12,
                                     .widest_pitch = 64,
                                     .font = Font::kSmall,
                                     .bold = Font::kSmallBold},
                                    {.from = 0,
                                     .header = 0,
                                     .labels = 20,
                                     .badge = 11,
                                     .band = 8,
                                     .widest_pitch = 58,
                                     .font = Font::kSmall,
                                     .bold = Font::kSmallBold}};

// Along the card.
constexpr float kNarrowestPitch = 22;
constexpr float kStopsRoundWalk = 1.6F;  ///< The room that is left, before and after together.
constexpr std::size_t kLongestWalkShown = 24;
constexpr float kBadgeInPitches = 0.42F;
constexpr float kBystanderBadge = 0.75F;  ///< Of one that matters.
constexpr float kBystanderOpacity = 0.55F;
constexpr float kWidthForHint = 520;

constexpr float kTallestHop = 26;
constexpr float kLineInFonts = 1.3F;
constexpr Timing kWalking{0, 1.8F};

// On the ring.
constexpr float kNarrowestGlass = 9;  ///< From its middle to either end.
constexpr float kGlassOverhang = 6;
constexpr float kBeamOpacity = 0.05F;
constexpr double kWidestGlass = 0.5;  ///< In turns. A frame round more than this would pick nothing out.
constexpr float kSlideHint = 7;       ///< An arrowhead at each end of the glass.
constexpr float kGlassBar = 7;        ///< The thickness of its outer side, which has ridges like a thing to hold.
constexpr float kRidgePitch = 5;
constexpr float kKnobInside = 40;
constexpr float kKnob = 8;
constexpr Position kFineDragStep = kPositionUnit / 100;
/// A whole step of the scale would pass over more points than the card shows.
constexpr Position kKeyboardStep = kPositionUnit / 10;

/// `turns` may be below 0, or past 1.
Position nearest_position(double turns) {
  return static_cast<Position>(std::lround((turns - std::floor(turns)) * kFullCircle / kFineDragStep)) * kFineDragStep %
         kFullCircle;
}

/// The stops in a row across the card.
class Strip {
 public:
  Strip(const Frame& frame, Box card, Hash place);

  /// How far round from the lens's place the stretch at `x` is, in turns.
  [[nodiscard]] double along_at(float x) const;
  [[nodiscard]] bool is_most_of_ring() const { return along_at(box_.right()) - along_at(box_.x) > kWidestGlass; }
  void draw() const;

 private:
  [[nodiscard]] Vec at(std::size_t stop) const { return {first_x_ + pitch_ * real(stop), middle_}; }
  [[nodiscard]] bool fits(std::size_t stop, float half_width) const {
    return at(stop).x - half_width >= box_.x && at(stop).x + half_width <= box_.right();
  }
  [[nodiscard]] float line_height() const { return spec(sizes_.font).size * kLineInFonts; }
  [[nodiscard]] std::size_t keys_taken(std::size_t stop) const;

  void draw_header() const;
  void draw_arc(std::size_t stop) const;
  void draw_point(std::size_t stop, bool reached) const;
  void draw_hop(std::size_t to, float flown) const;
  void draw_key(std::size_t stop) const;
  void draw_cuts() const;

  const Frame& frame_;
  const LensSizes& sizes_;
  Hash place_;
  Box box_;
  Box header_;
  std::optional<Walker> walker_;
  bool given_up_;
  std::vector<Stop> stops_;
  float pitch_ = 0;
  float radius_ = 0;
  float first_x_ = 0;
  float middle_ = 0;
};

Strip::Strip(const Frame& frame, Box card, Hash place)
    : frame_(frame),
      sizes_(size_class(kLensSizes, card.h)),
      place_(place),
      box_(card.inset(kGap, kTightGap)),
      header_(box_.cut_top(sizes_.header).inset(kMediumGap, 0)),
      walker_(walker_of(frame.scene)),
      given_up_(walker_ && frame.cluster.rule().gives_up_after() && !frame.layout->owner(walker_->key)) {
  // The pitch suits the walk wherever the lens is, so that it does not change during a drag.
  float hops = 0;
  if (walker_) {
    const std::vector<Stop> walk = stretch_at(frame, frame.layout->hash(walker_->key), kLongestWalkShown);
    hops = std::max(real(std::ranges::count(walk, true, &Stop::walked)) - 1, 0.F);
  }
  const float for_one_lap = box_.w / real(points_of(frame.layout.get()).size() + 2);
  pitch_ = std::max(std::min(box_.w / (hops + kStopsRoundWalk), std::max(sizes_.widest_pitch, for_one_lap)),
                    kNarrowestPitch);
  radius_ = std::min(sizes_.badge, pitch_ * kBadgeInPitches);
  middle_ = box_.bottom() - sizes_.labels - sizes_.badge;
  stops_ = stretch_at(frame, place, static_cast<std::size_t>(box_.w / pitch_) + 2);

  const auto next = std::ranges::lower_bound(stops_, 0.0, {}, &Stop::along);
  float before_place = real(next - stops_.begin());
  if (next != stops_.begin() && next != stops_.end())
    before_place -= real(next->along / (next->along - next[-1].along));
  first_x_ = box_.x + std::max(box_.w - pitch_ * hops, pitch_ * kStopsRoundWalk) / 2 - pitch_ * before_place;
}

double Strip::along_at(float x) const {
  if (stops_.size() < 2) return 0;
  const float index = std::clamp((x - first_x_) / pitch_, 0.F, real(stops_.size() - 1));
  const std::size_t left = std::min(static_cast<std::size_t>(index), stops_.size() - 2);
  return std::lerp(stops_[left].along, stops_[left + 1].along, static_cast<double>(index - real(left)));
}

std::size_t Strip::keys_taken(std::size_t stop) const {
  const Hash end = stops_[stop].at;
  const Hash length = end - stops_[stop - 1].at;
  const std::span<const Hash> keys = frame_.layout->hashes();
  std::size_t taken = 0;
  for (std::size_t i = 0; i < keys.size(); ++i) taken += end - keys[i] < length && frame_.moved(i) ? 1 : 0;
  return taken;
}

void Strip::draw_header() const {
  const auto position_at = [&](float x) {
    return frame_.cluster.scale().text(hash_at(nearest_position(turn(place_) + along_at(x))));
  };
  const Words& words = frame_.words;
  if (!is_most_of_ring())
    frame_.paint.note(header_.at(0, 0.5F), words("lens-range"_word, {position_at(box_.x), position_at(box_.right())}));
  if (header_.w >= kWidthForHint && !frame_.controls.are_absent())
    frame_.paint.note(header_.centre(), words("lens-hint"_word), kCentre);
  frame_.paint.note(header_.at(1, 0.5F), words("lens-clockwise"_word), kRight);
}

void Strip::draw_arc(std::size_t stop) const {
  const Stop& end = stops_[stop];
  const float left = std::max(at(stop).x - pitch_, box_.x);
  const float right = std::min(at(stop).x, box_.right());
  if (right <= left) return;
  Box arc{left, middle_ - sizes_.band / 2, right - left, sizes_.band};
  if (!end.taken_from) return frame_.paint.fill(arc, frame_.colour(end.owner, kUnchanged));
  // The new owner spreads back from its point, and leaves an edge of the old one's colour.
  arc = arc.inset(0, -kTightGap);
  frame_.paint.fill(arc, frame_.old_colour(*end.taken_from));
  arc.cut_bottom(kSmallGap);
  frame_.paint.fill(arc.cut_right(arc.w * phase(frame_.since_change, kTakeOver)), frame_.colour(end.owner));
}

void Strip::draw_point(std::size_t stop, bool reached) const {
  const Painter& paint = frame_.paint;
  const Stop& point = stops_[stop];
  const bool out = point.kind != Stop::Kind::kPoint;
  const bool matters = !out && ((reached && point.copy > 0) || point.taken_from);
  const float radius = matters ? radius_ : std::max(radius_ * kBystanderBadge, kSmallBadge);
  if (!fits(stop, radius)) return;
  paint.dot(at(stop), radius + kThinLine, frame_.theme.card);
  const float usual = out ? kInactive : kBystanderOpacity;
  paint.badge(at(stop), radius, point.badge, matters ? 1 : usual);
  if (!out && point.owner != kNobody && frame_.question == nullptr)
    frame_.server_area(point.owner, Box::around(at(stop), 2 * radius, 2 * radius),
                       cat({":lens", std::to_string(stop)}));
  if (point.walked && !reached) return;

  const bool takes_copy = point.copy > 0;
  const Font font = takes_copy ? sizes_.bold : sizes_.font;
  std::string role = role_of(frame_, point);
  // A lone owner is named however close the points are, so its neighbours' labels make way.
  const bool lone = walker_ && walker_->copies == 1;
  const float owner_width = lone ? paint.width(frame_.words("lens-owner"_word), sizes_.bold) : 0;
  const bool crowded = std::max(paint.width(role, font), owner_width) + kTightGap > pitch_;
  if (out || (crowded && point.walked && !takes_copy)) paint.strike(at(stop), radius);
  if (crowded && !(lone && takes_copy)) role = takes_copy ? std::to_string(point.copy) : "";
  if (role.empty() || given_up_ || !fits(stop, paint.width(role, font) / 2)) return;
  paint.text({at(stop).x, box_.bottom() - sizes_.labels / 2}, role, font,
             takes_copy ? frame_.theme.ink : frame_.theme.muted, kCentre);
}

void Strip::draw_hop(std::size_t to, float flown) const {
  if (flown <= 0 || !fits(to - 1, 0) || !fits(to, 0)) return;
  const Vec lift{0, radius_ + kTightGap};
  const float room = middle_ - lift.y - box_.y - line_height();
  const Vec pull = mix(at(to - 1), at(to), 0.5F) - lift - Vec{0, 2 * std::min({room, kTallestHop, pitch_ / 2})};
  const auto hop = [&](float part) { return curve(at(to - 1) - lift, pull, at(to) - lift, part); };
  frame_.paint.path(trace(hop, std::min(flown, 1.F)), frame_.theme.ink, kLine);
}

void Strip::draw_key(std::size_t stop) const {
  if (!walker_ || !fits(stop, kKeyMark)) return;
  const Painter& paint = frame_.paint;
  draw_key_mark(frame_, at(stop), std::max(sizes_.band / 2 - 1, kKeyMark));
  std::string name = shortened(frame_.view.name_of(walker_->key), kShortName);
  if (given_up_) {
    name = frame_.words("skips"_word, {name, grouped(frame_.cluster.rule().gives_up_after().value_or(0))});
    paint.text({box_.centre().x, box_.bottom() - sizes_.labels / 2}, frame_.words("gives-up"_word), sizes_.bold,
               frame_.theme.danger, kCentre, box_.w);
  }
  const float wide = std::min(paint.width(name, sizes_.bold), box_.w);
  const float x = std::max(std::min(at(stop).x - wide / 2, box_.right() - wide), box_.x);
  const float y = std::max(middle_ - radius_ - kTightGap - kTallestHop, box_.y + line_height()) - line_height() / 2;
  paint.text({x, y}, name, sizes_.bold, frame_.theme.ink, kLeft, box_.w);
}

/// Over each arc that changed hands: how many keys, and from whom. A walk has the first claim to that room.
void Strip::draw_cuts() const {
  const Painter& paint = frame_.paint;
  const auto is_key_or_walked = [](const Stop& stop) { return stop.walked || stop.kind == Stop::Kind::kKey; };
  float free_from = box_.x;
  for (std::size_t i = 1; i + 1 < stops_.size(); ++i) {
    const std::string donor = donor_of(frame_, stops_[i]);
    if (donor.empty() || !fits(i, 0) || std::ranges::any_of(std::span(stops_).subspan(i - 1, 3), is_key_or_walked))
      continue;
    const std::size_t taken = keys_taken(i);
    const std::string keys = frame_.words(taken == 1 ? "lens-one-key"_word : "lens-keys"_word, {grouped(taken)});
    const float half = std::max(paint.width(keys, sizes_.bold), paint.width(donor, sizes_.font)) / 2;
    const Vec lower = at(i) - Vec{pitch_ / 2, radius_ + line_height() / 2};
    if (lower.x - half < free_from || lower.x + half > box_.right()) continue;
    free_from = lower.x + half + kMediumGap;
    paint.text(lower, donor, sizes_.font, frame_.theme.ink, kCentre);
    paint.text(lower - Vec{0, line_height()}, keys, sizes_.bold, frame_.theme.ink, kCentre);
  }
}

void Strip::draw() const {
  if (header_.h > 0) draw_header();
  for (std::size_t i = 1; i < stops_.size(); ++i) draw_arc(i);
  float hops_left = phase(frame_.since_key, kWalking) * real(std::ranges::count(stops_, true, &Stop::walked));
  for (std::size_t i = 0; i < stops_.size(); ++i) {
    if (stops_[i].kind == Stop::Kind::kKey) {
      draw_key(i);
      continue;
    }
    if (stops_[i].walked) draw_hop(i, hops_left--);
    draw_point(i, hops_left >= 0);
  }
  draw_cuts();
}

/// The stretch of the ring that the card shows, in turns.
struct Glass {
  double from;
  double to;
};

/// The least box round its frame, but no smaller than a finger needs.
Box box_of(const Track& track, Glass glass) {
  const float out = track.band / 2 + kGlassOverhang;
  Vec low = track.at(glass.from);
  Vec high = low;
  for (const float side : {-out, out}) {
    for (const Vec at : trace(
             [&](float part) { return track.at(std::lerp(glass.from, glass.to, static_cast<double>(part)), side); })) {
      low = {std::min(low.x, at.x), std::min(low.y, at.y)};
      high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
  }
  return Box::around(mix(low, high, 0.5F), std::max(high.x - low.x, kTouchTarget),
                     std::max(high.y - low.y, kTouchTarget));
}

/// A frame round that stretch, the beam from it to the card, and the marks that say that it slides.
void draw_glass(const Frame& frame, const Track& track, Box card, Glass glass) {
  const auto [from, to] = glass;
  const Painter& paint = frame.paint;
  const float out = track.band / 2 + kGlassOverhang;
  const Vec middle = track.at((from + to) / 2);
  const bool beside = card.x >= track.box.right();
  const Box mouth = card.inset(beside ? Vec{0, kCardRadius} : Vec{kCardRadius, 0});
  paint.ribbon(std::array{middle, mouth.at(0, 0)}, std::array{middle, beside ? mouth.at(0, 1) : mouth.at(1, 0)},
               faded(frame.theme.ink, kBeamOpacity));
  for (const float side : {-out, out}) track.stroke(paint, from, to, side, frame.theme.ink, kLine);
  for (const double end : {from, to})
    paint.line(track.at(end, -out - 1), track.at(end, out + 1), frame.theme.ink, kLine);
  if (frame.controls.are_absent()) return;

  const double hint = track.turns_of(kSlideHint + kSmallGap);
  paint.arrow(track.at(from, out), track.at(from - hint, out), kSlideHint, frame.theme.ink);
  paint.arrow(track.at(to, out), track.at(to + hint, out), kSlideHint, frame.theme.ink);
  track.stroke(paint, from, to, out, frame.theme.ink, kGlassBar);
  for (const float ridge : {-kRidgePitch, 0.F, kRidgePitch}) {
    const double turns = (from + to) / 2 + track.turns_of(ridge);
    paint.line(track.at(turns, out - kLine), track.at(turns, out + kLine), frame.theme.card, kThinLine);
  }
}

/// Where the learner takes the lens in this frame: by its frame, by a tap on the band, or by a tap or pull in the
/// card.
std::optional<Position> destination(const Frame& frame, const Track& track, const Strip& strip, Box card, Hash place,
                                    Glass glass) {
  // Points and the probe have their own handles on the band, so there the lens has a knob inside it.
  const bool has_knob = points_are_handles(frame, track) || frame.view.probe || frame.question != nullptr;
  const Vec centre = track.at(turn(place), -kKnobInside);
  if (has_knob) {
    frame.paint.line(track.at(turn(place), -track.band / 2 - kGlassOverhang), centre, frame.theme.ink, kLine);
    frame.paint.dot(centre, kKnob, frame.theme.ink);
  }
  Slider twin{.id = "drag:lens",
              .label = frame.words("lens"_word),
              .stops = std::vector<std::uint32_t>(kFullCircle / kKeyboardStep),
              .value = position_of(place) / kKeyboardStep,
              .in_tenths = true};
  std::iota(twin.stops.begin(), twin.stops.end(), 0U);
  const Controls::Grip grip =
      frame.controls.handle(twin, has_knob ? Box::around(centre, kTouchTarget, kTouchTarget) : box_of(track, glass),
                            track.at(turn(place)), track.box);
  if (grip.hovered || grip.held || grip.chosen)
    track.stroke(frame.paint, glass.from, glass.to, 0, faded(frame.theme.ink, kUnlit), track.band + 2 * kGlassOverhang);
  if (grip.stop) return *grip.stop * kKeyboardStep;
  if (grip.to) {
    // The part of the frame that was caught stays under the pointer.
    const double lead = grip.caught ? track.turns_at(grip.caught->handle) - track.turns_at(grip.caught->pointer) : 0;
    return nearest_position(track.turns_at(*grip.to) + lead);
  }

  if (const float pull = frame.controls.pulled(card); pull != 0) {
    const float middle = card.centre().x;
    const Position to = nearest_position(turn(place) + strip.along_at(middle - pull) - strip.along_at(middle));
    if (to == nearest_position(turn(place))) return std::nullopt;
    Controls::follow_pull();
    return to;
  }

  const std::optional<Vec> tap = frame.controls.tapped() ? frame.controls.pointer() : std::nullopt;
  if (!tap || frame.pointed.tapped || !frame.pointed.server.empty()) return std::nullopt;
  if (card.holds(*tap)) return nearest_position(turn(place) + strip.along_at(tap->x));
  if (std::abs(length(*tap - track.box.centre()) - track.radius) > kTouchTarget) return std::nullopt;
  return nearest_position(track.turns_at(*tap));
}

}  // namespace

std::optional<Box> cut_for_lens(const Frame& frame, Box& box) {
  if (!lens_is_open(frame.scene)) return std::nullopt;
  if (box.w <= kAspectForCardBeside * box.h) return box.cut_bottom(size_class(kCardHeight, box.h).value, kSmallGap);
  const Box room = box.cut_right(box.w - box.h - kSmallGap, kSmallGap);
  return Box::around(room.centre(), room.w, std::min(room.h, kTallestCardBeside));
}

void draw_lens(const Frame& frame, const Track& track, Box card, Taken& taken) {
  const Hash place = lens_place(frame.scene);
  const Strip strip(frame, card, place);
  const double least = track.turns_of(kNarrowestGlass);
  const double behind = strip.is_most_of_ring() ? least : std::max(-strip.along_at(card.x), least);
  const double ahead = strip.is_most_of_ring() ? least : std::max(strip.along_at(card.right()), least);
  const Glass glass{turn(place) - behind, turn(place) + ahead};
  draw_glass(frame, track, card, glass);
  taken.push_back(box_of(track, glass));
  frame.paint.card(card);
  strip.draw();
  if (const std::optional<Position> to = destination(frame, track, strip, card, place, glass);
      to && to != frame.view.lens)
    frame.controls.queue("lens " + position_text(*to));
}

}  // namespace ringlab::stage
