#pragma once

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/lesson/record/grades.h"
#include "core/present/panel.h"
#include "tests/support/files.h"

namespace ringlab {

inline std::filesystem::path released_folder() { return project_root() / "tests/data/released"; }

/// Does what a line of a transcript asks. tests/data/released/README.md lists the lines.
class TranscriptPlayer {
 public:
  /// `release` is the folder that holds the files which the lines name.
  explicit TranscriptPlayer(std::filesystem::path release) : release_(std::move(release)) {}

  std::string outcome(std::string_view line) {
    const std::string_view verb = line.substr(0, line.find(' '));
    const std::string_view rest = trim(line.substr(verb.size()));
    if (verb == "print") return session.query(rest).value_or("refused");
    if (verb == "look") return look();
    if (verb == "results") return results();
    if (verb == "lesson") return verdict(check_lesson(file(rest)).empty() && session.load(file(rest)).empty());
    if (verb == "restore") return verdict(session.restore(file(rest)).has_value());
    if (verb == "notebook") return verdict(session.restore_notebook(file(rest)).has_value());
    if (verb == "open") return verdict(session.open_link(file(rest)).has_value());
    return verdict(session.run(line).has_value());
  }

  Session session;

 private:
  static std::string verdict(bool accepted) { return accepted ? "ok" : "refused"; }
  [[nodiscard]] std::string file(std::string_view name) const { return file_text(release_ / name); }

  /// The step and beat, the scene, and each figure and verdict in the text.
  [[nodiscard]] std::string look() const {
    std::vector<std::string> seen{session.step().id, std::to_string(session.player().beats().size())};
    for (const char* query : {"strategy", "servers", "vnodes", "seed", "moved", "largest-share", "peak-traffic"})
      seen.push_back(*session.query(query));
    seen.push_back(session.scene().view.followed.value_or("-"));
    const auto figures = [&](const Rich& text) {
      for (const Span& span : text) {
        if (span.value) seen.push_back(span.text);
      }
    };
    const auto question = [&](const QuestionCard& card, const std::string& answer) {
      figures(card.text);
      if (!answer.empty()) seen.push_back("answer " + answer);
      if (card.right.has_value()) seen.emplace_back(*card.right ? "right" : "wrong");
    };
    for (const Block& block : blocks_of(session)) {
      std::visit(Overloaded{[&](const Prose& prose) { figures(prose.text); },
                            [&](const LookupBlock& lookup) { figures(lookup.result); },
                            [&](const TasksBlock& tasks) { figures(tasks.title); },
                            [&](const ChoiceBlock& choice) { question(choice.card, ""); },
                            [&](const EstimateBlock& estimate) {
                              question(estimate.card, estimate.answer ? decimal(estimate.answer->value, 2) : "");
                            },
                            [](const auto& /*no figures*/) {}},
                 block.content);
    }
    return join(seen, " | ");
  }

  [[nodiscard]] std::string results() const {
    std::vector<std::string> seen{decimal(score(session.steps(), session.progress()).value_or(0), 3),
                                  completed(session.steps(), session.progress()) ? "complete" : "open"};
    for (const auto& [id, step] : session.progress().steps) {
      std::string text = cat({id, step.done ? "+" : ""});
      for (const auto& [beat, guessed] : step.guesses) {
        if (guessed.right) text += *guessed.right ? " right" : " wrong";
      }
      seen.push_back(text);
    }
    return join(seen, " | ");
  }

  std::filesystem::path release_;
};

}  // namespace ringlab
