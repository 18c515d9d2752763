#include "tests/support/interruptions.h"

#include <gtest/gtest.h>

#include <chrono>

#include "core/random.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {

void expect_to_resume_after_kills(const std::string& command, int kills) {
  const Workspace workspace;
  const auto outcome = [&] {
    return workspace
        .shell(
            "cd folder && sed -i /seconds/d run.json; find . -type f ! -name .roomsmith-files | "
            "sort | xargs sha256sum")
        .out;
  };
  // The job is timed only so that the kills can be spread over its length.
  const auto start = std::chrono::steady_clock::now();
  EXPECT_EQ(workspace.roomsmith(command).status, 0);
  const double seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  const std::string unbroken = outcome();
  EXPECT_NE(unbroken, "");
  Random random(kills);
  for (int kill = 0; kill < kills; ++kill) {
    const char* signal = kill % 4 == 0 ? "INT" : "KILL";
    const auto is_killed = [&](double delay) {
      return workspace
                 .shell(fmt::format("rm -r folder; timeout -s {} {:.4f} roomsmith {}", signal,
                                    delay, command))
                 .status != 0;
    };
    // A job may finish before it is killed, so the delay shrinks until the kill lands.
    double delay = seconds * (kill + random.unit() + 0.01) / kills;
    while (!is_killed(delay)) delay *= 0.8;
    const Finished resumed = workspace.roomsmith(command + " --resume");
    EXPECT_EQ(resumed.status, 0) << resumed.err;
    EXPECT_EQ(outcome(), unbroken) << "kill " << kill;
  }
}

}  // namespace roomsmith::test
