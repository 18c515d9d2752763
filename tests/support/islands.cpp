#include "tests/support/islands.h"

#include <gmock/gmock.h>

#include "core/running_statistics.h"

namespace roomsmith::test {

std::map<std::string, std::string> timeless(const Workspace& workspace, const std::string& folder) {
  std::map<std::string, std::string> all = workspace.files(folder);
  all.erase("run.json");
  return all;
}

double kept_engagement(const Workspace& workspace, const std::string& folder) {
  RunningStatistics scores;
  for (const JsonNode& room : workspace.json(folder + "/run.json")["kept"].elements())
    scores.add(room["engagement"].number());
  return scores.mean;
}

void expect_islands_to_merge(const Workspace& workspace, const std::string& run) {
  const Finished ran =
      workspace.shell("HOME=$PWD parallel roomsmith " + run +
                      "--threads 1 --resume --shard {}/4 --out islands/{} ::: 1 2 3 4");
  ASSERT_EQ(ran.status, 0) << ran.err;
  ASSERT_EQ(workspace.roomsmith("merge islands --out merged").status, 0);
  // The third island is run again, killed as soon as it has a checkpoint, and resumed.
  const std::string third = run + "--resume --shard 3/4 --out again";
  workspace.shell("roomsmith " + third +
                  " & until [ -e again/checkpoint.jsonl ]; do sleep 0.01; done; kill -9 $!; wait");
  ASSERT_EQ(workspace.roomsmith(third).status, 0);
  EXPECT_THAT(
      workspace.roomsmith("merge islands/4 again islands/1 islands/2 islands/1 --out shuffled").err,
      testing::HasSubstr("counts once"));
  EXPECT_TRUE(timeless(workspace, "merged") == timeless(workspace, "shuffled"));
  for (const std::string island : {"1", "2", "3", "4"})
    EXPECT_GE(kept_engagement(workspace, "merged"),
              kept_engagement(workspace, "islands/" + island));
}

}  // namespace roomsmith::test
