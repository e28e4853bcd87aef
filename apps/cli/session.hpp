#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "api/play/turn.hpp"
#include "cli/command.hpp"
#include "cli/conversation.hpp"

// The one loop in which the terminal plays every game of the play layer.
namespace reckon::cli {

/// What a game adds to that loop: its own words, and how to draw its board.
class Screen {
 public:
  struct Facts {
    const play::Game& game;
    std::string_view save_name;
    std::string_view welcome;
    std::string_view help;  ///< Of its rules and its own words.
  };

  explicit Screen(Facts known) : facts(known) {}
  virtual ~Screen() = default;

  const Facts facts;

  /// Calls the game's method, keeps the board, and gives the next save with the view.
  virtual std::pair<play::Save, play::View> take_turn(const api::PlayRequest& request) = 0;

  /// The move that one of the game's own words stands for.
  virtual std::optional<play::Move> move_for(const TypedLine& line) const = 0;
  /// For a word that asks to see something, once its move has been made.
  virtual void follow_up(const TypedLine& /*line*/) const {}
  /// True if the line was no answer but something to work out, and that has been shown.
  virtual bool works_out(const TypedLine& /*line*/) const { return false; }

  /// `origin` says where the puzzle came from, unless it was dealt.
  virtual void show_puzzle(const play::View& view, std::string_view origin) const = 0;
  /// After a move that left the same puzzle in play.
  virtual void show_changes(const play::View& view, const play::Move& move) const = 0;
  virtual void show_ending(const play::View& view) const = 0;
  virtual void add_to_summary(const play::View& /*view*/) const {}
};

template <class Board, api::Played<Board> (*method)(const api::PlayRequest&)>
class ScreenOf : public Screen {
 public:
  using Screen::Screen;

  std::pair<play::Save, play::View> take_turn(const api::PlayRequest& request) final {
    api::Played<Board> played = method(request);
    before = std::exchange(board, std::move(played.board));
    return {std::move(played.state), std::move(played.view)};
  }

 protected:
  Board board;
  Board before;  ///< The board before the last move.
};

/// Makes the opening moves, and then the player's.
Exit run_session(Screen& screen, const std::vector<play::Move>& opening);

/// For `hard`, `any` or `level hard`, in the games that have levels.
std::optional<play::Move> level_move(const TypedLine& line);

/// The link that the command line spells: with `daily` for `--date`, and `sprint` holding any `--seed`.
/// `operands` is its name for the puzzle that they give. Nothing if it names no puzzle, day, set or sprint.
std::optional<play::Options> link_in(const Arguments& arguments, std::string_view operands,
                                     const std::vector<std::string_view>& with_operands);

}  // namespace reckon::cli
