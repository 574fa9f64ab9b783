#pragma once

#include "core/lesson/questions/question.h"
#include "core/lesson/scene/scene.h"

/// A lesson as one scrolling page, ready to be shown: every number is worked out, and nothing needs a button.
namespace ringlab {

struct PageHeading {
  std::string title;
  std::string id;        ///< No other heading has it.
  bool minor = false;    ///< It stands under another, and is not in the contents.
  bool is_step = false;  ///< The guided lesson has a step with this id.
};

struct PageFigure {
  Scene scene;
  Rich caption;     ///< Empty for a drill's round, whose question says what it shows.
  Rich invitation;  ///< What to touch, once it is alive. May be empty.
  bool can_live = true;
};

/// A guess, or a drill's round. All but its options is folded.
struct PageQuestion {
  /// An answer that people give, and what is wrong with it.
  struct Mistake {
    Rich guess;
    Rich reply;
  };

  std::string label;
  Rich text;
  std::vector<Rich> options;
  bool multiple = false;  ///< The answer may be several of them.
  Rich answer;
  Rich reason;  ///< May be empty.
  std::vector<Mistake> mistakes;
};

PageQuestion for_the_page(const Question& question, std::string label, const Words& words);

/// What a button of the guided lesson did, where the author has not told it in other words.
struct PageAction {
  std::string label;
};

/// Code or a hint that would spoil an exercise.
struct PageFold {
  std::string label;
  Prose inside;
};

/// What a reader may want, but the argument does not need. It is folded on a screen, and open on paper.
struct PageAside {
  Rich label;
  std::size_t parts = 0;  ///< How many of those that follow are inside it.
};

/// For the margin.
struct PageNote {
  Rich text;
};

using PagePart = std::variant<PageHeading, Prose, PageFigure, PageQuestion, PageAction, PageNote, PageFold, PageAside>;

struct GlossaryEntry {
  Term term;
  PageHeading taught_in;  ///< In the page's opening, the lesson's title with no id.
};

struct ReadingPage {
  std::string title;
  std::string description;
  std::uint32_t minutes = 0;  ///< To read it.
  std::vector<PagePart> parts;
  std::vector<GlossaryEntry> glossary;
};

/// Fails with the first of the lesson's problems, if it has any.
Result<ReadingPage> reading_page(const Lesson& lesson);

/// Plain Markdown, such as a page of the manual, in the same form.
Result<ReadingPage> document_page(std::string_view markdown);

}  // namespace ringlab
