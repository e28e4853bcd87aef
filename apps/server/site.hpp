#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "server/message.hpp"

namespace reckon::server {

/// The page's files. They are read once, so no request ever names a path on the disk.
class Site {
 public:
  /// A folder that does not exist gives an empty site.
  explicit Site(const std::filesystem::path& folder);

  bool empty() const { return files_.empty(); }

  /// Not thread-safe: a file is compressed when it is first asked for.
  Response respond(const Request& request);

 private:
  struct File {
    std::string contents;
    std::string tag;
    std::string gzipped;
  };

  std::map<std::string, File> files_;
};

}  // namespace reckon::server
