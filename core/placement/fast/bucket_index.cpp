#include "core/placement/fast/bucket_index.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/placement/fast/sectors.h"

namespace ringlab {
namespace {

constexpr std::size_t kCrowded = 32;
constexpr std::size_t kFitsInCache = 32'768;

/// Stable, and quick when every point is already near its place.
void insertion_sort(std::span<Point> points) {
  for (std::size_t i = 1; i < points.size(); ++i) {
    for (std::size_t j = i; j > 0 && points[j].at < points[j - 1].at; --j) std::swap(points[j], points[j - 1]);
  }
}

/// One or two buckets for each point. A ring of moderate size gets twice that: emptier buckets mean fewer long
/// searches, and its index still fits the processor's cache.
unsigned bucket_bits(std::size_t points) {
  return static_cast<unsigned>(std::bit_width(points)) + (points < kFitsInCache ? 1U : 0U);
}

}  // namespace

BucketIndex::BucketIndex(std::size_t points) : shift_(64U - bucket_bits(points)), starts_(bucket_of(~Hash{0}) + 2) {}

BucketIndex BucketIndex::sort_and_index(std::vector<Point>& points) {
  BucketIndex index(points.size());
  if (std::ranges::is_sorted(points, {}, &Point::at)) {
    index.count(points, 1);
  } else {
    index.sort(points);
  }
  if (points.size() < kFitsInCache) index.pack(points);
  return index;
}

void BucketIndex::pack(std::span<const Point> points) {
  packed_.resize(points.size() + 3);  // A lookup may read this far past the end, and finds no point there.
  for (std::size_t i = 0; i < points.size(); ++i) packed_[i] = (points[i].at & ~kServerBits) | points[i].server;
}

void BucketIndex::count(std::span<const Point> points, std::size_t offset) {
  for (const Point& point : points) ++starts_[bucket_of(point.at) + offset];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

void BucketIndex::sort(std::vector<Point>& points) {
  std::vector<Point> grouped(points.size());
  Sectors sectors(std::span<const Point>(points), &Point::at);
  for (const Point& point : points) grouped[sectors.place(point.at)] = point;
  count(grouped, 0);

  // Filling each bucket from its end, last point first, keeps the order and leaves `starts_` at the starts.
  for (std::size_t i = points.size(); i-- > 0;) points[--starts_[bucket_of(grouped[i].at)]] = grouped[i];
  // A config that repeats a server can crowd a bucket, on which insertion would take quadratic time.
  for (std::size_t bucket = 0; bucket + 1 < starts_.size(); ++bucket) {
    const auto inside = std::span(points).subspan(starts_[bucket], starts_[bucket + 1] - starts_[bucket]);
    if (inside.size() > kCrowded) std::ranges::stable_sort(inside, {}, &Point::at);
  }
  insertion_sort(points);
}

std::size_t BucketIndex::search(std::span<const Point> points, std::size_t from, std::size_t to, Hash key) {
  const auto range = points.subspan(from, to - from);
  return from + static_cast<std::size_t>(std::ranges::lower_bound(range, key, {}, &Point::at) - range.begin());
}

}  // namespace ringlab
