#include "api/method.hpp"
#include "api/plate/check.hpp"
#include "api/plate/deal.hpp"
#include "api/plate/play.hpp"
#include "api/plate/solve.hpp"
#include "api/plate/typing.hpp"

namespace reckon::api {

std::span<const Method> plate_methods() {
  static const std::vector<Method> methods = {
      method<solve_plate>("plate.solve", "Give a plate's level, its most basic answer and a shortest one",
                          R"({"plate": "1372", "tools": ["sqrt", "factorial"]})"),
      method<check_plate>("plate.check", "Say whether an equation solves a plate",
                          R"({"plate": "1372", "equation": "1 = 3! - 7 + 2"})"),
      method<deal_plates>("plate.new",
                          "Deal a set of different plates from a seed, or the daily plate of a date",
                          R"({"seed": "maple", "count": 3, "level": "easy", "answers": true})"),
      method<deal_today>("plate.today", "Deal the five plates of a day, which rise in difficulty",
                         R"({"date": "2026-03-14"})"),
      method<list_issuers>("plate.issuers", "List the fictional states that issue plates", "{}",
                           Audience::page),
      method<type_on_plate>("plate.type",
                            "Turn typed forms into symbols, and say what a half-typed answer holds",
                            R"json({"plate": "1372", "text": "1=sqrt(3*", "caret": 9})json", Audience::page),
      method<plates::take_turn>("plate.play", "Make a move in a game of Plates", play_example,
                                Audience::page),
  };
  return methods;
}

}  // namespace reckon::api
