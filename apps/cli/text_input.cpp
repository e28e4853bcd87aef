#include "cli/text_input.hpp"

#include "core/text.hpp"

namespace reckon::cli {

std::string_view TextInput::read_some() {
  if (encoding_ == Encoding::utf8) return file_.read_some(buffer_);
  decoded_.clear();
  while (decoded_.empty()) {
    const std::string_view bytes = file_.read_some(buffer_);
    if (bytes.empty()) {
      decoded_.swap(undecoded_);  // Half a character, which the reader will refuse.
      break;
    }
    undecoded_ += bytes;
    if (encoding_ == Encoding::unknown) detect_encoding();
    if (encoding_ != Encoding::unknown) decode();
  }
  return decoded_;
}

void TextInput::detect_encoding() {
  if (undecoded_.size() < 2) return;
  encoding_ = undecoded_.starts_with("\xFF\xFE")   ? Encoding::utf16_little
              : undecoded_.starts_with("\xFE\xFF") ? Encoding::utf16_big
                                                   : Encoding::utf8;
}

void TextInput::decode() {
  if (encoding_ == Encoding::utf8) return decoded_.swap(undecoded_);
  const auto unit_at = [&](std::size_t at) {
    const char32_t first = static_cast<unsigned char>(undecoded_[at]);
    const char32_t second = static_cast<unsigned char>(undecoded_[at + 1]);
    return encoding_ == Encoding::utf16_big ? first << 8 | second : second << 8 | first;
  };
  constexpr char32_t high_surrogate = 0xD800;
  constexpr char32_t low_surrogate = 0xDC00;
  constexpr char32_t payload = 0x3FF;

  std::size_t at = 0;
  for (; at + 2 <= undecoded_.size(); at += 2) {
    char32_t character = unit_at(at);
    if ((character & ~payload) == high_surrogate) {
      if (at + 4 > undecoded_.size()) break;
      if (const char32_t low = unit_at(at + 2); (low & ~payload) == low_surrogate) {
        character = 0x10000 + ((character & payload) << 10 | (low & payload));
        at += 2;
      }
    }
    append_utf8(decoded_, character);
  }
  undecoded_.erase(0, at);
}

}  // namespace reckon::cli
