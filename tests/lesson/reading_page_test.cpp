// What goes on a lesson's reading page. tests/browser/reading.spec.ts looks at the page itself.
#include "core/present/reading_page.h"

#include <set>

#include "core/base/overloaded.h"
#include "tests/lesson/learner.h"

namespace ringlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

Result<ReadingPage> page_from(std::string_view markdown) {
  Problems problems;
  const Lesson lesson = read_lesson(markdown, problems);
  EXPECT_EQ(listed(problems), "");
  return reading_page(lesson);
}

/// The start of each part, marked with its kind.
std::vector<std::string> outline_of(const ReadingPage& page) {
  const auto start = [](const Rich& text) { return plain(text).substr(0, 20); };
  const Overloaded describe_part{
      [](const PageHeading& it) { return cat({it.minor ? "### " : "## ", it.id}); },
      [&](const Prose& it) { return it.rows.empty() ? start(it.text) : "table"; },
      [&](const PageFigure& it) { return "figure: " + start(it.caption); },
      [&](const PageQuestion& it) { return it.label; },
      [](const PageAction& it) { return "button: " + it.label; },
      [](const PageNote& it) { return plain(it.text); },
      [](const PageFold& it) { return "fold: " + it.label; },
      [](const PageAside& it) { return cat({"aside of ", std::to_string(it.parts), ": ", plain(it.label)}); },
  };
  std::vector<std::string> outline;
  outline.reserve(page.parts.size());
  for (const PagePart& part : page.parts) outline.push_back(std::visit(describe_part, part));
  return outline;
}

template <class Kind>
std::vector<Kind> parts_of(const ReadingPage& page) {
  std::vector<Kind> found;
  for (const PagePart& part : page.parts) {
    if (const auto* it = std::get_if<Kind>(&part)) found.push_back(*it);
  }
  return found;
}

TEST(ReadingPage, HasWhatTheAuthorLaidOutAndSoundDefaultsElsewhere) {
  const Result<ReadingPage> page = page_from(project_file("tests/data/every-block.md"));
  ASSERT_TRUE(page);
  // clang-format off
  EXPECT_THAT(outline_of(*page), ElementsAre(
      "Four caches share 10", "figure: Each server owns the",
      "## the-hash-ring", "### join", "Now for the test tha", "Guess first", "figure: The newcomer cuts on",
      "moving keys: also called rebalancing or resharding.", "Every other key stil",
      "Why a fifth?", "The five points are ", "table", "share = 1 / (n + 1) ", "A new server takes o",
      "### plain", "nginx builds the sam", "Its config", "upstream pair {\n  ha", StartsWith("figure: nginx"),
      "button: Triple a weight", HasSubstr("% of the keys"), StartsWith("figure: nginx"),
      "## practice", "### drill", "Practice", "Ask whose keys have ",
      "## questions", "### is-it-the-c-in-cap", "No. <script>alert(\"T"));
  // clang-format on
  EXPECT_THAT(page->description, StartsWith("What one more server does"));
  ASSERT_EQ(page->glossary.size(), 2U);
  EXPECT_EQ(page->glossary[1].taught_in.id, "join");

  const std::vector<PageFigure> figures = parts_of<PageFigure>(*page);
  EXPECT_EQ(plain(figures[1].caption), "The newcomer cuts one arc: 995 keys move, all from cache-d.");
  EXPECT_TRUE(figures[1].scene.view.lets_drag("cache-e"));

  const PageQuestion guess = parts_of<PageQuestion>(*page).front();
  EXPECT_EQ(guess.options.size(), 2U);
  EXPECT_EQ(plain(guess.answer), "Those just before its point");
  EXPECT_EQ(plain(guess.reason), "They now meet it first.");
  ASSERT_EQ(guess.mistakes.size(), 1U);
  EXPECT_EQ(plain(guess.mistakes[0].guess), "A few from every server");
}

TEST(ReadingPage, LeavesOutTakeawaysThatAreOnlyForTheGuidedLesson) {
  const auto outline = [](std::string_view where) {
    return outline_of(*page_from(cat({"```lesson\nformat: 2\ntakeaways: ", where, "\n```\n### S\nText.\n\n> Point."})));
  };
  EXPECT_THAT(outline("Everywhere"), testing::Contains("Point."));
  EXPECT_THAT(outline("guided"), testing::AllOf(testing::Contains("Text."), testing::Not(testing::Contains("Point."))));
}

TEST(ReadingPage, ATermThatIsNotForThePageIsOnlyInTheGlossary) {
  const Result<ReadingPage> page = page_from(
      "```lesson\nformat: 2\n```\n### S\n```term\nterm: point\nalso: token\nmeans: A place.\npage: No\n```\n");
  ASSERT_TRUE(page);
  EXPECT_TRUE(parts_of<PageNote>(*page).empty());
  EXPECT_THAT(page->glossary.at(0).term.other_names, ElementsAre("token"));
}

TEST(ReadingPage, LeavesOutAFigureThatIsOnlyForASheet) {
  const Result<ReadingPage> page = page_from(
      "```lesson\nformat: 2\n```\n### S\n```figure\ncaption: A\npage: no\n```\n```figure\ncaption: B\nthen: vnodes "
      "7\n```\n");
  ASSERT_TRUE(page);
  EXPECT_THAT(outline_of(*page), ElementsAre("## s", "figure: B"));
  EXPECT_EQ(parts_of<PageFigure>(*page).at(0).scene.sim.cluster().vnodes, 7U);
}

TEST(ReadingPage, AHeadingWithItsStepsIdIsThatStepsTitle) {
  const Result<ReadingPage> page =
      page_from("```lesson\nformat: 2\n```\n## Chapter\n### Drill {#try}\n```read\n## Your turn {#try}\nText.\n```\n");
  ASSERT_TRUE(page);
  EXPECT_THAT(outline_of(*page), ElementsAre("## chapter", "## try", "Text."));
  EXPECT_EQ(parts_of<PageHeading>(*page).at(1).title, "Your turn");
  EXPECT_TRUE(parts_of<PageHeading>(*page).at(1).is_step);
}

TEST(ReadingPage, OfAReleasedLessonHasEveryStepAndQuestion) {
  for (const char* name : {"consistent-hashing", "beyond-the-ring", "ring-as-a-database"}) {
    Problems problems;
    const Lesson lesson =
        read_lesson(project_file(cat({"tests/data/released/2f6336c/lessons/", name, ".md"})), problems);
    const Result<ReadingPage> page = reading_page(lesson);
    ASSERT_TRUE(page) << name;
    std::vector<PageHeading> steps = parts_of<PageHeading>(*page);
    std::erase_if(steps, [](const PageHeading& heading) { return !heading.is_step; });
    EXPECT_TRUE(std::ranges::equal(steps, lesson.steps, {}, &PageHeading::id, &Step::id)) << name;
    EXPECT_GT(parts_of<PageFigure>(*page).size(), lesson.steps.size()) << name;
    EXPECT_FALSE(page->description.empty()) << name;
    EXPECT_FALSE(parts_of<PageQuestion>(*page).empty()) << name;
    for (const PageQuestion& question : parts_of<PageQuestion>(*page))
      EXPECT_NE(plain(question.answer), "") << plain(question.text);
  }
}

TEST(ReadingPage, ARoundsPictureCannotBeTouched) {
  const Result<ReadingPage> page =
      page_from("### Step\n```scene\nstrategy ring\n```\nTry.\n```drill\nkind: owner\nrounds: 2\n```\n");
  ASSERT_TRUE(page);
  EXPECT_FALSE(parts_of<PageFigure>(*page).front().can_live) << "that would change what was asked";
}

TEST(ReadingPage, ARoundsAnswerIsTheOneThatCanBeWorkedOut) {
  const Result<ReadingPage> page = page_from("### Step\n```drill\nkind: moves\nseed: 13\n```\n");
  ASSERT_TRUE(page);
  const PageQuestion round = parts_of<PageQuestion>(*page).front();
  EXPECT_THAT(plain(round.text), HasSubstr("from 4 servers to 7"));
  EXPECT_EQ(plain(round.answer), "42.9%");
}

TEST(ReadingPage, AQuizKeepsItsMeasuredAnswerAsAGuessDoes) {
  const Result<ReadingPage> page = page_from(
      "### Step\n```drill\nkind: quiz\nquestion: How many move?\nthen: add cache-e\nanswer: moved-share\ntheory: "
      "80%\n```\n");
  ASSERT_TRUE(page);
  EXPECT_EQ(plain(parts_of<PageQuestion>(*page).front().answer), "79.9%");
}

TEST(ReadingPage, AReadBlockStandsInOnlyForTheProseUnderItsHeading) {
  const Result<ReadingPage> page = page_from(
      "```lesson\nformat: 2\n```\n### Step\nKept.\n#### Gone\nDropped.\n```read\n```\n#### Last\nKept too.\n");
  ASSERT_TRUE(page);
  EXPECT_THAT(outline_of(*page), ElementsAre("## step", "Kept.", "Last", "Kept too."));
}

TEST(ReadingPage, AnEditorShowsItsConfigUnlessAReadBlockStandsIn) {
  const auto outline_with = [](std::string_view block) {
    return outline_of(*page_from(
        cat({"```lesson\nformat: 2\n```\n### Step\n```scene\nconfig @two\nshow sheet\n```\n", block,
             "```editor\n```\n```config two\nupstream u { hash $k consistent; server a:1; server b:1; }\n```\n"})));
  };
  EXPECT_THAT(outline_with(""), ElementsAre("## step", HasSubstr("upstream u")));
  EXPECT_THAT(outline_with("```read\nTold.\n```\n"), ElementsAre("## step", "Told."));
}

TEST(ReadingPage, AnAsideFoldsItsOwnPartsAndLeavesTheRestOfItsStepAlone) {
  const Result<ReadingPage> page = page_from(
      "```lesson\nformat: 2\n```\n### Step\nKept.\n```aside\n#### Why {{size}}?\nOne.\n\n- Two\n```\n"
      "```drill\naside: Try *one*\n```\n");
  ASSERT_TRUE(page);
  EXPECT_THAT(outline_of(*page), ElementsAre("## step", "Kept.", "aside of 2: Why 4?", "One.", "Two",
                                             "aside of 2: Try one", "figure: ", "Practice"));
}

TEST(ReadingPage, AnAsideDoesNotDescribeThePage) {
  const Result<ReadingPage> page =
      page_from("```lesson\nformat: 2\n```\n### Step\n```aside\n#### Why?\nOne.\n\nTwo.\n```\nThe point.\n");
  ASSERT_TRUE(page);
  EXPECT_EQ(page->description, "The point.");
}

TEST(ReadingPage, AnAsideNeedsOneHeadingAndSomeText) {
  for (const char* inside :
       {"", "Text.\n", "#### Why?\n", "### Why?\nText.\n", "#### Why?\nText.\n#### And?\nMore.\n"}) {
    EXPECT_THAT(listed(check_lesson(cat({"```lesson\nformat: 2\n```\n### Step\nText.\n```aside\n", inside, "```\n"}))),
                testing::MatchesRegex("[0-9]+: an aside [^\n]*`####` heading[^\n]*\n"))
        << inside;
  }
}

TEST(ReadingPage, WhatGoesWithEveryRoundHoldsNoQuery) {
  for (const char* field : {"see", "aside"}) {
    EXPECT_THAT(listed(check_lesson(cat({"### Step\nText.\n```drill\n", field, ": Of {{size}}\n```\n"}))),
                HasSubstr("cannot hold a query"))
        << field;
  }
}

TEST(ReadingPage, NoWrongGuessIsAnsweredTwice) {
  const Result<ReadingPage> page = page_from(project_file("lessons/consistent-hashing.md"));
  ASSERT_TRUE(page);
  for (const PageQuestion& question : parts_of<PageQuestion>(*page)) {
    std::set<std::string> guesses;
    for (const auto& mistake : question.mistakes) EXPECT_TRUE(guesses.insert(plain(mistake.guess)).second);
  }
}

TEST(ReadingPage, TrafficWaitsForTheReaderUnlessItsFigureSaysPlay) {
  const Result<ReadingPage> page = page_from(
      "```lesson\nformat: 2\n```\n### Step\n```scene\nshow traffic\n```\n"
      "```figure\ncaption: A\n```\n```figure\ncaption: B\nthen: play\n```\n");
  ASSERT_TRUE(page);
  EXPECT_TRUE(parts_of<PageFigure>(*page).at(0).scene.view.paused);
  EXPECT_FALSE(parts_of<PageFigure>(*page).at(1).scene.view.paused);
}

TEST(ReadingPage, AChapterGivesWayToAStepWithItsName) {
  const Result<ReadingPage> page = page_from("# Title\n## Rings\n### Rings\n```scene\nshow sheet\n```\n");
  ASSERT_TRUE(page);
  EXPECT_THAT(outline_of(*page), ElementsAre("## rings-1", "### rings"));
}

TEST(ReadingPage, IsRefusedForAFalseClaimOrTooManyFigures) {
  EXPECT_THAT(page_from("### Step\n```expect\nmoved = 1\n```\n").error().message, StartsWith("false claim"));
  std::string lesson;
  for (int step = 0; step < 151; ++step) lesson += cat({"### S", std::to_string(step), "\n```do\nhide keys\n```\n"});
  EXPECT_THAT(page_from(lesson).error().message, HasSubstr("300 figures"));
}

}  // namespace
}  // namespace ringlab
