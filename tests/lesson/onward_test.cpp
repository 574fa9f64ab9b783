// The button that goes on, what a guess is told, and the end of a lesson.
#include <gmock/gmock.h>

#include "tests/lesson/learner.h"

namespace ringlab {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr std::string_view kShortLesson = R"(# Short

### Guess {#guess}

```tasks
task: Add one
done: size = 5
then: add cache-e
```

```do
```

```predict
What share moves?
button: Add cache-e
then: add cache-e
answer: moved-share
near: 20%
reply: That is all that *needs* to move to `cache-e`.
near: 26
reply: That is a quarter.
```

Then read [the sequel](sequel.md), or [a part of it](sequel.md#end).

### Drill {#drill}

```drill
kind: moves
rounds: 2
```
)";

class Onward : public Learner {
 protected:
  void SetUp() override { open(kShortLesson); }

  [[nodiscard]] std::string button() const { return line(onward(subject).main, onward(subject).label); }
  void press() { run(onward(subject).command); }

  std::string reply_to_estimate(std::string_view guess) {
    run(cat({"forget\ngo\nguess ", guess, "\ngo"}));
    return answered().reply;
  }

  [[nodiscard]] std::string the_end() const {
    std::string text = ending(subject).title + "\n";
    for (const Prose& prose : ending(subject).text) text += lines(prose);
    return text;
  }
};

TEST_F(Onward, AlwaysDoesTheNextThingAndIsQuietWhileTheLearnerHasSomethingToDo) {
  EXPECT_EQ(button(), "- Continue\n");
  run("press 1");
  EXPECT_EQ(button(), "* Continue\n");
  press();
  EXPECT_EQ(button(), "- Add cache-e\n");
  run("guess 50");
  EXPECT_EQ(button(), "* Add cache-e\n");
  press();
  EXPECT_EQ(button(), "* Next\n");
  press();
  EXPECT_EQ(button(), "- Give up this round\n");
  run("guess 50");
  EXPECT_EQ(button(), "* Check\n");
  press();
  EXPECT_EQ(button(), "* Next round\n");
  press();
  press();
  EXPECT_EQ(button(), "* Finish\n");
  EXPECT_EQ(onward(subject).command, "");
}

TEST_F(Onward, AnExtraRoundIsOfferedInTheTextAndCheckedByTheButton) {
  run("step drill\ngo\ngo\ngo");
  EXPECT_EQ(block<ButtonsBlock>(1).buttons.at(0).label, "One more round");
  run("go");
  EXPECT_EQ(button(), "* Finish\n");
  run("guess 10");
  EXPECT_EQ(button(), "* Check\n");
}

TEST_F(Onward, SkippingAGuessGetsNoRemark) {
  run("go\ngo");
  EXPECT_EQ(plain(block<EstimateBlock>(1).card.reply), "");
  EXPECT_EQ(block<EstimateBlock>(1).card.right, std::nullopt);
}

TEST_F(Onward, AnEstimateIsRightCloseOrToldTheNearestMistake) {
  EXPECT_EQ(reply_to_estimate("80"), "Right.");  // It is 79.9%.
  EXPECT_EQ(reply_to_estimate("79"), "Close enough.");
  EXPECT_EQ(reply_to_estimate("15"), "That is all that needs to move to cache-e.");
  EXPECT_EQ(reply_to_estimate("24"), "That is a quarter.");
  EXPECT_EQ(reply_to_estimate("14"), "");
}

TEST_F(Onward, ANearLineThatCannotWorkIsAProblemOnItsLine) {
  const auto problem = [](std::string_view rest) {
    return listed(check_lesson(cat({"# A\n### B\n```predict\nHow many?\nthen: add cache-e\n", rest, "\n```\n"})));
  };
  EXPECT_EQ(problem("answer: moved-share\nnear: 78%\nreply: No."),
            "7: this guess counts as right; the answer is 79.9%\n");
  EXPECT_EQ(problem("answer: moved-share\nnear: 20%"), "7: `near:` needs a `reply:` after it\n");
  EXPECT_THAT(problem("answer: moved-share\nnear: 101%\nreply: No."), StartsWith("7: the limit for near is 100"));
  EXPECT_THAT(problem("answer: moved-share\nnear: 20%\nreply: No.\nshow: light"), StartsWith("9: only a `reply:`"));
  EXPECT_THAT(problem("right: All\nnear: 20%\nreply: No."), StartsWith("7: `near:` is for a number"));
  EXPECT_THAT(problem("right: All\ntheory: 20%"), StartsWith("7: `theory:` is for a number"));
  EXPECT_THAT(problem("answer: moved-share\ntheory: half"), StartsWith("7: "));
  EXPECT_THAT(problem("answer: moved-share\nnear: 22%\nreply: No.\ntheory: 20%"),
              StartsWith("7: this guess counts as right"));
}

TEST_F(Onward, TheMovesDrillNamesTheMistake) {
  const auto reply = [&](std::uint32_t number, const auto& share) {
    const Round round = make_round(subject.lesson(), *subject.steps()[1].drill(), subject.scene(), number);
    const auto from = static_cast<double>(round.asked.sim.cluster().servers.size());
    const auto to = static_cast<double>(round.answered.sim.cluster().servers.size());
    const Guess guess{static_cast<std::uint32_t>(std::lround(100 * share(from, to)))};
    return plain(reply_to(round.question, guess, subject.words()));
  };
  // One joins by mod N, one joins a ring, mod N doubles, and a ring doubles.
  EXPECT_THAT(reply(0, [](double, double to) { return 1 / to; }), StartsWith("Not quite. That is what a ring"));
  EXPECT_THAT(reply(0, [](double from, double to) { return from / to; }), StartsWith("Right."));
  EXPECT_THAT(reply(1, [](double from, double to) { return from / to; }), HasSubstr("what hash mod N would move"));
  EXPECT_THAT(reply(2, [](double from, double) { return from / (from + 1); }), HasSubstr("for one server joining"));
  EXPECT_THAT(reply(5, [](double, double) { return 1.0; }), HasSubstr("a share of the smaller cluster"));
  // Several join a ring.
  EXPECT_THAT(reply(7, [](double from, double to) { return from / to; }), HasSubstr("the share that stays"));
}

TEST_F(Onward, TheEndGivesTheResultsAndWhereToGoNext) {
  finish_step(true);
  press();
  finish_step(true);
  EXPECT_TRUE(ending(subject).complete);
  EXPECT_EQ(the_end(),
            "You finished “Short”\nYour results\nYou got 1 of 1 guess right.\nDrill (2 of 2 right)\n"
            "Where to go next\nthe sequel\n");
}

TEST_F(Onward, TheEndListsWhatWasSkipped) {
  run("next");
  finish_step(true);
  EXPECT_FALSE(ending(subject).complete);
  EXPECT_THAT(the_end(), StartsWith("That was the last step\n"));
  EXPECT_THAT(the_end(), HasSubstr("Still to do\nGuess\nWhere"));
}

TEST_F(Onward, TheEndOfARangeSpeaksOnlyOfThatPart) {
  ASSERT_TRUE(subject.restrict_to("drill", "drill"));
  EXPECT_EQ(ending(subject).title, "That was the last step of this part");
  finish_step(true);
  EXPECT_EQ(the_end(), "You finished this part of “Short”\nYour results\nDrill (2 of 2 right)\n");
  EXPECT_TRUE(ending(subject).recap.empty());
}

TEST_F(Onward, TheEndPicturesAStepAsItEndsOnlyOnceItIsDone) {
  const auto servers_in = [&](const Recalled& card) {
    Session copy = subject;
    EXPECT_TRUE(copy.run(card.scene));
    return copy.query("size").value();
  };
  run("add\nadd");
  ASSERT_EQ(recap(subject).size(), 1U);
  EXPECT_FALSE(recap(subject)[0].done);
  EXPECT_EQ(servers_in(recap(subject)[0]), "4");
  finish_step(true);
  EXPECT_TRUE(recap(subject)[0].done);
  EXPECT_EQ(servers_in(recap(subject)[0]), "5");
}

TEST_F(Onward, TheEndPicturesAHandfulOfALongLessonFromAllThroughIt) {
  std::string lesson = "# Long\n";
  for (char id = 'a'; id <= 'r'; ++id) lesson += cat({"### ", std::string(1, id), "\n```do\nadd\n```\n> So.\n"});
  open(lesson);
  std::string pictured;
  for (const Recalled& card : recap(subject)) pictured += card.title + card.takeaway;
  EXPECT_EQ(pictured, "behknq");
}

}  // namespace
}  // namespace ringlab
