#include "core/present/wrong_stretches.h"

#include <set>

#include "core/placement/indexed_ring.h"

namespace ringlab {

std::vector<WrongStretch> wrong_stretches(const Layout& layout) {
  const IndexedRing* points = layout.placement().indexed_ring();
  const IndexedRing* owners = layout.placement().stretches();
  if (owners == points) return {};

  std::set<Hash> cuts{~Hash{0}};
  for (const IndexedRing* ring : {points, owners}) {
    for (const Point& point : ring->points()) cuts.insert(point.at);
  }
  std::vector<WrongStretch> wrong;
  double from = 0;
  for (const Hash cut : cuts) {
    const ServerId right = points->owner(cut).value_or(kNobody);
    if (owners->owner(cut) != points->owner(cut)) {
      if (wrong.empty() || wrong.back().to != from || wrong.back().right != right) wrong.push_back({from, from, right});
      wrong.back().to = turn(cut);
    }
    from = turn(cut);
  }
  return wrong;
}

}  // namespace ringlab
