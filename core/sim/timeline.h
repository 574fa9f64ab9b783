#pragma once

#include "core/sim/models/model.h"

namespace ringlab {

/// Simulated time is counted in these parts of a second.
constexpr std::uint64_t kSecond = 10'000;

/// All that has happened since requests began, as lines: the cluster that they began on, and then each change, request
/// and `tick`, with runs of ticks joined. The simulation is deterministic, so those lines make the model again.
class Timeline {
 public:
  /// Requests have not begun.
  Timeline() = default;
  /// From what `text` gave. It has no model until a `Replay` has made one.
  explicit Timeline(std::string text) : lines_(std::move(text)) {}
  /// One that did not fit where it was to be kept.
  static Timeline too_long();
  /// What is left of one that could not be replayed.
  static Timeline restarted();

  /// Whole lines. Past the budget for work or bytes, it is one line that cannot be replayed.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::size_t bytes() const { return lines_.size(); }
  [[nodiscard]] bool has_begun() const { return !lines_.empty(); }
  [[nodiscard]] bool needs_replay() const { return has_begun() && model_ == nullptr; }
  /// Whether earlier requests were lost, since the latest change.
  [[nodiscard]] bool was_restarted() const { return restarted_; }
  /// Whether the same requests were sent by hand in both.
  [[nodiscard]] bool has_requests_of(const Timeline& other) const { return requests_ == other.requests_; }
  /// In parts of `kSecond`.
  [[nodiscard]] std::uint64_t elapsed() const { return elapsed_; }

  /// What the lines have made. It only spares a replay, so it may be dropped.
  [[nodiscard]] const Model* model() const { return model_.get(); }
  void drop_model() { model_ = nullptr; }
  /// Copies of a timeline share their model until one of them asks for it here.
  Model& model_to_change();

  void begin(const Cluster& cluster, std::shared_ptr<Model> model);
  // Each of these notes what was done to the model, and the work that it took.
  void add_tick(std::uint64_t span, std::uint64_t work);
  void add_request(std::string_view line, std::uint64_t work);
  void add_change(std::string_view line, std::uint64_t work);

  /// The line for a change that no one command makes, and its verb.
  static std::string change_to(const Cluster& cluster);
  static constexpr std::string_view kWholeCluster = "cluster";

 private:
  void spend(std::uint64_t work);

  std::string lines_;
  std::optional<std::uint64_t> ticked_;  ///< Since the last of the lines.
  std::uint64_t elapsed_ = 0;
  std::uint64_t work_ = 0;
  Hash requests_ = 0;
  bool restarted_ = false;
  std::shared_ptr<Model> model_;
};

}  // namespace ringlab
