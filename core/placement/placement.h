#pragma once

#include "core/placement/lookup.h"

namespace ringlab {

/// What a strategy asks of each router.
struct Cost {
  std::size_t bytes = 0;  ///< Of its table, beyond the list of servers.
  double steps = 1;       ///< Comparisons, scores or jumps in an average lookup, after hashing the key.
};

/// All that can be said of a lookup that has no more to explain.
inline constexpr Word kHashRule{"rule-hash", "hash({0}) = {1}"};

class IndexedRing;
class Ring;

/// A rule that gives each key's hash an owner. There is one kind for each strategy.
class Placement {
 public:
  virtual ~Placement() = default;

  [[nodiscard]] virtual std::optional<ServerId> owner(Hash key) const = 0;

  /// The `owner` of each key, or kNobody. A strategy may have a quicker way than asking for each in turn.
  [[nodiscard]] virtual std::vector<ServerId> owners(std::span<const Hash> keys) const;

  /// Sets each server's fraction of all possible hashes. `shares` comes zeroed, one for each server.
  virtual void measure(std::span<double> shares) const = 0;

  [[nodiscard]] virtual Cost cost() const = 0;

  /// How `key`, which is called `name`, finds its owner. Some server must be up.
  [[nodiscard]] virtual Lookup explain(const std::string& name, Hash key) const;

  /// The servers that hold the first `count` copies of a key, its owner first. Unless a placement has a rule of its
  /// own, the others follow in list order.
  [[nodiscard]] virtual std::vector<ServerId> holders(std::span<const Server> servers, Hash key,
                                                      std::size_t count) const;

  /// The most keys that each server may hold; empty if there is no such limit.
  [[nodiscard]] virtual std::span<const std::uint32_t> caps() const { return {}; }

  /// The ring behind this placement, if there is one.
  [[nodiscard]] virtual const IndexedRing* indexed_ring() const { return nullptr; }
  /// The same without its index.
  [[nodiscard]] const Ring* ring() const;

  /// Who owns each arc, as a ring. It differs from `indexed_ring` only for a `table` whose answers contradict its
  /// points.
  [[nodiscard]] virtual const IndexedRing* stretches() const { return indexed_ring(); }
};

/// `measure` for a strategy that treats `up` alike.
void measure_equally(std::span<const ServerId> up, std::span<double> shares);
/// `measure` for a strategy that looks owners up in `table`.
void measure_table(std::span<const ServerId> table, std::span<double> shares);

}  // namespace ringlab
