#include "plate/game/answers.hpp"

#include "plate/atlas.hpp"
#include "plate/teach/difficulty.hpp"

namespace reckon::plate {

Answer basic_answer(Plate plate, ToolSet tools) {
  return most_basic(plate, tools, profile(plate).options.tier(tools).value()).value();
}

AnswerKey answer_key(Plate plate, ToolSet tools) {
  AnswerKey key{basic_answer(plate, tools), shortest(plate, tools)};
  if (key.shortest && key.shortest->measure.operations >= key.basic.measure.operations) key.shortest.reset();
  return key;
}

Answer hinted_answer(const Challenge& challenge) {
  if (challenge.mode == Mode::eco) return shortest(challenge.plate, challenge.tools_left_on()).value();
  const ToolSet tools = challenge.tools_in_play();
  return challenge.taught ? natural_answer(challenge.plate, tools) : basic_answer(challenge.plate, tools);
}

}  // namespace reckon::plate
