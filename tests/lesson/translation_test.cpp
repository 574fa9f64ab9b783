// A lesson in another language.
#include "core/base/scripts.h"
#include "core/present/summary.h"
#include "core/words/translating.h"
#include "tests/lesson/learner.h"

namespace ringlab {
namespace {

using testing::HasSubstr;

TEST(Numbers, FollowTheLanguageAndLeaveOtherTextAlone) {
  EXPECT_EQ(NumberStyle::of("es").restyled("7,989"), "7.989");
  EXPECT_EQ(NumberStyle::of("ES-es").restyled("79.9%"), "79,9%");
  EXPECT_EQ(NumberStyle::of("es-MX").restyled("7,989"), "7,989");
  EXPECT_EQ(NumberStyle::of("ru").restyled("1,234,567.5"), "1\u00a0234\u00a0567,5");
  EXPECT_EQ(NumberStyle::of("zh-Hans").restyled("7,989"), "7,989");
  EXPECT_EQ(NumberStyle::of("de").restyled("−1.5"), "−1,5");
  for (const char* text : {"10.0.0.1", "10.0.0.1:80", "user:1.5", "1,5", "1.", ".5", "v1.2", "1, 2", ""})
    EXPECT_EQ(NumberStyle::of("es").restyled(text), text);
}

TEST(Plurals, OneOfAThingIsSingular) {
  Words words;
  EXPECT_EQ(words("from-donors", {"1"}), "From 1 donor");
  EXPECT_EQ(words("from-donors", {"1,001"}), "From 1,001 donors");
  EXPECT_EQ(words("join-idle", {"1"}), "1 server stands by");
  ASSERT_TRUE(words.replace("from-donors", "{{0} donante{0||s}} {0|a} {1|a|b} {} {"));
  EXPECT_EQ(words("from-donors", {"1"}), "{1 donante} {0|a} {1|a|b} {} {");
  EXPECT_EQ(words("from-donors", {"0"}), "{0 donantes} {0|a} {1|a|b} {} {");
}

TEST_F(Learner, NumbersAreShownInTheLanguageButMatchedAskedAndStoredPlain) {
  open(
      "```lesson\nlanguage: es\n```\n### Uno\n```predict\n¿Cuántas?\nthen: add\nanswer: moved\noption: "
      "{{moved}}\noption: 12\n```\n{{moved-share}}\n");
  run("guess 1");
  EXPECT_TRUE(answered().right);
  EXPECT_EQ(shown(block<ChoiceBlock>(0).options[0].text), "7.989");
  EXPECT_EQ(shown(block<Prose>(1).text), "79,9%");
  EXPECT_THAT(join(stage_summary(subject.scene(), subject.words()).notes, " "),
              HasSubstr("79,9% of keys moved; 7.989 of 10.000"));
  EXPECT_EQ(ask("moved-share"), "79.9%");
  EXPECT_THAT(subject.save(), HasSubstr("7,989"));
}

TEST_F(Learner, ALineBreakIsNoSpaceInChinese) {
  open(
      "### 一\n每个键\n都有一个**主人**。\n共 {{keys}}\n个。\n\nOne\ntwo.\n```predict\n谁拥有\n这个键？\nright: "
      "它\n```\n");
  EXPECT_EQ(shown(block<Prose>(0).text), "每个键都有一个主人。共 10,000个。");
  EXPECT_EQ(shown(block<Prose>(1).text), "One two.");
  EXPECT_EQ(shown(block<ChoiceBlock>(2).card.text), "谁拥有这个键？");
}

TEST(LineBreaks, FallBetweenChineseCharactersButNotBeforeAStop) {
  constexpr std::string_view kText = "的键，在cache-a b";
  std::vector<std::string_view> pieces;
  for (std::size_t from = 0; from < kText.size(); from = next_break(kText, from))
    pieces.push_back(kText.substr(from, next_break(kText, from) - from));
  EXPECT_THAT(pieces, testing::ElementsAre("的", "键，", "在", "cache-a", " b"));
}

TEST_F(Learner, TheWholeWordsBlockOpensAndWhatIsLeftInEnglishIsCounted) {
  std::string block = words_block();
  open(cat({"```lesson\nlanguage: es\n```\n", block, "### Uno\n"}));
  for (const Word& word : Words::all()) EXPECT_EQ(subject.words().pattern(word), word.text);
  const std::size_t at_first = left_in_english(subject.words(), "es").size();
  EXPECT_GT(at_first, Words::all().size() - 20);
  EXPECT_TRUE(left_in_english(subject.words(), "en-GB").empty());

  block.replace(block.find("\nnext: Next"), 11, "\nnext: Siguiente");
  open(cat({"```lesson\nlanguage: es\n```\n", block, "### Uno\n"}));
  EXPECT_EQ(left_in_english(subject.words(), "es").size(), at_first - 1);
}

}  // namespace
}  // namespace ringlab
