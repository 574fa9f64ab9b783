#include "core/sim/sim.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sim/commands/edits.h"
#include "core/sim/commands/queries.h"
#include "core/sim/work.h"

namespace ringlab {
namespace {

constexpr std::uint64_t kSecond = 10'000;
constexpr std::uint64_t kStep = kSecond / Traffic::kStepsPerSecond;

}  // namespace

std::span<const Sim::Control> Sim::controls() {
  static constexpr Control kControls[] = {{{"tick", "SECONDS", exactly(1)}, &Sim::tick},
                                          {{"write", "KEY [NAME…]", at_least(1)}, &Sim::write},
                                          {{"read", "KEY [NAME…]", at_least(1)}, &Sim::read},
                                          {{"baseline"}, &Sim::baseline},
                                          {{"undo"}, &Sim::undo},
                                          {{"redo"}, &Sim::redo},
                                          {{"reset"}, &Sim::reset},
                                          {{"history", "N", exactly(1)}, &Sim::revisit}};
  return kControls;
}

std::vector<std::string_view> Sim::verbs() {
  std::vector<std::string_view> verbs;
  add_verbs(cluster_edits(), verbs);
  add_verbs(controls(), verbs);
  return verbs;
}

std::vector<Syntax> Sim::syntax() {
  std::vector<Syntax> all;
  add_syntax(cluster_edits(), all);
  add_syntax(controls(), all);
  return all;
}

Result<> Sim::run(std::string_view line, std::string_view gesture) {
  const Result<Command> command = read_command(line);
  RINGLAB_TRY(command);
  return run(*command, gesture);
}

Result<> Sim::run(const Command& command, std::string_view gesture) {
  if (command.verb.empty()) return {};
  if (find_row(cluster_edits(), command.verb) != nullptr) return edit(command, gesture);
  const Control* control = find_row(controls(), command.verb);
  if (control == nullptr) return refuse(unknown("command", command.verb, verbs()));
  RINGLAB_TRY(control->syntax.check(command));
  return (this->*control->run)(command.args);
}

Result<std::string> Sim::query(std::string_view line) const {
  const Result<Measurement> measured = measure(*this, line);
  RINGLAB_TRY(measured);
  return printed(*measured);
}

Result<> Sim::edit(const Command& command, std::string_view gesture) {
  const std::shared_ptr<const Cluster> last = state().cluster;
  charge(work_of::edit(*last));
  Result<Cluster> next = edited(*last, command);
  RINGLAB_TRY(next);
  if (work_of::demand(*next) > limits::kTickRequests) {
    return refuse(
        cat({"the limit for the walk to all copies of the hot keys is ", grouped(limits::kTickRequests), " points"}));
  }
  if (*next == *last) return {};
  std::optional<Cluster> counted_from;
  if (next->baseline) {
    counted_from = *next->baseline;
    counted_from->keys = next->keys;
    RINGLAB_TRY(check_limits(*counted_from));
  }

  if (!gesture.empty() && gesture == gesture_) history_.pop();
  gesture_.clear();
  if (*next != cluster()) {
    State entry = state();
    if (!same_rule(cluster(), *next))
      entry.change = std::make_shared<Change>(Change{counted_from.value_or(cluster()), *next});
    entry.cluster = std::make_shared<Cluster>(std::move(*next));
    history_.push(std::move(entry));
    gesture_ = gesture;
  }
  follow(*last);
  return {};
}

void Sim::follow(const Cluster& before) {
  if (!has_started() || before == cluster()) return;
  if (store_) return follow_with_store(before);
  if (cluster().store.on || !Traffic::check(cluster())) {
    traffic_.reset();  // The next tick says why.
    unspent_ = 0;
    return;
  }
  charge(work_of::following_change(before, cluster()));
  traffic_->follow(before, cluster());
  if (cluster().replicas > before.replicas) traffic_->replicate(cluster(), layout(), demand());
  if (cluster().replicas < before.replicas) traffic_->drop_copies(cluster(), layout(), before.replicas);
}

Result<std::uint64_t> Sim::span_of_tick(std::string_view seconds) const {
  const Result<std::uint64_t> span = read_decimal(seconds, "the seconds in one tick", limits::kTickSeconds);
  RINGLAB_TRY(span);
  RINGLAB_TRY(cluster().store.on ? Store::check(cluster()) : Traffic::check(cluster()));
  if (work_of::requests(cluster(), (unspent_ + *span) / kStep) > limits::kTickRequests) {
    return refuse(
        cat({"the limit for one tick is ", grouped(limits::kTickRequests), " requests and copies; tick for less"}));
  }
  return span;
}

Sim::Slice Sim::slice(std::string_view line) const {
  const Result<Command> command = read_command(line);
  const bool is_tick = command && command->verb == "tick" && command->args.size() == 1;
  const std::uint64_t span = is_tick ? span_of_tick(command->args[0]).value_or(0) : 0;
  const std::uint64_t now = kStep * std::max<std::uint64_t>(limits::kFrameWork / work_of::tick(cluster(), 1), 1);
  if (span <= now) return {std::string(line)};
  return {"tick " + decimal_text(now), "tick " + decimal_text(span - now),
          static_cast<double>(now) / static_cast<double>(span)};
}

Result<> Sim::tick(Args args) {
  const Result<std::uint64_t> span = span_of_tick(args[0]);
  RINGLAB_TRY(span);
  const std::uint64_t steps = (unspent_ + *span) / kStep;
  charge(work_of::tick(cluster(), steps));
  unspent_ = (unspent_ + *span) % kStep;

  if (cluster().store.on) {
    RINGLAB_TRY(start_store());
    for (std::uint64_t i = 0; i < steps; ++i) store_->step(cluster(), *copies());
    return {};
  }
  const Demand& expected = demand();
  const Layout& placed = layout();
  if (!traffic_) {
    charge(work_of::filling_caches(cluster()));
    traffic_.emplace(cluster(), placed).replicate(cluster(), placed, expected);
  }
  for (std::uint64_t i = 0; i < steps; ++i) traffic_->step(cluster(), placed, expected);
  return {};
}

double Sim::time() const {
  std::uint64_t steps = store_ ? store_->steps_taken() : 0;
  if (traffic_) steps = traffic_->steps_taken();
  return static_cast<double>(steps * kStep + unspent_) / kSecond;
}

Result<> Sim::baseline(Args /*args*/) {
  charge(work_of::edit(cluster()));
  Cluster marked = cluster();
  marked.baseline = nullptr;  // Or each baseline would keep all the earlier ones alive.
  marked.baseline = std::make_shared<Cluster>(marked);
  history_.amend({.cluster = std::make_shared<Cluster>(std::move(marked)), .bookmark = state().bookmark});
  gesture_.clear();
  return {};
}

Result<> Sim::undo(Args /*args*/) {
  if (history_.position() == 0) return refuse("there is nothing to undo");
  go_to(history_.position() - 1);
  return {};
}

Result<> Sim::redo(Args /*args*/) {
  if (history_.position() + 1 == history_.size()) return refuse("there is nothing to redo");
  go_to(history_.position() + 1);
  return {};
}

Result<> Sim::reset(Args /*args*/) {
  adopt(Sim(scene_));
  return {};
}

Result<> Sim::revisit(Args args) {
  const Result<std::uint64_t> position = read_whole(args[0], "the place in the history", 0, history_.size() - 1);
  RINGLAB_TRY(position);
  go_to(static_cast<std::size_t>(*position));
  return {};
}

void Sim::go_to(std::size_t position) {
  const std::shared_ptr<const Cluster> last = state().cluster;
  charge(work_of::move_in_history(*last));
  gesture_.clear();
  history_.go_to(position);
  follow(*last);
}

void Sim::adopt(const Sim& other) {
  gesture_.clear();
  if (other.state().cluster != state().cluster &&
      (other.cluster() != cluster() || other.state().change != state().change ||
       !same_baseline(other.cluster(), cluster()))) {
    history_.push(other.state());
  }
  adopt_traffic(other);
}

void Sim::amend(const Sim& other) {
  gesture_.clear();
  history_.amend(other.state());
  adopt_traffic(other);
}

void Sim::take_history(History history) {
  const std::shared_ptr<const Cluster> last = state().cluster;
  gesture_.clear();
  history_ = std::move(history);
  follow(*last);
}

void Sim::adopt_traffic(const Sim& other) {
  traffic_ = other.traffic_;
  store_ = other.store_;
  unspent_ = other.unspent_;
}

Sim Sim::snapshot() const {
  Sim copy(state());
  copy.scene_ = scene_;
  copy.adopt(*this);
  if (traffic_) charge(work_of::keeping_traffic(cluster()));
  if (store_) charge(store_->footprint());
  return copy;
}

void Sim::begin_scene(bool keep_change) {
  scene_ = {.cluster = state().cluster, .change = keep_change ? state().change : nullptr};
  history_ = History(scene_);
  gesture_.clear();
}

std::shared_ptr<const Layout> Sim::layout_of(const Cluster& wanted) const {
  if (layouts_[0] && layouts_[0]->fits(wanted)) return layouts_[0];
  if (!layouts_[1] || !layouts_[1]->fits(wanted)) {
    charge(work_of::layout(wanted));
    // Keep the one that `moved` will be counted against, and free the other first: each can be tens of megabytes.
    if (layouts_[1] && state().change && layouts_[1]->fits(state().change->before)) std::swap(layouts_[0], layouts_[1]);
    layouts_[1] = nullptr;
    layouts_[1] = std::make_shared<Layout>(wanted, layouts_[0].get());
  }
  std::swap(layouts_[0], layouts_[1]);
  return layouts_[0];
}

const Demand& Sim::demand() const {
  if (demand_.first != state().cluster) {
    charge(work_of::demand(cluster()));
    demand_ = {state().cluster, std::make_shared<Demand>(cluster(), layout())};
  }
  return *demand_.second;
}

const Movement* Sim::movement() const {
  const std::shared_ptr<const Change>& change = state().change;
  if (change && movement_.first != change) {
    charge(work_of::movement(change->before, change->after));
    const std::shared_ptr<const Layout> after = layout_of(change->after);
    movement_ = {change, std::make_shared<Movement>(*change, *layout_of(change->before), *after)};
  }
  return change ? movement_.second.get() : nullptr;
}

Result<> within_budget(const Sim& sim, std::uint64_t budget, int line) {
  if (sim.work() <= budget) return {};
  return refuse(
      cat({"this asks for too much work; the limit is ", grouped(limits::kWork), " keys, points and requests handled"}),
      line);
}

}  // namespace ringlab
