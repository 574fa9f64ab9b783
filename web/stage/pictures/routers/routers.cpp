// Routers side by side, each with its own ring, over the servers that they send one key to.
#include "core/base/text.h"
#include "core/present/router_text.h"
#include "web/stage/kit/diagram.h"
#include "web/stage/kit/headline.h"
#include "web/stage/kit/marks.h"
#include "web/stage/kit/rack.h"
#include "web/stage/kit/track.h"
#include "web/stage/pictures/picture.h"

namespace ringlab::stage {
namespace {

constexpr std::uint32_t kMostRoutersDrawn = 8;
constexpr std::uint32_t kMostRoutersWithButtons = 3;

/// Heights, by that of the picture.
struct RoutersSizes {
  float from;
  float headline;
  float button;
  float verdict;
  Font font;
};
constexpr RoutersSizes kRoutersSizes[] = {{440, 110, 34, 34, Font::kBold},
                                          {0, 38, kTouchTarget + 2, kCaptionRow, Font::kSmallBold}};
// Parts of the height that those leave.
constexpr float kRingsPart = 0.44F;
constexpr float kRackPart = 0.3F;
constexpr float kLeastRack = 62;
constexpr float kWidestRequestButton = 76;
constexpr float kRouterBand = 0.17F;  ///< In radii.
constexpr float kRadiusForRouterName = 44;
constexpr float kLeastListPitch = 16;
constexpr float kRadiusForKeyMark = 24;
constexpr float kStretchSampled = 1.5F;  ///< In pixels.
constexpr float kAgreedOpacity = 0.3F;
constexpr float kUsedWire = 5;
constexpr Timing kRequestTravels{0, 0.5F};

struct RouterPicture {
  const Frame& frame;
  const Routers& routers;
  const RoutersSizes& sizes;
  std::uint32_t count;
  std::uint32_t key;

  /// Who a router thinks is at this part of its ring. A rule that has no ring is drawn as its list, in equal parts.
  [[nodiscard]] ServerId server_at(std::uint32_t router, double turns) const;
  [[nodiscard]] bool agree_at(double turns) const;
  /// Where many routers have room for one number each, it is how many servers they know.
  [[nodiscard]] bool counts_lists(float radius) const {
    return radius < kRadiusForRouterName && count > kMostRoutersWithButtons;
  }
  /// Its servers in their order, or only how many.
  void draw_list(std::uint32_t router, Box row) const;
  void draw_ring(std::uint32_t router, Box cell) const;
  void draw_buttons(std::uint32_t router, Box row) const;
  void draw_wires(std::uint32_t router, Box button_row, const Rack& rack) const;
  void draw_value(ServerId server, Box box) const;
};

ServerId RouterPicture::server_at(std::uint32_t router, double turns) const {
  const Routers::Belief& belief = routers.belief_of(router);
  if (belief.cluster.rule().has_ring())
    return belief.layout->placement().owner(static_cast<Hash>(turns * 0x1p64)).value_or(kNobody);
  if (belief.names.empty()) return kNobody;
  return *belief.cluster.find(belief.names[static_cast<std::size_t>(turns * static_cast<double>(belief.names.size()))]);
}

bool RouterPicture::agree_at(double turns) const {
  const auto member = [&](std::uint32_t router) { return routers.belief_of(router).member(server_at(router, turns)); };
  for (std::uint32_t router = 1; router < count; ++router) {
    const bool comparable =
        frame.cluster.rule().has_ring() || routers.belief_of(router).names.size() == routers.belief_of(0).names.size();
    if (!comparable || member(router) != member(0)) return false;
  }
  return true;
}

void RouterPicture::draw_list(std::uint32_t router, Box row) const {
  const Routers::Belief& belief = routers.belief_of(router);
  const float pitch = std::min(row.w / real(belief.names.size()), 2 * kSmallBadge + kLine);
  if (belief.names.empty() || pitch < kLeastListPitch) {
    frame.paint.text(row.centre(), frame.words("knows-n"_word, {grouped(belief.names.size())}), Font::kSmall,
                     routers.hearing_of(router) ? frame.theme.muted : frame.theme.warning, kCentre, row.w);
    return;
  }
  row = Box::around(row.centre(), pitch * real(belief.names.size()), row.h);
  for (const std::string& name : belief.names)
    frame.paint.badge(row.cut_left(pitch).centre(), (pitch - 1) / 2, belief.cluster.badges[*belief.cluster.find(name)]);
}

void RouterPicture::draw_ring(std::uint32_t router, Box cell) const {
  const Painter& paint = frame.paint;
  const Routers::Belief& belief = routers.belief_of(router);
  const float outer = std::min(cell.w, cell.h) / 2 - kLine;
  const Track track{.box = cell, .radius = outer * (1 - kRouterBand / 2), .band = outer * kRouterBand};
  paint.dot(cell.centre(), outer - track.band, frame.theme.card);

  // Stretches on which all routers agree are pale, so that the disputed ones stand out.
  const bool some_differ = routers.homes().split > 0;
  const auto steps = static_cast<int>(1 / track.turns_of(kStretchSampled)) + 1;
  const auto colour_at = [&](int step) {
    const double turns = (step + 0.5) / steps;
    const ServerId server = server_at(router, turns);
    return faded(server == kNobody ? frame.theme.edge : server_colour(belief.cluster.badges[server]),
                 some_differ && agree_at(turns) ? kAgreedOpacity : 1);
  };
  for (int from = 0, to = 1; from < steps; from = to++) {
    const Colour colour = colour_at(from);
    while (to < steps && colour_at(to) == colour) ++to;
    track.fill(paint, 1.0 * from / steps, 1.0 * to / steps, 0, colour, track.band);
  }
  if (belief.cluster.rule().has_ring() && outer > kRadiusForKeyMark)
    draw_key_mark(frame, track.at(turn(belief.layout->hashes()[key])));

  const std::string number = grouped(router + 1);
  const bool is_behind = !routers.hearing_of(router);
  if (outer < kRadiusForRouterName) {
    paint.text(cell.centre(), counts_lists(outer) ? grouped(belief.names.size()) : number, Font::kSmallBold,
               is_behind ? frame.theme.warning : frame.theme.ink, kCentre);
  } else {
    const float room = 2 * (outer - track.band);
    paint.text(cell.centre() - Vec{0, kLargeGap}, frame.words("router-n"_word, {number}), sizes.font, frame.theme.ink,
               kCentre, room);
    draw_list(router, Box::around(cell.centre() + Vec{0, kSmallBadge}, room - kSmallGap, kTextRow));
  }

  if (!is_behind || !frame.view.offers(Control::kRequests) || count <= kMostRoutersWithButtons ||
      2 * outer < kTouchTarget)
    return;
  const Button tell{
      .id = "tell:" + number, .label = frame.words("tell-router"_word, {number}), .command = "knows " + number};
  if (frame.controls.area(tell, Box::around(cell.centre(), 2 * outer, 2 * outer)).hovered)
    paint.circle(cell.centre(), outer, frame.theme.ink, kLine);
}

void RouterPicture::draw_buttons(std::uint32_t router, Box row) const {
  const std::string number = grouped(router + 1);
  const float wide = std::min((row.w - 2 * kSmallGap) / 2, kWidestRequestButton);
  row = Box::around(row.centre(), 2 * wide + kSmallGap, row.h);
  const auto button = [&](std::string_view verb, Word label, Word spoken) {
    const Button it{.id = cat({verb, ":", number}),
                    .label = frame.words(label),
                    .command = cat({verb, " ", number, " ", key_name(key)}),
                    .spoken = frame.words(spoken, {key_name(key), number})};
    frame.controls.show(it, row.cut_left(wide, kSmallGap));
  };
  button("write-via", "via-write"_word, "write-through"_word);
  button("read-via", "via-read"_word, "read-through"_word);
}

void RouterPicture::draw_wires(std::uint32_t router, Box button_row, const Rack& rack) const {
  const Vec from = button_row.at(0.5F, 1);
  const auto server_of = [&](Routers::Member member) {
    return member == kNobody ? std::nullopt : frame.cluster.find(routers.name_of(member));
  };
  // Wires to one server end side by side.
  const auto end_at = [&](ServerId server) {
    return rack.box(server).at(mix(0.25F, 0.75F, (real(router) + 0.5F) / real(count)), 0);
  };
  const std::optional<Routers::Exchange>& last = routers.last_exchange();
  const bool used = last && last->router == router && last->key == key;

  if (const std::optional<ServerId> refuser = used ? server_of(last->refused_by) : std::nullopt) {
    const auto points = trace([&](float part) { return along_wire(from, end_at(*refuser), part); });
    for (std::size_t i = 1; i < points.size(); ++i)
      frame.paint.dashed(points[i - 1], points[i], frame.theme.muted, kLine);
  }
  const std::optional<ServerId> owner = server_of(routers.belief_of(router).owner(key));
  if (!owner) return frame.paint.cross(from + Vec{0, kGap}, kCross, frame.theme.danger);
  const float thickness = used ? kUsedWire : kLine;
  frame.paint.line(button_row.at(0.5F, 0) - Vec{0, kSmallGap}, from, frame.colour(*owner), thickness);
  draw_wire(frame, from, end_at(*owner), frame.colour(*owner), thickness);
  if (!used) return;
  const float travelled = phase(frame.motion.clock("request", frame.scene.sim.history().position()), kRequestTravels);
  if (travelled < 1) draw_key_mark(frame, along_wire(from, end_at(*owner), travelled), kUsedWire);
}

void RouterPicture::draw_value(ServerId server, Box box) const {
  const std::string& name = frame.cluster.servers[server].name;
  const Routers::Version version = routers.held(name, key);
  const std::optional<Routers::Exchange>& last = routers.last_exchange();
  if (!frame.cluster.servers[server].up) return;
  if (last && last->key == key && last->refused_by != kNobody && routers.name_of(last->refused_by) == name) {
    draw_fitting(frame, box, {frame.words("not-mine"_word), "×"}, sizes.font, frame.theme.danger);
  } else if (version > 0 && frame.view.shows("contents"_part)) {
    const bool stale = version < routers.latest(key);
    const std::string text = version_text(version, frame.words);
    const Box lines = Box::around(box.centre(), box.w, 2 * kTextRow);
    draw_fitting(frame, {lines.x, lines.y, lines.w, kTextRow}, {key_name(key)}, Font::kSmall, frame.theme.muted);
    draw_fitting(frame, {lines.x, lines.y + kTextRow, lines.w, kTextRow},
                 {stale ? frame.words("version-stale"_word, {text}) : text, text}, sizes.font,
                 stale ? frame.theme.danger : frame.theme.ink);
  }
}

void draw_routers(const Frame& frame, Box box) {
  const Result<const Routers*> found = routers_of(frame.scene.sim);
  if (!found) return draw_refusal(frame, box, found.error());
  const RoutersSizes& sizes = size_class(kRoutersSizes, box.h);
  const RouterPicture picture{frame, **found, sizes, std::min(frame.cluster.routers.count, kMostRoutersDrawn),
                              routed_key(frame.scene)};

  const bool large = sizes.from > 0;
  const bool contents = frame.view.shows("contents"_part);

  // Two routers have the headline between them.
  const Headline top = split_headline(frame.cluster, **found, frame.words);
  const bool between = picture.count == 2;
  Box headline = between ? Box{} : box.cut_top(sizes.headline, kSmallGap);
  const Box verdict = box.cut_bottom(contents ? sizes.verdict : 0);
  const bool buttons = frame.view.offers(Control::kRequests) && picture.count <= kMostRoutersWithButtons;
  const float spare = box.h - (buttons ? sizes.button + kSmallGap : 0);
  const float for_contents = contents ? spare * kRackPart : 0;
  const Rack rack(frame, box.cut_bottom(std::max(for_contents, kLeastRack)), frame.cluster);
  const std::uint32_t cells = between ? 3 : picture.count;
  const float pitch = box.w / real(cells);
  const float diameter = std::min(spare * kRingsPart, pitch);
  if (picture.counts_lists(diameter / 2 - kLine))
    frame.paint.note(box.cut_top(kTextRow).centre(), frame.words("each-knows"_word), kCentre, box.w);
  const Box rings = box.cut_top(diameter, kSmallGap);
  const Box under = box.cut_top(buttons ? sizes.button : 0);
  if (between) headline = {rings.x + pitch, rings.y, pitch, rings.h};

  if (between || large) {
    draw_headline(frame, headline, top, frame.theme.ink);
  } else {
    draw_low_headline(frame, headline, top, frame.theme.ink);
  }
  for (std::uint32_t router = 0; router < picture.count; ++router) {
    const float x = rings.x + pitch * real(between ? 2 * router : router);
    const Box button_row{x, under.y, pitch, under.h};
    picture.draw_wires(router, button_row, rack);
    picture.draw_ring(router, {x, rings.y, pitch, rings.h});
    if (buttons) picture.draw_buttons(router, button_row);
  }
  if (!contents && box.h > 2 * kCaptionRow)
    frame.paint.pill(box.at(0.5F, 0) + Vec{0, kTextRow}, key_name(picture.key), Font::kSmallBold, frame.theme.ink, box);
  for (const ServerId server : frame.ids()) {
    rack.draw(frame, server, rack.box(server));
    picture.draw_value(server, rack.box(server));
  }
  if (const std::optional<TonedHeadline> said = exchange_headline(**found, frame.words); said && verdict.h > 0)
    frame.paint.text(verdict.centre(), said->text.caption, large ? Font::kTitle : Font::kSmallBold,
                     colour_of(frame.theme, said->tone), kCentre, verdict.w);
}

Sentences say_routers(const Facts& facts) {
  const Result<const Routers*> routers = routers_of(facts.scene.sim);
  if (!routers) return {routers.error().message};
  const std::uint32_t key = routed_key(facts.scene);
  Sentences said{routers_news(facts.scene, facts.words)};
  for (std::uint32_t router = 0; router < std::min(facts.scene.sim.cluster().routers.count, kMostRoutersDrawn);
       ++router) {
    const Routers::Belief& belief = (*routers)->belief_of(router);
    const std::string owner = belief.owner(key) == kNobody
                                  ? facts.words("none"_word)
                                  : shortened((*routers)->name_of(belief.owner(key)), kKeyInSentence);
    said.push_back(
        facts.words("router-sends"_word, {grouped(router + 1), grouped(belief.names.size()), key_name(key), owner}));
  }
  return said;
}

// The rule's own picture would show one ring, which no router need have.
const Registered<Picture> kRoutersPicture(
    {.name = "routers",
     .wanted = [](const Scene& scene) { return scene.view.shows("routers"_part) || has_routers(scene.sim.cluster()); },
     .room = {.has_heading = false, .shows_shares = true, .shows_load = true},
     .draw = draw_routers,
     .say = say_routers});

}  // namespace

}  // namespace ringlab::stage
