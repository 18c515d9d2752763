#include "tests/support/interruptions.h"

#include <gtest/gtest.h>

#include <chrono>

#include "core/random.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {

int expect_to_resume_after_kills(const std::string& command, int kills) {
  const Workspace workspace;
  const auto outcome = [&] {
    return workspace
        .shell(
            "cd folder && sed -i /seconds/d run.json; find . -type f ! -name .roomsmith-files | "
            "sort | xargs sha256sum")
        .out;
  };
  // The clock only spreads the kills over the job.
  const auto start = std::chrono::steady_clock::now();
  EXPECT_EQ(workspace.roomsmith(command).status, 0);
  const double seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  const std::string unbroken = outcome();
  EXPECT_NE(unbroken, "");
  Random random(kills);
  int in_time = 0;
  for (int kill = 0; kill < kills; ++kill) {
    const char* signal = kill % 4 == 0 ? "INT" : "KILL";
    in_time +=
        workspace.shell(fmt::format("rm -r folder; timeout -s {} {:.4f} roomsmith {}", signal,
                                    seconds * (kill + random.unit() + 0.01) / kills, command))
                    .status != 0
            ? 1
            : 0;
    const Finished resumed = workspace.roomsmith(command + " --resume");
    EXPECT_EQ(resumed.status, 0) << resumed.err;
    EXPECT_EQ(outcome(), unbroken) << "kill " << kill;
  }
  return in_time;
}

}  // namespace roomsmith::test
