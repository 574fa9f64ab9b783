#pragma once

#include "core/words/catalogue/heading.h"

namespace ringlab {

/// The words of the pictures of routers, and of their drill.
inline constexpr Word kRouterWords[] = {
    seen_in("Routers: their lists and requests"),
    {"router-n", "Router {0}"},
    {"knows-n", "knows {0}"},
    {"each-knows", "How many servers each router knows"},
    {"routed-by", "routed by {0}"},
    {"split-keys", "of keys have two homes"},
    {"split-brief", "split"},
    {"homes-a-key", "homes for a key, on average"},
    {"via-write", "Write"},
    {"via-read", "Read"},
    {"write-through", "Write {0} through router {1}"},
    {"read-through", "Read {0} through router {1}"},
    {"tell-router", "Tell router {0}"},
    {"version-stale", "{0}, stale"},
    {"not-mine", "not mine"},
    {"via-wrote", "Router {0} wrote {1}"},
    {"via-fresh", "Router {0} read {1}: fresh"},
    {"via-stale", "Router {0} read {1}: stale"},
    {"via-missed", "Router {0} missed, and fetched {1}"},
    {"via-dropped", "Router {0} got no answer"},
    {"via-redirected", "{0}, in two hops"},
    {"router-sends", "Router {0} knows {1} {1|server|servers}, and sends {2} to {3}."},
    {"routers-ignore", "With routers, hot keys, replicas and capacity are not simulated."},
    {"store-has-one-router", "The store has one router, and no time-out."},

    seen_in("Routers: gossip"),
    {"have-heard", "of {0} routers have the new list"},
    {"heard-brief", "have heard"},
    {"after-round", "after round {0}"},
    {"heard-by-round", "Routers that know, by round"},

    seen_in("Routers: heartbeats and the time-out"),
    {"timeout", "Time-out"},
    {"seconds-unit", "{0} s"},
    {"false-alarms", "false alarms"},
    {"lane-beat", "heartbeat"},
    {"lane-silent", "silence"},
    {"lane-slow", "slow"},
    {"lane-dead", "dead"},
    {"lane-waiting", "waiting"},
    {"lane-dropping", "dropping"},
    {"lane-declared", "declared dead"},
    {"lane-out", "out"},

    seen_in("Routers: Chord"),
    {"fingers-of", "The fingers of {0}"},
    {"n-hops", "{0} hops"},
    {"hops-among", "{0}, among {1} {1|server|servers}"},
    {"one-hop", "1 hop"},
    {"looks-for", "{0} looks for {1}"},
    {"start-lookup", "Start the lookup at {0}"},

    seen_in("The drill on routers"),
    {"drills-routers", "Routers and Chord"},
    {"drill-old-list", "Router 1 has not heard that {0} has joined this ring. Where does it send key {1}?"},
    {"drill-old-list-reason", "On its own list, the first server at or after {0} is {1}. So the key has two homes."},
    {"slip-heard", "That is where the other routers send it. Router 1 does not know that {0} exists."},
    {"drill-finger", "On this Chord ring of {0} positions, which server is the finger of {1} that reaches {2} ahead?"},
    {"drill-finger-reason", "{0} ahead of {1} is position {2}, and the first server at or after that is {3}."},
    {"drill-next-hop",
     "On this Chord ring of {0} positions, the fingers of {1} reach 1, 2, 4 … ahead. To which does it pass a lookup "
     "for key {2}?"},
    {"drill-next-hop-reason", "Its fingers are {0}. The last of them before the key is {1}."},
    {"slip-neighbour", "A lookup does not walk from neighbour to neighbour. It takes the longest finger that it can."},
    {"slip-not-a-finger", "{0} is not one of its fingers."},
    {"slip-overshoots", "{0} is not before the key."},
    {"drill-split-ring",
     "A **ring** with many points grows from {0} servers to {1}, and one router has not heard. What share of the keys "
     "has two homes?"},
    {"drill-split-modulo",
     "Under **hash mod N**, a cluster grows from {0} servers to {1}, and one router has not heard. What share of the "
     "keys has two homes?"},
    {"drill-split-reason", "A key has two homes if the join moves it, and {0} in {1} do."},
    {"slip-all-hear", "That would be so if every router heard of a change at once."},
};

}  // namespace ringlab
