// What each server stores, as a tank in its zone; and over the tanks, what streams between them or is asked of them.
#include "core/base/text.h"
#include "web/stage/charts/chart.h"
#include "web/stage/kit/marks.h"
#include "web/stage/kit/rack.h"
#include "web/stage/pictures/picture.h"
#include "web/stage/pictures/store/parts.h"

namespace ringlab::stage {
namespace {

struct FleetSizes {
  float walk;
  float zone_title;
  float zone_margin;
  float name_row;
  float figure_row;
  Font figure;
  bool roomy;
};
constexpr FleetSizes kRoomySizes{108, 40, 8, 38, 26, Font::kBold, true};
constexpr FleetSizes kSmallSizes{66, 26, 2, 24, 16, Font::kSmallBold, false};
constexpr float kSmallHeadline = 50;
constexpr float kWidestTank = 130;
constexpr float kTallestFleet = 620;
constexpr float kRemarkRow = 20;
constexpr float kLagPitch = 16;
constexpr float kGapPart = 0.08F;  ///< Of the pitch, on each side of a tank.
constexpr float kSkyPart = 0.27F;  ///< Of the height, kept over the tanks for streams and requests.
constexpr float kZoneTint = 0.07F;
constexpr Vec kSwitch{32, 18};
constexpr std::size_t kMostSaid = 50;

constexpr float kStreamOpacity = 0.45F;
constexpr int kDotsInStream = 5;
constexpr double kSecondsInStream = 1.5;
constexpr float kStepsToServer = 5;
constexpr float kTankWireOpacity = 0.25F;

/// The top of each server's tank or zone, where its wires end.
using Inlets = std::vector<Vec>;

std::vector<Store::Contents> contents_of(const Sim& sim) {
  if (const Result<const Store*> store = store_of(sim)) return (*store)->contents();
  std::vector<Store::Contents> all;
  for (const std::uint32_t copies : sim.copies()->stored()) all.push_back({copies});
  return all;
}

/// A count, or a share where not every count would fit, so that all the tanks are in one form.
std::string amount_text(const Frame& frame, std::uint32_t copies, float width, Font font) {
  const std::string most = grouped(frame.cluster.keys - 1);
  if (frame.paint.width(frame.words("n-stored"_word, {most}), font) + kGap <= width)
    return frame.words("n-stored"_word, {grouped(copies)});
  if (frame.paint.width(most, font) + kTightGap <= width) return grouped(copies);
  return frame.paint.width("00%", font) <= width + kLine
             ? whole_percent(static_cast<double>(copies) / frame.cluster.keys)
             : "";
}

/// Without the count, it would seem that the whole server is behind. So in a narrow tank that takes the row above.
void draw_lag(const Frame& frame, Box row, std::uint32_t keys, bool has_row_above) {
  const std::string count = grouped(keys);
  const std::string brief = frame.words("n-behind"_word, {count});
  const Colour colour = frame.theme.warning;
  if (draw_fitting(frame, row, {frame.words("n-keys-behind"_word, {count}), brief}, Font::kSmall, colour)) return;
  if (has_row_above && draw_fitting(frame, row, {frame.words("behind"_word)}, Font::kSmall, colour))
    draw_fitting(frame, {row.x, row.y - kLagPitch, row.w, row.h}, {count}, Font::kSmall, colour);
}

/// Just over the level: that it is still filling, how much of it is behind, or that it has the followed key.
void draw_remark(const Frame& frame, ServerId id, Store::Contents contents, Box room) {
  if (room.h < kRemarkRow) return;
  const Box row = room.cut_bottom(kRemarkRow);
  const Sim& sim = frame.scene.sim;
  if (id >= sim.cluster().servers.size()) {
    draw_fitting(frame, row, {frame.words("leaving"_word)}, Font::kSmall, frame.theme.ink);
  } else if (contents.copies < sim.copies()->stored()[id]) {
    draw_fitting(frame, row, {frame.words("joining"_word)}, Font::kSmall, frame.theme.ink);
  } else if (contents.behind > 0 && frame.view.shows("traffic"_part) && frame.view.shows("behind"_part)) {
    draw_lag(frame, row, contents.behind, room.h >= kRemarkRow);
  } else if (frame.view.followed && frame.view.shows("owners"_part) &&
             std::ranges::count(sim.copies()->of(*frame.view.followed), id) > 0) {
    draw_key_mark(frame, row.centre());
    if (room.h >= kTextRow)
      draw_fitting(frame, room.cut_bottom(kTextRow), {*frame.view.followed}, Font::kSmallBold, frame.theme.ink);
  }
}

void draw_tank(const Frame& frame, ServerId id, Box cell, Store::Contents contents, const FleetSizes& sizes) {
  const Painter& paint = frame.paint;
  const Server& server = frame.cluster.servers[id];
  const float corner = std::min(kControlRadius, cell.w / 4);
  server_switch(frame, id, cell, corner);
  draw_server_name(frame, id, cell.cut_bottom(sizes.name_row), sizes.roomy);
  const Box tank = cell.inset(cell.w * kGapPart, 0);
  paint.fill(tank, frame.theme.card, corner);
  if (tank.w > kGap) paint.outline(tank, faded(frame.theme.edge, kSoftened), corner);

  // A full tank has every key.
  const auto level_for = [&](float copies) { return Box(tank).cut_bottom(tank.h * copies / real(frame.cluster.keys)); };
  const Box level = level_for(frame.motion.ease("stored " + server.name, real(contents.copies)));
  paint.fill(level, server.up ? frame.colour(id) : faded(frame.theme.edge, kInactive), corner);
  const std::span<const std::uint32_t> all_due = frame.scene.sim.copies()->stored();
  const std::uint32_t due = id < all_due.size() ? all_due[id] : 0;
  const Box mark = level_for(real(due));
  if (due > contents.copies) paint.dashed(mark.at(0, 0), mark.at(1, 0), frame.theme.ink, kThinLine);

  if (!server.up) {
    const float arm = std::min({tank.w / 4, tank.h / 6, kLargeBadge});
    paint.cross(tank.at(0.5F, 0) + Vec{0, 2 * arm}, arm, frame.theme.danger, kHeavyLine);
    if (frame.view.followed)
      draw_remark(frame, id, {contents.copies}, {tank.x, tank.y + 3 * arm, tank.w, level.y - tank.y - 3 * arm});
    if (tank.h > 3 * sizes.figure_row)
      draw_fitting(frame, Box(tank).cut_bottom(sizes.figure_row), {frame.words("down"_word)}, sizes.figure,
                   frame.theme.danger);
    return;
  }
  Box row = Box(tank).cut_bottom(sizes.figure_row);
  if (level.h < row.h) row.y -= level.h;
  const bool on_colour = level.h >= row.h && frame.lit.value_or(id) == id;
  draw_fitting(frame, Box::around(row.centre(), cell.w, row.h),
               {amount_text(frame, contents.copies, tank.w, sizes.figure)}, sizes.figure,
               on_colour ? letter_colour(frame.cluster.badges[id]) : frame.theme.ink);
  draw_remark(frame, id, contents, {tank.x, tank.y, tank.w, std::min({level.y, mark.y, row.y}) - tank.y});
}

void draw_switch(const Frame& frame, const std::string& id, Box track, bool on) {
  const float radius = track.h / 2;
  frame.paint.fill(track, on ? frame.theme.good : frame.theme.edge, radius);
  frame.paint.dot(track.inset(radius, 0).at(frame.motion.ease(id, on ? 1 : 0), 0.5F), radius - kLine, frame.theme.card);
}

/// Cuts the zone's name off the top of `box`, with its switch if the view offers one.
void draw_zone(const Frame& frame, const Zones::Zone& zone, Box& box, const FleetSizes& sizes) {
  const Painter& paint = frame.paint;
  const bool on = std::ranges::any_of(zone.servers, [&](ServerId id) { return frame.cluster.servers[id].up; });
  const Colour edge = on ? frame.theme.edge : frame.theme.danger;
  paint.fill(box, faded(edge, kZoneTint), kCardRadius);
  paint.outline(box, faded(edge, kSoftened), kCardRadius);
  Box title = box.cut_top(sizes.zone_title);
  box = box.inset(sizes.zone_margin, 0);
  const std::string name = frame.words("zone-n"_word, {zone.name.empty() ? frame.words("none"_word) : zone.name});

  if (frame.view.offers(Control::kZones) && title.w >= kSwitch.x + kGap) {
    const Button button{.id = "zone:" + zone.name,
                        .label = frame.words(on ? "switch-off"_word : "switch-on"_word, {name}),
                        .command = (on ? "fail-zone " : "recover-zone ") + quote(zone.name)};
    if (frame.controls.area(button, title).hovered) paint.outline(title, frame.theme.ink, kCardRadius, kLine);
    title = Box::around(title.centre(),
                        std::min(title.w - kSmallGap, paint.width(name, sizes.figure) + 2 * kGap + kSwitch.x), title.h);
    const Box track = Box::around(title.cut_right(kSwitch.x).centre(), kSwitch.x, kSwitch.y);
    if (!frame.controls.are_absent()) draw_switch(frame, button.id, track, on);
  }
  draw_fitting(frame, title, {name, zone.name}, sizes.figure, on ? frame.theme.ink : frame.theme.danger);
}

/// With one point each and no zones, in the ring's order: then a newcomer's donors are the tanks just after it.
std::vector<ServerId> in_fleet_order(const Cluster& cluster, const Zones::Zone& zone) {
  const bool in_ring_order = cluster.is_plain_ring() && cluster.vnodes == 1 && cluster.zones.empty();
  return in_ring_order ? by_first_point(cluster) : zone.servers;
}

Inlets draw_fleet(const Frame& frame, Box box, const FleetSizes& sizes) {
  const Zones zones(frame.cluster.servers, frame.cluster.zones);
  const float count = real(zones.all().size());
  const bool framed = !frame.cluster.zones.empty() && box.w / count >= 2 * kTouchTarget;
  const float margins = framed ? 2 * sizes.zone_margin : 0;
  const float gap = framed ? margins : 0;
  const float spent = margins * count + gap * (count - 1);
  const float servers = real(frame.cluster.servers.size());
  const float pitch = std::min((box.w - spent) / servers, kWidestTank);
  box = Box::around(box.centre(), pitch * servers + spent, box.h);

  const std::vector<Store::Contents> contents = contents_of(frame.scene.sim);
  Inlets inlets(contents.size());
  for (const Zones::Zone& zone : zones.all()) {
    Box room = box.cut_left(pitch * real(zone.servers.size()) + margins, gap);
    if (framed) draw_zone(frame, zone, room, sizes);
    for (const ServerId id : in_fleet_order(frame.cluster, zone)) {
      const Box cell = room.cut_left(pitch);
      inlets[id] = {cell.centre().x, box.y};
      draw_tank(frame, id, cell, contents[id], sizes);
    }
  }
  return inlets;
}

/// An arch from each donor to the server that it is sending an arc to.
void draw_streams(const Frame& frame, const Store& store, Box sky, const Inlets& inlets) {
  const float flown = real(std::fmod(frame.scene.sim.time() / kSecondsInStream, 1));
  for (const ServerId donor : servers_up(frame.cluster.servers)) {
    const ServerId joiner = store.streams_to(donor);
    if (joiner == kNobody) continue;
    const Arch arch = Arch::across(sky, inlets[donor], inlets[joiner] - Vec{0, kTightGap});
    draw_delivery(frame, arch, frame.colour(donor), kStreamOpacity);
    for (int i = 0; i < kDotsInStream && frame.requests_fly() && frame.cluster.servers[joiner].up; ++i)
      frame.paint.dot(arch((real(i) + flown) / kDotsInStream), kKeyMark, frame.colour(donor));
  }
}

/// Requests go down to the first server that answers. A stale value comes back as a ring, and a refusal as a cross.
void draw_requests(const Frame& frame, const Store& store, Box sky, const Inlets& inlets) {
  const Painter& paint = frame.paint;
  const StoreSettings& settings = frame.cluster.store;
  std::string quorums = frame.words(
      "quorums"_word, {grouped(frame.cluster.replicas), grouped(settings.write_quorum), grouped(settings.read_quorum)});
  if (const std::size_t down = frame.cluster.servers.size() - frame.cluster.up(); down > 0)
    quorums = frame.words("n-down"_word, {quorums, grouped(down)});
  const Vec source = paint.pill(sky.at(0.5F, 0), quorums, Font::kSmallBold, frame.theme.ink, sky).at(0.5F, 1);
  for (const ServerId id : frame.ids())
    draw_wire(frame, source, inlets[id], frame.colour(id, kTankWireOpacity), kThinLine);
  if (!frame.requests_fly()) return;

  const double now = frame.scene.sim.time() * Traffic::kStepsPerSecond;
  for (const Store::Step& step : store.steps()) {
    float steps_ago = real(now - static_cast<double>(step.number + 1));
    for (const Store::Sample& sample : step.samples) {
      const float age = (steps_ago -= 1 / real(step.samples.size())) / kStepsToServer;
      if (age < 0) continue;
      const Vec at = along_wire(source, inlets[sample.server], age < 1 ? age : 2 - age);
      if (age < 1) {
        paint.dot(at, kHeavyLine, frame.colour(sample.server));
      } else if (sample.outcome == Outcome::kStale) {
        paint.circle(at, kMediumGap, frame.theme.warning, kThickLine);
      } else if (sample.outcome == Outcome::kDropped) {
        paint.cross(at, kCross + 1, frame.theme.danger, kThickLine);
      }
    }
  }
}

void draw_stored(const Frame& listed, Box box) {
  if (const Result<> fits = Copies::check(listed.cluster); !fits) return draw_refusal(listed, box, fits.error());
  const Frame frame = with_leaving_servers(listed);
  const bool roomy = is_roomy(box);
  const FleetSizes& sizes = roomy ? kRoomySizes : kSmallSizes;
  draw_headlines(frame, box, stored_headlines(frame.scene, frame.words), kSmallHeadline);
  if (frame.cluster.servers.empty()) return;

  const Store* store = store_of(frame.scene.sim).value_or(nullptr);
  const bool streaming = store != nullptr && store->left_to_stream() > 0;
  const bool running = store != nullptr && frame.view.shows("traffic"_part);
  const std::vector<WalkStop> walk = followed_walk(frame.scene, frame.words);
  Box sky;
  if (walk.empty() || streaming || running) {
    // Also where a join may come, so that the tanks do not jump when it does.
    if (running || streaming || (store != nullptr && frame.view.shows("moved"_part)))
      sky = box.cut_top(box.h * kSkyPart);
  } else {
    draw_walk(frame, box.cut_top(sizes.walk, roomy ? 2 * kGap : kMediumGap), walk, roomy);
  }
  const Inlets inlets = draw_fleet(frame, box.cut_top(kTallestFleet), sizes);
  if (streaming) {
    draw_streams(frame, *store, sky, inlets);
  } else if (running) {
    draw_requests(frame, *store, sky, inlets);
  }
}

Sentences say_stored(const Facts& facts) {
  const Sim& sim = facts.scene.sim;
  const Cluster& cluster = members_of(sim);
  const auto described = [&](std::size_t id, std::string role) {
    const std::string_view zone = cluster.zone_of(cluster.servers[id].name);
    const std::string notes = join_given({zone.empty() ? "" : facts.words("zone-n"_word, {shortened(zone, kLongName)}),
                                          std::move(role), cluster.servers[id].up ? "" : facts.words("down"_word)},
                                         ", ");
    return notes.empty() ? name_of(cluster, id) : cat({name_of(cluster, id), " (", notes, ")"});
  };
  Sentences all{store_headline_in_words(facts.scene, facts.words)};
  std::erase(all, "");
  if (sim.copies() == nullptr) return all;
  std::vector<std::string> stops;
  for (const WalkStop& stop : followed_walk(facts.scene, facts.words))
    stops.push_back(described(stop.server, stop.role));
  if (!stops.empty())
    all.push_back(facts.words("walk-summary"_word,
                              {shortened(facts.scene.view.followed.value_or(""), kLongName), join(stops, ", ")}));
  const std::vector<Store::Contents> contents = contents_of(sim);
  for (std::size_t id = 0; id < std::min(contents.size(), kMostSaid); ++id)
    all.push_back(facts.words("stores-n"_word,
                              {described(id, id < sim.cluster().servers.size() ? "" : facts.words("leaving"_word)),
                               grouped(contents[id].copies)}));
  return all;
}

const Registered<Picture> kStoredPicture({.name = "stored",
                                          .wanted =
                                              [](const Scene& scene) { return store_picture(scene) == "stored"_part; },
                                          .room = {.has_heading = false, .shows_load = true},
                                          .draw = draw_stored,
                                          .say = say_stored});

}  // namespace
}  // namespace ringlab::stage
