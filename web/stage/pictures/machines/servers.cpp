// The servers: how full each is, what spills over, and which copies of hot keys it holds.
#include "core/base/text.h"
#include "core/present/load.h"
#include "web/stage/pictures/machines/parts.h"

namespace ringlab::stage {
namespace {

/// By the lesser of a box's width and height.
struct BoxSizes {
  float from;
  float wall;
  float figure_row;
  Font figure;
};
constexpr BoxSizes kBoxSizes[] = {
    {100, 5, 34, Font::kTitle}, {70, 3, 22, Font::kBold}, {16, 2, 16, Font::kSmallBold}, {0, 0, 0, Font::kSmall}};
/// A load is set in the middle of its fill, but no higher than this many of its rows.
constexpr float kHighestFigure = 3;
constexpr float kInheritedVeil = 0.45F;
constexpr float kTagRow = 22;
constexpr float kTagPadding = 10;
constexpr float kArrowReach = 0.16F;  ///< Into each box, in its widths.

// The spill: a cross for each part of the capacity that the server is over, falling down its sides.
constexpr float kCrossesPerCapacity = 60;
constexpr std::size_t kFewestCrosses = 6;
constexpr std::size_t kMostCrosses = 30;
constexpr double kSecondsToFall = 1.6;
constexpr float kWobble = 2.4F;  ///< Radians from one cross to the next; any that does not soon repeat would do.

/// The part of a box that its load fills.
Box level_in(const Frame& frame, ServerId id, Box inside) {
  const float full = real(load_of(frame.scene.sim, id)) / real(std::max(frame.cluster.capacity, 1U));
  const float level = frame.motion.ease("level " + frame.cluster.servers[id].name, std::min(full, 1.F));
  return inside.cut_bottom(level > 0 ? std::max(inside.h * level, kLine) : 0);
}

/// Sets the load in the fill, or just over one that is too low. Returns the height that this takes from the box.
float draw_load(const Frame& frame, ServerId id, Box level, const BoxSizes& sizes, bool raised) {
  const std::uint64_t load = load_of(frame.scene.sim, id);
  std::string text = rate_text(frame, load);
  if (frame.paint.width(text, sizes.figure) > level.w) text = std::to_string(load);
  if (frame.paint.width(text, sizes.figure) > level.w) return 0;
  const float row = sizes.figure_row;
  const float middle =
      level.h < row ? level.h + row / 2 : std::min(level.h / 2, row * (raised ? kHighestFigure : 0.5F));
  const bool on_colour = level.h >= row && frame.lit.value_or(id) == id;
  frame.paint.text(level.at(0.5F, 1) - Vec{0, middle}, text, sizes.figure,
                   on_colour ? letter_colour(frame.cluster.badges[id]) : frame.theme.ink, kCentre);
  return middle + row / 2;
}

/// Marks the top of the fill as what the latest change brought, so that a loss can be seen shared out. `free` is the
/// part of the box that has no text yet.
void draw_inherited(const Frame& frame, ServerId id, Box level, Box free) {
  if (frame.change == nullptr || !frame.view.shows("load"_part) || !frame.cluster.hot.empty()) return;
  const auto was = std::ranges::find(frame.movement->now, id);
  if (was == frame.movement->now.end()) return;
  const double share = frame.before->share(static_cast<ServerId>(was - frame.movement->now.begin()));
  const auto before = static_cast<std::uint64_t>(std::llround(share * frame.cluster.rate));
  const std::uint64_t load = load_of(frame.scene.sim, id);
  if (load <= before) return;
  const Box added = level.cut_top(level.h * real(load - before) / real(load));
  std::string text = frame.words("of-it-new"_word, {rate_text(frame, load - before)});
  if (frame.paint.width(text, Font::kSmallBold) > added.w) text = "+" + rate_text(frame, load - before);
  // A label that is taller than what it names goes above it, if there is room.
  const bool above = added.h < kTextRow && added.y - kTextRow >= free.y;
  const Vec centre = above ? added.at(0.5F, 0) - Vec{0, kTextRow / 2} : added.centre();
  const Box label = Box::around(centre, frame.paint.width(text, Font::kSmallBold), kTextRow);
  frame.paint.fill(added, faded(frame.theme.card, kInheritedVeil));
  if (label.w <= added.w && label.bottom() <= free.bottom())
    frame.paint.text(label.centre(), text, Font::kSmallBold, frame.theme.ink, kCentre);
}

/// A copy of a hot key, with its label in full and at its shortest.
struct Tag {
  std::string name;
  std::string suffix;
};

/// Labels the copies that a server holds, and the writes that they cost if there are copies elsewhere too.
void draw_copies(const Frame& frame, ServerId id, Box room) {
  const Painter& paint = frame.paint;
  std::vector<Tag> tags;
  std::uint64_t writes = 0;
  for (const Route& route : frame.scene.sim.demand().routes) {
    for (const Copy& copy : route.writes) {
      if (copy.server != id) continue;
      tags.push_back({shortened(copy.name, kShortName), copy.name.substr(route.hot.key.size())});
      if (route.writes.size() > 1) writes += writes_to(frame.cluster, route.hot);
    }
  }
  if (tags.empty()) return;
  const auto fits = [&](const std::string& text) {
    return paint.width(text, Font::kSmallBold) + kTagPadding <= room.w;
  };
  if (real(tags.size()) * kTagRow > room.h) {
    std::vector<std::string> suffixes;
    suffixes.reserve(tags.size());
    for (const Tag& tag : tags) suffixes.push_back(tag.suffix);
    const std::string all(trim(join(suffixes, " ")));
    tags = {{all, all}};
  }
  for (const Tag& tag : tags) {
    const std::string& text = fits(tag.name) ? tag.name : tag.suffix;
    const Vec at = room.cut_top(kTagRow).at(0.5F, 0) + Vec{0, kTagRow / 2};
    if (!text.empty() && fits(text)) {
      paint.pill(at, text, Font::kSmallBold, frame.theme.danger, Box::around(at, room.w, kTagRow));
    } else {
      paint.dot(at, kKeyMark + kLine, frame.theme.card);
      paint.dot(at, kKeyMark, frame.theme.danger);
    }
  }
  const std::string price = frame.words("n-writes"_word, {grouped(writes)});
  if (writes == 0 || room.h < kTextRow || paint.width(price, Font::kSmall) > room.w) return;
  const Box row = room.cut_top(kTextRow);
  paint.fill(Box::around(row.centre(), paint.width(price, Font::kSmall), row.h), frame.theme.card, kSmallRadius);
  paint.text(row.centre(), price, Font::kSmall, frame.theme.ink, kCentre);
}

/// Names the source of stale answers, and the reason if it has just come back.
void draw_staleness(const Frame& frame, ServerId id, Box box, Box room) {
  if (!gives_old_values(frame.scene.sim, id)) return;
  frame.paint.outline(box, frame.theme.warning, kSmallRadius, kThickLine);
  std::vector<std::string> lines;
  if (const auto& change = frame.scene.sim.state().change) {
    const std::optional<ServerId> was = change->before.find(frame.cluster.servers[id].name);
    if (was && !change->before.servers[*was].up) lines.push_back(frame.words("just-back"_word));
  }
  lines.push_back(frame.words("old-values"_word));
  for (const std::string& line : lines) {
    if (room.h < kTagRow || frame.paint.width(line, Font::kSmallBold) + kTagPadding > room.w) return;
    const Box row = room.cut_top(kTagRow);
    frame.paint.pill(row.centre(), line, Font::kSmallBold, frame.theme.warning, row);
  }
}

/// Arrows that hop outwards from the owner of a replicated key, between the labels of its copies.
void draw_replication(const Frame& frame, const Rack& rack, const Route& route) {
  const Vec down{0, size_class(kBoxSizes, std::min(rack.box(0).w, rack.box(0).h)).wall + kTagRow / 2};
  std::optional<ServerId> left;
  for (const ServerId id : frame.ids()) {
    if (std::ranges::count(route.writes, id, &Copy::server) == 0) continue;
    if (left) {
      Vec from = rack.box(*left).at(1 - kArrowReach, 0) + down;
      Vec tip = rack.box(id).at(kArrowReach, 0) + down;
      if (id <= route.writes[0].server) std::swap(from, tip);
      frame.paint.line(from, tip, frame.theme.danger, kThinLine);
      frame.paint.arrow(from, tip, kGap + kLine, frame.theme.danger);
    }
    left = id;
  }
}

void draw_spill(const Frame& frame, const Plant& plant, ServerId id) {
  const Box box = plant.rack.box(id);
  const float over = real(excess_of(frame.scene.sim, id)) / real(std::max(frame.cluster.capacity, 1U));
  const std::size_t crosses =
      std::clamp(static_cast<std::size_t>(over * kCrossesPerCapacity), kFewestCrosses, kMostCrosses);
  const float fallen = frame.requests_fly() ? real(std::fmod(frame.scene.sim.time() / kSecondsToFall, 1)) : 0;
  const float arm = plant.roomy ? kCross : kThickLine;
  frame.paint.outline(box, frame.theme.danger, plant.rack.corner(), kLine);
  if (plant.rack.gap() < kThinLine) return;
  for (std::size_t i = 0; i < crosses; ++i) {
    const float part = std::fmod(fallen + real(i) / real(crosses), 1.F);
    const float out = plant.rack.gap() * (2 + std::sin(real(i) * kWobble) / 2) / 4;
    const Vec at = i % 2 == 0 ? box.at(1, part * part) + Vec{out, 0} : box.at(0, part * part) - Vec{out, 0};
    frame.paint.cross(at, arm, faded(frame.theme.danger, 1 - part * part * part), kLine);
  }
}

/// What a full box means, over one end of the rack. It goes to the other end sooner than stand over a dead server.
void draw_capacity(const Frame& frame, const Rack& rack, Box taken, bool prefers_right) {
  const std::string text = frame.words("full-at"_word, {grouped(frame.cluster.capacity)});
  const float wide = frame.paint.width(text, Font::kSmall);
  std::optional<Box> best;
  for (const bool at_right : {prefers_right, !prefers_right}) {
    const ServerId server = at_right ? frame.ids().back() : 0;
    const Box end = rack.box(server);
    const Box label{at_right ? end.right() - wide : end.x, end.y - kTextRow - 1, wide, kTextRow};
    if (label.inset(-kSmallGap, 0).overlaps(taken)) continue;
    const bool up = frame.cluster.servers[server].up;
    if (up || !best) best = label;
    if (up) break;
  }
  if (!best) return;
  frame.paint.fill(*best, frame.theme.stage);
  frame.paint.note(best->at(0, 0.5F), text);
}

/// Over the rims: what the busiest server drops, and on the side away from that, the capacity.
void draw_rim_labels(const Frame& frame, const Plant& plant) {
  const Painter& paint = frame.paint;
  const std::optional<ServerId> busiest = frame.scene.sim.demand().busiest();
  if (!busiest) return;
  const std::uint64_t excess = excess_of(frame.scene.sim, *busiest);
  const Box box = plant.rack.box(*busiest);
  const Box above{plant.bounds.x, plant.bounds.y, plant.bounds.w, box.y - plant.bounds.y - kTightGap};
  const bool on_left = box.centre().x < plant.bounds.centre().x;
  // In a crowd the boxes have no names under them.
  const bool crowded = plant.rack.gap() < kTightGap;
  const std::string name = crowded ? shortened(frame.cluster.servers[*busiest].name, kShortName) + ": " : "";
  Box taken;
  if (excess > 0) {
    const std::string text = name + frame.words("n-dropped"_word, {grouped(excess)});
    const Font font = plant.roomy ? Font::kTitle : Font::kSmallBold;
    taken = paint.pill(box.at(0.5F, 0), text, font, frame.theme.danger, above);
  } else if (crowded) {
    taken = paint.pill(box.at(0.5F, 0), name + rate_text(frame, load_of(frame.scene.sim, *busiest)), Font::kSmallBold,
                       frame.theme.ink, above);
  }
  if (excess > 0 || frame.view.shows("load"_part)) draw_capacity(frame, plant.rack, taken, taken.w > 0 && on_left);
}

}  // namespace

void draw_servers(const Frame& frame, const Plant& plant) {
  const Rack& rack = plant.rack;
  const BoxSizes& sizes = size_class(kBoxSizes, std::min(rack.box(0).w, rack.box(0).h));
  const auto inside = [&](ServerId id) { return rack.box(id).inset(sizes.wall, sizes.wall); };
  for (const ServerId id : frame.ids()) {
    rack.draw(frame, id, rack.box(id));
    Box level = level_in(frame, id, inside(id));
    level.w = std::max(level.w, 1.F);
    frame.paint.fill(level, frame.colour(id), sizes.wall > 0 ? rack.corner() - sizes.wall : 0);
  }
  for (const Route& route : frame.scene.sim.demand().routes) {
    if (route.hot.cure == Cure::kReplicas && route.writes.size() > 1) draw_replication(frame, rack, route);
  }
  for (const ServerId id : servers_up(frame.cluster.servers)) {
    Box room = inside(id);
    const Box level = level_in(frame, id, room);
    const bool overflows = excess_of(frame.scene.sim, id) > 0;
    room.cut_bottom(draw_load(frame, id, level, sizes, overflows && plant.roomy));
    draw_copies(frame, id, room);
    if (frame.cluster.hot.empty()) draw_staleness(frame, id, rack.box(id), room);
    if (overflows) {
      draw_spill(frame, plant, id);
    } else {
      draw_inherited(frame, id, level, room);
    }
  }
  draw_rim_labels(frame, plant);
}

}  // namespace ringlab::stage
