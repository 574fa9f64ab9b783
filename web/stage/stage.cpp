#include "web/stage/stage.h"

#include <utility>

#include "core/base/text.h"
#include "web/stage/arrangement.h"
#include "web/stage/kit/headline.h"
#include "web/stage/pictures/picture.h"

namespace ringlab::stage {
namespace {

/// ImGui takes a few frames to act on an input and show the result.
constexpr int kFramesToSettle = 3;
/// Clear of a finger.
constexpr float kNameAbovePointer = 28;

/// On a stage narrower than this the page changes its height from beat to beat, to make room for the text.
constexpr float kPhoneWidth = 520;

/// The stage, at a height that glides to a new one while the width stays the same.
Box eased_box(const Frame& frame, Box box) {
  if (box.w < kPhoneWidth) box.h = frame.motion.ease("height at " + decimal(box.w, 0), box.h);
  return box;
}

/// Why some of the charts that were asked for are not there, on a stage that can have no tabs.
std::string why_left_out(const Contents& contents, const Arrangement& places, const Words& words) {
  if (contents.whole_stage != nullptr) return words("hidden-by"_word, {words(contents.whole_stage->title)});
  std::vector<std::string> titles;
  titles.reserve(places.left_out.size());
  for (const Chart* chart : places.left_out) titles.push_back(words(chart->title));
  return words("no-room"_word, {join(titles, ", ")});
}

/// Where there are many servers, most are only a letter. The one under the pointer is named.
void draw_pointed_name(const Frame& frame, Box stage) {
  const std::optional<Vec> pointer = frame.controls.pointer();
  const std::optional<ServerId> id = frame.cluster.find(frame.pointed.server);
  if (!pointer || !id) return;
  frame.paint.pill(*pointer - Vec{0, kNameAbovePointer}, name_of(frame.cluster, *id), Font::kSmallBold, frame.theme.ink,
                   stage);
}

}  // namespace

bool Stage::draw(Session& session, Surface& surface, const Viewport& viewport, float elapsed) {
  session.elapse(elapsed);
  const Scene& scene = session.scene();
  const bool opening = seen_turn_ == 0;
  const News news = session.events().take(seen_turn_);
  const bool cut = news.find<SceneCut>() != nullptr;
  if (cut) {
    toolbar_.close_menu();
    pointed_ = {};
    controls_.let_go();
  }
  // A new beat's picture needs the room that a menu has taken.
  const std::size_t beats = session.has_lesson() ? session.player().beats().size() : 0;
  if (std::exchange(beats_, beats) != beats && !Controls::is_held()) toolbar_.close_menu();
  if (!news.events.empty()) refusal_.clear();
  const bool working = chart_data_.advance(scene);

  // What follows a handle must keep up with it.
  // A figure opens settled, as its still was.
  motion_.begin_frame(elapsed, cut || controls_.was_dragged(),
                      viewport.reduced_motion || (opening && session.is_figure()));
  Pointed pointed = draw_frame(session, surface, viewport, cut);
  const std::vector<QueuedCommand> queued = controls_.end_frame();
  for (const QueuedCommand& each : queued) {
    const Result<> done = session.run(each.command, each.gesture);
    refusal_ = done ? "" : done.error().message;
    refusals_ += done ? 0 : 1;
  }
  const bool had_input = !queued.empty() || pointed != pointed_ || controls_.was_used();
  pointed_ = std::move(pointed);
  frames_to_settle_ = had_input ? kFramesToSettle : std::max(frames_to_settle_ - 1, 0);
  return frames_to_settle_ > 0 || working || motion_.moving() || session.player().running();
}

void Stage::draw_settled(const Session& session, Surface& surface, const Viewport& viewport) {
  for (bool working = true; working;) working = chart_data_.advance(session.scene());
  motion_.begin_frame(0, true, true);
  draw_frame(session, surface, viewport, true);
  controls_.end_frame();
}

Pointed Stage::draw_frame(const Session& session, Surface& surface, const Viewport& viewport, bool cut) {
  labels_.clear();
  const Painter painter(surface, viewport.theme(), viewport.html ? &labels_ : nullptr, viewport.transcript,
                        &session.words());
  controls_.begin_frame(painter, viewport.box, viewport.ratio, viewport.html);
  controls_.set_absent(viewport.keeps_controls_room);
  Pointed pointed;
  const FrameTools tools{session, chart_data_, painter, controls_, motion_, pointed_, pointed, viewport.reduced_motion};
  Frame frame(session.scene(), tools);
  draw_parts(frame, viewport, cut);
  if (pointed.tapped) toolbar_.take_key(frame, *pointed.key);
  return pointed;
}

Sentences Stage::sentences(const Session& session) const {
  const Facts facts{session.scene(), chart_data_, session.words()};
  const Picture* shown = shown_picture(facts.scene);
  Sentences all = (shown != nullptr ? *shown : picture_of(facts.scene.sim.cluster())).say(facts);
  for (const Chart* chart : charts()) {
    if (facts.scene.view.shows(chart->name)) std::ranges::move(chart->say(facts), std::back_inserter(all));
  }
  return all;
}

void Stage::draw_parts(Frame& frame, const Viewport& viewport, bool cut) {
  Contents contents(frame, eased_box(frame, viewport.box));
  tabs_.follow(frame.view, contents, cut);
  if (viewport.bare && !viewport.keeps_controls_room) contents.buttons_in_list = contents.buttons_in_picture = false;
  frame.server_buttons = contents.buttons_in_list || contents.buttons_in_picture;
  Box box = contents.inside;
  if (!viewport.bare || viewport.keeps_controls_room) toolbar_.arrange(frame, box);
  fit_.bar = contents.inside.h - box.h;
  if (toolbar_.crowds_picture()) contents.drop_timelines();
  draw_notices(frame, box);
  Arrangement places = arrange(contents, box);
  const Chart* alone = contents.whole_stage;
  fit_.picture = alone != nullptr ? box.h : places.picture.h;
  fit_.flat = alone == nullptr && contents.picture.is_flat(frame);
  fit_.crowded = alone == nullptr && !places.left_out.empty();
  if (!places.left_out.empty() && viewport.bare) {
    const Box line = box.cut_top(kTextRow, kMediumGap);
    places = arrange(contents, box);
    frame.paint.note(line.centre(), why_left_out(contents, places, frame.words), kCentre, line.w);
  } else if (const Chart* chosen = places.left_out.empty() ? nullptr : tabs_.draw(frame, contents, places, box)) {
    alone = chosen;
    places.charts = {{chosen, cut_for_one(frame, *chosen, box)}};
    if (box.h >= 2 * kTextRow) draw_low_headline(frame, box, headline(frame.scene, frame.words), frame.theme.ink);
  }

  if (const Picture* picture = picture_to_draw(frame); picture != nullptr && alone == nullptr) {
    Frame own = frame;
    own.server_buttons = contents.buttons_in_picture;
    picture->draw(own, places.picture);
  }
  for (const auto& [chart, place] : places.charts) {
    if (place.w > 0) chart->draw(frame, place);
  }
  if (viewport.bare) return;
  toolbar_.draw(frame);
  draw_pointed_name(frame, viewport.box);
}

void Stage::draw_notices(const Frame& frame, Box& box) const {
  std::vector<std::string> lines = notices(frame.scene, frame.words);
  if (!refusal_.empty()) lines.push_back(refusal_);
  for (const std::string& notice : lines) {
    for (const std::string_view line : frame.paint.wrap(notice, Font::kSmallBold, box.w)) {
      frame.paint.text(box.cut_top(kTextRow).centre(), line, Font::kSmallBold,
                       notice == refusal_ ? frame.theme.danger : frame.theme.muted, kCentre, box.w);
    }
  }
}

}  // namespace ringlab::stage
