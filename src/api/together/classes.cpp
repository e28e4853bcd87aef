#include "api/together/classes.hpp"

#include <algorithm>
#include <utility>

#include "api/saves.hpp"
#include "core/each_of.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace reckon::api::classes {
namespace {

together::Markbook open_markbook(const json::Value& state) {
  if (!state) return {};
  return read_save(state, {together::markbook_format, together::markbook_version}, [&](int /*version*/) {
    auto book = json::read<together::Markbook>(state);
    for (const together::Assignment& assignment : book.sets) {
      together::key_of(assignment.game, assignment.link);
      for (const std::string& code : assignment.codes) together::read_link(code);
    }
    return book;
  });
}

Listed listed(const together::Assignment& assignment) {
  return {assignment, title_of(assignment), assignment.day, static_cast<int>(assignment.codes.size())};
}

Opened opened(const together::Assignment& assignment) {
  std::vector<std::pair<play::Result, std::string>> claims;
  std::size_t length = 1;
  for (const std::string& code : assignment.codes) {
    claims.emplace_back(together::read_link(code).result, code);
    length = std::max(length, claims.back().first.marks.size());
  }
  std::stable_sort(claims.begin(), claims.end(), [](const auto& one, const auto& other) {
    return lower_case(one.first.name) < lower_case(other.first.name);
  });

  const together::Set set(assignment.game, assignment.link, length);
  Opened page{listed(assignment)};
  std::vector<play::Result> results;
  for (const auto& [claim, code] : claims) {
    results.push_back(checked(set, claim));
    page.codes.push_back(code);
  }
  page.grid = grid_of(set, results);
  for (std::size_t index = 0; !results.empty() && index < set.puzzles.size(); ++index)
    page.reviews.push_back(review_of(set, index, results));
  page.csv = csv_of(page.grid);
  return page;
}

}  // namespace

Page keep_class(const Request& request) {
  Page page{open_markbook(request.state)};
  together::Markbook& book = page.state;
  const std::vector<together::Pasted> links = together::find_links(request.paste.value_or(""));
  if (request.paste && links.empty())
    throw InputError("There is no hand-in link in that text. Pupils get theirs when they finish the set.");

  const std::optional<together::NamedSet> set = request.set ? request.set : commonest_set(links);
  together::Assignment* const assignment = set ? &book.keep(*set, request.today) : nullptr;
  page.remarks = hand_in(assignment, links);
  if (assignment != nullptr && request.forget) {
    book.sets.erase(book.sets.begin() + (assignment - book.sets.data()));
  } else if (assignment != nullptr) {
    if (request.remove) std::erase(assignment->codes, *request.remove);
    page.opened = opened(*assignment);
  }
  page.sets = each_of(book.sets, listed);
  return page;
}

}  // namespace reckon::api::classes
