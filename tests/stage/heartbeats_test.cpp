// The picture of each server's heartbeats.
#include "tests/stage/drawn.h"

namespace ringlab::stage {
namespace {

using Heartbeats = Drawn;

TEST_F(Heartbeats, ServersWithNoLaneAreCountedBetweenTheLastBadgeAndTheTimeAxis) {
  load("who-holds-the-ring");
  run("step timeout\nadd cache-e cache-f cache-g cache-h cache-i cache-j\ntick 1");
  for (const Box size : {kSizes[0], kSizes[1]}) {
    viewport.box = size;
    settled();
    const std::vector<Lettering> lines = transcript();
    const auto last_badge = std::ranges::find(lines, "H", &Lettering::text);
    const auto count = std::ranges::find(lines, "and 2 more", &Lettering::text);
    const auto axis = std::ranges::find(lines, "0 s", &Lettering::text);
    ASSERT_TRUE(last_badge != lines.end() && count != lines.end() && axis != lines.end()) << size.w;
    EXPECT_GT(count->box.y, last_badge->box.y) << size.w;
    EXPECT_LT(count->box.y, axis->box.y) << size.w;
    EXPECT_THAT(illegible(), testing::IsEmpty()) << size.w;
  }
}

}  // namespace
}  // namespace ringlab::stage
