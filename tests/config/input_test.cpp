// What holds for every format: how it is recognised, and the limits.

#include <set>

#include "core/base/limits.h"
#include "tests/config/helpers.h"
#include "tests/support/files.h"

namespace ringlab {
namespace {

/// `before`, a number and `after`, for each number from 1 to `count`.
std::string numbered(std::string_view before, std::string_view after, int count) {
  std::string text;
  for (int i = 1; i <= count; ++i) text += cat({before, std::to_string(i), after});
  return text;
}

TEST(Formats, NamesGoBothWays) {
  for (const System* system : systems()) EXPECT_EQ(system_named(system->name()).value(), system);
  EXPECT_EQ(system_named("NGINX").value()->name(), "nginx");
  EXPECT_EQ(system_named("ngnix").error().message, "unknown format `ngnix`; did you mean `nginx`?");
}

TEST(Formats, AGivenFormatOverridesTheContent) {
  EXPECT_THAT(refusal("\ncache\n"), on_line(2, "this is not an nginx config"));
  EXPECT_EQ(accepted("\ncache\n", {.system = *system_named("libmemcached")}).servers[0].name, "cache:11211");
  EXPECT_THAT(refusal("a:1:1", {.system = *system_named("redis")}), on_line(1, "eight fields"));
}

TEST(Formats, EmptyTextAndUtf16AreNamed) {
  EXPECT_THAT(refusal(" \n# nothing\n"), on_line(1, "empty"));
  EXPECT_THAT(refusal(std::string_view("\xFF\xFEu\0p\0", 6)), on_line(1, "UTF-16"));
  for (const System* system : systems()) {
    EXPECT_FALSE(read_config("", {.system = system}));
  }
}

TEST(Formats, OrdinaryPastesArePlaced) {
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(project_root() / "tests/data/ordinary")) {
    const std::string text = file_text(file.path());
    EXPECT_THAT(file.path().filename().string(), testing::StartsWith(std::string(accepted(text).system->name())));
    const std::vector<std::string> names = owners(text);
    EXPECT_EQ(std::set(names.begin(), names.end()).size(), accepted(text).servers.size()) << text;
    ++count;
  }
  EXPECT_EQ(count, 6);
}

TEST(Formats, WhatCannotBePlacedIsToldItsSystemAndWhatIsMissing) {
  const auto told = [](std::string_view text, const char* system, const char* missing) {
    EXPECT_THAT(refusal(text), testing::AllOf(testing::HasSubstr(system), testing::HasSubstr(missing)));
  };
  told("Datacenter: dc1\n=====\nStatus=Up/Down\n|/ State=Normal/Leaving/Joining/Moving\n", "Cassandra",
       "`nodetool ring`");
  told("cluster_name: 'Test'\nnum_tokens: 16\n", "Cassandra", "`nodetool ring`");
  told("broker.id=0\nnum.partitions=3\n", "Kafka", "--describe");
  told("\tTopic: t\tPartition: 0\tLeader: 1\tReplicas: 1\tIsr: 1\n", "Kafka", "`PartitionCount`");
  told("frontend www\n  bind :80\n", "HAProxy", "`backend`");
  told("backend b\n  balance roundrobin\n  server a a:80\n", "HAProxy", "`url_param`");
  told("static_resources:\n  listeners: []\n", "Envoy", "`clusters`");
  told("cluster_state:ok\ncluster_slots_assigned:16384\n", "Redis", "CLUSTER NODES");
  told("$m = new Memcached();\n$m->addServer('a', 11211);\n", "libmemcached", "`host:port:weight`");
  told("server { listen 80; }", "nginx", "`upstream NAME");
  told("cache:\n\tservers:\n", "twemproxy", "not tabs");
}

TEST(Formats, AnotherSystemsWordsDoNotMislead) {
  for (const char* text :
       {"map $a $b {\n  backend one;\n}\n", "init_by_lua_block {\n  backend = 1\n}\n", "# lb_policy: x\n"}) {
    EXPECT_EQ(accepted(text + upstream("server a;")).system->name(), "nginx") << text;
  }
  EXPECT_EQ(accepted("backend\nfrontend\n").system->name(), "libmemcached");
  EXPECT_EQ(accepted("backend :\n  servers:\n  - a:1:1\n").system->name(), "twemproxy");
}

TEST(Settings, ASlipIsRefusedAndAnotherSystemsIsNoted) {
  EXPECT_EQ(parse_setting("replicaton=3").error().message, "unknown setting `replicaton`; did you mean `replication`?");
  EXPECT_FALSE(parse_setting("replication"));
  EXPECT_THAT(notes(upstream("server a;"), with("hash=md5")),
              testing::ElementsAre(on_line(0, "nginx has no setting `hash`")));
}

TEST(Formats, SomeHaveNoPools) {
  EXPECT_THAT(pools_in("a:1:1"), testing::IsEmpty());
  EXPECT_THAT(pools_in("upstream {"), testing::IsEmpty());
}

TEST(Limits, Size) {
  std::string text = upstream("server a;");
  text.resize(limits::kInputBytes, '\n');
  EXPECT_EQ(refusal(text), "accepted");
  EXPECT_THAT(refusal(text + '\n'), testing::HasSubstr("limit of 1 MB"));
}

TEST(Limits, NestingInNginx) {
  const auto nested = [](int levels) {
    return numbered("block", " {", levels - 1) + upstream("server a;") + std::string(levels - 1, '}');
  };
  EXPECT_EQ(refusal(nested(64)), "accepted");
  EXPECT_THAT(refusal(nested(65)), on_line(1, "limit of 64 levels"));
  EXPECT_THAT(refusal(nested(50'000)), on_line(1, "limit of 64 levels"));
}

TEST(Limits, NestingInYaml) {
  const auto nested = [](int levels) {
    return "cache: " + std::string(levels - 1, '[') + std::string(levels - 1, ']');
  };
  EXPECT_THAT(refusal(nested(64)), on_line(1, "does not accept"));
  EXPECT_THAT(refusal(nested(65)), on_line(1, "limit of 64 levels"));
  EXPECT_THAT(refusal(nested(400'000)), on_line(1, "limit of 64 levels"));
  std::string lists;
  for (int i = 0; i < 400'000; ++i) lists += "- ";
  EXPECT_THAT(refusal(lists), on_line(1, "limit of 64 levels"));
}

TEST(Limits, YamlAliasesAreNeverExpanded) {
  std::string doubling = "p0: &a0\n - x\n";
  for (int i = 1; i < 100; ++i) {
    const std::string earlier = " - *a" + std::to_string(i - 1) + "\n";
    doubling += cat({"p", std::to_string(i), ": &a", std::to_string(i), "\n", earlier, earlier});
  }
  EXPECT_THAT(refusal(doubling), on_line(1, "aliases"));
  EXPECT_THAT(refusal("cache: &self\n  servers: *self\n"), on_line(1, "aliases"));
}

TEST(Limits, YamlTagLinesNeverReachTheParser) {
  const ConfigOptions twemproxy{.system = *system_named("twemproxy")};
  const std::string document = "---\n" + pool({"a:1:1"});
  EXPECT_THAT(refusal(numbered("%TAG !t", "! x\n", 50'000) + document, twemproxy), on_line(1, "`%TAG`"));
  for (const std::string_view line_end : {"\n", "\r", "\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9"}) {
    EXPECT_THAT(refusal(cat({"%YAML 1.1", line_end, "%TAG !t! x\n", document}), twemproxy),
                testing::HasSubstr("`%TAG`"));
  }
  EXPECT_EQ(refusal(pool({"a:1:1 name%TAG"})), "accepted");
}

TEST(Limits, Servers) {
  EXPECT_EQ(refusal(upstream(numbered("server s", ";\n", 1'000))), "accepted");
  EXPECT_THAT(refusal(upstream(numbered("server s", ";\n", 1'001))), on_line(1'003, "limit of 1,000 servers"));
  EXPECT_EQ(refusal(pool({}) + numbered("  - s", ":1:1\n", 1'000)), "accepted");
  EXPECT_THAT(refusal(pool({}) + numbered("  - s", ":1:1\n", 1'001)), on_line(1'003, "limit of 1,000 servers"));
  EXPECT_EQ(refusal(numbered("id s:", " master - 0 0 0 connected\n", 1'000)), "accepted");
  EXPECT_THAT(refusal(numbered("id s:", " master - 0 0 0 connected\n", 1'001)),
              on_line(1'001, "limit of 1,000 servers"));
  EXPECT_EQ(refusal(numbered("s", ":1:1\n", 100)), "accepted");
  EXPECT_THAT(refusal(numbered("s", ":1:1\n", 101)), on_line(101, "libmemcached's limit of 100 servers"));
}

TEST(Limits, Points) {
  EXPECT_EQ(refusal(upstream("server a weight=12499;\nserver b;")), "accepted");
  EXPECT_THAT(refusal(upstream("server a weight=12500;\nserver b;")), on_line(4, "limit of 2,000,000 points"));
  EXPECT_THAT(refusal(upstream("server a weight=4294967297;")), on_line(3, "limit of 2,000,000 points"));
  EXPECT_THAT(refusal(upstream("server a weight=" + std::string(30, '9') + ";")),
              on_line(3, "limit of 2,000,000 points"));
}

TEST(Limits, KetamaWeightsMayBeLargeSinceTheyOnlyDivideThePoints) {
  EXPECT_EQ(owners(pool({"a:1:1000000000", "b:1:1000000000"})), owners(pool({"a:1:1", "b:1:1"})));
  EXPECT_THAT(refusal(pool({"a:1:2147483647", "b:1:2147483647", "c:1:2"})), on_line(5, "weights add up"));
}

TEST(Limits, Names) {
  EXPECT_EQ(refusal(upstream("server " + std::string(4'096, 'n') + ";")), "accepted");
  EXPECT_THAT(refusal(upstream("server " + std::string(4'097, 'n') + ";")), on_line(3, "limit of 4,096 bytes"));
}

TEST(LooksLikeConfig, TellsConfigsFromListsOfKeys) {
  for (const char* config : {"pool:\n  redis_auth: x\n  oops", "upstream u {\n hash $k consistent;\n server a:1;\n}",
                             "backend b\n balance uri\n hash-type consistent\n server s a:1\n"})
    EXPECT_TRUE(looks_like_config(config)) << config;
  for (const char* keys : {"", "user:1\nuser:2", "10.0.0.1:80", "1) \"{user:7}:cart\"\n2) \"a;b\"",
                           "key, count\nuser:7, 3", "New York\nSan Francisco"})
    EXPECT_FALSE(looks_like_config(keys)) << keys;
}

}  // namespace
}  // namespace ringlab
