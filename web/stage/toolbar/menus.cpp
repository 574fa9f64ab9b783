#include "web/stage/toolbar/menus.h"

#include "core/base/text.h"
#include "core/present/store_text.h"
#include "core/sim/commands/edits.h"
#include "web/stage/charts/chart.h"
#include "web/stage/pictures/picture.h"
#include "web/stage/toolbar/store_controls.h"

namespace ringlab::stage {
namespace {

constexpr float kNarrowMenu = 310;
constexpr float kMediumMenu = 400;
constexpr float kWideMenu = 840;

constexpr MenuRoom kUsualRoom{0.5F, 2};
/// It stays open while the learner watches the servers fill and drain.
constexpr MenuRoom kRoomForHeat{0.25F, 1};

constexpr Millionths kUsualHeat = 800'000;
constexpr Millionths kOnePercent = kWhole / 100;
constexpr std::uint32_t kUsualCopies = 4;

constexpr std::size_t kManyServers[] = {5, 20, 100};

constexpr std::uint32_t kHeatStops[] = {0, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100};
constexpr std::uint32_t kKeyStops[] = {100, 1'000, 10'000, 100'000, 1'000'000};
constexpr std::uint32_t kWriteStops[] = {0, 1, 2, 5, 10, 20, 50};
constexpr std::uint32_t kReplicaStops[] = {1, 2, 3, 4, 5};
constexpr std::uint32_t kCapacityStops[] = {100, 200, 350, 500, 700, 1'000, 2'000, 5'000};
constexpr std::uint32_t kRateStops[] = {100, 500, 1'000, 2'000, 5'000, 10'000};

Toggle cure_toggle(const Words& words, const HotKey& hot, Cure cure) {
  const std::string_view name = kCureNames[static_cast<int>(cure)];
  const std::string label = words(cure_title(cure));
  const std::string turn_on = cure == Cure::kApp ? std::string(name) : cat({name, " ", std::to_string(kUsualCopies)});
  return {.id = cat({name, ":", hot.key}),
          .label = label,
          .command = cat({"cool ", quote(hot.key), " ", hot.cure == cure ? "off" : turn_on}),
          .spoken = cat({label, ": ", hot.key}),
          .on = hot.cure == cure};
}

/// Long and low. The keys that are hot come first, since their cures are what the learner watches the picture for.
Menu heat_menu(const Frame& frame, const MenuState& state) {
  const Words& words = frame.words;
  const std::vector<HotKey>& hot_keys = frame.cluster.hot;
  std::vector<Widget> menu;
  for (const HotKey& hot : hot_keys) {
    menu.emplace_back(Break::kNewRow);
    menu.emplace_back(Slider{.id = "heat:" + hot.key,
                             .label = shortened(hot.key, kShortName),
                             .command = "heat " + quote(hot.key),
                             .spoken = words("heat-of"_word, {hot.key}),
                             .stops = {std::begin(kHeatStops), std::end(kHeatStops)},
                             .value = hot.heat / kOnePercent,
                             .unit = "%"});
    if (!frame.view.offers(Control::kCure)) continue;
    menu.emplace_back(Break::kTogether);
    for (const Cure cure : {Cure::kApp, Cure::kSplit, Cure::kReplicas})
      menu.emplace_back(cure_toggle(words, hot, cure));
  }
  if (hot_keys.empty() && state.rows_on_a_page > 1) {
    const bool has_dots = frame.view.shows("keys"_part) && !frame.view.shows("machines"_part);
    menu.emplace_back(Text{words(has_dots ? "heat-hint"_word : "heat-hint-typed"_word)});
  }
  const std::string key(trim(state.typed_key));
  menu.emplace_back(Break::kTogether);
  menu.emplace_back(Field{.id = "heat-key",
                          .label = words("key-to-heat"_word),
                          .submit = std::string(kHeatButton),
                          .text = state.typed_key});
  menu.emplace_back(Button{.id = std::string(kHeatButton),
                           .label = words("heat-it"_word),
                           .command = heat_command(frame.cluster, key),
                           .main = true,
                           .disabled = key.empty()});
  return {hot_keys.empty() ? kMediumMenu : kWideMenu, std::move(menu)};
}

std::vector<Button> buttons_for(const Frame& frame, ServerId id) {
  const Server& server = frame.cluster.servers[id];
  const auto weigh = [&](std::uint32_t weight) {
    return cat({"weight ", quote(server.name), " ", std::to_string(weight)});
  };
  std::vector<Button> buttons;
  if (frame.view.offers(Control::kWeight)) {
    buttons.push_back({.id = "lighter:" + server.name,
                       .label = "−",
                       .command = weigh(server.weight - 1),
                       .spoken = frame.words("lighter"_word, {server.name}),
                       .disabled = server.weight == 1});
    buttons.push_back({.id = "heavier:" + server.name,
                       .label = "+",
                       .command = weigh(server.weight + 1),
                       .spoken = frame.words("heavier"_word, {server.name})});
  }
  if (frame.view.offers(Control::kFail)) {
    buttons.push_back(frame.fail_button(id));
    buttons.back().other_labels = {frame.words("fail"_word), frame.words("recover"_word)};
  }
  if (frame.view.offers(Control::kRemove)) buttons.push_back(frame.remove_button(id));
  return buttons;
}

Menu servers_menu(const Frame& frame) {
  const bool weights = frame.view.offers(Control::kWeight);
  std::vector<Widget> menu;
  if (weights && !frame.cluster.servers.empty()) {
    menu.emplace_back(Text{frame.words("weight-hint"_word)});
    menu.emplace_back(Break::kNewRow);
  }
  for (const ServerId id : frame.ids()) {
    const Server& server = frame.cluster.servers[id];
    menu.emplace_back(Text{server.weight == 1 ? server.name : cat({server.name, " ×", grouped(server.weight)}),
                           frame.cluster.badges[id]});
    for (Button& button : buttons_for(frame, id)) {
      // The same button may be beside the server's name as well, and ids must differ.
      if (frame.server_buttons) button.id = "menu-" + button.id;
      menu.emplace_back(std::move(button));
    }
    menu.emplace_back(Break::kNewRow);
  }
  if (menu.empty()) menu.emplace_back(Text{frame.words("no-server-up"_word)});
  return {weights ? kMediumMenu : kNarrowMenu, std::move(menu)};
}

/// What the learner can show and hide, with its title.
std::vector<std::pair<Part, Word>> optional_parts() {
  std::vector<std::pair<Part, Word>> parts{
      {"lens"_part, "lens"_word}, {"traffic"_part, "part-traffic"_word}, {"load"_part, "part-load"_word}};
  for (const Picture* picture : pictures()) {
    if (picture->in_menu) parts.emplace_back(*find_part(picture->name), *picture->in_menu);
  }
  // Those that take the whole stage come last.
  for (const Chart* chart : charts() | std::views::reverse) {
    if (chart->in_menu) parts.emplace_back(chart->name, chart->title);
  }
  return parts;
}

bool shows_ring(const Frame& frame) {
  return frame.cluster.rule().has_ring() && shown_picture(frame.scene) == &picture_of(frame.cluster);
}

/// Whether showing it could make no difference to this scene.
bool is_idle(const Frame& frame, Part part) {
  if (part == "lens"_part) return !shows_ring(frame);
  return (part == "load"_part || part == "machines"_part) && store_picture(frame.scene).has_value();
}

/// Adds them as one change, under the names that `add` would give them one by one.
Button add_many_button(const Frame& frame, std::size_t count) {
  std::string command = "add";
  for (std::uint32_t number = 0, named = 0; named < count; ++number) {
    const std::string name = cache_name(number);
    if (frame.cluster.find(name)) continue;
    command += " " + name;
    ++named;
  }
  return {.id = "add:" + std::to_string(count),
          .label = "+ " + std::to_string(count),
          .command = std::move(command),
          .spoken = frame.words("add-many"_word, {std::to_string(count)})};
}

Menu settings_menu(const Frame& frame, std::vector<Widget> menu) {
  const Words& words = frame.words;
  const Cluster& cluster = frame.cluster;
  const auto begin_row = [&](Word title) {
    menu.emplace_back(Break::kNewRow);
    menu.emplace_back(Text{words(title)});
  };
  begin_row("strategy"_word);
  for (const Strategy& each : all_strategies()) {
    menu.emplace_back(Toggle{.id = cat({"strategy:", each.name}),
                             .label = words(each.title),
                             .command = cat({"strategy ", each.name}),
                             .on = cluster.rule().name() == each.name});
  }
  begin_row("show"_word);
  for (const auto& [part, title] : optional_parts()) {
    const std::string_view name = part.name();
    menu.emplace_back(Toggle{.id = cat({"show:", name}),
                             .label = words(title),
                             .command = cat({frame.view.shows(part) ? "hide " : "show ", name}),
                             .on = frame.view.shows(part),
                             .disabled = is_idle(frame, part)});
  }
  begin_row("servers"_word);
  for (const std::size_t count : kManyServers) menu.emplace_back(add_many_button(frame, count));
  menu.emplace_back(Toggle{.id = "drag",
                           .label = words("drag-points"_word),
                           .command = frame.view.all_draggable ? "drag none" : "drag all",
                           .on = frame.view.all_draggable,
                           .disabled = !shows_ring(frame)});
  Slider writes = setting("writes", words("writes"_word), kWriteStops, cluster.writes / kOnePercent);
  writes.unit = "%";
  Slider capacity = setting("capacity", words("capacity"_word), kCapacityStops, cluster.capacity);
  capacity.disabled = cluster.store.on;
  Button roll = roll_button(frame);
  roll.disabled = !cluster.uses_seed();
  menu.emplace_back(Break::kNewRow);
  menu.emplace_back(setting("keys", words("keys"_word), kKeyStops, cluster.keys));
  menu.emplace_back(std::move(writes));
  menu.emplace_back(copies_slider(frame, kReplicaStops));
  menu.emplace_back(std::move(capacity));
  menu.emplace_back(setting("rate", words("rate"_word), kRateStops, cluster.rate));
  menu.emplace_back(std::move(roll));
  add_store_controls(frame, menu);
  return {kWideMenu, std::move(menu)};
}

}  // namespace

MenuRoom room_for_menu(std::string_view id) { return id == kHeatMenu ? kRoomForHeat : kUsualRoom; }

Menu menu_named(std::string_view id, const Frame& frame, MenuState state) {
  if (id == kHeatMenu) return heat_menu(frame, state);
  if (id == kServersMenu) return servers_menu(frame);
  if (id == kSettingsMenu && frame.view.offers(Control::kSettings))
    return settings_menu(frame, std::move(state.from_bar));
  return {kMediumMenu, std::move(state.from_bar)};
}

std::string heat_command(const Cluster& cluster, const std::string& key) {
  Millionths free = kWhole;
  for (const HotKey& hot : cluster.hot) free -= hot.key == key ? 0 : hot.heat;
  return cat({"heat ", quote(key), " ", percent_text(free == kWhole ? kUsualHeat : std::max(free / 2, kOnePercent))});
}

Slider setting(const std::string& command, std::string label, std::span<const std::uint32_t> stops,
               std::uint32_t value) {
  return {.id = command,
          .label = std::move(label),
          .command = command,
          .stops = {stops.begin(), stops.end()},
          .value = value};
}

Button roll_button(const Frame& frame) {
  return {.id = "roll",
          .label = frame.words("roll"_word),
          .command = after_hashing_again(frame.cluster, "seed " + std::to_string(frame.cluster.seed + 1))};
}

}  // namespace ringlab::stage
