#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reckon::test {

std::filesystem::path source_path(std::string_view relative);

/// A file in tests/data.
std::filesystem::path data_path(std::string_view name);

/// One of other people's tables in ../shared/public, which a checkout may not have beside it.
std::optional<std::filesystem::path> public_table(std::string_view name);

std::string read_text(const std::filesystem::path& path);
std::vector<std::string> read_lines(const std::filesystem::path& path);

/// Every row, the header included, split at the separator.
std::vector<std::vector<std::string>> read_rows(const std::filesystem::path& path, char separator = '\t');

}  // namespace reckon::test
