#pragma once

#include <functional>

#include "core/lesson/questions/drill_kinds.h"

/// What the generated rounds are built with.
namespace ringlab {

/// The names of `cache-a` and those after it, each with a space before it.
std::string cache_list(std::uint32_t servers);
/// The commands that put that many on the stage, and that put them on a ring.
std::string list_of(std::uint32_t servers);
std::string ring_of(std::uint32_t servers, std::uint32_t vnodes);
/// "2 in 7".
std::string some_in(const Words& words, std::uint32_t some, std::uint32_t all);

/// A round whose stage is made by `asked`, and then changed by `answered`. Both are commands, one on each line.
Round staged(const RoundSource& from, const std::string& asked, const std::string& answered);

/// An answer that is offered. The reply to a wrong one names the mistake that leads to it.
struct Offer {
  std::string text;
  std::string mistake;
};

/// Gives the round a question with one right answer among these, in some order. A wrong one that comes to the same
/// text as another is left out. All are Markdown.
void ask(Round& round, const RoundSource& from, const std::string& text, const std::string& right,
         const std::vector<Offer>& wrong, const std::string& reason);

/// The same where the answers are the stage's servers, in order, and `mistake` replies to each that is not `right`.
void ask_for_servers(Round& round, const std::string& text, std::span<const ServerId> right,
                     const std::function<std::string(ServerId)>& mistake, const std::string& reason);

/// Servers called `N8` and so on, far enough apart that there is room for a key between any two.
struct SmallRing {
  static constexpr Position kSize = 64;

  std::vector<Position> positions;  ///< Rising.

  SmallRing(std::size_t servers, Random& random);

  /// Counting goes on round the ring, so there is a server before the first and after the last.
  [[nodiscard]] Position at(std::size_t server) const { return positions[server % positions.size()]; }
  [[nodiscard]] std::size_t before(std::size_t server) const {
    return (server + positions.size() - 1) % positions.size();
  }
  [[nodiscard]] std::string name(std::size_t server) const { return "N" + std::to_string(at(server)); }
  /// The commands that put it on the stage, with no colours.
  [[nodiscard]] std::string commands() const;
};

}  // namespace ringlab
