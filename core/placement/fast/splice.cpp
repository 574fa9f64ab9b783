#include "core/placement/fast/splice.h"

#include <algorithm>

namespace ringlab {
namespace {

/// The circle is cut into this many equal parts.
constexpr std::size_t kSlivers = 65'536;

std::size_t sliver_of(Hash at) { return static_cast<std::size_t>(at >> 48U); }

/// Flags each sliver that holds a part of the arc of an added point.
std::vector<std::uint8_t> slivers_taken(std::span<const Point> added, const IndexedRing& now) {
  std::vector<std::uint8_t> taken(kSlivers);
  const std::span<const Point> all = now.points();
  for (std::size_t i = 0; i < added.size(); ++i) {
    const Hash end = added[i].at;
    if (i > 0 && added[i - 1].at == end) continue;
    const Hash start = all[(now.successor(end) + all.size() - 1) % all.size()].at;
    // An arc that passes through 0 ends a lap further on.
    const std::size_t last = sliver_of(end) + (end <= start ? kSlivers : 0);
    for (std::size_t sliver = sliver_of(start); sliver <= last; ++sliver) taken[sliver % kSlivers] = 1;
  }
  return taken;
}

}  // namespace

std::vector<Point> Splice::points(const Ring& before, std::span<const Server> servers) const {
  const auto comes_first = [&](const Point& a, const Point& b) {
    return a.at < b.at || (a.at == b.at && servers[a.server].name < servers[b.server].name);
  };
  std::span<const Point> waiting = added.points();
  std::vector<Point> merged(before.points().size() + waiting.size());
  auto out = merged.begin();
  for (const Point& old : before.points()) {
    const Point point{old.at, kept[old.server]};
    if (point.server == kNobody) continue;
    for (; !waiting.empty() && comes_first(waiting.front(), point); waiting = waiting.subspan(1))
      *out++ = waiting.front();
    *out++ = point;
  }
  merged.erase(std::copy(waiting.begin(), waiting.end(), out), merged.end());
  return merged;
}

std::vector<ServerId> Splice::owners(const Placement& now, std::span<const Hash> keys,
                                     std::span<const ServerId> before) const {
  const std::vector<std::uint8_t> taken = slivers_taken(added.points(), *now.indexed_ring());
  std::vector<ServerId> all(keys.size());
  std::vector<std::uint32_t> unsure(keys.size());
  std::size_t count = 0;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    all[i] = before[i] != kNobody && taken[sliver_of(keys[i])] == 0 ? kept[before[i]] : kNobody;
    if (all[i] == kNobody) unsure[count++] = static_cast<std::uint32_t>(i);
  }
  // In a loop of their own, these lookups' waits for memory overlap.
  for (const std::uint32_t i : std::span(unsure).first(count)) all[i] = now.owner(keys[i]).value_or(kNobody);
  return all;
}

}  // namespace ringlab
