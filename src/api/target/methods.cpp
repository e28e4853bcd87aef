#include "api/method.hpp"

namespace reckon::api {

std::span<const Method> target_methods() {
  static const std::vector<Method> methods = {};
  return methods;
}

}  // namespace reckon::api
