#pragma once

#include <string_view>
#include <utility>

#include "json/codec.hpp"
#include "play/turn.hpp"
#include "play/view.hpp"

// Every `GAME.play` method is this, with the game's own board.
namespace reckon::api {

struct PlayRequest : play::Request {
  json::Value state;  ///< The save from the last move, of any version. Without it a game begins.
  /// In its place, from a caller in C++ that still has it. Years of history are then not read again.
  const play::Save* opened = nullptr;
};
BOOST_DESCRIBE_STRUCT(PlayRequest, (play::Request), (state))

template <class Board>
struct Played {
  play::Save state;
  play::View view;
  Board board;

  BOOST_DESCRIBE_CLASS(Played, (), (state, view, board), (), ())
};

/// Fills a new save from one of version 1.
using Migration = void (*)(const json::Value& old, Date today, play::Save& save);

/// Throws an InputError with the code `bad_save` for a save that is damaged, or from a later version.
play::Save open_save(const play::Game& game, Migration migrate, const PlayRequest& request);

template <class Board>
Played<Board> play_turn(const play::Game& game, Migration migrate, Board (*board_of)(const play::Save&),
                        const PlayRequest& request) {
  Played<Board> played{open_save(game, migrate, request)};
  play::Reply reply = take_turn(game, played.state, request);
  played.view = view_of(game, played.state, request, std::move(reply));
  played.board = board_of(played.state);
  return played;
}

constexpr std::string_view play_example =
    R"({"move": {"type": "hint"}, "today": "2026-03-14", "luck": "maple"})";

}  // namespace reckon::api
