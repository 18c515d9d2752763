#include "app/export/export_format.h"
#include "input/agents/agent_reader.h"
#include "metrics/difficulty/trouble_map.h"
#include "output/pictures/overlays.h"
#include "output/pictures/room_picture.h"
#include "sim/game_rule_functions.h"

namespace roomsmith::app {
namespace {

class PngFormat final : public ExportFormatWriter {
 public:
  explicit PngFormat(const Config& config) : settings_(config.exports), seed_(config.seed) {
    using enum PictureOverlayKind;
    if (settings_.overlay == none || settings_.overlay == proof) return;
    players_ = read_playtest_settings(config);
    players_->scores = false;
    players_->maps_trouble = settings_.overlay == failures;
  }

  void write_room(OutputFolder& folder, const std::string& name, const Room& room,
                  const RoomMetadata& /*metadata*/) const override {
    Image picture = draw_room(room);
    if (settings_.overlay == PictureOverlayKind::proof)
      draw_proved_route(picture, room.tiles->game().simulation.proved_route(room));
    if (settings_.overlay == PictureOverlayKind::failures) {
      const PlaytestResult result = playtest({&room, 1}, *players_, seed_)[0];
      draw_heat(picture, trouble_by_cell(result.trouble, room.size()));
    } else if (players_) {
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
