#include "api/plate/deal.hpp"

#include "core/text.hpp"
#include "plate/game/answers.hpp"
#include "plate/teach/difficulty.hpp"
#include "plate/teach/today.hpp"

namespace reckon::api {
namespace {

std::vector<plate::Deal> deals_asked_for(const PlateNewRequest& request) {
  if (!request.date) {
    return plate::deal_set({required(request.seed).word, request.count.value_or(1),
                            level_of(request.level.value_or(plate::Pick::random)),
                            request.tools.value_or(plate::all_switches)});
  }
  const char* const other = request.seed    ? "seed"
                            : request.count ? "count"
                            : request.level ? "level"
                                            : "tools";
  if (request.seed || request.count || request.level || request.tools) {
    throw InputError("A date has one daily plate, so it cannot go with " + quote(other) + ".");
  }
  return {plate::daily_deal(*request.date)};
}

}  // namespace

PlateNewResult deal_plates(const PlateNewRequest& request) {
  const plate::ToolSet tools = request.tools.value_or(plate::all_switches).switched_on();
  PlateNewResult result{.seed = request.seed};
  for (const plate::Deal& deal : deals_asked_for(request)) {
    DealtPlate dealt{written(deal)};
    if (request.answers) {
      const plate::AnswerKey key = answer_key(deal.plate, tools);
      dealt.basic = typeset(key.basic);
      if (key.shortest) dealt.shortest = typeset(*key.shortest);
    }
    result.plates.push_back(std::move(dealt));
  }
  return result;
}

PlateTodayResult deal_today(const PlateTodayRequest& request) {
  PlateTodayResult result{request.date};
  for (const plate::Deal& deal : plate::todays_plates(request.date)) {
    result.plates.push_back({written(deal), difficulty(deal.plate), par_of(deal.plate)});
  }
  return result;
}

}  // namespace reckon::api
