#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cli/text_input.hpp"

namespace reckon::cli {

/// The lines of a file as they arrive, in constant memory, whether they end in LF, CRLF or CR.
class LineReader {
 public:
  /// Lines are cut to `longest` bytes.
  LineReader(const File& file, std::size_t longest) : input_(file), longest_(longest) {}

  /// Reads the next line that is not blank. False at the end.
  bool next(std::string& line);

  /// Of the line last read, counting blank ones, from 1.
  std::size_t line_number() const { return line_number_; }

 private:
  bool read_any_line(std::string& line);
  bool refill();

  TextInput input_;
  std::size_t longest_;
  std::string_view unread_;
  std::size_t line_number_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
};

}  // namespace reckon::cli
