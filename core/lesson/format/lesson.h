#pragma once

#include <array>
#include <expected>
#include <variant>

#include "core/base/result.h"
#include "core/judge/judge.h"
#include "core/lesson/format/rich.h"
#include "core/words/words.h"

namespace ringlab {

/// The newest version of the lesson format; docs/writing-lessons.md describes it.
constexpr std::uint64_t kLessonFormat = 2;

/// A command, claim or query, with its place in the lesson file.
struct Line {
  std::string text;
  int number = 0;
};
using Lines = std::vector<Line>;
Lines numbered_lines(std::string_view text);

/// A button and the commands that it runs. Alone in a `do` block, it ends a beat.
struct Action {
  std::string label;
  Lines commands;
};

struct Option {
  Rich text;
  Rich reply;
  bool right = false;
  Lines when;  ///< It is right if all of these claims hold after the change.
  Lines show;  ///< Commands that show this choice on the stage.

  /// A `near:` line is an option that is not shown. It has no text, and `when` is the estimate that it replies to.
  [[nodiscard]] const Line* estimate() const { return text.empty() && !when.empty() ? when.data() : nullptr; }
};

/// A guess, then a change, then the answer. Ends a beat.
struct Prediction {
  Rich question;
  Action then;
  Line answer;  ///< A query; may be empty if the options say which is right.
  Line theory;  ///< What arithmetic gives, where luck takes the answer away from it. May be empty.
  std::vector<Option> options;
  int line = 0;
  bool reworded = false;  ///< Since the lesson's first edition.
  bool on_page = true;    ///< Whether the reading page asks it too.

  [[nodiscard]] bool has_choices() const;
};

struct Task {
  Rich text;
  Lines done;  ///< Claims about the live stage.
  Lines solution;
  int line = 0;
};

struct Tasks {
  Rich title;
  std::vector<Task> tasks;
};

struct DrillKind;

/// Rounds of questions. What follows it in the step shows once `rounds` are played.
struct Drill {
  const DrillKind* kind = nullptr;  ///< Null for a quiz.
  std::uint32_t rounds = 5;
  std::uint64_t seed = 0;
  std::vector<Prediction> questions;  ///< Of a quiz.
  Rich see;                           ///< Ends each reply: where the subject is explained.
  Rich aside;                         ///< If not empty, the reading page folds its sample rounds under this.
};

struct Claims {
  Lines lines;
};

/// A block that the learner works with, and that does not end a beat.
struct Tool {
  enum class Kind { kButtons, kEditor, kLookup, kCommandBox, kResults };

  Kind kind = Kind::kButtons;
  std::vector<Action> buttons;
};

/// The Markdown of a `more`, `read` or `aside` block.
struct Passage {
  enum class Kind {
    kMore,   ///< Folded in the guided lesson, and part of the text on the reading page.
    kRead,   ///< On the reading page, it takes the place of its beat's prose.
    kAside,  ///< Folded on the reading page, under the heading that it starts with.
  };

  Kind kind = Kind::kMore;
  std::vector<Prose> prose;
};

/// The languages that the page can run, as their fences are marked.
constexpr std::string_view kLanguages[] = {"python", "javascript"};
constexpr std::string_view kLanguageTitles[] = {"Python", "JavaScript"};

/// A text for each of `kLanguages`. One may be empty.
using InEachLanguage = std::array<std::string, std::size(kLanguages)>;

/// The learner's own ring, in an editor. All the blocks of a lesson are about one class, which grows.
struct Exercise {
  std::vector<const judge::Trial*> trials;
  std::uint32_t servers = 0;  ///< If not 0, the learner can add servers to a ring of this many, and remove them.
  std::string method;         ///< The one that the editor opens on.
  Rich hint;
  InEachLanguage starter;
  InEachLanguage solution;
  int line = 0;
};

/// A heading in a `read` block, which starts a section or subsection of the reading page.
struct Section {
  std::string title;
  std::string id;
  bool minor = false;
  int line = 0;
};

/// A picture of its beat's scene, on the reading page or a sheet.
struct Illustration {
  Rich caption;
  Rich invitation;  ///< What to touch. May be empty.
  Lines commands;   ///< Run on a copy of the scene.
  Lines claims;     ///< About that copy.
  bool on_page = true;
  int line = 0;
};

/// An entry of the glossary.
struct Term {
  std::string name;
  std::vector<std::string> other_names;
  Rich meaning;
  bool on_page = true;  ///< Whether its other names are noted in the margin.
  int line = 0;
};

using Piece =
    std::variant<Prose, Action, Prediction, Tasks, Drill, Claims, Tool, Passage, Section, Illustration, Term, Exercise>;

/// Whether it is written for the reading page. The guided lesson passes over it, unless it is a figure on a sheet.
bool is_page_only(const Piece& piece);

struct Step {
  std::string id;
  std::string title;
  std::string chapter;
  std::string takeaway;
  Lines scene;
  std::vector<Piece> pieces;
  int line = 0;

  /// Each is null if the step has none.
  [[nodiscard]] const Drill* drill() const;
  [[nodiscard]] const Exercise* exercise() const;
  /// A heading that has the step's own id, and so takes the place of its title on the reading page.
  [[nodiscard]] const Section* title_on_page() const;
};

struct Lesson {
  std::uint64_t format = 1;
  std::string id;
  std::string title;
  std::string description;
  std::string language = "en";
  bool takeaways_on_page = true;
  std::uint32_t minutes = 0;
  Words words;
  Step opening;  ///< What the reading page has before the first step. It has no id, title or scene.
  std::vector<Step> steps;
  InEachLanguage starter;                ///< The class that its exercises start from.
  std::vector<std::string> section_ids;  ///< The reading page's anchors, other than those of steps.

  [[nodiscard]] std::optional<std::size_t> find(std::string_view step_id) const;
};

/// In order of line.
using Problems = std::vector<Error>;

/// Sorts them by line, and replaces those past `limits::kProblems` with one that says so.
void put_in_order(Problems& problems);

/// Reads a lesson's form, and runs nothing. It goes on past a fault, so that an author sees them all at once.
Lesson read_lesson(std::string_view markdown, Problems& problems);

/// "A server joins!" as "a-server-joins".
std::string slug(std::string_view title);

/// Whether a code block with this after its opening fence is one of a lesson's own, and so is not shown as code.
bool is_block_kind(std::string_view info, std::uint64_t format);

/// The code blocks that seem meant to do something.
Problems block_warnings(std::string_view markdown, std::uint64_t format);

/// What is probably not as the author meant, and does not stop the lesson from opening.
Problems lesson_warnings(std::string_view markdown);

/// Reads a lesson, plays every step and verifies every claim.
Problems check_lesson(std::string_view markdown);

}  // namespace ringlab
