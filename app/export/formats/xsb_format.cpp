#include "app/export/export_format.h"
#include "input/sokoban/glyphs.h"
#include "output/sokoban/level_text.h"

namespace roomsmith::app {
namespace {

// Writes all the rooms to one file of Sokoban levels, with their titles.
class XsbFormat final : public ExportFormatWriter {
 public:
  explicit XsbFormat(const Config& config) : allows_own_glyphs_(uses_sokoban_text(config)) {}

  void gather_rooms(std::span<const Room> rooms, std::span<const RoomMetadata> metadata) override {
    for (size_t i = 0; i < rooms.size(); ++i) gather(rooms[i], metadata[i]);
  }

  void write_gathered(OutputFolder& folder, const std::string& name) const override {
    if (!text_.empty()) folder.write(name + ".xsb", text_);
  }

 private:
  void gather(const Room& room, const RoomMetadata& metadata) {
    if (const std::optional<Cell> cell =
            allows_own_glyphs_ ? std::nullopt : first_cell_unlike_sokoban(room)) {
      throw InputError(
          "the format xsb is for Sokoban levels, and room {} has {} as \"{}\"; use another format, "
          "or --config sokoban",
          room.id(), room.kind(*cell).name, room.kind(*cell).glyph);
    }
    text_ += sokoban_entry(room, metadata.stored);
  }

  bool allows_own_glyphs_;
  std::string text_;
};

}  // namespace

std::unique_ptr<ExportFormatWriter> make_xsb_format(const Config& config) {
  return std::make_unique<XsbFormat>(config);
}

}  // namespace roomsmith::app
