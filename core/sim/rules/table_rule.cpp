// A ring known only by what its maker says of it. Its owners need not follow from its points, so a wrong one can be
// drawn.
#include <map>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/config/shared/fields.h"
#include "core/placement/indexed_ring.h"
#include "core/sim/cluster/cluster.h"
#include "core/words/literal.h"

namespace ringlab {
namespace {

constexpr int kPositionBits = 32;

class TablePlacement final : public Placement {
 public:
  TablePlacement(std::vector<Point> points, std::vector<Point> owners)
      : points_(std::move(points)), owners_(std::move(owners)) {}

  [[nodiscard]] std::optional<ServerId> owner(Hash key) const override { return owners_.owner(key); }
  [[nodiscard]] std::vector<ServerId> holders(std::span<const Server> servers, Hash key,
                                              std::size_t count) const override {
    return owners_.holders(servers, key, count);
  }
  void measure(std::span<double> shares) const override { owners_.measure(shares); }
  [[nodiscard]] Cost cost() const override { return points_.cost(); }
  [[nodiscard]] Lookup explain(const std::string& name, Hash key) const override { return points_.explain(name, key); }
  [[nodiscard]] const IndexedRing* indexed_ring() const override { return &points_; }
  [[nodiscard]] const IndexedRing* stretches() const override { return &owners_; }

 private:
  IndexedRing points_;
  IndexedRing owners_;  ///< A point here is the end of a stretch that has one owner.
};

struct Table {
  std::string points_text;
  std::string owners_text;
  std::string keys_text;
  std::vector<Server> servers;  ///< In the order that they are first named.
  std::vector<Point> points;    ///< Here and in `owners`, `at` is the position as written, not a hash.
  std::vector<Point> owners;
  std::vector<Position> keys;
};

Result<> read_points(std::string_view text, std::vector<Point>& points, std::vector<Server>& servers) {
  const Result<Command> words = read_command(cat({"points ", text}));  // A name may be quoted, as in a command.
  RINGLAB_TRY(words);
  if (words->args.size() % 2 != 0) return refuse("a table is pairs of a position and a name, and one is missing");
  std::map<std::string, ServerId> ids{{"none", kNobody}};
  for (std::size_t id = 0; id < servers.size(); ++id) ids[servers[id].name] = static_cast<ServerId>(id);
  for (std::size_t i = 0; i < words->args.size(); i += 2) {
    const Result<std::uint64_t> position = read_whole(words->args[i], "a position", 0, UINT32_MAX);
    RINGLAB_TRY(position);
    const auto [id, is_new] = ids.try_emplace(words->args[i + 1], static_cast<ServerId>(servers.size()));
    if (is_new) {
      RINGLAB_TRY(check_server_name(id->first));
      RINGLAB_TRY(check_server_count(servers.size() + 1));
      servers.push_back({id->first});
    }
    points.push_back({*position, id->second});
  }
  return {};
}

Result<> read_keys(std::string_view text, std::vector<Position>& keys) {
  for (const std::string_view word : fields_of(text, " \t\r\n"))
    RINGLAB_TRY(read_into(keys.emplace_back(), word, "a position", 0, UINT32_MAX));
  return {};
}

std::uint64_t positions_in(const Arrangement& arrangement) {
  return arrangement.chosen_scale.is_whole() ? arrangement.chosen_scale.size : kMostPositions;
}

class TableRule final : public Rule {
 public:
  explicit TableRule(Table table)
      : Rule({.name = "table", .title = "your-ring"_word, .uses = {.weights = true}, .picture = kRingStrategy.picture}),
        table_(std::move(table)) {}

  [[nodiscard]] bool is_supplied() const override { return true; }
  [[nodiscard]] std::vector<std::string_view> command() const override {
    return {"table", table_.points_text, table_.owners_text, table_.keys_text};
  }
  [[nodiscard]] std::optional<std::span<const Server>> servers() const override { return table_.servers; }
  [[nodiscard]] Result<std::uint64_t> points(const Arrangement& of) const override {
    const auto is_off_scale = [&](const Point& point) { return point.at >= positions_in(of); };
    if (std::ranges::any_of(table_.points, is_off_scale) || std::ranges::any_of(table_.owners, is_off_scale))
      return refuse(cat({"on this scale, the table's positions must be below ", grouped(positions_in(of))}));
    return table_.points.size();
  }

  [[nodiscard]] bool takes_scale() const override { return true; }

  /// It knows nothing of a server that is added. One that is removed or down is passed over.
  [[nodiscard]] std::unique_ptr<Placement> place(const Arrangement& of, std::span<const Hash> /*keys*/) const override {
    const std::vector<ServerId> now = match_servers(table_.servers, of.servers);
    const auto still_up = [&](std::span<const Point> points) {
      std::vector<Point> kept;
      for (const Point& point : points) {
        const ServerId id = point.server == kNobody ? kNobody : now[point.server];
        if (point.server == kNobody || (id != kNobody && of.servers[id].up))
          kept.push_back({hash_at(static_cast<Position>(point.at), positions_in(of)), id});
      }
      return kept;
    };
    return std::make_unique<TablePlacement>(still_up(table_.points),
                                            still_up(table_.owners.empty() ? table_.points : table_.owners));
  }

  [[nodiscard]] KeyHash key_hash() const override {
    return {.function = [](std::string_view key) { return ringlab::hash(key) >> kPositionBits << kPositionBits; },
            .bits = kPositionBits};
  }

  [[nodiscard]] std::optional<Hash> hash(std::string_view key) const override {
    const std::optional<std::uint32_t> index = key_index(table_.keys.size(), key);
    return index ? hash_at(table_.keys[*index], kMostPositions) : key_hash()(key);
  }

  [[nodiscard]] bool hashes_plainly() const override { return table_.keys.empty(); }

 private:
  Table table_;
};

}  // namespace

Result<Shared<Rule>> table_rule(std::string points, std::string owners, std::string keys) {
  if (points.size() + owners.size() + keys.size() > limits::kInputBytes) return refuse("the limit for a table is 1 MB");
  Table table{std::move(points), std::move(owners), std::move(keys)};
  RINGLAB_TRY(read_keys(table.keys_text, table.keys));
  RINGLAB_TRY(read_points(table.points_text, table.points, table.servers));
  RINGLAB_TRY(read_points(table.owners_text, table.owners, table.servers));
  return Shared<Rule>(std::make_shared<TableRule>(std::move(table)));
}

}  // namespace ringlab
