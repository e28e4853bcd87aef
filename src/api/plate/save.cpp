#include "api/plate/save.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "api/plate/fields.hpp"
#include "api/save.hpp"
#include "api/values.hpp"
#include "core/text.hpp"
#include "expr/dialect.hpp"
#include "plate/game/issuers.hpp"

namespace reckon::api::plates {
namespace {

constexpr SaveFormat plates_format{"reckon-plates", 1};

/// In the order of the alternatives of `Source`.
constexpr std::array<std::string_view, 4> source_kinds = {"dealt", "typed", "daily", "set"};
constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::size_t plates_per_digit = 4;

/// One hexadecimal digit for each four plates, lowest first, without the zeros at the end.
std::string write_plate_set(const plate::PlateSet& plates) {
  std::string text;
  for (std::size_t first = 0; first < plates.size(); first += plates_per_digit) {
    std::size_t digit = 0;
    for (std::size_t bit = 0; bit < plates_per_digit; ++bit) digit |= plates[first + bit] ? 1U << bit : 0U;
    text += hex_digits[digit];
  }
  return text.erase(text.find_last_not_of('0') + 1);
}

plate::PlateSet read_plate_set(const Field& field) {
  plate::PlateSet plates;
  const std::string& text = field.string();
  if (text.size() * plates_per_digit > plates.size() ||
      text.find_first_not_of(hex_digits) != std::string::npos) {
    field.reject("at most 2,500 hexadecimal digits");
  }
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t digit = hex_digits.find(text[at]);
    for (std::size_t bit = 0; bit < plates_per_digit; ++bit)
      plates[at * plates_per_digit + bit] = (digit >> bit & 1) != 0;
  }
  return plates;
}

int write_count(int count) { return std::min(count, largest_count); }
int read_count(const Field& field) { return field.integer(0, largest_count); }
int read_hints(const Field& field) { return field.integer(0, plate::most_hints); }

std::string read_answer_text(const Field& field) {
  if (count_characters(field.string()) > expr::max_answer_characters)
    field.reject("no longer than an answer");
  return field.string();
}

Json write_ending(const plate::Ending& ending) {
  return {{"answer", or_null(ending.answer)}, {"mode", name(ending.mode)}, {"points", ending.points}};
}

plate::Ending read_ending(const Field& field) {
  plate::Ending ending{std::nullopt, read_mode(field["mode"]), read_count(field["points"])};
  if (field["answer"]) ending.answer = read_answer_text(field["answer"]);
  return ending;
}

plate::Source read_source(const Field& field) {
  const std::string_view kind = source_kinds.at(field["kind"].choice(source_kinds));
  if (kind == "dealt") return plate::source::Dealt{};
  if (kind == "typed") return plate::source::Typed{};
  if (kind == "daily") return plate::source::Daily{field["date"].date()};
  const plate::SetRecipe recipe = read_recipe(field);
  deal_set(recipe);  // refuses a set that cannot exist
  return plate::source::Set{recipe, field["index"].integer(0, recipe.count - 1)};
}

int read_issuer(const Field& field) {
  std::array<std::string_view, plate::issuers.size()> ids;
  std::transform(plate::issuers.begin(), plate::issuers.end(), ids.begin(),
                 [](const auto& each) { return each.id; });
  return static_cast<int>(field.choice(ids));
}

Json write_puzzle(const plate::Puzzle& puzzle) {
  return {{"plate", to_string(puzzle.deal.plate)},
          {"issuer", plate::issuers.at(puzzle.deal.issuer).id},
          {"night", puzzle.deal.night},
          {"source", write_source(puzzle.source)},
          {"hints", puzzle.hints},
          {"goal_shown", puzzle.goal_shown},
          {"draft", puzzle.draft},
          {"ending", or_null(puzzle.ending, write_ending)}};
}

plate::Puzzle read_puzzle(const Field& field) {
  return {{read_plate(field["plate"]), read_issuer(field["issuer"]), field["night"].boolean()},
          read_source(field["source"]),
          read_hints(field["hints"]),
          field["goal_shown"].boolean(),
          read_answer_text(field["draft"]),
          field["ending"] ? std::optional(read_ending(field["ending"])) : std::nullopt};
}

Json write_history(const plate::History& history) {
  Json hints = Json::array();
  for (const auto& [digits, taken] : history.hints)
    hints.push_back({{"plate", to_string(digits)}, {"hints", taken}});
  Json days = Json::array();
  for (const auto& [date, day] : history.days) {
    days.push_back(write_ending(day.ending));
    days.back()["date"] = to_string(date);
    days.back()["hints"] = day.hints;
  }
  return {{"seen", write_plate_set(history.seen)},
          {"solved", write_plate_set(history.solved)},
          {"closed", write_plate_set(history.closed)},
          {"hints", std::move(hints)},
          {"days", std::move(days)},
          {"levels", write_levels(history)},
          {"modes", write_modes(history)},
          {"best_streak", write_count(history.best_streak)}};
}

plate::History read_history(const Field& field) {
  plate::History history{read_plate_set(field["seen"]), read_plate_set(field["solved"]),
                         read_plate_set(field["closed"])};
  for (const Field& owed : field["hints"].items(plate::Plate::count)) {
    history.hints[read_plate(owed["plate"])] = read_hints(owed["hints"]);
  }
  for (const Field& day : field["days"].items(most_days)) {
    history.days[day["date"].date()] = {read_hints(day["hints"]), read_ending(day)};
  }
  for (std::size_t level = 0; level < history.levels.size(); ++level) {
    const Field record = field["levels"][plate::level_names.at(level)];
    history.levels.at(level) = {read_count(record["solved"]), read_count(record["unaided"]),
                                read_count(record["shown"]), read_count(record["skipped"])};
  }
  for (std::size_t mode = 0; mode < history.solves_by_mode.size(); ++mode) {
    history.solves_by_mode.at(mode) = read_count(field["modes"][plate::mode_names.at(mode)]);
  }
  history.best_streak = read_count(field["best_streak"]);
  return history;
}

}  // namespace

Json write_source(const plate::Source& source) {
  Json json = Json::object();
  if (const auto* const daily = std::get_if<plate::source::Daily>(&source))
    json["date"] = to_string(daily->date);
  if (const auto* const set = std::get_if<plate::source::Set>(&source)) {
    json = write_recipe(set->recipe);
    json["index"] = set->index;
  }
  json["kind"] = source_kinds.at(source.index());
  return json;
}

Json write_levels(const plate::History& history) {
  Json levels;
  for (std::size_t level = 0; level < history.levels.size(); ++level) {
    const plate::LevelRecord& record = history.levels.at(level);
    levels[std::string(plate::level_names.at(level))] = {{"solved", write_count(record.solved)},
                                                         {"unaided", write_count(record.unaided)},
                                                         {"shown", write_count(record.shown)},
                                                         {"skipped", write_count(record.skipped)}};
  }
  return levels;
}

Json write_modes(const plate::History& history) {
  Json modes;
  for (std::size_t mode = 0; mode < history.solves_by_mode.size(); ++mode) {
    modes[std::string(plate::mode_names.at(mode))] = write_count(history.solves_by_mode.at(mode));
  }
  return modes;
}

Json write_game(const plate::Game& game) {
  Json save = {{"format", plates_format.name},
               {"version", plates_format.version},
               {"seed", game.seed},
               {"deals", write_count(game.deals)},
               {"pick", pick_name(game.pick)},
               {"mode", name(game.mode)},
               {"switches", write_tools(game.switches)},
               {"puzzle", write_puzzle(game.puzzle)},
               {"points", write_count(game.points)},
               {"streak", write_count(game.streak)},
               {"history", write_history(game.history)}};
  if (game.waiting) save["waiting"] = write_puzzle(*game.waiting);
  return save;
}

plate::Game read_game(const Field& state) {
  return read_save(state, plates_format, [](const Field& save) -> plate::Game {
    return {save["seed"].seed_word(),
            read_count(save["deals"]),
            read_pick(save["pick"]),
            read_mode(save["mode"]),
            read_switches(save["switches"]),
            read_puzzle(save["puzzle"]),
            read_count(save["points"]),
            read_count(save["streak"]),
            read_history(save["history"]),
            save["waiting"] ? std::optional(read_puzzle(save["waiting"])) : std::nullopt};
  });
}

}  // namespace reckon::api::plates
