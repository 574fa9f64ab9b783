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
    const std::optional<Box> last_badge = place_of("H");
    const std::optional<Box> count = place_of("and 2 more");
    const std::optional<Box> axis = place_of("0 s");
    ASSERT_TRUE(last_badge && count && axis) << size.w;
    EXPECT_GT(count->y, last_badge->y) << size.w;
    EXPECT_LT(count->y, axis->y) << size.w;
    EXPECT_THAT(illegible(), testing::IsEmpty()) << size.w;
  }
}

}  // namespace
}  // namespace ringlab::stage
