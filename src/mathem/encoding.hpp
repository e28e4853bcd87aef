#pragma once

#include <string>
#include <string_view>

namespace reckon::mathem {

enum class Encoding { unknown, bytes, utf16_little, utf16_big };

/// What a file's first two bytes say: a byte-order mark, or the zero byte of an ASCII letter in UTF-16.
Encoding encoding_of(std::string_view start);

/// A whole small file as UTF-8, if it was saved as UTF-16. Half a surrogate pair becomes `?`.
std::string as_utf8(std::string_view file);

}  // namespace reckon::mathem
