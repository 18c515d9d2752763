#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/terminal.h"

namespace roomsmith::test {
namespace {

// Each job would take minutes on any machine, and is stopped once it has spoken.
TEST(Progress, ALongJobShowsAnEstimateOnATerminal) {
  const Workspace workspace;
  Terminal terminal(workspace, "generate --size 128x128 --count 100000 --threads 1 --out rooms");
  EXPECT_TRUE(terminal.shows("left: making rooms")) << terminal.output();
  terminal.send_signal(SIGKILL);
  terminal.exit_status();
}

TEST(Progress, AFailingRequestSaysWhyWhileItIsStillTrying) {
  const Workspace workspace;
  Terminal terminal(workspace,
                    "generate --size 64x64 --threads 1 --out rooms --set generate.attempts=10000 "
                    "--set room.counts.lock=900");
  EXPECT_TRUE(terminal.shows("No room yet: room.counts")) << terminal.output();
  terminal.send_signal(SIGKILL);
  terminal.exit_status();
}

}  // namespace
}  // namespace roomsmith::test
