// What the releases printed, played and stored, against today's code. See tests/data/released/README.md.
#include <gmock/gmock.h>

#include "tests/release/transcript_player.h"

namespace ringlab {
namespace {

std::vector<std::string> transcripts() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(released_folder())) {
    if (entry.path().extension() == ".tsv") names.push_back(entry.path().lexically_relative(released_folder()));
  }
  std::ranges::sort(names);
  return names;
}

class Released : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(, Released, testing::ValuesIn(transcripts()));

TEST_P(Released, TranscriptPlaysAsItDid) {
  const std::string text = file_text(released_folder() / GetParam());
  TranscriptPlayer player(released_folder() / *std::filesystem::path(GetParam()).begin());
  int number = 0;
  for (const std::string_view line : lines_of(text)) {
    const std::string_view input = line.substr(0, line.find('\t'));
    ASSERT_EQ(player.outcome(input), line.substr(input.size() + 1)) << GetParam() << ":" << number + 1 << ": " << input;
    ++number;
  }
  EXPECT_GT(number, 10);
}

TEST(ReleasedWords, AreAllStillAcceptedInALesson) {
  const std::string ids = file_text(released_folder() / "word-ids.txt");
  std::string block;
  for (const std::string_view id : lines_of(ids)) block += cat({id, ": text\n"});
  ASSERT_GT(lines_of(block).size(), 250);
  for (const Error& problem : check_lesson(cat({"### Step\n```words\n", block, "```"})))
    ADD_FAILURE() << problem.message;
}

}  // namespace
}  // namespace ringlab
