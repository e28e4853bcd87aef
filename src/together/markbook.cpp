#include "together/markbook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/text.hpp"
#include "core/words.hpp"
#include "together/name.hpp"

namespace reckon::together {
namespace {

std::pair<GameName, std::string> identity_of(const NamedSet& set) {
  return {set.game, play::to_query(key_of(set.game, set.link))};
}

NamedSet set_claimed(const Claim& claim) { return {claim.game, claim.result.link}; }

/// Whether `later` is what `earlier` became with more work. What is over never changes, and time only passes.
bool carries_on(const play::Result& later, const play::Result& earlier) {
  if (later.marks.size() < earlier.marks.size()) return false;
  return std::equal(earlier.marks.begin(), earlier.marks.end(), later.marks.begin(),
                    [](const play::Mark& was, const play::Mark& is) {
                      return was.is_over() ? was == is : was.time <= is.time && was.hints <= is.hints;
                    });
}

bool has_answers(const play::Result& result) {
  return std::any_of(result.marks.begin(), result.marks.end(),
                     [](const play::Mark& mark) { return !mark.answer.empty(); });
}

class Tray {
 public:
  explicit Tray(Assignment& assignment) : assignment_(assignment) {
    for (const std::string& code : assignment.codes) kept_.push_back(read_link(code).result);
  }

  /// The message has no line yet.
  Remark take(const Claim& claim, const std::string& code) {
    const play::Result& result = claim.result;
    const std::string& name = result.name;
    if (identity_of(set_claimed(claim)) != identity_of(assignment_)) {
      return {Receipt::other_set,
              fmt::format("{}’s link is for another set ({}).", name, title_of(set_claimed(claim)))};
    }
    Remark remark{Receipt::added, fmt::format("{} handed in.", name)};
    for (std::size_t at = 0; at < kept_.size(); ++at) {
      const play::Result& other = kept_[at];
      if (!is_same_name(other.name, name)) {
        if (other.marks == result.marks && has_answers(result))
          remark = {Receipt::doubtful,
                    fmt::format("{} has the very answers and times of {}.", name, other.name)};
      } else if (carries_on(other, result)) {
        return {Receipt::repeated, fmt::format("{}’s link is repeated, and counts once.", name)};
      } else if (carries_on(result, other)) {
        kept_[at] = result;
        assignment_.codes[at] = code;
        return {Receipt::updated, fmt::format("{} handed in more work.", name)};
      } else {
        remark = {Receipt::doubtful,
                  fmt::format("There is another {} with other work. Both are kept.", name)};
      }
    }
    if (kept_.size() >= most_hand_ins) {
      return {Receipt::no_room,
              fmt::format("{} is left out: a set holds at most {} hand-ins.", name, most_hand_ins)};
    }
    if (remark.receipt == Receipt::added && result.link != assignment_.link)
      remark = {Receipt::doubtful, fmt::format("{} played these puzzles with other settings.", name)};
    kept_.push_back(result);
    assignment_.codes.push_back(code);
    return remark;
  }

 private:
  Assignment& assignment_;
  std::vector<play::Result> kept_;
};

}  // namespace

Assignment& Markbook::keep(const NamedSet& set, Date today) {
  const auto wanted = identity_of(set);
  for (Assignment& kept : sets) {
    if (identity_of(kept) == wanted) return kept;
  }
  return *sets.insert(sets.begin(), {{set.game, Set(set.game, set.link).terms.link}, today});
}

std::optional<NamedSet> commonest_set(const std::vector<Pasted>& links) {
  std::optional<NamedSet> commonest;
  std::map<std::pair<GameName, std::string>, int> counts;
  int most = 0;
  for (const Pasted& link : links) {
    if (!link.claim) continue;
    const int count = ++counts[{link.claim->game, play::to_query(link.claim->result.link)}];
    if (count > most) commonest = set_claimed(*link.claim);
    most = std::max(most, count);
  }
  return commonest;
}

std::vector<Remark> hand_in(Assignment* assignment, const std::vector<Pasted>& links) {
  std::optional<Tray> tray;
  if (assignment != nullptr) tray.emplace(*assignment);
  std::vector<Remark> remarks;
  for (const Pasted& link : links) {
    const std::string whose =
        link.name.empty() ? "A link" : fmt::format("What seems to be {}’s link", link.name);
    Remark remark = link.claim ? tray.value().take(*link.claim, link.code)
                               : Remark{Receipt::damaged, fmt::format("{} {}.", whose, link.trouble())};
    if (links.size() > 1) remark.message.insert(0, fmt::format("Line {}: ", link.line));
    remark.code = link.code;
    remarks.push_back(std::move(remark));
  }
  return remarks;
}

std::string title_of(const NamedSet& set) {
  const play::Game::Facts& facts = game_of(set.game).facts;
  const play::Options key = key_of(set.game, set.link);
  std::string title(facts.title);
  if (key.contains("sprint")) title += " sprint";
  if (const auto count = play::number_in(key, "count", "The count", 1, play::longest_run))
    title += " · " + counted(static_cast<int>(*count), facts.noun);
  for (const char* const name : {"level", "preset", "today", "daily", "plate", "numbers"}) {
    if (const auto value = play::text_in(key, name)) title += " · " + *value;
  }
  if (const auto chapter = play::text_in(key, "chapter")) title += " · chapter " + *chapter;
  for (const char* const name : {"seed", "sprint"}) {
    if (const auto seed = play::text_in(key, name)) title += " · seed " + printable(*seed);
  }
  return title;
}

}  // namespace reckon::together
