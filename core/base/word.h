#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ringlab {

/// A piece of the interface's wording, in English. A lesson can replace it by its id. `{0}`, `{1}` … stand for values,
/// and `{0|key|keys}` is the first form if that value is 1.
struct Word {
  std::string_view id;
  std::string_view text;
  bool operator==(const Word&) const = default;
};

/// A word with its values, not yet put into the lesson's language.
struct Phrase {
  Word word;
  std::vector<std::string> values;
};

}  // namespace ringlab
