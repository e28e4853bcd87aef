#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/date.hpp"
#include "together/pasted.hpp"

// What a teacher keeps: the sets that were given out, and the work that came back.
namespace reckon::together {

constexpr std::string_view markbook_format = "reckon-class";
constexpr int markbook_version = 1;
constexpr std::size_t most_hand_ins = 300;  ///< For one set.

struct NamedSet {
  GameName game = GameName::plates;
  play::Options link;
};
BOOST_DESCRIBE_STRUCT(NamedSet, (), (game, link))

constexpr void annotate(json::Notes<NamedSet>& notes) { notes.require_all(); }

struct Assignment : NamedSet {
  Date day;  ///< When it was first kept.
  /// As they were handed in, so every answer is checked again whenever it is shown.
  std::vector<std::string> codes;
};
BOOST_DESCRIBE_STRUCT(Assignment, (NamedSet), (day, codes))

constexpr void annotate(json::Notes<Assignment>& notes) {
  notes.require_all();
  notes[&Assignment::codes].at_most(most_hand_ins);
}

struct Markbook {
  std::string format{markbook_format};
  int version = markbook_version;
  std::vector<Assignment> sets;  ///< The latest first.

  /// The one that is kept with those puzzles, or else a new one.
  Assignment& keep(const NamedSet& set, Date today);
};
BOOST_DESCRIBE_STRUCT(Markbook, (), (format, version, sets))

constexpr void annotate(json::Notes<Markbook>& notes) { notes.require_all(); }

enum class Receipt : std::uint8_t {
  added,
  updated,   ///< It goes further than that pupil's last, and takes its place.
  doubtful,  ///< Added, but the teacher should look at it.
  repeated,
  other_set,
  damaged,
  no_room,
};
BOOST_DESCRIBE_ENUM(Receipt, added, updated, doubtful, repeated, other_set, damaged, no_room)

/// What became of one pasted link.
struct Remark {
  Receipt receipt = Receipt::added;
  std::string message;
  std::string code;  ///< Unless it is damaged.
};
BOOST_DESCRIBE_STRUCT(Remark, (), (receipt, message, code))

/// The set that most of the links are for.
std::optional<NamedSet> commonest_set(const std::vector<Pasted>& links);

/// Keeps those that belong to the assignment, and remarks on every one. Nobody's work is ever dropped for
/// another's. Without an assignment, all the links must be damaged.
std::vector<Remark> hand_in(Assignment* assignment, const std::vector<Pasted>& links);

/// "Plates · 10 plates · easy · seed otter"
std::string title_of(const NamedSet& set);

}  // namespace reckon::together
