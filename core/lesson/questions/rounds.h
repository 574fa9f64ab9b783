#pragma once

#include "core/lesson/questions/question.h"
#include "core/lesson/scene/scene.h"

namespace ringlab {

struct Round {
  Scene asked;     ///< On the stage with the question.
  Scene answered;  ///< On the stage with the answer.
  Question question;
  bool needs_picture = false;  ///< The question cannot be answered from its words alone.
};

/// Where a round is asked: in the guided lesson, on the reading page, or on a worksheet.
enum class Medium { kScreen, kPage, kPaper };

/// Round `number` of a drill, from 0. There is no last one, and the same number always gives the same round.
/// Each `learner` has other rounds of the same kinds, whatever the letter case of their id.
Round make_round(const Lesson& lesson, const Drill& drill, const Scene& scene, std::uint32_t number,
                 std::string_view learner = {}, Medium medium = Medium::kScreen);

/// A round's words, from Markdown, with the cluster's servers marked.
Rich sentence(const std::string& markdown, const Cluster& cluster);
/// A name as that Markdown has it.
std::string code(std::string_view text);

}  // namespace ringlab
