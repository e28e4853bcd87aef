#include "digits/game/game.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/each_of.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "digits/game/challenge.hpp"
#include "digits/game/deal.hpp"
#include "digits/game/hints.hpp"
#include "plate/game/rules.hpp"
#include "play/turn.hpp"

namespace reckon::digits {
namespace {

using play::Attempt;
using play::Feedback;
using play::Options;
using play::Terms;

class Digits final : public play::Game {
 public:
  Digits()
      : Game({.title = "Digits",
              .noun = "puzzle",
              .format = "reckon-digits",
              .lendable = {"order"},
              .groups = {"date", "year", "four-fours", "hectoc", "lucky-ticket", "train", "six"},
              .usual_count = 10}) {}

  Options change_settings(const Options& settings, const Options& changes) const override {
    const Options asked = play::overlaid(settings, changes);
    Options plainest{{"preset", std::string(preset_in(asked).id)}};
    if (const auto order = date_order_in(asked)) plainest["order"] = json::name_of(*order);
    return plainest;
  }

  Options read_recipe(const Options& link) const override {
    return {{"preset", std::string(preset_in(link).id)}};
  }

  std::optional<Attempt> read_puzzle(const Options& link) const override {
    if (const auto day = play::text_in(link, "date")) return deal_daily(parse_date(*day));
    const auto typed = play::text_in(link, "digits");
    if (!typed) return std::nullopt;
    const Preset& preset = preset_in(link, "date");
    const Range targets = preset.targets.value_or(Range{});
    const auto target = preset.has_range()
                            ? play::number_in(link, "target", "The target", targets.from, targets.to)
                            : std::nullopt;
    return Attempt::at(described(preset, parse_digits(*typed, preset), target.value_or(targets.from)));
  }

  Options link_to(const Attempt& attempt) const override {
    const Challenge challenge(attempt.puzzle);
    if (challenge.day) return {{"date", to_string(*challenge.day)}};
    Options link{{"digits", challenge.puzzle.digits}, {"preset", std::string(challenge.preset.id)}};
    if (challenge.preset.has_range()) link["target"] = std::to_string(*challenge.puzzle.target);
    return link;
  }

  void validate(const Attempt& attempt) const override {
    if (read_puzzle(link_to(attempt))->puzzle != attempt.puzzle)
      throw InputError(quote(attempt.puzzle) + " is no puzzle of digits.");
  }

  Attempt deal(const Options& settings, play::Series& series, std::string_view /*log*/,
               std::string_view /*luck*/) const override {
    // Dealing a few at a time from one seed keeps a small preset from repeating itself.
    constexpr int batch = 10;
    const int index = std::exchange(series.index, (series.index + 1) % play::largest_count);
    const std::string seed = fmt::format("{} {}", series.seed, index / batch);
    return Attempt::at(deal_puzzles(preset_in(settings), seed, index % batch + 1).back());
  }

  std::vector<Attempt> deal_set(const Options& key, std::string_view seed, std::size_t count) const override {
    return each_of(deal_puzzles(preset_in(key), seed, count),
                   [](const play::Puzzle& puzzle) { return Attempt::at(puzzle); });
  }

  Attempt deal_daily(Date date) const override {
    return Attempt::at(described(find_preset("date"), to_string(date)));
  }

  std::optional<Feedback> submit(Attempt& attempt, const Terms& terms, std::string_view text) const override {
    const Check checked = check(Challenge(attempt.puzzle, terms.deciding("order"), text).puzzle, text);
    if (checked.verdict != expr::Verdict::correct)
      return play::feedback_on(checked.verdict, checked.message, text, checked.place);
    attempt.status = play::Status::solved;
    attempt.answer = to_text(Answer{checked.answer});
    return Feedback{play::Outcome::solved, "Correct!"};
  }

  std::optional<Feedback> hint(Attempt& attempt, const Terms& terms) const override {
    if (attempt.hints >= plate::most_hints) return plate::no_more_hints();
    const Key key = key_to(Challenge(attempt.puzzle, terms.deciding("order")));
    if (!key.preferred) return play::refusal(std::string(lack_of_answer(key)));
    ++attempt.hints;
    return std::nullopt;
  }

  std::vector<std::string> groups(const Attempt& attempt) const override {
    return {std::string(Challenge(attempt.puzzle).preset.id)};
  }

  std::string caption(const Attempt& attempt) const override {
    const Challenge challenge(attempt.puzzle);
    return fmt::format("{} · {}", challenge.preset.title, challenge.title());
  }
};

/// What a link means that names a preset but no one puzzle or set.
play::Move spelled_out(Options link, Date today) {
  const auto names = [&](std::string_view name) { return play::text_in(link, name).has_value(); };
  if (!names("preset") || names("seed") || names("date") || link.contains("daily"))
    return play::move::Open{link};
  const Preset& preset = preset_in(link);
  if (preset.has_range()) {
    const std::string usual =
        preset.has_fixed_digits() ? std::string(preset.example) : std::to_string(today.year);
    link["digits"] = parse_digits(play::text_in(link, "digits").value_or(usual), preset);
    if (!names("target"))
      link =
          play::overlaid(link, {{"seed", link["digits"]}, {"count", std::to_string(preset.targets->size())}});
  } else if (!names("digits")) {
    if (preset.targets) return play::move::Deal{{{"preset", std::string(preset.id)}}, true};
    link["daily"] = "today";
  }
  return play::move::Open{link};
}

std::optional<std::size_t> other_square_made(const play::Save& save, std::string_view text) {
  if (!is_on_board(save) || save.run->at_summary) return std::nullopt;
  const Challenge challenge(save.in_play()->puzzle);
  const Check checked = check(challenge.puzzle, *challenge.preset.targets, text);
  if (checked.verdict != expr::Verdict::correct) return std::nullopt;
  const auto index = static_cast<std::size_t>(*checked.target - challenge.preset.targets->from);
  const bool is_open = index < save.run->attempts.size() && !save.run->attempts[index].is_over();
  return is_open && index != save.run->index ? std::optional(index) : std::nullopt;
}

}  // namespace

const play::Game& game() {
  static const Digits digits;
  return digits;
}

bool is_on_board(const play::Save& save) {
  return save.run && save.run->kind == play::Kind::set &&
         is_board(preset_in(save.run->key), save.run->key.at("seed"));
}

play::Reply take_turn(play::Save& save, play::Request request) {
  if (const auto* open = std::get_if<play::move::Open>(&request.move))
    request.move = spelled_out(open->link, request.today);
  const auto* submit = std::get_if<play::move::Submit>(&request.move);
  const bool is_on_time = request.screen.value_or(save.screen) == save.screen;
  if (const auto square =
          submit != nullptr && is_on_time ? other_square_made(save, submit->text) : std::nullopt) {
    request.screen.reset();
    for (const play::Move& move : {play::Move(play::move::Draft{}), play::Move(play::move::Go{square})}) {
      play::Request on_the_way = request;
      on_the_way.move = move;
      play::take_turn(game(), save, on_the_way);
    }
  }
  return play::take_turn(game(), save, request);
}

}  // namespace reckon::digits
