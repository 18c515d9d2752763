#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/support/bad_inputs.h"
#include "tests/support/interruptions.h"

namespace roomsmith::test {
namespace {

TEST(BadInput, Slowest) { fmt::print("refused in {:.2f} s\n", expect_bad_inputs_to_be_refused()); }

TEST(Interruptions, Kills) {
  fmt::print(
      "{} of 100 runs were killed before their end\n",
      expect_to_resume_after_kills("run --batches 8 --batch-size 100 --keep 20 --out folder", 100));
  fmt::print(
      "{} of 20 trainings were killed before their end\n",
      expect_to_resume_after_kills(
          "train --steps 400000 --set train.checkpoint_steps=100000 --out folder/a.json", 20));
}

}  // namespace
}  // namespace roomsmith::test
