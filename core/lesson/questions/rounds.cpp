#include "core/lesson/questions/rounds.h"

#include <numeric>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/lesson/format/markdown.h"
#include "core/lesson/questions/drill_kinds.h"
#include "core/lesson/script/step_runner.h"

namespace ringlab {
namespace {

Round quiz_round(const Lesson& lesson, const Drill& drill, const Scene& scene, std::uint64_t seed, std::uint32_t number,
                 Random& random) {
  // Every question comes once before any comes again.
  std::vector<std::size_t> order(drill.questions.size());
  std::iota(order.begin(), order.end(), 0);
  Random(seed + number / order.size()).shuffle(order);

  Round round{.asked = scene, .answered = scene, .needs_picture = !scene.view.shows("sheet"_part)};
  Problems checked_already;
  round.question = StepRunner(lesson, round.answered, limits::kWork, checked_already)
                       .pose(drill.questions[order[number % order.size()]]);
  if (auto* choice = std::get_if<Choice>(&round.question.form)) random.shuffle(choice->options);
  return round;
}

}  // namespace

Rich sentence(const std::string& markdown, const Cluster& cluster) {
  Rich text = read_inline(markdown, 0).value_or(Rich{{markdown}});
  for (Span& span : text) span.link.clear();
  mark_servers(text, cluster);
  return text;
}

std::string code(std::string_view text) { return cat({"`", text, "`"}); }

Round make_round(const Lesson& lesson, const Drill& drill, const Scene& scene, std::uint32_t number,
                 std::string_view learner, Medium medium) {
  const std::uint64_t seed = learner.empty() ? drill.seed : drill.seed ^ hash(lower(learner));
  Random random(Random(seed).next() ^ Random(number).next() >> 1U);
  Round round = drill.kind == nullptr ? quiz_round(lesson, drill, scene, seed, number, random)
                                      : (medium == Medium::kPaper ? drill.kind->on_paper : drill.kind->make)(
                                            {lesson.words, scene.view, number, random});
  // With no stage to run the change, a generated round's answer is the one that can be worked out.
  auto* estimate = std::get_if<Estimate>(&round.question.form);
  if (medium != Medium::kScreen && drill.kind != nullptr && estimate != nullptr)
    estimate->answer = estimate->theory.value_or(estimate->answer);
  if (medium != Medium::kPaper) append_sentence(round.question.reply, drill.see);
  return round;
}

}  // namespace ringlab
