#include "api/plate/lessons.hpp"

#include <utility>

#include "core/each_of.hpp"
#include "expr/print.hpp"
#include "plate/game/answers.hpp"
#include "plate/game/game.hpp"
#include "plate/game/lessons.hpp"
#include "plate/teach/today.hpp"
#include "plate/teach/working.hpp"

namespace reckon::api::plates {
namespace {

NamedTrick named(plate::Trick trick) {
  const plate::TrickRow& row = row_of(trick);
  return {trick, row.name, row.sentence, row.example};
}

std::string praise_for(plate::Likeness likeness) {
  switch (likeness) {
    case plate::Likeness::same: return "You found the same idea as ours.";
    case plate::Likeness::shorter: return "Yours is shorter than the most basic answer!";
    case plate::Likeness::rarer: return "You found a rarer idea than ours!";
    case plate::Likeness::different: break;
  }
  return "You found an idea of your own!";
}

play::Options link_to_chapter(std::size_t chapter) { return {{"chapter", std::to_string(chapter + 1)}}; }

}  // namespace

std::optional<Review> review_of(const play::Save& save, const plate::Challenge& challenge) {
  const play::Attempt& attempt = *save.in_play();
  const bool is_own = attempt.status == play::Status::solved;
  const std::vector<expr::Equation> found = plate::answers_found(attempt);
  if (!challenge.plate.is_in_atlas() || (!terms_of(save).allows_answers() && found.empty()))
    return std::nullopt;
  const plate::ToolSet tools = challenge.tools_left_on();
  const expr::Equation answer = is_own && !found.empty() ? found.front() : hinted_answer(challenge).equation;
  plate::Working working = plate::working_of(answer);
  Review review{std::move(working.left), std::move(working.right)};
  if (const auto trick = challenge.trick_among(plate::tricks_of(answer))) {
    review.trick = named(*trick);
    if (const auto another = unseen_like(challenge.plate, *trick, tools, save.log))
      review.another = {{"plate", to_string(*another)}};
  }
  if (is_own && !found.empty()) review.praise = praise_for(likeness_of(challenge.plate, answer, tools));
  for (const expr::Equation& each : found) review.found.push_back(to_text(each));
  const plate::IdeaTally tally = tally_ideas(challenge.plate, found, tools);
  review.ideas_found = tally.found;
  review.ideas = tally.listed;
  return review;
}

std::optional<Today> today_of(const play::Save& save) {
  if (!save.run || !save.run->key.contains("today")) return std::nullopt;
  return Today{
      plate::par_of(plate::parse_plate(save.in_play()->puzzle)),
      each_of(save.run->attempts, [](const play::Mark& mark) { return plate::stars_of(mark).count; }),
      plate::stars_of(*save.in_play()).shortfall};
}

std::optional<Lesson> lesson_of(const play::Save& save) {
  const auto chapter = save.run ? plate::chapter_in(save.run->key) : std::nullopt;
  if (!chapter) return std::nullopt;
  const plate::Chapter& taught = plate::chapters.at(*chapter);
  const plate::Trick trick = plate::trick_taught(save.run->key, save.in_play()->puzzle).value();
  Lesson lesson{static_cast<int>(*chapter) + 1, named(trick), trick != taught.trick, taught.has_brackets};
  if (const std::size_t next = *chapter + 1; next < plate::chapters.size())
    lesson.next = {link_to_chapter(next), named(plate::chapters[next].trick)};
  return lesson;
}

std::vector<TripStop> trip_of(const play::Save& save) {
  const std::vector<plate::Stop> stops = plate::stops_of(save.log);
  std::vector<TripStop> trip;
  for (std::size_t chapter = 0; chapter < stops.size(); ++chapter) {
    const plate::Stop& stop = stops[chapter];
    const plate::Deal any_plate = plate::deal_lesson(link_to_chapter(chapter)).value().front();
    trip.push_back({link_to_chapter(chapter), written(any_plate).issuer,
                    named(plate::chapters[chapter].trick), stop.plates, stop.finished, stop.solved,
                    chapter == next_stop(stops), stop.last});
  }
  return trip;
}

}  // namespace reckon::api::plates
