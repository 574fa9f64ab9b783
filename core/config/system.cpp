#include "core/config/system.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/config/shared/fields.h"
#include "core/config/shared/typed_keys.h"

namespace ringlab {

std::optional<Hash> System::hash(const Config& config, std::string_view key) const {
  if (config.key.type == KeyType::kText) return hash_bytes(config, key);
  if (const std::optional<std::string> bytes = key_bytes(config.key, key)) return hash_bytes(config, *bytes);
  return needs_typed_keys(config) ? std::nullopt : hash_bytes(config, key);
}

Result<std::string> System::add_server(std::string_view /*text*/, const Config& /*config*/) const {
  return refuse(
      cat({name(), " decides what a change of servers does; make it on a test cluster, and paste the result"}));
}

Result<std::string> System::remove_server(std::string_view text, const Config& config,
                                          std::string_view /*name*/) const {
  return System::add_server(text, config);
}

Result<const System*> system_named(std::string_view name) {
  std::vector<std::string_view> known;
  for (const System* system : systems()) {
    if (system->name() == lower(name)) return system;
    known.push_back(system->name());
  }
  return refuse(unknown("format", name, known));
}

std::string list_systems(std::string_view (System::*called)() const) {
  std::vector<std::string> all;
  for (const System* system : systems()) all.emplace_back((system->*called)());
  return cat({join(std::span(all).first(all.size() - 1), ", "), " or ", all.back()});
}

const System* likeliest_system(std::string_view text) {
  for (const System* system : systems()) {
    if (system->claims(text)) return system;
  }
  for (const std::string_view whole : lines_of(text)) {
    const std::string_view line = without_comment(whole);
    if (line.empty()) continue;
    const auto confidence = [&](const System* system) { return system->confidence_in(line); };
    if (const System* best = std::ranges::max(systems(), {}, confidence); confidence(best) != Confidence::kNone)
      return best;
  }
  return nullptr;
}

bool looks_like_config(std::string_view text) {
  constexpr std::size_t kBytesLookedAt = 16'384;
  bool has_words = false;
  for (const std::string_view whole : lines_of(text.substr(0, kBytesLookedAt))) {
    const std::string_view line = without_comment(whole);
    if (line.empty()) continue;
    const auto is_sure = [&](const System* system) { return system->confidence_in(line) >= Confidence::kStrong; };
    if (std::ranges::any_of(systems(), is_sure)) return true;
    has_words |= line.contains(' ');
  }
  // Keys such as `user:7` can be read as a list of servers.
  return has_words && !pools_in(text).empty();
}

Result<const System*> guess_system(std::string_view text) {
  const std::vector<std::string_view> lines = lines_of(text);
  const auto first = std::ranges::find_if(lines, [](std::string_view line) { return !without_comment(line).empty(); });
  if (first == lines.end()) return refuse("the config is empty", 1);
  for (const System* system : systems()) {
    if (system->could_be(text)) return system;
  }
  return refuse("this is not " + list_systems(&System::input), static_cast<int>(first - lines.begin()) + 1);
}

}  // namespace ringlab
