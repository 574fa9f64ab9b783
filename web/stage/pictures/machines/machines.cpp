// Any rule as machines: a router over servers that fill and spill, with the database below.
#include "core/base/text.h"
#include "core/present/load.h"
#include "web/stage/kit/diagram.h"
#include "web/stage/kit/headline.h"
#include "web/stage/pictures/machines/parts.h"
#include "web/stage/pictures/picture.h"

namespace ringlab::stage {
namespace {

constexpr float kSecondsToArrive = 1.1F;
// In parts of that time.
constexpr Timing kShrink{0, 0.8F};
constexpr Timing kAppear{0.45F, 1};

/// A row takes a part of the picture's height, within limits.
struct Row {
  float part;
  float least;
  float most;

  [[nodiscard]] float of(Box box) const { return std::clamp(box.h * part, least, most); }
};
constexpr Row kRouterRow{0.29F, 58, 210};
constexpr Row kWiresRow{0.16F, 24, 140};
constexpr Row kDatabaseBand{0.065F, 20, 42};
constexpr Row kMissesRow{0.035F, 2, 36};

constexpr Vec kRoomyPicture{480, 400};
constexpr float kWidestPicture = 1100;
constexpr float kWidestRouterPart = 0.3F;
constexpr float kDatabaseWidth = 300;
constexpr float kWidestHeadline = 260;
constexpr float kOutletSpread = 0.5F;  ///< In radians, to each side of straight down.

Plant plant_in(const Frame& frame, Box bounds) {
  Box box = bounds;
  Box top = box.cut_top(std::min(kRouterRow.of(bounds), bounds.w * kWidestRouterPart), kWiresRow.of(bounds));
  const Box bottom = box.cut_bottom(kDatabaseBand.of(bounds), kMissesRow.of(bounds));
  const Box router = Box::around(top.centre(), top.h, top.h);
  return {.bounds = bounds,
          .router = router,
          .app = top.cut_right(top.right() - router.right()),
          .rack = Rack(frame, box, frame.cluster),
          .database = Box::around(bottom.centre(), std::min(bottom.w, kDatabaseWidth), bottom.h),
          .roomy = bounds.w >= kRoomyPicture.x && bounds.h >= kRoomyPicture.y};
}

void draw_figure(const Frame& frame, const Plant& plant) {
  Box beside{plant.bounds.x, plant.router.y, plant.router.x - plant.bounds.x - kGap, plant.router.h};
  beside = Box::around(beside.centre(), std::min(beside.w, kWidestHeadline), beside.h);
  const TonedHeadline top = load_headline(frame.scene, frame.words);
  draw_headline(frame, beside, top.text, colour_of(frame.theme, top.tone));

  const std::string note = router_note(frame.scene.sim, frame.words);
  const Font font = plant.roomy ? Font::kBold : Font::kSmallBold;
  if (!note.empty() && frame.paint.width(note, font) + 2 * kGap <= plant.app.w)
    frame.paint.text(plant.app.centre(), note, font, frame.theme.ink, kCentre);
}

void draw_machines(const Frame& frame, Box box) {
  const Plant plant = plant_in(frame, Box::around(box.centre(), std::min(box.w, kWidestPicture), box.h));
  const float arrived = machines_arrived(frame);
  const float appeared = phase(arrived, kAppear);
  if (appeared > 0) {
    draw_wiring(frame, plant);
    if (frame.view.shows("contents"_part) && !frame.cluster.servers.empty()) {
      draw_contents(frame, plant);
    } else {
      draw_servers(frame, plant);
    }
    draw_database(frame, plant);
    draw_app(frame, plant);
    draw_figure(frame, plant);
    if (appeared < 1) frame.paint.fill(box.inset(-kSmallGap, -kSmallGap), faded(frame.theme.stage, 1 - appeared));
  }
  const float shrunk = frame.cluster.rule().has_ring() ? phase(arrived, kShrink) : 1;
  const float size = mix(std::min(box.w, box.h - 2 * kCaptionRow), plant.router.w, shrunk);
  draw_router(frame, Box::around(mix(box.centre(), plant.router.centre(), shrunk), size, size), box);
}

Sentences say_machines(const Facts& facts) { return load_in_words(facts.scene, facts.words); }

}  // namespace

Vec Plant::outlet(ServerId id) const {
  const float angle = kOutletSpread * (inlet(id).x - router.centre().x) / (bounds.w / 2);
  return router.centre() + Vec{std::sin(angle), std::cos(angle)} * (router.w / 2 - kLargeGap);
}

float machines_arrived(const Frame& frame) {
  return frame.motion.travel("machines", frame.view.shows("machines"_part) ? 1 : 0, kSecondsToArrive);
}

std::string rate_text(const Frame& frame, std::uint64_t requests) {
  return frame.words("a-second"_word, {grouped(requests)});
}

std::uint64_t answered_in_app(const Frame& frame) {
  return static_cast<std::uint64_t>(std::llround(frame.scene.sim.demand().in_app * frame.cluster.rate));
}

const Registered<Picture> kMachinesPicture(
    {.name = "machines",
     .wanted = [](const Scene& scene) { return scene.view.shows("machines"_part); },
     // Until the ring has grown back out of the router.
     .lingers = [](const Frame& frame) { return machines_arrived(frame) > 0 && frame.cluster.rule().has_ring(); },
     .in_menu = "part-machines"_word,
     .room = {.has_heading = false, .shows_load = true, .width_for_button = kRackWidthForButton},
     .draw = draw_machines,
     .say = say_machines});

}  // namespace ringlab::stage
