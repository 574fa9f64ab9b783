#include "core/lesson/session.h"

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/lesson/player/help.h"
#include "core/lesson/record/link.h"

namespace ringlab {

std::span<const Session::LessonCommand> Session::lesson_commands() {
  static constexpr LessonCommand kCommands[] = {
      {{"step", "ID", exactly(1)}, &Session::go_to_step},
      {{"next"}, &Session::next},
      {{"back"}, &Session::back},
      {{"go"}, &StepPlayer::go},
      {{"go-back"}, &Session::go_back},
      {{"guess", "N%", ending_in_percent(1)}, &StepPlayer::guess},
      {{"pick", "NAME", exactly(1)}, &StepPlayer::pick},
      {{"press", "N", exactly(1)}, &StepPlayer::press},
      {{"draw-check", "N", exactly(1)}, &StepPlayer::draw_check},
      {{"rejoin"}, &StepPlayer::rejoin},
      {{"reset"}, &StepPlayer::reset},
      {{"again"}, &Session::again},
      {{"forget", "[ID]", from_to(0, 1)}, &Session::forget},
      {{"resume", "ID", exactly(1)}, &Session::resume},
  };
  return kCommands;
}

std::vector<std::string_view> Session::lesson_verbs() {
  std::vector<std::string_view> verbs;
  add_verbs(lesson_commands(), verbs);
  return verbs;
}

Problems Session::load(std::string_view markdown) {
  Problems problems;
  Lesson read = read_lesson(markdown, problems);
  if (problems.empty()) begin(std::move(read), false);
  return problems;
}

Problems Session::load_figure(std::string_view commands) {
  if (commands.size() > limits::kInputBytes) return {{"the limit for a scene is 1 MB"}};
  Lesson figure{.id = "figure", .steps = {{.id = "figure"}}};
  figure.steps[0].scene = numbered_lines(commands);
  Problems problems;
  play(figure, figure.steps[0], limits::kWork, false, problems);
  if (problems.empty()) begin(std::move(figure), true);
  return problems;
}

void Session::load_figure(const Scene& scene, const Words& words) {
  begin({.id = "figure", .words = words, .steps = {{.id = "figure"}}}, true);
  player_.start_from(scene);
  end_turn();
}

void Session::begin(Lesson lesson, bool figure) {
  lesson_ = std::make_shared<Lesson>(std::move(lesson));
  steps_ = lesson_->steps;
  figure_ = figure;
  start_over(0);
  end_turn();
}

Result<> Session::restrict_to(std::string_view first, std::string_view last) {
  const Result<std::size_t> from = find_step(first);
  RINGLAB_TRY(from);
  const Result<std::size_t> to = find_step(last);
  RINGLAB_TRY(to);
  if (*from > *to) return refuse(cat({"step ", cite(first), " comes after ", cite(last)}));
  steps_ = steps_.subspan(*from, *to - *from + 1);
  start_over(0);
  end_turn();
  return {};
}

void Session::set_audience(Audience audience) {
  player_.set_audience(std::move(audience));
  if (!has_lesson()) return;
  take_up(index_);
  end_turn();
}

Result<> Session::run(std::string_view commands, std::string_view gesture) {
  finish_replay();
  const std::vector<std::string_view> lines = lines_of(commands);
  std::optional<Session> untouched;
  if (lines.size() > 1) untouched = *this;
  const std::uint64_t budget = scene().sim.work() + limits::kWork;
  const std::shared_ptr<const Cluster> before = scene().sim.state().cluster;
  const std::optional<std::string> followed = scene().view.followed;

  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Result<Command> command = read_command(lines[i]);
    Result<> done = command ? within_budget(scene().sim, budget, 0) : std::unexpected(command.error());
    if (done) done = run_one(*command, gesture);
    if (done) continue;
    if (untouched) *this = std::move(*untouched);
    return refuse(done.error().message, static_cast<int>(i + 1));
  }

  note_changes(before, followed);
  end_turn();
  return {};
}

void Session::note_changes(const std::shared_ptr<const Cluster>& before, const std::optional<std::string>& followed) {
  if (events().after(events().turns()).find<SceneCut>() != nullptr) return;
  if (*before != scene().sim.cluster()) player_.events().add(ClusterChanged{before});
  if (scene().view.followed && scene().view.followed != followed) player_.events().add(KeyFollowed{});
}

Result<> Session::run_one(const Command& command, std::string_view gesture) {
  if (command.verb.empty()) return {};
  player_.advance_replay(UINT64_MAX);  // One that the line before began.
  const LessonCommand* found = find_row(lesson_commands(), command.verb);
  if (found != nullptr && (has_lesson() || command.verb != "reset")) {
    RINGLAB_TRY(found->syntax.check(command));
    RINGLAB_TRY(need_lesson());
    const Overloaded run{[&](Result<> (Session::*own)(Args)) { return (this->*own)(command.args); },
                         [&](Result<> (StepPlayer::*players)(Args)) { return (player_.*players)(command.args); }};
    RINGLAB_TRY(std::visit(run, found->run));
  } else if (std::vector<std::string_view> verbs = Scene::verbs();
             std::ranges::find(verbs, command.verb) == verbs.end()) {
    add_verbs(lesson_commands(), verbs);
    return refuse(unknown("command", command.verb, verbs));
  } else {
    RINGLAB_TRY(player_.run(command, gesture));
  }
  // Claims are about the simulation, which a change of view leaves alone.
  if (find_row(view_edits(), command.verb) == nullptr) player_.check_tasks();
  keep();
  return {};
}

void Session::cancel(std::string_view gesture) {
  player_.cancel(gesture);
  end_turn();
}

Result<std::string> Session::query(std::string_view line) const {
  const Result<Command> command = read_command(line);
  RINGLAB_TRY(command);
  if (command->verb != "step" && command->verb != "steps") return scene().sim.query(line);
  RINGLAB_TRY(Syntax{command->verb}.check(*command));
  RINGLAB_TRY(need_lesson());
  return command->verb == "step" ? step().id : std::to_string(steps_.size());
}

Result<std::string> Session::enter(std::string_view line) {
  finish_replay();
  const Result<Command> command = read_command(line);
  RINGLAB_TRY(command);
  if (command->verb == "print") return query(trim(line).substr(command->verb.size()));
  if (command->verb == "help") {
    std::vector<Syntax> own;
    add_syntax(lesson_commands(), own);
    return help(std::move(own), command->args);
  }
  const Result<> done = run(line);
  if (done) return "";
  return refuse(done.error().message +
                (query(line) ? cat({"; to ask, write ", cite(cat({"print ", trim(line)}))}) : ""));
}

void Session::elapse(double seconds) {
  const EventLog::Turn before = events().turns();
  player_.elapse(seconds);
  if (events().turns() != before) keep();
}

void Session::advance_replay(std::uint64_t work) {
  if (player_.replay() == nullptr) return;
  const std::shared_ptr<const Cluster> before = scene().sim.state().cluster;
  player_.advance_replay(work);
  if (player_.replay() == nullptr) player_.check_tasks();
  note_changes(before, scene().view.followed);
  end_turn();
}

void Session::stop_replay() {
  player_.stop_replay();
  finish_replay();
}

Result<> Session::restore(std::string_view saved) {
  RINGLAB_TRY(need_lesson());
  Result<Progress> read = read_progress(saved);
  RINGLAB_TRY(read);
  record_.progress = std::move(*read);
  const Result<std::size_t> index = find_step(progress().place.step);
  take_up(index.value_or(0), index ? std::optional(progress().place.beat) : std::nullopt);
  end_turn();
  return {};
}

Result<> Session::catch_up(std::string_view saved) {
  RINGLAB_TRY(need_lesson());
  Result<Progress> read = read_progress(saved);
  RINGLAB_TRY(read);
  record_.progress = std::move(*read);
  player_.take_results(progress().of(step().id));
  end_turn();
  return {};
}

std::string Session::save_notebook() const {
  Notebook notebook = record_.notebook;
  if (has_lesson()) notebook[step().id] = open_page();
  return write_notebook(notebook);
}

Result<> Session::restore_notebook(std::string_view saved) {
  RINGLAB_TRY(need_lesson());
  Result<Notebook> read = read_notebook(saved);
  RINGLAB_TRY(read);
  record_.notebook = std::move(*read);
  player_.open(lesson_, step(), player_.progress());
  resume_own_scene();
  end_turn();
  return {};
}

Result<> Session::catch_up_notebook(std::string_view saved) {
  RINGLAB_TRY(need_lesson());
  Result<Notebook> read = read_notebook(saved);
  RINGLAB_TRY(read);
  (*read)[step().id] = open_page();
  record_.notebook = std::move(*read);
  return {};
}

Result<std::string> Session::link() const {
  RINGLAB_TRY(need_lesson());
  std::string text = write_link(progress().place, scene());
  if (const Result<Link> read = read_link(text); !read)
    return refuse("this scene is too large to share: " + read.error().message);
  return text;
}

Result<> Session::open_link(std::string_view text) {
  const Result<Link> read = read_link(text);
  RINGLAB_TRY(read);
  const Result<std::size_t> index = figure_ ? 0 : find_step(read->place.step);
  RINGLAB_TRY(index);
  take_up(*index, read->place.beat);
  player_.show_link(*read);
  end_turn();
  return {};
}

Result<> Session::open_link_as_figure(std::string_view text) {
  if (!figure_) return refuse("no figure is open");
  RINGLAB_TRY(open_link(text));
  finish_replay();
  player_.start_from({Sim(scene().sim.state(), scene().sim.timeline()), scene().view});
  end_turn();
  return {};
}

Result<> Session::go_to_step(Args args) {
  const Result<std::size_t> index = find_step(args[0]);
  RINGLAB_TRY(index);
  open_afresh(*index);
  return {};
}

Result<> Session::next(Args /*args*/) {
  if (index_ + 1 < steps_.size()) open_afresh(index_ + 1);
  return {};
}

Result<> Session::back(Args /*args*/) {
  if (index_ > 0) open_afresh(index_ - 1);
  return {};
}

Result<> Session::go_back(Args /*args*/) {
  if (player_.can_go_back()) {
    player_.go_back();
  } else if (index_ > 0 && player_.audience().projected) {
    // A lecture may have begun here, and yet the way back passes all that comes before.
    const Step& before = steps_[index_ - 1];
    StepProgress progress = record_.progress.of(before.id);
    progress.beat = kLastBeat;
    progress.round.reset();
    if (before.drill() != nullptr) progress.rounds_played = std::max(progress.rounds_played, before.drill()->rounds);
    open(index_ - 1, std::move(progress));
  } else if (index_ > 0) {
    take_up(index_ - 1);
  }
  return {};
}

Result<> Session::resume(Args args) {
  const Result<std::size_t> index = find_step(args[0]);
  RINGLAB_TRY(index);
  if (*index != index_) take_up(*index);
  return {};
}

Result<> Session::again(Args /*args*/) {
  for (const Step& each : steps_) {
    if (record_.progress.find(each.id) != nullptr)
      record_.progress.steps[each.id].begin_another_go(each.drill() != nullptr ? each.drill()->rounds : 0);
    record_.notebook[each.id].scene.clear();
  }
  index_ = 0;
  player_.open(lesson_, step(), progress().of(step().id));
  return {};
}

Result<> Session::forget(Args args) {
  const Result<std::size_t> index = args.empty() ? 0 : find_step(args[0]);
  RINGLAB_TRY(index);
  start_over(*index);
  return {};
}

Result<> Session::need_lesson() const { return has_lesson() ? Result<>{} : refuse("no lesson is loaded"); }

Result<std::size_t> Session::find_step(std::string_view id_or_number) const {
  RINGLAB_TRY(need_lesson());
  std::vector<std::string_view> ids;
  for (const Step& each : steps_) {
    if (each.id == lower(id_or_number)) return ids.size();
    ids.push_back(each.id);
  }
  const Result<std::uint64_t> number = read_whole(id_or_number, "", 0, UINT64_MAX);
  if (!number) return refuse(unknown("step", id_or_number, ids));
  if (*number == 0 || *number > ids.size()) return refuse(cat({"the steps go from 1 to ", std::to_string(ids.size())}));
  return static_cast<std::size_t>(*number - 1);
}

void Session::start_over(std::size_t index) {
  record_ = {};
  index_ = index;
  player_.open(lesson_, step(), {});
}

void Session::open_afresh(std::size_t index) {
  StepProgress progress = record_.progress.of(steps_[index].id);
  progress.rewind();
  open(index, std::move(progress));
}

void Session::take_up(std::size_t index, std::optional<std::size_t> beat) {
  StepProgress progress = record_.progress.of(steps_[index].id);
  progress.beat = beat.value_or(progress.beat);
  open(index, std::move(progress));
  resume_own_scene();
}

void Session::open(std::size_t index, StepProgress progress) {
  if (index != index_) player_.end_own_pause();
  record_.notebook[step().id] = open_page();
  index_ = index;
  player_.open(lesson_, step(), std::move(progress));
}

void Session::resume_own_scene() { player_.resume_scene(record_.notebook[step().id].scene); }

NotebookPage Session::open_page() const {
  const auto kept = record_.notebook.find(step().id);
  NotebookPage page = kept == record_.notebook.end() ? NotebookPage{} : kept->second;
  page.scene = player_.own_scene();
  return page;
}

void Session::keep() {
  if (!has_lesson()) return;
  record_.progress.place = {step().id, player_.progress().beat};
  record_.progress.steps[step().id] = player_.progress();
}

void Session::end_turn() {
  keep();
  player_.events().end_turn();
}

}  // namespace ringlab
