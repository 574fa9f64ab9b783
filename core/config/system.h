#pragma once

#include "core/base/limits.h"
#include "core/config/shared/pool.h"
#include "core/placement/strategy.h"

namespace ringlab {

/// How strongly one line suggests a system. Of the systems that see anything in a line, the strongest claim wins.
enum class Confidence { kNone, kFaint, kFair, kStrong, kVeryStrong, kCertain };

/// How servers are written in a text, for editing.cpp to copy or cut one.
enum class Listing {
  kOther,
  kLines,       ///< Each on a line of its own.
  kStatements,  ///< From `server` to `;`.
  kWords,       ///< Between commas, spaces or line ends.
  kYamlItems,   ///< As the items of a list, in YAML or JSON.
};

/// How much of a pool `placement_lines` keeps.
enum class Kept {
  kNothing,  ///< It hashes no keys.
  kName,     ///< The same, but it shares its name with one that does, whose number depends on it.
  kMethod,   ///< It hashes keys but cannot be read, and must still be listed and still be refused.
  kPlacement,
};

/// A real program whose settings Ringlab reads, and whose placement it reproduces bit for bit.
/// Each is one file or folder here, and one row in table.cpp.
class System {
 public:
  /// As `--format` takes it.
  [[nodiscard]] virtual std::string_view name() const = 0;
  /// What one of its files is, for messages: "an nginx config".
  [[nodiscard]] virtual std::string_view input() const = 0;

  /// What it calls one of the things that own keys.
  [[nodiscard]] virtual std::string_view member() const { return "server"; }

  /// How many of them a strict reading takes.
  [[nodiscard]] virtual std::size_t most_members() const { return limits::kServers; }

  /// Whether something anywhere in the text makes it this system's, whatever its first lines are like.
  [[nodiscard]] virtual bool claims(std::string_view /*text*/) const { return false; }
  /// How sure it is that the line is from one of its own configs. `line` has no comment, and is not blank.
  [[nodiscard]] virtual Confidence confidence_in(std::string_view /*line*/) const { return Confidence::kNone; }
  /// Whether a text could be one of its own, though no line of it is like any system's.
  [[nodiscard]] virtual bool could_be(std::string_view /*text*/) const { return false; }
  /// At least one pool. Each line of `text` ends in LF.
  [[nodiscard]] virtual Result<std::vector<Pool>> read(std::string_view text) const = 0;
  /// A line that lets one of its files follow another in the same text.
  [[nodiscard]] virtual std::string_view between_files() const { return ""; }
  /// Writes a text that it can `read` again, with only the words that are known to decide placement, in their order.
  /// `kept` has an item for each pool.
  [[nodiscard]] virtual std::string deciding_text(std::string_view text, std::span<const Kept> kept) const = 0;

  [[nodiscard]] virtual std::span<const Setting> settings() const { return {}; }
  /// Completes the config that was picked, whose `settings` are now one for each of `settings()`.
  [[nodiscard]] virtual Result<> settle(Config& /*config*/) const { return {}; }

  /// The lesson's strategy that it is most like, which lends it a picture and says whether weights or slots count.
  /// Null for a remainder or table of its own, which no strategy's picture would be true of.
  [[nodiscard]] virtual const Strategy* resembles(const Config& config) const {
    return config.by_remainder ? nullptr : &kRingStrategy;
  }
  /// How many points it would make for `servers`, or why it would refuse them.
  [[nodiscard]] virtual Result<std::uint64_t> points(const Config& config, std::span<const Server> servers) const = 0;
  /// Its ring, table or remainder, had the config been edited to have these servers and slots.
  [[nodiscard]] virtual std::unique_ptr<Placement> place(const Config& config, const PlacementInputs& edited) const = 0;

  /// Of a key as it is typed. Empty for one that is not of the config's type, or that is sent on without hashing.
  [[nodiscard]] std::optional<Hash> hash(const Config& config, std::string_view key) const;
  /// The same of the bytes that the key stands for.
  [[nodiscard]] virtual std::optional<Hash> hash_bytes(const Config& config, std::string_view key) const {
    return config.key_hash(key);
  }
  /// Why the key with this hash has no fixed server.
  [[nodiscard]] virtual std::string why_unowned(const Config& /*config*/, std::span<const Server> /*servers*/,
                                                std::optional<Hash> /*key*/) const {
    return "no server is up";
  }
  /// What the stage says of `{0}` such keys, if the system has more to say than that they have no server.
  [[nodiscard]] virtual std::optional<Word> unowned_notice() const { return std::nullopt; }
  /// After how many points of servers that are down a lookup gives up, if it ever does.
  [[nodiscard]] virtual std::optional<std::size_t> gives_up_after() const { return std::nullopt; }

  /// What someone who compares two of its configs should know.
  [[nodiscard]] virtual std::vector<Trap> traps(const Config& /*before*/, const Config& /*after*/) const { return {}; }

  [[nodiscard]] virtual Listing listing() const { return Listing::kOther; }
  /// For `Listing::kOther`: `text`, from which `config` was read, with one more server; or why that is not a matter of
  /// editing it. Each line of `text` ends in LF.
  [[nodiscard]] virtual Result<std::string> add_server(std::string_view text, const Config& config) const;
  /// The same without the server of that name, which the config has.
  [[nodiscard]] virtual Result<std::string> remove_server(std::string_view text, const Config& config,
                                                          std::string_view name) const;

 protected:
  ~System() = default;  // Each system is a constant, and is never deleted.
};

/// The table of them all. Where several claim a text, the first has it.
std::span<const System* const> systems();
/// In any letter case.
Result<const System*> system_named(std::string_view name);
/// "a, b or c", each by its `name` or its `input`.
std::string list_systems(std::string_view (System::*called)() const);

/// The system that claims the text, or else that of the first line that looks like any, or null. A fault further down
/// then gets that reader's message.
const System* likeliest_system(std::string_view text);
/// Failing that, the first system whose text it could be.
Result<const System*> guess_system(std::string_view text);
/// Whether the text is more likely a config, even a faulty one, than a list of keys.
bool looks_like_config(std::string_view text);

}  // namespace ringlab
