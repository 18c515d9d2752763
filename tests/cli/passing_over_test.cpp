// What a command passes over or prints, it says plainly.
#include <gmock/gmock.h>

#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string plain_room = "##D##\n#...#\n#.c.#\n#...#\n##D##\n";

class PassingOver : public testing::Test, public Workspace {};

TEST_F(PassingOver, ALinkedFolderIsNamed) {
  write("rooms/a.txt", plain_room);
  write("more/b.txt", plain_room);
  shell("ln -s ../more rooms/more; ln -s ../more/b.txt rooms/b.txt; ln -s gone.txt rooms/c.txt");
  const Finished checked = roomsmith("check rooms");
  EXPECT_EQ(checked.out, "2 proved\n");
  EXPECT_THAT(checked.err, AllOf(HasSubstr("rooms/more: is a link to a folder, and is passed over"),
                                 HasSubstr("rooms/c.txt: is a link that leads to no file")));
  EXPECT_EQ(roomsmith("check rooms rooms/more").out, "3 proved\n");
}

TEST_F(PassingOver, TextBesideTheRoomsIsNoRoom) {
  write("rooms/a.txt", plain_room);
  const std::map<std::string, std::string> others{
      {"README.txt", "Rooms\n=====\n\nFor the first world.\n"},
      {"ideas.txt", "The second room needs a harder way to the key.\nAsk about the boss.\n"},
      {"ratings.csv", "id,rating\na.txt,4\n"},
      {"votes.csv",
       "55ad03e8e549133a;4\n0f96289c25791e1c;2\n198647ca1e74841a;5\n9e2ba0bd407a2f7f;1\n"},
      {"LICENSE.txt", std::string("\xFF\xFEM\0I\0T\0", 8)}};
  for (const auto& [name, text] : others) write("rooms/" + name, text);
  const Finished checked = roomsmith("check rooms");
  EXPECT_EQ(checked.status, 0);
  EXPECT_EQ(checked.out, "1 proved\n");
  for (const auto& [name, text] : others) {
    EXPECT_THAT(checked.err, HasSubstr(name + ": does not look like a room"));
    EXPECT_EQ(roomsmith("check rooms/" + name).status, 2);
  }
}

TEST_F(PassingOver, ABrokenRoomIsStillAnError) {
  const std::map<std::string, std::string> broken{
      {"slip.txt", "##D##\n#...#\n#.?.#\n#..#\n##D##\n"},
      {"titled.txt", "The cellar, second try\n" + plain_room},
      {"other-game.txt", "WWDWW\nWFFFW\nWFBFW\nWFFFW\nWWDWW\n"},
      {"notes-room.txt", "ABCDE\nFGHIJ\nKLMNO\nPQRST\nUVWXY\n"},
      {"ids.csv",
       "71,82,93,64,50\n71,82,93,64,50\n71,82,93,64,50\n71,82,93,64,50\n71,82,93,64,50\n"}};
  for (const auto& [name, text] : broken) {
    write(fmt::format("{0}.d/{0}", name), text);
    write(name + ".d/good.txt", plain_room);
    EXPECT_EQ(roomsmith("check " + name + ".d").out, "1 proved, 1 unreadable\n") << name;
  }
}

TEST_F(PassingOver, LinesInUtf16NameTheirEncodingOnce) {
  shell(
      "mkdir d; roomsmith generate --count 3 --out - > r.jsonl; iconv -t UTF-16 r.jsonl > "
      "d/r.jsonl");
  for (const char* command : {"check d/r.jsonl", "check d", "check - < d/r.jsonl"}) {
    const Finished checked = roomsmith(command);
    EXPECT_EQ(checked.out, "1 unreadable\n") << command;
    EXPECT_THAT(checked.err, HasSubstr("UTF-16")) << command;
  }
  write("marked.jsonl", "\xEF\xBB\xBF" + read("r.jsonl"));
  EXPECT_EQ(roomsmith("check marked.jsonl").out, "3 proved\n");
}

TEST_F(PassingOver, ControlCharactersInNamesDoNotReachTheTerminal) {
  const std::string file = "a\x1b[2J\r\nb\xC2\x9B.txt";
  write("rooms/" + file, "##D##\n#...#\n#####\n#.*.#\n#####\n");
  write("game.json", R"({"resources": {"x\u001b]0;y\u0007": {"start": 1}},
                         "tiles": {"gem\u001b[31m": {"glyph": "*", "role": "item"}}})");
  for (const std::string command :
       {"check", "check --json", "playtest --explain", "play --agent random --delay 0",
        "export --format txt --set export.tags=7 --out o"}) {
    const Finished finished = roomsmith(command + " rooms --config game.json");
    for (const char* control : {"\x1b", "\r", "\a", "\xC2\x9B"})
      EXPECT_THAT(finished.out + finished.err, Not(HasSubstr(control))) << command;
  }
  EXPECT_THAT(roomsmith("check rooms --config game.json").out,
              AllOf(HasSubstr(R"(a\u001b[2J\u000d\u000ab\u009b.txt: faulty)"),
                    HasSubstr(R"(the gem\u001b[31m at 2,3)")));
  EXPECT_EQ(roomsmith("check rooms --json --config game.json").lines().at(0)["room"].text(),
            "rooms/" + file);
}

TEST_F(PassingOver, APlaytestSaysWhenNobodyFinishesARoomThatCanBeFinished) {
  write("hole.txt", "@.........\n####.#####\n..........\n..........\n.........G\n##########\n");
  write("walled.txt", "@.........\n##########\n..........\n..........\n.........G\n##########\n");
  // The built-in player can find the hole, and one of the first layout cannot.
  const std::string flags = " --config platformer --set physics.player_width=1 --agent " +
                            project_file("configs/agents/platformer.json");
  EXPECT_THAT(
      roomsmith("playtest hole.txt" + flags).err,
      HasSubstr("hole.txt: nobody finished, though there is a way: the proved way is too exact"));
  EXPECT_THAT(
      roomsmith("playtest walled.txt" + flags).err,
      HasSubstr("walled.txt: nobody finished, and `roomsmith check` says why: no jump leads"));
  EXPECT_EQ(roomsmith("playtest hole.txt --config platformer").err, "");
}

}  // namespace
}  // namespace roomsmith::test
