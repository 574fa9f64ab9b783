#include "core/placement/placement.h"

#include "core/placement/indexed_ring.h"

namespace ringlab {

std::vector<ServerId> Placement::owners(std::span<const Hash> keys) const {
  std::vector<ServerId> found(keys.size());
  for (std::size_t i = 0; i < keys.size(); ++i) found[i] = owner(keys[i]).value_or(kNobody);
  return found;
}

Lookup Placement::explain(const std::string& name, Hash key) const {
  return {{kHashRule, {name, std::to_string(key)}}};
}

std::vector<ServerId> Placement::holders(std::span<const Server> servers, Hash key, std::size_t count) const {
  const std::optional<ServerId> first = owner(key);
  if (!first || count == 0) return {};
  std::vector<ServerId> found{*first};
  found.reserve(std::min(count, servers.size()));
  for (std::size_t step = 1; step < servers.size() && found.size() < count; ++step) {
    const auto next = static_cast<ServerId>((*first + step) % servers.size());
    if (servers[next].up) found.push_back(next);
  }
  return found;
}

const Ring* Placement::ring() const { return indexed_ring() != nullptr ? &indexed_ring()->plain() : nullptr; }

void measure_equally(std::span<const ServerId> up, std::span<double> shares) {
  for (const ServerId server : up) shares[server] = 1.0 / static_cast<double>(up.size());
}

void measure_table(std::span<const ServerId> table, std::span<double> shares) {
  if (table.empty()) return;
  for (const ServerId server : table) {
    if (server != kNobody) shares[server] += 1;
  }
  for (double& share : shares) share /= static_cast<double>(table.size());
}

}  // namespace ringlab
