#pragma once

#include "core/lesson/scene/scene.h"

/// The scene in words. The stage's captions and what a screen reader hears both come from here, so they agree.
namespace ringlab {

/// The one figure that the picture is about.
struct Headline {
  std::string figure;  ///< May be empty, as may the others.
  std::string caption;
  std::string note;
  std::string brief;  ///< One word in place of the caption, where that has no room.
};

enum class Tone { kNeutral, kGood, kWarning, kBad };

/// A headline that may be good or bad news.
struct TonedHeadline {
  Headline text;
  Tone tone = Tone::kNeutral;
};

/// What kind of news it is that a request ended so.
constexpr Tone tone_of(Outcome outcome) {
  if (outcome == Outcome::kWritten) return Tone::kNeutral;
  if (outcome == Outcome::kHit) return Tone::kGood;
  return outcome == Outcome::kStale ? Tone::kWarning : Tone::kBad;
}

/// The latest change, if it can be drawn on the keys that there are now.
const Change* shown_change(const Scene& scene);

/// How far the followed key would go to reach the crossed server, in turns clockwise. It is the mistake that a learner
/// would have made: backwards if that server's point is the one just behind the key, and otherwise too far on.
std::optional<double> crossed_way(const Scene& scene);

struct Preview {
  Hash at;
  std::uint32_t badge;
};

/// The previewed server, if it has not joined and the ring has one point for each server.
std::optional<Preview> preview(const Scene& scene);

Headline headline(const Scene& scene, const Words& words);

/// What the picture calls a key: "user:7", or for one that is a position, "key 54".
std::string key_label(const Scene& scene, const Words& words, std::string_view key);

/// How the followed key finds its owner, such as "hash(user:7) mod 4 = 0".
std::string lookup_rule(const Scene& scene, const Words& words, std::string_view key);
/// The whole of it in a sentence.
std::string lookup_sentence(const Scene& scene, const Words& words, std::string_view key);

/// On a scale of whole numbers, the probe is at the nearest of them.
std::optional<Hash> probe_place(const Scene& scene);

/// Where the probe is, and in the note whose it would be. Empty without a probe or a ring.
std::optional<Headline> probe_reading(const Scene& scene, const Words& words);

/// Where each point is, on a ring that has few enough to list; otherwise empty.
std::string points_in_words(const Scene& scene, const Words& words);

/// What the learner should know about the settings: that no server is up, or that one has no effect now.
std::vector<std::string> notices(const Scene& scene, const Words& words);

// The most bytes of a key's name that are shown.
constexpr std::size_t kKeyInSentence = 48;
constexpr std::size_t kKeyInHeadline = 24;

/// A server's name, cut to a length that a sentence can hold.
std::string name_of(const Cluster& cluster, std::size_t id);
/// What follows the share of keys moved: "of keys moved, all to cache-e".
std::string moved_caption(const Movement& movement, const Change& change, const Words& words);
/// "Split", for a hot key that is cooled that way.
Word cure_title(Cure cure);
/// "A" for `cache-a`.
std::string badge_text(std::uint32_t badge);
/// The strategy or system, as a learner knows it.
std::string rule_title(const Cluster& cluster, const Words& words);

}  // namespace ringlab
