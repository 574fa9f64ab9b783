// The lines that rebuild a cluster, which links and the notebook store.
#include "core/base/random.h"
#include "core/sim/commands/edits.h"
#include "core/sim/sim.h"
#include "tests/support/files.h"
#include "tests/support/scripted.h"

namespace ringlab {
namespace {

using testing::ElementsAre;

void expect_round_trip(const Cluster& cluster) {
  Sim replayed;
  const std::vector<std::string> lines = describe(cluster);
  for (const std::string& line : lines) ASSERT_TRUE(replayed.run(line)) << shortened(line, 200);
  Cluster rebuilt = replayed.cluster();
  if (cluster.config() != nullptr) {
    // Its text is cut down to what decides placement.
    ASSERT_EQ(rebuilt.config()->text, placement_lines(cluster.config()->text));
    ASSERT_EQ(rebuilt.config()->config.pool, cluster.config()->config.pool);
    rebuilt.chosen_rule = cluster.chosen_rule;
  }
  ASSERT_TRUE(rebuilt == cluster) << shortened(join(lines, "\n"), 2'000);
}

TEST(Describe, TheStartingClusterNeedsNoLines) { EXPECT_THAT(describe(Cluster{}), ElementsAre()); }

TEST(Describe, RebuildsWhateverCommandsCanMake) {
  std::vector<std::string> commands = {"add",
                                       "add none",
                                       R"(add "a \"b\"" "#")",
                                       "servers none x",
                                       "vnodes 3",
                                       "vnodes 900,000",
                                       "keys 77",
                                       "replicas 2",
                                       "seed 12",
                                       "rate 0",
                                       "capacity 9",
                                       "writes 0.0001%",
                                       "heat k 33.3%",
                                       "heat \"\" 1%",
                                       "heat k 0",
                                       "cool k split 3",
                                       "cool j app",
                                       "cool k off",
                                       "undo",
                                       "reset",
                                       "unassign 5-9 300",
                                       "cool \"#\" replicas 2",
                                       "strategy slots",
                                       "store on",
                                       "read-quorum 2",
                                       "hints on",
                                       "zone-aware on",
                                       R"(table "10 x 4,000,000,000 y" "7 none 90 z")"};
  for (const Strategy& each : all_strategies()) commands.push_back(cat({"strategy ", each.name}));
  for (const char* file : {"nginx/unix-tie-duplicate.conf", "nginx/three-add-down.conf", "twemproxy/md5-weights.yml",
                           "libmemcached/weights.txt", "redis/migrating.nodes"}) {
    commands.push_back("config " + quote(file_text(recorded_folder() / file)));
  }
  commands.push_back("config " + quote("a:11211:3000000\nb:11211:1000000\nc:11211:1000000"));
  const std::pair<const char*, const char*> on_a_server[] = {
      {"remove ", ""}, {"remove ", ""}, {"fail ", ""}, {"recover ", ""}, {"weight ", " 3"}, {"assign ", " 7-400"}};
  Random random(1);
  Sim sim;
  int accepted = 0;
  for (int turn = 0; turn < 600 && !HasFatalFailure(); ++turn) {
    const std::vector<Server>& servers = sim.cluster().servers;
    std::string command = commands[random.below(commands.size())];
    if (!servers.empty() && random.below(2) == 0) {
      const auto& [verb, rest] = on_a_server[random.below(std::size(on_a_server))];
      command = cat({verb, quote(servers[random.below(servers.size())].name), rest});
    }
    accepted += sim.run(command) ? 1 : 0;
    expect_round_trip(sim.cluster());
  }
  EXPECT_GT(accepted, 400);
}

TEST(Describe, AServerCalledNoneIsNotNobody) {
  Sim sim;
  for (const char* line : {"servers none x", "strategy slots", "unassign 0-9"}) ASSERT_TRUE(sim.run(line));
  expect_round_trip(sim.cluster());
}

}  // namespace
}  // namespace ringlab
