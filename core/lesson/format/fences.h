#pragma once

#include <map>
#include <span>

#include "core/lesson/format/lesson.h"
#include "core/lesson/format/markdown.h"

namespace ringlab {

/// Reads what is inside a lesson's fenced blocks.
class FenceReader {
 public:
  explicit FenceReader(Problems& problems) : problems_(problems) {}

  /// Notes a `config NAME` block, for commands to use as `config @NAME`.
  void define_config(std::string_view name, const Element& fence);

  void settings(const Element& fence, Lesson& lesson);
  void words(const Element& fence, Lesson& lesson);
  Lines commands(const Element& fence);

  /// The piece that a block of this kind makes, if the kind is one of a step's.
  std::optional<Piece> piece(std::string_view kind, const Element& fence);
  static std::span<const std::string_view> piece_kinds();

  /// The inside of a `more` or `read` block.
  std::vector<Element> markdown(const Element& fence);
  Passage aside(const Element& fence);
  Illustration illustration(const Element& fence);
  Term term(const Element& fence);
  Exercise exercise(const Element& fence);

 private:
  /// "name: value", or, with no name, a line that is not of that form.
  struct Field {
    std::string name;
    Line value;
  };

  std::vector<Field> fields(const Element& fence, std::initializer_list<std::string_view> names);
  Rich rich(const Line& line);
  Line command(Line line);
  std::uint64_t whole(const Field& field, std::uint64_t least, std::uint64_t most);
  bool yes_or_no(const Field& field);
  /// Notes a problem if a field of this name has been met before in its block.
  void only_once(const Field& field, bool met);
  void misplaced(const Field& field, std::string_view needs);

  void add_source(Exercise& exercise, const Element& code);
  std::vector<Action> buttons(const Element& fence);
  Action action(const Element& fence);
  Tasks tasks(const Element& fence);
  Prediction prediction(const Element& fence);
  Drill drill(const Element& fence);
  void add_to(Prediction& prediction, const Field& field);
  void finish(const Prediction& prediction);

  Problems& problems_;
  std::map<std::string, std::string, std::less<>> configs_;
  std::size_t expanded_ = 0;
};

}  // namespace ringlab
