#pragma once

#include <memory>
#include <span>
#include <string>

#include "app/project.h"
#include "core/builtin_file.h"

namespace roomsmith::app {

struct StudioParts;

// All that the studio's page can do with a folder of rooms. It knows nothing of HTTP. Any number of
// threads may share one.
class Studio {
 public:
  // Makes the folder if it is missing, and writes nothing else until the designer changes
  // something.
  Studio(const std::string& folder, const Project& project);
  ~Studio();
  Studio(const Studio&) = delete;
  Studio& operator=(const Studio&) = delete;

  // Builds the page from its own files and those that it shares with the report.
  std::string page(std::span<const BuiltinFile> files) const;
  // Takes a JSON object and returns one. If the request fails, that has only "failure", which says
  // what to do.
  std::string answer(std::string_view name, std::string_view request);
  // Returns a small PNG of a room, or a blank one if it is gone.
  std::string thumbnail(const std::string& label) const;

 private:
  std::unique_ptr<StudioParts> parts_;
};

}  // namespace roomsmith::app
