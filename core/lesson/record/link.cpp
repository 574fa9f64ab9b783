#include "core/lesson/record/link.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/lesson/record/stored_timeline.h"
#include "core/sim/commands/stored_cluster.h"

namespace ringlab {
namespace {

constexpr StoredKind kLink{"ringlab-link", "the link", 3};

}  // namespace

std::string write_link(const Place& place, const Scene& scene) {
  const auto& change = scene.sim.state().change;
  const std::string rest =
      cat({change ? write_cluster(change->before) + "became\n" : "", write_cluster(scene.sim.cluster()),
           scene.sim.bookmark().invited ? "invited\n" : "", join(describe(scene.view), "\n"), "\n"});
  const auto with = [&](const Timeline& timeline) {
    return write_stored(kLink, place, rest + TimelineWriter().write(timeline));
  };
  std::string whole = with(scene.sim.timeline());
  return whole.size() <= limits::kInputBytes ? whole : with(Timeline::too_long());
}

std::string control_commands(const View& view) {
  std::string controls;
  for (std::size_t i = 0; i < std::size(kControlNames); ++i) {
    if (view.offers(static_cast<Control>(i))) controls += cat({" ", kControlNames[i]});
  }
  std::string dragged = view.all_draggable ? " all" : "";
  for (const std::string& name : view.draggable) dragged += cat({" ", quote(name)});
  return cat({"controls", controls.empty() ? " none" : controls, dragged.empty() ? "" : "\ndrag", dragged,
              view.speed == 1 ? "" : "\nspeed " + decimal(view.speed, 4)});
}

Result<Link> read_link(std::string_view text) {
  Link link;
  ClusterReader clusters;
  TimelineReader timeline;
  Scene viewed;
  std::optional<Cluster> before;
  bool has_badges = false;
  const auto take = [&](const Command& command) -> Result<> {
    has_badges |= command.verb == "badges";
    if (ClusterReader::takes(command.verb)) return clusters.take(command);
    if (TimelineReader::takes(command.verb)) return timeline.take(command);
    if (command.verb == "invited") {
      link.invited = true;
      return {};
    }
    if (command.verb == "became" && !before) {
      before = clusters.finish();
      return {};
    }
    if (find_row(view_edits(), command.verb) == nullptr)
      return refuse(cat({"a link cannot hold ", cite(command.verb)}));
    link.view.push_back({written(command)});
    return viewed.run(command);
  };
  const Result<Place> place = read_stored(kLink, text, take);
  RINGLAB_TRY(place);
  link.place = *place;
  link.timeline = timeline.finish();

  Cluster now = clusters.finish();
  if (before && !has_badges) give_badges(now, *before);
  const Result<State> state = before ? state_after_change(*before, now) : State{std::make_shared<Cluster>(now)};
  RINGLAB_TRY(state);
  link.state = *state;
  return link;
}

}  // namespace ringlab
