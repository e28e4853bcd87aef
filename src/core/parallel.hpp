#pragma once

#include <cstddef>
#include <functional>

namespace reckon {

/// Calls `work(index, worker)` for each index below `count`, handing them out in order to up to `threads`
/// workers numbered from 0. Rethrows the first exception. WebAssembly has only the calling thread.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t, int)>& work);

}  // namespace reckon
