#include "json/document.hpp"

#include <rapidjson/reader.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "json/value.hpp"

namespace reckon::json {
namespace {

// NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method): RapidJSON chose
// the names.
class NodeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, NodeBuilder> {
 public:
  explicit NodeBuilder(std::vector<Node>& nodes) : nodes_(nodes) {}

  bool is_too_deep() const { return depth_ > nesting_limit; }

  bool Null() { return add(Node::Kind::null, "null"); }
  bool Bool(bool value) { return add(Node::Kind::boolean, value ? "true" : "false"); }
  bool RawNumber(const char* text, unsigned size, bool) { return add(Node::Kind::number, {text, size}); }
  bool String(const char* text, unsigned size, bool) {
    // RapidJSON lets the second half of a surrogate pair stand alone.
    const std::string_view string(text, size);
    for (std::size_t at = string.find('\xED'); at != string.npos; at = string.find('\xED', at + 1)) {
      if ((text[at + 1] & 0xE0) == 0xA0) return false;
    }
    return add(Node::Kind::string, string);
  }
  bool StartArray() { return open(Node::Kind::list); }
  bool StartObject() { return open(Node::Kind::object); }
  bool EndArray(unsigned size) { return close(size); }
  bool EndObject(unsigned size) { return close(size); }

 private:
  bool add(Node::Kind kind, std::string_view text) {
    nodes_.push_back(Node{text.data(), static_cast<std::uint32_t>(text.size()), 1, kind});
    return true;
  }

  bool open(Node::Kind kind) {
    if (++depth_ > nesting_limit) return false;
    open_[depth_ - 1] = nodes_.size();
    return add(kind, {});
  }

  bool close(unsigned size) {
    const std::size_t first = open_[--depth_];
    nodes_[first].size = size;
    nodes_[first].extent = nodes_.size() - first;
    return true;
  }

  std::vector<Node>& nodes_;
  std::array<std::size_t, nesting_limit> open_;
  int depth_ = 0;
};
// NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= byte;
  return bits < 0x80;
}

std::string describe_fault(std::string_view text, std::size_t at, rapidjson::ParseErrorCode code) {
  if (code == rapidjson::kParseErrorDocumentEmpty) return "it is empty.";
  if (code == rapidjson::kParseErrorNumberTooBig) return "a number in it is too large.";
  if (at >= text.size()) return "it ends too soon.";
  return "reading stopped at byte " + std::to_string(at + 1) + ", " + quote(text.substr(at)) + ".";
}

}  // namespace

Document::Document(std::string_view text, std::string_view what) : text_(new char[text.size() + 1]) {
  const auto not_json = [&](const std::string& fault) {
    return InputError(ErrorCode::bad_request, std::string(what) + " is not valid JSON: " + fault);
  };
  // The parser would take a zero byte for the end and ignore the rest.
  if (const auto zero = text.find('\0'); zero != std::string_view::npos) {
    throw not_json("byte " + std::to_string(zero + 1) + " is zero. Save it as UTF-8.");
  }
  if (!is_ascii(text)) require_utf8(text, what);
  text_[text.copy(text_.get(), text.size())] = '\0';
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) std::fill_n(text_.get(), byte_order_mark.size(), ' ');

  constexpr std::size_t nodes_of_a_request = 32;
  nodes_.reserve(nodes_of_a_request);
  NodeBuilder builder(nodes_);
  rapidjson::InsituStringStream stream(text_.get());
  constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag;
  const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, builder);
  if (builder.is_too_deep()) {
    throw InputError(ErrorCode::limit, std::string(what) + " is nested deeper than the limit of " +
                                           std::to_string(nesting_limit) + " levels.");
  }
  if (result.IsError()) throw not_json(describe_fault(text, result.Offset(), result.Code()));
}

Value Document::root(ErrorCode code) const& { return {nodes_.data(), code}; }

}  // namespace reckon::json
