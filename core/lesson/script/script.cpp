#include "core/lesson/script/script.h"

#include "core/base/text.h"
#include "core/lesson/script/step_runner.h"

namespace ringlab {
namespace {

/// A scene opens with nothing moved, unless it asks to show what its own last change moved.
bool keeps_its_change(const Lines& scene) {
  return std::ranges::any_of(scene, [](const Line& line) {
    const Result<Command> command = read_command(lower(line.text));
    return command && command->verb == "show" && std::ranges::find(command->args, "moved") != command->args.end();
  });
}

}  // namespace

Script play(const Lesson& lesson, const Step& step, std::uint64_t budget, bool verify, Problems& problems) {
  Scene scene;
  StepRunner runner(lesson, scene, budget, problems);
  runner.run(step.scene);
  scene.sim.begin_scene(keeps_its_change(step.scene));

  Script script;
  script.beats.push_back({scene.snapshot()});
  for (Piece piece : step.pieces) {
    if (!runner.can_continue(step.line)) break;
    // A sheet has no stage, so its figures are its only pictures.
    const bool on_a_sheet = std::holds_alternative<Illustration>(piece) && scene.view.shows("sheet"_part);
    if (is_page_only(piece) && !verify && !on_a_sheet) continue;
    runner.allow_links_to_sections(is_page_only(piece));
    Beat& beat = script.beats.back();
    bool ends_beat = true;
    if (auto* action = std::get_if<Action>(&piece)) {
      runner.run(action->commands);
      beat.action = std::move(*action);
    } else if (auto* prediction = std::get_if<Prediction>(&piece)) {
      beat.question = runner.pose(*prediction);
      beat.question_on_page = prediction->on_page;
      beat.action = std::move(prediction->then);
    } else if (auto* drill = std::get_if<Drill>(&piece)) {
      runner.fill(drill->see);
      runner.fill(drill->aside);
      for (const Prediction& question : drill->questions) {
        if (verify && runner.can_continue(question.line))
          runner.try_on_a_copy([&](StepRunner& trial) { trial.pose(question); });
      }
    } else {
      ends_beat = false;
    }

    if (auto* prose = std::get_if<Prose>(&piece)) {
      runner.fill(*prose);
    } else if (auto* passage = std::get_if<Passage>(&piece)) {
      for (Prose& each : passage->prose) runner.fill(each);
    } else if (auto* illustration = std::get_if<Illustration>(&piece)) {
      beat.illustrated.push_back(runner.illustrate(*illustration));
    } else if (auto* exercise = std::get_if<Exercise>(&piece)) {
      runner.fill(exercise->hint);
    } else if (auto* term = std::get_if<Term>(&piece)) {
      runner.fill(term->meaning);
    } else if (auto* tasks = std::get_if<Tasks>(&piece)) {
      runner.fill(tasks->title);
      for (Task& task : tasks->tasks) runner.fill(task.text);
      if (verify) runner.try_tasks(*tasks);
    } else if (const auto* tool = std::get_if<Tool>(&piece); tool != nullptr && verify) {
      for (const Action& button : tool->buttons) {
        if (runner.can_continue(step.line))
          runner.try_on_a_copy([&](StepRunner& trial) { trial.run(button.commands); });
      }
    } else if (const auto* claims = std::get_if<Claims>(&piece); claims != nullptr && verify) {
      runner.verify(claims->lines);
    }

    beat.measured = runner.measured();
    if (ends_beat) {
      script.beats.push_back({.scene = scene.snapshot(), .measured = runner.measured()});
    } else if (!std::holds_alternative<Claims>(piece)) {
      beat.pieces.push_back(std::move(piece));
    }
  }
  // Text often names a server a beat before it joins.
  for (std::size_t i = 0; i + 1 < script.beats.size(); ++i) {
    const Cluster& next = script.beats[i + 1].scene.sim.cluster();
    for (Piece& piece : script.beats[i].pieces) {
      if (auto* prose = std::get_if<Prose>(&piece)) mark_servers(prose->text, next);
      if (auto* passage = std::get_if<Passage>(&piece)) {
        for (Prose& each : passage->prose) mark_servers(each.text, next);
      }
    }
  }
  runner.can_continue(step.line);
  script.warnings = runner.warnings();
  script.work = scene.sim.work();
  return script;
}

}  // namespace ringlab
