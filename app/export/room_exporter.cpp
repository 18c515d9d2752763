#include "app/export/room_exporter.h"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "core/progress.h"
#include "platform/files.h"

namespace roomsmith::app {

RoomExporter::RoomExporter(const Config& config, const std::vector<std::string>& formats)
    : config_(config), format_names_(formats) {
  for (const std::string& name : formats) {
    formats_.push_back(make_export_format(name, config));
    gathers_levels_ = gathers_levels_ || formats_.back()->takes_level_set();
  }
  refuse_unused_flags();
}

void RoomExporter::refuse_unused_flags() const {
  const auto refuse_if_unused = [&](bool is_set, std::string_view key, std::string_view format) {
    const auto reads_it = [&](const std::unique_ptr<ExportFormatWriter>& one) {
      return one->reads_section(key.substr(0, key.find('.')));
    };
    if (is_set && config_.is_set_by_flag(key) && std::ranges::none_of(formats_, reads_it))
      throw config_.error_at(key, "no format uses it; add --format {}", format);
  };
  const ExportSettings& settings = config_.exports;
  refuse_if_unused(settings.tiled_tile_set.has_value(), "tiled.tileset", "tmx");
  refuse_if_unused(settings.godot_tile_set.has_value(), "godot.tileset", "tscn");
  refuse_if_unused(settings.ldtk_project.has_value(), "ldtk.project", "ldtk");
  refuse_if_unused(settings.embeds_tile_set, "tiled.embed_tileset", "tmx");
}

void RoomExporter::write(OutputFolder& folder, const std::vector<Room>& rooms,
                         const std::vector<RoomMetadata>& metadata, const std::string& prefix) {
  std::vector<std::string> names;
  for (size_t i = 0; i < rooms.size(); ++i) {
    const bool is_named = !metadata[i].name.empty();
    const int times = is_named ? 1 : ++times_written_[rooms[i].hash()];
    names.push_back(prefix + (is_named ? metadata[i].name : rooms[i].id()) +
                    (times > 1 ? fmt::format("-{}", times) : ""));
    if (gathers_levels_)
      add_level({.name = names[i],
                 .room = rooms[i],
                 .json = room_json_line(rooms[i], metadata[i]),
                 .is_named = is_named});
  }
  for (const auto& format : formats_) format->gather_rooms(rooms, metadata);
  ProgressStage stage("writing rooms", std::ssize(rooms));
  tbb::parallel_for(size_t{0}, rooms.size(), [&](size_t i) {
    for (const auto& format : formats_) format->write_room(folder, names[i], rooms[i], metadata[i]);
    stage.advance();
  });
}

void RoomExporter::add_level(EditorLevel level) {
  constexpr size_t most_levels = 5000;
  if (levels_.size() == most_levels)
    throw InputError("the rooms pass the limit of {} for a level editor; give fewer at a time",
                     most_levels);
  levels_.push_back(std::move(level));
}

bool RoomExporter::would_leave_other_maps(const OutputFolder& folder,
                                          const std::string& name) const {
  if (!leaves_earlier_maps_) return false;
  std::set<std::string> replaced;
  for (const std::string& extension : format_names_) {
    replaced.insert(fmt::format("{}.{}", name, extension));
    for (const EditorLevel& level : levels_)
      replaced.insert(fmt::format("{}.{}", level.name, extension));
  }
  return folder.has_maps_besides(replaced);
}

void RoomExporter::finish(OutputFolder& folder, const std::string& name, const Job& job) const {
  for (const auto& format : formats_) format->write_gathered(folder, name);
  if (levels_.empty()) return;
  TileAtlas atlas(*config_.tiles, levels_);
  const bool needs_atlas = std::ranges::any_of(formats_, &ExportFormatWriter::needs_atlas);
  const std::string picture = needs_atlas ? atlas.png() : "";
  if (needs_atlas && would_leave_other_maps(folder, name)) {
    for (int number = 2;
         bytes_of_file(folder.path() / atlas.file_name()).value_or(picture) != picture; ++number)
      atlas.number_files(number);
  }
  const LevelsToExport set{name, levels_, atlas, folder};
  // If two formats make a file of the same name, such as a world, the first format's file is kept.
  FileTexts files;
  for (const auto& format : formats_) files.merge(format->files_of(set));
  for (const auto& format : formats_) job.warn(format->warnings_about(set));
  for (const auto& format : formats_) format->stream_files(set, job);
  for (const auto& [file, text] : files) folder.write(file, text);
  if (needs_atlas) folder.write(atlas.file_name(), picture);
}

}  // namespace roomsmith::app
