#include "web/stage/kit/diagram.h"

#include "core/base/text.h"
#include "web/stage/kit/headline.h"

namespace ringlab::stage {
namespace {

constexpr float kRoomyHeadline = 104;
constexpr float kTitleToNote = 30;
constexpr float kWidthOfEach = 230;  ///< Of headlines that stand side by side.

}  // namespace

Colour colour_of(const Theme& theme, Tone tone) {
  if (tone == Tone::kNeutral) return theme.ink;
  if (tone == Tone::kGood) return theme.good;
  return tone == Tone::kWarning ? theme.warning : theme.danger;
}

void draw_headlines(const Frame& frame, Box& box, std::span<const TonedHeadline> headlines, float small_height) {
  const bool roomy = is_roomy(box);
  Box top = box.cut_top(roomy ? kRoomyHeadline : small_height, kSmallGap);
  if (const Headline& only = headlines[0].text; roomy && only.figure.empty()) {
    frame.paint.text(top.centre(), only.caption, Font::kTitle, frame.theme.ink, kCentre, top.w);
    frame.paint.text(top.centre() + Vec{0, kTitleToNote}, only.note, Font::kBody, frame.theme.ink, kCentre, top.w);
    return;
  }
  if (!roomy && headlines.size() == 1)
    return draw_low_headline(frame, top, headlines[0].text, colour_of(frame.theme, headlines[0].tone));
  const float count = real(headlines.size());
  if (count > 1) top = Box::around(top.centre(), std::min(top.w, kWidthOfEach * count), top.h);
  const float each = top.w / count;
  for (const TonedHeadline& headline : headlines)
    draw_headline(frame, top.cut_left(each), headline.text, colour_of(frame.theme, headline.tone));
}

void draw_refusal(const Frame& frame, Box box, const Error& error) {
  draw_headline(frame, box, {.caption = error.message}, frame.theme.ink);
}

bool draw_fitting(const Frame& frame, Box row, std::initializer_list<std::string_view> texts, Font font,
                  Colour colour) {
  for (const std::string_view text : texts) {
    if (frame.paint.width(text, font) + kTightGap > row.w) continue;
    frame.paint.text(row.centre(), text, font, colour, kCentre);
    return true;
  }
  return false;
}

void draw_server_name(const Frame& frame, ServerId id, Box row, bool roomy) {
  const Server& server = frame.cluster.servers[id];
  const float radius = std::min(roomy ? kLargeBadge : kSmallBadge, row.w / 2 - 1);
  const Font font = roomy ? Font::kBold : Font::kSmallBold;
  const std::string name = shortened(server.name, kShortName);
  // With a margin, so that names of one length are all shown or all left out.
  const float text = kSmallGap + frame.paint.width(name, font);
  const bool named =
      2 * radius + kSmallGap + frame.paint.width(std::string(name.size(), 'x'), font) + kLargeGap <= row.w &&
      2 * radius + text <= row.w;
  row = Box::around(row.centre(), 2 * radius + (named ? text : 0), row.h);
  if (radius > 0) frame.draw_badge(id, row.cut_left(2 * radius, kSmallGap).centre(), radius);
  if (named) frame.paint.text(row.at(0, 0.5F), name, font, server.up ? frame.theme.ink : frame.theme.muted);
}

}  // namespace ringlab::stage
