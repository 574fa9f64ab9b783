#pragma once

#include "core/base/limits.h"
#include "core/config/system.h"
#include "core/keys/escapes.h"
#include "core/lesson/format/links.h"
#include "core/lesson/player/config_editor.h"
#include "core/lesson/record/link.h"
#include "core/sim/analysis/key_list.h"
#include "core/words/translating.h"
#include "web/bridge/exercise.h"
#include "web/bridge/overlay.h"
#include "web/bridge/panel.h"
#include "web/bridge/reading.h"
#include "web/wire/keys.h"

/// All that the lesson's page can ask of its module.
namespace ringlab::bridge {

using Text = const std::string&;

/// As much of a replay as the page does between two looks at its input.
constexpr std::uint64_t kReplaySlice = 3 * limits::kFrameWork;

struct Context {
  Session& session;
  stage::Stage& stage;
  stage::Atlas& atlas;
  PanelFeed panels;
  decltype(overlay(std::declval<stage::Stage>())) overlay_sent;
  /// The config that was last asked about, which the page may then send to be used. A long one is slow to read.
  std::string config;
  std::vector<std::string> pools;
  ReadingPage page;  ///< The one that was last asked for.

  const std::vector<std::string>& pools_of(Text text) {
    if (text != config) pools = pools_in(config = text);
    return pools;
  }
};

/// `config` is whether one is in the text. A figure made from the link also needs `controlCommands`: the `controls`,
/// `drag` and `speed` lines, which a link leaves out.
inline auto scene_link(Context& c) {
  c.session.finish_replay();
  const State& state = c.session.scene().sim.state();
  const bool config = state.cluster->config() != nullptr || (state.change && state.change->before.config() != nullptr);
  return unless_refused(c.session.link(), [&](Text text) {
    return object("text"_f = text, "config"_f = config, "controlCommands"_f = control_commands(c.session.scene().view));
  });
}

inline auto step_links(Context& c, Text step) {
  const Lesson& lesson = c.session.lesson();
  const std::optional<std::size_t> index = lesson.find(step);
  return each(index ? links_in(lesson.steps[*index]) : std::vector<const Span*>(),
              [](const Span* span) { return object("target"_f = span->link, "line"_f = span->line); });
}

inline auto own_keys(Context& c, Text keys, KeyFormatName format) {
  constexpr std::size_t kRows = 200;
  std::vector<KeyRemark> remarks;
  const auto row = [](const std::vector<std::string>& cells) {
    return std::tuple(printable(cells[0]), cells[1], cells[2]);
  };
  return unless_refused(
      place_key_list(c.session.scene().sim, keys, key_format(format), kRows, remarks), [&](const PlacedKeys& it) {
        return object<"PlacedKeys">("total"_f = it.total, "moved"_f = it.moved, "rows"_f = each(it.rows, row),
                                    "counts"_f = it.counts, "remarks"_f = each(remarks, key_remark));
      });
}

/// Empty if that block is not a table that is showing. Those inside a `more` block are "ID/0", "ID/1" and so on.
inline std::optional<decltype(table({}, 0))> table_part(Context& c, Text id, std::size_t part) {
  for (const Block& shown : blocks_of(c.session)) {
    const auto* prose = std::get_if<Prose>(&shown.content);
    if (shown.id == id && prose != nullptr && prose->style == Prose::Style::kTable) return table(*prose, part);
    const auto* more = std::get_if<MoreBlock>(&shown.content);
    for (std::size_t i = 0; more != nullptr && i < more->prose.size(); ++i) {
      if (shown.id + "/" + std::to_string(i) == id && more->prose[i].style == Prose::Style::kTable)
        return table(more->prose[i], part);
    }
  }
  return std::nullopt;
}

/// A stored notebook without the text boxes of these names, and what they held: step, box and text.
inline auto extract_boxes(Context& /*context*/, Text saved, const std::vector<std::string>& boxes) {
  return unless_refused(read_notebook(saved), [&](Notebook notebook) {
    std::vector<std::tuple<std::string, std::string, std::string>> extracted;
    for (auto& [step, page] : notebook) {
      for (Text box : boxes) {
        if (const auto held = page.typed.extract(box)) extracted.emplace_back(step, box, held.mapped());
      }
    }
    return object("rest"_f = extracted.empty() ? saved : write_notebook(notebook), "extracted"_f = extracted);
  });
}

/// The open step's page of a stored notebook, by which two of them can be compared.
inline auto open_page_of(Context& c, Text saved) {
  return unless_refused(read_notebook(saved), [&](Notebook notebook) {
    return write_notebook({{c.session.step().id, notebook[c.session.step().id]}});
  });
}

inline Result<decltype(whole_page({}))> lessons_page(Context& c) {
  Result<ReadingPage> page = reading_page(c.session.lesson());
  RINGLAB_TRY(page);
  return whole_page(c.page = std::move(*page));
}

using FigurePictures = decltype(figure_pictures({}, std::declval<Words>(), {}, std::declval<stage::Atlas&>()));

inline Result<FigurePictures> page_figure(Context& c, std::size_t part, const std::vector<std::uint32_t>& widths) {
  const auto* figure = part < c.page.parts.size() ? std::get_if<PageFigure>(&c.page.parts[part]) : nullptr;
  if (figure == nullptr) return refuse("that part of the page is not a figure");
  return figure_pictures(*figure, c.session.words(), widths, c.atlas);
}

inline Result<FigurePictures> block_figure(Context& c, Text id, std::uint32_t width) {
  for (const Block& shown : blocks_of(c.session)) {
    if (const auto* figure = std::get_if<FigureBlock>(&shown.content); figure != nullptr && shown.id == id)
      return figure_pictures({.scene = *figure->scene, .can_live = false}, c.session.words(), {width}, c.atlas);
  }
  return refuse("that block is not a figure that is showing");
}

/// As `StillColours`.
using ColoursName = OneOf<"light", "dark", "page">;

inline std::string still(Context& c, float width, float height, ColoursName colours) {
  return stage::still_of(c.session, c.atlas, {width, height}, static_cast<stage::StillColours>(colours.index));
}

/// A small still of the scene that the commands would lead to. Empty if there is none.
inline std::string thumbnail(Context& c, Text commands, float width, float height) {
  Session copy = c.session;
  return copy.run(commands) ? stage::thumbnail_of(std::move(copy), c.atlas, {width, height}) : "";
}

// clang-format off
inline constexpr auto kCalls = object(
    // Opening a lesson or a figure. `check` is what `ringlab check` does; `warnings` do not stop a lesson from opening.
    "check"_f = [](Context&, Text markdown) { return check_lesson(markdown); },
    "warnings"_f = [](Context&, Text markdown) { return lesson_warnings(markdown); },
    "lesson"_f = [](Context& c, Text markdown) { return c.session.load(markdown); },
    "figure"_f = [](Context& c, Text commands) { return c.session.load_figure(commands); },
    "range"_f = [](Context& c, Text first, Text last) { return c.session.restrict_to(first, last); },
    "audience"_f = [](Context& c, Text learner, bool projected) {
      c.session.set_audience({learner, projected});
      return Result<>{};
    },

    // Commands and queries. `slice` splits a slow one: run `now`, and then `rest`. `share` is the part that `now` covers.
    "run"_f = [](Context& c, Text commands) { return c.session.run(commands); },
    "query"_f = [](Context& c, Text line) {
      c.session.finish_replay();
      return c.session.query(line);
    },
    "enter"_f = [](Context& c, Text line) { return c.session.enter(line); },
    "slice"_f = [](Context& c, Text line) {
      const auto slice = c.session.scene().sim.slice(line);
      return object("now"_f = slice.now, "rest"_f = slice.rest, "share"_f = slice.share);
    },

    // The config box and the list of keys.
    "config"_f = [](Context& c, Text text, Text pool, Text gesture) {
      return edit_config(c.session, text, c.pools_of(text), pool, gesture);
    },
    "cancel"_f = [](Context& c, Text gesture) {
      c.session.cancel(gesture);
      return Result<>{};
    },
    "pools"_f = [](Context& c, Text config) { return c.pools_of(config); },
    "is-config"_f = [](Context&, Text text) { return looks_like_config(text); },
    "place"_f = &own_keys,

    // The learner's own ring.
    "code"_f = [](Context& c, Language language) { return c.session.code(language.index); },
    "keep-code"_f = [](Context& c, Language language, Text code) { return c.session.keep_code(language.index, code); },
    "code-language"_f = [](Context& c) { return c.session.code_language().transform([](auto it) { return Language(it); }); },
    "choose-code-language"_f = [](Context& c, Language language) {
      c.session.choose_code_language(language.index);
      return Result<>{};
    },
    "runs"_f = [](Context& c, AttemptName attempt) { return runs_of(c.session, attempt); },
    "replies"_f = [](Context& c, AttemptName attempt, const std::vector<std::vector<RunReply>>& replies) {
      return take_replies(c.session, attempt, replies);
    },

    // What is stored or shared, as versioned text.
    "save"_f = [](Context& c) { return c.session.save(); },
    "restore"_f = [](Context& c, Text saved) { return c.session.restore(saved); },
    "catch-up"_f = [](Context& c, Text saved) { return c.session.catch_up(saved); },
    "save-notebook"_f = [](Context& c) { return c.session.save_notebook(); },
    "restore-notebook"_f = [](Context& c, Text saved) { return c.session.restore_notebook(saved); },
    "catch-up-notebook"_f = [](Context& c, Text saved) { return c.session.catch_up_notebook(saved); },
    "extract-boxes"_f = &extract_boxes,
    "open-page-of"_f = &open_page_of,
    "typed"_f = [](Context& c, Text box) { return c.session.typed(box); },
    "type"_f = [](Context& c, Text box, Text text) { return c.session.type(box, text); },
    "link"_f = &scene_link,
    "open"_f = [](Context& c, Text link) { return c.session.open_link(link); },
    "open-as-figure"_f = [](Context& c, Text link) { return c.session.open_link_as_figure(link); },

    // For a long replay, whose progress is the panel's `replayed`.
    "advance-replay"_f = [](Context& c) {
      c.session.advance_replay(kReplaySlice);
      return Result<>{};
    },
    "stop-replay"_f = [](Context& c) {
      c.session.stop_replay();
      return Result<>{};
    },

    // What to show. `panel` and `overlay` give null if the page has them already; ask after each change and frame.
    "panel"_f = [](Context& c) { return c.panels.next(c.session, c.stage); },
    "overlay"_f = [](Context& c, bool even_if_same) {
      auto now = overlay(c.stage);
      return even_if_same || now != c.overlay_sent ? std::optional(c.overlay_sent = std::move(now)) : std::nullopt;
    },
    "table"_f = &table_part,
    "still"_f = &still,
    "thumbnail"_f = &thumbnail,
    "block-figure"_f = &block_figure,
    "links"_f = &step_links,
    "word"_f = [](Context& c, Text id, const std::vector<std::string>& values) {
      return c.session.words()(id, std::vector<std::string_view>(values.begin(), values.end()));
    },

    // The open lesson's reading page, a figure by its place among the parts, and a page of the manual.
    "page"_f = &lessons_page,
    "page-figure"_f = &page_figure,
    "document"_f = [](Context&, Text markdown) { return unless_refused(document_page(markdown), whole_page); },
    "placeholder"_f = [](Context& c, std::uint32_t width, std::uint32_t height) {
      return placeholder(stage::placeholder_of(c.session, c.atlas, {static_cast<float>(width), static_cast<float>(height)}));
    },

    // Worksheets, and translating.
    "worksheet-drills"_f = [](Context& c) {
      return each(worksheet_drills(c.session.lesson()), [](const SheetDrill& it) { return object("title"_f = it.title, "inLesson"_f = it.in_lesson); });
    },
    "worksheet"_f = [](Context& c, const std::vector<std::size_t>& drills, std::uint32_t rounds, Text id) {
      return unless_refused(worksheet(c.session.lesson(), drills, rounds, id), [&](const std::vector<SheetQuestion>& sheet) {
        return each(sheet, [&](const SheetQuestion& it) { return sheet_question(it, c.session.words(), c.atlas); });
      });
    },
    "words-block"_f = [](Context&) { return words_block(); },
    "untranslated"_f = [](Context& c) {
      return each(left_in_english(c.session.lesson().words, c.session.lesson().language), [](const Word& word) { return std::pair(std::string(word.id), std::string(word.text)); });
    },
    "number"_f = [](Context& c, double whole) { return c.session.words().number(grouped(static_cast<std::uint64_t>(whole))); },

    // Uses a twin's control in the next frame, with a slider's index or a field's text.
    "use"_f = [](Context& c, Text id, Text text) {
      c.stage.use(id, text);
      return Result<>{};
    });
// clang-format on

}  // namespace ringlab::bridge
