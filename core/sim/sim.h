#pragma once

#include "core/base/memo.h"
#include "core/sim/analysis/copy_movement.h"
#include "core/sim/analysis/shared_pairs.h"
#include "core/sim/cluster/demand.h"
#include "core/sim/cluster/layout_cache.h"
#include "core/sim/commands/syntax.h"
#include "core/sim/history.h"
#include "core/sim/models/model.h"

namespace ringlab {

/// A cluster with its timeline of requests and its history. Commands change it; bad ones leave it as it was.
/// What is derived from the cluster is built when first asked for. References to it last until the next call.
class Sim {
 public:
  Sim() = default;
  /// A timeline with no model is replayed. If that cannot be done within the budget, requests begin afresh.
  explicit Sim(State scene, Timeline timeline = {});

  /// Successive commands with the same non-empty `gesture`, such as those of one slider drag, are one change.
  Result<> run(const Command& command, std::string_view gesture = {});
  Result<> run(std::string_view line, std::string_view gesture = {});
  /// Takes back the latest change and leaves nothing to redo, if that gesture made it. Says whether it did.
  bool cancel(std::string_view gesture);
  struct Slice {
    std::string now;
    std::string rest;  ///< Empty if `now` is all of it.
    double share = 1;  ///< Of the work, in `now`.
  };
  /// A long `tick` as a short one and the rest, which together do the same. Any other line stays whole.
  [[nodiscard]] Slice slice(std::string_view line) const;
  /// What the query prints.
  [[nodiscard]] Result<std::string> query(std::string_view line) const;
  static std::vector<std::string_view> verbs();
  static std::vector<Syntax> syntax();
  /// Whether a command with this verb sends a request by hand.
  static bool is_request(std::string_view verb);

  /// Takes the state and timeline of `other`. Unless they differ only in time, that is a new entry, with `bookmark`.
  void adopt(const Sim& other, Bookmark bookmark = {});
  /// The same in place of the present entry.
  void amend(const Sim& other);
  /// Puts `state` in place of the present one. Requests go on through that, as they do through any change.
  void become(State state);
  /// Takes `history` in place of its own, and `timeline` for its present entry.
  void take_history(History history, Timeline timeline);
  /// The place in the history that `undo`, `redo` or `history N` would go to.
  [[nodiscard]] Result<std::size_t> destination(const Command& command) const;
  /// Gives another entry of the history its timeline back from a `Replay`, so that going there takes no time.
  void take_timeline(std::size_t position, Timeline timeline) {
    history_.moment(position).timeline = std::move(timeline);
  }
  /// A copy without the history or anything derived, for keeping.
  [[nodiscard]] Sim snapshot() const;
  /// Forgets the history, and makes the present state the one that `reset` goes back to.
  void begin_scene(bool keep_change);
  Bookmark& bookmark() { return present().bookmark; }
  [[nodiscard]] const Bookmark& bookmark() const { return history_.moment(history_.position()).bookmark; }

  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const State& state() const { return history_.now(); }
  [[nodiscard]] const Cluster& cluster() const { return *state().cluster; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  /// The model of requests that the cluster chooses. Null until the first `tick` or request.
  [[nodiscard]] const Model* model() const { return timeline_.model(); }
  /// The same or, until then, the model as it would start. Refuses a cluster that is too large for it.
  [[nodiscard]] Result<const Model*> model_or_fresh() const;
  /// The same as the `Own` class of a `kind`, which the cluster must have chosen.
  template <class Own>
  [[nodiscard]] Result<const Own*> model_as(const ModelKind& kind) const {
    RINGLAB_TRY(kind.is_chosen(cluster()));
    const Result<const Model*> any = model_or_fresh();
    RINGLAB_TRY(any);
    return static_cast<const Own*>(*any);
  }
  [[nodiscard]] bool has_started() const { return model() != nullptr; }
  /// Simulated seconds since the first `tick`.
  [[nodiscard]] double time() const { return static_cast<double>(timeline_.elapsed()) / kSecond; }

  [[nodiscard]] const Layout& layout() const { return *layout_of(cluster()); }
  [[nodiscard]] std::shared_ptr<const Layout> layout_of(const Cluster& cluster) const;
  /// Whichever layout was last asked for, or null. It costs nothing, and spares work in making a similar one.
  [[nodiscard]] const Layout* layout_at_hand() const { return layouts_.latest(); }
  [[nodiscard]] const Demand& demand() const;
  /// Null before the first change.
  [[nodiscard]] const Movement* movement() const;

  // Each of these refuses a cluster that is too large for it.
  /// Null where `Copies::check` refuses.
  [[nodiscard]] const Copies* copies() const;
  /// The servers that one key's copies belong on.
  [[nodiscard]] Result<std::vector<ServerId>> holders(std::string_view key) const;
  /// Null before the first change.
  [[nodiscard]] Result<const CopyMovement*> copy_movement() const;
  [[nodiscard]] Result<const SharedPairs*> shared_pairs() const;

  /// All that has been done so far, in the units of work.h.
  [[nodiscard]] std::uint64_t work() const { return work_; }
  void charge(std::uint64_t work) const { work_ += work; }

 private:
  friend class Replay;

  Result<> edit(const Command& command, std::string_view gesture);
  /// In parts of `kSecond`, unless such a tick is refused.
  [[nodiscard]] Result<std::uint64_t> span_of_tick(std::string_view seconds) const;
  /// As long a tick as one frame has time for.
  [[nodiscard]] std::uint64_t span_of_a_frame() const;
  Result<> tick(const Command& command);
  [[nodiscard]] std::uint64_t steps_in(std::uint64_t span) const;
  void advance(std::uint64_t span);
  Result<> baseline(const Command& command);
  Result<> reset(const Command& command);
  Result<> revisit(const Command& command);
  Result<> send(const ModelKind& kind, const RequestCommand& request, const Command& command);
  [[nodiscard]] std::shared_ptr<const Copies> copies_of(const Cluster& placed) const;
  /// Tells the model that the cluster used to be `before`, and that `line` changed it.
  void follow(const Cluster& before, std::string_view line);

  // In moments.cpp.
  Moment& present() { return history_.moment(history_.position()); }
  /// Leaves the present entry as it stands, for Undo to come back to.
  void push(State state, Bookmark bookmark);
  void go_to(std::size_t position);
  /// Makes `timeline` the present one, with its model.
  void resume(Timeline timeline);

  struct Control {
    Syntax syntax;
    Result<> (Sim::*run)(const Command&);
  };
  static std::span<const Control> controls();

  State scene_;
  History history_{{scene_}};
  Timeline timeline_;    ///< The present one. The history has each entry's as it was when that was left.
  std::string gesture_;  ///< The one that made the latest entry, if it may go on.

  mutable LayoutCache layouts_;
  mutable Memo derived_;
  mutable std::uint64_t work_ = 0;
};

/// Refuses, blaming `line`, once `sim.work()` has passed `budget`.
Result<> within_budget(const Sim& sim, std::uint64_t budget, int line);

}  // namespace ringlab
