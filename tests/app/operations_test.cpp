#include <gmock/gmock.h>

#include "app/in_memory/operations.h"
#include "app/rooms/check.h"
#include "app/rooms/generate.h"
#include "app/runs/run.h"
#include "app/training/train.h"
#include "input/config/schema.h"
#include "input/games.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

app::Project project_of(const std::vector<std::string>& settings) {
  std::vector<app::ConfigSource> sources;
  sources.reserve(settings.size());
  for (const std::string& setting : settings)
    sources.push_back({app::ConfigSource::Kind::setting, setting, setting});
  return app::Project(sources);
}

// Cancels itself at its nth report.
struct ImpatientJob {
  explicit ImpatientJob(size_t patience)
      : job({.on_progress = [this, patience](app::JobProgress progress) {
          reports.emplace_back(progress.done, progress.total);
          if (reports.size() == patience) job.cancel();
        }}) {}

  std::vector<std::pair<int64_t, int64_t>> reports;
  app::Job job;
};

class Operations : public testing::Test, public Workspace {};

TEST_F(Operations, ACancelledRunResumesToTheSameRooms) {
  const app::Project project = project_of({R"(run={"batches": 4, "batch_size": 40, "keep": 5})"});
  app::Job whole;
  EXPECT_EQ(app::run(project, {{path("whole")}}, whole).kinds[0].result.kept.size(), 5);
  ImpatientJob stopped(2);
  EXPECT_THROW(app::run(project, {{path("parts")}}, stopped.job), app::JobCancelled);
  EXPECT_THAT(stopped.reports, testing::ElementsAre(testing::Pair(1, 4), testing::Pair(2, 4)));
  ImpatientJob resumed(0);
  app::run(project, {{path("parts")}, true}, resumed.job);
  EXPECT_THAT(resumed.reports, testing::ElementsAre(testing::Pair(3, 4), testing::Pair(4, 4)));
  EXPECT_TRUE(files("parts/rooms") == files("whole/rooms"));
}

TEST_F(Operations, ACancelledTrainingResumesToTheSameAgent) {
  const app::Project project = project_of({"train.steps=32768", "train.checkpoint_steps=8192"});
  app::Job job;
  app::train_agent(project, {{path("whole.json")}}, job);
  ImpatientJob stopped(3);
  EXPECT_THROW(app::train_agent(project, {{path("parts.json")}}, stopped.job), app::JobCancelled);
  EXPECT_FALSE(has("parts.json"));
  app::train_agent(project, {{path("parts.json")}, true}, job);
  EXPECT_TRUE(read("parts.json") == read("whole.json"));
}

TEST_F(Operations, GeneratingStopsWhenItIsCancelled) {
  int lines = 0;
  ImpatientJob stopped(1);
  const app::RoomFolderOrStream counter{{}, [&](const std::string&) { ++lines; }};
  EXPECT_THROW(app::generate_rooms(project_of({"generate.count=100000"}), counter, stopped.job),
               app::JobCancelled);
  EXPECT_THAT(stopped.reports, testing::ElementsAre(testing::Pair(lines, 100000)));
}

TEST_F(Operations, OneRoomAloneGetsTheWaiversThatItGetsFromAFile) {
  const std::string text = "#######\nD.....D\n#######\n#.....#\n#######";
  const std::string file = write("room.txt", text);
  const std::string by_id =
      fmt::format(R"([{{"room": "{}", "codes": ["floor-sealed"]}}])", draw(text).id());
  for (const auto& [waivers, verdict] : {std::pair<std::string, Verdict>("[]", Verdict::faulty),
                                         {R"(["floor-sealed"])", Verdict::proved},
                                         {by_id, Verdict::proved}}) {
    const app::Project project = project_of({"check.allow=" + waivers});
    const app::InMemoryOperations alone(project);
    EXPECT_EQ(alone.check(alone.parse(text).room).verdict, verdict) << waivers;
    app::Job job;
    EXPECT_EQ(app::check_rooms(project, {file}, {}, false, job,
                               [](const app::LabeledRoomProof&) {})[static_cast<size_t>(verdict)],
              1)
        << waivers;
  }
}

TEST(Registries, MatchTheSchema) {
  const JsonNode keys = JsonNode::parse(schema_for_editors(), "the schema")["properties"];
  const auto choices = [](const JsonNode& rule) {
    std::vector<std::string> names;
    for (const JsonNode& name : rule["enum"].elements()) {
      if (name.present()) names.push_back(name.text());
    }
    return names;
  };
  std::vector<std::string> games;
  for (const Game& game : all_games()) games.emplace_back(game.name);
  EXPECT_EQ(choices(keys["game"]), games);
  EXPECT_EQ(
      choices(JsonNode::parse(schema_for_editors(), "the schema")["definitions"]["export_format"]),
      app::export_format_choices());
  EXPECT_EQ(keys["tables"]["properties"]["generator"]["description"].text(),
            join(app::generator_choices()));
}

TEST(Registries, AnUnknownGeneratorIsRefused) {
  Config config = config_of();
  const RoomGenerator generator(generator_settings(config), config.tables);
  config.tables["generator"] = {{"caev"}, {unit_weight}};
  EXPECT_THAT(refusal([&] { generator.make(config.tables, 0, 0); }),
              testing::HasSubstr("did you mean \"cave\""));
}

TEST(Config, MayRemoveAValueThatOnlyAnotherCommandReads) {
  EXPECT_EQ(config_of({"play.delay=null"}).play.delay, config_of().play.delay);
}

}  // namespace
}  // namespace roomsmith::test
