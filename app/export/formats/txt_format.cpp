#include "app/export/export_format.h"

namespace roomsmith::app {
namespace {

class TxtFormat final : public ExportFormatWriter {
 public:
  void write_room(OutputFolder& folder, const std::string& name, const Room& room,
                  const RoomMetadata& /*metadata*/) const override {
    folder.write(name + ".txt", room_text(room));
  }
};

}  // namespace

std::unique_ptr<ExportFormatWriter> make_txt_format(const Config& /*config*/) {
  return std::make_unique<TxtFormat>();
}

}  // namespace roomsmith::app
