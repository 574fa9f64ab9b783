// The servers in a circle, in the ring's order or zone by zone, with a line between two that share an arc.
#include "core/base/text.h"
#include "web/stage/pictures/picture.h"
#include "web/stage/pictures/store/parts.h"

namespace ringlab::stage {
namespace {

constexpr float kPairsHeadline = 2 * kTextRow;
constexpr float kLargestBadge = 18;
constexpr float kPairBadgeInPitches = 0.38F;
/// Squares of a finger's size that are this far apart do not overlap, whichever way they lie.
constexpr float kPitchForSwitches = 33;
constexpr float kGapBetweenZones = 0.6F;  ///< In pitches.
constexpr float kZoneLabelInside = 52;
constexpr float kSmallZoneLabelInside = 42;
constexpr std::size_t kMostZonesNamed = 5;
constexpr std::size_t kMostLettered = 40;
constexpr float kCrowdedBadge = 6;
constexpr std::size_t kMostWithPairsSaid = 32;
constexpr std::size_t kMostLines = 100;  ///< More would be one blot.
constexpr float kFanOpacity = 0.6F;
/// The width of a line between two servers that share as many keys as one stores, in radii.
constexpr float kWidthOfAll = 0.09F;
constexpr float kThinnestLine = 0.7F;
constexpr float kZoneBandTint = 0.22F;
constexpr float kBackgroundOpacity = 0.25F;
constexpr float kRemarkInRadii = 1.5F;
/// In radii. Of three zones, two have their names above the centre.
constexpr float kRemarksBelowCentre = 0.13F;
constexpr float kRemarksTall = 0.35F;  ///< In radii.
constexpr float kRemarkLine = 1.3F;    ///< In font sizes.
constexpr float kNearInPitches = 2.5F;

bool is_crowd(const Cluster& cluster) { return cluster.servers.size() > kMostLettered; }

/// Where the servers sit. A seat is counted in pitches, clockwise from the top.
struct Circle {
  Circle(const Cluster& cluster, const Zones& zones, Box room, bool is_large);

  [[nodiscard]] Vec at(float seat, float outward = 1) const {
    return box.centre() + Vec{std::sin(kTau * seat / seats), -std::cos(kTau * seat / seats)} * (radius * outward);
  }

  Box box;
  bool roomy;
  bool zoned;
  float seats;
  float radius;
  float pitch;
  float badge;
  std::vector<float> zone_starts;
  std::vector<Vec> places;  ///< By server.
};

Circle::Circle(const Cluster& cluster, const Zones& zones, Box room, bool is_large)
    : box(room), roomy(is_large), zoned(zones.all().size() > 1), places(cluster.servers.size()) {
  const float gap = zoned ? kGapBetweenZones : 0;
  seats = real(places.size()) + gap * real(zones.all().size());
  radius = std::max(std::min(box.w, box.h) / 2 - (roomy ? kLargestBadge + kSmallGap : kLargeBadge), 1.F);
  pitch = std::min(kTau * radius / seats, radius);
  // Small badges may touch, rather than lose their letters. In a crowd they are plain dots.
  const float lettered = std::max(pitch * kPairBadgeInPitches, std::min(pitch / 2, kSmallBadge));
  badge = std::clamp(lettered, 1.F, is_crowd(cluster) ? kCrowdedBadge : roomy ? kLargestBadge : kLargeBadge);

  float next = gap / 2;
  for (const Zones::Zone& zone : zones.all()) {
    zone_starts.push_back(next);
    for (const ServerId id : zoned ? zone.servers : by_first_point(cluster)) places[id] = at(next++ + 0.5F);
    next += gap;
  }
}

/// A straight line between near neighbours would lie under the badges, so it bows towards the centre.
void draw_line(const Frame& frame, const Circle& circle, Vec from, Vec to, Colour colour, float width) {
  const Vec middle = mix(from, to, 0.5F);
  const float chord = length(to - from);
  const float inward = length(circle.box.centre() - middle);
  if (chord > kNearInPitches * circle.pitch || chord >= inward) return frame.paint.line(from, to, colour, width);
  frame.paint.path(trace(Arch{from, mix(middle, circle.box.centre(), chord / inward), to}), colour, width);
}

/// Every pair, faintly if some are to stand out.
void draw_all_lines(const Frame& frame, const SharedPairs& pairs, const Circle& circle, bool faint) {
  for (const ServerId a : frame.ids()) {
    for (ServerId b = 0; b < a; ++b) {
      if (pairs.has(a, b))
        draw_line(frame, circle, circle.places[a], circle.places[b],
                  faded(frame.theme.edge, faint ? kBackgroundOpacity : 1), 1);
    }
  }
}

/// By server, how many keys it shares with this one. All 0 if counting would hold up a frame.
std::vector<std::uint32_t> keys_shared_with(const Frame& frame, ServerId one) {
  std::vector<std::uint32_t> keys(frame.cluster.servers.size());
  const Copies* copies = shown_copies(frame.scene);
  for (std::size_t key = 0; copies != nullptr && key < frame.cluster.keys; ++key) {
    if (std::ranges::count(copies->of(key), one) == 0) continue;
    for (const ServerId holder : copies->of(key)) ++keys[holder];
  }
  return keys;
}

/// One server's lines, each as wide as the outage that it stands for. Those between two that are down are red.
void draw_fan(const Frame& frame, const SharedPairs& pairs, const Circle& circle, ServerId from) {
  const Cluster& cluster = frame.cluster;
  const std::vector<std::uint32_t> keys = keys_shared_with(frame, from);
  const float on_a_server = real(cluster.keys * fair_to_store(cluster, 1 / static_cast<double>(keys.size())));
  for (const ServerId to : frame.ids()) {
    if (to == from || !pairs.has(from, to)) continue;
    const bool outage = !cluster.servers[from].up && !cluster.servers[to].up;
    const float width = std::clamp(circle.radius * kWidthOfAll * real(keys[to]) / on_a_server,
                                   outage ? kLine : kThinnestLine, std::max(circle.badge, kGap));
    draw_line(frame, circle, circle.places[from], circle.places[to],
              outage ? frame.theme.danger : faded(frame.theme.edge, kFanOpacity), width);
  }
}

/// The servers whose lines stand out: the one pointed at, or else the first few that are down.
std::vector<ServerId> marked_servers(const Frame& frame, std::size_t most) {
  if (frame.lit) return {*frame.lit};
  std::vector<ServerId> down;
  for (const ServerId id : frame.ids()) {
    if (!frame.cluster.servers[id].up && down.size() < most) down.push_back(id);
  }
  return down;
}

bool has_line_within(const Zones::Zone& zone, const SharedPairs& pairs) {
  for (const ServerId a : zone.servers) {
    if (std::ranges::any_of(zone.servers, [&](ServerId b) { return a != b && pairs.has(a, b); })) return true;
  }
  return false;
}

/// For the middle of the circle: what the failures did, whose lines these are, and what the lines alone would not show.
std::vector<TonedHeadline> remarks_on(const Frame& frame, const SharedPairs& pairs, const Zones& zones,
                                      std::optional<ServerId> only) {
  const Words& words = frame.words;
  std::vector<TonedHeadline> all;
  if (const std::optional<TonedHeadline> now = outage(frame.scene, words)) all.push_back(*now);
  if (only) {
    const auto others =
        std::ranges::count_if(frame.ids(), [&](ServerId id) { return id != only && pairs.has(*only, id); });
    all.push_back(
        {{.caption = words("server-shares-with"_word, {shortened(frame.cluster.servers[*only].name, kShortName),
                                                       grouped(others), grouped(frame.cluster.servers.size() - 1)})}});
  }
  const auto has_line = [&](const Zones::Zone& zone) { return has_line_within(zone, pairs); };
  if (all.size() < 2 && zones.all().size() > 1 && std::ranges::none_of(zones.all(), has_line))
    all.push_back({{.caption = words("none-in-zone"_word)}});
  if (all.empty()) all.push_back({{.caption = words("line-means"_word)}});
  return all;
}

/// Those after the first are left out where the circle is too small for them.
void draw_in_middle(const Frame& frame, const Circle& circle, std::span<const TonedHeadline> remarks) {
  const Font font = circle.roomy ? Font::kBold : Font::kSmallBold;
  const float pitch = spec(font).size * kRemarkLine;
  std::vector<std::pair<std::string_view, Colour>> lines;
  for (const TonedHeadline& remark : remarks) {
    const std::vector<std::string_view> more =
        frame.paint.wrap(remark.text.caption, font, kRemarkInRadii * circle.radius);
    if (!lines.empty() && real(lines.size() + more.size()) * pitch > circle.radius * kRemarksTall) break;
    for (const std::string_view line : more) lines.emplace_back(line, colour_of(frame.theme, remark.tone));
  }
  float widest = 0;
  for (const auto& [line, colour] : lines) widest = std::max(widest, frame.paint.width(line, font));
  const float down = circle.zoned ? circle.radius * kRemarksBelowCentre : 0;
  Box card = Box::around(circle.box.centre() + Vec{0, down}, widest, pitch * real(lines.size()));
  frame.paint.card(card.inset(-kMediumGap, -kTightGap), kControlRadius);
  for (const auto& [line, colour] : lines) frame.paint.text(card.cut_top(pitch).centre(), line, font, colour, kCentre);
  if (circle.roomy && circle.zoned)
    frame.paint.pill(card.centre() + Vec{0, pitch}, frame.words("by-zone"_word), Font::kSmall, frame.theme.muted,
                     circle.box);
}

void draw_zone_bands(const Frame& frame, const Circle& circle, const Zones& zones) {
  for (std::size_t i = 0; i < zones.all().size() && circle.zoned; ++i) {
    const float servers = real(zones.all()[i].servers.size());
    frame.paint.path(trace([&](float part) { return circle.at(circle.zone_starts[i] + part * servers); }),
                     faded(frame.theme.edge, kZoneBandTint), 2 * (circle.badge + kSmallGap));
  }
}

void draw_zone_names(const Frame& frame, const Circle& circle, const Zones& zones) {
  const float inside = std::max(1 - (circle.roomy ? kZoneLabelInside : kSmallZoneLabelInside) / circle.radius, 0.5F);
  for (std::size_t i = 0; i < zones.all().size() && zones.all().size() <= kMostZonesNamed; ++i) {
    const Zones::Zone& zone = zones.all()[i];
    if (zone.name.empty()) continue;
    frame.paint.pill(circle.at(circle.zone_starts[i] + real(zone.servers.size()) / 2, inside),
                     frame.words("zone-n"_word, {shortened(zone.name, kShortName)}), Font::kSmallBold, frame.theme.ink,
                     circle.box);
  }
}

/// Each is a switch. In a crowd, those that share nothing with `chosen` are hollow.
void draw_seated(const Frame& frame, const SharedPairs& pairs, const Circle& circle, ServerId chosen) {
  const float target = std::clamp(circle.pitch * kTouchTarget / kPitchForSwitches, 0.F,
                                  2 * (circle.roomy ? kLargestBadge : kLargeBadge));
  for (const ServerId id : frame.ids()) {
    const Vec at = circle.places[id];
    if (is_crowd(frame.cluster) && id != chosen && !pairs.has(chosen, id)) {
      frame.paint.circle(at, std::max(circle.badge - kLine, 1.F), frame.theme.edge, 1);
    } else {
      frame.draw_badge(id, at, circle.badge);
    }
    if (!frame.cluster.servers[id].up) frame.paint.circle(at, circle.badge, frame.theme.danger, kHeavyLine);
    server_switch(frame, id, Box::around(at, target, target), target / 2);
  }
}

void draw_pairs(const Frame& frame, Box box) {
  const Result<const SharedPairs*> pairs = frame.scene.sim.shared_pairs();
  if (!pairs) return draw_refusal(frame, box, pairs.error());
  const bool roomy = is_roomy(box);
  draw_headlines(frame, box, std::array{pairs_headline(frame.scene, frame.words)}, kPairsHeadline);
  if (frame.cluster.servers.empty()) return;

  const Zones zones(frame.cluster.servers, frame.cluster.zones);
  draw_gauges(frame, box, is_crowd(frame.cluster));
  const Circle circle(frame.cluster, zones, box, roomy);
  // Where all the lines would be one blot, one server's stand for the rest.
  const bool dense = is_crowd(frame.cluster) || (*pairs)->count() > kMostLines;
  std::vector<ServerId> marked = marked_servers(frame, dense ? 1 : kMostLettered);
  const ServerId chosen = marked.empty() ? 0 : marked[0];
  if (dense) marked = {chosen};
  draw_zone_bands(frame, circle, zones);
  if (!dense) draw_all_lines(frame, **pairs, circle, !marked.empty());
  for (const ServerId id : marked) draw_fan(frame, **pairs, circle, id);
  draw_in_middle(frame, circle, remarks_on(frame, **pairs, zones, dense ? std::optional(chosen) : std::nullopt));
  draw_zone_names(frame, circle, zones);
  draw_seated(frame, **pairs, circle, chosen);
}

/// For each server, those that it shares keys with; or, where most pairs do, those that it does not.
Sentences say_pairs(const Facts& facts) {
  Sentences all{store_headline_in_words(facts.scene, facts.words)};
  const Cluster& cluster = facts.scene.sim.cluster();
  for (const std::optional<Gauge>& gauge :
       {outage_size(facts.scene, facts.words),
        is_crowd(cluster) ? fullest_against_average(facts.scene, facts.words) : std::nullopt}) {
    if (gauge) all.push_back(in_a_sentence(gauge->verdict.text, facts.words));
  }
  const Result<const SharedPairs*> pairs = facts.scene.sim.shared_pairs();
  if (!pairs || cluster.servers.size() > kMostWithPairsSaid) return all;
  const bool most_share = (*pairs)->share() > 0.5;
  const auto count = static_cast<ServerId>(cluster.servers.size());
  for (ServerId a = 0; a < count; ++a) {
    std::vector<std::string> others;
    for (ServerId b = 0; b < count; ++b) {
      if (a != b && (*pairs)->has(a, b) != most_share) others.push_back(name_of(cluster, b));
    }
    if (!others.empty())
      all.push_back(
          facts.words(most_share ? "shares-none"_word : "shares-some"_word, {name_of(cluster, a), join(others, ", ")}));
  }
  return all;
}

const Registered<Picture> kPairsPicture({.name = "pairs",
                                         .wanted =
                                             [](const Scene& scene) { return store_picture(scene) == "pairs"_part; },
                                         .room = {.has_heading = false, .shows_load = true},
                                         .draw = draw_pairs,
                                         .say = say_pairs});

}  // namespace
}  // namespace ringlab::stage
