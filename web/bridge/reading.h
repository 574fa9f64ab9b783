#pragma once

#include <tuple>

#include "core/base/text.h"
#include "core/lesson/record/link.h"
#include "core/present/reading_page.h"
#include "core/present/summary.h"
#include "core/present/worksheet.h"
#include "web/bridge/blocks.h"
#include "web/stage/stage.h"
#include "web/stage/still.h"

/// A reading page, as the script that writes its HTML gets it.
namespace ringlab::bridge {

inline auto page_part(const PageHeading& it) {
  return object<"PageHeading">("kind"_f = OneOf<"heading">(), "title"_f = it.title, "id"_f = it.id,
                               "minor"_f = it.minor, "isStep"_f = it.is_step);
}

inline auto page_part(const Prose& it) {
  using Style = OneOf<"paragraph", "heading", "bullet", "numbered", "quote", "takeaway", "code", "table">;
  return object<"PageProse">("kind"_f = OneOf<"prose">(), "style"_f = Style(it.style), "spans"_f = spans(it.text),
                             "rows"_f = each(it.rows, [](const std::vector<Rich>& row) { return each(row, spans); }));
}

/// Its pictures take a while, so they are asked for one at a time.
inline auto page_part(const PageFigure& it) {
  return object<"PageFigure">("kind"_f = OneOf<"figure">(), "caption"_f = spans(it.caption),
                              "invitation"_f = spans(it.invitation));
}

inline auto page_part(const PageQuestion& it) {
  const auto mistake = [](const PageQuestion::Mistake& wrong) {
    return object("guess"_f = spans(wrong.guess), "reply"_f = spans(wrong.reply));
  };
  return object<"PageQuestion">("kind"_f = OneOf<"question">(), "label"_f = it.label, "text"_f = spans(it.text),
                                "options"_f = each(it.options, spans), "multiple"_f = it.multiple,
                                "answer"_f = spans(it.answer), "reason"_f = spans(it.reason),
                                "mistakes"_f = each(it.mistakes, mistake));
}

inline auto page_part(const PageAction& it) { return object("kind"_f = OneOf<"action">(), "label"_f = it.label); }

inline auto page_part(const PageNote& it) { return object("kind"_f = OneOf<"note">(), "spans"_f = spans(it.text)); }

inline auto page_part(const PageFold& it) {
  return object("kind"_f = OneOf<"fold">(), "label"_f = it.label, "inside"_f = page_part(it.inside));
}

inline auto page_part(const PageAside& it) {
  return object("kind"_f = OneOf<"aside">(), "label"_f = spans(it.label), "parts"_f = it.parts);
}

inline auto whole_page(const ReadingPage& page) {
  const auto part = [](const PagePart& it) { return whichever(it, [](const auto& kind) { return page_part(kind); }); };
  const auto entry = [](const GlossaryEntry& it) {
    return object<"GlossaryEntry">("term"_f = it.term.name, "otherNames"_f = it.term.other_names,
                                   "meaning"_f = spans(it.term.meaning), "taughtIn"_f = page_part(it.taught_in));
  };
  return object<"ReadingPage">("title"_f = page.title, "description"_f = page.description, "minutes"_f = page.minutes,
                               "parts"_f = each(page.parts, part), "glossary"_f = each(page.glossary, entry));
}

inline auto placeholder(const stage::Placeholder& it) {
  return object<"Placeholder">("svg"_f = it.svg, "height"_f = it.height, "liveHeight"_f = it.live_height);
}

/// A still for each width, what they show in words, and what a `<ring-lab>` needs to bring the figure alive. `link` is
/// empty if it is to stay still.
inline auto figure_pictures(const PageFigure& figure, const Words& words, const std::vector<std::uint32_t>& widths,
                            stage::Atlas& atlas) {
  Session shown;
  shown.load_figure(figure.scene, words);
  const std::string link = figure.can_live ? shown.link().value_or("") : "";
  std::ignore = shown.run("play");  // A still has no Play button, and so must not say that it is paused.
  const auto still = [&](std::uint32_t width) {
    return placeholder(stage::fitted_placeholder_of(shown, atlas, static_cast<float>(width)));
  };
  Summary told = stage_summary(figure.scene, words);
  told.notes.insert(told.notes.begin(), told.caption);
  return object<"FigurePictures">("stills"_f = each(widths, still), "sentences"_f = told.notes, "link"_f = link,
                                  "controlCommands"_f = control_commands(figure.scene.view));
}

/// A question, with its picture as an SVG and in words. Both are empty if it needs none.
inline auto sheet_question(const SheetQuestion& it, const Words& words, stage::Atlas& atlas) {
  constexpr stage::Vec kSize{300, 228};
  Session shown;
  if (it.picture) shown.load_figure(*it.picture, words);
  return object<"SheetQuestion">(
      "question"_f = page_part(it.question),
      "svg"_f = it.picture ? stage::still_of(shown, atlas, kSize, stage::StillColours::kOfPage) : "",
      "told"_f = it.picture ? join(stage_summary(*it.picture, words).notes, " ") : "");
}

}  // namespace ringlab::bridge
