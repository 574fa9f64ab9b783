// What a class needs of the player: a way back, a projector that keeps no score, and rounds for each learner.
#include <set>

#include "core/lesson/format/links.h"
#include "core/lesson/record/link.h"
#include "tests/lesson/learner.h"

namespace ringlab {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::string_view kClassLesson = R"(### Guess
```scene
strategy ring
```
```predict
Who owns `user:7`?
answer: owner user:7
```
```predict
What share moves?
button: Add
then: add
answer: moved-share
```
It was {{moved-share}}.
```tasks
task: Roll again
done: seed > 0
then: seed 1
```
### Drill
Ready?
```do
show lens
```
```drill
kind: owner
rounds: 2
```
That is all.
### Results
```results
```
)";

class Class : public Learner {
 protected:
  Class() { open(kClassLesson); }

  void open_for(Audience audience, std::string_view lesson = kClassLesson) {
    open_unchecked(lesson);
    subject.set_audience(std::move(audience));
  }

  std::size_t beat() const { return subject.player().progress().beat; }
  std::string view() const { return cat({subject.step().id, "\n", page(), subject.link().value()}); }

  /// All that is asked and shown in the open drill.
  std::vector<std::string> rounds() {
    std::vector<std::string> seen;
    for (int turn = 0; turn < 200 && !subject.player().finished(); ++turn) {
      if (subject.player().open_question() != nullptr) seen.push_back(view());
      run("go");
    }
    return seen;
  }
};

TEST_F(Class, GoingBackShowsTheBeatBeforeWithItsGuessTicked) {
  answer(false);
  run("guess 40");
  const std::string asked = view();
  run("go");
  EXPECT_EQ(ask("size"), "5");
  run("go-back");
  EXPECT_EQ(ask("size"), "4");
  EXPECT_EQ(view(), asked);
  EXPECT_EQ(off_script_notice(subject), "");
}

TEST_F(Class, GoingBackAndOnAgainLosesNoGuessTaskOrGrade) {
  finish_step(false);
  run("press 1\nresume drill");
  finish_step(true);
  run("resume results");
  const std::string saved = subject.save();
  const std::string results = page();

  for (int press = 0; press < 9; ++press) run("go-back");
  EXPECT_EQ(subject.index(), 0);
  EXPECT_EQ(beat(), 0);
  EXPECT_EQ(score(), 1);
  EXPECT_TRUE(completed());

  const std::string at_start = subject.save();
  open_unchecked(kClassLesson);
  ASSERT_TRUE(subject.restore(at_start));
  for (int press = 0; press < 9 && !onward(subject).command.empty(); ++press) run(onward(subject).command);
  EXPECT_EQ(page(), results);
  EXPECT_EQ(subject.save(), saved);
}

TEST_F(Class, ALearnerCannotTakeARoundBack) {
  run("step drill\ngo");
  answer(false);
  const std::string answered = view();
  run("go-back");
  EXPECT_EQ(beat(), 0);
  EXPECT_EQ(subject.player().drill(), nullptr);
  run("go");
  EXPECT_EQ(view(), answered);
}

TEST_F(Class, TheLearnersOwnChangeIsOneUndoAwayAfterGoingBack) {
  run("go\nadd mine\ngo-back");
  EXPECT_EQ(ask("size"), "4");
  run("undo");
  EXPECT_THAT(ask("servers"), HasSubstr("mine"));
  EXPECT_EQ(beat(), 1);
}

TEST_F(Class, OnAProjectorTheWayBackIsTheWayThereEvenIfTheLectureBeganAtTheEnd) {
  open_for({.projected = true});
  std::vector<std::string> there{view()};
  while (!onward(subject).command.empty()) {
    run(onward(subject).command);
    there.push_back(view());
    EXPECT_THAT(page(), Not(HasSubstr(" right")));
  }
  EXPECT_EQ(there.size(), 9);

  open_for({.projected = true});
  run("forget results");
  for (std::size_t i = there.size(); i-- > 0; run("go-back")) EXPECT_EQ(view(), there[i]);
  for (std::size_t i = 1; i < there.size(); ++i) {
    run(onward(subject).command);
    EXPECT_EQ(view(), there[i]);
  }
}

TEST_F(Class, EachLearnerHasRoundsOfTheirOwnInEveryKindOfDrill) {
  std::string quiz = "kind: quiz";
  for (const char* name : {"A", "B", "C", "D", "E"}) quiz += cat({"\nquestion: ", name, "\nright: yes\noption: no"});
  for (const std::string& fields : {std::string("kind: owner"), std::string("kind: moves\nrounds: 3"), quiz}) {
    const std::string lesson = cat({"### Drill\n```drill\n", fields, "\n```\n"});
    const auto rounds_of = [&](std::string learner) {
      open_for({std::move(learner)}, lesson);
      return rounds();
    };
    const std::set<std::vector<std::string>> different{rounds_of(""), rounds_of("s1"), rounds_of("s2")};
    EXPECT_EQ(different.size(), 3) << fields;
    EXPECT_TRUE(different.contains(rounds_of("S1"))) << fields;
    open_unchecked(lesson);
    EXPECT_TRUE(different.contains(rounds())) << fields;
  }
}

TEST_F(Class, ALearnersRoundsAreOfTheSameKinds) {
  open_for({"s1"}, "### Drill\n```drill\nkind: owner\n```\n");
  const std::vector<std::string> asked = rounds();
  ASSERT_EQ(asked.size(), 5);
  EXPECT_THAT(asked[3], HasSubstr("exactly on a point"));
  EXPECT_THAT(asked[4], HasSubstr("two points"));
}

TEST_F(Class, HomeworkNamesTheLearnerAndCountsRoundsThatWereNotPlayed) {
  open_for({"Ana <b>"});
  run("step results");
  EXPECT_EQ(page(), "Learner: Ana <b>. Score: 0%.\nWorth another look:\nDrill (0 of 2 right)\n");
  run("step drill\ngo");
  answer(true);
  run("step results");
  EXPECT_EQ(page(), "Learner: Ana <b>. Score: 50%.\nWorth another look:\nDrill (1 of 2 right)\n");
}

TEST_F(Class, EveryDrillsScoreIsInTheResultsHoweverManySlipsThereWere) {
  std::string lesson;
  for (const char* name : {"A", "B", "C", "D", "E"})
    lesson += cat({"### ", name, "\n```drill\nkind: quiz\nrounds: 1\nquestion: So?\nright: yes\noption: no\n```\n"});
  open_unchecked(lesson + "### Results\n```results\n```\n");
  for (int step = 0; step < 5; ++step, run("next")) finish_step(false);
  EXPECT_THAT(page(), StartsWith("Worth another look:\nA (0 of 1 right)\nB (0 of 1 right)\nC (0 of 1 right)\nD"));
}

TEST_F(Class, OnlyAProjectorLosesItsTicksWithTheSceneThatEarnedThem) {
  for (const bool projected : {false, true}) {
    open_for({.projected = projected});
    run("go\ngo\npress 1");
    ASSERT_EQ(subject.player().progress().tasks_done.size(), 1U);
    run("rejoin");
    EXPECT_EQ(subject.player().progress().tasks_done.empty(), projected);
  }
}

TEST_F(Class, AFigureStartsFromALinksSceneWithItsControls) {
  run("add\ncontrols add undo\ndrag cache-e\nshow flows");
  const std::string link = subject.link().value();
  const View shared = subject.scene().view;
  EXPECT_FALSE(subject.open_link_as_figure(link));

  ASSERT_EQ(listed(subject.load_figure(control_commands(shared))), "");
  ASSERT_TRUE(subject.open_link_as_figure(link));
  run("add\nreset");
  EXPECT_EQ(ask("moved"), "995");
  EXPECT_EQ(subject.scene().view.parts, shared.parts);
  EXPECT_EQ(subject.scene().view.controls, shared.controls);
  EXPECT_EQ(subject.scene().view.draggable, shared.draggable);
}

TEST_F(Class, LinksAreFoundWhereverTextCanBeAndNotInCode) {
  open_unchecked(R"(### Links
See [a](a.md), not `[x](x.md)`.

| head |
| --- |
| [b](b.md#end) |

```predict
Is [c](c.md) there?
right: Yes
reply: See [d](d.md).
option: No
```
```tasks
task: Read [e](e.md)
done: size > 4
then: add
```
)");
  std::string found;
  for (const Span* span : links_in(subject.step())) found += cat({span->link, ":", std::to_string(span->line), " "});
  EXPECT_EQ(found, "a.md:2 b.md#end:6 c.md:9 d.md:11 e.md:15 ");
}

}  // namespace
}  // namespace ringlab
