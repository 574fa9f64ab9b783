#include "core/sim/commands/edits.h"
#include "core/sim/commands/queries.h"
#include "core/sim/sim.h"
#include "tests/support/files.h"
#include "tests/support/scripted.h"

namespace ringlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using Typing = Scripted<Sim>;
using Commands = Scripted<Sim>;

constexpr std::string_view kNginx =
    R"(config "upstream u {\n hash $k consistent;\n server a:1;\n server b:1 weight=2;\n}")";

TEST_F(Typing, WordsAreCaseBlindAndNamesAreNot) {
  run("  STRATEGY\tRing \n# a comment\n\nAdd Cache-A\nCool Key Split 2");
  EXPECT_EQ(ask("SERVERS"), "cache-a cache-b cache-c cache-d Cache-A");
  EXPECT_EQ(ask("cure Key"), "split");
  EXPECT_EQ(ask("cure key"), "off");
  EXPECT_THAT(refusal("fail CACHE-B"), HasSubstr("letter case counts: `cache-b`"));
}

TEST_F(Typing, AnyTextSurvivesQuoting) {
  EXPECT_THAT(read_command(R"(x "a b" "\"\\\n" c#1 #tag)")->args, ElementsAre("a b", "\"\\\n", "c#1", "#tag"));
  for (const std::string text : {"", " ", "#", "a\"b", "back\\", "two\r\nlines\t", "“curly”", "環"}) {
    EXPECT_THAT(read_command(cat({"x ", quote(text), " y"}))->args, ElementsAre(text, "y"));
  }
}

TEST_F(Typing, NumbersAreReadAsPeopleWriteThem) {
  run("keys 20,000");
  EXPECT_EQ(ask("keys"), "20000");
  for (const char* heat : {"12.5%", "12.5 %", "12.5", "012.50%"}) {
    run(cat({"heat k 0\nheat k ", heat}));
    EXPECT_EQ(ask("heat k"), "12.5%") << heat;
  }
  run("heat k .5%\nseed 18,446,744,073,709,551,615");
  EXPECT_EQ(ask("heat k"), "0.5%");
  EXPECT_EQ(ask("seed"), "18446744073709551615");
}

TEST_F(Typing, ARefusalNamesItsCauseAndChangesNothing) {
  run("add cache-e\ntick 1");
  const State before = subject.state();
  const std::pair<const char*, const char*> refusals[] = {
      {"vnode 3", "unknown command `vnode`; did you mean `vnodes`?"},
      {"strategy rign", "did you mean `ring`?"},
      {"add cache-x cache-a", "already a server called `cache-a`"},
      {"servers x y x", "already a server called `x`"},
      {"remove cache-a cache-z", "no server called `cache-z`"},
      {"recover cache-z", "no server called `cache-z`"},
      {"servers", "write `servers NAME…`"},
      {"weight cache-a", "write `weight NAME W`"},
      {"fail cache a", "unexpected `a`"},
      {"add cache-x # the sixth", "a comment goes on a line of its own"},
      {"add \"x", "closing quote"},
      {"add \"x\"y", "space is missing"},
      {R"(add "a\qb")", "backslash"},
      {"add “my cache”", "straight quotes"},
      {"add \" \"", "needs a name"},
      {R"(add "a\nb")", "line end"},
      {"vnodes 0", "at least 1"},
      {"vnodes -1", "whole number"},
      {"vnodes 1.5", "whole number"},
      {"keys 1,5", "whole number"},
      {"keys 0,100", "whole number"},
      {"keys 10.000", "whole number"},
      {"keys 1e4", "whole number"},
      {"keys 10 000", "unexpected `000`"},
      {"heat k 12,5%", "such as 3 or 12.5"},
      {"heat k nan", "such as 3 or 12.5"},
      {"heat k %", "missing"},
      {"cool k split", "write `cool KEY split N`"},
      {"cool k app 2", "write `cool KEY app`"},
      {"tick -1", "must be a number"},
      {"assign cache-a 0-9", "strategy slots"},
      {R"(config "upstream u {\n hash $k consistent;\n server a weight=x;\n}")", "config line 3"},
      {"redo", "nothing to redo"},
  };
  for (const auto& [command, cause] : refusals) {
    EXPECT_THAT(refusal(command), HasSubstr(cause)) << command;
    EXPECT_EQ(subject.state().cluster, before.cluster) << command;
  }
  EXPECT_EQ(subject.time(), 1);
  EXPECT_THAT(ask("ownr k"), HasSubstr("did you mean `owner`?"));
  EXPECT_THAT(ask("count cache-z"), HasSubstr("no server called `cache-z`"));
  EXPECT_THAT(ask("moved 3"), HasSubstr("unexpected `3`"));
}

TEST_F(Commands, TheStartingState) {
  const std::pair<const char*, const char*> answers[] = {{"servers", "cache-a cache-b cache-c cache-d"},
                                                         {"strategy", "modulo"},
                                                         {"vnodes", "1"},
                                                         {"keys", "10000"},
                                                         {"replicas", "1"},
                                                         {"seed", "0"},
                                                         {"rate", "1000"},
                                                         {"capacity", "700"},
                                                         {"moved", "0"},
                                                         {"moved-share", "0.0%"},
                                                         {"donors", "none"},
                                                         {"receivers", "none"},
                                                         {"miss-rate", "0.0%"}};
  for (const auto& [query, answer] : answers) EXPECT_EQ(ask(query), answer) << query;
}

TEST_F(Commands, ABareAddPicksTheFirstUnusedName) {
  run("remove cache-b\nfail cache-a\nadd");
  EXPECT_EQ(ask("servers"), "cache-c cache-d cache-b");
  run(repeated("add\n", 24));
  EXPECT_THAT(ask("servers"), testing::EndsWith("cache-z cache-aa cache-ab"));
}

TEST_F(Commands, AServerKeepsItsBadgeWhileOthersComeAndGo) {
  run("add db.example\nremove cache-a cache-c\nadd other cache-c");
  EXPECT_THAT(subject.cluster().badges, ElementsAre(1, 3, 4, 0, 2));
}

TEST_F(Commands, ARecoveredServerIsBackInItsPlace) {
  run("fail cache-b");
  EXPECT_EQ(ask("servers"), "cache-a cache-c cache-d");
  EXPECT_EQ(ask("count cache-b"), "0");
  run("recover cache-b");
  EXPECT_EQ(ask("servers"), "cache-a cache-b cache-c cache-d");
}

TEST_F(Commands, SettingsAreKeptForAStrategyThatUsesThem) {
  run("vnodes 16\nweight cache-a 2");
  EXPECT_EQ(ask("count cache-a"), "2569");
  EXPECT_EQ(ask("points"), "0");
  run("strategy ring");
  EXPECT_EQ(ask("points"), "80");
}

TEST_F(Commands, OffTheRingCopiesFollowTheList) {
  run("add cache-e\nreplicas 3");
  EXPECT_EQ(ask("copies user:7"), "cache-d cache-e cache-a");
}

TEST_F(Commands, HeatIsAPartOfAllRequests) {
  run("servers only other\nheat anything 60%\nheat user:7 40%");
  EXPECT_THAT(refusal("heat third 0.0001%"), HasSubstr("the limit is 100%"));
  run("heat user:7 0%");
  const std::string owner = ask("owner anything");
  EXPECT_NEAR(number("traffic " + owner), 60 + 0.4 * number("share " + owner), 0.1);
  EXPECT_EQ(subject.cluster().hot.size(), 1);
}

TEST_F(Commands, SlotsAreDealtAndThenMovedAsLittleAsPossible) {
  run("strategy slots");
  EXPECT_EQ(ask("slots cache-a"), "4096");
  run("add cache-e");
  EXPECT_EQ(ask("slots cache-e"), "3276");
  EXPECT_EQ(ask("receivers"), "cache-e");
  run("remove cache-b");
  EXPECT_EQ(ask("donors"), "cache-b");
  run("servers x y");
  EXPECT_EQ(*subject.cluster().slots, deal_slots(2));
  run("assign y 0-99 8,000\nunassign 100-109");
  EXPECT_EQ(ask("slots x"), "8081");
  EXPECT_EQ(ask("slots y"), "8293");
}

TEST_F(Commands, AFailedServersSlotsHaveNoOwnerUntilItIsRemoved) {
  run("strategy slots");
  const std::string owner = ask("owner user:7");
  run("fail " + owner);
  EXPECT_EQ(ask("owner user:7"), "none");
  EXPECT_EQ(ask("receivers"), "none");
  run("remove " + owner);
  EXPECT_THAT(ask("owner user:7"), StartsWith("cache-"));
}

TEST_F(Commands, AConfigDecidesPlacementUntilAStrategyIsChosen) {
  run(kNginx);
  EXPECT_EQ(ask("strategy"), "nginx");
  EXPECT_EQ(ask("points"), "480");
  run("add c:1");
  EXPECT_EQ(ask("receivers"), "c:1");
  run("strategy ring");
  EXPECT_EQ(ask("points"), "4");
}

constexpr std::string_view kFromAChordServer[] = {"fingers", "route", "next-hop"};

std::string_view argument_for(std::string_view verb) {
  if (verb.ends_with("-under")) return "ring";
  if (verb == "up-to-date" || verb == "version") return "user:1";
  if (verb == "owner-via") return "1 user:1";
  return verb == "route" || verb == "next-hop" ? "x user:1" : "x";
}

TEST_F(Commands, EveryQueryAnswersWithNoServerUp) {
  for (const Strategy& each : all_strategies()) {
    for (const std::string_view store : {"off", "on"}) {
      run(cat({"reset\nkeys 50\nservers x\nstrategy ", each.name, "\nscale 64\nstore ", store}));
      run(store == "off" ? "routers 2\nfail x\ntick 1" : "fail x\ntick 1");
      for (const std::string_view verb : query_verbs()) {
        std::string answer = ask(verb);
        if (answer.contains("missing")) answer = ask(cat({verb, " ", argument_for(verb)}));
        if (answer.contains(store == "off" ? "needs the store" : "only one router")) continue;
        if (answer.contains("Chord needs") && each.name != "ring") continue;
        if (std::ranges::count(kFromAChordServer, verb) > 0 && answer == "error: `x` is down") continue;
        EXPECT_THAT(answer, testing::MatchesRegex("[-a-z]+|[0-9]+|[0-9]{1,3}\\.[0-9]+(%|°)?")) << verb;
      }
    }
  }
}

}  // namespace
}  // namespace ringlab
