#include "api/dispatch.hpp"

#include <string>

// The build names one game's table; without that, the module holds them all.
#ifndef RECKON_METHODS
#define RECKON_METHODS all_methods
#endif

/// Answers one request line. The reply stays valid until the next call.
extern "C" const char* engine_call(const char* request) {
  static std::string reply;
  reply = reckon::api::answer_line(reckon::api::RECKON_METHODS(), request, "The request",
                                   reckon::api::page_request_limit);
  return reply.c_str();
}
