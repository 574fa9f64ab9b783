#pragma once

#include <optional>
#include <set>

#include "core/judge/judge.h"
#include "core/placement/position.h"

namespace ringlab::judge {

/// The answer when there is no server.
constexpr std::string_view kNone = "none";

struct NamedPoint {
  Position at;
  std::string server;
  auto operator<=>(const NamedPoint&) const = default;
};

/// A question about an owner, and what the ring said.
struct Answer {
  std::string call;  ///< The question as code: `at(92)`.
  std::string key;   ///< Empty if it was about a bare position.
  Position at = 0;
  std::string owner;  ///< Empty if the program did not get that far.
};

/// A trial's side of the conversation. A trial is conducted twice: with no replies, to collect its lines, and then with
/// the replies, to read them. So it must ask all its questions before it looks at `protocol_failure` or at any answer.
class Interview {
 public:
  explicit Interview(std::span<const Reply> replies = {});

  // The lines that have no answer.
  void start(std::uint32_t vnodes);
  void point(std::string_view name, Position at);
  void add(std::string_view name, std::uint32_t weight = 1);
  void remove(std::string_view name);

  Answer at(Position position);
  Position hash(std::string_view text);
  /// Asks for the key's owner, and takes its hash as known.
  Answer owner(std::string_view key, Position at);
  /// Sorted.
  std::vector<NamedPoint> points();
  std::vector<std::string> copies(std::size_t count, std::string_view key);

  /// What follows goes to another process.
  void start_new_process();

  /// Why the answers cannot be judged, if they cannot: the program stopped, or said something that is no answer.
  [[nodiscard]] std::optional<Verdict> protocol_failure() const;
  /// Whether each line that came back is the answer to its question, even if the program then stopped.
  [[nodiscard]] bool answers_line_up() const;
  [[nodiscard]] bool timed_out() const;

  [[nodiscard]] std::vector<Run> runs() const;

 private:
  struct Process {
    Run run;
    std::vector<std::string> calls;  ///< The questions so far, as code.
  };

  /// The next line of the reply, if there is one.
  std::optional<std::string_view> ask(std::string_view line, std::string call);
  void tell(std::string_view line);
  std::string read_name(std::string_view word);
  Position read_position(std::string_view word);
  /// Notes that the latest answer makes no sense.
  void misread(std::string_view said, Word mistake);
  [[nodiscard]] std::optional<Verdict> stop_of(std::size_t process) const;

  std::span<const Reply> replies_;
  std::vector<std::vector<std::string_view>> heard_;  ///< The lines of each reply.
  std::vector<Process> processes_{1};
  std::set<std::string, std::less<>> names_;          ///< All that this ring has been given.
  std::set<std::string, std::less<>> earlier_names_;  ///< The same for the rings before it.
  std::optional<Verdict> nonsense_;
};

/// `copies(3, "user:7")`.
std::string copies_call(std::size_t count, std::string_view key);

}  // namespace ringlab::judge
