#include <gtest/gtest.h>
#include <stb/stb_image.h>

#include <set>

#include "core/random.h"
#include "input/config/schema.h"
#include "output/pictures/room_picture.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

TEST(Pictures, EverySpriteLooksDifferentInOneColor) {
  const std::vector<JsonNode> sprites =
      JsonNode::parse(schema_for_editors(), "schema")["definitions"]["sprite"]["enum"].elements();
  std::set<std::string> pictures;
  for (const JsonNode& sprite : sprites) {
    if (!sprite.present()) continue;
    const Config config =
        config_of({R"(tiles.coin={"color": "#4a4452", "sprite": )" + sprite.dump() + "}"});
    EXPECT_TRUE(pictures.insert(encode_png(draw_room(draw("...\n.c.\n...", config)))).second)
        << sprite.text();
  }
  EXPECT_GE(pictures.size(), 20);
}

// People's maps and previews already hold these pictures.
TEST(Pictures, ReleasedSpritesStayAsTheyWere) {
  uint64_t hash = 0;
  for (const char* sprite :
       {"floor",  "wall",     "block",  "door",   "pit",    "water",   "start",  "coin",
        "bomb",   "key",      "heart",  "gem",    "potion", "food",    "switch", "chest",
        "rock",   "lock",     "spikes", "portal", "stairs", "monster", "archer", "boss",
        "knight", "platform", "track",  "spring", "flag",   "thorns",  "lava"}) {
    const Config config = config_of({fmt::format("tiles.coin.sprite={}", sprite)});
    const Image picture = draw_room(draw("#D#O\n.cc.\nHc^e", config));
    for (const Color pixel : picture.values())
      hash = derive(hash, pixel.red << 16 | pixel.green << 8 | pixel.blue);
  }
  EXPECT_EQ(hash, 4745590595969123533U);
}

void expect_to_decode_to(const std::string& png, const Image& picture, int times) {
  Size size;
  int channels = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                            static_cast<int>(png.size()), &size.width, &size.height, &channels, 3),
      stbi_image_free);
  ASSERT_EQ(size, (Size{picture.size().width * times, picture.size().height * times}));
  for (const Cell cell : size.box()) {
    const stbi_uc* pixel = pixels.get() + 3L * size.index(cell);
    ASSERT_EQ((Color{pixel[0], pixel[1], pixel[2]}), (picture[{cell.x / times, cell.y / times}]));
  }
}

TEST(Pictures, APngDecodesToWhatWasDrawn) {
  const Image picture = draw_room(draw("##D##\n#cOk#\n#####"));
  expect_to_decode_to(room_png(picture, 2), picture, 2);
}

TEST(Pictures, APngKeepsEveryPixelWhetherOrNotItsColorsFitAPalette) {
  for (const int colors : {1, 2, 256, 257, 600}) {
    Image picture({37, 23});
    for (const Cell cell : picture.cells()) {
      const int color = picture.size().index(cell) % colors;
      picture[cell] = {static_cast<uint8_t>(color), static_cast<uint8_t>(color >> 8), 9};
    }
    expect_to_decode_to(encode_png(picture), picture, 1);
    expect_to_decode_to(encode_enlarged_png(picture, 3), picture, 3);
  }
}

}  // namespace
}  // namespace roomsmith::test
