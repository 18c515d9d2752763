#pragma once

#include <gmock/gmock.h>

#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {

// A workspace in which the real Tiled runs too.
class TiledWorkspace : public Workspace {
 public:
  // The rows of the rooms that `export` reads with these arguments.
  Rows rows_of(const std::string& arguments) const {
    const Finished read = roomsmith("export --out - " + arguments);
    EXPECT_EQ(read.status, 0) << read.err;
    Rows rows;
    for (const JsonNode& room : read.lines()) {
      for (const JsonNode& row : room["rows"].elements()) rows.push_back(row.text());
    }
    return rows;
  }

  // A command line that uses `tiled` or `tmxrasterizer`, and must succeed.
  void run_tiled(const std::string& line) const {
    const Finished finished = shell("export QT_QPA_PLATFORM=offscreen HOME=$PWD; " + line);
    EXPECT_EQ(finished.status, 0) << line << "\n" << finished.err;
  }

  // The color of each pixel of a map, as Tiled draws it.
  Grid<Color> rendered(const std::string& map) const;
  // An image of blocks of these colors, side by side.
  void write_swatches(const std::string& name, Size block, const std::vector<Color>& colors) const;
};

}  // namespace roomsmith::test
