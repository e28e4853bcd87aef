#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mathem/line.hpp"

/// Every way in which the real module departs from its manual.
namespace reckon::mathem {

/// Whether the module puts a 0 before the numbers of this line.
bool has_stray_zero(const Line& line);

/// The module's operands. `carry` is what its evaluation before this one left unused.
Values module_values(const Line& line, const Values& carry);

/// What the module makes of two operands, or nothing where it hangs.
std::optional<Value> module_result(const Operator& rule, Value hi, Value lo);

/// Every result that some build of the game might give, which is one except under +/.
Values possible_module_results(const Operator& rule, Value hi, Value lo);

/// A sentence for each departure that this run of the module met.
std::vector<std::string> departures_in(const Line& line, const Values& carry, const Run& run);

/// A sentence for each departure that there is.
std::span<const std::string_view> all_departures();

}  // namespace reckon::mathem
