#include "app/export/export_format.h"
#include "input/agents/agent_reader.h"
#include "output/pictures/overlays.h"
#include "output/pictures/room_picture.h"
#include "sim/game_rule_functions.h"

namespace roomsmith::app {
namespace {

class PngFormat final : public ExportFormatWriter {
 public:
  explicit PngFormat(const Config& config) : settings_(config.exports), seed_(config.seed) {
    if (settings_.overlay == PictureOverlayKind::routes ||
        settings_.overlay == PictureOverlayKind::heat)
      players_ = read_playtest_settings(config);
  }

  void write_room(OutputFolder& folder, const std::string& name, const Room& room,
                  const RoomMetadata& /*metadata*/) const override {
    Image picture = draw_room(room);
    if (settings_.overlay == PictureOverlayKind::proof)
      draw_proved_route(picture, room.tiles->game().simulation.proved_route(room));
    if (players_) {
      playtest({&room, 1}, *players_, seed_,
               [&](size_t, const std::vector<EpisodeRecorder>& episodes) {
                 settings_.overlay == PictureOverlayKind::routes
                     ? draw_routes(picture, room, episodes, players_->personas)
                     : draw_heat(picture, visits_in(episodes, room.size()));
               });
    }
    folder.write(name + ".png", room_png(picture, settings_.scale));
  }

 private:
  const ExportSettings& settings_;
  Seed seed_;
  std::optional<PlaytestSettings> players_;  // set if the overlay shows their play
};

}  // namespace

std::unique_ptr<ExportFormatWriter> make_png_format(const Config& config) {
  return std::make_unique<PngFormat>(config);
}

}  // namespace roomsmith::app
