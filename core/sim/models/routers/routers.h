#pragma once

#include "core/base/random.h"
#include "core/sim/cluster/layout.h"
#include "core/sim/models/routers/detector.h"

namespace ringlab {

/// Caches behind several routers, each of which has its own list of the servers. Routers are numbered from 0 here.
class Routers final : public Model {
 public:
  using Version = std::uint32_t;  ///< Of a key's value, from 1. A cache that lacks the key has 0.
  /// A server's place among all that any list has named. Some may be down, or gone, or never have existed.
  using Member = ServerId;

  /// Different lists that the routers can hold between them.
  static constexpr std::size_t kMostLists = 32;

  /// A list of the servers that are thought to be up, and where it sends the keys.
  struct Belief {
    std::vector<std::string> names;
    Cluster cluster;  ///< The true one, with those servers.
    std::shared_ptr<const Layout> layout;
    std::vector<Member> members;  ///< For each server of `cluster`.

    [[nodiscard]] Member member(ServerId server) const { return server == kNobody ? kNobody : members[server]; }
    [[nodiscard]] Member owner(std::uint32_t key) const { return member(layout->owners()[key]); }
  };

  /// One request, and how it went.
  struct Exchange {
    std::uint32_t router;
    std::uint32_t key;
    Member refused_by = kNobody;  ///< The server that redirected it, if one did.
    Member server = kNobody;
    Version version = 0;
    Outcome outcome = Outcome::kDropped;
  };

  /// How a router came by the true list.
  struct Hearing {
    std::uint32_t round = 0;
    std::optional<std::uint32_t> from;
  };

  /// Every router has the true list, and every key is on its owner.
  explicit Routers(const Sim& sim);

  [[nodiscard]] std::shared_ptr<Model> clone() const override { return std::make_shared<Routers>(*this); }
  void advance(std::uint64_t steps, const Sim& sim) override;
  bool follow(const Cluster& before, const Sim& sim) override;
  [[nodiscard]] std::uint64_t steps_taken() const override { return steps_; }
  [[nodiscard]] Tally last_second() const override;
  [[nodiscard]] Phrase headline() const override;
  [[nodiscard]] std::uint64_t footprint() const override;

  // lists.cpp: who knows what.
  /// Gives the router a list that is older than any other; with no names, the true one.
  Result<> make_believe(std::uint32_t router, const std::vector<std::string>& names, const Sim& sim);
  /// The listener takes the speaker's list if it is newer. If the speaker has already spoken or heard in this round, a
  /// new round begins.
  void tell(std::uint32_t speaker, std::uint32_t listener);
  [[nodiscard]] bool can_speak_this_round(std::uint32_t router) const;

  [[nodiscard]] const Belief& truth() const { return *truth_.belief; }
  [[nodiscard]] const Belief& belief_of(std::uint32_t router) const { return *list_of(router).belief; }
  /// Empty for a router that has an old list.
  [[nodiscard]] std::optional<Hearing> hearing_of(std::uint32_t router) const;
  [[nodiscard]] std::uint32_t behind() const;
  /// Rounds of gossip since the lists last came to differ, up to the one in which the last router heard.
  [[nodiscard]] std::uint32_t rounds() const { return rounds_; }
  /// How many keys have more than one owner among the routers, and the sum of their numbers of owners.
  struct Homes {
    std::uint32_t split = 0;
    std::uint64_t all = 0;
  };
  [[nodiscard]] const Homes& homes() const;

  // routers.cpp: requests.
  void send(std::uint32_t router, std::uint32_t key, bool writing, const Sim& sim);
  [[nodiscard]] const std::optional<Exchange>& last_write() const { return last_write_; }
  [[nodiscard]] const std::optional<Exchange>& last_read() const { return last_read_; }
  /// The later of the two.
  [[nodiscard]] const std::optional<Exchange>& last_exchange() const { return last_read_ ? last_read_ : last_write_; }
  [[nodiscard]] const std::string& name_of(Member member) const { return members_[member].name; }
  [[nodiscard]] Version held(std::string_view server, std::uint32_t key) const;
  [[nodiscard]] Version latest(std::uint32_t key) const { return latest_[key]; }
  /// Since requests began, or the time-out was last set.
  [[nodiscard]] const Tally& totals() const { return totals_; }

  Detector& detector() { return detector_; }
  [[nodiscard]] const Detector& detector() const { return detector_; }

 private:
  struct List {
    std::uint32_t number = 0;  ///< The higher is the newer.
    std::shared_ptr<const Belief> belief;
  };
  struct Router {
    std::optional<List> old_list;  ///< Empty while it has the true one.
    Hearing hearing;
    std::uint32_t spoke_in = 0;  ///< The round.
  };
  struct Cache {
    std::string name;
    bool answers = false;
    std::vector<Version> held;  ///< By key. Empty until it holds any.
  };

  [[nodiscard]] const List& list_of(std::uint32_t router) const {
    return routers_[router].old_list ? *routers_[router].old_list : truth_;
  }
  [[nodiscard]] std::vector<const Belief*> beliefs() const;
  Result<std::shared_ptr<const Belief>> believe(Cluster believed, const Sim& sim);
  /// Makes the true list anew. If its servers differ, it gets the next number.
  Result<> publish(const Sim& sim);
  /// Works out the old lists' owners again, under the present rule.
  Result<> renew_old_lists(const Sim& sim);
  void pass_on(const List& list, std::uint32_t speaker, std::uint32_t listener);
  void gossip();
  void begin_rumour();

  Exchange serve(std::uint32_t router, std::uint32_t key, bool writing, bool redirects, Tally& tally);
  Version& held_by(Member member, std::uint32_t key);
  void warm_up();
  void drop_keys_of_others();

  List truth_;
  std::vector<Router> routers_;
  std::uint32_t rounds_ = 0;
  Random partners_;
  mutable std::optional<Homes> homes_;
  Detector detector_;

  std::vector<Cache> members_;
  std::vector<Version> latest_;
  Random arrivals_{0};
  std::uint64_t steps_ = 0;
  std::deque<Tally> recent_;  ///< The steps of the last second.
  Tally totals_;
  std::optional<Exchange> last_write_;
  std::optional<Exchange> last_read_;
};

/// Whether the cluster's settings choose this model.
bool has_routers(const Cluster& cluster);

/// The model as it is, or as it would start; or why there is none.
Result<const Routers*> routers_of(const Sim& sim);

}  // namespace ringlab
