#pragma once

#include "core/sim/sim.h"

namespace ringlab {

/// Makes a timeline's model again, by running its lines. That can take seconds, so it can be done a little at a time.
class Replay {
 public:
  /// The lines must end in `cluster`. A timeline that needs no replay is done at once.
  Replay(Timeline timeline, std::shared_ptr<const Cluster> cluster);

  /// Goes on until it is done, or has done about this much more work.
  void advance(std::uint64_t work = UINT64_MAX);
  /// Gives up, so that requests start afresh.
  void stop() { timeline_ = Timeline::restarted(); }

  [[nodiscard]] bool is_done() const { return !timeline_.needs_replay(); }
  /// How much of the simulated time has passed, from 0 to 1.
  [[nodiscard]] double progress() const;
  [[nodiscard]] std::uint64_t work() const { return sim_.work(); }

  // Once it is done.
  /// With its model. It is `restarted` if the lines could not be run within the budget, or ended elsewhere.
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  /// The scene as it was before the last change or request, if one was replayed.
  [[nodiscard]] std::optional<Sim> before_last_event() const;

 private:
  Result<> start_line(std::string_view line);
  Result<> start_tick(std::string_view seconds);

  Timeline timeline_;
  std::shared_ptr<const Cluster> cluster_;
  std::vector<std::string> lines_;
  std::size_t lines_started_ = 0;
  std::uint64_t whole_span_ = 0;  ///< Of all the ticks, in parts of `kSecond`.
  std::uint64_t span_left_ = 0;   ///< Of the one that is running.
  Sim sim_;
};

}  // namespace ringlab
