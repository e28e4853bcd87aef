#include <iostream>
#include <reckon/reckon.hpp>

int main() {
  const reckon::Reply reply = reckon::call("plate.solve", R"({"plate": "1372"})");
  std::cout << reply.json << '\n';
  return reply.ok ? 0 : 1;
}
