#include "core/progress.h"

#include <gtest/gtest.h>

#include "core/text/progress_text.h"

namespace roomsmith::test {
namespace {

TEST(ProgressText, EstimatesFromThePaceSoFar) {
  const std::vector<StageReport> stages{{"making rooms", StageExtent::exact, 5, 25, 10, 10}};
  EXPECT_EQ(describe_stages(stages, 10), "10 s, about 40 s left: making rooms 5/25");
}

TEST(ProgressText, EstimatesInsideOneSlowRoom) {
  const std::vector<StageReport> stages{{"making rooms", StageExtent::exact, 0, 1, 4, 0},
                                        {"proving", StageExtent::budget, 25, 100, 3, 3}};
  EXPECT_EQ(describe_stages(stages, 4),
            "4 s, at most 9 s left of this part: making rooms 0/1, proving (25% of its budget)");
}

TEST(ProgressText, EstimatesTheWholeJobDuringItsFirstBatch) {
  const std::vector<StageReport> stages{{"batches", StageExtent::in_turn, 0, 5, 4, 0},
                                        {"making rooms", StageExtent::exact, 10, 20, 4, 4}};
  EXPECT_EQ(describe_stages(stages, 4), "4 s, 36 s or more left: batches 0/5, making rooms 10/20");
}

TEST(ProgressText, RaisesTheEstimateWhenAPartIsOverdue) {
  const std::vector<StageReport> stages{{"playing episodes", StageExtent::exact, 2, 4, 24, 4}};
  EXPECT_EQ(describe_stages(stages, 24), "24 s, about 12 s left: playing episodes 2/4");
}

TEST(ProgressText, LeavesOutAStageThatHasJustBegun) {
  const std::vector<StageReport> stages{{"making rooms", StageExtent::exact, 100, 1000, 60, 60},
                                        {"proving", StageExtent::budget, 1, 100, 0.01, 0.01}};
  EXPECT_EQ(describe_stages(stages, 60), "60 s, about 9 min left: making rooms 100/1000");
}

TEST(ProgressWatcher, SeesAStageForAsLongAsItLasts) {
  const ProgressWatcher watcher;
  {
    ProgressStage stage("playing rooms", 8);
    stage.advance(3);
    const std::vector<StageReport> stages = watcher.stages();
    ASSERT_EQ(stages.size(), 1);
    EXPECT_EQ(stages[0].name, "playing rooms");
    EXPECT_EQ(stages[0].done, 3);
  }
  EXPECT_TRUE(watcher.stages().empty());
}

TEST(ProgressWatcher, CallsAKindFailingUntilItsFirstRoom) {
  const ProgressWatcher watcher;
  for (const char* rejection : {"room.counts.coin", "soft-lock", "room.counts.coin"})
    count_attempt("shop", rejection);
  const std::vector<FailingKind> failing = watcher.failing_kinds();
  ASSERT_EQ(failing.size(), 1);
  EXPECT_EQ(failing[0].commonest_rejection, "room.counts.coin");
  EXPECT_EQ(failing[0].times, 2);
  EXPECT_EQ(failing[0].attempts, 3);
  count_attempt("shop", "");
  count_attempt("shop", "soft-lock");
  EXPECT_TRUE(watcher.failing_kinds().empty());
}

}  // namespace
}  // namespace roomsmith::test
