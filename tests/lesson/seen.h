#pragma once

#include "core/present/summary.h"
#include "tests/lesson/learner.h"

namespace ringlab {

/// All that can be told of the stage: what it says, its view, its clock, and its figures now and a second later.
inline std::string stage_seen(const Session& session) {
  std::string all = join(stage_summary(session.scene(), session.words()).notes, "\n") + "\n";
  for (const std::string& line : describe(session.scene().view)) all += line + "; ";
  Sim sim = session.scene().sim;
  for (const std::uint32_t badge : sim.cluster().badges) all += std::to_string(badge) + ' ';
  for (int second = 0; second < 2; ++second) {
    all += "\n" + decimal(sim.time(), 4);
    for (const char* query : {"servers", "moved", "miss-rate", "stale-rate", "drop-rate", "behind", "stream-left",
                              "last-write", "last-read", "up-to-date user:7", "hints-waiting", "leaving"})
      all += " | " + sim.query(query).value_or("-");
    if (second == 0 && (!sim.has_started() || !sim.run("tick 1"))) break;
  }
  return all;
}

/// A learner who comes back to a lesson in each of the ways there are.
class ComingBack : public Learner {
 protected:
  void start(std::string markdown) {
    lesson_ = std::move(markdown);
    open_unchecked(lesson_);
  }
  void start_shipped(std::string_view name) { start(project_file(cat({"lessons/", name, ".md"}))); }

  std::string seen() const { return cat({page(), off_script_notice(subject), "\n", stage_seen(subject)}); }

  void reload(bool with_notebook = true) {
    const std::string progress = subject.save();
    const std::string notebook = subject.save_notebook();
    open_unchecked(lesson_);
    ASSERT_TRUE(subject.restore(progress));
    if (with_notebook) ASSERT_TRUE(subject.restore_notebook(notebook));
  }

  Session by_link() const {
    Session other;
    EXPECT_EQ(listed(other.load(lesson_)), "");
    EXPECT_TRUE(other.open_link(subject.link().value()));
    return other;
  }

  Session as_figure() const {
    Session figure;
    EXPECT_EQ(listed(figure.load_figure(control_commands(subject.scene().view))), "");
    EXPECT_TRUE(figure.open_link_as_figure(subject.link().value()));
    return figure;
  }

  /// After a link, a figure, Undo and Redo, a reload and a visit to another step.
  void expect_the_same_in_every_way() {
    const std::string stage = stage_seen(subject);
    if (subject.player().drill() == nullptr) {
      EXPECT_EQ(stage_seen(by_link()), stage) << "link";
      EXPECT_EQ(off_script_notice(by_link()), off_script_notice(subject)) << "link";
      EXPECT_EQ(stage_seen(as_figure()), stage) << "figure";
    }
    if (Session undone = subject; undone.run("undo")) {
      ASSERT_TRUE(undone.run("redo"));
      // The view is no part of the history.
      ASSERT_TRUE(undone.run(join(describe(subject.scene().view), "\n")));
      EXPECT_EQ(stage_seen(undone), stage) << "Undo and Redo";
    }

    const auto undone = [&] {
      Session copy = subject;
      return copy.run("undo") ? off_script_notice(copy) + stage_seen(copy) : "";
    };
    const auto everything = [&] { return std::tuple(seen(), undone(), subject.save(), subject.save_notebook()); };
    const auto before = everything();
    reload();
    EXPECT_EQ(everything(), before) << "reload";

    if (subject.scene().view.paused) return;  // A pause ends with the step.
    run(cat({"resume ", subject.index() == 0 ? "2" : "1", "\nresume ", subject.step().id}));
    EXPECT_EQ(seen(), std::get<0>(before)) << "revisit";
  }

 private:
  std::string lesson_;
};

}  // namespace ringlab
