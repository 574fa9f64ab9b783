#pragma once

#include "core/present/store_text.h"
#include "web/stage/kit/diagram.h"

/// What the pictures of the copies share.
namespace ringlab::stage {

/// The same frame, whose cluster also has the servers that are still leaving the store.
inline Frame with_leaving_servers(const Frame& frame) {
  return {frame.scene, frame.tools, &members_of(frame.scene.sim)};
}

/// An arch that copies do go along, with a head that is never faint.
void draw_delivery(const Frame& frame, const Arch& arch, Colour colour, float opacity = 1);

/// Makes `box` a switch for the server, if the view offers that; and otherwise a place to pick it or point at it.
void server_switch(const Frame& frame, ServerId id, Box box, float radius);

/// Beside or under a round picture, whichever leaves it larger: how large an outage is, and in a crowd how full the
/// fullest server is. Takes their room from `box`.
void draw_gauges(const Frame& frame, Box& box, bool with_fullest);

/// The followed key's walk to its copies, on a card.
void draw_walk(const Frame& frame, Box card, std::span<const WalkStop> stops, bool roomy);

}  // namespace ringlab::stage
