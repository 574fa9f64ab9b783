#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/placement/point.h"

namespace ringlab {

/// The ring's fast path. Hashes are spread evenly, so their top bits nearly sort them: the circle is cut into equal
/// buckets of about one point each, which gives a sort in linear time and a search in constant time.
class BucketIndex {
 public:
  /// Sorts `points` by position, keeping equal ones in order, and gives their index.
  static BucketIndex sort_and_index(std::vector<Point>& points);

  /// What a binary search of those same `points` finds: the first at or after `key`, or their number.
  [[nodiscard]] std::size_t lower_bound(std::span<const Point> points, Hash key) const {
    const std::size_t bucket = bucket_of(key);
    std::size_t i = starts_[bucket];
    if (i + 2 < points.size()) {
      // Two steps without a branch settle most keys; a branch here would be mispredicted half the time.
      i += static_cast<std::size_t>(points[i].at < key) + static_cast<std::size_t>(points[i + 1].at < key);
      if (points[i].at >= key) return i;
    }
    return search(points, i, starts_[bucket + 1], key);
  }

  /// The server of that point, where the packed copy settles it, as it does for nearly every key. Otherwise kNobody.
  [[nodiscard]] ServerId packed_server(Hash key) const {
    if (packed_.empty()) return kNobody;
    const std::size_t first = starts_[bucket_of(key)];
    const Hash below = key & ~kServerBits;
    const Hash found = packed_[first + static_cast<std::size_t>(packed_[first] < below) +
                               static_cast<std::size_t>(packed_[first + 1] < below)];
    return found > (key | kServerBits) ? static_cast<ServerId>(found) : kNobody;
  }

 private:
  static constexpr Hash kServerBits = kNobody;

  explicit BucketIndex(std::size_t points);

  /// Sets `starts_` to the ends of the buckets or, with an `offset` of 1, to their starts.
  void count(std::span<const Point> points, std::size_t offset);
  void sort(std::vector<Point>& points);
  void pack(std::span<const Point> points);

  [[nodiscard]] std::size_t bucket_of(Hash at) const { return static_cast<std::size_t>(at >> shift_); }
  static std::size_t search(std::span<const Point> points, std::size_t from, std::size_t to, Hash key);

  unsigned shift_;
  std::vector<std::uint32_t> starts_;  ///< Each bucket's first point, and then the number of points.
  /// Each point in half the room, with its server in place of the last bits of its hash, so that more of the ring
  /// stays in the processor's cache. Empty for a ring that is too large for that anyway.
  std::vector<Hash> packed_;
};

}  // namespace ringlab
