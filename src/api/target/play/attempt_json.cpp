#include "api/target/play/attempt_json.hpp"

#include <algorithm>

#include "api/place.hpp"
#include "api/target/params.hpp"
#include "api/values.hpp"
#include "core/text.hpp"
#include "target/play/typing.hpp"

namespace reckon::api {
namespace {

using target::Attempt;
using target::Hint;
using target::Join;
using target::Table;

Json join_json(const Join& join) {
  return {{"left", join.left}, {"operator", name(join.op)}, {"right", join.right}};
}

Join read_playable_join(const Field& saved, const Table& table) {
  const Join join = read_join(saved);
  if (table.refusal(join)) saved.reject("a step that can be played");
  return join;
}

Json card_view(const Table& table, std::size_t slot) {
  const target::Fraction value = table.slots()[slot]->value;
  const auto fills_slot = [&](const Join& join) { return join.right == slot; };
  const bool is_made = std::any_of(table.joins().begin(), table.joins().end(), fills_slot);
  return {{"text", to_string(value)},
          {"numerator", to_string(target::Fraction{value.numerator})},
          {"denominator", value.denominator == 1 ? Json() : Json(std::to_string(value.denominator))},
          {"from", is_made ? Json(table.history(slot)) : Json()}};
}

Json hint_view(const Hint& hint, const Table& table, std::string_view when_stuck) {
  Json view = {{"kind", "none"}, {"text", describe(hint, table, when_stuck)}};
  if (hint.join) {
    view.update(join_json(*hint.join));
    view["kind"] = "step";
  } else if (hint.undo > 0) {
    view["steps"] = hint.undo;
    view["kind"] = "undo";
  }
  return view;
}

}  // namespace

target::Time read_now(const Field& params) { return params["now"].wide_integer(0, latest_time / 2); }

Join read_join(const Field& join) {
  const auto slot = [&](const char* key) -> std::size_t {
    return join[key].integer(0, target::most_numbers - 1);
  };
  return {slot("left"), target::read_operator(join["operator"].string()), slot("right")};
}

Json attempt_save(const Attempt& attempt) {
  Json save = {{"steps", list_of(attempt.table.joins(), join_json)},
               {"hints", attempt.hints_taken},
               {"draft", attempt.draft}};
  if (const auto& hint = attempt.hint) {
    save["hint"] = {{"undo", hint->undo}, {"step", or_null(hint->join, join_json)}};
  }
  return save;
}

Attempt read_attempt(const Field& save, Table fresh) {
  Attempt attempt{std::move(fresh)};
  for (const Field& step : save["steps"].items(target::most_numbers)) {
    attempt.table.play(read_playable_join(step, attempt.table));
  }
  attempt.hints_taken = save["hints"].integer(0, Attempt::most_hints_counted);
  attempt.set_draft(save["draft"].string());
  if (const Field hint = save["hint"]) {
    attempt.hint.emplace().undo = hint["undo"].wide_integer(0, std::ssize(attempt.table.joins()));
    if (const Field step = hint["step"]) attempt.hint->join = read_playable_join(step, attempt.table);
  }
  return attempt;
}

Json attempt_view(const Attempt& attempt, std::string_view hint_when_stuck) {
  const Table& table = attempt.table;
  const target::Typing typing = follow_draft(table, attempt.draft);
  Json view = {{"numbers", table.dealt()},
               {"operators", to_json(table.operators())},
               {"slots", Json::array()},
               {"newest", table.joins().empty() ? Json() : Json(table.joins().back().right)},
               {"steps", steps_as_text(table.steps())},
               {"hint", attempt.hint ? hint_view(*attempt.hint, table, hint_when_stuck) : Json()},
               {"hints_taken", attempt.hints_taken},
               {"draft", attempt.draft},
               {"typing", {{"total", or_null(typing.total)}, {"spent", typing.spent}}}};
  for (std::size_t slot = 0; slot < table.slots().size(); ++slot) {
    view["slots"].push_back(table.slots()[slot] ? card_view(table, slot) : Json());
  }
  return view;
}

Json feedback_json(const target::Reply& reply, const Field& move) {
  if (!reply) return nullptr;
  const Field text = move["text"];
  return {{"outcome", name_in(target::Feedback::outcome_names, reply->outcome)},
          {"message", reply->message},
          {"place", reply->span && text ? write_place(text.string(), *reply->span) : Json()}};
}

}  // namespace reckon::api
