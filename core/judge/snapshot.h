#pragma once

#include "core/judge/interview.h"

namespace ringlab::judge {

/// What a ring said of itself at one moment.
struct Snapshot {
  std::vector<NamedPoint> points;  ///< Sorted by position.
  std::vector<Answer> answers;
  std::uint64_t scale = 0;  ///< For a case that is placed by hand: how many positions it is drawn with.

  /// Which of the points is the first at or after the position, going round past the last. There must be one.
  [[nodiscard]] std::size_t successor(Position at) const;
  /// Whether another server has a point on the same position as this one. Either may then win.
  [[nodiscard]] bool is_tied(std::size_t point) const;
  [[nodiscard]] bool wraps(Position at) const { return !points.empty() && at > points.back().at; }
  /// The owner that its own points give the position. Empty where there is a tie.
  [[nodiscard]] std::optional<std::string> right_owner(Position at) const;
  [[nodiscard]] bool is_wrong(const Answer& answer) const;

  /// How many different positions the server has a point on.
  [[nodiscard]] std::size_t positions_of(std::string_view server) const;
  /// How many of the answers name it.
  [[nodiscard]] std::size_t keys_of(std::string_view server) const;
};

/// A key, and where the ring's own hash puts it.
struct Key {
  std::string name;
  Position at;
};

/// `user:1` … `user:COUNT`, which are also the keys that the stage draws.
std::vector<Key> hash_keys(Interview& ring, std::size_t count);

/// The same, on a new ring that is used for nothing else.
std::vector<Key> hash_afresh(Interview& ring, std::size_t count);

/// Starts a ring with these servers. With no `weights`, each has 1.
void add_servers(Interview& ring, std::uint32_t vnodes, std::span<const std::string> servers,
                 std::span<const std::uint32_t> weights = {});

/// Asks for the points, and for the owner of each key.
Snapshot snapshot_of(Interview& ring, std::span<const Key> keys);

/// "cache-a", "cache-b" …
std::vector<std::string> cache_names(std::size_t count);

/// The failure of a ring that has not taken these servers in at all. No other claim about it would mean anything.
std::optional<Verdict> failure_if_unbuilt(const Snapshot& seen, std::span<const std::string> servers);

/// "`at(92)` gave cache-c. It should give cache-a."
Phrase gave_instead(const Answer& answer, std::string_view right);

/// The commands that put the ring on the stage, with the owners that it gave.
std::string drawn(const Snapshot& seen);
/// The same, with the way of the key that this answer is about.
std::string drawn(const Snapshot& seen, const Answer& marked);
/// The same for the change from one to the other.
std::string drawn_change(const Snapshot& before, const Snapshot& after);

}  // namespace ringlab::judge
