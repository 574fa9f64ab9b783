#include "core/base/names.h"

#include "core/base/text.h"

namespace ringlab {

std::string letters(std::uint32_t number) {
  const std::string last(1, static_cast<char>('a' + number % kAlphabet));
  return number < kAlphabet ? last : letters(number / kAlphabet - 1) + last;
}

std::string cache_name(std::uint32_t number) { return "cache-" + letters(number); }

std::string key_name(std::size_t index) { return cat({kKeyPrefix, std::to_string(index + 1)}); }

}  // namespace ringlab
