#pragma once

#include "tests/support/workspace.h"

namespace roomsmith::test {

// Follows a page of the docs as a reader would. It saves each block that comes after "Save this as
// `NAME`:", and runs each line of the `sh` blocks. Returns each line with its result.
std::vector<std::pair<std::string, Finished>> follow_page(const Workspace& workspace,
                                                          const std::string& page);

}  // namespace roomsmith::test
