// What sits on the band for the learner to move: the servers' points, and the probe.
#include <numeric>

#include "core/base/text.h"
#include "core/placement/indexed_ring.h"
#include "core/sim/commands/edits.h"
#include "web/stage/pictures/ring/layers.h"

namespace ringlab::stage {
namespace {

constexpr float kHandleInBands = 0.78F;
constexpr float kSmallestHandle = 11;
/// Two twins this far apart are clear of each other in any direction.
constexpr float kLeastApart = 1.42F * kTouchTarget;
constexpr float kRim = 2.5F;
constexpr float kRestingHalo = 3;
constexpr float kActiveHalo = 9;
constexpr float kHaloOpacity = 0.3F;
constexpr float kProbeCore = 0.5F;  ///< Of its radius.
constexpr std::uint64_t kDragSteps = 1'000;
constexpr std::uint64_t kMostStops = 1'024;

// The two arrowheads which say that a handle slides, in pixels from its rim.
constexpr float kHintFrom = 5;
constexpr float kHintHead = 7;

/// By the ring's radius.
struct ReadingSizes {
  float from;
  float badge;
  Font title;
  Font note;
};
constexpr ReadingSizes kReadingSizes[] = {{over(170), 24, Font::kTitle, Font::kBody},
                                          {over(95), kLargeBadge, Font::kBold, Font::kSmall},
                                          {0, 0, Font::kSmallBold, Font::kSmall}};
constexpr float kReadingWidth = 1.35F;  ///< In radii, as is the next.
constexpr float kReadingHeight = 1.1F;
constexpr float kReadingLine = 1.4F;  ///< In font sizes.

struct Handle {
  ServerId server;    ///< kNobody for the probe.
  std::size_t index;  ///< Among the server's points.
  Hash at;
  Vec centre;
  double turns = 0;  ///< Of `centre`, which gives way to its neighbours.
};

float apart_on(const Track& track) { return std::max(2 * handle_radius(track) + kRim, kLeastApart); }

/// In an order that no drag changes, so that a twin keeps the keyboard's focus as it passes another.
std::vector<Handle> handles_of(const Frame& frame, const Track& track) {
  const Cluster& cluster = frame.cluster;
  std::vector<Handle> handles;
  if (points_are_handles(frame, track)) {
    std::vector<std::size_t> counts(cluster.servers.size());
    for (const Point& point :
         quick_ring_points(cluster.servers, cluster.vnodes, cluster.seed, cluster.hand_points, cluster.scale()))
      handles.push_back({.server = point.server, .index = counts[point.server]++, .at = point.at});
  }
  if (frame.view.probe && track.bend == 1 && frame.question == nullptr)
    handles.push_back({.server = kNobody, .index = 0, .at = *probe_place(frame.scene)});

  std::vector<Point> clockwise;  // With a handle's number in place of a server's.
  clockwise.reserve(handles.size());
  for (const Handle& handle : handles) clockwise.push_back({handle.at, static_cast<ServerId>(clockwise.size())});
  const Ring sorted(std::move(clockwise));
  std::vector<double> places;
  for (const Point& point : sorted.points()) places.push_back(turn(point.at));
  places = spread_out(places, track.turns_of(apart_on(track)));
  for (std::size_t i = 0; i < places.size(); ++i) {
    Handle& handle = handles[sorted.points()[i].server];
    handle.turns = places[i];
    handle.centre = track.at(places[i]);
  }
  return handles;
}

/// The arrow keys go by whole numbers of the scale, or by hundredths of the ring where it has too many.
std::uint64_t keyboard_stops(Scale scale) { return scale.is_whole() && scale.size <= kMostStops ? scale.size : 100; }

Slider twin_of(const Frame& frame, const Handle& handle, std::string id, std::string label, std::string_view note) {
  const std::uint64_t stops = keyboard_stops(frame.cluster.scale());
  Slider twin{.id = std::move(id),
              .label = std::move(label),
              .stops = std::vector<std::uint32_t>(static_cast<std::size_t>(stops)),
              .value = position_of(handle.at, stops),
              .unit = note.empty() ? "" : cat({", ", note})};
  std::iota(twin.stops.begin(), twin.stops.end(), 0U);
  return twin;
}

std::optional<Hash> destination(const Controls::Grip& grip, const Track& track, Scale scale) {
  if (grip.stop) return scale.nearest(hash_at(*grip.stop, keyboard_stops(scale)));
  if (!grip.to) return std::nullopt;
  const std::uint64_t steps = scale.is_whole() ? scale.size : kDragSteps;
  const auto nearest = static_cast<std::uint64_t>(std::llround(track.turns_at(*grip.to) * static_cast<double>(steps)));
  return hash_at(static_cast<Position>(nearest % steps), steps);
}

/// What goes under a handle that can be moved.
void draw_halo(const Frame& frame, const Track& track, const Handle& handle, const Controls::Grip& grip,
               Colour colour) {
  if (frame.controls.are_absent()) return;
  const bool active = grip.hovered || grip.held || grip.chosen;
  const float rim = handle_radius(track) + kRim;
  frame.paint.dot(handle.centre, rim + (active ? kActiveHalo : kRestingHalo), faded(colour, kHaloOpacity));
  for (const float side : {-1.F, 1.F}) {
    frame.paint.arrow(track.at(handle.turns + track.turns_of(side * rim)),
                      track.at(handle.turns + track.turns_of(side * (rim + kHintFrom + kHintHead))), kHintHead,
                      frame.theme.card);
  }
}

Reading use_probe(const Frame& frame, const Track& track, const Handle& handle) {
  const Headline said = probe_reading(frame.scene, frame.words).value_or(Headline{});
  const std::optional<ServerId> owner =
      frame.view.shows("owners"_part) ? frame.layout->placement().owner(handle.at) : std::nullopt;
  const Slider twin = twin_of(frame, handle, "drag:probe", frame.words("probe-key"_word), said.note);
  const Controls::Grip grip = frame.controls.handle(twin, handle.centre, track.box);
  if (const std::optional<Hash> to = destination(grip, track, frame.cluster.scale()); to && to != handle.at)
    frame.controls.queue("probe " + position_text(position_of(*to)));

  draw_halo(frame, track, handle, grip, frame.theme.ink);
  if (const std::vector<Point> passed = points_passed(frame, handle.at, 1); owner && !passed.empty())
    draw_way(frame, track, handle.at, passed.back().at, 1);
  const float radius = handle_radius(track);
  frame.paint.dot(handle.centre, radius + kLine, frame.theme.ink);
  frame.paint.dot(handle.centre, radius, frame.theme.card);
  frame.paint.dot(handle.centre, radius * kProbeCore, frame.colour(owner.value_or(kNobody)));
  return {said.caption, grip.chosen ? frame.words("tap-place"_word) : said.note, owner};
}

/// "owns 50.0 to 64.0: 14.0% of the ring".
std::string stretch_in_words(const Frame& frame, Hash end) {
  const std::span<const Point> points = points_of(frame.layout.get());
  const Hash start = points[(frame.layout->placement().ring()->successor(end) + points.size() - 1) % points.size()].at;
  return frame.words("owns-stretch"_word, {frame.cluster.scale().text(start), frame.cluster.scale().text(end),
                                           percent(start == end ? 1 : turn(end - start))});
}

std::optional<Reading> use_point(const Frame& frame, const Track& track, const Handle& handle,
                                 std::span<const Handle> all) {
  const std::string& name = frame.cluster.servers[handle.server].name;
  const Scale scale = frame.cluster.scale();
  std::vector<Position> positions;
  for (const Handle& other : all) {
    if (other.server == handle.server) positions.push_back(scale.position_of(other.at));
  }
  const std::string number = std::to_string(handle.index + 1);
  const std::string stretch = stretch_in_words(frame, handle.at);
  const Slider twin =
      twin_of(frame, handle, cat({"drag:", name, ":", number}),
              frame.words(positions.size() == 1 ? "place-of"_word : "place-of-point"_word, {name, number}), stretch);
  const Controls::Grip grip = frame.controls.handle(twin, handle.centre, track.box);
  if (const std::optional<Hash> to = destination(grip, track, scale); to && to != handle.at) {
    positions[handle.index] = scale.position_of(*to);
    frame.controls.queue_gesture(twin.id, point_command(name, positions, scale));
  }
  draw_halo(frame, track, handle, grip, frame.colour(handle.server));

  // While keys are being counted as they move, that count is the thing to watch.
  if (!grip.chosen && (!grip.held || frame.change != nullptr)) return std::nullopt;
  return Reading{frame.words("point-at"_word, {shortened(name, kShortName), frame.cluster.scale().text(handle.at)}),
                 grip.chosen ? frame.words("tap-place"_word) : stretch};
}

}  // namespace

float handle_radius(const Track& track) { return std::max(track.band * kHandleInBands, kSmallestHandle); }

bool points_are_handles(const Frame& frame, const Track& track) {
  const View& view = frame.view;
  const std::span<const Point> points = points_of(frame.layout.get());
  return (view.shows("arcs"_part) || view.all_draggable || !view.draggable.empty()) && view.shows("points"_part) &&
         frame.cluster.uses_vnodes() && track.bend == 1 && !points.empty() && points_have_badges(points, track.box) &&
         track.turns_of(apart_on(track) * real(points.size() + 1)) < 1;
}

std::optional<Reading> draw_handles(const Frame& frame, const Track& track) {
  const std::vector<Handle> handles = handles_of(frame, track);
  const float radius = handle_radius(track);
  std::optional<Reading> reading;
  for (const Handle& handle : handles) {
    if (handle.server == kNobody) {
      const Reading probe = use_probe(frame, track, handle);
      if (!reading) reading = probe;
    } else if (frame.question != nullptr || !frame.view.lets_drag(frame.cluster.servers[handle.server].name)) {
      frame.server_area(handle.server, Box::around(handle.centre, kTouchTarget, kTouchTarget),
                        ":" + std::to_string(handle.index));
    } else if (std::optional<Reading> held = use_point(frame, track, handle, handles)) {
      reading = std::move(held);
    }
  }
  for (const Handle& handle : handles) {
    if (handle.server == kNobody) continue;
    frame.paint.dot(handle.centre, radius + kRim, frame.theme.card);
    if (frame.cluster.scale().named_by_server(frame.cluster.servers[handle.server].name)) {
      frame.paint.dot(handle.centre, radius, frame.colour(handle.server));  // Its name is beside it.
      continue;
    }
    frame.paint.badge(handle.centre, radius, frame.cluster.badges[handle.server],
                      frame.lit && frame.lit != handle.server ? kInactive : 1);
  }
  return reading;
}

void draw_reading(const Frame& frame, const Track& track, const Reading& reading) {
  const Painter& paint = frame.paint;
  const ReadingSizes& sizes = size_class(kReadingSizes, track.radius);
  const float width = track.radius * kReadingWidth;
  const std::vector<std::string_view> title = paint.wrap(reading.title, sizes.title, width);
  std::vector<std::string_view> note = paint.wrap(reading.note, sizes.note, width);
  const float badge = reading.server && sizes.badge > 0 ? 2 * sizes.badge + kGap : 0;
  const auto line = [](Font font) { return spec(font).size * kReadingLine; };
  const auto height = [&] {
    return badge + line(sizes.title) * real(title.size()) + line(sizes.note) * real(note.size());
  };
  if (height() > track.radius * kReadingHeight) note.clear();

  Box rest = Box::around(track.box.centre(), width, height());
  if (reading.server && badge > 0) frame.draw_badge(*reading.server, rest.cut_top(badge).centre(), sizes.badge);
  for (const std::string_view words : title)
    paint.text(rest.cut_top(line(sizes.title)).centre(), words, sizes.title, frame.theme.ink, kCentre);
  for (const std::string_view words : note)
    paint.text(rest.cut_top(line(sizes.note)).centre(), words, sizes.note, frame.theme.muted, kCentre);
}

}  // namespace ringlab::stage
