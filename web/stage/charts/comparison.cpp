// The compared strategies on the learner's own cluster and change.
#include "core/base/text.h"
#include "web/stage/charts/chart.h"
#include "web/stage/kit/marks.h"

namespace ringlab::stage {
namespace {

constexpr room::WholeStage kRoom;
constexpr Vec kLargestCard{860, 540};
constexpr float kWidthForMargins = 300;
constexpr Vec kRoomyTable{520, 300};
constexpr float kFootnoteRow = 14;
constexpr float kHeightForUnits = 220;

struct TableSizes {
  float widest_names;
  float names_part;      ///< The most of the width that they take.
  float column_ends[4];  ///< As parts of the width that the names leave. The last one's gap may overhang.
  float column_gap;
  float header;
  float title_down;
  bool wordy;  ///< There is room for units under the titles, and for whole phrases in cells.
  Font names;
  Font figures;
};
constexpr TableSizes kRoomySizes{.widest_names = 130,
                                 .names_part = 1,
                                 .column_ends = {0.25F, 0.5F, 0.75F, 1},
                                 .column_gap = 18,
                                 .header = 44,
                                 .title_down = 0.3F,
                                 .wordy = true,
                                 .names = Font::kBold,
                                 .figures = Font::kBody};
constexpr TableSizes kTightSizes{.widest_names = 96,
                                 .names_part = 0.34F,
                                 .column_ends = {0.28F, 0.525F, 0.815F, 1.02F},
                                 .column_gap = kSmallGap,
                                 .header = kCaptionRow,
                                 .title_down = 0.4F,
                                 .wordy = false,
                                 .names = Font::kSmall,
                                 .figures = Font::kSmall};
constexpr float kUnitDown = 0.7F;

// In a row this high a bar goes under its figure; in a lower one, faintly behind it.
constexpr float kRowForBarBelow = 30;
constexpr float kBarBelow = 6;
constexpr float kBarBehindOpacity = 0.25F;

// In multiples of the ideal.
constexpr double kBadBalance = 1.5;
constexpr double kBadMovement = 3;

struct Column {
  Word title;
  Word unit;
  double (*size)(
      const StrategyResult&);  ///< The figure itself, so that bars start at zero. Less is better in every column.
  std::string (*text)(const StrategyResult&);
  bool (*is_bad)(const StrategyResult&) = nullptr;  ///< Whether it is so far from the ideal that it should stand out.
  bool needs_every_key = false;                     ///< Leaving keys with no owner would pass for a good result.
};

constexpr Column kColumns[] = {
    {"column-balance"_word, "column-balance-unit"_word, [](const StrategyResult& t) { return t.imbalance; },
     [](const StrategyResult& t) { return decimal(t.imbalance, 2) + "×"; },
     [](const StrategyResult& t) { return t.imbalance > kBadBalance; }, true},
    {"column-moved"_word, "column-moved-unit"_word, [](const StrategyResult& t) { return t.moved; },
     [](const StrategyResult& t) { return percent(t.moved); },
     [](const StrategyResult& t) { return t.moved > kBadMovement * t.least; }},
    {"column-memory"_word, "column-memory-unit"_word,
     [](const StrategyResult& t) { return static_cast<double>(t.cost.bytes); },
     [](const StrategyResult& t) { return bytes_text(t.cost.bytes); }},
    {"column-work"_word, "column-work-unit"_word, [](const StrategyResult& t) { return t.cost.steps; },
     [](const StrategyResult& t) { return decimal(t.cost.steps, 1); }},
};

struct Grid {
  Grid(const TableSizes& chosen, float width)
      : sizes(chosen), names(std::min(width * sizes.names_part, sizes.widest_names)), columns(width - names) {}

  [[nodiscard]] Box cell(Box row, const Column& column) const {
    const std::ptrdiff_t index = &column - kColumns;
    const float start = index == 0 ? 0 : sizes.column_ends[index - 1];
    row.cut_left(names + columns * start);
    return row.cut_left(columns * (sizes.column_ends[index] - start) - sizes.column_gap);
  }

  const TableSizes& sizes;
  float names;
  float columns;
};

void draw_header(const Frame& frame, const Grid& grid, Box row) {
  for (const Column& column : kColumns) {
    const Box at = grid.cell(row, column);
    frame.paint.text(at.at(0, grid.sizes.title_down), frame.words(column.title), grid.sizes.names, frame.theme.ink,
                     kLeft, at.w + 1);
    if (grid.sizes.wordy)
      frame.paint.note(at.at(0, kUnitDown), frame.words(column.unit), kLeft,
                       at.w + (grid.sizes.column_gap - kSmallGap));
  }
}

/// For a table too narrow to have them under the titles: the units of the two columns whose figures do not show theirs.
std::string units_in_a_line(const Frame& frame) {
  const auto unit = [&](const Column& column) { return frame.words(column.title) + ": " + frame.words(column.unit); };
  return unit(kColumns[0]) + ". " + unit(kColumns[std::size(kColumns) - 1]);
}

/// A figure, with a bar that compares it with the worst in its column.
void draw_cell(const Frame& frame, const Grid& grid, Box row, const Column& column, std::string_view strategy,
               const StrategyResult& trial) {
  double worst = std::numeric_limits<double>::min();
  for (const Result<StrategyResult>& other : frame.chart_data.trials())
    worst = std::max(worst, other ? column.size(*other) : 0);
  const Box at = grid.cell(row, column);
  const float wide = at.w * frame.motion.ease(cat({strategy, column.title.id}), real(column.size(trial) / worst));
  const bool bad = column.is_bad != nullptr && column.is_bad(trial);
  const Colour colour = bad ? frame.theme.danger : frame.theme.edge;
  Vec figure = at.at(0, 0.5F);
  if (row.h >= kRowForBarBelow) {
    frame.paint.fill({at.x, figure.y + kMediumGap, wide, kBarBelow}, colour, kSmallRadius);
    figure.y -= kMediumGap;
  } else {
    frame.paint.fill({at.x, at.y + 2, wide, at.h - kTightGap}, faded(colour, kBarBehindOpacity), kSmallRadius);
  }
  const bool unowned = column.needs_every_key && trial.unowned > 0;
  frame.paint.text(figure,
                   unowned
                       ? frame.words(grid.sizes.wordy ? "unowned"_word : "none"_word, {whole_percent(trial.unowned)})
                       : column.text(trial),
                   grid.sizes.figures, unowned || bad ? frame.theme.danger : frame.theme.ink);
}

void draw_comparison(const Frame& frame, Box box) {
  const Painter& paint = frame.paint;
  const Change& change = frame.chart_data.compared();
  const std::span<const Result<StrategyResult>> trials = frame.chart_data.trials();
  box = Box::around(box.centre(), std::min(box.w, kLargestCard.x), std::min(box.h, kLargestCard.y));
  const auto title = [&](Word word) {
    return frame.words(word,
                       {grouped(change.before.up()), grouped(change.after.up()), percent(frame.chart_data.least())});
  };
  Box inside = draw_titled_card(frame, box, title("compare-title"_word), title("compare-title-short"_word));
  if (inside.w < kWidthForMargins) inside = inside.inset(-kLargeGap, 0);
  const Grid grid(inside.w >= kRoomyTable.x && inside.h >= kRoomyTable.y ? kRoomySizes : kTightSizes, inside.w);
  const bool footnote =
      std::ranges::any_of(trials, [](const Result<StrategyResult>& t) { return t && t->ignores_weights; });
  if (footnote)
    paint.note(inside.cut_bottom(kFootnoteRow).at(0, kLabelUnderPlot), "* " + frame.words("ignores-weights"_word),
               kLeft, inside.w);
  if (!grid.sizes.wordy && inside.h >= kHeightForUnits)
    paint.note(inside.cut_bottom(kFootnoteRow).at(0, kLabelUnderPlot), units_in_a_line(frame), kLeft, inside.w);
  draw_header(frame, grid, inside.cut_top(grid.sizes.header));

  const float high = inside.h / real(strategies().size());
  for (std::size_t i = 0; i < strategies().size(); ++i) {
    const Strategy& strategy = strategies()[i];
    const Box row = inside.cut_top(high);
    paint.line(row.at(0, 0), row.at(1, 0), frame.theme.line);
    paint.text(row.at(0, 0.5F), frame.words(strategy.title) + (footnote && !strategy.uses.weights ? " *" : ""),
               grid.sizes.names, frame.theme.ink, kLeft, grid.names - kSmallGap);
    if (i >= trials.size()) continue;
    if (trials[i]) {
      for (const Column& column : kColumns) draw_cell(frame, grid, row, column, strategy.name, *trials[i]);
    } else {
      paint.note({row.x + grid.names, row.centre().y}, frame.words("over-a-limit"_word), kLeft, row.w - grid.names);
    }
  }
}

Sentences say_comparison(const Facts& facts) { return comparison_in_words(facts.chart_data, facts.words); }

const Registered<Chart> kComparisonChart({.name = "compare"_part,
                                          .title = "part-compare"_word,
                                          .in_menu = true,
                                          .room = always<kRoom>,
                                          .draw = draw_comparison,
                                          .say = say_comparison});

}  // namespace
}  // namespace ringlab::stage
