#pragma once

#include <functional>

#include "core/lesson/player/audience.h"
#include "core/lesson/player/drill_player.h"
#include "core/lesson/player/events.h"
#include "core/lesson/player/exercise_player.h"
#include "core/lesson/record/link.h"
#include "core/lesson/record/own_scene.h"
#include "core/lesson/script/script.h"
#include "core/sim/replay.h"

namespace ringlab {

/// The step that is open: its script, which the text describes, and the live scene, which the stage draws and the
/// learner may change. Until a step is opened there is only the scene. Whatever happens goes into `events()`.
class StepPlayer {
 public:
  /// Takes the step up as `progress` says. `step` must be one of `lesson`'s.
  void open(std::shared_ptr<const Lesson> lesson, const Step& step, StepProgress progress);
  /// Puts a scene that `own_scene` gave earlier in place of the scripted one, unless it cannot be read.
  void resume_scene(const std::string& stored);
  /// Puts a link's scene on the stage, as a change that can be undone.
  void show_link(Link link);
  /// Makes this the scene that a figure starts from, and that `reset` goes back to.
  void start_from(Scene scene);
  /// Takes effect from the next step that is opened.
  void set_audience(Audience audience) { audience_ = std::move(audience); }
  /// Takes the results that another window on this step has saved.
  void take_results(StepProgress saved);

  /// Runs a command of the scene. Making a beat's change by hand ends the beat, and Undo takes the text along.
  Result<> run(const Command& command, std::string_view gesture);
  /// Takes back the latest change and leaves nothing to redo, if that gesture made it.
  void cancel(std::string_view gesture) { scene_.sim.cancel(gesture); }
  /// The learner's own pause ends with the step, or it would open frozen long after they had forgotten why.
  void end_own_pause() { scene_.view.paused &= scripted_view_.paused; }
  /// Has the learner's code judged by its replies, and draws what the judge found.
  Result<> take_replies(Attempt attempt, std::span<const std::vector<judge::Reply>> replies);

  /// A scene that was stored, shared or undone long ago has its requests replayed. From now on, a replay that takes
  /// more than this `work` is left for `advance_replay`. The stage stays as it was until that is done.
  void replay_in_slices(std::uint64_t work) { work_at_once_ = work; }
  /// Null unless one is under way.
  [[nodiscard]] const Replay* replay() const { return waiting_ ? &waiting_->replay : nullptr; }
  void advance_replay(std::uint64_t work);
  /// Has the next `advance_replay` bring the scene without its requests.
  void stop_replay();

  /// Real time, for traffic that is running.
  void elapse(double seconds);
  /// To be called after each command that may have changed the simulation.
  void check_tasks();

  // The lesson's commands of the same names; see docs/commands.md.
  Result<> go(Args args);
  Result<> guess(Args args);
  Result<> pick(Args args);
  Result<> press(Args args);
  Result<> draw_check(Args args);
  Result<> rejoin(Args args);
  Result<> reset(Args args);
  /// To the beat before, which there must be, and the scene that the learner left there. Guesses, tasks and rounds that
  /// were scored all stay.
  void go_back();

  [[nodiscard]] const Audience& audience() const { return audience_; }
  /// Whether this step has anything before what it now shows.
  [[nodiscard]] bool can_go_back() const { return live_beat() > 0 || (audience_.projected && is_in_mid_drill()); }
  /// Whether a drill has got past asking its first round.
  [[nodiscard]] bool is_in_mid_drill() const { return drill_ && (drill_->number() > 0 || drill_->answered()); }

  [[nodiscard]] bool is_open() const { return script_ != nullptr; }
  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] bool running() const;
  [[nodiscard]] const StepProgress& progress() const { return progress_; }
  [[nodiscard]] const std::shared_ptr<const Script>& script() const { return script_; }
  /// The beats that are showing.
  [[nodiscard]] std::span<const Beat> beats() const { return std::span(script_->beats).first(progress_.beat + 1); }
  [[nodiscard]] bool finished() const { return progress_.beat + 1 == script_->beats.size(); }
  /// Null until the step has come to a drill.
  [[nodiscard]] const DrillPlayer* drill() const { return drill_ ? &*drill_ : nullptr; }
  /// Null if the step has none.
  [[nodiscard]] const ExercisePlayer* exercise() const { return exercise_ ? &*exercise_ : nullptr; }

  /// The question that a guess would now go to, if any.
  [[nodiscard]] const Question* open_question() const;
  /// The guess at a beat's prediction: what is ticked while it is open, and what was judged once it is past.
  [[nodiscard]] Guess guess_at(std::size_t beat) const;

  /// Whether the learner has changed the stage unasked, so that the text no longer describes it.
  [[nodiscard]] bool off_script() const;
  /// What the learner made of the stage, as `write_own_scene` gives it; empty if opening the step would give it back.
  [[nodiscard]] std::string own_scene() const;
  /// Whether the task is ticked, though the scene in which it was done is no longer in the history.
  [[nodiscard]] bool lacks_scene_of(std::size_t task) const {
    return progress_.tasks_done.contains(task) && !tasks_in_history_.contains(task);
  }

  [[nodiscard]] const EventLog& events() const { return events_; }
  EventLog& events() { return events_; }

 private:
  /// A replay, and what is to be done with it.
  struct Waiting {
    Replay replay;
    std::function<void(StepPlayer&, const Replay&)> then;
    std::string own_scene;  ///< The stored scene that it is for, if any. That is what is saved meanwhile.
  };

  [[nodiscard]] const Beat& beat() const { return beats().back(); }
  /// The beat that the stage is about. A drill's closing text has no scene of its own.
  [[nodiscard]] std::size_t live_beat() const { return drill_ ? script_->beats.size() - 2 : progress_.beat; }
  /// The scene that the text now describes.
  [[nodiscard]] const Scene& scripted() const { return drill_ ? drill_->scene() : beat().scene; }
  /// A step with nothing to press and no figure in its text is true of any scene.
  [[nodiscard]] bool is_free_play() const { return script_->beats.size() == 1 && !script_->beats[0].measured; }
  /// The script's scenes up to the present one, as if the learner had only pressed its buttons.
  [[nodiscard]] Sim scripted_history() const;

  void set_beat(std::size_t beat);
  /// Notes the beat on the present entry of the history.
  void mark_beat();
  void set_view(const View& view);
  /// Shows Undo and Redo in a beat that has no such controls, if the learner needs them to get back to a later beat.
  void offer_the_way_onward();
  /// Takes `scripted_history()` in place of the live scene.
  void cut_to_script();
  /// Counts the ticked tasks whose claims hold as done in this history.
  void confirm_ticks();
  /// Runs `commands` on a copy of `from`. The work counts against the live scene's budget.
  [[nodiscard]] Result<Scene> attempt(const Scene& from, const Lines& commands) const;
  void follow_history();
  void follow_change(const Command& command, bool was_on_script);
  [[nodiscard]] std::optional<std::size_t> beat_reached_by(const Command& command) const;
  void tick_off_tasks();

  Result<> take_pick(std::uint32_t picked);
  /// Shows the verdict on the beat's guess, if any, and the next beat's text and view.
  void end_beat();
  void reopen_question();

  // In step_player_stored.cpp.
  void wait_for(Waiting waiting);
  void take_scene(const OwnScene& own, const Replay& replay);
  void take_link(const Link& link, const Replay& replay);
  /// Whether this move in the history needs a replay, and has been left to follow it.
  bool run_after_replay(const Command& command);

  // In step_player_practice.cpp.
  void draw_verdict();
  void take_up_round();
  void answer_round();
  void take_back_round();
  void finish_drill_if_played();

  void reveal(const Question& question, const Guess& guess);
  /// Shows on the stage what the reply to that guess speaks of.
  void point_out(const Question& question, const Guess& guess);
  void point_out_last_answer();

  Audience audience_;
  std::shared_ptr<const Lesson> lesson_;
  const Step* step_ = nullptr;
  std::shared_ptr<const Script> script_;
  StepProgress progress_;
  std::optional<DrillPlayer> drill_;
  std::optional<ExercisePlayer> exercise_;

  Scene scene_;
  View scripted_view_;  ///< As the lesson last set it, to tell the learner's own pause and speed from the lesson's.
  std::set<std::size_t> tasks_in_history_;  ///< Those that were done in the live scene's history.
  int costly_task_checks_ = 0;              ///< Since the latest command.
  std::optional<Waiting> waiting_;
  std::uint64_t work_at_once_ = UINT64_MAX;
  EventLog events_;
};

}  // namespace ringlab
