#pragma once

#include "core/placement/fast/bucket_index.h"
#include "core/placement/placement.h"
#include "core/placement/ring.h"
#include "core/placement/scale.h"

namespace ringlab {

inline constexpr Word kRingRule{"rule-ring", "{0} lands at {1}"};

/// What `ring_points` gives, sooner. A server in `by_hand` has just the points given there, and one whose name is a
/// position on the `scale` has just that one.
std::vector<Point> quick_ring_points(std::span<const Server> servers, std::uint32_t vnodes, std::uint64_t seed,
                                     const HandPoints& by_hand = {}, Scale scale = {});

/// A `Ring` with an index, for millions of points and keys. It gives the same answers, in constant time.
class IndexedRing final : public Placement {
 public:
  explicit IndexedRing(std::vector<Point> points);

  [[nodiscard]] std::size_t successor(Hash key) const {
    const std::size_t found = index_.lower_bound(points(), key);
    return found == points().size() ? 0 : found;
  }
  [[nodiscard]] std::optional<ServerId> owner(Hash key) const override {
    if (const ServerId server = index_.packed_server(key); server != kNobody) return server;
    if (points().empty()) return std::nullopt;
    return somebody(points()[successor(key)].server);
  }
  [[nodiscard]] std::vector<ServerId> owners(std::span<const Hash> keys) const override;
  /// The owner, and then the next different servers clockwise.
  [[nodiscard]] std::vector<ServerId> holders(std::span<const Server> servers, Hash key,
                                              std::size_t count) const override;

  void measure(std::span<double> shares) const override { ring_.measure(shares); }
  [[nodiscard]] Cost cost() const override;
  [[nodiscard]] Lookup explain(const std::string& name, Hash key) const override;
  [[nodiscard]] const IndexedRing* indexed_ring() const override { return this; }
  [[nodiscard]] const Ring& plain() const { return ring_; }
  [[nodiscard]] std::span<const Point> points() const { return ring_.points(); }

 private:
  BucketIndex index_;  ///< First, because making it sorts the points.
  Ring ring_;
  std::size_t servers_;  ///< How many have a point. A walk that wanted more would go all the way round.
};

}  // namespace ringlab
