#pragma once

#include "core/placement/indexed_ring.h"

namespace ringlab {

/// The most keys that one server may hold: 1.25 times its fair share of `keys`, rounded up.
std::vector<std::uint32_t> load_caps(std::span<const Server> servers, std::size_t keys);

/// Consistent hashing with bounded loads (Mirrokni, Thorup and Zadimoghaddam, 2016): a ring on which a key walks on
/// past servers that are full. Who owns a key therefore depends on the keys that came before it.
class Bounded final : public Placement {
 public:
  /// Places `keys` in the order given. `room` says how many each server may take.
  Bounded(IndexedRing ring, std::span<const Hash> keys, std::vector<std::uint32_t> room);

  /// A key that is not among those placed goes where it would if it came next.
  [[nodiscard]] std::optional<ServerId> owner(Hash key) const override;
  [[nodiscard]] std::vector<ServerId> owners(std::span<const Hash> keys) const override;

  /// The owner, and then the ring's own choices.
  [[nodiscard]] std::vector<ServerId> holders(std::span<const Server> servers, Hash key,
                                              std::size_t count) const override;
  void measure(std::span<double> shares) const override { ring_.measure(shares); }
  [[nodiscard]] Cost cost() const override;
  [[nodiscard]] Lookup explain(const std::string& name, Hash key) const override { return ring_.explain(name, key); }
  [[nodiscard]] std::span<const std::uint32_t> caps() const override { return caps_; }
  [[nodiscard]] const IndexedRing* indexed_ring() const override { return &ring_; }

 private:
  /// The first point with room, clockwise from point `from`. Each walk leaves a short cut for the next.
  std::optional<std::size_t> first_with_room(std::size_t from);

  IndexedRing ring_;
  std::vector<std::uint32_t> caps_;
  std::vector<std::uint32_t> room_;   ///< What is left of each cap.
  std::vector<std::uint32_t> ahead_;  ///< For each point, a later one with only full servers between them.
  IndexedRing placed_;                ///< The hash of each key whose owner is full, with that owner.
  std::size_t displaced_ = 0;
};

}  // namespace ringlab
