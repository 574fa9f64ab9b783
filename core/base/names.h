#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// What made-up servers and keys are called.
namespace ringlab {

constexpr std::uint32_t kAlphabet = 26;
constexpr std::string_view kKeyPrefix = "user:";

/// 0 is "a", 25 is "z", 26 is "aa".
std::string letters(std::uint32_t number);
/// 0 is "cache-a".
std::string cache_name(std::uint32_t number);
/// 0 is "user:1".
std::string key_name(std::size_t index);

}  // namespace ringlab
