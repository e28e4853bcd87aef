#include "cli/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace reckon::cli {

bool LineReader::next(std::string& line) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  while (read_any_line(line)) {
    ++line_number_;
    if (line.size() == longest_) return true;
    // Files that were joined with `cat` have one in the middle too.
    if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
    if (!trim(line).empty()) return true;
  }
  return false;
}

bool LineReader::read_any_line(std::string& line) {
  line.clear();
  while (refill()) {
    if (std::exchange(after_return_, false) && unread_.starts_with('\n')) {
      unread_.remove_prefix(1);
      continue;
    }
    const auto is_line_end = [](char byte) { return byte == '\n' || byte == '\r'; };
    const std::size_t length = std::find_if(unread_.begin(), unread_.end(), is_line_end) - unread_.begin();
    line += unread_.substr(0, std::min(length, longest_ - line.size()));
    unread_.remove_prefix(length);
    if (!unread_.empty()) {
      after_return_ = unread_.front() == '\r';
      unread_.remove_prefix(1);
      return true;
    }
  }
  return !line.empty();
}

bool LineReader::refill() {
  if (unread_.empty() && !ended_) {
    unread_ = read_text();
    ended_ = unread_.empty();
  }
  return !ended_;
}

/// What has arrived, valid until the next call. Empty at the end.
std::string_view LineReader::read_text() {
  for (std::string_view bytes; !(bytes = file_.read_some(buffer_)).empty();) {
    if (const std::string_view text = decoder_.decode(bytes, decoded_); !text.empty()) return text;
  }
  // Half a character, which the reader will refuse.
  return decoded_ = std::exchange(decoder_.held, {});
}

}  // namespace reckon::cli
