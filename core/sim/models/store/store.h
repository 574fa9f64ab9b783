#pragma once

#include <array>
#include <set>

#include "core/base/random.h"
#include "core/sim/cluster/copies.h"
#include "core/sim/models/model.h"

namespace ringlab {

/// A replicated store after Dynamo's: the servers hold the only copies, and a request waits for a quorum of them.
/// docs/model.md has the rules. Requests are in store.cpp, hints in hints.cpp, servers coming and going in
/// members.cpp, and the copies that then move in streams.cpp.
class Store final : public Model {
 public:
  /// Which write of a value this is, from 1. On a server, 0 means that it is not there.
  using Version = std::uint32_t;

  struct Answer {
    ServerId server;
    Version version;                ///< What it took, or what it had.
    ServerId stands_for = kNobody;  ///< The failed server that it keeps the write for.
  };

  /// One request, and what came of it. A refused one is `kDropped`, and lists those that could have answered.
  struct Exchange {
    std::uint32_t key;
    Outcome outcome;
    Version version;  ///< Written, or returned.
    std::vector<Answer> answers;
  };

  /// Keys that are next to each other on the ring, and have the same servers.
  struct Arc {
    std::vector<ServerId> serving;  ///< Those that answer for it, up or not.
    std::vector<ServerId> joining;  ///< Those that are to. They get their copies in this order.
    std::vector<ServerId> leaving;  ///< Those of `serving` that are to stop. Each is replaced by the one of `joining`
                                    ///< at its place, if there is one.
    std::uint32_t first = 0;        ///< Its keys' place in the ring's order.
    std::uint32_t size = 0;
    std::uint32_t sent = 0;  ///< To the first that is joining, or if there is none, from the first that is leaving.
  };

  /// What one server has on its disk.
  struct Contents {
    std::uint32_t copies = 0;
    std::uint32_t behind = 0;  ///< Those that lack the latest write.
  };

  /// A request of the traffic, for drawing.
  struct Sample {
    ServerId server;  ///< The first to answer; for one that was refused, a server that it lacked.
    Outcome outcome;
  };
  struct Step {
    std::uint64_t number;
    Tally tally;
    std::vector<Sample> samples;
  };

  /// Every copy starts in its place, at version 1.
  explicit Store(const Sim& sim);
  [[nodiscard]] std::shared_ptr<Model> clone() const override { return std::make_shared<Store>(*this); }

  void advance(std::uint64_t steps, const Sim& sim) override;
  /// Keeps each server's contents across a change, and starts streaming the copies that are now out of place.
  bool follow(const Cluster& before, const Sim& sim) override;

  /// A request by hand. The `quickest` answer first, and must be up and serving the key; the others follow in order.
  void write(std::uint32_t key, std::span<const ServerId> quickest, const Copies& copies);
  void read(std::uint32_t key, std::span<const ServerId> quickest);
  /// The cluster, with the servers that were removed and are still handing over their copies at the end of its list.
  /// Every `ServerId` here is a place in this list.
  [[nodiscard]] const Cluster& members() const { return cluster_; }
  [[nodiscard]] bool is_leaving(ServerId server) const { return server >= listed_; }
  /// How many keys' last write went with a server that was removed while it was down.
  [[nodiscard]] std::uint32_t keys_lost() const { return static_cast<std::uint32_t>(lost_.size()); }

  [[nodiscard]] const std::optional<Exchange>& last_write() const { return last_write_; }
  /// Empty if there has been none since the last write.
  [[nodiscard]] const std::optional<Exchange>& last_read() const { return last_read_; }
  /// The later of the two.
  [[nodiscard]] const std::optional<Exchange>& last_exchange() const { return last_read_ ? last_read_ : last_write_; }

  [[nodiscard]] const Arc& arc_of(std::uint32_t key) const { return arcs_[arc_of_[key]]; }
  /// The last write that was acknowledged.
  [[nodiscard]] Version latest(std::uint32_t key) const { return latest_[key]; }
  [[nodiscard]] Version held(ServerId server, std::uint32_t key) const { return nodes_[server].versions[key]; }
  /// Whether a write of the key has been sent to the server, and is yet to arrive.
  [[nodiscard]] bool is_on_its_way(ServerId server, std::uint32_t key) const;
  [[nodiscard]] std::vector<Contents> contents() const;
  /// How many keys have too few servers up for a read, or for a write without hints.
  [[nodiscard]] std::uint32_t cut_off() const;

  /// The hints that stand-ins keep for this key.
  [[nodiscard]] std::vector<Answer> hints_for(std::uint32_t key) const;
  [[nodiscard]] std::uint32_t hints_waiting() const;
  /// Whether one of them has its stand-in and its server up, and so waits only for time to pass.
  [[nodiscard]] bool has_hints_to_deliver() const;

  /// Whom the server is sending an arc to, or kNobody.
  [[nodiscard]] ServerId streams_to(ServerId donor) const;
  /// Whether it can, as soon as time passes.
  [[nodiscard]] bool is_sending(ServerId donor) const;
  [[nodiscard]] std::uint32_t left_to_stream() const { return left_to_stream_; }
  /// How many servers the latest streaming began with as donors, and the seconds that it has taken.
  [[nodiscard]] std::uint32_t donors() const { return donors_; }
  [[nodiscard]] double seconds_streamed() const { return static_cast<double>(steps_streamed_) / kStepsPerSecond; }

  /// Those of the last second, oldest first.
  [[nodiscard]] std::span<const Step> steps() const { return steps_; }
  [[nodiscard]] std::uint64_t steps_taken() const override { return steps_.empty() ? 0 : steps_.back().number + 1; }
  [[nodiscard]] Tally last_second() const override;
  [[nodiscard]] Phrase headline() const override;
  [[nodiscard]] std::uint64_t footprint() const override;

 private:
  /// How long a write takes to reach the servers that it did not wait for.
  static constexpr std::size_t kStepsLate = 5;

  struct LateWrite {
    std::uint32_t key;
    Version version;
  };
  struct Hint {
    Version version = 0;
    ServerId stand_in = kNobody;
  };
  struct Node {
    std::vector<Version> versions;                        ///< By key.
    std::array<std::vector<LateWrite>, kStepsLate> late;  ///< On their way to it, by the step that they were sent in.
    std::vector<Hint> owed;                               ///< What others keep for it, by key. Empty if nothing.
    std::uint32_t hints_owed = 0;
    std::uint32_t arcs_served = 0;
    std::vector<std::uint32_t> to_send;  ///< The arcs that it is the donor of, the next one last.

    void take(std::uint32_t key, Version version) { versions[key] = std::max(versions[key], version); }
  };

  /// The part of a rate that falls in the coming step.
  [[nodiscard]] std::uint32_t due(std::uint32_t a_second) const;
  /// The key's servers that are up, the `quickest` first.
  [[nodiscard]] std::vector<ServerId> in_order(std::uint32_t key, std::span<const ServerId> quickest) const;
  /// These two wait for the first `awaited` of `up`.
  Exchange write_to(std::uint32_t key, std::span<const ServerId> up, std::size_t awaited, const Copies& copies);
  Exchange read_from(std::uint32_t key, std::span<const ServerId> up, std::size_t awaited);
  void step(const Copies& copies);
  Step serve_traffic(const Copies& copies);
  [[nodiscard]] bool is_up(ServerId server) const { return cluster_.servers[server].up; }

  // In hints.cpp.
  [[nodiscard]] std::vector<Answer> find_stand_ins(std::uint32_t key, const Copies& copies) const;
  void keep_hint(std::uint32_t key, const Answer& stand_in);
  void deliver_hints();

  // In members.cpp.
  /// Makes `members` the list. The servers that it lacks take what they hold with them.
  void enrol(Cluster members);
  /// The hints for a server that is gone go to the key's other servers.
  void readdress_hints(ServerId gone, std::span<const ServerId> now);
  /// Lets go of the leaving servers that have nothing more to hand over.
  void dismiss();
  void count_losses();

  // In streams.cpp.
  /// Cuts the ring into arcs afresh. `serving` gives each key's servers so far.
  void plan(const Copies& copies, std::span<const Arc> serving);
  /// A server that is still in the list stops at once where nobody replaces it, as when there are to be fewer copies.
  void drop_spare_copies(Arc& arc);
  void queue(std::uint32_t arc);
  /// The server that the arc is being sent to, or kNobody.
  [[nodiscard]] ServerId receiver_of(const Arc& arc) const;
  [[nodiscard]] bool can_stream(const Arc& arc) const;
  /// Whether a donor has handed over its last arc.
  [[nodiscard]] bool stream();
  void hand_over(Arc& arc);
  void copy_arc(const Arc& arc, ServerId from, ServerId to);
  [[nodiscard]] std::span<const std::uint32_t> keys_of(const Arc& arc) const {
    return std::span(ring_order_).subspan(arc.first, arc.size);
  }

  Cluster cluster_;
  std::size_t listed_;  ///< How many of its servers are not leaving.
  std::set<std::uint32_t> lost_;
  std::vector<Node> nodes_;  ///< By ServerId.
  std::vector<Version> latest_;
  std::vector<Arc> arcs_;
  std::vector<std::uint32_t> arc_of_;      ///< By key.
  std::vector<std::uint32_t> ring_order_;  ///< The keys, clockwise.
  std::uint32_t left_to_stream_ = 0;
  std::uint32_t donors_ = 0;
  std::uint64_t steps_streamed_ = 0;
  bool hints_due_ = false;  ///< Only a change can make a hint deliverable, so only then are they looked through.
  Random random_{0};
  std::vector<Step> steps_;
  std::optional<Exchange> last_write_;
  std::optional<Exchange> last_read_;
};

/// Refuses if the store is off. Until its first request or `tick`, every copy is in its place.
Result<const Store*> store_of(const Sim& sim);

}  // namespace ringlab
