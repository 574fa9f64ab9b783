// A Chord lookup: the hops so far, and the fingers of the server that has it now.
#include "core/sim/models/routers/chord.h"

#include "core/base/text.h"
#include "web/stage/kit/diagram.h"
#include "web/stage/kit/marks.h"
#include "web/stage/kit/numbered_ring.h"
#include "web/stage/pictures/picture.h"

namespace ringlab::stage {
namespace {

constexpr std::size_t kMostFingersListed = 8;
constexpr std::size_t kMostHopsNamed = 5;
constexpr float kChordBand = 5;
constexpr float kHopInset = 9;
constexpr float kHopBend = 0.3F;  ///< How far towards the middle a hop is pulled.
constexpr float kFingerCell = 84;
constexpr float kSecondsAHop = 0.5F;
constexpr float kRadiusForKeyName = 60;

/// The lookup that the view asks for.
struct ChordLookup {
  Chord chord;
  std::string key;
  std::vector<ServerId> visited;  ///< So far.
  bool has_arrived;
};

Result<ChordLookup> lookup_in(const Scene& scene) {
  const Cluster& cluster = scene.sim.cluster();
  const Result<Chord> chord = Chord::of(cluster, scene.sim.layout());
  RINGLAB_TRY(chord);
  if (cluster.up() == 0) return refuse("no server is up");
  const std::optional<ServerId> asker = cluster.find(scene.view.asker);
  const std::string key = scene.view.followed.value_or("0");
  std::vector<ServerId> route = chord->route(
      asker && cluster.servers[*asker].up ? *asker : servers_up(cluster.servers)[0], scene.sim.layout().hash(key));
  const bool has_arrived = scene.view.hops.value_or(UINT32_MAX) >= route.size() - 1;
  if (!has_arrived) route.resize(*scene.view.hops + 1);
  return ChordLookup{*chord, key, std::move(route), has_arrived};
}

std::string names_of(const Cluster& cluster, std::span<const ServerId> servers, std::string_view between) {
  std::vector<std::string> names;
  for (const ServerId id : servers) names.push_back(shortened(cluster.servers[id].name, kShortName));
  return join(names, between);
}

std::string lookup_title(const Facts& facts, const ChordLookup& lookup) {
  const Cluster& cluster = facts.scene.sim.cluster();
  const std::size_t hops = lookup.visited.size() - 1;
  if (!lookup.has_arrived)
    return facts.words("looks-for"_word, {name_of(cluster, lookup.visited.back()),
                                          shortened(key_label(facts.scene, facts.words, lookup.key), kLongName)});
  const std::string count = facts.words(hops == 1 ? "one-hop"_word : "n-hops"_word, {grouped(hops)});
  const bool named = hops < kMostHopsNamed && is_numbered(cluster, points_of(&facts.scene.sim.layout()));
  return named ? cat({names_of(cluster, lookup.visited, " → "), ": ", count})
               : facts.words("hops-among"_word, {count, grouped(cluster.up())});
}

Arch hop_between(const Track& track, Hash from, Hash to) {
  const Vec start = track.at(turn(from), -kHopInset);
  const Vec end = track.at(turn(to), -kHopInset);
  return {start, mix(mix(start, end, 0.5F), track.box.centre(), kHopBend), end};
}

void draw_finger_table(const Frame& frame, const ChordLookup& lookup, Box box) {
  const std::vector<ServerId> fingers = lookup.chord.fingers(lookup.visited.back());
  frame.paint.note(box.cut_top(kTextRow, kTightGap).centre(),
                   frame.words("fingers-of"_word, {name_of(frame.cluster, lookup.visited.back())}), kCentre, box.w);
  const float pitch = std::min(box.w / real(fingers.size()), kFingerCell);
  box = Box::around(box.centre(), pitch * real(fingers.size()), box.h);
  for (std::size_t i = 0; i < fingers.size(); ++i) {
    Box cell = box.cut_left(pitch).inset(kLine, 0);
    frame.paint.card(cell, kOutlineRadius);
    draw_fitting(frame, cell.cut_top(cell.h / 2), {"+" + std::to_string(1U << i)}, Font::kSmall, frame.theme.muted);
    draw_fitting(frame, cell, {frame.cluster.servers[fingers[i]].name, badge_text(frame.cluster.badges[fingers[i]])},
                 Font::kSmallBold, frame.theme.ink);
  }
}

void draw_hops(const Frame& frame, const Track& track, const ChordLookup& lookup) {
  const Chord& chord = lookup.chord;
  const ServerId holder = lookup.visited.back();
  for (const ServerId finger : lookup.has_arrived ? std::vector<ServerId>() : chord.fingers(holder)) {
    if (finger == holder) continue;
    const Arch arch = hop_between(track, chord.place_of(holder), chord.place_of(finger));
    frame.paint.path(trace(arch), frame.colour(finger), kThinLine);
    frame.paint.arrow(arch.pull, arch.to, kGap, frame.colour(finger));
  }
  const float hops =
      frame.motion.travel("hops from " + frame.view.asker, real(lookup.visited.size() - 1), kSecondsAHop);
  for (std::size_t i = 1; i < lookup.visited.size() && real(i) - 1 < hops; ++i) {
    const Arch arch = hop_between(track, chord.place_of(lookup.visited[i - 1]), chord.place_of(lookup.visited[i]));
    const float drawn = std::min(hops - real(i) + 1, 1.F);
    frame.paint.path(trace(arch, drawn), frame.theme.ink, kHeavyLine);
    frame.paint.arrow(mix(arch.from, arch.pull, drawn), arch(drawn), kLargeGap, frame.theme.ink);
  }
}

void draw_chord_servers(const Frame& frame, const Track& track, bool numbered) {
  const std::span<const Point> points = points_of(frame.layout.get());
  for (const Point& point : points)
    frame.paint.dot(track.at(turn(point.at)), numbered ? kChordBand : kKeyMark, frame.colour(point.server));
  if (!numbered) return;
  const bool starts = frame.question == nullptr && frame.view.offers(Control::kRequests);
  const std::vector<Box> tags = draw_tags(frame, track, 0, !starts);
  for (std::size_t i = 0; starts && i < tags.size(); ++i) {
    const std::string& name = frame.cluster.servers[points[i].server].name;
    const Button start{.id = "start:" + name,
                       .label = frame.words("start-lookup"_word, {name}),
                       .command = "lookup-from " + quote(name)};
    if (frame.controls.area(start, tags[i]).hovered)
      frame.paint.outline(tags[i], frame.theme.ink, kTouchTarget / 2, kLine);
  }
}

void draw_chord(const Frame& frame, Box box) {
  const Result<ChordLookup> lookup = lookup_in(frame.scene);
  if (!lookup) return draw_refusal(frame, box, lookup.error());
  const std::span<const Point> points = points_of(frame.layout.get());
  const bool numbered = is_numbered(frame.cluster, points);
  const bool roomy = is_roomy(box);
  frame.paint.text(box.cut_top(roomy ? 2 * kCaptionRow : kCaptionRow).centre(), lookup_title(frame, *lookup),
                   roomy ? Font::kTitle : Font::kSmallBold, frame.theme.ink, kCentre, box.w);
  if (numbered && frame.cluster.scale().size <= (1U << kMostFingersListed)) {
    // Its room is kept once the lookup has arrived, so that the ring does not jump.
    const Box table = box.cut_bottom(kTextRow + 2 * (roomy ? kTouchTarget : kTextRow), roomy ? kLargeGap : kTightGap);
    if (!lookup->has_arrived) draw_finger_table(frame, *lookup, table);
  }

  const Box inside = box.inset(numbered ? margin_for_tags(frame, points, box) : Vec{kGap, kGap});
  const Track track{.box = box, .radius = std::min(inside.w, inside.h) / 2, .band = kChordBand};
  track.stroke(frame.paint, 0, 1, 0, faded(frame.theme.edge, kSoftened), kLine);
  draw_ticks(frame, track);
  draw_hops(frame, track, *lookup);
  draw_chord_servers(frame, track, numbered);

  const double key = turn(frame.layout->hash(lookup->key));
  draw_key_mark(frame, track.at(key));
  if (track.radius < kRadiusForKeyName) return;
  const std::string name = shortened(key_label(frame.scene, frame.words, lookup->key), kShortName);
  const float past_short_hops = kHopInset + track.radius * kHopBend / 2 + kLargeGap;
  const Vec label = track.at(key, -frame.paint.width(name, Font::kSmallBold) / 2 - past_short_hops);
  frame.paint.line(track.at(key), label, frame.theme.ink);
  frame.paint.pill(label, name, Font::kSmallBold, frame.theme.ink, box);
}

Sentences say_chord(const Facts& facts) {
  const Result<ChordLookup> lookup = lookup_in(facts.scene);
  if (!lookup) return {lookup.error().message};
  const Cluster& cluster = facts.scene.sim.cluster();
  Sentences said{lookup_title(facts, *lookup) + "."};
  if (!lookup->has_arrived) {
    said.push_back(cat({facts.words("fingers-of"_word, {name_of(cluster, lookup->visited.back())}), ": ",
                        names_of(cluster, lookup->chord.fingers(lookup->visited.back()), ", "), "."}));
  }
  return said;
}

const Registered<Picture> kChordPicture({.name = "chord",
                                         .wanted = [](const Scene& scene) { return scene.view.shows("chord"_part); },
                                         .room = {.has_heading = false, .shows_shares = true, .shows_load = true},
                                         .draw = draw_chord,
                                         .say = say_chord});

}  // namespace

}  // namespace ringlab::stage
