#include "core/judge/interview.h"

#include <algorithm>
#include <charconv>

#include "core/base/text.h"
#include "core/config/shared/fields.h"
#include "core/words/literal.h"

namespace ringlab::judge {
namespace {

std::string with_text(std::string_view function, std::string_view text) { return cat({function, "(\"", text, "\")"}); }

bool says_none(std::string_view line) { return lower(line) == kNone; }

}  // namespace

std::string copies_call(std::size_t count, std::string_view key) {
  return cat({"copies(", std::to_string(count), ", \"", key, "\")"});
}

Interview::Interview(std::span<const Reply> replies) : replies_(replies) {
  for (const Reply& reply : replies) {
    std::string_view output = reply.output;
    // A program that was stopped may have been in the middle of a line.
    if (reply.ending != Reply::Ending::kFinished) output = output.substr(0, output.rfind('\n') + 1);
    std::vector<std::string_view>& lines = heard_.emplace_back();
    for (const std::string_view line : lines_of(output)) {
      if (!trim(line).empty()) lines.push_back(trim(line));
    }
  }
}

void Interview::start(std::uint32_t vnodes) {
  earlier_names_.merge(names_);
  names_.clear();
  tell("new " + std::to_string(vnodes));
}

void Interview::point(std::string_view name, Position at) {
  names_.emplace(name);
  tell(cat({"point ", name, " ", std::to_string(at)}));
}

void Interview::add(std::string_view name, std::uint32_t weight) {
  names_.emplace(name);
  tell(cat({"add ", name, " ", std::to_string(weight)}));
}

void Interview::remove(std::string_view name) { tell(cat({"remove ", name})); }

Answer Interview::at(Position position) {
  const std::string call = cat({"at(", std::to_string(position), ")"});
  const std::optional<std::string_view> said = ask("at " + std::to_string(position), call);
  return {call, "", position, said ? read_name(*said) : ""};
}

Position Interview::hash(std::string_view text) {
  const std::optional<std::string_view> said = ask(cat({"hash ", text}), with_text("hash", text));
  return said ? read_position(*said) : 0;
}

Answer Interview::owner(std::string_view key, Position at) {
  const std::string call = with_text("owner", key);
  const std::optional<std::string_view> said = ask(cat({"owner ", key}), call);
  return {call, std::string(key), at, said ? read_name(*said) : ""};
}

std::vector<NamedPoint> Interview::points() {
  const std::optional<std::string_view> said = ask("points", "points()");
  std::vector<NamedPoint> points;
  if (!said || says_none(*said)) return points;
  const std::vector<std::string_view> words = fields_of(*said);
  if (words.size() % 2 != 0 || names_.contains(words[0])) misread(*said, "mistake-points-form"_word);
  for (std::size_t i = 0; i + 1 < words.size(); i += 2)
    points.push_back({read_position(words[i]), read_name(words[i + 1])});
  std::ranges::sort(points);
  return points;
}

std::vector<std::string> Interview::copies(std::size_t count, std::string_view key) {
  const std::optional<std::string_view> said =
      ask(cat({"copies ", std::to_string(count), " ", key}), copies_call(count, key));
  std::vector<std::string> names;
  if (!said || says_none(*said)) return names;
  for (const std::string_view word : fields_of(*said)) names.push_back(read_name(word));
  return names;
}

void Interview::start_new_process() { processes_.push_back({.run = {.new_process = true}}); }

void Interview::tell(std::string_view line) { (processes_.back().run.lines += line) += '\n'; }

std::optional<std::string_view> Interview::ask(std::string_view line, std::string call) {
  const std::size_t process = processes_.size() - 1;
  const std::size_t number = processes_.back().calls.size();
  tell(line);
  processes_.back().calls.push_back(std::move(call));
  if (process >= heard_.size() || number >= heard_[process].size()) return std::nullopt;
  return heard_[process][number];
}

std::string Interview::read_name(std::string_view word) {
  if (names_.contains(word)) return std::string(word);
  if (says_none(word)) return std::string(kNone);
  const bool is_label = std::ranges::any_of(names_, [&](const std::string& name) { return word.starts_with(name); });
  misread(word, earlier_names_.contains(word) ? "mistake-shared-state"_word
                : all_digits(word)            ? "mistake-number-for-name"_word
                : is_label                    ? "mistake-label-for-name"_word
                                              : "mistake-not-a-name"_word);
  return std::string(kNone);
}

Position Interview::read_position(std::string_view word) {
  Position position = 0;
  if (!all_digits(word)) {
    misread(word, word.starts_with('-') ? "mistake-negative"_word : "mistake-not-a-position"_word);
  } else if (std::from_chars(std::to_address(word.begin()), std::to_address(word.end()), position).ec != std::errc{}) {
    misread(word, "mistake-too-large"_word);
  }
  return position;
}

void Interview::misread(std::string_view said, Word mistake) {
  if (nonsense_) return;
  const std::string shown = is_utf8(said) ? cite(said) : cite("\uFFFD");
  nonsense_ = {.says = {{"call-gave"_word, {cite(processes_.back().calls.back()), shown}}, {mistake}}};
}

std::optional<Verdict> Interview::stop_of(std::size_t process) const {
  const Reply& reply = replies_[process];
  const std::vector<std::string>& calls = processes_[process].calls;
  const std::size_t answered = heard_[process].size();
  const auto failure = [](Word word, std::vector<std::string> values) {
    return Verdict{.says = {{word, std::move(values)}}};
  };
  switch (reply.ending) {
    case Reply::Ending::kTimedOut:
      return failure("run-timed-out"_word, {reply.cause});
    case Reply::Ending::kFlooded:
      return failure("run-flooded"_word, {});
    case Reply::Ending::kCrashed:
      if (answered >= calls.size()) return failure("run-crashed-late"_word, {reply.cause});
      return failure("run-crashed"_word, {cite(calls[answered]), reply.cause});
    case Reply::Ending::kFinished:
      break;
  }
  if (answered == calls.size()) return std::nullopt;
  return failure(answered > calls.size() ? "run-too-many"_word : "run-too-few"_word,
                 {grouped(answered), grouped(calls.size())});
}

std::optional<Verdict> Interview::protocol_failure() const {
  if (replies_.size() != processes_.size()) return Verdict{};
  for (std::size_t process = 0; process < replies_.size(); ++process) {
    if (std::optional<Verdict> stop = stop_of(process)) return stop;
  }
  return nonsense_;
}

bool Interview::answers_line_up() const {
  if (replies_.size() != processes_.size() || nonsense_) return false;
  for (std::size_t process = 0; process < replies_.size(); ++process) {
    if (replies_[process].ending == Reply::Ending::kFinished && stop_of(process)) return false;
  }
  return true;
}

bool Interview::timed_out() const { return std::ranges::count(replies_, Reply::Ending::kTimedOut, &Reply::ending) > 0; }

std::vector<Run> Interview::runs() const {
  std::vector<Run> all;
  all.reserve(processes_.size());
  for (const Process& process : processes_) all.push_back(process.run);
  return all;
}

}  // namespace ringlab::judge
