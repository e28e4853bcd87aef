#include "support/data.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace reckon::test {
namespace {

std::vector<std::string> pieces(const std::string& text, char separator) {
  std::vector<std::string> found;
  std::istringstream stream(text);
  for (std::string piece; std::getline(stream, piece, separator);) found.push_back(piece);
  return found;
}

}  // namespace

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(RECKON_SOURCE_DIR) / relative;
}

std::filesystem::path data_path(std::string_view name) { return source_path("tests/data") / name; }

std::optional<std::filesystem::path> public_table(std::string_view name) {
  auto path = source_path("../shared/public") / name;
  return exists(path) ? std::optional(path) : std::nullopt;
}

std::string read_text(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("Cannot open " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::string> read_lines(const std::filesystem::path& path) {
  return pieces(read_text(path), '\n');
}

std::vector<std::vector<std::string>> read_rows(const std::filesystem::path& path, char separator) {
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line : read_lines(path)) rows.push_back(pieces(line, separator));
  return rows;
}

}  // namespace reckon::test
