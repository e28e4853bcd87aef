#include "json/value.hpp"

#include <algorithm>
#include <cstring>

#include "core/text.hpp"

namespace reckon::json {
namespace {

void append_node(std::string& out, const Node& node) {
  if (node.kind == Node::Kind::string) return append_string(out, node.text());
  if (node.kind != Node::Kind::list && node.kind != Node::Kind::object) return void(out += node.text());
  const bool is_object = node.kind == Node::Kind::object;
  out += is_object ? '{' : '[';
  std::size_t index = 0;
  for (const Node* part = &node + 1; part != node.next(); part = part->next(), ++index) {
    if (index > 0) out += is_object && index % 2 == 1 ? ':' : ',';
    append_node(out, *part);
  }
  out += is_object ? '}' : ']';
}

bool digits_fit(std::string_view digits, std::string_view largest) {
  return digits.size() < largest.size() || (digits.size() == largest.size() && digits <= largest);
}

/// Many JSON writers have one number type, and send 24 as 24.0 or 2.4e1. Past 2^53 such a number may have
/// been rounded on its way here, so it is refused.
std::optional<std::string> digits_of_decimal(std::string_view number) {
  const std::size_t mark = std::min(number.find_first_of("eE"), number.size());
  const std::size_t point = std::min(number.find('.'), mark);
  std::string_view exponent = mark < number.size() ? number.substr(mark + 1) : "0";
  if (exponent.starts_with('+')) exponent.remove_prefix(1);
  std::string digits(number.substr(0, mark));
  digits.erase(point, 1);

  const std::size_t first = digits.find_first_not_of('0');
  if (first == std::string::npos) return "0";
  constexpr std::int64_t far = 1'000'000'000;
  const std::int64_t end = std::clamp(parse_integer(exponent).value_or(far), -far, far) + point;
  constexpr std::string_view largest_exact = "9007199254740992";
  if (end <= static_cast<std::int64_t>(digits.find_last_not_of('0')) ||
      end > static_cast<std::int64_t>(first + largest_exact.size())) {
    return std::nullopt;
  }
  digits.resize(end, '0');
  digits.erase(0, first);
  return digits_fit(digits, largest_exact) ? std::optional(digits) : std::nullopt;
}

/// Whether the next eight bytes are all ASCII that needs no escape. A byte that is taken below zero, like one
/// that is not ASCII, has its top bit set.
bool are_eight_plain(const char* bytes) {
  constexpr std::uint64_t each = 0x0101010101010101;
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  const std::uint64_t odd =
      word | (word - each * ' ') | ((word ^ each * '"') - each) | ((word ^ each * '\\') - each);
  return (odd & each * 0x80) == 0;
}

}  // namespace

void append_string(std::string& out, std::string_view text) {
  constexpr std::string_view escaped = "\"\\\b\f\n\r\t";
  constexpr std::string_view escapes = "\"\\bfnrt";
  out += '"';
  std::size_t copied = 0;
  for (std::size_t at = 0; at < text.size();) {
    while (text.size() - at > 8 && are_eight_plain(&text[at])) at += 8;
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\') {
      ++at;
    } else if (byte < 0x80 || !next_character(text, at)) {
      out += text.substr(copied, at - copied);
      if (byte >= 0x80) {
        out += "\uFFFD";
      } else if (const std::size_t index = escaped.find(text[at]); index != std::string_view::npos) {
        out += {'\\', escapes[index]};
      } else {
        out += {'\\', 'u', '0', '0', "01"[byte / 16], "0123456789abcdef"[byte % 16]};
      }
      copied = ++at;
    }
  }
  out += text.substr(copied);
  out += '"';
}

Value Value::at(const Node* node) const {
  Value value = *this;
  value.node_ = node;
  return value;
}

Value Value::with_code(ErrorCode code) const {
  Value value = *this;
  value.code_ = code;
  return value;
}

Value Value::operator[](std::string_view key) const {
  if (!missing_key_.empty()) return *this;
  Value member = *this;
  member.missing_key_ = key;
  if (!*this) return member;
  if (!is_object()) reject("an object");
  // If a key comes twice, the last one counts, as in JavaScript and Python.
  for (const Node* name = node_ + 1; name != node_->next(); name = name[1].next()) {
    if (name->text() == key) member = at(name + 1);
  }
  return member;
}

Value::Range Value::items(std::uint32_t most) const {
  if (!is_list()) reject("a list");
  if (node_->size > most) reject("a list of at most " + std::to_string(most));
  return Range(*this);
}

Value::Range Value::members(std::uint32_t most) const {
  if (!is_object()) reject("an object");
  if (node_->size > most) reject("an object of at most " + std::to_string(most) + " members");
  return Range(*this);
}

bool Value::boolean() const {
  if (!is(Node::Kind::boolean)) reject("true or false");
  return *node_->start == 't';
}

std::string_view Value::string() const {
  if (!is_string()) reject("a string");
  return node_->text();
}

std::optional<std::string> Value::digits() const {
  if (!is_number() && !is_string()) return std::nullopt;
  const std::string typed = is_string() ? plain(node_->text()) : std::string(node_->text());
  const bool negative = typed.starts_with('-');
  const std::string_view size = std::string_view(typed).substr(negative || typed.starts_with('+') ? 1 : 0);
  const auto is_digits = [](std::string_view part) {
    return !part.empty() && std::all_of(part.begin(), part.end(), is_digit);
  };
  std::optional<std::string> found;
  if (is_digits(size)) {
    found = size.substr(std::min(size.find_first_not_of('0'), size.size() - 1));
  } else if (is_number() || (size.ends_with(".0") && is_digits(size.substr(0, size.size() - 2)))) {
    // In a string only "24.0" will do, since "1.000" is a thousand to many.
    found = digits_of_decimal(size);
  }
  if (!found || !digits_fit(*found, negative ? "9223372036854775808" : "18446744073709551615")) return {};
  return negative && *found != "0" ? "-" + *found : found;
}

std::int64_t Value::integer(std::int64_t least, std::int64_t most) const {
  auto number = is_number() ? parse_integer(node_->text()) : std::nullopt;
  if (!number) number = parse_integer(digits().value_or(""));
  if (!number || *number < least || *number > most) {
    reject("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return *number;
}

std::string Value::text() const {
  if (is_absent()) return "null";
  std::string out;
  append_node(out, *node_);
  return out;
}

/// Found only when it is needed, by walking down from the root to the node.
std::string Value::path() const {
  std::string path;
  const auto add_key = [&](std::string_view key) {
    const std::string shown = quote(key);
    path.append(path.empty() ? "" : ".").append(shown, 1, shown.size() - 2);
  };
  for (const Node* holder = root_; holder < node_;) {
    const int keys = holder->kind == Node::Kind::object ? 1 : 0;
    const Node* part = holder + 1;
    std::size_t index = 0;
    for (; part[keys].next() <= node_; ++index) part = part[keys].next();
    keys == 1 ? add_key(part->text()) : void(path += "[" + std::to_string(index) + "]");
    holder = part + keys;
  }
  if (!missing_key_.empty()) add_key(missing_key_);
  return path;
}

void Value::reject(std::string_view expectation, std::string_view root_name) const {
  std::string where = path();
  if (where.empty()) where = root_name;
  std::string message = where.empty() ? "The value" : "\"" + where + "\"";
  message.append(*this ? " must be " : " is missing: it must be ").append(expectation);
  if (*this) {
    constexpr std::size_t longest_number = 40;
    message += ", not ";
    message += is_string()                    ? quote(string())
               : is_list()                    ? "a list of " + std::to_string(node_->size)
               : is_object()                  ? "an object"
               : node_->size > longest_number ? text().substr(0, longest_number) + "…"
                                              : text();
  }
  throw InputError(code_, message + ".");
}

}  // namespace reckon::json
