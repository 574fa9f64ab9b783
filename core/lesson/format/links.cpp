#include "core/lesson/format/links.h"

namespace ringlab {

std::vector<const Span*> links_in(const Step& step) {
  std::vector<const Span*> links;
  const auto search = [&](const Rich& text) {
    for (const Span& span : text) {
      if (!span.link.empty()) links.push_back(&span);
    }
  };
  const auto search_question = [&](const Prediction& prediction) {
    search(prediction.question);
    for (const Option& option : prediction.options) {
      search(option.text);
      search(option.reply);
    }
  };
  const auto search_prose = [&](const Prose& prose) {
    search(prose.text);
    for (const std::vector<Rich>& row : prose.rows) {
      for (const Rich& cell : row) search(cell);
    }
  };
  for (const Piece& piece : step.pieces) {
    if (is_page_only(piece)) continue;
    if (const auto* prose = std::get_if<Prose>(&piece)) {
      search_prose(*prose);
    } else if (const auto* passage = std::get_if<Passage>(&piece)) {
      for (const Prose& each : passage->prose) search_prose(each);
    } else if (const auto* prediction = std::get_if<Prediction>(&piece)) {
      search_question(*prediction);
    } else if (const auto* drill = std::get_if<Drill>(&piece)) {
      for (const Prediction& question : drill->questions) search_question(question);
      search(drill->see);
      search(drill->aside);
    } else if (const auto* exercise = std::get_if<Exercise>(&piece)) {
      search(exercise->hint);
    } else if (const auto* tasks = std::get_if<Tasks>(&piece)) {
      search(tasks->title);
      for (const Task& task : tasks->tasks) search(task.text);
    }
  }
  return links;
}

}  // namespace ringlab
