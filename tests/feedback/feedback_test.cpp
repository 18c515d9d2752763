#include <gmock/gmock.h>

#include <set>

#include "core/running_statistics.h"
#include "feedback/comparison.h"
#include "feedback/near_copies.h"
#include "feedback/pool.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

const std::string few_batches = R"(run={"batches": 6, "batch_size": 120, "keep": 20})";

double weight(const WeightTables& tables, const char* table, const char* name) {
  return as_number(tables.at(table).weight(name));
}

// The tables after one batch with these means.
WeightTables after_rules(const Config& config, const std::map<std::string, double>& given,
                         std::vector<RuleFiring>* firings = nullptr) {
  std::vector<double> means;
  for (const std::string& name : config.variables)
    means.push_back(given.contains(name) ? given.at(name) : 0);
  WeightTables tables = config.tables;
  const std::vector<RuleFiring> fired =
      apply_rules_and_limits(tables, config.run.feedback, means, config.engagement(means));
  if (firings != nullptr) *firings = fired;
  return tables;
}

TEST(Classic, FollowsThePublishedFormulasOnWorkedNumbers) {
  struct Worked {
    double items, tiles, engagement, item_weight, pit_weight;
  };
  const Config config = config_of({"classic"});
  // 0.75 - 12 / (1.1 * 23) and 0.5 * 20 / (1.1 * 23); then each clamped from above and from below.
  for (const Worked worked : {Worked{12, 20, 22, 0.275692, 0.395257}, Worked{2, 40, 22, 0.3, 0.5},
                              Worked{20, 10, 25, 0.175, 0.25}}) {
    const WeightTables tables =
        after_rules(config, {{"items", worked.items}, {"tiles", worked.tiles}});
    const double pit = weight(tables, "terrain", "pit") / as_number(tables.at("terrain").total());
    for (const char* item : {"coin", "bomb", "key"}) {
      EXPECT_NEAR(
          (1 - pit) * weight(tables, "contents", item) / as_number(tables.at("contents").total()),
          worked.item_weight / 3, 1e-5);
    }
    EXPECT_NEAR(pit, worked.pit_weight, 1e-5);
    EXPECT_NEAR(weight(tables, "contents", "nothing"), 1 - worked.item_weight - worked.pit_weight,
                1e-5);
  }
}

TEST(Classic, PlaysOneCenteredRoomABatchAndScoresItemsAndTiles) {
  const KeptRoomsAndHistory result = run(config_of({"classic", "run.batches=12", "run.keep=5"}));
  EXPECT_EQ(result.rooms_made, 12);
  ASSERT_EQ(result.kept.size(), 5);
  for (const CandidateRoom& kept : result.kept) {
    const MeasureValues& measures = kept.playtest.measures;
    EXPECT_EQ(kept.playtest.engagement, measures[Measure::items] + 0.5 * measures[Measure::tiles]);
    EXPECT_EQ(kept.room.rows()[4][8], '@');
    EXPECT_EQ(measures[Measure::out_of_reach], 0);
  }
}

TEST(Rules, RunInOrderAndThenTheLimits) {
  const Config config = config_of({"tables.contents.key=0", R"(feedback={
      "rules": [{"when": "pickup < 0.5", "set": "tables.contents.coin", "to": "weight * 10"},
                {"when": "pickup > 0.5", "set": "tables.contents.heart", "to": 9},
                {"set": "tables.contents.bomb", "to": "tables.contents.coin + 1"}],
      "limits": {"tables.contents.coin": [1, 12], "tables.contents.key": [2, 3], "tables.terrain.pit": [7, 7]}})"});
  std::vector<RuleFiring> firings;
  const WeightTables tables = after_rules(config, {{"pickup", 0.2}}, &firings);
  EXPECT_EQ(weight(tables, "contents", "coin"), 12);
  EXPECT_EQ(weight(tables, "contents", "bomb"), 10 * weight(config.tables, "contents", "coin") + 1);
  EXPECT_EQ(weight(tables, "contents", "key"), 0);
  EXPECT_EQ(weight(tables, "terrain", "pit"), 7);
  ASSERT_EQ(firings.size(), 2);
  EXPECT_TRUE(firings[0].cut_off);
  EXPECT_FALSE(firings[1].cut_off);
}

TEST(Loop, LearnsTowardWhatTheScoreWantsAndLeavesZerosAlone) {
  const Config config = config_of(
      {few_batches, "tables.contents.key=0", "engagement.formula=count.heart + 20 * symmetry"});
  const WeightTables tables = run(config).tables;
  EXPECT_GT(weight(tables, "contents", "heart"), 3 * weight(config.tables, "contents", "heart"));
  EXPECT_LT(weight(tables, "symmetry", "none"), weight(config.tables, "symmetry", "none"));
  EXPECT_EQ(weight(tables, "contents", "key"), 0);
}

TEST(Loop, BeatsFilteringAndKeepsAVariedPool) {
  const KeptRoomsAndHistory with = run(config_of({few_batches}));
  const KeptRoomsAndHistory without = run(config_of({few_batches, "feedback.enabled=false"}));
  const Config fresh = config_of({"seed=77"});
  const auto replayed = [&](const KeptRoomsAndHistory& result) {
    return mean(play(kept_rooms(result), fresh), fresh, "engagement");
  };
  EXPECT_GT(replayed(with), replayed(without));
  EXPECT_EQ(without.tables, fresh.tables);
  EXPECT_EQ(without.rooms_made, with.rooms_made);
  EXPECT_EQ(without.history.back().mutants, 0);

  ASSERT_EQ(with.kept.size(), 20);
  std::map<std::string, int> by_generator;
  for (const CandidateRoom& kept : with.kept) {
    EXPECT_LE(++by_generator[kept.origin.generator], 9);
    const auto is_near = [&](const CandidateRoom& other) {
      return NearCopyDetector(kept.room, 1).is_near({other.room, 1}, 0.1);
    };
    EXPECT_EQ(std::ranges::count_if(with.kept, is_near), 1);
  }
}

TEST(Loop, LearningAndMutationSwitchOffAlone) {
  const KeptRoomsAndHistory unlearned =
      run(config_of({few_batches, "run.batches=2", "feedback.learn.enabled=false"}));
  EXPECT_EQ(unlearned.tables, config_of().tables);
  EXPECT_GT(unlearned.history.back().mutants, 0);
  const KeptRoomsAndHistory unmutated =
      run(config_of({few_batches, "run.batches=2", "feedback.mutation.enabled=false"}));
  EXPECT_NE(unmutated.tables, config_of().tables);
  EXPECT_EQ(unmutated.history.back().mutants, 0);
}

TEST(Digest, CountsTheRoomsThatTheLastBatchWasMeasuredOn) {
  KeptRoomsAndHistory result;
  RoomBatchStatistics& last = result.history.emplace_back();
  last.rooms = 10;
  for (const auto& [mutants, measured] : {std::pair{7, 3}, {10, 10}}) {
    last.mutants = mutants;
    EXPECT_EQ(statistics_of(result, {}).last_batch["engagement"].count, measured);
  }
}

TEST(Loop, MutationWaitsForItsShareOfTheRun) {
  const KeptRoomsAndHistory result =
      run(config_of({few_batches, "run.batches=4", "feedback.mutation.after=0.5"}));
  EXPECT_EQ(result.history[1].mutants, 0);
  EXPECT_GT(result.history[2].mutants, 0);
}

TEST(Playtests, OfOneRoomJoinByTheirEpisodes) {
  PlaytestResult first{0.2, 0.04, 10, {}, {}, {}};
  first.measures[Measure::steps] = 8;
  first.average_with({0.6, 0.04 / 3, 30, {}, {}, {}});
  EXPECT_DOUBLE_EQ(first.engagement, 0.5);
  EXPECT_DOUBLE_EQ(first.measures[Measure::steps], 2);
  EXPECT_DOUBLE_EQ(first.standard_error.value(), std::hypot(0.01, 0.01));
  EXPECT_EQ(first.episodes, 40);
}

TEST(Loop, FillsEachSetOfDoorsQuota) {
  std::map<std::string, int> kept;
  for (const CandidateRoom& room :
       run(config_of({few_batches, R"(tables.doors={"north": 3, "east+west": 1})"})).kept) {
    ++kept[room.origin.doors];
  }
  EXPECT_EQ(kept, (std::map<std::string, int>{{"east+west", 5}, {"north", 15}}));
}

TEST(Loop, SteersToATargetAndKeepsNothingOutsideIt) {
  const KeptRoomsAndHistory result =
      run(config_of({few_batches, "targets.difficulty=0.5..0.7", "targets.count.coin=2..4"}));
  EXPECT_EQ(result.kept.size(), 20);
  EXPECT_GT(result.history.back().on_target, 1.5 * result.history.front().on_target);
  for (const CandidateRoom& kept : result.kept) {
    EXPECT_NEAR(kept.playtest.measures[Measure::difficulty], 0.6, 0.1);
    EXPECT_NEAR(std::ranges::count(join(kept.room.rows(), ""), 'c'), 3, 1);
  }
}

TEST(Loop, SpreadsTheKeptRoomsOverTheArchive) {
  const KeptRoomsAndHistory result =
      run(config_of({few_batches, R"(archive.measures=["loot", "symmetry", "enemies"])"}));
  EXPECT_EQ(result.archive.axes.size(), 3);
  EXPECT_GT(result.archive.cells.size(), 40);
  const auto is_used = [](const auto& cell) { return cell.second.kept > 0; };
  EXPECT_GE(std::ranges::count_if(result.archive.cells, is_used), 10);
  // The cap is 2 of these 20. It gives way only where no other cell has a fair room.
  for (const auto& [cell, record] : result.archive.cells) EXPECT_LE(record.kept, 2) << cell;
}

TEST(DiverseRoomSelector, HoldsACellToItsShareWhileOtherCellsHaveFairRooms) {
  const Config config = config_of({"pool.most_share=1", "archive.most_share=0.2"});
  std::vector<CandidateRoom> rooms;
  for (Room& room : generate(config, 20)) {
    const int number = static_cast<int>(rooms.size());
    rooms.push_back({std::move(room), {}, {}, number < 10 ? 0 : number, 0.9 - 0.001 * number});
    rooms.back().origin.family = number;
  }
  EXPECT_THAT(DiverseRoomSelector(config.run, config.tables, 1).choose(rooms, 20, 10),
              testing::ElementsAre(0, 1, 10, 11, 12, 13, 14, 15, 16, 17));
}

TEST(DiverseRoomSelector, FillsAThinCellWithAFairRoomButNotWithAPoorOne) {
  const Config config = config_of({"pool.most_share=1", "archive.most_share=0.5"});
  const DiverseRoomSelector selection(config.run, config.tables, 1);
  std::vector<CandidateRoom> rooms;
  for (Room& room : generate(config, 3)) {
    CandidateRoom& candidate = rooms.emplace_back(CandidateRoom{std::move(room), {}, {}});
    candidate.origin.family = rooms.size();
    candidate.on_target = true;
    candidate.merit = 0.9;
  }
  rooms[2].cell = rooms[0].cell + 1;
  rooms[2].merit = 0.8;
  EXPECT_THAT(selection.choose(rooms, 3, 2), testing::ElementsAre(0, 2));
  rooms[2].merit = 0.6;
  EXPECT_THAT(selection.choose(rooms, 3, 2), testing::ElementsAre(0, 1));
}

TEST(Loop, MakesWhatTheExistingRoomsLackAndNothingLikeThem) {
  const Workspace workspace;
  const KeptRoomsAndHistory first = run(config_of({few_batches}));
  for (const Room& room : kept_rooms(first))
    workspace.write(room.id() + ".txt", join(room.rows(), "\n"));
  const KeptRoomsAndHistory second =
      run(config_of({few_batches, "pool.existing=" + workspace.path("")}));
  ASSERT_EQ(second.kept.size(), 20);
  int in_new_cells = 0;
  for (const CandidateRoom& kept : second.kept) {
    in_new_cells += second.archive.cells.at(kept.cell).existing == 0 ? 1 : 0;
    for (const Room& theirs : kept_rooms(first))
      EXPECT_FALSE(NearCopyDetector(kept.room, 1).is_near({theirs, 1}, 0.2));
  }
  EXPECT_GE(in_new_cells, 10);
}

TEST(Loop, GivesMoreEpisodesToTheRoomsNearTheCut) {
  const KeptRoomsAndHistory result = run(config_of({few_batches}));
  RunningStatistics closely_played;
  RunningStatistics others;
  for (const CandidateRoom& room : result.kept)
    (room.playtest.episodes > 24 ? closely_played : others).add(room.playtest.engagement);
  EXPECT_GT(closely_played.count, 0);
  EXPECT_LT(closely_played.mean, others.mean);
}

TEST(NearCopyDetector, SeesThroughMirrorsAndTurns) {
  const NearCopyDetector room(draw("#####\n#cO.#\n#...#\n#..r#\n#####"), 1);
  EXPECT_TRUE(room.is_near({draw("#####\n#..c#\n#..O#\n#r..#\n#####"), 1}, 0));
  EXPECT_FALSE(room.is_near({draw("#####\n#..c#\n#.OO#\n#r..#\n#####"), 1}, 0.1));
}

}  // namespace
}  // namespace roomsmith::test
