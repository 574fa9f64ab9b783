#include "core/lesson/questions/drill_kinds.h"

#include "core/words/literal.h"

namespace ringlab {

std::span<const DrillKind> drill_kinds() {
  static const DrillKind all[] = {
      {"owner", "drills-positions"_word, owner_round, position_round, {1}},
      {"positions", "drills-positions"_word, position_round, position_round, {1}},
      {"arcs", "drills-arcs"_word, arc_round, arc_round, {0, 1}},
      {"remainders", "drills-remainders"_word, remainder_round, remainder_round, {0, 1}},
      {"moves", "drills-moves"_word, moves_round, moves_round, {7}},
      {"points", "drills-points"_word, points_round, points_round, {0, 1}},
      {"weights", "drills-weights"_word, weight_round, weight_round, {0, 1}},
      {"hot-keys", "drills-hot-keys"_word, hot_key_round, hot_key_round, {0, 1}},
      {"replicas", "drills-replicas"_word, replica_round, replica_round, {0}},
      {"quorums", "drills-quorums"_word, quorum_round, quorum_round_on_paper, {0, 1, 3}},
      {"routers", "drills-routers"_word, router_round, router_round, {0, 1}},
  };
  return all;
}

}  // namespace ringlab
