// What the store promises. None of it is written into the model: each must come out of the rules for one request.
#include "core/sim/models/store/store.h"
#include "core/base/random.h"
#include "core/sim/sim.h"
#include "tests/support/scripted.h"

namespace ringlab {
namespace {

using testing::HasSubstr;

struct Quorums {
  std::uint32_t copies;
  std::uint32_t write;
  std::uint32_t read;
};

/// Failures, recoveries, joins, removals, Undo, Redo, ticks and requests in an order drawn from a seed. It keeps its
/// own note of what was acknowledged, and does not take the store's word for what is stale.
class Schedule {
 public:
  static constexpr std::uint32_t kKeys = 4;

  Schedule(Quorums quorums, bool hints, std::uint64_t seed) : random_(seed) {
    run(cat({"strategy ring\nservers a b c d e\nvnodes 2\nkeys 4\nrate 0\nzone a x\nzone b y\nzone c x\nstream-rate 5",
             "\nseed ", std::to_string(seed), "\nreplicas ", std::to_string(quorums.copies), "\nread-quorum ",
             std::to_string(quorums.read), "\nwrite-quorum ", std::to_string(quorums.write), "\nzone-aware ",
             seed % 2 == 1 ? "on" : "off", "\nhints ", hints ? "on" : "off", "\nstore on\ntick 0"}));
    first_ = sim_.history().position();
  }

  void play() {
    for (int turn = 0; turn < 60; ++turn) {
      const std::uint32_t kind = random_.below(22);
      if (kind < 3) {
        fail_or_recover();
      } else if (kind == 3) {
        join();
      } else if (kind == 4) {
        remove_one_that_is_up();
      } else if (kind == 5) {
        undo_or_redo();
      } else if (kind < 9) {
        run("tick 0.1");
      } else {
        request(kind < 15);
      }
    }
  }

  int old_reads = 0;
  int reads = 0;
  int reads_during_joins = 0;
  int reads_from_leavers = 0;
  int losses = 0;

 private:
  void run(std::string_view commands) {
    for (const std::string_view line : lines_of(commands)) ASSERT_TRUE(sim_.run(line)) << line;
    noted_.resize(sim_.history().size());
    noted_[sim_.history().position()] = acknowledged_;
    losses += static_cast<int>(store().keys_lost());
  }
  [[nodiscard]] const Cluster& cluster() const { return sim_.cluster(); }
  [[nodiscard]] const Store& store() const { return **store_of(sim_); }

  void fail_or_recover() {
    const Server& server = cluster().servers[random_.below(cluster().servers.size())];
    run(cat({server.up ? "fail " : "recover ", server.name}));
  }

  void join() { run("add"); }

  void remove_one_that_is_up() {
    const Server& server = cluster().servers[random_.below(cluster().servers.size())];
    if (server.up && cluster().servers.size() > 1) run("remove " + server.name);
  }

  void undo_or_redo() {
    const std::size_t position = sim_.history().position();
    const bool redo = position + 1 < sim_.history().size() && random_.below(2) == 0;
    if (!redo && position == first_) return;
    acknowledged_ = noted_[redo ? position + 1 : position - 1];
    run(redo ? "redo" : "undo");
  }

  void request(bool writing) {
    const std::uint32_t key = random_.below(kKeys);
    std::vector<ServerId> quickest = store().arc_of(key).serving;
    std::erase_if(quickest, [&](ServerId id) { return !store().members().servers[id].up; });
    random_.shuffle(quickest);
    quickest.resize(
        std::min<std::size_t>(quickest.size(), writing ? cluster().store.write_quorum : cluster().store.read_quorum));
    std::string command = (writing ? "write " : "read ") + key_name(key);
    for (const ServerId id : quickest) command += ' ' + store().members().servers[id].name;
    run(command);
    if (writing) {
      acknowledged_[key] += store().last_write()->outcome == Outcome::kWritten ? 1 : 0;
      noted_.back() = acknowledged_;
      return;
    }
    if (store().last_read()->outcome == Outcome::kDropped) return;
    ++reads;
    reads_during_joins += store().arc_of(key).joining.empty() ? 0 : 1;
    for (const ServerId id : quickest) reads_from_leavers += store().is_leaving(id) ? 1 : 0;
    old_reads += store().last_read()->version < 1 + acknowledged_[key] ? 1 : 0;
  }

  Random random_;
  Sim sim_;
  std::array<std::uint32_t, kKeys> acknowledged_{};
  std::vector<std::array<std::uint32_t, kKeys>> noted_;  ///< The same, for each entry of the history.
  std::size_t first_ = 0;
};

constexpr std::uint64_t kSeeds = 500;

bool search_finds_an_old_read(Quorums quorums, bool hints) {
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    Schedule schedule(quorums, hints, seed);
    schedule.play();
    if (schedule.old_reads > 0) return true;
  }
  return false;
}

TEST(Schedules, OverlappingQuorumsNeverReadAnOldValue) {
  for (const Quorums quorums : {Quorums{3, 2, 2}, {3, 1, 3}, {3, 3, 1}, {4, 2, 3}, {5, 3, 3}, {2, 1, 2}}) {
    int reads_during_joins = 0;
    int reads_from_leavers = 0;
    for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
      Schedule schedule(quorums, false, seed);
      schedule.play();
      ASSERT_EQ(schedule.old_reads, 0) << "N " << quorums.copies << ", W " << quorums.write << ", seed " << seed;
      reads_during_joins += schedule.reads_during_joins;
      reads_from_leavers += schedule.reads_from_leavers;
    }
    EXPECT_GT(reads_during_joins, 200);
    EXPECT_GT(reads_from_leavers, 100);
  }
}

TEST(Schedules, NoWriteIsLostWithAServerThatIsUp) {
  for (const Quorums quorums : {Quorums{1, 1, 1}, {2, 1, 1}, {3, 1, 1}, {5, 1, 2}}) {
    for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
      Schedule schedule(quorums, seed % 4 < 2, seed);
      schedule.play();
      ASSERT_EQ(schedule.losses, 0) << "N " << quorums.copies << ", seed " << seed;
    }
  }
}

TEST(Schedules, QuorumsThatNeedNotOverlapDo) {
  for (const Quorums quorums : {Quorums{3, 1, 1}, {3, 2, 1}, {3, 1, 2}, {4, 2, 2}, {5, 3, 2}})
    EXPECT_TRUE(search_finds_an_old_read(quorums, false)) << quorums.copies << quorums.write << quorums.read;
}

TEST(Schedules, AndSoDoSloppyOnes) { EXPECT_TRUE(search_finds_an_old_read({3, 2, 2}, true)); }

class Storing : public Scripted<Sim> {
 protected:
  Storing() {
    run("strategy ring\nvnodes 16\nservers db-a db-b db-c db-d db-e db-f\nreplicas 3");
    run("store on\nread-quorum 2\nwrite-quorum 2");
  }

  /// Sends one request for each key, and counts those that end this way.
  int each_key(const std::string& verb, std::string_view outcome) {
    int count = 0;
    for (std::uint32_t key = 0; key < subject.cluster().keys; ++key) {
      EXPECT_TRUE(subject.run(Command{verb, {key_name(key)}}));
      count += ask("last-" + verb) == outcome ? 1 : 0;
    }
    return count;
  }
};

TEST_F(Storing, AReadRepairsOnlyWhatItFinds) {
  run("write-quorum 1\nwrite user:7 db-f");
  EXPECT_EQ(ask("up-to-date user:7"), "db-f");
  run("read user:7 db-c db-d");
  EXPECT_EQ(ask("last-read"), "stale");
  run("read user:7 db-f db-d");
  EXPECT_EQ(ask("last-read"), "fresh");
  EXPECT_EQ(ask("up-to-date user:7"), "db-f db-d");
  run("tick 0.5");
  EXPECT_EQ(ask("up-to-date user:7"), "db-c db-f db-d");
}

TEST_F(Storing, AServerThatWasDownStaysBehindWithoutHints) {
  run("rate 0\nfail db-c\nwrite user:7\nrecover db-c\ntick 5");
  EXPECT_EQ(ask("up-to-date user:7"), "db-f db-d");
}

TEST_F(Storing, ARefusedWriteLeavesNothingBehind) {
  run("fail db-c\nfail db-f\nwrite user:7");
  EXPECT_EQ(ask("last-write"), "refused");
  EXPECT_EQ(ask("behind"), "0");
}

TEST_F(Storing, LosingAZoneRefusesAQuarterUnlessTheWalkIsZoneAware) {
  run("add db-g db-h db-i\nzones x y z\nfail-zone y");
  EXPECT_EQ(ask("cut-off"), "2424");
  EXPECT_EQ(each_key("read", "refused"), 2424);
  run("writes 50%\nrate 10000\ntick 1");
  EXPECT_NEAR(number("drop-rate"), 24.2, 1.5);
  run("read-quorum 1\nwrite-quorum 1");
  EXPECT_EQ(ask("cut-off"), "424");

  run("store off\nzone-aware on\nstore on\nread-quorum 2\nwrite-quorum 2\ntick 1");
  EXPECT_EQ(ask("cut-off"), "0");
  EXPECT_EQ(ask("drop-rate"), "0.0%");
}

TEST_F(Storing, WithTwoDownNoQuorumsAvoidBothStaleAndRefused) {
  run("keys 1000\nwrites 50%\nfail db-b\nfail db-e");
  for (const char* write : {"1", "2", "3"}) {
    for (const char* read : {"1", "2", "3"}) {
      run(cat({"write-quorum ", write, "\nread-quorum ", read, "\ntick 2"}));
      EXPECT_GT(number("stale-rate") + number("drop-rate"), 0) << write << read;
    }
  }
}

TEST_F(Storing, WithHintsWritesGoOnReadsCanBeStaleAndThenTheCopiesAgree) {
  run("keys 500\nrate 0\nfail db-c\nfail db-f");
  EXPECT_GT(each_key("write", "refused"), 50);
  run("hints on");
  EXPECT_EQ(each_key("write", "done"), 500);
  EXPECT_EQ(number("hints-waiting"), number("stored db-c") + number("stored db-f"));

  run("recover db-c\nrecover db-f\nread user:7 db-c db-f");
  EXPECT_EQ(ask("last-read"), "stale");
  run("tick 1");
  EXPECT_EQ(ask("hints-waiting"), "0");
  EXPECT_EQ(ask("behind"), "0");
}

TEST_F(Storing, AHintWaitsForItsStandInAndIsLostWithIt) {
  run("rate 0\nhints on\nfail db-c\nwrite user:7\nfail db-b\nrecover db-c\ntick 2");
  EXPECT_EQ(ask("hints-waiting"), "1");
  run("remove db-b");
  EXPECT_EQ(ask("hints-waiting"), "0");
}

TEST_F(Storing, DuringAJoinNoReadMissesAndNoWriteIsLost) {
  run("keys 1000\nwrites 50%\nstream-rate 20\ntick 1\nadd db-g db-h");
  EXPECT_EQ(ask("stream-left"), ask("copies-moved"));
  int seconds = 0;
  for (; seconds < 30 && ask("stream-left") != "0"; ++seconds) {
    run("tick 1");
    for (const char* rate : {"miss-rate", "stale-rate", "drop-rate"}) EXPECT_EQ(ask(rate), "0.0%") << rate;
  }
  EXPECT_THAT(seconds, between(5, 29));
  EXPECT_EQ(each_key("read", "fresh"), 1000);
  const std::vector<Store::Contents> contents = (*store_of(subject))->contents();
  for (std::size_t id = 0; id < contents.size(); ++id) EXPECT_EQ(contents[id].copies, subject.copies()->stored()[id]);
}

TEST_F(Storing, WhileAnArcStreamsAWriteNeedsTheNewcomerAndAReadDoesNot) {
  run("keys 500\ntick 0\nadd db-g\nfail db-g\ntick 1");
  EXPECT_EQ(ask("stream-left"), ask("stored db-g"));
  EXPECT_EQ(each_key("write", "refused"), number("stored db-g"));
  EXPECT_EQ(each_key("read", "fresh"), 500);
}

TEST_F(Storing, MorePointsMeanMoreDonorsAndAQuickerJoin) {
  const auto join_with = [&](std::string_view points) {
    double donors = 0;
    double seconds = 0;
    for (int seed = 0; seed < 8; ++seed) {
      run(cat({"store off\nservers", server_names(24), "\nvnodes ", points, "\nseed ", std::to_string(seed)}));
      run("store on\ntick 0\nadd new\ntick 30");
      EXPECT_EQ(ask("stream-left"), "0");
      donors += number("stream-donors") / 8;
      seconds += number("stream-seconds") / 8;
    }
    return std::pair(donors, seconds);
  };
  run("keys 2000\nrate 0\nstream-rate 20");
  const auto [few, slow] = join_with("1");
  const auto [many, quick] = join_with("16");
  EXPECT_LE(few, 3);
  EXPECT_GT(many, 15);
  EXPECT_LT(quick, slow / 2);
}

TEST_F(Storing, ARemovedServersCopiesAreRebuiltFromTheOthers) {
  run("keys 500\nrate 0");
  EXPECT_EQ(each_key("write", "done"), 500);
  run("fail db-c\nremove db-c\ntick 10");
  EXPECT_EQ(ask("stream-left"), "0");
  EXPECT_EQ(ask("behind"), "0");
}

TEST_F(Storing, WithOneCopyTheKeysOfAServerThatIsRemovedWhileDownAreLostUntilWrittenAgain) {
  run("keys 500\nreplicas 1\nread-quorum 1\nwrite-quorum 1\ntick 0");
  const double lost = number("stored db-c");
  run("fail db-c\nremove db-c");
  EXPECT_EQ(number("keys-lost"), lost);
  EXPECT_EQ(each_key("read", "missed"), lost);
  EXPECT_EQ(each_key("write", "done"), 500);
  EXPECT_EQ(ask("keys-lost"), "0");
}

TEST_F(Storing, AServerThatIsRemovedWhileUpServesAndHandsOverItsCopiesAndThenGoes) {
  run("keys 500\nreplicas 1\nread-quorum 1\ntick 0");
  const std::string held = ask("stored db-c");
  run("remove db-c");
  EXPECT_EQ(ask("leaving"), "db-c");
  EXPECT_EQ(ask("stream-left"), held);
  EXPECT_EQ(each_key("read", "fresh"), 500);
  run("tick 10");
  EXPECT_EQ(ask("leaving"), "none");
  EXPECT_EQ(each_key("read", "fresh"), 500);
}

TEST_F(Storing, AWriteOnOneServerSurvivesItsRemoval) {
  for (const char* change : {"remove db-f", "servers db-c", "replicas 1", "servers x y"}) {
    run("store off\nservers db-a db-b db-c db-d db-e db-f\nreplicas 2\nwrite-quorum 1\nread-quorum 2\nrate 0\nstore "
        "on");
    const std::string holders = ask("copies user:7");
    ASSERT_EQ(holders, "db-c db-f");
    run(cat({"fail db-c\nwrite user:7\nrecover db-c\n", change, "\ntick 200"}));
    run(number("size") > 1 && number("replicas") > 1 ? "read user:7" : "read-quorum 1\nread user:7");
    EXPECT_EQ(ask("last-read"), "fresh") << change;
    EXPECT_EQ(ask("leaving"), "none") << change;
  }
}

TEST_F(Storing, AHintOutlivesTheRemovalOfItsStandInOrOfTheServerThatItIsFor) {
  const std::string hinted =
      "rate 0\nhints on\nwrite-quorum 1\nread-quorum 3\nfail db-c\nfail db-f\nfail db-d\nwrite user:7";
  for (const char* change : {"remove db-a db-b db-e\nadd x y z\nrecover db-c", "remove db-c"}) {
    run("store off\nservers db-a db-b db-c db-d db-e db-f\nstore on\n" + hinted);
    run(cat({change, "\nrecover db-f\nrecover db-d\ntick 200\nread user:7"}));
    EXPECT_EQ(ask("last-read"), "fresh") << change;
    EXPECT_EQ(ask("leaving"), "none") << change;
  }
}

TEST_F(Storing, TheLastServersStayUntilThereIsOneToHandOverTo) {
  run("keys 500\ntick 0\nremove db-a db-b db-c db-d db-e db-f\ntick 5");
  EXPECT_EQ(each_key("read", "fresh"), 500);
  run("add x y z\ntick 30");
  EXPECT_EQ(ask("leaving"), "none");
  EXPECT_EQ(each_key("read", "fresh"), 500);
}

TEST_F(Storing, BadRequestsAreRefusedAndChangeNothing) {
  run("fail db-f");
  EXPECT_THAT(refusal("write cart:1"), HasSubstr("`user:10000`"));
  EXPECT_THAT(refusal("write user:7 db-a"), HasSubstr("does not answer for"));
  EXPECT_THAT(refusal("read user:7 db-f"), HasSubstr("is down"));
  EXPECT_THAT(refusal("read-quorum 0"), HasSubstr("at least 1"));
  EXPECT_FALSE(subject.has_started());
  run("keys 100,001");
  EXPECT_THAT(refusal("tick 1"), HasSubstr("100,000 keys"));
  run("store off");
  EXPECT_THAT(refusal("write user:7"), HasSubstr("`store on`"));
  EXPECT_THAT(ask("cut-off"), HasSubstr("`store on`"));
}

}  // namespace
}  // namespace ringlab
