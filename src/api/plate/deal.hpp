#pragma once

#include <span>

#include "json/seed.hpp"
#include "plate/shapes.hpp"

namespace reckon::api {

struct PlateNewRequest {
  std::optional<json::Seed> seed;
  std::optional<int> count;
  std::optional<plate::Pick> level;
  std::optional<plate::ToolSet> tools;
  std::optional<Date> date;
  bool answers = false;
};
BOOST_DESCRIBE_STRUCT(PlateNewRequest, (), (seed, count, level, tools, date, answers))
constexpr void annotate(json::Notes<PlateNewRequest>& notes) {
  notes[&PlateNewRequest::seed].summary("Needed unless there is a date");
  notes[&PlateNewRequest::count].within(1, plate::SetRecipe::most_plates).summary("How many (default: 1)");
  notes[&PlateNewRequest::level].summary("By default, random");
  notes[&PlateNewRequest::tools].summary("Only plates that these tools can solve (default: all)");
  notes[&PlateNewRequest::date].summary("The daily plate of this day, in place of a seed and its settings");
  notes[&PlateNewRequest::answers].summary(
      "Add each plate's most basic answer, and a shorter one if there is one");
}

struct DealtPlate : plate::WrittenDeal {
  std::optional<plate::TypesetAnswer> basic;
  std::optional<plate::TypesetAnswer> shortest;
};
BOOST_DESCRIBE_STRUCT(DealtPlate, (plate::WrittenDeal), (basic, shortest))
constexpr void annotate(json::Notes<DealtPlate>& notes) { notes.omits_empty_optionals = true; }

struct PlateNewResult {
  std::vector<DealtPlate> plates;
  std::optional<json::Seed> seed;
};
BOOST_DESCRIBE_STRUCT(PlateNewResult, (), (plates, seed))
constexpr void annotate(json::Notes<PlateNewResult>& notes) { notes.omits_empty_optionals = true; }

PlateNewResult deal_plates(const PlateNewRequest& request);

struct PlateTodayRequest {
  Date date;
};
BOOST_DESCRIBE_STRUCT(PlateTodayRequest, (), (date))
constexpr void annotate(json::Notes<PlateTodayRequest>& notes) { notes[&PlateTodayRequest::date].required(); }

struct TodaysPlate : plate::WrittenDeal {
  int difficulty = 0;
  int par = 0;
};
BOOST_DESCRIBE_STRUCT(TodaysPlate, (plate::WrittenDeal), (difficulty, par))
constexpr void annotate(json::Notes<TodaysPlate>& notes) {
  notes[&TodaysPlate::difficulty].summary("From 0 to 100");
  notes[&TodaysPlate::par].summary("The fewest operations that solve it without Expert tools");
}

struct PlateTodayResult {
  Date date;
  std::vector<TodaysPlate> plates;
};
BOOST_DESCRIBE_STRUCT(PlateTodayResult, (), (date, plates))

PlateTodayResult deal_today(const PlateTodayRequest& request);

struct PlateIssuersRequest {};
BOOST_DESCRIBE_STRUCT(PlateIssuersRequest, (), ())

struct PlateIssuersResult {
  std::span<const plate::Issuer> issuers;
};
BOOST_DESCRIBE_STRUCT(PlateIssuersResult, (), (issuers))

inline PlateIssuersResult list_issuers(const PlateIssuersRequest&) { return {plate::issuers}; }

}  // namespace reckon::api
