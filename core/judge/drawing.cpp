// A snapshot as a `table` on the stage. Every name in it is one that the judge gave, so none needs quoting.
#include <algorithm>
#include <map>

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/judge/snapshot.h"

namespace ringlab::judge {
namespace {

/// With more keys than this, the picture is about their shares.
constexpr std::size_t kManyKeys = 500;

std::string listed(std::span<const NamedPoint> points) {
  std::string text;
  for (const NamedPoint& point : points)
    text += cat({text.empty() ? "" : " ", std::to_string(point.at), " ", point.server});
  return text;
}

/// Who has the stretch that ends at each position. Only some positions were asked about, so each answer is taken to
/// hold back to the one before it, and the last on an arc to hold up to the arc's point.
std::vector<NamedPoint> stretches_of(const Snapshot& seen) {
  std::map<Position, std::string> owners;
  for (const Answer& answer : seen.answers) owners.try_emplace(answer.at, answer.owner.empty() ? kNone : answer.owner);

  std::optional<Position> previous;
  for (const NamedPoint& point : seen.points) {
    const auto after = owners.upper_bound(point.at);
    const bool asked = after != owners.begin() && std::prev(after)->first > previous;
    owners.try_emplace(point.at, asked ? std::prev(after)->second : point.server);
    previous = point.at;
  }

  std::vector<NamedPoint> ends;
  for (const auto& [at, owner] : owners) {
    if (!ends.empty() && ends.back().server == owner) ends.pop_back();
    ends.push_back({at, owner});
  }
  return ends;
}

std::string table_of(const Snapshot& seen) {
  std::vector<std::string> keys;
  for (const Answer& answer : seen.answers) {
    if (answer.key == key_name(keys.size())) keys.push_back(std::to_string(answer.at));
  }
  // The stage lists servers as the table first names them. Of a case by hand, the order also decides a tie.
  std::vector<NamedPoint> points = seen.points;
  if (seen.scale == 0) std::ranges::stable_sort(points, {}, &NamedPoint::server);
  return cat({"table \"", listed(points), "\" \"", listed(stretches_of(seen)), "\" \"", join(keys, " "), "\"\n",
              keys.empty() ? "hide keys" : "keys " + std::to_string(keys.size()), "\n"});
}

}  // namespace

std::string drawn(const Snapshot& seen) {
  return cat({seen.scale != 0 ? cat({"scale ", std::to_string(seen.scale), "\n"}) : "", table_of(seen), "hide moved",
              seen.answers.size() > kManyKeys ? "\n" : " shares\n"});
}

std::string drawn(const Snapshot& seen, const Answer& marked) {
  if (seen.scale != 0) return cat({drawn(seen), "follow ", std::to_string(marked.at), "\n"});
  return marked.key.starts_with(kKeyPrefix) ? cat({drawn(seen), "follow ", marked.key, "\n"}) : drawn(seen);
}

std::string drawn_change(const Snapshot& before, const Snapshot& after) {
  return cat({table_of(before), table_of(after), "hide shares\n"});
}

}  // namespace ringlab::judge
