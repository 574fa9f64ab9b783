#pragma once

#include "web/bridge/blocks.h"

/// The judge's runs on their way to the learner's code, and the replies on their way back.
namespace ringlab::bridge {

using AttemptName = OneOf<"check", "add", "remove">;
using EndingName = OneOf<"finished", "crashed", "timed-out", "flooded">;
using RunReply = decltype(object<"RunReply">("output"_f = "", "ending"_f = EndingName(), "cause"_f = ""));

/// For each trial, its runs.
inline auto runs_of(const Session& session, AttemptName attempt) {
  const auto run = [](const judge::Run& it) {
    return object<"Run">("lines"_f = it.lines, "newProcess"_f = it.new_process);
  };
  const ExercisePlayer* exercise = session.player().exercise();
  using Runs = std::vector<std::vector<judge::Run>>;
  const Result<Runs> runs = exercise != nullptr ? exercise->runs(static_cast<Attempt>(attempt.index)) : Runs();
  return unless_refused(
      runs, [&](const Runs& trials) { return each(trials, [&](const auto& trial) { return each(trial, run); }); });
}

inline Result<> take_replies(Session& session, AttemptName attempt, const std::vector<std::vector<RunReply>>& replies) {
  const auto reply = [](const RunReply& it) {
    return judge::Reply{it["output"_f], static_cast<judge::Reply::Ending>(it["ending"_f].index), it["cause"_f]};
  };
  return session.take_replies(static_cast<Attempt>(attempt.index),
                              each(replies, [&](const auto& trial) { return each(trial, reply); }));
}

}  // namespace ringlab::bridge
