#pragma once

#include "core/placement/ring.h"
#include "core/sim/cluster/layout.h"

namespace ringlab {

/// A ring that nobody holds whole. Each server knows its successor and a few fingers, and passes a lookup on
/// (Stoica and others, 2001). This is a view: the layout must outlive it.
class Chord {
 public:
  /// Refuses a cluster that is not a ring of one point each, on a scale that is a power of two.
  static Result<Chord> of(const Cluster& cluster, const Layout& layout);

  /// The owners of the server's position + 1, 2, 4 … The server must be up, here and in `route`.
  [[nodiscard]] std::vector<ServerId> fingers(ServerId server) const;

  /// The servers that a lookup visits, from `first` to the key's owner.
  [[nodiscard]] std::vector<ServerId> route(ServerId first, Hash key) const;

  [[nodiscard]] Hash place_of(ServerId server) const { return places_[server]; }

 private:
  Chord(const Ring& ring, std::size_t servers, int bits);

  const Ring* ring_;
  std::vector<Hash> places_;
  int bits_;
};

}  // namespace ringlab
