// Long replays in a session that takes them a slice at a time, as the page's does.
#include "tests/lesson/learner.h"

namespace ringlab {
namespace {

constexpr std::string_view kFreePlay = "### Free\n```scene\nstrategy ring\n```\nPlay.\n### Other\nRead.\n";

class SlicedReplay : public Learner {
 protected:
  void SetUp() override {
    open(kFreePlay);
    run("rate 20000\nwrites 10%\ntick 5.25\nfail cache-b\ntick 2\nadd\ntick 0.3");
    earlier = subject;
    notebook = subject.save_notebook();
    open(kFreePlay);
    subject.replay_in_slices(1);
  }

  [[nodiscard]] bool replaying() const { return subject.player().replay() != nullptr; }

  /// Advances until it is done, and gives its progress before each slice.
  std::vector<double> slices() {
    std::vector<double> shown;
    for (; replaying(); subject.advance_replay(1)) shown.push_back(subject.player().replay()->progress());
    return shown;
  }

  void expect_earlier_scene() {
    EXPECT_EQ(subject.scene().sim.cluster(), earlier.scene().sim.cluster());
    EXPECT_EQ(subject.scene().sim.timeline().text(), earlier.scene().sim.timeline().text());
    for (const char* query : {"miss-rate", "stale-rate", "drop-rate"}) EXPECT_EQ(ask(query), earlier.query(query));
  }

  Session earlier;
  std::string notebook;
};

TEST_F(SlicedReplay, BringsASavedSceneBackExactly) {
  ASSERT_TRUE(subject.restore_notebook(notebook));
  EXPECT_EQ(ask("rate"), "1000") << "the stage waits";
  EXPECT_EQ(subject.save_notebook(), notebook) << "closing the page now loses nothing";
  const std::vector<double> shown = slices();
  EXPECT_GT(shown.size(), 3U);
  EXPECT_TRUE(std::ranges::is_sorted(shown));
  EXPECT_EQ(shown.back(), 1);
  expect_earlier_scene();
  EXPECT_EQ(subject.save_notebook(), notebook);
}

TEST_F(SlicedReplay, StopKeepsTheClusterAndStartsRequestsAfresh) {
  ASSERT_TRUE(subject.restore_notebook(notebook));
  subject.stop_replay();
  EXPECT_FALSE(replaying());
  EXPECT_EQ(subject.scene().sim.cluster(), earlier.scene().sim.cluster());
  EXPECT_TRUE(subject.scene().sim.timeline().was_restarted());
}

TEST_F(SlicedReplay, ACommandComesAfterIt) {
  ASSERT_TRUE(subject.restore_notebook(notebook));
  for (Session* each : {&subject, &earlier}) ASSERT_TRUE(each->run("undo\nremove cache-a\ntick 1"));
  expect_earlier_scene();
}

TEST_F(SlicedReplay, ServesUndoALinkAndAReturnToTheStep) {
  ASSERT_TRUE(subject.open_link(earlier.link().value()));
  EXPECT_FALSE(slices().empty());
  expect_earlier_scene();

  run("resume other\nresume free");
  EXPECT_FALSE(slices().empty());
  expect_earlier_scene();

  for (Session* each : {&subject, &earlier}) ASSERT_TRUE(each->run("undo"));
  EXPECT_FALSE(slices().empty());
  EXPECT_NE(news().find<ClusterChanged>(), nullptr);
  expect_earlier_scene();
}

}  // namespace
}  // namespace ringlab
