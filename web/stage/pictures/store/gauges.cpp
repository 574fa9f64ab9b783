// What the share of pairs at risk is traded against: the size of an outage, and the load on the fullest server.
#include "web/stage/pictures/store/parts.h"

namespace ringlab::stage {
namespace {

constexpr float kNarrowestGauge = 96;
constexpr float kWidestGauge = 230;
constexpr float kTallestGauge = 260;
constexpr float kGaugeStrip = 39;
constexpr float kWidthForLargeFigure = 150;
constexpr float kFigureInSizes = 1.2F;

constexpr float kLargestKey = 16;
constexpr float kSmallestKey = 3;
/// The keys are drawn at the size at which this part of one server's copies would fill their room.
constexpr double kPartOfAServer = 0.5;
constexpr float kFullestBarPart = 0.3F;
constexpr double kLongestBar = 4;  ///< In averages.

/// A square for each key, or where those would be too small to see, a block of the same area.
void draw_keys_cut_off(const Frame& frame, Box box, double keys) {
  const Cluster& cluster = frame.cluster;
  const double on_a_server = cluster.keys * fair_to_store(cluster, 1 / static_cast<double>(cluster.servers.size()));
  const float room_for = real(std::max({keys, on_a_server * kPartOfAServer, 1.0}));
  const float pitch = std::min(std::sqrt(box.w * box.h / room_for), kLargestKey);
  if (pitch < kSmallestKey) return frame.paint.fill(box.cut_left(box.w * real(keys) / room_for), frame.theme.danger);
  const auto across = static_cast<std::uint32_t>(std::ceil(box.w / pitch));
  const float side = box.w / real(across);
  for (std::uint32_t key = 0; key < keys; ++key) {
    const std::uint32_t row = key / across;
    frame.paint.fill({box.x + side * real(key % across), box.y + side * real(row), side - 1, side - 1},
                     frame.theme.danger);
  }
}

/// A bar that is marked off in averages.
void draw_fullest(const Frame& frame, Box box, double times) {
  const Box track = box.cut_top(std::clamp(box.h * kFullestBarPart, kGap, 2 * kLargeGap));
  const float average = track.w / real(std::max(times, kLongestBar));
  frame.paint.fill({track.x, track.y, average * real(times), track.h}, frame.theme.warning, kSmallRadius);
  frame.paint.fill({track.x, track.y, average, track.h}, frame.theme.edge, kSmallRadius);
}

/// Sets the figure and its caption, and gives the room that is left for drawing it.
Box draw_reading(const Frame& frame, const Gauge& gauge, Box box, bool in_strip) {
  const Painter& paint = frame.paint;
  const Headline& text = gauge.verdict.text;
  const Colour colour = colour_of(frame.theme, gauge.verdict.tone);
  if (in_strip) {
    Box words = box.cut_top(2 * kTextRow - kSmallGap, kTightGap);
    words.cut_left(paint.text(words.at(0, 0.5F), text.figure, Font::kTitle, colour), kMediumGap);
    const std::vector<std::string_view> lines = paint.wrap(text.caption, Font::kSmall, words.w);
    for (const std::string_view line : lines)
      paint.text(words.cut_top((2 * kTextRow - kSmallGap) / real(lines.size())).at(0, 0.5F), line, Font::kSmall,
                 frame.theme.ink);
    return box;
  }
  const bool large = box.w >= kWidthForLargeFigure && box.h >= kWidthForLargeFigure;
  const Font figure = large ? Font::kLargeFigure : Font::kTitle;
  const Font caption = large ? Font::kBody : Font::kSmall;
  paint.text(box.cut_top(spec(figure).size * kFigureInSizes).at(0, 0.5F), text.figure, figure, colour);
  for (const std::string_view line : paint.wrap(text.caption, caption, box.w))
    paint.text(box.cut_top(spec(caption).size * kFigureInSizes).at(0, 0.5F), line, caption, frame.theme.ink, kLeft,
               box.w);
  box.cut_top(large ? kGap : kTightGap);
  return box;
}

}  // namespace

void draw_gauges(const Frame& frame, Box& box, bool with_fullest) {
  const std::optional<Gauge> outage = outage_size(frame.scene, frame.words);
  const std::optional<Gauge> fullest = with_fullest ? fullest_against_average(frame.scene, frame.words) : std::nullopt;
  const float count = (outage ? 1.F : 0.F) + (fullest ? 1.F : 0.F);
  if (count == 0) return;
  const bool in_strip = std::min(box.w, box.h - kGaugeStrip) > std::min(box.w - kNarrowestGauge, box.h);
  Box room = in_strip ? box.cut_bottom(kGaugeStrip, kSmallGap)
                      : box.cut_right(std::clamp(box.w - box.h - kGap, kNarrowestGauge, kWidestGauge), kSmallGap);
  if (!in_strip) room = Box::around(room.centre(), room.w, std::min(room.h, kTallestGauge * count));
  const float each = ((in_strip ? room.w : room.h) + kGap) / count - kGap;
  const auto next = [&](const Gauge& gauge) {
    return draw_reading(frame, gauge, in_strip ? room.cut_left(each, kGap) : room.cut_top(each, kGap), in_strip);
  };
  if (outage) draw_keys_cut_off(frame, next(*outage), outage->value);
  if (fullest) draw_fullest(frame, next(*fullest), fullest->value);
}

}  // namespace ringlab::stage
