#include "core/lesson/record/own_scene.h"

#include "core/base/text.h"
#include "core/lesson/record/framing.h"
#include "core/lesson/record/stored_timeline.h"
#include "core/sim/commands/stored_cluster.h"

namespace ringlab {
namespace {

/// What Undo and Redo may add to a scene. A browser keeps about 5 MB for a whole site.
constexpr std::size_t kUndoBytes = 64'000;

/// What `write_cluster` gave for each, since the same entries are written again with more and more round them.
using WrittenClusters = std::map<const Cluster*, std::string>;

/// Writes each cluster once, however many states have it.
class ClusterTable {
 public:
  explicit ClusterTable(WrittenClusters& written) : written_(written) {}

  std::string number_of(const Cluster& cluster) {
    std::string& lines = written_[&cluster];
    if (lines.empty()) lines = write_cluster(cluster);
    const auto [entry, is_new] = numbers_.try_emplace(lines, numbers_.size());
    if (is_new) (text_ += lines) += "cluster\n";
    return std::to_string(entry->second);
  }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  WrittenClusters& written_;
  std::map<std::string_view, std::size_t> numbers_;
  std::string text_;
};

/// The entries from `first` to `last`, oldest first, after the clusters that they name.
std::string write_moments(const OwnScene& scene, std::size_t first, std::size_t last, WrittenClusters& written) {
  ClusterTable clusters(written);
  TimelineWriter timelines;
  std::string text;
  for (std::size_t position = first; position <= last; ++position) {
    const auto& [state, timeline, bookmark] = scene.history.moment(position);
    text += cat({"state ", std::to_string(bookmark.last_beat), " ", clusters.number_of(*state.cluster)});
    text += state.change ? cat({" ", clusters.number_of(state.change->before), "\n"}) : "\n";
    if (bookmark.first_beat != bookmark.last_beat) text += cat({"since ", std::to_string(bookmark.first_beat), "\n"});
    if (bookmark.invited) text += "invited\n";
    const bool is_now = position == scene.history.position();
    // The present entry's own timeline matters only as what an Undo after a Redo comes back to.
    if (!is_now || position < last) text += timelines.write(timeline);
    if (is_now) text += "now\n" + timelines.write(*scene.timeline);
  }
  return clusters.text() + text;
}

class SceneReader {
 public:
  Result<> take(const Command& command) {
    if (TimelineReader::takes(command.verb)) return timelines_.take(command);
    end_timeline();
    if (ClusterReader::takes(command.verb)) return reader_.take(command);
    if (command.verb == "state") return take_state(command);
    if (command.verb == "cluster") {
      clusters_.push_back(reader_.finish());
    } else if (find_row(view_edits(), command.verb) != nullptr) {
      scene_.view.push_back({written(command)});
    } else if (command.verb == "ticked") {
      for (const std::string& word : command.args) {
        std::size_t task = 0;
        RINGLAB_TRY(read_count(task, word));
        scene_.tasks.insert(task);
      }
    } else if (!command.verb.empty()) {
      return take_note(command);
    }
    return {};
  }

  Result<OwnScene> finish() {
    end_timeline();
    if (states_ == 0 || now_ >= scene_.history.size()) return refuse("the scene has no state");
    scene_.history.go_to(now_);
    return std::move(scene_);
  }

 private:
  Moment& latest() { return scene_.history.moment(scene_.history.size() - 1); }

  Result<> take_state(const Command& command) {
    RINGLAB_TRY((Syntax{"state", "BEAT CLUSTER [BEFORE]", from_to(2, 3)}.check(command)));
    std::vector<const Cluster*> named;
    for (const std::string& word : Args(command.args).subspan(1)) {
      std::size_t number = 0;
      RINGLAB_TRY(read_count(number, word));
      if (number >= clusters_.size()) return refuse(unknown("cluster", word, {}));
      named.push_back(&clusters_[number]);
    }
    const Result<State> state =
        named.size() == 2 ? state_after_change(*named[1], *named[0]) : State{std::make_shared<Cluster>(*named[0])};
    RINGLAB_TRY(state);
    std::size_t beat = 0;
    RINGLAB_TRY(read_count(beat, command.args[0]));
    Moment moment{.state = *state, .bookmark = {beat, beat}};
    if (states_++ == 0) {
      scene_.history = History(std::move(moment));
    } else {
      scene_.history.push(std::move(moment));
    }
    after_now_ = false;
    return {};
  }

  /// A line about the state before it.
  Result<> take_note(const Command& command) {
    if (command.verb == "since" && command.args.size() == 1)
      return read_count(latest().bookmark.first_beat, command.args[0]);
    if (command.verb == "invited") {
      latest().bookmark.invited = true;
    } else if (command.verb == "now") {
      now_ = scene_.history.position();
      after_now_ = true;
    } else if (command.verb == "requested" && now_ < scene_.history.size()) {  // Version 1, of the present state.
      scene_.history.moment(now_).bookmark.invited = true;
    } else {
      return refuse(unknown("command", command.verb, {}));
    }
    return {};
  }

  void end_timeline() {
    std::optional<Timeline> timeline = timelines_.finish();
    if (timeline && after_now_) {
      scene_.timeline = std::move(timeline);
    } else if (timeline) {
      latest().timeline = std::move(*timeline);
    }
  }

  OwnScene scene_;
  ClusterReader reader_;
  TimelineReader timelines_;
  std::vector<Cluster> clusters_;
  std::size_t states_ = 0;
  std::size_t now_ = 0;
  bool after_now_ = false;
};

}  // namespace

std::string write_own_scene(const OwnScene& scene) {
  // As many entries on each side of the present as fit, and always one.
  const std::size_t now = scene.history.position();
  WrittenClusters written;
  const auto within = [&](std::size_t reach) {
    return write_moments(scene, now - std::min(now, reach), std::min(now + reach, scene.history.size() - 1), written);
  };
  std::string text = within(1);
  const std::size_t most = text.size() + kUndoBytes;
  for (std::size_t reach = 2; reach < 2 * scene.history.size(); reach *= 2) {
    std::string more = within(reach);
    if (more.size() > most) break;
    text = std::move(more);
  }

  if (!scene.tasks.empty()) {
    text += "ticked";
    for (const std::size_t task : scene.tasks) text += ' ' + std::to_string(task);
    text += '\n';
  }
  for (const Line& line : scene.view) (text += line.text) += '\n';
  return text;
}

Result<OwnScene> read_own_scene(std::string_view text) {
  SceneReader reader;
  for (const std::string_view line : lines_of(text)) {
    const Result<Command> command = read_command(line);
    RINGLAB_TRY(command);
    RINGLAB_TRY(reader.take(*command));
  }
  return reader.finish();
}

void fit_to_script(OwnScene& scene, std::span<const Beat> beats) {
  for (std::size_t position = 0; position < scene.history.size(); ++position) {
    Moment& moment = scene.history.moment(position);
    const Sim& written = beats[std::min(moment.bookmark.last_beat, beats.size() - 1)].scene.sim;
    if (stored_alike(moment.state, written.state())) moment.state = written.state();
    if (!scene.timeline && written.has_started())
      moment.timeline = Timeline(cat({written.timeline().text(), Timeline::change_to(*moment.state.cluster), "\n"}));
  }
  if (!scene.timeline) scene.timeline = scene.history.moment(scene.history.position()).timeline;
}

}  // namespace ringlab
