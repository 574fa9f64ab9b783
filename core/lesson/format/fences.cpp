#include "core/lesson/format/fences.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/lesson/questions/drill_kinds.h"
#include "core/sim/commands/command.h"

namespace ringlab {
namespace {

constexpr std::string_view kPieceKinds[] = {"do",      "predict", "tasks",  "drill",       "expect",
                                            "buttons", "editor",  "lookup", "command-box", "results"};

/// The lines that say something.
Lines lines_in(const Element& fence) {
  const std::string text = plain(fence.prose.text);
  Lines lines;
  int number = fence.line;
  for (const std::string_view line : lines_of(text)) {
    ++number;
    if (!trim(line).empty() && !trim(line).starts_with('#')) lines.push_back({std::string(trim(line)), number});
  }
  return lines;
}

/// The word before the colon, if the line is "word: …".
std::string field_name(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return "";
  std::string name = lower(trim(line.substr(0, colon)));
  return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string::npos ? name : "";
}

std::string value_of(std::string_view line) { return std::string(trim(line.substr(line.find(':') + 1))); }

/// Null for a quiz.
Result<const DrillKind*> drill_kind_named(std::string_view name) {
  std::vector<std::string_view> names{"quiz"};
  if (lower(name) == names[0]) return nullptr;
  for (const DrillKind& kind : drill_kinds()) {
    if (kind.name == lower(name)) return &kind;
    names.push_back(kind.name);
  }
  return refuse(unknown("kind of drill", name, names));
}

}  // namespace

std::span<const std::string_view> FenceReader::piece_kinds() { return kPieceKinds; }

std::vector<FenceReader::Field> FenceReader::fields(const Element& fence,
                                                    std::initializer_list<std::string_view> names) {
  std::vector<Field> found;
  for (Line& line : lines_in(fence)) {
    if (problems_.size() > limits::kProblems) break;
    const std::string name = field_name(line.text);
    if (!name.empty() && std::ranges::find(names, name) != names.end()) {
      found.push_back({name, {value_of(line.text), line.number}});
      continue;
    }
    // A question may open with "Guess: …"; a word that is nearly a field's name, or comes later, is a slip.
    std::string message = unknown("field", name, names);
    const bool takes_text = names.begin()->empty();
    if (!name.empty() && (!takes_text || !found.empty() || message.contains("did you mean"))) {
      problems_.push_back({std::move(message), line.number});
    } else if (!takes_text) {
      problems_.push_back({cat({"write `name: value` here, such as `", *names.begin(), ": …`"}), line.number});
    } else {
      found.push_back({"", std::move(line)});
    }
  }
  return found;
}

Rich FenceReader::rich(const Line& line) {
  Result<Rich> text = read_inline(line.text, line.number);
  if (!text) problems_.push_back(text.error());
  return std::move(text).value_or(Rich{});
}

void FenceReader::define_config(std::string_view name, const Element& fence) {
  if (name.empty()) {
    problems_.push_back({"a config block needs a name, as in ```config three", fence.line});
  } else if (!configs_.emplace(name, quote(plain(fence.prose.text))).second) {
    problems_.push_back({cat({"there is already a config called ", cite(name)}), fence.line});
  }
}

Line FenceReader::command(Line line) {
  const Result<Command> read = read_command(line.text);
  if (!read || read->verb != "config" || read->args.empty() || !read->args[0].starts_with('@')) return line;
  const auto found = configs_.find(std::string_view(read->args[0]).substr(1));
  if (found == configs_.end()) {
    problems_.push_back({cat({"no ```config block is called ", cite(read->args[0].substr(1))}), line.number});
    return {"", line.number};
  }
  expanded_ += found->second.size();
  if (expanded_ > 4 * limits::kInputBytes) {
    problems_.push_back({"the limit for all uses of configs in a lesson is 4 MB", line.number});
    return {"", line.number};
  }
  line.text = "config " + found->second;
  for (const std::string& word : std::span(read->args).subspan(1)) line.text += ' ' + quote(word);
  return line;
}

Lines FenceReader::commands(const Element& fence) {
  Lines lines = lines_in(fence);
  for (Line& line : lines) line = command(std::move(line));
  return lines;
}

std::uint64_t FenceReader::whole(const Field& field, std::uint64_t least, std::uint64_t most) {
  const Result<std::uint64_t> value = read_whole(field.value.text, field.name, least, most);
  if (!value) problems_.push_back({value.error().message, field.value.number});
  return value.value_or(least);
}

void FenceReader::misplaced(const Field& field, std::string_view needs) {
  problems_.push_back({cat({"this line needs a `", needs, ":` line before it"}), field.value.number});
}

void FenceReader::settings(const Element& fence, Lesson& lesson) {
  for (const Field& field : fields(fence, {"format", "id", "minutes", "language", "description", "takeaways"})) {
    if (field.name == "description") lesson.description = field.value.text;
    if (field.name == "id") lesson.id = field.value.text;
    if (field.name == "language") {
      lesson.language = field.value.text;
      lesson.words.write_numbers_as_in(lesson.language);
    }
    if (field.name == "takeaways") {
      lesson.takeaways_on_page = lower(field.value.text) == "everywhere";
      if (!lesson.takeaways_on_page && lower(field.value.text) != "guided")
        problems_.push_back({"`takeaways:` is `everywhere` or `guided`", field.value.number});
    }
    if (field.name == "minutes") lesson.minutes = static_cast<std::uint32_t>(whole(field, 1, 10'000));
    if (field.name == "format") {
      lesson.format = whole(field, 1, UINT64_MAX);
      if (lesson.format > kLessonFormat)
        problems_.push_back({"this lesson is in a newer format; it needs a newer Ringlab", field.value.number});
    }
  }
}

void FenceReader::words(const Element& fence, Lesson& lesson) {
  for (const Line& line : lines_in(fence)) {
    if (problems_.size() > limits::kProblems) break;
    const std::size_t colon = line.text.find(':');
    const Result<> set = colon == std::string::npos
                             ? refuse("write `word-id: text` here")
                             : lesson.words.replace(lower(trim(line.text.substr(0, colon))), value_of(line.text));
    if (!set) problems_.push_back({set.error().message, line.number});
  }
}

std::vector<Action> FenceReader::buttons(const Element& fence) {
  std::vector<Action> actions;
  for (const Field& field : fields(fence, {"", "button"})) {
    if (field.name == "button") {
      actions.push_back({field.value.text});
    } else if (actions.empty()) {
      misplaced(field, "button");
    } else {
      actions.back().commands.push_back(command(field.value));
    }
  }
  return actions;
}

Action FenceReader::action(const Element& fence) {
  Action result;
  for (const Field& field : fields(fence, {"", "button"})) {
    if (field.name == "button") {
      result.label = field.value.text;
    } else {
      result.commands.push_back(command(field.value));
    }
  }
  return result;
}

Tasks FenceReader::tasks(const Element& fence) {
  Tasks result;
  for (const Field& field : fields(fence, {"", "task", "done", "then"})) {
    if (field.name == "task") {
      result.tasks.push_back({.text = rich(field.value), .line = field.value.number});
    } else if (field.name.empty() && result.title.empty() && result.tasks.empty()) {
      result.title = rich(field.value);
    } else if (field.name.empty()) {
      problems_.push_back({"write `task:`, `done:` or `then:` before this", field.value.number});
    } else if (result.tasks.empty()) {
      misplaced(field, "task");
    } else {
      (field.name == "done" ? result.tasks.back().done : result.tasks.back().solution).push_back(command(field.value));
    }
  }
  for (const Task& task : result.tasks) {
    if (task.done.empty() || task.solution.empty()) {
      problems_.push_back({"a task needs a `done:` claim and a `then:` command that makes it true", task.line});
    }
  }
  return result;
}

void FenceReader::add_to(Prediction& prediction, const Field& field) {
  if (field.name.empty() || field.name == "question") {
    append_sentence(prediction.question, rich(field.value));
  } else if (field.name == "then") {
    prediction.then.commands.push_back(command(field.value));
  } else if (field.name == "button") {
    prediction.then.label = field.value.text;
  } else if (field.name == "answer") {
    if (!prediction.answer.text.empty()) problems_.push_back({"a question has one `answer:`", field.value.number});
    prediction.answer = field.value;
  } else if (field.name == "theory") {
    prediction.theory = field.value;
  } else if (field.name == "option" || field.name == "right") {
    prediction.options.push_back({.text = rich(field.value), .right = field.name == "right"});
  } else if (field.name == "near") {
    prediction.options.push_back({.when = {field.value}});
  } else if (prediction.options.empty()) {
    misplaced(field, "option");
  } else if (field.name == "reply") {
    prediction.options.back().reply = rich(field.value);
  } else if (prediction.options.back().estimate() != nullptr) {
    problems_.push_back({"only a `reply:` goes with `near:`", field.value.number});
  } else {
    (field.name == "when" ? prediction.options.back().when : prediction.options.back().show).push_back(field.value);
  }
}

void FenceReader::finish(const Prediction& prediction) {
  if (prediction.question.empty()) problems_.push_back({"the question is missing", prediction.line});
  if (!prediction.has_choices() && prediction.answer.text.empty()) {
    problems_.push_back({"a question needs an `answer:` query, or `option:` lines", prediction.line});
  }
}

Prediction FenceReader::prediction(const Element& fence) {
  Prediction result{.line = fence.line};
  for (const Field& field : fields(fence, {"", "question", "then", "button", "answer", "option", "right", "reply",
                                           "when", "show", "near", "theory", "edition", "page"})) {
    if (field.name == "edition") {
      result.reworded = whole(field, 1, 1'000) > 1;
    } else if (field.name == "page") {
      result.on_page = yes_or_no(field);
    } else {
      add_to(result, field);
    }
  }
  finish(result);
  return result;
}

Drill FenceReader::drill(const Element& fence) {
  Drill result{drill_kinds().data()};
  for (const Field& field : fields(fence, {"kind", "rounds", "seed", "see", "aside", "question", "then", "answer",
                                           "option", "right", "reply", "when", "show", "near", "theory"})) {
    if (field.name == "kind") {
      const Result<const DrillKind*> kind = drill_kind_named(field.value.text);
      if (!kind) problems_.push_back({kind.error().message, field.value.number});
      result.kind = kind.value_or(result.kind);
    } else if (field.name == "see" || field.name == "aside") {
      Rich& text = field.name == "see" ? result.see : result.aside;
      text = rich(field.value);
      if (std::ranges::any_of(text, &Span::value))
        problems_.push_back(
            {cat({"`", field.name, ":` goes with every round, so it cannot hold a query"}), field.value.number});
    } else if (field.name == "rounds") {
      result.rounds = static_cast<std::uint32_t>(whole(field, 1, 50));
    } else if (field.name == "seed") {
      result.seed = whole(field, 0, UINT64_MAX);
    } else if (field.name != "question" && result.questions.empty()) {
      misplaced(field, "question");
    } else {
      if (field.name == "question") result.questions.push_back({.line = field.value.number});
      add_to(result.questions.back(), field);
    }
  }
  for (const Prediction& question : result.questions) finish(question);
  if ((result.kind == nullptr) == result.questions.empty()) {
    problems_.push_back({"a drill has `question:` lines if, and only if, it has `kind: quiz`", fence.line});
    result.kind = drill_kinds().data();
  }
  return result;
}

std::optional<Piece> FenceReader::piece(std::string_view kind, const Element& fence) {
  if (kind == "do") return action(fence);
  if (kind == "predict") return prediction(fence);
  if (kind == "tasks") return tasks(fence);
  if (kind == "drill") return drill(fence);
  if (kind == "expect") return Claims{lines_in(fence)};
  if (kind == "buttons") return Tool{Tool::Kind::kButtons, buttons(fence)};
  if (kind == "editor") return Tool{Tool::Kind::kEditor, buttons(fence)};
  if (kind == "lookup") return Tool{Tool::Kind::kLookup};
  if (kind == "command-box") return Tool{Tool::Kind::kCommandBox};
  if (kind == "results") return Tool{Tool::Kind::kResults};
  return std::nullopt;
}

}  // namespace ringlab
