// A join as a race. Each lane has the servers in the ring's order from the newcomer on, and over each donor a pile of
// the copies that it has still to send. All piles sink at one rate, so the tallest decides.
#include "core/base/text.h"
#include "web/stage/kit/marks.h"
#include "web/stage/pictures/picture.h"
#include "web/stage/pictures/store/parts.h"

namespace ringlab::stage {
namespace {

struct LaneSizes {
  Vec margin;
  float title;
  float figure_row;
  float name_row;
  Font heading;
  Font figure;
};
constexpr LaneSizes kRoomyLane{{16, 10}, 32, 22, 38, Font::kTitle, Font::kBold};
constexpr LaneSizes kSmallLane{{6, 3}, 18, 14, 22, Font::kSmallBold, Font::kSmall};
constexpr float kRaceHeadline = 2 * kCaptionRow;
constexpr float kHeightForRate = 260;
constexpr float kWidestPile = 90;
constexpr float kPileMargin = 0.12F;    ///< Of the pitch, on each side.
constexpr float kSkyOverPiles = 0.22F;  ///< Of their room, for the arches.
constexpr float kSentTint = 0.2F;
constexpr float kArchOpacity = 0.45F;

std::vector<ServerId> clockwise_from(const Cluster& cluster, ServerId first) {
  std::vector<ServerId> order = by_first_point(cluster);
  std::ranges::rotate(order, std::ranges::find(order, first));
  return order;
}

/// What the lanes have in common.
struct Race {
  Race(const Frame& of, bool is_roomy);

  void draw_title(const Join& join, Box row, std::uint32_t left) const;
  void draw_lane(const Join& join, Box card) const;

  const Frame& frame;
  bool roomy;
  const LaneSizes& sizes;
  std::vector<ServerId> order;
  std::uint32_t tallest = 1;  ///< The most copies that any donor gives.
  double seconds = 0;
};

Race::Race(const Frame& of, bool is_roomy)
    : frame(of),
      roomy(is_roomy),
      sizes(roomy ? kRoomyLane : kSmallLane),
      order(clockwise_from(of.cluster, of.chart_data.joins()[0].newcomer)) {
  double slowest = 0;
  for (const Join& join : frame.chart_data.joins()) {
    tallest = std::max(tallest, std::ranges::max(join.given()));
    slowest = std::max(slowest, join.seconds().value_or(0));
  }
  // When the time jumps or the points change, the race is run again, speeded up.
  const double now = frame.scene.sim.time();
  const bool live = frame.view.shows("traffic"_part);
  const float shown = frame.motion.clock("race", live || now == 0 ? 0 : frame.cluster.vnodes) / Motion::kSettled;
  seconds = std::min(now, slowest) * (live ? 1 : shown);
}

void Race::draw_title(const Join& join, Box row, std::uint32_t left) const {
  const bool done = left == 0 && join.seconds();
  const std::string state = done ? frame.words("join-done"_word, {decimal(*join.seconds(), 1)})
                                 : frame.words("join-to-send"_word, {grouped(left)});
  const float taken =
      frame.paint.text(row.at(1, 0.5F), state, sizes.heading, done ? frame.theme.good : frame.theme.muted, kRight);
  frame.paint.text(row.at(0, 0.5F),
                   frame.words("join-donors"_word, {points_each(join.vnodes, frame.words), grouped(join.donors())}),
                   sizes.heading, frame.theme.ink, kLeft, row.w - taken - kGap);
}

void Race::draw_lane(const Join& join, Box card) const {
  const Painter& paint = frame.paint;
  paint.card(card);
  Box box = card.inset(sizes.margin);
  std::uint32_t left = join.copies();
  for (const ServerId id : order) left -= join.sent(id, seconds);
  draw_title(join, box.cut_top(sizes.title), left);

  const float pitch = std::min(box.w / real(order.size()), kWidestPile);
  box = Box::around(box.centre(), pitch * real(order.size()), box.h);
  Box names = box.cut_bottom(sizes.name_row);
  const Box sky = box.cut_top(box.h * kSkyOverPiles);
  const float corner = std::min(kBarRadius, pitch / 4);
  const auto place = [&](std::size_t seat) {
    return Box{box.x + pitch * real(seat), box.y, pitch, box.h}.inset(pitch * kPileMargin, 0);
  };

  const Box tank = place(0);
  paint.outline(tank, frame.theme.edge, corner);
  paint.fill(Box(tank).cut_bottom(tank.h * (1 - real(left) / real(std::max(join.copies(), 1U)))),
             frame.colour(join.newcomer), corner);

  std::size_t idle_from = 1;
  for (std::size_t seat = 0; seat < order.size(); ++seat) {
    const ServerId id = order[seat];
    draw_server_name(frame, id, names.cut_left(pitch), roomy);
    const std::uint32_t given = join.given()[id];
    if (given == 0) continue;
    idle_from = seat + 1;
    Box room = place(seat);
    const float for_one = (room.h - sizes.figure_row) / real(tallest);
    paint.fill(Box(room).cut_bottom(for_one * real(given)), frame.colour(id, kSentTint), corner);
    paint.fill(Box(room).cut_bottom(for_one * real(given - join.sent(id, seconds))), frame.colour(id), corner);
    room.cut_bottom(for_one * real(given));
    const Box figure = room.cut_bottom(sizes.figure_row);
    draw_fitting(frame, Box::around(figure.centre(), pitch + 1, figure.h), {grouped(given)}, sizes.figure,
                 frame.theme.ink);

    const Vec top = place(seat).at(0.5F, 0);
    const Arch arch = Arch::across(sky, top, tank.at(0.5F, 0));
    const Colour colour = frame.colour(id, join.sent(id, seconds) < given ? kArchOpacity : kSentTint);
    paint.line(figure.at(0.5F, 0), top, colour, kLine);
    paint.path(trace(arch), colour, kLine);
  }
  paint.arrow(tank.at(0.5F, 0) + Vec{1, -2}, tank.at(0.5F, 0), kArrowHead, frame.theme.edge);
  // With more points, a server has many places, and the order is only that of its first.
  if (join.vnodes == 1 && frame.cluster.is_plain_ring() && idle_from < order.size()) {
    box.cut_left(pitch * real(idle_from));
    draw_fitting(frame, box.cut_bottom(sizes.figure_row), {frame.words("join-ring-order"_word)},
                 roomy ? Font::kBody : Font::kSmall, frame.theme.muted);
    const std::size_t idle = order.size() - 1 - join.donors();
    if (idle > 1 && box.h >= sizes.title)
      draw_fitting(frame, box, {frame.words("join-idle"_word, {grouped(idle)})}, sizes.heading, frame.theme.muted);
  }
}

void draw_donors(const Frame& frame, Box box) {
  const std::span<const Join> joins = frame.chart_data.joins();
  if (joins.empty()) return draw_refusal(frame, box, {frame.words("join-too-large"_word)});
  const Race race(frame, is_roomy(box));
  const bool with_rate = box.h >= kHeightForRate;
  const Headline title{
      .caption = frame.words("join-title"_word, {shortened(frame.cluster.servers[joins[0].newcomer].name, kShortName)}),
      .note = with_rate ? frame.words("join-rate"_word, {grouped(frame.cluster.store.stream_rate)}) : ""};
  draw_headlines(frame, box, std::array{TonedHeadline{title}}, with_rate ? kRaceHeadline : kCaptionRow);
  const float gap = race.roomy ? kLargeGap : kSmallGap;
  const float high = (box.h + gap) / real(joins.size()) - gap;
  for (const Join& join : joins) race.draw_lane(join, box.cut_top(high, gap));
}

Sentences say_donors(const Facts& facts) {
  const Words& words = facts.words;
  Sentences all;
  for (const Join& join : facts.chart_data.joins()) {
    all.push_back(
        words("join-summary"_word,
              {points_each(join.vnodes, words), name_of(facts.scene.sim.cluster(), join.newcomer),
               grouped(join.copies()), grouped(join.donors()), join.seconds() ? decimal(*join.seconds(), 1) : "–"}));
  }
  if (all.empty()) all.push_back(words("join-too-large"_word));
  return all;
}

const Registered<Picture> kDonorsPicture({.name = "donors",
                                          .wanted =
                                              [](const Scene& scene) { return store_picture(scene) == "donors"_part; },
                                          .room = {.has_heading = false, .shows_load = true},
                                          .draw = draw_donors,
                                          .say = say_donors});

}  // namespace
}  // namespace ringlab::stage
