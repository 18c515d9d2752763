#include "app/export/export_format.h"
#include "input/sokoban/glyphs.h"
#include "output/sokoban/level_text.h"

namespace roomsmith::app {
namespace {

class TxtFormat final : public ExportFormatWriter {
 public:
  explicit TxtFormat(const Config& config) : is_sokoban_(uses_sokoban_text(config)) {}

  void write_room(OutputFolder& folder, const std::string& name, const Room& room,
                  const RoomMetadata& metadata) const override {
    folder.write(name + ".txt",
                 is_sokoban_ ? sokoban_rows(room, metadata.stored) : room_text(room));
  }

 private:
  bool is_sokoban_;
};

}  // namespace

std::unique_ptr<ExportFormatWriter> make_txt_format(const Config& config) {
  return std::make_unique<TxtFormat>(config);
}

}  // namespace roomsmith::app
