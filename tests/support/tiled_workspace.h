#pragma once

#include <gmock/gmock.h>

#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {

// A workspace that can also run the real Tiled.
class TiledWorkspace : public Workspace {
 public:
  // Returns the rows of the rooms that `export` reads with these arguments.
  Rows rows_of(const std::string& arguments) const {
    const Finished read = roomsmith("export --out - " + arguments);
    EXPECT_EQ(read.status, 0) << read.err;
    Rows rows;
    for (const JsonNode& room : read.lines()) {
      for (const JsonNode& row : room["rows"].elements()) rows.push_back(row.text());
    }
    return rows;
  }

  // Runs a command line that uses `tiled` or `tmxrasterizer`, and expects it to succeed.
  void run_tiled(const std::string& line) const {
    const Finished finished = shell("export QT_QPA_PLATFORM=offscreen HOME=$PWD; " + line);
    EXPECT_EQ(finished.status, 0) << line << "\n" << finished.err;
  }

  // Returns the color of each pixel of a map, as Tiled draws it.
  Grid<Color> rendered(const std::string& map) const;
  // Writes an image with a block of each of these colors, side by side.
  void write_swatches(const std::string& name, Size block, const std::vector<Color>& colors) const;
};

}  // namespace roomsmith::test
