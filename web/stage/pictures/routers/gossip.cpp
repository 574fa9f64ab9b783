// A change spreading among the routers, round by round.
#include "core/base/text.h"
#include "core/present/router_text.h"
#include "web/stage/kit/diagram.h"
#include "web/stage/kit/headline.h"
#include "web/stage/kit/track.h"
#include "web/stage/pictures/picture.h"

namespace ringlab::stage {
namespace {

/// With more routers than this, they are drawn in a grid and cannot be clicked.
constexpr std::uint32_t kMostInCircle = 10;
constexpr float kSecondsARound = 0.4F;
constexpr std::uint32_t kMostRoundsCharted = 24;
constexpr float kNodeInCell = 0.34F;
constexpr float kNodeInCircle = 0.15F;
constexpr float kEarlierArrow = 0.3F;   ///< Its opacity.
constexpr float kSideOfPicture = 0.4F;  ///< The part of the width for the headline and the chart.
constexpr float kWidestSide = 280;
constexpr float kTallestSide = 380;
constexpr float kWidestRoundBar = 36;

struct Nodes {
  Box box;
  std::uint32_t count;

  [[nodiscard]] std::uint32_t across() const { return static_cast<std::uint32_t>(std::ceil(std::sqrt(real(count)))); }
  [[nodiscard]] float radius() const {
    return count <= kMostInCircle ? std::max(box.w / 2 * kNodeInCircle, kTouchTarget / 2)
                                  : box.w / real(across()) * kNodeInCell;
  }
  [[nodiscard]] Vec at(std::uint32_t router) const {
    if (count <= kMostInCircle) return Track{box, box.w / 2 - radius() - kLine, 0}.at(1.0 * router / count);
    const std::uint32_t row = router / across();
    return box.at((real(router % across()) + 0.5F) / real(across()), (real(row) + 0.5F) / real(across()));
  }
};

std::uint32_t heard_by(const Routers& routers, std::uint32_t count, std::uint32_t round) {
  std::uint32_t heard = 0;
  for (std::uint32_t router = 0; router < count; ++router)
    heard += routers.hearing_of(router) && routers.hearing_of(router)->round <= round ? 1 : 0;
  return heard;
}

/// Who would tell the next router: one that knows and has yet to speak in this round, or else any that knows.
std::optional<std::uint32_t> next_speaker(const Routers& routers, std::uint32_t count) {
  std::optional<std::uint32_t> any;
  for (std::uint32_t router = 0; router < count; ++router) {
    if (!routers.hearing_of(router)) continue;
    if (routers.can_speak_this_round(router)) return router;
    any = any.value_or(router);
  }
  return any;
}

/// `time` is in rounds. The news of each is on its way during the one before.
void draw_tellings(const Frame& frame, const Routers& routers, const Nodes& nodes, float time) {
  for (std::uint32_t router = 0; router < nodes.count; ++router) {
    const std::optional<Routers::Hearing> hearing = routers.hearing_of(router);
    if (!hearing || !hearing->from || time <= real(hearing->round) - 1) continue;
    const bool is_latest = time <= real(hearing->round);
    if (!is_latest && nodes.count > kMostInCircle) continue;
    const Vec way = nodes.at(router) - nodes.at(*hearing->from);
    const Vec rim = way * ((nodes.radius() + kLine) / length(way));
    const Vec from = nodes.at(*hearing->from) + rim;
    const Vec tip = mix(from, nodes.at(router) - rim, std::min(time - real(hearing->round) + 1, 1.F));
    const Colour colour = faded(frame.theme.ink, is_latest ? 1 : kEarlierArrow);
    frame.paint.line(from, tip, colour, kThinLine);
    frame.paint.arrow(from, tip, std::min(kArrowHead, nodes.radius()), colour);
  }
}

void draw_nodes(const Frame& frame, const Routers& routers, const Nodes& nodes, std::uint32_t round) {
  const Painter& paint = frame.paint;
  const bool by_hand = nodes.count <= kMostInCircle;
  const std::optional<std::uint32_t> speaker =
      by_hand && frame.view.offers(Control::kRequests) ? next_speaker(routers, nodes.count) : std::nullopt;
  for (std::uint32_t router = 0; router < nodes.count; ++router) {
    const std::optional<Routers::Hearing> hearing = routers.hearing_of(router);
    const bool knows = hearing && hearing->round <= round;
    const std::string number = std::to_string(router + 1);
    bool hovered = false;
    if (speaker && !hearing) {
      const Button tell{.id = "tell:" + number,
                        .label = frame.words("tell-router"_word, {number}),
                        .command = cat({"tell ", std::to_string(*speaker + 1), " ", number})};
      hovered =
          frame.controls.area(tell, Box::around(nodes.at(router), 2 * nodes.radius(), 2 * nodes.radius())).hovered;
    }
    paint.dot(nodes.at(router), nodes.radius(), knows ? frame.theme.good : frame.theme.card);
    if (!knows) paint.circle(nodes.at(router), nodes.radius(), hovered ? frame.theme.ink : frame.theme.edge, kThinLine);
    if (by_hand) paint.text(nodes.at(router), number, Font::kBold, knows ? frame.theme.card : frame.theme.ink, kCentre);
  }
}

void draw_rounds(const Frame& frame, const Routers& routers, Box box, std::uint32_t round) {
  const std::uint32_t count = frame.cluster.routers.count;
  const std::uint32_t last = std::min(routers.rounds(), kMostRoundsCharted);
  const std::string title = frame.words("heard-by-round"_word);
  const std::vector<std::string_view> lines = frame.paint.wrap(title, Font::kSmall, box.w);
  Box caption = box.cut_bottom(kTextRow * real(lines.size()));
  for (const std::string_view line : lines) frame.paint.note(caption.cut_top(kTextRow).centre(), line, kCentre);
  box.cut_top(kTextRow);
  const float pitch = std::min(box.w / real(last + 1), kWidestRoundBar);
  box = Box::around(box.centre(), pitch * real(last + 1), box.h);
  for (std::uint32_t each = 0; each <= std::min(round, last); ++each) {
    const std::uint32_t heard = heard_by(routers, count, each);
    const Box bar = Box{box.x + pitch * real(each), box.y, pitch, box.h}.inset(1, 0).cut_bottom(
        std::max(box.h * real(heard) / real(count), kLine));
    frame.paint.fill(bar, frame.theme.good, kSmallRadius);
    if (frame.paint.width(grouped(count), Font::kSmall) + kTightGap <= pitch)
      frame.paint.note(bar.at(0.5F, 0) - Vec{0, kGap}, grouped(heard), kCentre);
  }
}

void draw_gossip(const Frame& frame, Box box) {
  const Result<const Routers*> found = routers_of(frame.scene.sim);
  if (!found) return draw_refusal(frame, box, found.error());
  const Routers& routers = **found;
  const std::uint32_t count = frame.cluster.routers.count;
  // Many rounds may pass at once, and the picture then plays them. It does not play them backwards.
  const float time =
      std::min(frame.motion.travel("round of " + std::to_string(count), real(routers.rounds()), kSecondsARound),
               real(routers.rounds()));
  const auto round = static_cast<std::uint32_t>(time);

  Box side = box.cut_right(std::min(box.w * kSideOfPicture, kWidestSide), kLargeGap);
  side = Box::around(side.centre(), side.w, std::min(side.h, kTallestSide));
  const float square = std::min(box.w, box.h);
  const Nodes nodes{Box::around(box.centre(), square, square), count};
  draw_nodes(frame, routers, nodes, round);
  draw_tellings(frame, routers, nodes, time);
  draw_headline(frame, side.cut_top(side.h / 2),
                gossip_headline(frame.cluster, heard_by(routers, count, round), round, frame.words), frame.theme.ink);
  draw_rounds(frame, routers, side, round);
}

const Registered<Picture> kGossipPicture(
    {.name = "gossip",
     .wanted = [](const Scene& scene) { return scene.view.shows("gossip"_part); },
     .room = {.has_heading = false, .shows_shares = true, .shows_load = true},
     .draw = draw_gossip,
     .say = [](const Facts& facts) { return Sentences{routers_news(facts.scene, facts.words)}; }});

}  // namespace

}  // namespace ringlab::stage
