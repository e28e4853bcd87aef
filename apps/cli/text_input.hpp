#pragma once

#include <array>
#include <string>
#include <string_view>

#include "cli/files.hpp"

namespace reckon::cli {

/// A file as UTF-8, piece by piece, even if it is the UTF-16 with a byte-order mark that PowerShell writes.
class TextInput {
 public:
  explicit TextInput(const File& file) : file_(file) {}

  /// What has arrived, valid until the next call. Empty at the end.
  std::string_view read_some();

 private:
  enum class Encoding { unknown, utf8, utf16_little, utf16_big };

  void detect_encoding();
  void decode();

  const File& file_;
  std::array<char, 1 << 16> buffer_{};
  Encoding encoding_ = Encoding::unknown;
  std::string undecoded_;
  std::string decoded_;
};

}  // namespace reckon::cli
