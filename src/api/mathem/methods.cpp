#include "api/mathem/handlers.hpp"
#include "api/method.hpp"

namespace reckon::api {

std::span<const Method> mathem_methods() {
  constexpr Parameter serial{"serial", "string", "The serial number, for a C or J tile"};
  constexpr Parameter batteries{"batteries", "integer", "How many batteries, for a white H"};
  constexpr Parameter ports{"ports", "integer", "How many ports, for a bronze H"};
  constexpr Parameter indicators{"indicators", "string[]", "Every indicator's label, for a silver or gold H"};
  constexpr Parameter state{"state", "object", "The state from the last reply"};
  constexpr Parameter move{"move", "object", "What to do, by its type", true};
  constexpr Parameter now{"now", "string", "The local time, like 2026-03-14T15:09", true};

  static const std::vector<Method> methods = {
      {"mathem.solve",
       "Evaluate a Math 'em board, as the module does and by its manual",
       {{"board", "string|string[]", "Sixteen tiles in the log's notation", true},
        serial,
        batteries,
        ports,
        indicators,
        {"time", "string", "The local time, like 2026-03-14T15:09, for a G tile"},
        {"moves", "string[]", "Shuffles to apply first, as the log's sentences or in short form"}},
       R"({"board":"G0 GC B+ G7 W7 W7 GB W^ B+ BJ W7 W^ B1 GI S1 W5","serial":"AB3DE7"})",
       mathem::solve_method},
      {"mathem.new",
       "Deal Math 'em boards, each with a bomb's edgework",
       {{"seed", "string|integer", "The same seed deals the same boards", true},
        {"count", "integer", "How many, up to 1,000 (default 1)"}},
       R"({"seed":"tuesday","count":2})",
       mathem::new_method},
      {"mathem.log",
       "Explain every Math 'em module in a game log, which may come in pieces",
       {{"text", "string", "The log, or its next piece"},
        {"base64", "string", "The same as bytes, in UTF-8 or UTF-16"},
        {"more", "boolean", "Whether another piece follows (default false)"},
        state,
        {"times", "string[]", "The local time of each evaluation in turn; the last serves the rest"},
        serial,
        batteries,
        ports,
        indicators},
       R"({"text":"[Math 'em #1] The final answer is 80.\n[Math 'em #1] Submitted 81.\n"})",
       mathem::log_method},
      {"mathem.rules", "The tables of Math 'em", {}, "{}", mathem::rules_method, Audience::page},
      {"mathem.edit",
       "Make a move in the Math 'em board editor",
       {state, move, now},
       R"({"move":{"type":"board","text":"G0 GC B+ G7"},"now":"2026-03-14T15:09"})",
       mathem::edit_method,
       Audience::page},
      {"mathem.play",
       "Make a move in the Math 'em trainer",
       {state, move, now},
       R"({"move":{"type":"new","seed":"tuesday"},"now":"2026-03-14T15:09"})",
       mathem::play_method,
       Audience::page},
  };
  return methods;
}

}  // namespace reckon::api
