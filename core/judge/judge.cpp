#include "core/judge/judge.h"

#include "core/base/text.h"
#include "core/judge/trials.h"
#include "core/words/literal.h"

namespace ringlab::judge {

std::string Verdict::message(const Words& words) const {
  std::vector<std::string> sentences;
  sentences.reserve(says.size());
  for (const Phrase& phrase : says) sentences.push_back(words(phrase));
  return join(sentences, " ");
}

std::vector<Run> Trial::runs() const {
  Interview unanswered;
  conduct(unanswered);
  return unanswered.runs();
}

Verdict Trial::verdict(std::span<const Reply> replies) const {
  Interview answered(replies);
  return conduct(answered);
}

std::span<const Trial> trials() {
  static const Trial all[] = {
      {"next-point", "search", "trial-next-point"_word, next_point},
      {"on-a-point", "search", "trial-on-a-point"_word, on_a_point},
      {"past-the-end", "wrap", "trial-past-the-end"_word, past_the_end},
      {"no-points", "empty", "trial-no-points"_word, no_points},
      {"wide-range", "range", "trial-wide-range"_word, wide_range},
      {"same-hash", "stable", "trial-same-hash"_word, same_hash},
      {"scattered", "", "trial-scattered"_word, scattered},
      {"keys-wrap", "wrap", "trial-keys-wrap"_word, keys_wrap},
      {"point-count", "", "trial-point-count"_word, point_count},
      {"keys-search", "search", "trial-keys-search"_word, keys_search},
      {"same-points", "stable", "trial-same-points"_word, same_points},
      {"any-order", "order", "trial-any-order"_word, any_order},
      {"balanced", "balance", "trial-balanced"_word, balanced},
      {"weighted", "weights", "trial-weighted"_word, weighted},
      {"joining", "join", "trial-joining"_word, joining},
      {"leaving", "leave", "trial-leaving"_word, leaving},
      {"no-servers", "empty", "trial-no-servers"_word, no_servers},
      {"one-winner", "collision", "trial-one-winner"_word, one_winner},
      {"loser-stays", "collision", "trial-loser-stays"_word, loser_stays},
      {"copies-in-order", "copies", "trial-copies-in-order"_word, copies_in_order},
      {"copies-end", "copies", "trial-copies-end"_word, copies_end},
  };
  return all;
}

std::span<const Check> checks() {
  static constexpr Check kChecks[] = {{"search", "trial-next-point"_word},    {"wrap", "trial-past-the-end"_word},
                                      {"empty", "trial-no-points"_word},      {"stable", "trial-same-points"_word},
                                      {"order", "trial-any-order"_word},      {"join", "trial-joining"_word},
                                      {"leave", "trial-leaving"_word},        {"range", "trial-wide-range"_word},
                                      {"balance", "trial-balanced"_word},     {"weights", "trial-weighted"_word},
                                      {"collision", "trial-one-winner"_word}, {"copies", "trial-copies-in-order"_word}};
  return kChecks;
}

Result<std::vector<const Trial*>> trials_named(std::string_view id) {
  std::vector<const Trial*> found;
  std::vector<std::string_view> known;
  for (const Trial& trial : trials()) {
    if (!id.empty() && (trial.id == lower(id) || trial.check == lower(id))) found.push_back(&trial);
    known.push_back(trial.id);
  }
  for (const Check& check : checks()) known.push_back(check.id);
  if (found.empty()) return refuse(unknown("check", id, known));
  return found;
}

}  // namespace ringlab::judge
