#include "core/lesson/format/lesson.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/lesson/format/fences.h"

namespace ringlab {
namespace {

using Style = Prose::Style;

constexpr std::size_t kMostSteps = 200;
constexpr std::size_t kMostPieces = 200;
constexpr std::size_t kMostIdBytes = 64;
constexpr std::size_t kBytesReadInAMinute = 700;
/// The blocks that came with format 2. In format 1 they are ordinary code.
constexpr std::string_view kKindsOfFormat2[] = {"more", "read", "aside", "figure", "term", "code"};

bool in_id(char c) {
  return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_' || (c & 0x80) != 0;
}
bool is_number(std::string_view id) { return id.find_first_not_of("0123456789") == std::string_view::npos; }

bool is_id(std::string_view id) {
  return !is_number(id) && id.size() <= kMostIdBytes && std::ranges::all_of(id, in_id);
}

/// "Title {#id}" as its two parts. The id may be left out.
std::pair<std::string, std::optional<std::string>> title_and_id(std::string_view heading) {
  const std::size_t mark = heading.ends_with('}') ? heading.rfind("{#") : std::string_view::npos;
  if (mark == std::string_view::npos) return {std::string(trim(heading)), std::nullopt};
  return {std::string(trim(heading.substr(0, mark))), lower(trim(heading.substr(mark + 2, heading.size() - mark - 3)))};
}

/// The first word after a fence's backticks, in lower case, and the rest.
std::pair<std::string, std::string_view> fence_info(std::string_view info) {
  info = trim(info);
  const std::size_t end = std::min(info.find_first_of(" \t"), info.size());
  return {lower(info.substr(0, end)), trim(info.substr(end))};
}

std::vector<std::string_view> block_kinds(std::uint64_t format) {
  std::vector<std::string_view> kinds{"scene", "words", "lesson", "config"};
  for (const std::string_view each : FenceReader::piece_kinds()) kinds.push_back(each);
  if (format >= 2) kinds.insert(kinds.end(), std::begin(kKindsOfFormat2), std::end(kKindsOfFormat2));
  return kinds;
}

/// A block with no closing fence runs on over the next one's opening fence.
bool is_left_open(const Element& fence) {
  const std::string text = '\n' + plain(fence.prose.text);
  return text.contains("\n```") || text.contains("\n~~~");
}

template <class Kind>
const Kind* first_piece(const Step& step) {
  for (const Piece& piece : step.pieces) {
    if (const Kind* found = std::get_if<Kind>(&piece)) return found;
  }
  return nullptr;
}

class LessonReader {
 public:
  explicit LessonReader(Problems& problems) : problems_(problems), fences_(problems) {}

  Lesson read(std::vector<Element> elements) {
    for (const Element& element : elements) {
      const auto [kind, name] = fence_info(element.info);
      if (kind == "config") fences_.define_config(name, element);
      if (kind == "lesson" && !is_left_open(element)) fences_.settings(element, lesson_);
    }
    for (Element& element : elements) {
      const int line = element.line;
      add(std::move(element));
      if (lesson_.steps.size() > kMostSteps || current().pieces.size() > kMostPieces ||
          lesson_.opening.pieces.size() > kMostPieces) {
        problems_.push_back({"the limit is 200 steps, of 200 paragraphs and blocks each", line});
        return {};
      }
    }
    if (lesson_.title.empty() && !lesson_.steps.empty()) lesson_.title = lesson_.steps[0].title;
    if (lesson_.steps.empty()) problems_.push_back({"the lesson needs a step: a line that starts with `### `", 1});
    if (!lesson_.steps.empty() && !in_step_ && !opening_.pieces.empty()) {
      problems_.push_back({"the last chapter has text but no step: add a line that starts with `### `", opening_.line});
    }
    if (lesson_.id.empty()) lesson_.id = slug(lesson_.title);
    if (lesson_.minutes == 0)
      lesson_.minutes = static_cast<std::uint32_t>(1 + (prose_bytes_ / kBytesReadInAMinute) + lesson_.steps.size() / 2);
    for (Step& step : lesson_.steps) finish(step);
    name_sections();
    return std::move(lesson_);
  }

 private:
  /// What comes between a title or chapter and its first step opens that step.
  Step& current() { return in_step_ ? lesson_.steps.back() : opening_; }

  void add(Element element) {
    if (element.level >= 1 && element.level <= 3 && std::ranges::any_of(element.prose.text, &Span::value)) {
      problems_.push_back({"a title is also shown in the contents, so it cannot hold a query", element.line});
    }
    if (element.level == 1) {
      if (!lesson_.title.empty())
        problems_.push_back({"a lesson has one `# ` title; a chapter starts with `## `", element.line});
      lesson_.title = plain(element.prose.text);
    } else if (element.level == 2) {
      opening_.chapter = plain(element.prose.text);
      opening_.line = element.line;
      in_step_ = false;
    } else if (element.level == 3) {
      begin_step(plain(element.prose.text), element.line);
    } else if (element.prose.style != Style::kCode || !add_fence(element)) {
      prose_bytes_ += plain(element.prose.text).size();
      current().pieces.emplace_back(std::move(element.prose));
    }
  }

  void begin_step(std::string_view heading, int line) {
    Step step = std::exchange(opening_, Step{.chapter = opening_.chapter});
    const auto [title, id] = title_and_id(heading);
    step.title = title;
    step.line = line;
    step.id = id.value_or(slug(title));
    if (!is_id(step.id) && id) {
      problems_.push_back({"a step's id is up to 64 letters, digits and dashes, and not just a number", line});
    } else if (!is_id(step.id)) {
      step.id = "step-" + std::to_string(lesson_.steps.size() + 1);
    }
    if (lesson_.find(step.id))
      problems_.push_back({cat({"there is already a step with the id ", cite(step.id)}), line});
    lesson_.steps.push_back(std::move(step));
    in_step_ = true;
  }

  /// False for ordinary code, which is shown as it is.
  bool add_fence(const Element& fence) {
    const std::string kind = fence_info(fence.info).first;
    Step& step = current();
    const bool is_own = is_block_kind(kind, lesson_.format);
    if (is_own && (kind == "more" || kind == "read")) {
      add_passage(fence, kind == "read");
    } else if (is_own && kind == "aside") {
      page_pieces().emplace_back(fences_.aside(fence));
    } else if (is_own && kind == "code") {
      add_exercise(fences_.exercise(fence));
    } else if (is_own && is_left_open(fence)) {
      problems_.push_back({"this block is not closed: end it with a line of just ```", fence.line});
    } else if (is_own && kind == "figure") {
      page_pieces().emplace_back(fences_.illustration(fence));
    } else if (is_own && kind == "term") {
      page_pieces().emplace_back(fences_.term(fence));
    } else if (kind == "words") {
      fences_.words(fence, lesson_);
    } else if (kind == "scene") {
      if (!step.scene.empty())
        problems_.push_back({"a step has one scene; change it later with a ```do block", fence.line});
      step.scene = fences_.commands(fence);
    } else if (std::optional<Piece> piece = fences_.piece(kind, fence)) {
      if ((kind == "do" || kind == "predict" || kind == "drill") && step.drill() != nullptr) {
        problems_.push_back({"only text can follow a drill in its step", fence.line});
      } else {
        (kind == "expect" ? page_pieces() : step.pieces).push_back(std::move(*piece));
      }
    } else if (!is_own) {
      catch_misspelling(kind, fence.line);
      return false;
    }
    return true;
  }

  void add_exercise(Exercise exercise) {
    const auto has_none = [](const InEachLanguage& texts) { return texts == InEachLanguage(); };
    if (current().exercise() != nullptr) problems_.push_back({"a step has one `code` block", exercise.line});
    if (has_none(lesson_.starter) == has_none(exercise.starter))
      problems_.push_back({"a lesson's first `code` block has the starters, and no other has any", exercise.line});
    if (has_none(lesson_.starter)) lesson_.starter = exercise.starter;
    current().pieces.emplace_back(std::move(exercise));
  }

  /// Before the first chapter or step, what the reading page may have goes to its opening.
  std::vector<Piece>& page_pieces() {
    const bool opens_page = lesson_.format >= 2 && lesson_.steps.empty() && opening_.chapter.empty();
    return opens_page ? lesson_.opening.pieces : current().pieces;
  }

  void add_passage(const Element& fence, bool page_only) {
    std::vector<Piece>& pieces = page_only ? page_pieces() : current().pieces;
    pieces.emplace_back(Passage{page_only ? Passage::Kind::kRead : Passage::Kind::kMore});
    for (Element& element : fences_.markdown(fence)) {
      if (element.level == 0 || element.level > 3) {
        std::get<Passage>(pieces.back()).prose.push_back(std::move(element.prose));
      } else if (!page_only || element.level == 1) {
        problems_.push_back(
            {cat({"a heading in this block starts with ", page_only ? "`##`, `###` or " : "", "`####`"}),
             element.line});
      } else if (std::ranges::any_of(element.prose.text, &Span::value)) {
        problems_.push_back({"a title is also shown in the contents, so it cannot hold a query", element.line});
      } else {
        const auto [title, id] = title_and_id(plain(element.prose.text));
        if (id && !is_id(*id))
          problems_.push_back({"an id is up to 64 letters, digits and dashes, and not just a number", element.line});
        pieces.emplace_back(Section{title, id.value_or(""), element.level == 3, element.line});
        pieces.emplace_back(Passage{Passage::Kind::kRead});
      }
    }
  }

  /// Gives each section an anchor that no step or other section has.
  void name_sections() {
    std::set<std::string> taken;
    for (const Step& step : lesson_.steps) taken.insert(step.id);
    const auto name_those_of = [&](Step& step) {
      const Section* own_title = step.title_on_page();
      for (Piece& piece : step.pieces) {
        auto* section = std::get_if<Section>(&piece);
        if (section == nullptr || section == own_title) continue;
        if (section->id.empty()) section->id = slug(section->title);
        if (!is_id(section->id)) section->id = "section-" + std::to_string(lesson_.section_ids.size() + 1);
        if (!taken.insert(section->id).second) {
          problems_.push_back(
              {cat({"the id ", cite(section->id), " is taken; end this heading with another, as `{#id}`"}),
               section->line});
        }
        lesson_.section_ids.push_back(section->id);
      }
    };
    name_those_of(lesson_.opening);
    for (Step& step : lesson_.steps) name_those_of(step);
  }

  void catch_misspelling(std::string_view kind, int line) {
    std::string message = unknown("kind of block", kind, block_kinds(lesson_.format));
    const bool a_language = kind == "scheme" || (kind.size() <= 4 && kind != "task" && kind != "word");
    if (!a_language && message.contains("did you mean")) problems_.push_back({std::move(message), line});
  }

  /// A quotation that ends the step's text is its takeaway.
  void finish(Step& step) {
    if (step.chapter.empty()) step.chapter = lesson_.title;
    for (auto piece = step.pieces.rbegin(); piece != step.pieces.rend(); ++piece) {
      if (std::holds_alternative<Claims>(*piece) || std::holds_alternative<Passage>(*piece) || is_page_only(*piece))
        continue;
      Prose* prose = std::get_if<Prose>(&*piece);
      if (prose == nullptr || prose->style != Style::kQuote) return;
      prose->style = Style::kTakeaway;
      step.takeaway = plain(prose->text);
      if (std::ranges::any_of(prose->text, &Span::value)) {
        problems_.push_back(
            {"a takeaway is also shown in the contents, so it cannot hold a query", prose->text[0].line});
      }
      return;
    }
  }

  Problems& problems_;
  FenceReader fences_;
  Lesson lesson_;
  Step opening_;
  bool in_step_ = false;
  std::size_t prose_bytes_ = 0;
};

}  // namespace

std::string slug(std::string_view title) {
  std::string id;
  for (const char c : lower(title)) {
    if (in_id(c)) id += c;
    if (c == ' ' && !id.empty() && id.back() != '-') id += '-';
  }
  return id;
}

const Section* Step::title_on_page() const {
  for (const Piece& piece : pieces) {
    const auto* section = std::get_if<Section>(&piece);
    if (section != nullptr && !id.empty() && section->id == id) return section;
  }
  return nullptr;
}

Lines numbered_lines(std::string_view text) {
  Lines lines;
  for (const std::string_view line : lines_of(text))
    lines.push_back({std::string(line), static_cast<int>(lines.size() + 1)});
  return lines;
}

bool is_page_only(const Piece& piece) {
  if (const auto* passage = std::get_if<Passage>(&piece)) return passage->kind != Passage::Kind::kMore;
  return std::holds_alternative<Section>(piece) || std::holds_alternative<Illustration>(piece) ||
         std::holds_alternative<Term>(piece);
}

bool Prediction::has_choices() const {
  return std::ranges::any_of(options, [](const Option& option) { return option.estimate() == nullptr; });
}

const Drill* Step::drill() const { return first_piece<Drill>(*this); }

const Exercise* Step::exercise() const { return first_piece<Exercise>(*this); }

std::optional<std::size_t> Lesson::find(std::string_view step_id) const {
  const auto found = std::ranges::find(steps, lower(step_id), &Step::id);
  if (found == steps.end()) return std::nullopt;
  return static_cast<std::size_t>(found - steps.begin());
}

bool is_block_kind(std::string_view info, std::uint64_t format) {
  return std::ranges::count(block_kinds(format), fence_info(info).first) > 0;
}

void put_in_order(Problems& problems) {
  std::multimap<int, std::string> by_line;  // It keeps those of one line in the order that they were found.
  for (Error& problem : problems) by_line.emplace(problem.line, std::move(problem.message));
  problems.clear();
  for (auto& [line, message] : by_line) problems.push_back({std::move(message), line});
  if (problems.size() <= limits::kProblems) return;
  problems.resize(limits::kProblems + 1);
  problems.back().message = "there are more problems from here on; mend those above first";
}

Lesson read_lesson(std::string_view markdown, Problems& problems) {
  Result<std::vector<Element>> elements = read_markdown(markdown);
  if (!elements) problems.push_back(elements.error());
  Lesson lesson = elements ? LessonReader(problems).read(std::move(*elements)) : Lesson{};
  put_in_order(problems);
  return lesson;
}

}  // namespace ringlab
