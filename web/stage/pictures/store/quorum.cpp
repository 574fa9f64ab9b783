// One key in the store: a column for each of its servers, and a row each for the latest write and the latest read.
#include "core/base/text.h"
#include "web/stage/pictures/picture.h"
#include "web/stage/pictures/store/parts.h"

namespace ringlab::stage {
namespace {

/// Heights, by that of the picture.
struct QuorumSizes {
  float from;
  float title;
  float note;
  float sky;  ///< For the arches from stand-ins.
  float card;
  float label;
  float cell;
  float gap;
  Font heading;
  Font bold;
  Font plain;
};
constexpr QuorumSizes kQuorumSizes[] = {{540, 34, 32, 64, 150, 46, 76, 14, Font::kTitle, Font::kBold, Font::kBody},
                                        {340, 28, 22, 22, 92, 28, 44, 6, Font::kTitle, Font::kBold, Font::kSmall},
                                        {306, 26, 20, 34, 80, 22, 38, 5, Font::kTitle, Font::kBold, Font::kSmall},
                                        {260, 20, 18, 36, 70, 19, 28, 4, Font::kBold, Font::kSmallBold, Font::kSmall},
                                        {0, 20, 18, 0, 70, 19, 28, 4, Font::kBold, Font::kSmallBold, Font::kSmall}};
constexpr float kWidestColumn = 220;
constexpr float kNamePart = 0.36F;  ///< Of a card's height, as is the next.
constexpr float kStatePart = 0.28F;
constexpr float kRoomForRemark = 48;
constexpr float kRemarkAlong = 0.15F;  ///< Near its own stand-in, where the arches are apart.
constexpr float kTint = 0.14F;

struct RequestRow {
  std::string_view verb;
  Word title;
  Word spoken;
  Word answered;
};
constexpr RequestRow kWriteRow{"write", "write-row"_word, "answers-write"_word, "took"_word};
constexpr RequestRow kReadRow{"read", "read-row"_word, "answers-read"_word, "gave"_word};

/// What a whole frame of the picture is about.
struct Table {
  const Frame& frame;
  const Store& store;
  std::uint32_t key;
  std::vector<Replica> replicas;
  const QuorumSizes& sizes;

  [[nodiscard]] Box cell(Box row, std::size_t column) const {
    const float pitch = row.w / real(replicas.size());
    return Box{row.x + pitch * real(column), row.y, pitch, row.h}.inset(sizes.gap / 2, 0);
  }
  [[nodiscard]] bool can_answer(const Replica& replica) const {
    return replica.serves && frame.cluster.servers[replica.server].up;
  }

  void draw_card(const Replica& replica, Box box) const;
  void draw_hints(Box sky) const;
  void draw_overlap(Box rows, Box label) const;
  void draw_row(const RequestRow& row, const std::optional<Store::Exchange>& last, std::uint32_t quorum,
                Box& box) const;
  /// The servers picked so far for a request of this kind, of those that can still answer.
  [[nodiscard]] std::vector<std::string> picked_for(const RequestRow& row) const;
  /// Picks the server or puts it back. The pick that completes the quorum sends the request.
  [[nodiscard]] std::string command_for(const RequestRow& row, const std::string& name, std::uint32_t quorum) const;
};

void Table::draw_card(const Replica& replica, Box box) const {
  const Painter& paint = frame.paint;
  const bool up = frame.cluster.servers[replica.server].up;
  const bool behind = replica.version < store.latest(key) && !replica.has_handed_over();
  paint.fill(box, up ? frame.theme.card : faded(frame.theme.edge, kTint), kControlRadius);
  paint.outline(box, up ? frame.colour(replica.server) : frame.theme.line, kControlRadius, replica.serves ? kLine : 1);
  if (replica.serves) server_switch(frame, replica.server, box, kControlRadius);
  const float height = box.h;
  draw_server_name(frame, replica.server, box.cut_top(height * kNamePart), sizes.plain == Font::kBody);
  const Colour colour = behind ? frame.theme.warning : frame.theme.ink;
  const std::string shorter =
      replica.stands_for == kNobody
          ? ""
          : frame.words("hint-for-short"_word, {badge_text(frame.cluster.badges[replica.stands_for])});
  draw_fitting(frame, box.cut_bottom(height * kStatePart), {replica.state, shorter}, sizes.plain,
               up ? colour : frame.theme.danger);
  draw_fitting(frame, box, {version_text(replica.version, frame.words)}, Font::kTitle, up ? colour : frame.theme.edge);
}

/// An arch from each stand-in to the server that its hint is for: dashed while it waits, and solid once handed over.
void Table::draw_hints(Box sky) const {
  const auto over = [&](ServerId server) {
    return cell(sky, std::ranges::find(replicas, server, &Replica::server) - replicas.begin()).at(0.5F, 1);
  };
  for (const Replica& replica : replicas) {
    if (sky.h == 0 || std::ranges::count(replicas, replica.stands_for, &Replica::server) == 0) continue;
    const Arch arch = Arch::across(sky, over(replica.server), over(replica.stands_for));
    if (replica.has_handed_over()) {
      draw_delivery(frame, arch, frame.colour(replica.stands_for));
      continue;
    }
    const auto points = trace(arch);
    for (std::size_t i = 1; i < points.size(); ++i) frame.paint.dashed(points[i - 1], points[i], frame.theme.muted);
    frame.paint.arrow(arch.pull, arch.to, kArrowHead, frame.theme.muted);
    if (sky.h >= kRoomForRemark)
      frame.paint.pill(arch(kRemarkAlong), frame.words("not-handed"_word), Font::kSmall, frame.theme.muted, sky);
  }
}

void Table::draw_overlap(Box rows, Box label) const {
  const auto went_through = [&](const std::optional<Store::Exchange>& last) {
    return last && last->key == key && last->outcome != Outcome::kDropped;
  };
  if (!went_through(store.last_write()) || !went_through(store.last_read()) || !frame.view.draft.empty()) return;
  const std::size_t written = store.last_write()->answers.size();
  const std::size_t read = store.last_read()->answers.size();
  const std::string overlap = frame.words("overlap"_word);
  const std::string why =
      written + read > replicas.size()
          ? frame.words("sure-overlap"_word, {grouped(written), grouped(read), grouped(replicas.size())})
          : overlap;
  bool found = false;
  for (std::size_t i = 0; i < replicas.size(); ++i) {
    const ServerId server = replicas[i].server;
    if (answer_of(store.last_write(), key, server) == nullptr || answer_of(store.last_read(), key, server) == nullptr)
      continue;
    found = true;
    frame.paint.fill(cell(rows, i).inset(-sizes.gap / 3, -sizes.gap / 3), faded(frame.theme.good, kTint),
                     kControlRadius);
    draw_fitting(frame, cell(label, i), {why, overlap}, sizes.bold, frame.theme.good);
  }
  if (!found && store.last_read()->outcome != Outcome::kHit)
    draw_fitting(frame, label, {frame.words("no-overlap"_word)}, sizes.bold, frame.theme.warning);
}

std::vector<std::string> Table::picked_for(const RequestRow& row) const {
  const std::vector<std::string>& draft = frame.view.draft;
  std::vector<std::string> picked;
  for (const Replica& replica : replicas) {
    const std::string& name = frame.cluster.servers[replica.server].name;
    if (!draft.empty() && draft[0] == row.verb && can_answer(replica) &&
        std::count(draft.begin() + 1, draft.end(), name) > 0)
      picked.push_back(name);
  }
  return picked;
}

std::string Table::command_for(const RequestRow& row, const std::string& name, std::uint32_t quorum) const {
  std::vector<std::string> picked = picked_for(row);
  if (std::erase(picked, name) == 0) picked.push_back(name);
  if (picked.empty()) return "draft";
  std::string names;
  for (const std::string& each : picked) names += ' ' + quote(each);
  const auto able = std::ranges::count_if(replicas, [&](const Replica& replica) { return can_answer(replica); });
  if (picked.size() < std::min<std::size_t>(quorum, able)) return cat({"draft ", row.verb, names});
  return cat({"draft\n", row.verb, " ", key_name(key), names});
}

void Table::draw_row(const RequestRow& row, const std::optional<Store::Exchange>& last, std::uint32_t quorum,
                     Box& box) const {
  const Painter& paint = frame.paint;
  const bool hidden = &row == &kReadRow && !frame.view.shows("owners"_part);
  paint.text(box.cut_top(sizes.label).at(0, kLabelUnderPlot) + Vec{sizes.gap / 2, 0},
             frame.words(row.title, {hidden ? "?" : grouped(quorum)}), sizes.bold, frame.theme.ink, kLeft, box.w);
  const Box cells = box.cut_top(sizes.cell);
  const std::vector<std::string> picked = picked_for(row);
  for (std::size_t i = 0; i < replicas.size(); ++i) {
    const Box place = cell(cells, i);
    const std::string& name = frame.cluster.servers[replicas[i].server].name;
    const bool offered = frame.view.offers(Control::kRequests) && !frame.controls.are_absent() &&
                         can_answer(replicas[i]) && place.w >= kTouchTarget;
    const Store::Answer* answer = picked.empty() ? answer_of(last, key, replicas[i].server) : nullptr;
    const bool is_picked = std::ranges::count(picked, name) > 0;

    std::string text = offered ? frame.words(is_picked ? "picked"_word : "answers-first"_word) : "";
    std::string shorter = offered && !is_picked ? frame.words("tap"_word) : "";
    if (&row == &kWriteRow && picked.empty() && store.is_on_its_way(replicas[i].server, key)) {
      text = frame.words("on-its-way"_word);
      shorter = frame.words("on-its-way-short"_word);
    }
    Colour ink = is_picked ? frame.theme.ink : frame.theme.muted;
    if (answer != nullptr) {
      const bool refused = last->outcome == Outcome::kDropped;
      shorter = refused ? "×" : version_text(answer->version, frame.words);
      text = frame.words(refused ? "too-few"_word : row.answered, {shorter});
      ink = frame.theme.card;
      const Colour usual = answer->version < store.latest(key) ? frame.theme.warning : frame.theme.ink;
      paint.fill(place, refused ? frame.theme.danger : usual, kControlRadius);
    } else {
      if (offered) paint.fill(place, frame.theme.card, kControlRadius);
      paint.outline(place, offered ? ink : frame.theme.line, kControlRadius, is_picked ? kHeavyLine : 1);
    }
    draw_fitting(frame, place, {text, shorter}, answer != nullptr || is_picked ? sizes.bold : sizes.plain, ink);
    if (!offered) continue;
    const Button pick{.id = cat({row.verb, ":", name}),
                      .label = frame.words(row.spoken, {name}),
                      .command = command_for(row, name, quorum)};
    if (frame.controls.area(pick, place).hovered) paint.outline(place, frame.theme.ink, kControlRadius, kLine);
  }
}

void draw_quorum(const Frame& listed, Box box) {
  const Frame frame = with_leaving_servers(listed);
  const Result<const Store*> store = store_of(frame.scene.sim);
  if (!store) return draw_refusal(frame, box, store.error());
  const std::uint32_t key = requested_key(frame.scene);
  const QuorumSizes& sizes = size_class(kQuorumSizes, box.h);
  const Table table{frame, **store, key, replicas_of(frame.scene, key, frame.words), sizes};
  const float rows = 2 * (sizes.label + sizes.cell);
  const float sky = frame.cluster.store.hints ? sizes.sky : std::min(sizes.sky, sizes.gap);
  box = Box::around(box.centre(), box.w,
                    std::min(box.h, sizes.title + sizes.note + sky + sizes.card + rows + sizes.label));

  const TonedHeadline top = request_headline(frame.scene, frame.words);
  frame.paint.text(box.cut_top(sizes.title).centre(), top.text.caption, sizes.heading, colour_of(frame.theme, top.tone),
                   kCentre, box.w);
  frame.paint.text(box.cut_top(sizes.note).at(0.5F, 0) + Vec{0, kGap}, top.text.note, sizes.plain, frame.theme.muted,
                   kCentre, box.w);
  if (table.replicas.empty()) return;

  box = Box::around(box.centre(),
                    std::min(box.w, kWidestColumn * real(std::max<std::size_t>(table.replicas.size(), 2))), box.h);
  table.draw_hints(box.cut_top(sky));
  const Box cards = box.cut_top(sizes.card);
  for (std::size_t i = 0; i < table.replicas.size(); ++i) table.draw_card(table.replicas[i], table.cell(cards, i));
  table.draw_overlap({box.x, box.y + sizes.label, box.w, rows}, {box.x, box.y + rows, box.w, sizes.label});
  table.draw_row(kWriteRow, table.store.last_write(), frame.cluster.store.write_quorum, box);
  table.draw_row(kReadRow, table.store.last_read(), frame.cluster.store.read_quorum, box);
}

Sentences say_quorum(const Facts& facts) {
  Sentences all{store_headline_in_words(facts.scene, facts.words)};
  const Result<const Store*> store = store_of(facts.scene.sim);
  if (!store) return all;
  const std::uint32_t key = requested_key(facts.scene);
  for (const Replica& replica : replicas_of(facts.scene, key, facts.words)) {
    std::vector<std::string> notes{version_text(replica.version, facts.words), replica.state};
    for (const RequestRow* row : {&kWriteRow, &kReadRow}) {
      const std::optional<Store::Exchange>& last = row == &kWriteRow ? (*store)->last_write() : (*store)->last_read();
      if (const Store::Answer* answer = answer_of(last, key, replica.server);
          answer != nullptr && last->outcome != Outcome::kDropped)
        notes.push_back(facts.words(row->answered, {version_text(answer->version, facts.words)}));
    }
    all.push_back(cat({name_of((*store)->members(), replica.server), ": ", join_given(notes, ", "), "."}));
  }
  return all;
}

const Registered<Picture> kQuorumPicture({.name = "quorum",
                                          .wanted =
                                              [](const Scene& scene) { return store_picture(scene) == "quorum"_part; },
                                          .room = {.has_heading = false, .shows_load = true},
                                          .draw = draw_quorum,
                                          .say = say_quorum});

}  // namespace
}  // namespace ringlab::stage
