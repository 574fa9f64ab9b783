#include "core/present/reading_page.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "core/base/text.h"
#include "core/lesson/format/markdown.h"
#include "core/lesson/questions/drill_kinds.h"
#include "core/lesson/script/script.h"
#include "core/present/narration.h"
#include "core/words/literal.h"

namespace ringlab {
namespace {

constexpr std::size_t kMostFigures = 300;
constexpr std::size_t kDescriptionBytes = 200;
/// At 230 words a minute.
constexpr std::size_t kProseBytesAMinute = 1'300;

void extend(Rich& text, const Rich& more) { text.insert(text.end(), more.begin(), more.end()); }

bool is_read_block(const Piece& piece) {
  const auto* passage = std::get_if<Passage>(&piece);
  return passage != nullptr && passage->kind == Passage::Kind::kRead;
}

/// Whether the author has laid the step out for the page, so that it gets no figures or lines but theirs.
bool is_laid_out(const Step& step) {
  return std::ranges::any_of(step.pieces, [](const Piece& piece) {
    return is_read_block(piece) || std::holds_alternative<Illustration>(piece);
  });
}

bool is_heading(const Piece& piece) {
  const auto* prose = std::get_if<Prose>(&piece);
  return prose != nullptr && prose->style == Prose::Style::kHeading;
}

/// Whether one comes before the next heading.
bool has_read_block(std::span<const Piece> pieces) {
  return std::any_of(pieces.begin(), std::ranges::find_if(pieces, is_heading), is_read_block);
}

bool has_style(const PagePart& part, Prose::Style style) {
  const auto* prose = std::get_if<Prose>(&part);
  return prose != nullptr && prose->style == style;
}

/// A section that a step's `read` block starts is about something else, so the step's takeaway comes before it.
void keep_takeaway_in_step(std::span<PagePart> parts) {
  const auto section = std::ranges::find_if(parts, [](const PagePart& part) {
    const auto* heading = std::get_if<PageHeading>(&part);
    return heading != nullptr && !heading->minor;
  });
  const auto takeaway =
      std::find_if(section, parts.end(), [](const PagePart& part) { return has_style(part, Prose::Style::kTakeaway); });
  if (takeaway != parts.end()) std::rotate(section, takeaway, takeaway + 1);
}

bool look_alike(const Scene& a, const Scene& b) {
  return matches_script(a.sim, b.sim) && a.sim.time() == b.sim.time() && describe(a.view) == describe(b.view);
}

/// The start of the first paragraph that is not in an aside.
std::string opening_of(std::span<const PagePart> parts) {
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (has_style(parts[at], Prose::Style::kParagraph))
      return shortened(shown(std::get<Prose>(parts[at]).text), kDescriptionBytes);
    if (const auto* aside = std::get_if<PageAside>(&parts[at])) at += aside->parts;
  }
  return "";
}

/// Works out the minutes, and a description if there is none.
void sum_up(ReadingPage& page) {
  std::size_t bytes = 0;
  for (const PagePart& part : page.parts) {
    if (const auto* figure = std::get_if<PageFigure>(&part)) bytes += plain(figure->caption).size();
    if (const auto* question = std::get_if<PageQuestion>(&part)) bytes += plain(question->text).size();
    if (const auto* prose = std::get_if<Prose>(&part)) bytes += plain(prose->text).size();
  }
  if (page.description.empty()) page.description = opening_of(page.parts);
  page.minutes = static_cast<std::uint32_t>(1 + (bytes / kProseBytesAMinute));
}

/// `wanted`, or that with a number after it if it is taken.
std::string free_id(const std::string& wanted, std::set<std::string>& taken) {
  std::string id = wanted;
  for (std::size_t number = taken.size(); id.empty() || !taken.insert(id).second; ++number)
    id = cat({wanted, "-", std::to_string(number)});
  return id;
}

class PageBuilder {
 public:
  explicit PageBuilder(const Lesson& lesson)
      : lesson_(lesson),
        words_(lesson.words),
        page_{lesson.title, lesson.description},
        heading_{lesson.title},
        ids_(lesson.section_ids.begin(), lesson.section_ids.end()) {
    for (const Step& step : lesson.steps) ids_.insert(step.id);
  }

  void add_step(const Step& step, const Script& script) {
    if (figures_ > kMostFigures) return;
    if (!step.id.empty()) add_headings(step);
    const std::size_t start = page_.parts.size();
    const bool by_default = !step.id.empty() && !is_laid_out(step);
    const Scene* pictured = nullptr;
    for (const Beat& beat : script.beats) {
      add_pieces(step, beat);
      const bool drills = !beat.action && &beat != &script.beats.back();
      if (drills) {
        add_rounds(*step.drill(), script.beats.back().scene);
      } else if (by_default && (pictured == nullptr || !look_alike(*pictured, beat.scene))) {
        add_default_figure(beat.scene);
      }
      pictured = &beat.scene;
      if (beat.question && beat.question_on_page) add(for_the_page(*beat.question, words_("guess-first"_word), words_));
      if (by_default && beat.action && !beat.action->label.empty()) add(PageAction{beat.action->label});
    }
    drop_bare_heading();
    keep_takeaway_in_step(std::span(page_.parts).subspan(start));
  }

  Result<ReadingPage> finish() {
    if (figures_ > kMostFigures) return refuse("the limit for a reading page is 300 figures");
    if (!lesson_.takeaways_on_page)
      std::erase_if(page_.parts, [](const PagePart& part) { return has_style(part, Prose::Style::kTakeaway); });
    sum_up(page_);
    return std::move(page_);
  }

 private:
  void add(PagePart part) {
    const auto* heading = std::get_if<PageHeading>(&part);
    if (heading != nullptr) heading_ = *heading;
    if (heading != nullptr || has_style(part, Prose::Style::kHeading) || has_style(part, Prose::Style::kTakeaway))
      drop_bare_heading();
    if (std::holds_alternative<PageFigure>(part)) ++figures_;
    page_.parts.push_back(std::move(part));
  }

  /// What was under it was a tool, or prose that a `read` block has replaced.
  void drop_bare_heading() {
    if (!page_.parts.empty() && has_style(page_.parts.back(), Prose::Style::kHeading)) page_.parts.pop_back();
  }

  void add_headings(const Step& step) {
    // A lesson with no chapters has its title in their place.
    const bool in_chapter = step.chapter != lesson_.title;
    if (std::exchange(chapter_, step.chapter) != step.chapter && in_chapter)
      add(PageHeading{step.chapter, free_id(slug(step.chapter), ids_)});
    const Section* own = step.title_on_page();
    add(own != nullptr ? PageHeading{own->title, step.id, own->minor, true}
                       : PageHeading{step.title, step.id, in_chapter, true});
  }

  void add_pieces(const Step& step, const Beat& beat) {
    std::span<const Piece> rest = beat.pieces;
    bool replaced = has_read_block(rest);
    std::size_t illustrations = 0;
    for (const Piece& piece : beat.pieces) {
      rest = rest.subspan(1);
      if (is_heading(piece)) replaced = has_read_block(rest);
      if (const auto* prose = std::get_if<Prose>(&piece)) {
        if (!replaced || prose->style == Prose::Style::kTakeaway) add(*prose);
      } else if (const auto* passage = std::get_if<Passage>(&piece)) {
        add_passage(*passage);
      } else if (const auto* section = std::get_if<Section>(&piece)) {
        if (section->id != step.id) add(PageHeading{section->title, section->id, section->minor});
      } else if (const auto* illustration = std::get_if<Illustration>(&piece)) {
        add_figure(*illustration, beat.illustrated[illustrations++]);
      } else if (const auto* term = std::get_if<Term>(&piece)) {
        add_term(*term);
      } else if (const auto* exercise = std::get_if<Exercise>(&piece)) {
        add_exercise(*exercise);
      } else if (const auto* tool = std::get_if<Tool>(&piece); tool != nullptr && tool->kind == Tool::Kind::kEditor) {
        const PastedConfig* config = beat.scene.sim.cluster().config();
        if (config != nullptr && !replaced) add(Prose{Prose::Style::kCode, {{config->text}}});
      }
    }
  }

  void add_passage(const Passage& passage) {
    const bool is_aside = passage.kind == Passage::Kind::kAside;
    if (is_aside) add(PageAside{passage.prose.front().text, passage.prose.size() - 1});
    for (const Prose& each : std::span(passage.prose).subspan(is_aside ? 1 : 0)) add(each);
  }

  /// Traffic that ran on by itself would leave the caption behind before the reader had come to it.
  static Scene held_still(Scene scene, bool held) {
    scene.view.paused |= held && scene.view.shows("traffic"_part);
    return scene;
  }

  void add_figure(const Illustration& figure, const Scene& scene) {
    if (!figure.on_page) return;
    const auto plays = [](const Line& line) { return verb_of(line) == "play"; };
    add(PageFigure{held_still(scene, std::ranges::none_of(figure.commands, plays)), figure.caption, figure.invitation});
  }

  void add_default_figure(const Scene& scene) {
    if (scene.view.shows("sheet"_part)) return;
    const Cluster& cluster = scene.sim.cluster();
    PageFigure figure{
        held_still(scene, true),
        {{words_("summary"_word, {rule_title(cluster, words_), grouped(cluster.up()), grouped(cluster.keys)})}}};
    // It belongs to what has been said, and so comes before the takeaway.
    const bool after_takeaway = has_style(page_.parts.back(), Prose::Style::kTakeaway);
    drop_bare_heading();
    add(std::move(figure));
    if (after_takeaway) std::swap(page_.parts.back(), page_.parts[page_.parts.size() - 2]);
  }

  void add_rounds(const Drill& drill, const Scene& scene) {
    const auto start = std::ssize(page_.parts);
    for (const std::uint32_t number : drill.kind != nullptr ? drill.kind->samples : std::vector<std::uint32_t>{0}) {
      Round round = make_round(lesson_, drill, scene, number, {}, Medium::kPage);
      if (round.needs_picture) add(PageFigure{.scene = std::move(round.asked), .can_live = false});
      add(for_the_page(round.question, words_("sample-round"_word), words_));
    }
    const auto added = static_cast<std::size_t>(std::ssize(page_.parts) - start);
    if (!drill.aside.empty()) page_.parts.insert(page_.parts.begin() + start, PageAside{drill.aside, added});
  }

  void add_exercise(const Exercise& exercise) {
    const auto add_code = [&](Word label, const InEachLanguage& texts) {
      for (std::size_t language = 0; language < texts.size(); ++language) {
        if (!texts[language].empty())
          add(PageFold{cat({words_(label), " (", kLanguageTitles[language], ")"}),
                       {Prose::Style::kCode, {{texts[language]}}}});
      }
    };
    add_code("code-starter"_word, exercise.starter);
    if (!exercise.trials.empty()) add(Prose{.text = {{words_("code-must"_word)}}});
    for (const judge::Trial* trial : exercise.trials) add(Prose{Prose::Style::kBullet, {{words_(trial->title)}}});
    if (!exercise.hint.empty()) add(PageFold{words_("code-hint"_word), {.text = exercise.hint}});
    add_code("code-solution"_word, exercise.solution);
  }

  void add_term(const Term& term) {
    page_.glossary.push_back({term, heading_});
    if (term.other_names.empty() || !term.on_page) return;
    Rich text{{.text = term.name, .bold = true}, {cat({": ", words_("also-called"_word), " "})}};
    for (std::size_t i = 0; i < term.other_names.size(); ++i) {
      if (i > 0) text.push_back({i + 1 == term.other_names.size() ? cat({" ", words_("or"_word), " "}) : ", "});
      text.push_back({.text = term.other_names[i], .bold = true});
    }
    text.push_back({"."});
    add(PageNote{std::move(text)});
  }

  const Lesson& lesson_;
  const Words& words_;
  ReadingPage page_;
  PageHeading heading_;  ///< The latest.
  std::set<std::string> ids_;
  std::string chapter_;
  std::size_t figures_ = 0;
};

}  // namespace

PageQuestion for_the_page(const Question& question, std::string label, const Words& words) {
  PageQuestion asked{.label = std::move(label), .text = question.text, .reason = question.reply};
  if (const Estimate* estimate = question.estimate()) {
    asked.answer = {{words.number(question.answer_text())}};
    std::set<std::string> guesses;  // Two slips can come to the same number.
    for (const Slip& slip : estimate->slips) {
      const std::string guess = question.guess_text({static_cast<std::uint32_t>(slip.guess)});
      if (guesses.insert(guess).second) asked.mistakes.push_back({{{words.number(guess)}}, slip.reply});
    }
    return asked;
  }
  asked.multiple = question.choice()->multiple;
  for (const Option& option : question.choice()->options) {
    asked.options.push_back(option.text);
    if (option.right) {
      if (!asked.answer.empty()) asked.answer.push_back({", "});
      extend(asked.answer, option.text);
      append_sentence(asked.reason, option.reply);
    } else if (!option.reply.empty()) {
      asked.mistakes.push_back({option.text, option.reply});
    }
  }
  return asked;
}

Result<ReadingPage> reading_page(const Lesson& lesson) {
  PageBuilder builder(lesson);
  Problems problems;
  verify_lesson(lesson, problems, [&](const Step& step, const Script& script) {
    if (problems.empty()) builder.add_step(step, script);
  });
  if (!problems.empty()) return std::unexpected(problems.front());
  return builder.finish();
}

Result<ReadingPage> document_page(std::string_view markdown) {
  Result<std::vector<Element>> elements = read_markdown(markdown);
  RINGLAB_TRY(elements);
  ReadingPage page;
  std::set<std::string> ids;
  for (Element& element : *elements) {
    const std::string text = plain(element.prose.text);
    if (element.level == 1) {
      page.title = text;
    } else if (element.level == 2 || element.level == 3) {
      page.parts.emplace_back(PageHeading{text, free_id(slug(text), ids), element.level == 3});
    } else {
      page.parts.emplace_back(std::move(element.prose));
    }
  }
  sum_up(page);
  return page;
}

}  // namespace ringlab
