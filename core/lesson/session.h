#pragma once

#include "core/lesson/player/step_player.h"
#include "core/lesson/record/record.h"

namespace ringlab {

/// A learner's way through a lesson: which step is open, and the record of what they have done. Every front end has
/// one, sends it commands, and shows what it holds. With no lesson loaded it is just a scene.
class Session {
 public:
  /// Opens the lesson's first step. Problems with its form leave the session as it was.
  Problems load(std::string_view markdown);
  /// In place of a lesson, one scene with no text.
  Problems load_figure(std::string_view commands);
  /// The same for a scene that is already made, with the words of the lesson that it is from.
  void load_figure(const Scene& scene, const Words& words);
  /// Cuts the lesson down to the steps from `first` to `last`.
  Result<> restrict_to(std::string_view first, std::string_view last);
  /// The audience stays when another lesson is loaded. Set it before any progress is restored.
  void set_audience(Audience audience);

  /// One command on each line. They all take effect, or none does. See `Sim::run` for `gesture`.
  Result<> run(std::string_view commands, std::string_view gesture = {});
  /// Takes back the latest change and leaves nothing to redo, if that gesture made it.
  void cancel(std::string_view gesture);
  [[nodiscard]] Result<std::string> query(std::string_view line) const;
  /// A line as it is typed into a command box: a command, which prints nothing, or `print QUERY`.
  Result<std::string> enter(std::string_view line);
  /// The commands that a session has beyond those of its scene.
  static std::vector<std::string_view> lesson_verbs();
  /// Real time, for traffic that is running.
  void elapse(double seconds);

  /// See `StepPlayer::replay_in_slices`. A command finishes a replay that is under way. Do so before a query too.
  void replay_in_slices(std::uint64_t work) { player_.replay_in_slices(work); }
  void advance_replay(std::uint64_t work);
  void finish_replay() { advance_replay(UINT64_MAX); }
  /// Brings the scene at once, and starts its requests afresh.
  void stop_replay();

  [[nodiscard]] std::string save() const { return write_progress(progress()); }
  Result<> restore(std::string_view saved);
  /// Takes the guesses and drill results from `saved`, as another window on the lesson wrote it, and stays in place.
  Result<> catch_up(std::string_view saved);
  /// The notebook is the learner's own scenes and typed text. Restore it after the progress.
  [[nodiscard]] std::string save_notebook() const;
  Result<> restore_notebook(std::string_view saved);
  Result<> catch_up_notebook(std::string_view saved);
  /// What is in a text box of the open step. A front end names its boxes as it likes.
  [[nodiscard]] std::string typed(std::string_view box) const;
  Result<> type(std::string_view box, std::string_view text);

  /// The learner's class in one of `kLanguages`. It is the same in every step, and is the starter until they change it.
  [[nodiscard]] std::string code(std::size_t language) const;
  Result<> keep_code(std::size_t language, std::string_view text);
  /// The one of `kLanguages` that they last chose.
  [[nodiscard]] std::optional<std::size_t> code_language() const;
  void choose_code_language(std::size_t language);
  Result<> take_replies(Attempt attempt, std::span<const std::vector<judge::Reply>> replies);

  [[nodiscard]] Result<std::string> link() const;
  Result<> open_link(std::string_view text);
  /// Makes the scene of a link the one that the open figure starts from.
  Result<> open_link_as_figure(std::string_view text);

  [[nodiscard]] const Lesson& lesson() const { return *lesson_; }
  [[nodiscard]] const Words& words() const { return lesson_->words; }
  [[nodiscard]] bool has_lesson() const { return player_.is_open(); }
  [[nodiscard]] bool is_figure() const { return figure_; }
  /// The steps on offer, and which of them is open.
  [[nodiscard]] std::span<const Step> steps() const { return steps_; }
  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] const Step& step() const { return steps_[index_]; }

  [[nodiscard]] const StepPlayer& player() const { return player_; }
  [[nodiscard]] const Scene& scene() const { return player_.scene(); }
  [[nodiscard]] const EventLog& events() const { return player_.events(); }
  [[nodiscard]] const Progress& progress() const { return record_.progress; }

 private:
  /// A command that moves between steps, or one that is for the open step.
  struct LessonCommand {
    Syntax syntax;
    std::variant<Result<> (Session::*)(Args), Result<> (StepPlayer::*)(Args)> run;
  };
  static std::span<const LessonCommand> lesson_commands();

  Result<> run_one(const Command& command, std::string_view gesture);
  /// Adds the events for what this turn has done to the cluster and to the followed key.
  void note_changes(const std::shared_ptr<const Cluster>& before, const std::optional<std::string>& followed);
  Result<> go_to_step(Args args);
  Result<> next(Args args);
  Result<> back(Args args);
  Result<> go_back(Args args);
  Result<> resume(Args args);
  Result<> again(Args args);
  Result<> forget(Args args);

  [[nodiscard]] Result<> need_lesson() const;
  [[nodiscard]] Result<std::size_t> find_step(std::string_view id_or_number) const;
  void begin(Lesson lesson, bool figure);
  /// Forgets all that the learner did, and opens that step.
  void start_over(std::size_t index);
  /// Opens the step at its first beat, with no task ticked. Its guesses and scores stay.
  void open_afresh(std::size_t index);
  /// Opens the step as the learner left it. If `beat` is given, it opens at that beat.
  void take_up(std::size_t index, std::optional<std::size_t> beat = {});
  void open(std::size_t index, StepProgress progress);
  void resume_own_scene();
  /// The open step's page of the notebook, brought up to date.
  [[nodiscard]] NotebookPage open_page() const;
  /// Brings the record up to date with the open step.
  void keep();
  void end_turn();

  std::shared_ptr<const Lesson> lesson_ = std::make_shared<Lesson>();
  std::span<const Step> steps_;  ///< Of `lesson_`.
  std::size_t index_ = 0;
  bool figure_ = false;
  StepPlayer player_;
  Record record_;
};

}  // namespace ringlab
