// The data of a report against its sources. tests/pages has what the page makes of it.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

class Reports : public testing::Test, public Workspace {
 protected:
  // Runs a command that writes this page.
  Json report_of(const std::string& arguments, const std::string& page) const {
    const Finished finished = roomsmith(arguments);
    EXPECT_EQ(finished.status, 0) << arguments << "\n" << finished.err;
    const std::string html = read(page);
    const size_t start = html.find('{', html.find("id=\"data\""));
    return Json::parse(html.substr(start, html.find("</script>", start) - start));
  }

  // Of every room's replays and heat map.
  static void expect_measured_games(const Json& report) {
    ASSERT_FALSE(report["rooms"].empty());
    for (const Json& room : report["rooms"]) {
      SCOPED_TRACE(room["id"].get<std::string>());
      const Json& personas = report["scoring"]["personas"];
      ASSERT_EQ(room["replays"].size(), personas.size());
      const double games = room["episodes"];
      const std::vector<int> heat = room["heat"];
      EXPECT_NEAR(std::reduce(heat.begin(), heat.end()), games * (value(report, room, "steps") + 1),
                  0.01);
      for (size_t i = 0; i < personas.size(); ++i) {
        const std::string persona = personas[i];
        const double finished = value(report, room, persona + ".completion");
        const double dead = value(report, room, persona + ".deaths");
        const std::map<std::string, double> share{
            {"finished", finished}, {"dead", dead}, {"playing", 1 - finished - dead}, {"cut", 1}};
        EXPECT_GT(share.at(room["replays"][i]["ending"]), 1e-3) << persona;
      }
    }
  }

  static double value(const Json& report, const Json& room, const std::string& variable) {
    const Json& variables = report["scoring"]["variables"];
    return room["values"].at(std::find(variables.begin(), variables.end(), variable) -
                             variables.begin());
  }
};

// Clumsy players, so that games of one room end in different ways.
TEST_F(Reports, ReplaysEndAsTheMeasuresAllowOnFiveSeedsOfEachGame) {
  for (const char* game : {"--skill 0.7 --batch-size 20", "--config platformer --batch-size 8"}) {
    for (int seed = 0; seed < 5; ++seed) {
      const std::string run =
          fmt::format("run {} --seed {} --batches 2 --keep 6 --force --out r", game, seed);
      SCOPED_TRACE(run);
      expect_measured_games(report_of(run, "r/report.html"));
    }
  }
}

TEST_F(Reports, ReplaysAreMeasuredGamesAfterAMergeAResumeOrAPlaytest) {
  for (const char* game : {"default", "platformer"}) {
    SCOPED_TRACE(game);
    shell("rm -rf isles merged page.html");
    const std::string config = fmt::format(" --config {} --skill 0.8 --seed 3 ", game);
    const std::string run = "run --batches 1 --batch-size 8 --keep 4" + config;
    ASSERT_EQ(roomsmith(run + "--shard 1/2 --out isles/1").status, 0);
    ASSERT_EQ(roomsmith(run + "--shard 2/2 --out isles/2").status, 0);
    expect_measured_games(
        report_of(run + "--shard 2/2 --resume --out isles/2", "isles/2/report.html"));
    expect_measured_games(report_of("merge isles --out merged", "merged/report.html"));
    expect_measured_games(
        report_of("playtest merged/rooms --report page.html" + config, "page.html"));
  }
}

TEST_F(Reports, TheOnlyMeasuredGameIsReplayedStepForStepEvenWithDroppedInputs) {
  const Json report = report_of(
      "run --batches 1 --batch-size 30 --keep 20 --skill 0.8 --set playtest.dropped_inputs=0.2 "
      "--set pool.replay_episodes=1 --out r",
      "r/report.html");
  expect_measured_games(report);
  for (const Json& room : report["rooms"]) {
    std::vector<int> visits(room["heat"].size());
    for (const Json& replay : room["replays"]) {
      for (const Json& turn : replay["turns"]) ++visits.at(turn["at"]);
    }
    EXPECT_EQ(Json(visits), room["heat"]) << room["id"];
  }
}

TEST_F(Reports, ACellsScoreAndCountAreThoseOfItsRoomsAlsoPastTheLimit) {
  for (const int keep : {10, 430}) {
    const Json report =
        report_of(fmt::format("run --batches 1 --batch-size {} --keep {} --size 11x9 --episodes 4 "
                              "--set pool.replay_episodes=4 --force --out r",
                              60 + keep, keep),
                  "r/report.html");
    std::map<std::string, std::vector<double>> scores;
    for (const Json& room : report["rooms"])
      scores[room["cell"].dump()].push_back(room["engagement"]);
    int counted = 0;
    for (const auto& cell : report["archive"]["cells"].items()) {
      const std::vector<double>& own = scores[cell.key()];
      EXPECT_EQ(cell.value()["kept"], own.size());
      EXPECT_EQ(cell.value()["best"], own.empty() ? Json() : Json(std::ranges::max(own)));
      counted += cell.value()["kept"].get<int>() + cell.value()["unshown"].get<int>();
    }
    EXPECT_EQ(counted, keep);
    EXPECT_EQ(report["rooms"].size(), std::min(keep, 400));
  }
}

TEST_F(Reports, TheCostsOfARoomsTermsAddUpToWhatItLacksOfTheBestScore) {
  for (const char* game : {"default", "platformer"}) {
    SCOPED_TRACE(game);
    const Json report = report_of(
        fmt::format("run --config {} --batches 2 --batch-size 8 --keep 6 --force --out r", game),
        "r/report.html");
    ASSERT_FALSE(report["rooms"].empty());
    EXPECT_EQ(report["scoring"]["bestScore"], 1);
    for (const Json& room : report["rooms"]) {
      const std::vector<double> costs = room["costs"];
      EXPECT_THAT(costs, testing::Each(testing::Ge(0)));
      EXPECT_NEAR(std::reduce(costs.begin(), costs.end()), 1 - room["engagement"].get<double>(),
                  1e-4);
    }
  }
}

TEST_F(Reports, APlaytestsRoomsHaveTheirGeneratorAndALinkToTheirFile) {
  write("my rooms/a#1:é.txt", "##D##\n#...#\n#.c.#\n#...#\n##D##\n");
  const Json report = report_of(
      "generate --count 1 --generator cave --out - | tee pool.jsonl | roomsmith playtest - 'my "
      "rooms' --report pages/a.html",
      "pages/a.html");
  EXPECT_EQ(report["rooms"][0]["generator"], "cave");
  EXPECT_EQ(report["rooms"][0]["link"], "");
  EXPECT_EQ(report["rooms"][1]["generator"], "");
  EXPECT_EQ(report["rooms"][1]["link"], "../my%20rooms/a%231%3A%C3%A9.txt");
  EXPECT_EQ(report_of("playtest pool.jsonl --report b.html", "b.html")["rooms"][0]["link"],
            "pool.jsonl");
}

}  // namespace
}  // namespace roomsmith::test
