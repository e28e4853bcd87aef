// Pasted result links. The input is read as it is, and then again as the body of a code with a true checksum,
// since a fuzzer would never get past that by luck.
#include "harness.hpp"
#include "together/grid.hpp"
#include "together/markbook.hpp"
#include "together/review.hpp"

namespace reckon::fuzz {
namespace {

bool paste(std::string_view text) {
  const std::vector<together::Pasted> links = together::find_links(text);
  for (const together::Pasted& link : links) {
    if (!link.claim) continue;
    require(together::read_link(link.code).result == link.claim->result, "a code that was found reads alone");
    const together::Claim again = together::read_link(write_code(*link.claim));
    require(again.result.name == link.claim->result.name, "a claim that was read can be written");
  }
  const std::optional<together::NamedSet> named = commonest_set(links);
  if (!named) return false;
  together::Markbook book;
  together::Assignment& assignment = book.keep(*named, {2026, 3, 14});
  require(hand_in(&assignment, links).size() == links.size(), "every link gets a remark");

  const play::Result claimed = together::read_link(assignment.codes.at(0)).result;
  const together::Set set(assignment.game, assignment.link, claimed.marks.size());
  const std::vector results{checked(set, claimed)};
  require(checked(set, results[0]) == results[0], "checking twice changes nothing");
  review_of(set, 0, results);
  return !csv_of(grid_of(set, results)).empty();
}

}  // namespace

void result_link(std::string_view input) {
  unless_refused([&] { return paste(input); });
  unless_refused([&] { return paste(together::sealed(input)); });
}

}  // namespace reckon::fuzz
