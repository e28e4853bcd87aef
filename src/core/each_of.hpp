#pragma once

#include <vector>

namespace reckon {

/// What `make` gives for each item, in order.
template <class Items, class Make>
auto each_of(const Items& items, Make make) {
  std::vector<decltype(make(*items.begin()))> made;
  made.reserve(items.size());
  for (const auto& item : items) made.push_back(make(item));
  return made;
}

}  // namespace reckon
