// The store as a model of requests: its limits, settings, commands and queries.
#include "core/base/limits.h"
#include "core/sim/models/store/store.h"
#include "core/sim/sim.h"
#include "core/sim/work.h"

namespace ringlab {
namespace {

Result<> store_is_on(const Cluster& cluster) {
  return cluster.store.on ? Result<>{} : refuse("this needs the store; write `store on` first");
}

Result<> check_store(const Cluster& cluster) {
  if (cluster.keys > limits::kStoreKeys || std::uint64_t{cluster.keys} * cluster.servers.size() > limits::kPairs) {
    return refuse(cat({"the limit for the store is ", grouped(limits::kStoreKeys), " keys, and ",
                       grouped(limits::kPairs), " servers × keys"}));
  }
  return Copies::check(cluster);
}

std::uint64_t work_of_request(const Cluster& cluster) {
  const std::uint64_t count = std::min<std::uint64_t>(cluster.replicas, cluster.servers.size());
  const std::uint64_t down = cluster.servers.size() - cluster.up();
  const std::uint64_t reach = 2 * count + down;
  const std::uint64_t to_stand_ins =
      work_of::walk(cluster, reach) + (reach * count + cluster.servers.size()) / work_of::kSimpleThings;
  return count + (cluster.store.hints && down > 0 ? to_stand_ins : 0);
}

std::uint64_t requests_to_store(const Cluster& cluster, std::uint64_t steps) {
  return steps * cluster.rate / Model::kStepsPerSecond * work_of_request(cluster) + steps * cluster.servers.size();
}

std::vector<ClusterEdit> store_settings() {
  constexpr auto kStore = &Cluster::store;
  return {switch_setting<kStore, &StoreSettings::on>("store"), switch_setting<kStore, &StoreSettings::hints>("hints"),
          number_setting<kStore, &StoreSettings::read_quorum>("read-quorum", "R", "R", 1, limits::kServers),
          number_setting<kStore, &StoreSettings::write_quorum>("write-quorum", "W", "W", 1, limits::kServers),
          number_setting<kStore, &StoreSettings::stream_rate>("stream-rate", "N", "the rate", 0, limits::kRate)};
}

template <bool Writing>
Result<> send_request(Model& model, const Sim& sim, Args args) {
  auto& store = static_cast<Store&>(model);
  const Cluster& cluster = store.members();
  const Result<std::uint32_t> key = simulated_key(cluster, args[0]);
  RINGLAB_TRY(key);
  std::vector<ServerId> quickest;
  for (const std::string& name : args.subspan(1)) {
    const Result<ServerId> id = cluster.server(name);
    RINGLAB_TRY(id);
    if (std::ranges::count(store.arc_of(*key).serving, *id) == 0)
      return refuse(cat({cite(name), " does not answer for ", cite(args[0])}));
    if (!cluster.servers[*id].up) return refuse(cat({cite(name), " is down"}));
    if (std::ranges::count(quickest, *id) == 0) quickest.push_back(*id);
  }
  sim.charge(work_of_request(sim.cluster()));
  Writing ? store.write(*key, quickest, *sim.copies()) : store.read(*key, quickest);
  return {};
}

std::vector<RequestCommand> store_commands() {
  return {{{"write", "KEY [NAME…]", at_least(1)}, send_request<true>},
          {{"read", "KEY [NAME…]", at_least(1)}, send_request<false>}};
}

/// Answers a query that needs the store.
template <auto Answer>
Found with_store(const Subject& of) {
  const Result<const Store*> store = store_of(of.sim);
  RINGLAB_TRY(store);
  return Answer(**store, of);
}

template <auto Figure>
Found counted(const Store& store, const Subject& /*of*/) {
  return query::count((store.*Figure)());
}

template <bool AsShare>
Found keys_cut_off(const Store& store, const Subject& of) {
  of.sim.charge(work_of::copies(of.cluster, of.cluster.keys));
  const std::uint32_t keys = store.cut_off();
  return AsShare ? query::share(static_cast<double>(keys) / of.cluster.keys) : query::count(keys);
}

Found copies_behind(const Store& store, const Subject& of) {
  of.sim.charge(work_of::copies(of.cluster, of.cluster.keys));
  std::uint64_t total = 0;
  for (const Store::Contents& contents : store.contents()) total += contents.behind;
  return query::count(total);
}

Found up_to_date(const Store& store, const Subject& of) {
  const Result<std::uint32_t> key = simulated_key(of.cluster, of.word);
  RINGLAB_TRY(key);
  std::vector<ServerId> ids = store.arc_of(*key).serving;
  std::erase_if(ids, [&](ServerId id) { return store.held(id, *key) < store.latest(*key); });
  return query::servers(store.members(), ids);
}

Found latest_version(const Store& store, const Subject& of) {
  const Result<std::uint32_t> key = simulated_key(of.cluster, of.word);
  RINGLAB_TRY(key);
  return query::count(store.latest(*key));
}

Found servers_leaving(const Store& store, const Subject& of) {
  ServerNames names;
  for (const Server& server : std::span(store.members().servers).subspan(of.cluster.servers.size()))
    names.push_back(server.name);
  return names;
}

template <auto Request>
Found outcome_of(const Store& store, const Subject& /*of*/) {
  constexpr std::string_view kOutcomes[] = {"fresh", "missed", "stale", "refused", "done"};
  const std::optional<Store::Exchange>& exchange = (store.*Request)();
  return query::text(exchange ? kOutcomes[static_cast<int>(exchange->outcome)] : "none");
}

Found seconds_streamed(const Store& store, const Subject& /*of*/) { return query::number(store.seconds_streamed(), 1); }

std::vector<Query> store_queries() {
  return {query::plain("read-quorum", [](const Subject& of) { return query::count(of.cluster.store.read_quorum); }),
          query::plain("write-quorum", [](const Subject& of) { return query::count(of.cluster.store.write_quorum); }),
          query::plain("cut-off", with_store<keys_cut_off<false>>),
          query::plain("cut-off-share", with_store<keys_cut_off<true>>),
          query::plain("last-write", with_store<outcome_of<&Store::last_write>>),
          query::plain("last-read", with_store<outcome_of<&Store::last_read>>),
          query::of_a("KEY", "up-to-date", with_store<up_to_date>),
          query::of_a("KEY", "version", with_store<latest_version>),
          query::plain("behind", with_store<copies_behind>),
          query::plain("keys-lost", with_store<counted<&Store::keys_lost>>),
          query::plain("leaving", with_store<servers_leaving>),
          query::plain("hints-waiting", with_store<counted<&Store::hints_waiting>>),
          query::plain("stream-left", with_store<counted<&Store::left_to_stream>>),
          query::plain("stream-donors", with_store<counted<&Store::donors>>),
          query::plain("stream-seconds", with_store<seconds_streamed>)};
}

}  // namespace

extern constexpr ModelKind kStoreModel{
    .is_chosen = store_is_on,
    .check = check_store,
    .requests = requests_to_store,
    .start = [](const Sim& sim) -> std::shared_ptr<Model> { return std::make_shared<Store>(sim); },
    .settings = store_settings,
    .commands = store_commands,
    .queries = store_queries,
};

Result<const Store*> store_of(const Sim& sim) { return sim.model_as<Store>(kStoreModel); }

}  // namespace ringlab
