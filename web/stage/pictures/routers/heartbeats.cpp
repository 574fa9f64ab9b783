// The first few servers' heartbeats along a line of time, and what the time-out made of its silences.
#include "core/base/text.h"
#include "core/present/router_text.h"
#include "web/stage/kit/diagram.h"
#include "web/stage/pictures/picture.h"

namespace ringlab::stage {
namespace {

constexpr std::size_t kMostLanes = 8;
constexpr float kTallestLane = 84;
constexpr float kLowHeadlines = 56;
constexpr float kNameColumn = 0.17F;  ///< Of the width.
constexpr float kLeastNameColumn = 56;
constexpr float kWideName = 84;
constexpr float kLegendMarkRoom = 26;
constexpr float kLaneTint = 0.2F;
constexpr std::size_t kStepsBetweenBeats = 5;
constexpr std::uint32_t kSecondsBetweenMarks = 10;

enum class Spell { kBeating, kWaitedFor, kDropping, kWronglyDead, kDead };

Spell spell_of(const Detector::Pulse& pulse) {
  if (pulse.declared_dead) return pulse.down ? Spell::kDead : Spell::kWronglyDead;
  if (pulse.down) return Spell::kDropping;
  return pulse.silent ? Spell::kWaitedFor : Spell::kBeating;
}

void draw_spell(const Frame& frame, Spell spell, Box box) {
  const Theme& theme = frame.theme;
  const auto label = [&](std::initializer_list<std::string_view> texts, Colour ink) {
    draw_fitting(frame, box, texts, Font::kSmallBold, ink);
  };
  if (spell == Spell::kWaitedFor) {
    frame.paint.outline(box, theme.edge, kSmallRadius);
    label({frame.words("lane-waiting"_word)}, theme.muted);
  } else if (spell == Spell::kDropping) {
    frame.paint.fill(box, theme.danger, kSmallRadius);
    label({frame.words("lane-dropping"_word)}, theme.card);
  } else if (spell != Spell::kBeating) {
    const bool wrongly = spell == Spell::kWronglyDead;
    frame.paint.fill(box, wrongly ? theme.warning : faded(theme.edge, kLaneTint), kSmallRadius);
    label({frame.words("lane-declared"_word), frame.words("lane-out"_word)}, wrongly ? theme.card : theme.muted);
  }
}

void draw_lane(const Frame& frame, const Detector& detector, ServerId server, Box name, Box lane) {
  const Server& it = frame.cluster.servers[server];
  const bool remarked = !it.up || detector.is_slow(it.name);
  const bool two_rows = name.h >= 2 * kTouchTarget;
  Box rows = Box::around(name.centre(), name.w, two_rows && remarked ? kTouchTarget + kTextRow : kTouchTarget);
  const Box remark =
      two_rows ? rows.cut_bottom(remarked ? kTextRow : 0) : rows.cut_right(rows.w - 2 * kSmallBadge - kSmallGap);
  draw_server_name(frame, server, rows, two_rows && name.w > kWideName);
  if (remarked)
    draw_fitting(frame, remark, {frame.words(it.up ? "lane-slow"_word : "lane-dead"_word)}, Font::kSmallBold,
                 it.up ? frame.theme.warning : frame.theme.danger);

  const std::deque<Detector::Pulse>& pulses = detector.pulses_of(it.name);
  const float step = lane.w / real(Detector::kSecondsKept * Model::kStepsPerSecond);
  frame.paint.line(lane.at(0, 0.5F), lane.at(1, 0.5F), frame.theme.line);
  for (std::size_t from = 0, to = 1; from < pulses.size(); from = to++) {
    while (to < pulses.size() && spell_of(pulses[to]) == spell_of(pulses[from])) ++to;
    const Box stretch{lane.x + step * real(from), lane.y, step * real(to - from), lane.h};
    if (spell_of(pulses[from]) != Spell::kBeating) frame.paint.fill(stretch, frame.theme.stage);
    draw_spell(frame, spell_of(pulses[from]), stretch);
  }
  for (std::size_t i = 0; i < pulses.size(); i += kStepsBetweenBeats) {
    const Box beat = Box::around({lane.x + step * real(i) + 1, lane.centre().y}, kLine, lane.h / 2);
    if (spell_of(pulses[i]) == Spell::kBeating) frame.paint.fill(beat, server_colour(frame.cluster.badges[server]));
  }
}

/// A short pause has no room for its own label.
void draw_legend(const Frame& frame, Box row) {
  const std::pair<Spell, Word> entries[] = {{Spell::kBeating, "lane-beat"_word},
                                            {Spell::kWaitedFor, "lane-silent"_word},
                                            {Spell::kWronglyDead, "false-alarms"_word},
                                            {Spell::kDropping, "lane-dropping"_word}};
  float wide = 0;
  for (const auto& [spell, word] : entries)
    wide += frame.paint.width(frame.words(word), Font::kSmall) + kLegendMarkRoom;
  if (wide > row.w) return;
  row = Box::around(row.centre(), wide, row.h);
  for (const auto& [spell, word] : entries) {
    const Vec mark = row.cut_left(kLegendMarkRoom).at(0.6F, 0.5F);
    if (spell == Spell::kBeating) {
      frame.paint.fill(Box::around(mark, kLine, kLargeGap), frame.theme.muted);
    } else {
      draw_spell(frame, spell, Box::around(mark, kLargeGap, kLargeGap));
    }
    frame.paint.note(row.cut_left(frame.paint.width(frame.words(word), Font::kSmall)).centre(), frame.words(word),
                     kCentre);
  }
}

void draw_heartbeats(const Frame& frame, Box box) {
  const Result<const Routers*> routers = routers_of(frame.scene.sim);
  if (!routers) return draw_refusal(frame, box, routers.error());
  draw_headlines(frame, box, timeout_headlines(**routers, frame.words), kLowHeadlines);

  const auto lanes = static_cast<ServerId>(std::min(frame.cluster.servers.size(), kMostLanes));
  if (lanes == 0) return;
  const std::size_t more = frame.cluster.servers.size() - lanes;
  const float under = kCaptionRow + (more > 0 ? kTextRow : 0);
  if (box.h > real(lanes + 2) * kCaptionRow) draw_legend(frame, box.cut_top(kCaptionRow));
  const float pitch = std::min((box.h - under) / real(lanes), kTallestLane);
  box = Box::around(box.centre(), box.w, pitch * real(lanes) + under);
  Box names = box.cut_left(std::max(box.w * kNameColumn, kLeastNameColumn), kSmallGap);
  for (ServerId server = 0; server < lanes; ++server)
    draw_lane(frame, (*routers)->detector(), server, names.cut_top(pitch), box.cut_top(pitch).inset(0, pitch / 6));
  if (more > 0) {
    frame.paint.note(names.cut_top(kTextRow).at(0, 0.5F), frame.words("n-more"_word, {grouped(more)}), kLeft, box.w);
    box.cut_top(kTextRow);
  }
  for (std::uint32_t second = 0; second <= Detector::kSecondsKept; second += kSecondsBetweenMarks) {
    const float along = real(second) / Detector::kSecondsKept;
    frame.paint.note(box.at(along, 0.5F), frame.words("seconds-unit"_word, {grouped(second)}), along);
  }
}

Sentences say_heartbeats(const Facts& facts) {
  const Result<const Routers*> routers = routers_of(facts.scene.sim);
  Sentences said;
  for (const TonedHeadline& verdict :
       routers ? timeout_headlines(**routers, facts.words) : std::vector<TonedHeadline>())
    said.push_back(in_a_sentence(verdict.text, facts.words));
  return said;
}

bool heartbeats_are_wanted(const Scene& scene) {
  const Cluster& cluster = scene.sim.cluster();
  return scene.view.shows("heartbeats"_part) ||
         (has_routers(cluster) && cluster.routers.count == 1 && !scene.view.shows("routers"_part));
}

const Registered<Picture> kHeartbeatsPicture({.name = "heartbeats",
                                              .wanted = heartbeats_are_wanted,
                                              .room = {.has_heading = false, .shows_shares = true, .shows_load = true},
                                              .draw = draw_heartbeats,
                                              .say = say_heartbeats});

}  // namespace

}  // namespace ringlab::stage
