#include "app/export/export_format.h"

namespace roomsmith::app {
namespace {

class JsonFormat final : public ExportFormatWriter {
 public:
  void write_room(OutputFolder& folder, const std::string& name, const Room& room,
                  const RoomMetadata& metadata) const override {
    folder.write(name + ".json", room_json(room, metadata));
  }
};

}  // namespace

std::unique_ptr<ExportFormatWriter> make_json_format(const Config& /*config*/) {
  return std::make_unique<JsonFormat>();
}

}  // namespace roomsmith::app
