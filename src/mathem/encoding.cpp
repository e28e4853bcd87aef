#include "mathem/encoding.hpp"

#include "core/text.hpp"

namespace reckon::mathem {

Encoding encoding_of(std::string_view start) {
  if (start.size() < 2) return Encoding::unknown;
  if (start.starts_with("\xFF\xFE") || (start[0] != 0 && start[1] == 0)) return Encoding::utf16_little;
  if (start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0)) return Encoding::utf16_big;
  return Encoding::bytes;
}

std::string as_utf8(std::string_view file) {
  const Encoding encoding = encoding_of(file);
  if (encoding != Encoding::utf16_little && encoding != Encoding::utf16_big) return std::string(file);
  const std::size_t low = encoding == Encoding::utf16_little ? 0 : 1;
  std::string text;
  for (std::size_t at = 0; at + 1 < file.size(); at += 2) {
    const char32_t unit =
        static_cast<unsigned char>(file[at + 1 - low]) << 8 | static_cast<unsigned char>(file[at + low]);
    append_utf8(text, unit >= 0xD800 && unit <= 0xDFFF ? U'?' : unit);
  }
  return text;
}

}  // namespace reckon::mathem
