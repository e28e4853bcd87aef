#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "cli/files.hpp"
#include "core/encoding.hpp"

namespace reckon::cli {

/// The lines of a file as they arrive, in constant memory, whether they end in LF, CRLF or CR. They are
/// UTF-8, even if the file is the UTF-16 that PowerShell writes.
class LineReader {
 public:
  /// Lines are cut to `longest` bytes.
  LineReader(const File& file, std::size_t longest) : file_(file), longest_(longest) {}

  /// Reads the next line that is not blank. False at the end.
  bool next(std::string& line);

  /// Of the line last read, counting blank ones, from 1.
  std::size_t line_number() const { return line_number_; }

 private:
  bool read_any_line(std::string& line);
  bool refill();
  std::string_view read_text();

  const File& file_;
  std::size_t longest_;
  std::array<char, 1 << 16> buffer_{};
  Decoder decoder_;
  std::string decoded_;
  std::string_view unread_;
  std::size_t line_number_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
};

}  // namespace reckon::cli
