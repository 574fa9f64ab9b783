#include "core/lesson/player/exercise_player.h"

#include "core/base/text.h"

namespace ringlab {

bool ExercisePlayer::can(Attempt attempt) const {
  if (attempt == Attempt::kCheck) return !exercise_->trials.empty();
  return servers_ > 0 && servers_after(attempt) > 0 && servers_after(attempt) <= judge::kMostResized;
}

std::vector<judge::Trial> ExercisePlayer::trials_of(Attempt attempt) const {
  if (attempt != Attempt::kCheck) return {judge::resizing(servers_, servers_after(attempt))};
  std::vector<judge::Trial> trials;
  trials.reserve(exercise_->trials.size());
  for (const judge::Trial* trial : exercise_->trials) trials.push_back(*trial);
  return trials;
}

Result<std::vector<std::vector<judge::Run>>> ExercisePlayer::runs(Attempt attempt) const {
  if (!can(attempt)) return refuse("this exercise does not offer that now");
  std::vector<std::vector<judge::Run>> all;
  for (const judge::Trial& trial : trials_of(attempt)) all.push_back(trial.runs());
  return all;
}

Result<> ExercisePlayer::take(Attempt attempt, std::span<const std::vector<judge::Reply>> replies,
                              StepProgress& progress) {
  const std::vector<judge::Trial> trials = can(attempt) ? trials_of(attempt) : std::vector<judge::Trial>();
  if (replies.empty() || replies.size() > trials.size()) return refuse("those are not the replies to this exercise");
  if (attempt != Attempt::kCheck) {
    comparison_ = trials[0].verdict(replies[0]);
    shown_.reset();
    if (comparison_->passed) servers_ = servers_after(attempt);
    return {};
  }

  verdicts_.clear();
  comparison_.reset();
  decltype(progress.passed) passed;
  for (std::size_t i = 0; i < replies.size(); ++i) {
    verdicts_.push_back(trials[i].verdict(replies[i]));
    if (verdicts_.back().passed) passed.emplace(trials[i].id);
  }
  if (passed.size() >= progress.passed.size()) progress.passed = std::move(passed);
  const auto failure = std::ranges::find(verdicts_, false, &judge::Verdict::passed);
  shown_ = std::min(static_cast<std::size_t>(failure - verdicts_.begin()), verdicts_.size() - 1);
  return {};
}

Result<> ExercisePlayer::show(std::string_view number) {
  if (verdicts_.empty()) return refuse("no check has been run");
  const Result<std::uint64_t> wanted = read_whole(number, "the check's number", 1, verdicts_.size());
  RINGLAB_TRY(wanted);
  shown_ = static_cast<std::size_t>(*wanted - 1);
  return {};
}

Lines ExercisePlayer::drawing() const {
  if (!shown_ && !comparison_) return {};
  return numbered_lines(shown_ ? verdicts_[*shown_].scene : comparison_->scene);
}

}  // namespace ringlab
