// The part of `Sim` that leaves one moment for another: Undo, and scenes taken from elsewhere.
#include <utility>

#include "core/sim/replay.h"
#include "core/sim/sim.h"
#include "core/sim/work.h"

namespace ringlab {

Sim::Sim(State scene, Timeline timeline) : scene_(std::move(scene)) { resume(std::move(timeline)); }

Result<std::size_t> Sim::destination(const Command& command) const {
  RINGLAB_TRY(find_row(controls(), command.verb)->syntax.check(command));
  const std::size_t now = history_.position();
  if (command.verb == "undo") return now > 0 ? Result<std::size_t>(now - 1) : refuse("there is nothing to undo");
  if (command.verb == "redo")
    return now + 1 < history_.size() ? Result<std::size_t>(now + 1) : refuse("there is nothing to redo");
  return read_whole(command.args[0], "the place in the history", 0, history_.size() - 1);
}

Result<> Sim::reset(const Command& /*command*/) {
  adopt(Sim(scene_));
  return {};
}

Result<> Sim::revisit(const Command& command) {
  const Result<std::size_t> position = destination(command);
  RINGLAB_TRY(position);
  go_to(*position);
  return {};
}

bool Sim::cancel(std::string_view gesture) {
  if (gesture.empty() || gesture != gesture_ || history_.position() == 0) return false;
  history_.pop();
  resume(present().timeline);
  return true;
}

void Sim::push(State state, Bookmark bookmark) {
  gesture_.clear();
  present().timeline = timeline_;
  history_.push({.state = std::move(state), .bookmark = bookmark});
}

void Sim::go_to(std::size_t position) {
  if (position == history_.position()) return;
  charge(work_of::move_in_history(cluster()));
  // Redo comes back to this instant. But the next Undo is still to the instant before the change, so time that has
  // passed since an Undo is not kept on going forward.
  if (position < history_.position()) present().timeline = timeline_;
  history_.go_to(position);
  resume(present().timeline);
}

void Sim::adopt(const Sim& other, Bookmark bookmark) {
  gesture_.clear();
  if (!agrees_with(state(), other.state()) || !agrees_with(other.state(), state()) ||
      !timeline_.has_requests_of(other.timeline_))
    push(other.state(), bookmark);
  timeline_ = other.timeline_;
}

void Sim::amend(const Sim& other) {
  gesture_.clear();
  present().state = other.state();
  timeline_ = other.timeline_;
}

void Sim::become(State state) {
  gesture_.clear();
  const std::shared_ptr<const Cluster> last = std::exchange(present().state, std::move(state)).cluster;
  follow(*last, Timeline::change_to(cluster()));
}

void Sim::take_history(History history, Timeline timeline) {
  history_ = std::move(history);
  resume(std::move(timeline));
}

Sim Sim::snapshot() const {
  Sim copy(state(), timeline_);
  copy.scene_ = scene_;
  if (has_started()) charge(model()->footprint());
  return copy;
}

void Sim::begin_scene(bool keep_change) {
  scene_ = {.cluster = state().cluster, .change = keep_change ? state().change : nullptr};
  history_ = History({scene_});
  gesture_.clear();
}

void Sim::resume(Timeline timeline) {
  gesture_.clear();
  timeline_ = std::move(timeline);
  if (!timeline_.needs_replay()) return;
  Replay replay(timeline_, state().cluster);
  replay.advance();
  charge(replay.work());
  timeline_ = replay.timeline();
}

}  // namespace ringlab
