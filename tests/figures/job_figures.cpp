#include <fmt/format.h>
#include <gtest/gtest.h>

#include "tests/support/bad_inputs.h"
#include "tests/support/costs.h"
#include "tests/support/interruptions.h"
#include "tests/support/islands.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

TEST(BadInput, Slowest) { fmt::print("refused in {:.2f} s\n", expect_bad_inputs_to_be_refused()); }

TEST(Scale, AMillionRoomsStream) {
  const Workspace workspace;
  EXPECT_EQ(workspace
                .shell(timed("generate") + "generate --count 1000000 --out - | " + timed("check") +
                       "check -")
                .out,
            "1000000 proved\n");
  for (const char* name : {"generate", "check"}) EXPECT_LT(cost_of(workspace, name).megabytes, 200);
}

TEST(Scale, TenTimesTheBatches) {
  const Workspace workspace;
  ASSERT_EQ(
      workspace.shell(timed("20") + "run --out a && " + timed("200") + "run --batches 200 --out b")
          .status,
      0);
  const Cost few = cost_of(workspace, "20");
  const Cost many = cost_of(workspace, "200");
  fmt::print("{:.1f} times the time, {:.2f} times the memory\n", many.seconds / few.seconds,
             many.megabytes / few.megabytes);
}

TEST(Scale, FourDefaultIslands) {
  const Workspace workspace;
  expect_islands_to_merge(workspace, "run ");
  for (const char* folder : {"islands/1", "islands/2", "islands/3", "islands/4", "merged"})
    fmt::print("{}: {:.4f}\n", folder, kept_engagement(workspace, folder));
}

TEST(Interruptions, Kills) {
  expect_to_resume_after_kills("run --batches 8 --batch-size 60 --keep 12 --out folder", 100);
  expect_to_resume_after_kills(
      "train --steps 200000 --set train.checkpoint_steps=50000 --out folder/a.json", 20);
}

}  // namespace
}  // namespace roomsmith::test
