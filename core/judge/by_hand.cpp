// Trials on a few points that the judge places itself. They are on positions under 100, so that they can be drawn.
#include <algorithm>

#include "core/base/text.h"
#include "core/judge/trials.h"
#include "core/words/literal.h"

namespace ringlab::judge {
namespace {

constexpr Position kHandScale = 100;

/// Starts a ring, and gives it the points in this order.
Snapshot place(Interview& ring, std::vector<NamedPoint> points) {
  ring.start(1);
  for (const NamedPoint& point : points) ring.point(point.server, point.at);
  std::ranges::sort(points);
  return {.points = std::move(points), .scale = kHandScale};
}

/// Asks about each position up to `last`. It begins with `first`, so that a ring which crashes at the ends has
/// shown by then what it does in the middle.
void ask_each_position(Interview& ring, Snapshot& seen, Position first = 0, Position last = kHandScale - 1) {
  for (Position step = 0; step <= last; ++step) seen.answers.push_back(ring.at((first + step) % (last + 1)));
}

/// The last point is at 99, so that nothing wraps.
Snapshot without_wrap(Interview& ring, std::vector<NamedPoint> points) {
  Snapshot seen = place(ring, std::move(points));
  ask_each_position(ring, seen, seen.points[0].at, kHandScale - 2);
  return seen;
}

bool is_on_a_point(const Snapshot& seen, const Answer& answer) {
  return seen.points[seen.successor(answer.at)].at == answer.at;
}

/// The middle one of the first stretch of wrong answers that are `relevant`, where a mark is clear of the points.
template <class Relevant>
const Answer* typical_wrong(const Snapshot& seen, Relevant relevant) {
  const auto counts = [&](const Answer& answer) { return relevant(answer) && seen.is_wrong(answer); };
  const auto first = std::ranges::find_if(seen.answers, counts);
  if (first == seen.answers.end()) return nullptr;
  return &first[(std::find_if_not(first, seen.answers.end(), counts) - first) / 2];
}

Verdict wrong_owner(const Snapshot& seen, const Answer& wrong, std::optional<Word> mistake) {
  Verdict verdict{.says = {gave_instead(wrong, *seen.right_owner(wrong.at))}, .scene = drawn(seen, wrong)};
  if (mistake) verdict.says.push_back({*mistake});
  return verdict;
}

/// A pass, unless the program broke down. Whatever it did answer is drawn.
Verdict unless_broken(const Interview& ring, const Snapshot& seen) {
  Verdict verdict = ring.protocol_failure().value_or(Verdict{.passed = true});
  verdict.scene = drawn(seen);
  return verdict;
}

bool stopped_short(const Snapshot& seen) { return seen.answers.back().owner.empty(); }

/// Two servers on position 50, between two others.
Snapshot collide(Interview& ring, const std::string& first, const std::string& second) {
  return place(ring, {{15, "cache-a"}, {50, first}, {50, second}, {kHandScale - 1, "cache-d"}});
}

constexpr Position kBeforeCollision = 35;

}  // namespace

Verdict next_point(Interview& ring) {
  // Each case adds one difficulty to the first, so a ring that fails only there has shown its mistake.
  const std::pair<Snapshot, std::optional<Word>> cases[] = {
      {without_wrap(ring, {{25, "cache-a"}, {60, "cache-b"}, {99, "cache-c"}}), std::nullopt},
      {without_wrap(ring, {{60, "cache-e"}, {99, "cache-f"}, {25, "cache-d"}}), "mistake-unsorted"_word},
      {without_wrap(ring, {{9, "cache-g"}, {44, "cache-h"}, {99, "cache-i"}}), "mistake-sorted-as-text"_word},
      {without_wrap(ring, {{20, "cache-j"}, {45, "cache-a"}, {70, "cache-j"}, {99, "cache-b"}}),
       "mistake-by-name"_word}};
  Snapshot large = place(ring, {{1'000'000'000, "cache-a"}, {3'000'000'000, "cache-b"}, {UINT32_MAX, "cache-c"}});
  large.scale = kMostPositions;
  for (const Position at : {500'000'000U, 2'000'000'000U, 2'500'000'000U, 3'500'000'000U})
    large.answers.push_back(ring.at(at));
  if (!ring.answers_line_up()) return *ring.protocol_failure();

  for (const auto& each : cases) {
    const Snapshot& seen = each.first;
    if (const Answer* wrong = typical_wrong(seen, [&](const Answer& answer) { return !is_on_a_point(seen, answer); }))
      return wrong_owner(seen, *wrong, each.second ? each.second : mistake_in_search(seen));
    if (stopped_short(seen)) return unless_broken(ring, seen);
  }
  if (const Answer* wrong = typical_wrong(large, [](const Answer&) { return true; }))
    return wrong_owner(large, *wrong, "mistake-signed"_word);
  return unless_broken(ring, cases[0].first);
}

Verdict on_a_point(Interview& ring) {
  const Snapshot seen = without_wrap(ring, {{25, "cache-a"}, {60, "cache-b"}, {99, "cache-c"}});
  if (!ring.answers_line_up()) return *ring.protocol_failure();
  const Answer* wrong = typical_wrong(seen, [&](const Answer& answer) { return is_on_a_point(seen, answer); });
  return wrong != nullptr ? wrong_owner(seen, *wrong, mistake_in_search(seen)) : unless_broken(ring, seen);
}

Verdict past_the_end(Interview& ring) {
  Snapshot seen = place(ring, {{20, "cache-a"}, {50, "cache-b"}, {79, "cache-c"}});
  ask_each_position(ring, seen);
  if (!ring.answers_line_up()) return *ring.protocol_failure();
  if (const Answer* wrong = typical_wrong(seen, [&](const Answer& answer) { return seen.wraps(answer.at); }))
    return wrong_owner(seen, *wrong, mistake_in_wrap(seen, *wrong));

  Verdict verdict = unless_broken(ring, seen);
  const auto unanswered = std::ranges::find(seen.answers, "", &Answer::owner);
  if (unanswered != seen.answers.end() && seen.wraps(unanswered->at)) {
    verdict.says.push_back({"mistake-index-past-end"_word});
    verdict.scene = drawn(seen, *unanswered);
  }
  return verdict;
}

Verdict no_points(Interview& ring) {
  Snapshot seen = place(ring, {});
  seen.answers.push_back(ring.at(50));
  Verdict verdict = unless_broken(ring, {.scale = kHandScale});
  if (ring.answers_line_up() && stopped_short(seen)) verdict.says.push_back({"mistake-empty-crash"_word});
  return verdict;
}

Verdict one_winner(Interview& ring) {
  Snapshot first = collide(ring, "cache-b", "cache-c");
  ask_each_position(ring, first, 0, kHandScale - 2);
  Snapshot second = collide(ring, "cache-c", "cache-b");
  ask_each_position(ring, second, 0, kHandScale - 2);
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;

  const std::string& winner = first.answers[kBeforeCollision].owner;
  const Answer& again = second.answers[kBeforeCollision];
  if (winner == "cache-c") std::swap(second.points[1], second.points[2]);  // On the stage, the first listed wins.
  if (winner != "cache-b" && winner != "cache-c") {
    const Answer& wrong = first.answers[kBeforeCollision];
    return {.says = {{"collision-neither"_word, {cite(wrong.call), winner}}}, .scene = drawn(first, wrong)};
  }
  if (again.owner == winner) return {.passed = true, .scene = drawn(second)};
  return {.says = {{"collision-differs"_word, {cite(again.call), winner, again.owner}},
                   {winner == "cache-b" ? "mistake-first-wins"_word : "mistake-last-wins"_word}},
          .scene = drawn(second, again)};
}

Verdict loser_stays(Interview& ring) {
  std::vector<std::pair<Snapshot, std::string>> cases;
  for (const bool b_first : {true, false}) {
    for (const std::string removed : {"cache-b", "cache-c"}) {
      Snapshot seen = b_first ? collide(ring, "cache-b", "cache-c") : collide(ring, "cache-c", "cache-b");
      ring.remove(removed);
      std::erase(seen.points, NamedPoint{50, removed});
      ask_each_position(ring, seen, 0, kHandScale - 2);
      cases.emplace_back(std::move(seen), removed);
    }
  }
  if (std::optional<Verdict> broken = ring.protocol_failure()) return *broken;

  for (const auto& [seen, removed] : cases) {
    const Answer& answer = seen.answers[kBeforeCollision];
    if (!seen.is_wrong(answer)) continue;
    Verdict verdict =
        wrong_owner(seen, answer, answer.owner == removed ? "mistake-left-behind"_word : "mistake-removes-other"_word);
    verdict.says.insert(verdict.says.begin(), Phrase{"collision-removed"_word, {removed}});
    return verdict;
  }
  return {.passed = true, .scene = drawn(cases[0].first)};
}

}  // namespace ringlab::judge
