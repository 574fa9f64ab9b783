// The routers' lists: what each believes, and how a newer one spreads.
#include <set>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sim/models/routers/routers.h"
#include "core/sim/sim.h"
#include "core/sim/work.h"

namespace ringlab {
namespace {

Result<> check_belief(const Cluster& believed) {
  RINGLAB_TRY(check_limits(believed));
  return model_for(believed).check(believed);
}

std::vector<std::string> names_up(const Cluster& cluster) {
  std::vector<std::string> names;
  for (const ServerId id : servers_up(cluster.servers)) names.push_back(cluster.servers[id].name);
  return names;
}

/// The cluster with other servers. Those that it still has keep their present weight.
Cluster with_servers(const Cluster& cluster, std::vector<Server> servers) {
  const std::vector<ServerId> real = match_servers(servers, cluster.servers);
  for (std::size_t id = 0; id < real.size(); ++id) {
    if (real[id] != kNobody) servers[id].weight = cluster.servers[real[id]].weight;
  }
  Cluster believed = cluster;
  believed.servers = std::move(servers);
  rebalance(believed, cluster.servers);
  give_badges(believed, cluster);
  return believed;
}

/// The cluster as it is to a router that thinks just these servers are up.
Cluster with_names_up(const Cluster& cluster, std::span<const std::string> names) {
  if (std::ranges::equal(names, names_up(cluster))) return cluster;
  std::vector<Server> servers;
  for (const std::string& name : names) servers.push_back({name});
  return with_servers(cluster, std::move(servers));
}

/// The cluster as it is to a router that last heard of `earlier`. What only that one knows is kept: its slots, and the
/// weight and points of a server that has since gone.
Cluster as_last_heard(const Cluster& cluster, const Cluster& earlier) {
  Cluster believed = with_servers(cluster, earlier.servers);
  if (cluster.slots && earlier.slots) believed.slots = earlier.slots;
  for (const auto& [name, points] : earlier.hand_points) {
    if (!cluster.find(name) && earlier.scale() == cluster.scale()) believed.hand_points[name] = points;
  }
  return believed;
}

}  // namespace

Result<std::shared_ptr<const Routers::Belief>> Routers::believe(Cluster believed, const Sim& sim) {
  Belief belief{.names = names_up(believed), .cluster = std::move(believed)};
  RINGLAB_TRY(check_belief(belief.cluster));

  std::vector<Server> known;
  known.reserve(members_.size());
  for (const Cache& member : members_) known.push_back({member.name});
  belief.members = match_servers(belief.cluster.servers, known);
  const std::size_t all = members_.size() + static_cast<std::size_t>(std::ranges::count(belief.members, kNobody));
  if (all > 2 * limits::kServers || std::uint64_t{all} * sim.cluster().keys > limits::kPairs)
    return refuse(cat({"the limit for all the routers' lists is ", grouped(2 * limits::kServers), " servers, and ",
                       grouped(limits::kPairs), " servers × keys"}));
  for (std::size_t id = 0; id < belief.members.size(); ++id) {
    if (belief.members[id] != kNobody) continue;
    belief.members[id] = static_cast<Member>(members_.size());
    members_.push_back({belief.cluster.servers[id].name});
  }

  sim.charge(work_of::edit(belief.cluster));
  belief.layout = sim.layout_of(belief.cluster);
  homes_.reset();
  return std::make_shared<const Belief>(std::move(belief));
}

Result<> Routers::publish(const Sim& sim) {
  const Cluster& cluster = sim.cluster();
  std::vector<std::string> names;
  for (const Server& server : cluster.servers) {
    if (cluster.routers.timeout > 0 ? !detector_.has_declared_dead(server.name) : server.up)
      names.push_back(server.name);
  }
  const bool is_news = truth_.belief && names != truth().names;
  const Result<std::shared_ptr<const Belief>> belief = believe(with_names_up(cluster, names), sim);
  RINGLAB_TRY(belief);

  if (is_news && cluster.routers.gossip) {
    for (Router& router : routers_) router.old_list = router.old_list.value_or(truth_);
    routers_[0].old_list.reset();
  }
  if (is_news) begin_rumour();
  truth_ = {truth_.number + (is_news || !truth_.belief ? 1 : 0), *belief};

  const std::vector<std::string> up = names_up(cluster);
  const std::set<std::string_view> answering(up.begin(), up.end());
  for (Cache& member : members_) member.answers = answering.contains(member.name);
  if (cluster.routers.redirects) drop_keys_of_others();
  return {};
}

Result<> Routers::renew_old_lists(const Sim& sim) {
  std::map<std::vector<std::string>, std::shared_ptr<const Belief>> renewed;
  for (Router& router : routers_) {
    if (!router.old_list) continue;
    std::shared_ptr<const Belief>& belief = renewed[router.old_list->belief->names];
    if (renewed.size() > kMostLists) return refuse("the routers hold too many different lists");
    if (!belief) {
      const Cluster& earlier = router.old_list->belief->cluster;
      const Result<std::shared_ptr<const Belief>> made = believe(as_last_heard(sim.cluster(), earlier), sim);
      RINGLAB_TRY(made);
      belief = *made;
    }
    router.old_list->belief = belief;
  }
  return {};
}

Result<> Routers::make_believe(std::uint32_t router, const std::vector<std::string>& names, const Sim& sim) {
  routers_[router].old_list.reset();
  homes_.reset();
  begin_rumour();
  if (names.empty()) return {};

  for (const Router& other : routers_) {
    if (!other.old_list || other.old_list->belief->names != names) continue;
    routers_[router].old_list = List{0, other.old_list->belief};
    return {};
  }
  if (beliefs().size() > kMostLists)
    return refuse(cat({"the limit is ", grouped(kMostLists), " different old lists among the routers"}));
  const Result<std::shared_ptr<const Belief>> belief = believe(with_names_up(sim.cluster(), names), sim);
  RINGLAB_TRY(belief);
  routers_[router].old_list = List{0, *belief};
  return {};
}

void Routers::begin_rumour() {
  rounds_ = 0;
  for (Router& router : routers_) router = {std::move(router.old_list)};
}

void Routers::pass_on(const List& list, std::uint32_t speaker, std::uint32_t listener) {
  if (list.number <= list_of(listener).number) return;
  routers_[listener].old_list = list.number == truth_.number ? std::nullopt : std::optional(list);
  routers_[listener].hearing = {rounds_, speaker};
  homes_.reset();
}

bool Routers::can_speak_this_round(std::uint32_t router) const {
  return routers_[router].spoke_in < rounds_ && routers_[router].hearing.round < rounds_;
}

void Routers::tell(std::uint32_t speaker, std::uint32_t listener) {
  if (behind() == 0) return;
  if (!can_speak_this_round(speaker)) ++rounds_;
  routers_[speaker].spoke_in = rounds_;
  pass_on(list_of(speaker), speaker, listener);
}

void Routers::gossip() {
  if (behind() == 0 || routers_.size() == 1) return;
  ++rounds_;
  // All speak at once, so each tells what it knew as the round began.
  std::vector<List> told;
  told.reserve(routers_.size());
  for (std::uint32_t speaker = 0; speaker < routers_.size(); ++speaker) told.push_back(list_of(speaker));
  for (std::uint32_t speaker = 0; speaker < routers_.size(); ++speaker) {
    const std::uint32_t other = partners_.below(routers_.size() - 1);
    routers_[speaker].spoke_in = rounds_;
    pass_on(told[speaker], speaker, other < speaker ? other : other + 1);
  }
}

std::optional<Routers::Hearing> Routers::hearing_of(std::uint32_t router) const {
  return routers_[router].old_list ? std::nullopt : std::optional(routers_[router].hearing);
}

std::uint32_t Routers::behind() const {
  return static_cast<std::uint32_t>(
      std::ranges::count_if(routers_, [](const Router& it) { return it.old_list.has_value(); }));
}

std::vector<const Routers::Belief*> Routers::beliefs() const {
  std::vector<const Belief*> distinct;
  for (std::uint32_t router = 0; router < routers_.size(); ++router) {
    if (std::ranges::count(distinct, &belief_of(router)) == 0) distinct.push_back(&belief_of(router));
  }
  return distinct;
}

const Routers::Homes& Routers::homes() const {
  if (homes_) return *homes_;
  Homes counted;
  const std::vector<const Belief*> distinct = beliefs();
  std::vector<Member> owners;
  for (std::uint32_t key = 0; key < latest_.size(); ++key) {
    owners.clear();
    for (const Belief* belief : distinct) {
      if (std::ranges::count(owners, belief->owner(key)) == 0) owners.push_back(belief->owner(key));
    }
    counted.split += owners.size() > 1 ? 1 : 0;
    counted.all += owners.size();
  }
  return homes_.emplace(counted);
}

}  // namespace ringlab
