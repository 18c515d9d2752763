#include "tests/support/bad_inputs.h"

#include <gmock/gmock.h>

#include <chrono>

#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

#ifdef ROOMSMITH_SANITIZED
constexpr std::string_view memory_cap;  // a sanitizer's shadow memory would exceed any cap
#else
constexpr std::string_view memory_cap = "ulimit -v 1048576; ";
#endif

std::string repeated(const std::string& text, size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

void write_bad_files(const Workspace& folder) {
  folder.shell("cp -r '" + project_file("tests/formats/1") + "'/. .");
  folder.write("a.json", R"({"extends": "b.json"})");
  folder.write("b.json", R"({"extends": "a.json"})");
  folder.write("deep.json", std::string(1'000'000, '['));
  folder.write("deep.tmx",
               "<map>" + repeated("<group>", 200'000) + repeated("</group>", 200'000) + "</map>");
  folder.write("deep-formula.json",
               R"({"engagement": {"formula": ")" + std::string(4000, '(') + R"("}})");
  folder.write("many.json", R"({"rows": [)" + repeated("[],", 20'000'000) + "0]}");
  folder.write("long.json", R"({"format": "roomsmith.room", "version": 1, "rows": [)" +
                                repeated("\"\",", 3'000'000) + "\"\"]}");
  folder.write("wide.txt", repeated(std::string(513, '#') + "\n", 5));
  folder.write("tall.txt", repeated("#\n", 8'000'000));
  folder.write(
      "vast.tmx",
      R"(<map orientation="orthogonal" width="2000000000" height="2000000000" tilewidth="8" tileheight="8">)"
      R"(<layer width="2000000000" height="2000000000"><data encoding="csv">1</data></layer></map>)");
  folder.shell(
      "truncate -s 2G huge.txt huge.jsonl; head -c 999 agent.json >cut-agent.json; "
      "head -c 999 recording.json >cut-recording.json; cp -r run foreign; "
      "cp agent.checkpoint.json foreign/checkpoint.jsonl; truncate -s 999 run/checkpoint.jsonl");
}

}  // namespace

double expect_bad_inputs_to_be_refused() {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"config --config a.json", "in a circle"},
      {"config --config deep.json", "nested deeper"},
      {"check deep.json", "nested deeper"},
      {"check deep.tmx", "nested deeper"},
      {"config --config deep-formula.json", "engagement.formula"},
      {"check many.json", "more values than the limit"},
      {"check long.json", "longer than the limit"},
      {"check wide.txt", "512"},
      {"check tall.txt", "512"},
      {"check vast.tmx", "vast.tmx"},
      {"check huge.txt", "64 MiB"},
      {"check huge.jsonl", "64 MiB"},
      {"generate --size 100000x100000 --out -", "512"},
      {"generate --size 512x512 --out -", "65536"},
      {"generate --count 99999999999 --out -", "generate.count"},
      {"generate --set room.counts.coin=60000 --out -", "room.counts.coin"},
      {"run --batch-size 1000000000 --out new", "run.batch_size"},
      {"run --batch-size 100000 --size 256x256 --out new", "a batch is past the limit"},
      {"playtest room.txt --episodes 1000000000", "playtest.episodes"},
      {"train --set 'train.hidden=[1000000]' --out new.json", "train.hidden"},
      {"train --set 'train.hidden=[1024,1024]' --out new.json", "parameters is past the limit"},
      {"dungeon --rooms 1000000 --out new", "dungeon.rooms"},
      {"playtest room.txt --set 'engagement.formula=0/(steps-steps)'", "no number"},
      {"run --batch-size 9 --set 'engagement.formula=sqrt(-steps)' --out formula", "no number"},
      {"playtest room.txt --agent cut-agent.json", "an agent is wanted"},
      {"playtest room.txt --agent recording.json", "roomsmith.recording file"},
      {"playtest room.txt --agent platformer-agent.json", "the agent plays"},
      {"play --replay cut-recording.json", "not valid JSON"},
      {"play --replay agent.json", "roomsmith.agent file"},
      {"play --replay platformer-recording.json", "platformer"},
      {"run --resume --out run", "cut off"},
      {"run --resume --out foreign", "a checkpoint of `train`"},
      {"merge run --out merged", "cut off"}};
  const Workspace folder;
  write_bad_files(folder);
  std::chrono::duration<double> slowest{};
  for (const auto& [arguments, cause] : cases) {
    const auto start = std::chrono::steady_clock::now();
    const Finished result =
        folder.shell(fmt::format("{}roomsmith {} --threads 2", memory_cap, arguments));
    slowest =
        std::max<std::chrono::duration<double>>(slowest, std::chrono::steady_clock::now() - start);
    EXPECT_EQ(result.status, 2) << arguments;
    EXPECT_THAT(result.err, testing::HasSubstr(cause)) << arguments;
  }
  return slowest.count();
}

}  // namespace roomsmith::test
