#include "core/sim/sim.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sim/commands/edits.h"
#include "core/sim/commands/queries.h"
#include "core/sim/work.h"

namespace ringlab {
namespace {

constexpr std::uint64_t kStep = kSecond / Model::kStepsPerSecond;

}  // namespace

std::span<const Sim::Control> Sim::controls() {
  static constexpr Control kControls[] = {{{"tick", "SECONDS", exactly(1)}, &Sim::tick},
                                          {{"baseline"}, &Sim::baseline},
                                          {{"undo"}, &Sim::revisit},
                                          {{"redo"}, &Sim::revisit},
                                          {{"reset"}, &Sim::reset},
                                          {{"history", "N", exactly(1)}, &Sim::revisit}};
  return kControls;
}

std::vector<std::string_view> Sim::verbs() {
  std::vector<std::string_view> verbs;
  for (const Syntax& each : syntax()) verbs.push_back(each.verb);
  return verbs;
}

std::vector<Syntax> Sim::syntax() {
  std::vector<Syntax> all;
  add_syntax(cluster_edits(), all);
  add_syntax(with_those_of_models({}, &ModelKind::commands), all);
  add_syntax(controls(), all);
  return all;
}

bool Sim::is_request(std::string_view verb) {
  const std::vector<RequestCommand> requests = with_those_of_models({}, &ModelKind::commands);
  return find_row(requests, verb) != nullptr;
}

Result<> Sim::run(std::string_view line, std::string_view gesture) {
  const Result<Command> command = read_command(line);
  RINGLAB_TRY(command);
  return run(*command, gesture);
}

Result<> Sim::run(const Command& command, std::string_view gesture) {
  if (command.verb.empty()) return {};
  if (find_row(cluster_edits(), command.verb) != nullptr) return edit(command, gesture);
  if (const Control* control = find_row(controls(), command.verb)) {
    RINGLAB_TRY(control->syntax.check(command));
    return (this->*control->run)(command);
  }
  for (const ModelKind* kind : model_kinds()) {
    const std::vector<RequestCommand> requests = kind->commands();
    if (const RequestCommand* request = find_row(requests, command.verb)) return send(*kind, *request, command);
  }
  return refuse(unknown("command", command.verb, verbs()));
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

  // A gesture that goes on is counted from where it began, and leaves no entry if it comes back there.
  const bool goes_on = !gesture.empty() && gesture == gesture_ && history_.position() > 0;
  State entry = history_.at(history_.position() - (goes_on ? 1 : 0));
  if (*next == *entry.cluster) {
    history_.pop();
    gesture_.clear();
  } else {
    if (!same_rule(*entry.cluster, *next))
      entry.change = std::make_shared<Change>(Change{counted_from.value_or(*entry.cluster), *next});
    entry.cluster = std::make_shared<Cluster>(std::move(*next));
    if (goes_on) {
      present().state = std::move(entry);
    } else {
      push(std::move(entry), {bookmark().last_beat, bookmark().last_beat, bookmark().invited});
    }
    gesture_ = gesture;
  }
  const bool chose_rule = has_started() && command.verb == cluster().rule().command()[0];
  follow(*last, chose_rule ? rule_command(cluster().rule()) : written(command));
  return {};
}

void Sim::follow(const Cluster& before, std::string_view line) {
  if (before == cluster()) return;
  const std::uint64_t start = work_;
  const ModelKind& kind = model_for(cluster());
  if (has_started() && &kind == &model_for(before) && kind.check(cluster()) &&
      timeline_.model_to_change().follow(before, *this)) {
    timeline_.add_change(line, work_ - start + work_of::edit(before));
  } else {
    timeline_ = {};
  }
}

Result<const Model*> Sim::model_or_fresh() const {
  if (has_started()) return model();
  RINGLAB_TRY(model_for(cluster()).check(cluster()));
  return derived_.get<Model>(state().cluster, [&] { return model_for(cluster()).start(*this); });
}

Result<> Sim::send(const ModelKind& kind, const RequestCommand& request, const Command& command) {
  RINGLAB_TRY(request.syntax.check(command));
  RINGLAB_TRY(kind.is_chosen(cluster()));
  RINGLAB_TRY(kind.check(cluster()));
  // On a copy, which leaves the present one for Undo, or as it is if the request is refused.
  Timeline next = timeline_;
  if (!has_started()) next.begin(cluster(), kind.start(*this));
  const std::uint64_t start = work_;
  RINGLAB_TRY(request.send(next.model_to_change(), *this, command.args));
  next.add_request(written(command), work_ - start);
  charge(next.model()->footprint() / work_of::kBytesCopied);
  push(state(), {bookmark().last_beat, bookmark().last_beat, bookmark().invited});
  timeline_ = std::move(next);
  return {};
}

std::uint64_t Sim::steps_in(std::uint64_t span) const { return (timeline_.elapsed() % kStep + span) / kStep; }

Result<std::uint64_t> Sim::span_of_tick(std::string_view seconds) const {
  const Result<std::uint64_t> span = read_decimal(seconds, "the seconds in one tick", limits::kTickSeconds);
  RINGLAB_TRY(span);
  RINGLAB_TRY(model_for(cluster()).check(cluster()));
  if (work_of::requests(cluster(), steps_in(*span)) > limits::kTickRequests) {
    return refuse(
        cat({"the limit for one tick is ", grouped(limits::kTickRequests), " requests and copies; tick for less"}));
  }
  return span;
}

std::uint64_t Sim::span_of_a_frame() const {
  return kStep * std::max<std::uint64_t>(limits::kFrameWork / work_of::tick(cluster(), 1), 1);
}

Sim::Slice Sim::slice(std::string_view line) const {
  const Result<Command> command = read_command(line);
  const bool is_tick = command && command->verb == "tick" && command->args.size() == 1;
  const std::uint64_t span = is_tick ? span_of_tick(command->args[0]).value_or(0) : 0;
  const std::uint64_t now = span_of_a_frame();
  if (span <= now) return {std::string(line)};
  return {"tick " + decimal_text(now), "tick " + decimal_text(span - now),
          static_cast<double>(now) / static_cast<double>(span)};
}

Result<> Sim::tick(const Command& command) {
  const Result<std::uint64_t> span = span_of_tick(command.args[0]);
  RINGLAB_TRY(span);
  advance(*span);
  return {};
}

void Sim::advance(std::uint64_t span) {
  const std::uint64_t start = work_;
  if (!has_started()) timeline_.begin(cluster(), model_for(cluster()).start(*this));
  const std::uint64_t steps = steps_in(span);
  charge(work_of::tick(cluster(), steps));
  timeline_.model_to_change().advance(steps, *this);
  timeline_.add_tick(span, work_ - start);
}

Result<> Sim::baseline(const Command& /*command*/) {
  charge(work_of::edit(cluster()));
  Cluster marked = cluster();
  marked.baseline = nullptr;  // Or each baseline would keep all the earlier ones alive.
  marked.baseline = std::make_shared<Cluster>(marked);
  present().state = {std::make_shared<Cluster>(std::move(marked))};
  gesture_.clear();
  return {};
}

Result<> within_budget(const Sim& sim, std::uint64_t budget, int line) {
  if (sim.work() <= budget) return {};
  return refuse(
      cat({"this asks for too much work; the limit is ", grouped(limits::kWork), " keys, points and requests handled"}),
      line);
}

}  // namespace ringlab
