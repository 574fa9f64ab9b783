#include "web/stage/kit/painter.h"

#include "core/base/scripts.h"
#include "core/base/text.h"
#include "core/present/narration.h"

namespace ringlab::stage {
namespace {

constexpr float kDashPitch = 6;
constexpr float kDashInk = 0.6F;     ///< The part of the pitch that is drawn.
constexpr float kArrowFlare = 0.6F;  ///< Half a head's width, over its length.
constexpr float kStrikeReach = 0.8F;
constexpr float kLeastLetteredBadge = 7;
constexpr Sized<Font> kBadgeFont[] = {{20, Font::kTitle}, {13, Font::kBold}, {0, Font::kSmallBold}};  // By radius.

// A pill's height in font sizes; then the room at its two ends, in heights.
constexpr float kPillHeight = 1.75F;
constexpr float kPillPadding = 0.8F;
constexpr float kLeastPillPadding = 0.4F;

}  // namespace

void Painter::fill(Box box, Colour colour, float radius) const {
  if (box.w > 0 && box.h > 0) surface_.fill(box, colour, radius);
}

void Painter::card(Box box, float radius) const {
  fill(box, theme.card, radius);
  outline(box, theme.line, radius);
}

void Painter::line(Vec from, Vec to, Colour colour, float width) const { path(std::array{from, to}, colour, width); }

void Painter::dashed(Vec from, Vec to, Colour colour, float width) const {
  const int dashes = std::max(1, static_cast<int>(length(to - from) / kDashPitch));
  for (int i = 0; i < dashes; ++i) {
    line(mix(from, to, real(i) / real(dashes)), mix(from, to, (real(i) + kDashInk) / real(dashes)), colour, width);
  }
}

void Painter::cross(Vec centre, float radius, Colour colour, float width) const {
  line(centre - Vec{radius, radius}, centre + Vec{radius, radius}, colour, width);
  line(centre - Vec{radius, -radius}, centre + Vec{radius, -radius}, colour, width);
}

void Painter::arrow(Vec from, Vec tip, float size, Colour colour) const {
  const Vec back = (from - tip) * (size / std::max(length(from - tip), 1e-4F));
  const Vec side{-back.y * kArrowFlare, back.x * kArrowFlare};
  surface_.triangle(tip, tip + back - side, tip + back + side, colour);
}

std::string Painter::fitted(std::string_view text, Font font, float room) const {
  const float whole = width(text, font);
  if (whole <= room + 0.5F) return std::string(text);
  for (auto kept = static_cast<std::size_t>(real(text.size()) * std::max(room, 0.F) / whole); kept > 1; --kept) {
    std::size_t head = (kept + 1) / 2;
    std::size_t tail = text.size() - kept / 2;
    while (head > 0 && is_inside_character(text[head])) --head;
    while (tail < text.size() && is_inside_character(text[tail])) ++tail;
    if (std::string shorter = cat({text.substr(0, head), "…", text.substr(tail)}); width(shorter, font) <= room)
      return shorter;
  }
  return "";
}

float Painter::text(Vec at, std::string_view given, Font font, Colour colour, float align, float room) const {
  const std::string words = words_ != nullptr ? words_->number(given) : std::string(given);
  const std::string shown = labels_ == nullptr && !surface_.can_set(words, font) ? "…" : fitted(words, font, room);
  const auto [wide, high] = surface_.measure(shown, font);
  const Box box{at.x - wide * align, at.y - high / 2, wide, high};
  if (transcript_ != nullptr && !words.empty()) transcript_->push_back({words, box, shown != words});
  if (labels_ == nullptr || surface_.can_set(shown, font)) {
    surface_.text(box, shown, font, colour, align);
  } else {
    labels_->push_back({shown, box, font, colour});
  }
  return wide;
}

std::vector<std::string_view> Painter::wrap(std::string_view words, Font font, float room) const {
  std::vector<std::string_view> lines;
  while (!(words = trim(words)).empty()) {
    std::size_t end = next_break(words, 0);
    while (end < words.size()) {
      const std::size_t further = next_break(words, end);
      if (width(words.substr(0, further), font) > room) break;
      end = further;
    }
    lines.push_back(words.substr(0, end));
    words.remove_prefix(end);
  }
  return lines;
}

Box Painter::pill(Vec centre, std::string_view words, Font font, Colour colour, Box bounds) const {
  const float high = spec(font).size * kPillHeight;
  Box box = Box::around(centre, std::min(width(words, font) + high * kPillPadding, bounds.w), high);
  box.x = std::max(std::min(box.x, bounds.right() - box.w), bounds.x);
  box.y = std::max(std::min(box.y, bounds.bottom() - box.h), bounds.y);
  card(box, high / 2);
  text(box.centre(), words, font, colour, kCentre, box.w - high * kLeastPillPadding);
  return box;
}

void Painter::strike(Vec centre, float radius) const {
  line(centre - Vec{radius, -radius} * kStrikeReach, centre + Vec{radius, -radius} * kStrikeReach, theme.danger, kLine);
}

void Painter::badge(Vec centre, float radius, std::uint32_t number, float opacity) const {
  if (opacity < 1) dot(centre, radius, theme.card);
  dot(centre, radius, faded(server_colour(number), opacity));
  const std::string letter = badge_text(number);
  const Font font = letter.size() == 1 ? size_class(kBadgeFont, radius).value : Font::kSmallBold;
  if (radius >= kLeastLetteredBadge)
    text(centre, letter, font, opacity < kUnchanged ? theme.muted : letter_colour(number), kCentre);
}

}  // namespace ringlab::stage
