// The stage as a projector and a saved picture have it: small, enlarged, and with no controls.
#include "tests/stage/drawn.h"

namespace ringlab::stage {
namespace {

using testing::IsEmpty;

/// As in web/page/teaching/projector/scale.ts. Letters are not as wide at every scale.
constexpr float kSlideScale = 2.34F;
constexpr Box kBesideASlide{0, 0, 599, 462};
constexpr Box kWholeSlide{0, 0, 1920 / kSlideScale, 1080 / kSlideScale};

TEST_F(Drawn, EveryBeatCanBeReadOnAProjector) {
  viewport.ratio = kSlideScale;
  viewport.bare = true;
  play([&] {
    for (const Box size : {kBesideASlide, kWholeSlide}) {
      viewport.box = size;
      EXPECT_THAT(illegible(), IsEmpty())
          << session.step().id << ", beat " << session.player().beats().size() << ", " << size.w << " wide";
    }
  });
}

TEST_F(Drawn, ABareStageHasNoButtons) {
  run("step playground");
  frame();
  EXPECT_TRUE(twin("add") && twin("remove:cache-a"));
  viewport.bare = true;
  frame();
  EXPECT_THAT(stage.twins(), IsEmpty());
}

}  // namespace
}  // namespace ringlab::stage
