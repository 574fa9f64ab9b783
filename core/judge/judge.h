#pragma once

#include <functional>
#include <span>

#include "core/words/words.h"

/// The judge of a learner's own ring, which it knows only by its answers to lines of text. It runs nothing: a front end
/// takes a trial's runs to the program, and brings back the replies. docs/lab.md has the lines.
namespace ringlab::judge {

/// Lines for one start of the program.
struct Run {
  std::string lines;
  bool new_process = false;  ///< It must not share a process with the run before it.
};

/// What came of a run.
struct Reply {
  enum class Ending { kFinished, kCrashed, kTimedOut, kFlooded };
  std::string output;
  Ending ending = Ending::kFinished;
  std::string cause;  ///< Of a crash; or of a time-out, the seconds that were allowed.
};

/// A program that prints more than this in one run is stopped.
constexpr std::size_t kMostOutputBytes = std::size_t{1} << 20U;

struct Verdict {
  bool passed = false;
  std::vector<Phrase> says;  ///< What was given and what was right, and then the mistake. Code is between backticks.
  std::string scene;         ///< Commands that draw the ring, or the case that it fails on. May be empty.

  [[nodiscard]] std::string message(const Words& words) const;
};

class Interview;

/// One thing that a ring must do.
struct Trial {
  std::string_view id;
  std::string_view check;  ///< The check that it is a part of. Empty for one that only a lesson asks for.
  Word title;
  std::function<Verdict(Interview&)> conduct;

  /// They are always the same, and depend on no answer.
  [[nodiscard]] std::vector<Run> runs() const;
  /// `replies` has one for each run.
  [[nodiscard]] Verdict verdict(std::span<const Reply> replies) const;
};

/// In the order that a learner would meet them.
std::span<const Trial> trials();

/// What `ringlab grade` scores. A check holds if all its trials do.
struct Check {
  std::string_view id;
  Word title;
};
std::span<const Check> checks();

/// The trials of the check that has this id, or else the one trial that has it.
Result<std::vector<const Trial*>> trials_named(std::string_view id);

/// The most servers that `resizing` takes.
constexpr std::size_t kMostResized = 10;

/// Goes from one number of servers to another, and compares the ring with Ringlab's own. Any sound answers pass.
Trial resizing(std::size_t from, std::size_t to);

}  // namespace ringlab::judge
