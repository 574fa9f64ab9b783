#include "core/sim/replay.h"

#include <utility>

#include "core/base/limits.h"
#include "core/sim/commands/stored_cluster.h"
#include "core/sim/work.h"

namespace ringlab {
namespace {

/// Ticks that were joined may be longer than any one may be. Even with no requests, more than this is past the budget.
Result<std::uint64_t> joined_span(std::string_view seconds) { return read_decimal(seconds, "the time", 100'000); }

}  // namespace

Replay::Replay(Timeline timeline, std::shared_ptr<const Cluster> cluster)
    : timeline_(std::move(timeline)), cluster_(std::move(cluster)) {
  if (is_done()) return;
  constexpr std::string_view kTick = "tick ";
  const std::string text = timeline_.text();
  for (const std::string_view line : lines_of(text)) {
    lines_.emplace_back(line);
    if (line.starts_with(kTick)) whole_span_ += joined_span(line.substr(kTick.size())).value_or(0);
  }
}

void Replay::advance(std::uint64_t work) {
  for (const std::uint64_t start = sim_.work(); !is_done() && sim_.work() - start < work;) {
    if (span_left_ > 0) {
      const std::uint64_t span = std::min(span_left_, sim_.span_of_a_frame());
      sim_.advance(span);
      span_left_ -= span;
    } else if (lines_started_ == lines_.size()) {
      timeline_ = stored_alike(sim_.cluster(), *cluster_) ? sim_.timeline() : Timeline::restarted();
    } else if (!start_line(lines_[lines_started_++])) {
      stop();
    }
  }
}

double Replay::progress() const {
  return static_cast<double>(sim_.timeline().elapsed()) / static_cast<double>(std::max<std::uint64_t>(whole_span_, 1));
}

std::optional<Sim> Replay::before_last_event() const {
  if (timeline_.model() == nullptr) return std::nullopt;
  Sim earlier = sim_;
  return earlier.run("undo") ? std::optional(std::move(earlier)) : std::nullopt;
}

Result<> Replay::start_line(std::string_view line) {
  sim_.charge(work_of::command_line(line));
  RINGLAB_TRY(within_budget(sim_, limits::kWork, 0));
  const Result<Command> command = read_command(line);
  RINGLAB_TRY(command);
  if (!sim_.has_started()) sim_.begin_scene(false);
  if (command->verb == "tick" && command->args.size() == 1) return start_tick(command->args[0]);
  if (command->verb == Timeline::kWholeCluster && command->args.size() == 1) {
    const Result<Cluster> next = read_cluster(command->args[0], sim_);
    RINGLAB_TRY(next);
    sim_.push(sim_.state(), {});
    sim_.become({std::make_shared<Cluster>(*next)});
    return {};
  }
  if (find_row(Sim::controls(), command->verb) != nullptr) return refuse("that is no part of a timeline");
  return sim_.run(*command);
}

Result<> Replay::start_tick(std::string_view seconds) {
  const Result<std::uint64_t> span = joined_span(seconds);
  RINGLAB_TRY(span);
  RINGLAB_TRY(model_for(sim_.cluster()).check(sim_.cluster()));
  if (sim_.work() + work_of::tick(sim_.cluster(), sim_.steps_in(*span)) > limits::kWork)
    return refuse("it is past the budget");
  sim_.advance(0);  // Requests begin even with a tick of no length.
  span_left_ = *span;
  return {};
}

}  // namespace ringlab
