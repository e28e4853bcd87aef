#pragma once

// Written by tools/fit_difficulty.cpp. Levels decide what a seed deals, so new weights change shared links.

#include "target/difficulty_model.hpp"

namespace reckon::target::model {

constexpr Weights fitted_weights{
    +0.200,  // partial_no_factor
    -1.528,  // partial_one
    -0.625,  // partial_product
    +0.171,  // partial_digits
    +1.460,  // overshoot
    +5.974,  // unusual
    -0.264,  // subtractions
    +0.854,  // by_one
    +1.162,  // cancelling
    -0.692,  // two_pairs
    +1.507,  // ones
    -1.109,  // different_cards
    +1.395,  // ease
    +1.031,  // constant
};

}  // namespace reckon::target::model
