// SimpleStrategy and NetworkTopologyStrategy.
#include <algorithm>
#include <set>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/config/cassandra/topology.h"
#include "core/config/shared/fields.h"
#include "core/placement/indexed_ring.h"

namespace ringlab {
namespace {

Result<std::uint32_t> read_factor(std::string_view text, std::uint32_t least) {
  if (text.contains('/')) return refuse(cat({"cannot place keys with transient replicas, as in ", cite(text)}));
  return number_field("replication factor", text, least, limits::kCopies, 0);
}

/// Picks replicas from nodes as a walk meets them. SimpleStrategy is the case of one data centre with one rack.
class ReplicaRule {
 public:
  /// Only the nodes that have some of `tokens` count.
  ReplicaRule(const Topology& topology, std::span<const Point> tokens, std::size_t copies)
      : places_(topology.nodes.size()) {
    const bool simple = topology.factors.empty();
    std::vector<bool> present(places_.size());
    for (const Point& token : tokens) present[token.server] = true;
    std::map<std::string_view, std::size_t> centres;
    std::map<std::pair<std::size_t, std::string_view>, std::size_t> racks;
    for (std::size_t node = 0; node < places_.size(); ++node) {
      if (!present[node]) continue;
      const Topology::Node& where = topology.nodes[node];
      const auto [centre, new_centre] = centres.emplace(simple ? std::string_view() : where.centre, centres.size());
      if (new_centre) {
        const auto named = topology.factors.find(where.centre);
        const auto factor = static_cast<int>(simple ? copies : named == topology.factors.end() ? 0 : named->second);
        quotas_.push_back({factor, factor});
      }
      const auto [rack, new_rack] =
          racks.emplace(std::pair(centre->second, simple ? std::string_view() : where.rack), racks.size());
      if (new_rack) --quotas_[centre->second].repeats;
      places_[node] = {centre->second, rack->second};
    }
    left_ = quotas_;
    rack_used_.resize(racks.size());
  }

  /// Keeps those of the nodes in `walk`, each of which comes once, that get a copy.
  void pick(std::vector<ServerId>& walk) {
    std::size_t picked = 0;
    for (ServerId& node : walk) {
      const auto [centre, rack] = places_[node];
      Quota& quota = left_[centre];
      if (quota.copies == 0 || (rack_used_[rack] && quota.repeats-- <= 0)) continue;
      rack_used_[rack] = true;
      --quota.copies;
      std::swap(walk[picked++], node);
    }
    for (const ServerId node : walk) {
      left_[places_[node].centre] = quotas_[places_[node].centre];
      rack_used_[places_[node].rack] = false;
    }
    walk.resize(picked);
  }

 private:
  struct Place {
    std::size_t centre;
    std::size_t rack;
  };
  struct Quota {
    int copies;
    int repeats;  ///< How many of them may go to a rack that has one: the factor, less the number of racks.
  };

  std::vector<Place> places_;
  std::vector<Quota> quotas_;
  std::vector<Quota> left_;  ///< These two are as new between walks.
  std::vector<bool> rack_used_;
};

/// A ring whose every point has its replicas worked out, and belongs to the first of them.
class ReplicatedRing final : public Placement {
 public:
  ReplicatedRing(std::vector<Point> points, std::vector<ServerId> replicas, std::size_t copies)
      : ring_(std::move(points)), replicas_(std::move(replicas)), copies_(copies) {}

  [[nodiscard]] std::optional<ServerId> owner(Hash key) const override { return ring_.owner(key); }
  void measure(std::span<double> shares) const override { ring_.measure(shares); }
  [[nodiscard]] Cost cost() const override { return ring_.cost(); }
  [[nodiscard]] Lookup explain(const std::string& name, Hash key) const override { return ring_.explain(name, key); }
  [[nodiscard]] const IndexedRing* indexed_ring() const override { return &ring_; }

  [[nodiscard]] std::vector<ServerId> holders(std::span<const Server> /*servers*/, Hash key,
                                              std::size_t count) const override {
    if (replicas_.empty()) return {};
    const auto found = std::span(replicas_).subspan(ring_.successor(key) * copies_, std::min(copies_, count));
    return {found.begin(), std::ranges::find(found, kNobody)};
  }

 private:
  IndexedRing ring_;
  std::vector<ServerId> replicas_;
  std::size_t copies_;
};

}  // namespace

Result<> set_replication(Config& config, std::string_view replication) {
  Topology topology = topology_of(config);
  std::set<std::string_view> centres;
  for (const Topology::Node& node : topology.nodes) centres.insert(node.centre);

  std::string bare(replication);
  std::erase_if(bare, [](char c) { return std::string_view("{}'\"").contains(c); });
  std::optional<std::uint32_t> everywhere;
  for (const std::string_view part : fields_of(bare, ",")) {
    const std::size_t colon = part.rfind(':');
    const std::string_view name = colon == std::string_view::npos ? "replication_factor" : trim(part.substr(0, colon));
    if (name == "class") continue;
    const auto factor = read_factor(trim(part.substr(colon + 1)), name == "replication_factor" ? 1 : 0);
    RINGLAB_TRY(factor);
    if (name == "replication_factor") {
      everywhere = *factor;
    } else if (centres.contains(name)) {
      topology.factors[std::string(name)] = *factor;
    } else {
      return refuse(unknown("data centre", name, std::vector<std::string_view>(centres.begin(), centres.end())));
    }
  }
  if (everywhere && (!topology.factors.empty() || bare.contains("NetworkTopologyStrategy"))) {
    for (const std::string_view centre : centres) topology.factors.emplace(centre, *everywhere);
  }

  config.copies = topology.factors.empty()
                      ? std::min(everywhere.value_or(0), static_cast<std::uint32_t>(topology.nodes.size()))
                      : 0;
  for (const auto& [centre, factor] : topology.factors) {
    config.copies += std::min(
        factor, static_cast<std::uint32_t>(std::ranges::count(topology.nodes, centre, &Topology::Node::centre)));
  }
  if (config.copies == 0) return refuse("`replication` is a number of copies, such as `3` or `dc1:3,dc2:2`");
  if (config.copies > limits::kCopies)
    return refuse(cat({"this is over the limit of ", grouped(limits::kCopies), " copies"}));
  config.details = std::make_shared<Topology>(std::move(topology));
  return {};
}

std::vector<ServerId> replicas_by_token(const Topology& topology, std::span<const Point> tokens, std::size_t copies) {
  // A walk from one token meets its own node, and then what a walk from the next meets. A node that the later walk
  // passes over is passed over by this one too, so only its replicas need be looked at. The first lap finds those of
  // the first token, which the last one needs.
  ReplicaRule rule(topology, tokens, copies);
  std::vector<ServerId> replicas(tokens.size() * copies, kNobody);
  std::vector<ServerId> walk;
  for (std::size_t step = 2 * tokens.size(); step-- > 0;) {
    const ServerId node = tokens[step % tokens.size()].server;
    std::erase(walk, node);
    walk.insert(walk.begin(), node);
    rule.pick(walk);
    if (step < tokens.size()) std::ranges::copy(walk, std::span(replicas).subspan(step * copies).begin());
  }
  return replicas;
}

std::unique_ptr<Placement> replicated_ring(const Config& config, std::span<const Server> servers) {
  std::vector<ServerId> ids = match_servers(config.servers, servers);
  for (ServerId& id : ids) {
    if (id != kNobody && !servers[id].up) id = kNobody;
  }
  std::vector<Point> points = topology_of(config).tokens;
  std::erase_if(points, [&](const Point& point) { return ids[point.server] == kNobody; });

  std::vector<ServerId> replicas = replicas_by_token(topology_of(config), points, config.copies);
  for (ServerId& node : replicas) {
    if (node != kNobody) node = ids[node];
  }
  for (std::size_t i = 0; i < points.size(); ++i) points[i].server = replicas[i * config.copies];
  return std::make_unique<ReplicatedRing>(std::move(points), std::move(replicas), config.copies);
}

}  // namespace ringlab
