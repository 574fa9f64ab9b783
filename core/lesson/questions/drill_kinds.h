#pragma once

#include "core/base/random.h"
#include "core/lesson/questions/rounds.h"

namespace ringlab {

/// What a round is made from.
struct RoundSource {
  const Words& words;
  const View& view;      ///< The step's.
  std::uint32_t number;  ///< From 0. The sorts of question that a kind asks take turns by it.
  Random& random;
};

/// A kind of drill whose rounds are generated.
struct DrillKind {
  using Maker = Round (*)(const RoundSource&);

  std::string_view name;
  Word title;
  Maker make;
  Maker on_paper;                      ///< Its rounds for a worksheet, which a pencil is enough for.
  std::vector<std::uint32_t> samples;  ///< The rounds that stand for it on a reading page.
};

/// The first is the default.
std::span<const DrillKind> drill_kinds();

// ring_rounds.cpp: on the lesson's own rings.
Round owner_round(const RoundSource& from);
Round moves_round(const RoundSource& source);

// quorum_rounds.cpp
Round quorum_round(const RoundSource& from);
Round quorum_round_on_paper(const RoundSource& from);

// small_ring_rounds.cpp: on rings of whole numbers.
Round position_round(const RoundSource& from);
Round arc_round(const RoundSource& from);
Round replica_round(const RoundSource& from);

// sum_rounds.cpp: a little arithmetic, which needs no picture.
Round remainder_round(const RoundSource& from);
Round points_round(const RoundSource& from);
Round weight_round(const RoundSource& from);
Round hot_key_round(const RoundSource& from);

// router_rounds.cpp
Round router_round(const RoundSource& from);

}  // namespace ringlab
