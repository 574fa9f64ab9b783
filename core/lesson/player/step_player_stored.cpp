// The part of `StepPlayer` that saves the learner's scene, and brings back one that was saved or shared.
#include "core/lesson/player/step_player.h"
#include "core/sim/commands/stored_cluster.h"

namespace ringlab {

std::string StepPlayer::own_scene() const {
  if (!is_open()) return "";
  if (waiting_ && !waiting_->own_scene.empty()) return waiting_->own_scene;
  OwnScene own{scene_.sim.history(), scene_.sim.timeline(), tasks_in_history_};
  if (const std::vector<std::string> view = describe(scene_.view); view != describe(scripted().view)) {
    for (const std::string& line : view) own.view.push_back({line});
  }
  const Sim fresh = scripted_history();
  std::string text = write_own_scene(own);
  return text == write_own_scene({fresh.history(), fresh.timeline()}) ? "" : text;
}

void StepPlayer::resume_scene(const std::string& stored) {
  Result<OwnScene> own = read_own_scene(stored);
  if (!own) return;
  fit_to_script(*own, script_->beats);
  Replay replay(*own->timeline, own->history.now().cluster);
  wait_for({std::move(replay),
            [own = std::move(*own)](StepPlayer& player, const Replay& done) { player.take_scene(own, done); }, stored});
}

void StepPlayer::take_scene(const OwnScene& own, const Replay& replay) {
  scene_.sim.take_history(own.history, replay.timeline());
  tasks_in_history_ = own.tasks;
  // The text may have gone on without it, in another window or on another device. Then Undo brings it back.
  const bool left_behind = scene_.sim.bookmark().last_beat != live_beat() && !drill_;
  if (left_behind) scene_.sim.adopt(scripted().sim, {progress_.beat, progress_.beat});
  if (!drill_) mark_beat();
  offer_the_way_onward();
  if (!left_behind) std::ignore = scene_.run(own.view, UINT64_MAX);
  confirm_ticks();
  events_.add(SceneCut{});
}

void StepPlayer::show_link(Link link) {
  if (drill_) return;  // A drill sets its own scenes, and asks about those.
  if (const Sim& written = scripted().sim; stored_alike(link.state, written.state())) {
    link.state = written.state();
    if (!link.timeline) link.timeline = Timeline(written.timeline().text());
  }
  wait_for({Replay(link.timeline.value_or(Timeline()), link.state.cluster),
            [link](StepPlayer& player, const Replay& replay) { player.take_link(link, replay); }});
}

void StepPlayer::take_link(const Link& link, const Replay& replay) {
  const Bookmark here{progress_.beat, progress_.beat};
  const Sim shown(link.state, replay.timeline());
  if (!matches_script(shown, scene_.sim)) {
    // So that Undo takes back the change or request that the picture is about, and not all that led up to it.
    if (const std::optional<Sim> earlier = replay.before_last_event()) {
      scene_.sim.adopt(*earlier, here);
    } else if (link.state.change) {
      scene_.sim.adopt(Sim({std::make_shared<Cluster>(link.state.change->before)}), here);
    }
  }
  scene_.sim.adopt(shown, here);
  scene_.sim.bookmark().invited = link.invited;
  std::ignore = scene_.run(link.view, UINT64_MAX);  // `read_link` has tried them.
  events_.add(SceneCut{});
}

bool StepPlayer::run_after_replay(const Command& command) {
  const History& history = scene_.sim.history();
  const std::size_t position = scene_.sim.destination(command).value_or(history.position());
  if (position == history.position() || !history.moment(position).timeline.needs_replay()) return false;
  const auto then = [command, position](StepPlayer& player, const Replay& replay) {
    player.scene_.sim.take_timeline(position, replay.timeline());
    std::ignore = player.run(command, {});
  };
  wait_for({Replay(history.moment(position).timeline, history.at(position).cluster), then});
  return true;
}

void StepPlayer::wait_for(Waiting waiting) {
  advance_replay(UINT64_MAX);  // An earlier one comes first.
  waiting_ = std::move(waiting);
  advance_replay(work_at_once_);
}

void StepPlayer::advance_replay(std::uint64_t work) {
  if (!waiting_) return;
  waiting_->replay.advance(work);
  if (!waiting_->replay.is_done()) return;
  const Waiting over = std::move(*waiting_);
  waiting_.reset();
  scene_.sim.charge(over.replay.work());
  over.then(*this, over.replay);
}

void StepPlayer::stop_replay() {
  if (waiting_) waiting_->replay.stop();
}

}  // namespace ringlab
