#pragma once

#include "core/lesson/record/grades.h"
#include "core/present/announcement.h"
#include "core/present/onward.h"
#include "core/present/summary.h"
#include "web/bridge/blocks.h"
#include "web/stage/stage.h"

/// All that the page shows of a session.
namespace ringlab::bridge {

/// The latest of something that happens again and again. `serial` counts the times.
template <class T>
struct Latest {
  T value;
  std::uint32_t serial = 0;

  void renew(T next) {
    value = std::move(next);
    ++serial;
  }
};

/// What the panel has from earlier turns, and from the stage.
struct Recent {
  Latest<std::string> announcement;
  Latest<Answered> answer;
  Latest<std::string> progress;
  std::vector<std::string> sentences;
};

inline auto step_entries(const Session& session) {
  return each(session.steps(), [&](const Step& step) {
    const StepProgress* progress = session.progress().find(step.id);
    return object<"StepEntry">("id"_f = step.id, "title"_f = step.title, "chapter"_f = step.chapter,
                               "takeaway"_f = step.takeaway, "seen"_f = progress != nullptr,
                               "done"_f = progress != nullptr && progress->done);
  });
}

inline auto last_page(const Ending& end) {
  int count = 0;
  const auto numbered = [&](const Prose& prose) { return block({"/" + std::to_string(count++), 0, prose}); };
  const auto card = [](const Recalled& it) {
    return object<"Recalled">("step"_f = it.step, "title"_f = it.title, "done"_f = it.done, "takeaway"_f = it.takeaway,
                              "scene"_f = it.scene);
  };
  return object("complete"_f = end.complete, "title"_f = end.title, "blocks"_f = each(end.text, numbered),
                "recap"_f = each(end.recap, card), "again"_f = button(end.again));
}

/// What a pointer could pick out on the stage: any key, and these servers.
inline auto pointable(const Scene& scene) {
  constexpr std::size_t kServersOffered = 50;
  const std::span<const Server> servers = scene.sim.cluster().servers;
  const std::size_t count = scene.view.shows("owners"_part) ? std::min(servers.size(), kServersOffered) : 0;
  return object("keys"_f = scene.view.shows("keys"_part),
                "servers"_f = each(servers.first(count), [](const Server& server) { return server.name; }));
}

inline auto stage_in_words(const Session& session, const std::vector<std::string>& more_notes) {
  Summary text = stage_summary(session.scene(), session.words());
  text.notes.insert(text.notes.end(), more_notes.begin(), more_notes.end());
  return object("caption"_f = text.caption, "columns"_f = text.columns, "rows"_f = text.rows, "notes"_f = text.notes);
}

inline auto panel(const Session& session, const Recent& recent) {
  // "sheet" is a page of text with no stage; "stage" is a figure with no text.
  using Layout = OneOf<"split", "sheet", "stage">;
  const Lesson& lesson = session.lesson();
  const StepPlayer& player = session.player();
  const std::size_t minutes = (lesson.minutes * session.steps().size() + lesson.steps.size() - 1) / lesson.steps.size();
  const Button next = onward(session);
  const std::span<const Beat> beats = player.beats();
  const bool caused = beats.size() > 1 && beats[beats.size() - 2].action;
  const Answered& answer = recent.answer.value;

  return object<"Panel">(
      "lesson"_f =
          object("id"_f = lesson.id, "title"_f = lesson.title, "minutes"_f = minutes, "language"_f = lesson.language),
      "steps"_f = step_entries(session), "index"_f = session.index(),
      "layout"_f = Layout(session.is_figure() ? 2 : int{session.scene().view.shows("sheet"_part)}),
      "blocks"_f = each(blocks_of(session), block),
      // The main button. With no command, it shows `ending`.
      "onward"_f = button(next),
      "ending"_f = next.command.empty() ? std::optional(last_page(ending(session))) : std::nullopt,
      // The latest beat that is showing, and the label of the button that led to it.
      "beat"_f = player.progress().beat, "cause"_f = caused ? beats[beats.size() - 2].action->label : "",
      "midDrill"_f = player.is_in_mid_drill(), "canGoBack"_f = session.index() > 0 || player.can_go_back(),
      // How far a replay of the scene's requests has got, from 0 to 1.
      "replayed"_f = player.replay() != nullptr ? std::optional(player.replay()->progress()) : std::nullopt,
      "offScript"_f = off_script_notice(session), "pointable"_f = pointable(session.scene()),
      "summary"_f = stage_in_words(session, recent.sentences),
      "announcement"_f = object("serial"_f = recent.announcement.serial, "text"_f = recent.announcement.value),
      // How many times the cluster has changed, or a request has been sent by hand.
      "changes"_f = session.events().latest<ClusterChanged>().times + session.events().latest<RequestSent>().times,
      "answer"_f = object("serial"_f = recent.answer.serial, "step"_f = answer.step, "question"_f = answer.question,
                          "guess"_f = answer.guess, "correct"_f = answer.right),
      "progress"_f =
          object("serial"_f = recent.progress.serial, "completed"_f = completed(session.steps(), session.progress()),
                 "answered"_f = has_answered(session.steps(), session.progress()),
                 "score"_f = score(session.steps(), session.progress())));
}

class PanelFeed {
 public:
  using Panel = decltype(panel(std::declval<Session>(), {}));

  /// Empty if the page has it already.
  std::optional<Panel> next(const Session& session, const stage::Stage& stage) {
    if (!session.has_lesson()) return std::nullopt;
    const News news = session.events().take(seen_);
    const bool refused = std::exchange(refusals_, stage.refusals()) != stage.refusals();
    std::vector<std::string> sentences = stage.sentences(session);
    if (!news.changed && !refused && sentences == recent_.sentences) return std::nullopt;

    recent_.sentences = std::move(sentences);
    if (refused || !news.events.empty())
      recent_.announcement.renew(refused ? stage.refusal() : announcement(news, session.scene(), session.words()));
    if (const auto* answered = news.find<Answered>()) recent_.answer.renew(*answered);
    if (std::string saved = session.save(); saved != recent_.progress.value) recent_.progress.renew(std::move(saved));

    Panel now = panel(session, recent_);
    if (now == sent_) return std::nullopt;
    return sent_ = std::move(now);
  }

 private:
  EventLog::Turn seen_ = 0;
  std::uint32_t refusals_ = 0;
  Recent recent_;
  Panel sent_;
};

}  // namespace ringlab::bridge
