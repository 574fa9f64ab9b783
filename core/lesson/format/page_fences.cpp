// The blocks that are written for the reading page.
#include <algorithm>

#include "core/base/text.h"
#include "core/config/shared/fields.h"
#include "core/lesson/format/fences.h"

namespace ringlab {
namespace {

constexpr std::size_t kMostParagraphs = 200;

}  // namespace

std::vector<Element> FenceReader::markdown(const Element& fence) {
  const std::string text = plain(fence.prose.text);
  // A fence that is no longer than those inside it is closed by the first of them to close.
  const auto is_fence = [](std::string_view line) { return line.starts_with("```") || line.starts_with("~~~"); };
  if (std::ranges::count_if(lines_of(text), is_fence) % 2 != 0) {
    problems_.push_back(
        {"this block is not closed, or holds code and so needs a longer fence, such as ````", fence.line});
    return {};
  }
  Result<std::vector<Element>> elements = read_nested(text, fence.line + 1);
  if (!elements) {
    problems_.push_back(elements.error());
    return {};
  }
  if (elements->size() > kMostParagraphs) {
    problems_.push_back({"the limit is 200 paragraphs in one block", fence.line});
    return {};
  }
  for (const Element& element : *elements) {
    if (is_block_kind(element.info, kLessonFormat))
      problems_.push_back(
          {"one block cannot stand inside another; if this is there to be read, mark it `text`", element.line});
  }
  return std::move(*elements);
}

Passage FenceReader::aside(const Element& fence) {
  const std::size_t earlier_problems = problems_.size();
  Passage result{Passage::Kind::kAside};
  for (Element& element : markdown(fence)) {
    if (result.prose.empty() ? element.level < 4 : element.level != 0)
      problems_.push_back({"an aside has one `####` heading, at its start, and is folded under it", element.line});
    result.prose.push_back(std::move(element.prose));
  }
  if (result.prose.size() < 2 && problems_.size() == earlier_problems)
    problems_.push_back({"an aside needs a `####` heading, and text under it", fence.line});
  return result;
}

bool FenceReader::yes_or_no(const Field& field) {
  const std::string answer = lower(field.value.text);
  if (answer != "yes" && answer != "no")
    problems_.push_back({cat({"`", field.name, ":` is `yes` or `no`"}), field.value.number});
  return answer == "yes";
}

void FenceReader::only_once(const Field& field, bool met) {
  if (met) problems_.push_back({cat({"this block has one `", field.name, ":` line"}), field.value.number});
}

Illustration FenceReader::illustration(const Element& fence) {
  Illustration result{.line = fence.line};
  for (const Field& field : fields(fence, {"caption", "try", "then", "expect", "page"})) {
    if (field.name == "then") {
      result.commands.push_back(command(field.value));
    } else if (field.name == "expect") {
      result.claims.push_back(field.value);
    } else if (field.name == "page") {
      result.on_page = yes_or_no(field);
    } else {
      Rich& text = field.name == "caption" ? result.caption : result.invitation;
      only_once(field, !text.empty());
      text = rich(field.value);
    }
  }
  if (result.caption.empty()) problems_.push_back({"a figure needs a `caption:`", fence.line});
  return result;
}

Term FenceReader::term(const Element& fence) {
  Term result{.line = fence.line};
  for (const Field& field : fields(fence, {"term", "also", "means", "page"})) {
    if (field.name == "term") {
      only_once(field, !result.name.empty());
      result.name = field.value.text;
    } else if (field.name == "means") {
      only_once(field, !result.meaning.empty());
      result.meaning = rich(field.value);
    } else if (field.name == "page") {
      result.on_page = yes_or_no(field);
    } else {
      for (const std::string_view name : fields_of(field.value.text, ",")) {
        if (!trim(name).empty()) result.other_names.emplace_back(trim(name));
      }
    }
  }
  if (result.name.empty() || result.meaning.empty())
    problems_.push_back({"a term needs a `term:` line and a `means:` line", fence.line});
  return result;
}

}  // namespace ringlab
