#include "web/bridge/bridge.h"

#include "web/bridge/calls.h"
#include "web/wire/json.h"

namespace ringlab {

Bridge::Bridge(Session& session, stage::Stage& stage, stage::Atlas& atlas)
    : context_(std::make_shared<bridge::Context>(bridge::Context{session, stage, atlas})) {
  session.replay_in_slices(bridge::kReplaySlice);
}

std::string Bridge::call(std::string_view request) { return wire::answer(bridge::kCalls, *context_, request); }

}  // namespace ringlab
