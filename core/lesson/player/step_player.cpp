#include "core/lesson/player/step_player.h"

#include <cmath>
#include <utility>

#include "core/base/text.h"
#include "core/lesson/player/guesses.h"
#include "core/lesson/player/task_list.h"
#include "core/lesson/scene/claims.h"
#include "core/sim/work.h"

namespace ringlab {
namespace {

constexpr std::string_view kNoQuestion = "there is no question to answer here";
/// A frame that came later than this is not made up for, or a slow machine would fall ever further behind.
constexpr double kLongestFrame = 0.25;
/// The first check after a command may have a ring to build. Tasks that are costly again wait for the next command.
constexpr int kMostCostlyChecks = 2;

/// Whether the stage holds out a handle for this change, so that making it is not straying from the text.
bool is_invited(const Command& command, const Scene& scene) {
  if (command.verb == "point") return scene.view.lets_drag(command.args[0]);
  if (Sim::is_request(command.verb)) return scene.view.offers(Control::kRequests);
  if (command.verb == "timeout") return scene.view.offers(Control::kTimeout);
  if (!scene.sim.cluster().store.on) return false;
  if (command.verb.ends_with("-zone")) return scene.view.offers(Control::kZones);
  if (command.verb.ends_with("-quorum")) return scene.view.offers(Control::kQuorum);
  return (command.verb == "fail" || command.verb == "recover") && scene.view.offers(Control::kFail);
}

/// A script that lets no time pass says nothing of the traffic, so that of `live` runs on, through the change.
Sim with_traffic(const Sim& scripted, const Sim& live) {
  if (scripted.has_started() || !live.has_started() || !live.timeline().has_requests_of({})) return scripted;
  Sim running = live;
  running.become(scripted.state());
  return running;
}

/// Those of `commands` that only change the view.
Lines view_lines(Lines commands) {
  std::erase_if(commands, [](const Line& line) { return find_row(view_edits(), verb_of(line)) == nullptr; });
  return commands;
}

/// The earlier entry of the history that the learner went on from at this beat, if there is one.
const Moment* left_at(std::size_t beat, const Sim& sim) {
  for (std::size_t position = sim.history().position() + 1; position-- > 0;) {
    const Moment& moment = sim.history().moment(position);
    if (moment.bookmark.first_beat > beat || moment.bookmark.last_beat < beat) continue;
    return position < sim.history().position() ? &moment : nullptr;
  }
  return nullptr;
}

/// Whether Undo or Redo would take the learner to a later point of the step.
bool leads_onward(const Sim& sim) {
  const History& history = sim.history();
  const std::size_t now = history.position();
  const bool after_reset = now > 0 && sim.bookmark().last_beat == 0 && history.moment(now - 1).bookmark.last_beat > 0;
  return after_reset || now + 1 < history.size();
}

}  // namespace

void StepPlayer::open(std::shared_ptr<const Lesson> lesson, const Step& step, StepProgress progress) {
  lesson_ = std::move(lesson);
  step_ = &step;
  progress_ = std::move(progress);
  waiting_.reset();
  drill_.reset();
  exercise_.reset();
  if (step.exercise() != nullptr) exercise_.emplace(*step.exercise());
  Problems for_the_author;  // `check_lesson` reports them; a learner gets the rest of the step.
  script_ = std::make_shared<Script>(play(*lesson_, step, limits::kWork, false, for_the_author));
  scene_.sim.charge(script_->work);

  // A drill's closing text is earned by playing, so it is not a place to start from.
  const std::size_t last = script_->beats.size() - (step.drill() != nullptr && script_->beats.size() > 1 ? 2 : 1);
  progress_.beat = std::min(progress_.beat, last);
  scene_.view.paused = false;
  tasks_in_history_.clear();
  cut_to_script();
  set_beat(progress_.beat);
  confirm_ticks();
  if (!drill_) point_out_last_answer();
}

Sim StepPlayer::scripted_history() const {
  Sim sim = drill_ ? drill_->round().asked.sim : script_->beats[0].scene.sim;
  if (drill_) {
    sim.bookmark() = {live_beat(), live_beat()};
    sim.adopt(drill_->scene().sim, sim.bookmark());
  }
  for (std::size_t beat = 1; !drill_ && beat <= progress_.beat; ++beat) {
    sim.adopt(script_->beats[beat].scene.sim, {beat, beat});
    sim.bookmark().last_beat = beat;
  }
  return sim;
}

void StepPlayer::start_from(Scene scene) {
  auto script = std::make_shared<Script>(*script_);
  script->beats[0].scene = std::move(scene);
  script_ = std::move(script);
  cut_to_script();
}

void StepPlayer::take_results(StepProgress saved) {
  saved.beat = progress_.beat;
  saved.tasks_done.insert(progress_.tasks_done.begin(), progress_.tasks_done.end());
  if (progress_.passed.size() > saved.passed.size()) saved.passed = progress_.passed;
  saved.done |= finished();
  const bool played_on = saved.rounds_played != progress_.rounds_played;
  if (!played_on) saved.round = progress_.round;
  progress_ = std::move(saved);
  if (drill_ && played_on) take_up_round();
}

void StepPlayer::cut_to_script() {
  const std::uint64_t work = scene_.sim.work();
  scene_.sim = scripted_history();
  scene_.sim.charge(work - std::min(work, scene_.sim.work()) + work_of::kNewScene);
  set_view(scripted().view);
  events_.add(SceneCut{});
}

void StepPlayer::set_view(const View& view) {
  const View old = std::exchange(scene_.view, view);
  const View old_script = std::exchange(scripted_view_, view);
  // The learner's own pause and speed outlast a beat. Those that the lesson set do not.
  if (old.paused && !old_script.paused) scene_.view.paused = true;
  if (view.speed == 1 && old.speed != old_script.speed) scene_.view.speed = old.speed;
  offer_the_way_onward();
}

void StepPlayer::offer_the_way_onward() {
  if (leads_onward(scene_.sim)) scene_.view.controls |= bits(Control::kUndo);
}

void StepPlayer::mark_beat() {
  Bookmark& bookmark = scene_.sim.bookmark();
  bookmark = {std::min(bookmark.first_beat, progress_.beat), progress_.beat, bookmark.invited};
}

void StepPlayer::set_beat(std::size_t beat) {
  progress_.beat = beat;
  progress_.done |= finished();
  mark_beat();
  set_view(script_->beats[beat].scene.view);
  if (step_->drill() != nullptr && !finished() && !script_->beats[beat].action) take_up_round();
}

bool StepPlayer::off_script() const {
  return is_open() && !is_free_play() && !scene_.sim.bookmark().invited && !matches_script(scene_.sim, scripted().sim);
}

Result<Scene> StepPlayer::attempt(const Scene& from, const Lines& commands) const {
  Scene trial = from;
  const std::uint64_t start = trial.sim.work();
  const Result<> done = trial.run(commands, start + limits::kWork);
  scene_.sim.charge(trial.sim.work() - start);
  RINGLAB_TRY(done);
  return trial;
}

Result<> StepPlayer::run(const Command& command, std::string_view gesture) {
  if (moves_in_history(command) && run_after_replay(command)) return {};
  const std::shared_ptr<const Cluster> before = scene_.sim.state().cluster;
  const bool was_on_script = !off_script();
  const std::size_t position = scene_.sim.history().position();
  RINGLAB_TRY(scene_.run(command, gesture));
  const bool is_request = Sim::is_request(command.verb);
  if (is_request) events_.add(RequestSent{});
  if (!is_open() || drill_) return {};
  // A drag that comes back to where it began is as good as undone.
  if (moves_in_history(command) || scene_.sim.history().position() < position) {
    follow_history();
  } else if (is_request || before != scene_.sim.state().cluster) {
    follow_change(command, was_on_script);
  }
  return {};
}

void StepPlayer::follow_history() {
  const std::size_t beat = std::min(scene_.sim.bookmark().last_beat, script_->beats.size() - 1);
  if (beat == progress_.beat) return offer_the_way_onward();
  set_beat(beat);
  reopen_question();
}

void StepPlayer::follow_change(const Command& command, bool was_on_script) {
  if (const std::optional<std::size_t> reached = beat_reached_by(command)) {
    tick_off_tasks();
    // However the learner came to this cluster, the text is about the way that the script did.
    scene_.sim.amend(with_traffic(script_->beats[*reached].scene.sim, scene_.sim));
    while (progress_.beat < *reached) end_beat();
    scene_.sim.bookmark() = {*reached, *reached};
    return;
  }
  scene_.view.crossed.clear();  // It marked a mistake about the cluster as it was.
  scene_.sim.bookmark().invited =
      was_on_script &&
      (is_invited(command, scene_) || TaskList(beats()).asked_for(command, scene_.sim, progress_.tasks_done));
}

std::optional<std::size_t> StepPlayer::beat_reached_by(const Command& command) const {
  if (scene_.sim.cluster() == scripted().sim.cluster()) return std::nullopt;
  const auto same_verb = [&](const Line& line) { return verb_of(line) == command.verb; };
  for (std::size_t next = progress_.beat + 1; next < script_->beats.size(); ++next) {
    const Beat& ended = script_->beats[next - 1];
    if (!ended.action) break;
    // One drag may pass several beats that ask for more of the same, but it gives no answer away.
    const bool can_pass = !ended.question && std::ranges::any_of(ended.action->commands, same_verb);
    if (next > progress_.beat + 1 && !can_pass) break;
    if (script_->beats[next].scene.sim.cluster() == scene_.sim.cluster()) return next;
    if (!std::ranges::any_of(ended.action->commands, same_verb)) break;
  }
  return std::nullopt;
}

bool StepPlayer::running() const {
  return scene_.view.shows("traffic"_part) && !scene_.view.paused &&
         model_for(scene_.sim.cluster()).check(scene_.sim.cluster());
}

void StepPlayer::elapse(double seconds) {
  if (!running() || waiting_ || std::isnan(seconds)) return;
  const auto second = static_cast<std::uint64_t>(scene_.sim.time());
  const double wanted = std::clamp(seconds, 0.0, kLongestFrame) * scene_.view.speed;
  const std::uint64_t affordable_steps = limits::kFrameWork / (1 + work_of::requests(scene_.sim.cluster(), 1));
  const double simulated = std::min(wanted, static_cast<double>(affordable_steps) / Model::kStepsPerSecond);
  if (affordable_steps == 0 || !scene_.sim.run(Command{"tick", {decimal(simulated, 4)}})) scene_.view.paused = true;
  if (static_cast<std::uint64_t>(scene_.sim.time()) == second && running()) return;
  if (costly_task_checks_ < kMostCostlyChecks) tick_off_tasks();
  events_.end_turn();
}

void StepPlayer::check_tasks() {
  costly_task_checks_ = 0;
  tick_off_tasks();
}

void StepPlayer::tick_off_tasks() {
  if (!is_open()) return;
  const std::uint64_t start = scene_.sim.work();
  const std::size_t before = progress_.tasks_done.size();
  TaskList(beats()).tick_off(scene_.sim, tasks_in_history_);
  progress_.tasks_done.insert(tasks_in_history_.begin(), tasks_in_history_.end());
  if (progress_.tasks_done.size() > before) events_.add(TaskDone{});
  if (scene_.sim.work() - start > limits::kFrameWork) ++costly_task_checks_;
}

void StepPlayer::confirm_ticks() {
  if (tasks_in_history_ == progress_.tasks_done) return;
  TaskList(beats()).tick_off(scene_.sim, tasks_in_history_);
  std::erase_if(tasks_in_history_, [&](std::size_t task) { return !progress_.tasks_done.contains(task); });
}

Result<> StepPlayer::press(Args args) {
  const Result<TaskList::Entry> pressed = TaskList(beats()).find(args[0]);
  RINGLAB_TRY(pressed);
  const bool is_task = pressed->done != nullptr;
  // The commands were checked on the scripted scene. If they do not fit what the learner has made of it, start there.
  Result<Scene> result = attempt(scene_, *pressed->commands);
  bool strayed = is_task && off_script();
  if (!result || (is_task && !all_hold(result->sim, *pressed->done))) {
    result = attempt(pressed->beat->scene, *pressed->commands);
    strayed = false;
  }
  RINGLAB_TRY(result);
  scene_.sim.adopt(result->sim, {live_beat(), live_beat()});
  std::ignore = scene_.run(view_lines(*pressed->commands), UINT64_MAX);
  // What an earlier beat asked for is no longer what the text is about.
  scene_.sim.bookmark().invited = !strayed && pressed->beat == &beat();
  return {};
}

Result<> StepPlayer::rejoin(Args /*args*/) {
  scene_.sim.adopt(scripted().sim, {live_beat(), live_beat()});
  set_view(scripted().view);
  // On a projector no task is ticked, so each is shown as often as the lecturer goes back over it.
  if (audience_.projected) {
    for (auto* done : {&progress_.tasks_done, &tasks_in_history_}) TaskList(beats()).reopen_latest(*done);
  }
  events_.add(SceneRestored{});
  return {};
}

Result<> StepPlayer::reset(Args args) {
  if (drill_) return rejoin(args);
  scene_.sim.adopt(script_->beats[0].scene.sim);
  progress_.rewind();
  tasks_in_history_.clear();
  set_beat(0);
  events_.add(SceneRestored{});
  return {};
}

const Question* StepPlayer::open_question() const {
  if (drill_) return drill_->answered() ? nullptr : &drill_->round().question;
  return is_open() && beat().question ? &*beat().question : nullptr;
}

Guess StepPlayer::guess_at(std::size_t beat) const {
  const auto found = progress_.guesses.find(beat);
  const std::optional<Question>& question = script_->beats[beat].question;
  if (found == progress_.guesses.end() || !question) return {};
  return beat < progress_.beat ? judged_guess(found->second, *question) : open_guess(found->second, *question);
}

Result<> StepPlayer::guess(Args args) {
  const Question* question = open_question();
  if (question == nullptr) return refuse(std::string(kNoQuestion));
  std::string_view word = args[0];
  if (word.ends_with('%')) word.remove_suffix(1);
  // Options count from 1, and estimates from 0.
  const std::uint64_t first = question->choice() != nullptr ? 1 : 0;
  const std::uint64_t last =
      question->choice() != nullptr ? question->choice()->options.size() : question->estimate()->most;
  const Result<std::uint64_t> number = read_whole(word, "the guess", first, last);
  RINGLAB_TRY(number);
  return take_pick(static_cast<std::uint32_t>(*number - first));
}

Result<> StepPlayer::pick(Args args) {
  const Question* question = open_question();
  if (question == nullptr) return refuse(std::string(kNoQuestion));
  for (std::uint32_t i = 0; question->choice() != nullptr && i < question->choice()->options.size(); ++i) {
    if (plain(question->choice()->options[i].text) == args[0]) return take_pick(i);
  }
  return refuse(cat({cite(args[0]), " is not one of the options"}));
}

Result<> StepPlayer::take_pick(std::uint32_t picked) {
  const Question& question = *open_question();
  if (drill_) {
    drill_->pick(picked, progress_);
  } else {
    tick(progress_.guesses[progress_.beat], question, picked);
  }
  // One tap answers a choice, unless the learner is still to make the change that settles it.
  const bool change_to_make = !drill_ && !beat().action->label.empty();
  return question.takes_one_tap() && !change_to_make ? go({}) : Result<>{};
}

Result<> StepPlayer::go(Args /*args*/) {
  if (drill_ && drill_->answered()) {
    progress_.round = OpenRound{};
    take_up_round();
  } else if (drill_) {
    answer_round();
  } else if (finished()) {
    return refuse("this step has no more to show; `next` goes on");
  } else {
    const std::size_t next = progress_.beat + 1;
    scene_.sim.adopt(with_traffic(script_->beats[next].scene.sim, scene_.sim), {next, next});
    end_beat();
  }
  return {};
}

void StepPlayer::go_back() {
  if (audience_.projected && is_in_mid_drill()) return take_back_round();
  const std::size_t beat = live_beat() - 1;
  progress_.beat = beat;
  if (std::exchange(drill_, std::nullopt)) {
    cut_to_script();
  } else if (const Moment* left = left_at(beat, scene_.sim)) {
    const Bookmark bookmark{beat, beat, left->bookmark.invited};
    scene_.sim.adopt(Sim(left->state, left->timeline), bookmark);
  } else {
    scene_.sim.adopt(scripted().sim, {beat, beat});
  }
  set_beat(beat);
  reopen_question();
  point_out_last_answer();
}

void StepPlayer::reopen_question() {
  if (open_question() != nullptr && progress_.guesses.contains(progress_.beat))
    take_back(progress_.guesses[progress_.beat], *open_question());
}

void StepPlayer::end_beat() {
  const std::size_t ended = progress_.beat;
  const Guess chosen = guess_at(ended);
  set_beat(ended + 1);
  const std::optional<Question>& question = script_->beats[ended].question;
  if (!question || chosen.empty()) return;
  settle(progress_.guesses[ended], *question);
  reveal(*question, chosen);
}

void StepPlayer::reveal(const Question& question, const Guess& guess) {
  events_.add(Answered{step_->id, plain(question.text), question.guess_text(guess), question.is_right(guess),
                       shown(reply_to(question, guess, lesson_->words))});
  point_out(question, guess);
}

void StepPlayer::point_out_last_answer() {
  const std::size_t beat = progress_.beat;
  if (beat > 0 && script_->beats[beat - 1].question) point_out(*script_->beats[beat - 1].question, guess_at(beat - 1));
}

void StepPlayer::point_out(const Question& question, const Guess& guess) {
  if (question.choice() == nullptr) return;
  for (const std::uint32_t option : guess)
    std::ignore = scene_.run(question.choice()->options[option].show, UINT64_MAX);
}

}  // namespace ringlab
