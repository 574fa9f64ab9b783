#pragma once

#include "core/base/shared.h"
#include "core/config/config.h"
#include "core/placement/strategy.h"

namespace ringlab {

struct Arrangement;

/// A real system's settings, with the text they were read from.
struct PastedConfig {
  std::string text;
  Config config;
};

/// How a cluster's keys find their servers: by one of the lesson's strategies, by a real system's config, or by a
/// table that somebody supplies. A rule never changes.
class Rule {
 public:
  virtual ~Rule() = default;

  /// The words of the command that chooses it. Rules are equal if these are.
  [[nodiscard]] virtual std::vector<std::string_view> command() const = 0;
  /// The same with no more than decides where keys go. Only this is ever stored or shared, so no password is.
  [[nodiscard]] virtual std::vector<std::string_view> stored_command() const { return command(); }
  bool operator==(const Rule& other) const { return command() == other.command(); }

  [[nodiscard]] std::string_view name() const { return traits_.name; }
  /// The name as a learner knows it.
  [[nodiscard]] Phrase title() const { return {traits_.title}; }
  /// Which of the stage's pictures shows it.
  [[nodiscard]] std::string_view picture() const { return traits_.picture; }
  [[nodiscard]] SettingsUsed uses() const { return traits_.uses; }
  /// Whether the cluster's scale numbers its places.
  [[nodiscard]] virtual bool takes_scale() const { return uses().points; }
  /// Whether its placement has a `ring()`.
  [[nodiscard]] bool has_ring() const { return picture() == kRingStrategy.picture; }
  [[nodiscard]] bool by_remainder() const { return traits_.by_remainder; }
  [[nodiscard]] Theory theory() const { return traits_.theory; }
  [[nodiscard]] Effort effort() const { return traits_.effort; }
  /// What to say of `{0}` keys that have no owner though servers are up.
  [[nodiscard]] Word unowned_notice() const { return traits_.unowned_notice; }
  /// Refuses more keys than it can place among that many servers.
  [[nodiscard]] Result<> check_size(std::uint64_t servers, std::uint64_t keys) const {
    return traits_.check_size(servers, keys);
  }

  /// The servers that it brings, if it was written for certain ones.
  [[nodiscard]] virtual std::optional<std::span<const Server>> servers() const { return std::nullopt; }
  /// The slots that these servers start with, for a rule that `uses().slots`.
  [[nodiscard]] virtual SlotTable first_slots(std::span<const Server> servers) const {
    return deal_slots(servers.size());
  }
  /// How many points it makes with every server up, or why it refuses these servers.
  [[nodiscard]] virtual Result<std::uint64_t> points(const Arrangement& arrangement) const = 0;
  /// `keys` are the hashes of the simulated keys.
  [[nodiscard]] virtual std::unique_ptr<Placement> place(const Arrangement& arrangement,
                                                         std::span<const Hash> keys) const = 0;
  /// The same, given its points. Only for a rule that `uses().points`.
  [[nodiscard]] std::unique_ptr<Placement> place_on(std::vector<Point> points, const Arrangement& arrangement,
                                                    std::span<const Hash> keys) const;

  [[nodiscard]] virtual KeyHash key_hash() const { return traits_.key_hash(); }
  /// Empty for a key that is sent on without being hashed.
  [[nodiscard]] virtual std::optional<Hash> hash(std::string_view key) const { return key_hash()(key); }
  /// Whether `hash` is no more than `key_hash`.
  [[nodiscard]] virtual bool hashes_plainly() const { return true; }
  /// After how many points of servers that are down a lookup gives up, if it ever does.
  [[nodiscard]] virtual std::optional<std::size_t> gives_up_after() const { return std::nullopt; }

  /// Whether it was made elsewhere, so that the thing to compare it with is the lesson's own ring.
  [[nodiscard]] virtual bool is_supplied() const { return false; }

  /// The config that it comes from, for the editor to show; or null.
  [[nodiscard]] virtual const PastedConfig* config() const { return nullptr; }

 protected:
  /// `traits` describe it as a strategy would be described.
  explicit Rule(const Strategy& traits) : traits_(traits) {}

  [[nodiscard]] const Strategy& traits() const { return traits_; }
  static PlacementInputs inputs_of(const Arrangement& arrangement, std::span<const Hash> keys);

 private:
  Strategy traits_;
};

Shared<Rule> strategy_rule(const Strategy& strategy);
/// `pool` picks one where the text has several, and may be empty.
Result<Shared<Rule>> config_rule(std::string text, std::string pool);
/// A ring that was made elsewhere, such as by a learner's program. Each text is "POSITION NAME POSITION NAME …", with
/// positions below 2³². `owners` says who has the keys up to each position, and if empty is the same as `points`.
/// `keys` has the positions of `user:1`, `user:2` …, on no scale but 2³², where the maker's own hash is to place them.
Result<Shared<Rule>> table_rule(std::string points, std::string owners, std::string keys);

}  // namespace ringlab
