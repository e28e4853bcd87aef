#pragma once

#include "api/field.hpp"
#include "mathem/log_reader.hpp"

/// What a log reader remembers, as it travels between one piece of the log and the next.
namespace reckon::mathem {

api::Json progress_save(const LogProgress& progress);
LogProgress load_progress(const api::Field& state);

}  // namespace reckon::mathem
