#include "input/rooms/room_files.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <iostream>
#include <set>

#include <utility>
#include "core/paths.h"
#include "core/progress.h"
#include "core/text/parsing.h"
#include "core/text/wording.h"
#include "input/file_read_listener.h"
#include "input/files.h"
#include "input/game_readers.h"
#include "input/godot/scene_reader.h"
#include "input/json_lines.h"
#include "input/ldtk/level_reader.h"
#include "input/packed_files.h"
#include "input/rooms/other_text.h"
#include "input/rooms/room_ids.h"
#include "input/rooms/room_json.h"
#include "input/sokoban/level_reader.h"
#include "input/tiled/map_reader.h"
#include "input/tiled/xml.h"

namespace roomsmith {
namespace {

namespace fs = std::filesystem;

bool is_of_format(const JsonNode& file, const FormatNameAndVersion& format) {
  return file.is_object() && file["format"].is_text() && file["format"].text() == format.name;
}

bool is_meant_as_room(const JsonNode& file) {
  return is_of_format(file, room_format) ||
         (file.is_object() && !file["format"].present() && file["rows"].present());
}

// Cuts a sheet into rooms of this size, and skips the pieces that have no floor.
std::vector<RoomOrReadError> sliced(RoomOrReadError sheet, Size size) {
  if (!sheet.room || size == sheet.room->size()) return {std::move(sheet)};
  const Size whole = sheet.room->size();
  if (whole.width % size.width != 0 || whole.height % size.height != 0) {
    throw InputError(
        "{}: the sheet is {}x{}, which does not divide into rooms of {}x{}; check --slice",
        sheet.label, whole.width, whole.height, size.width, size.height);
  }
  std::vector<RoomOrReadError> rooms;
  for (const Cell place : Size{whole.width / size.width, whole.height / size.height}.box()) {
    const Cell corner{place.x * size.width, place.y * size.height};
    Room room{sheet.room->tiles, Grid<Tile>(size), sheet.room->kind_name};
    bool has_floor = false;
    for (const Cell cell : size.box()) {
      room.grid[cell] = sheet.room->grid[corner + cell];
      has_floor = has_floor || room.role(cell) == TileRole::floor || is_entity(room.role(cell));
    }
    if (has_floor)
      rooms.push_back(
          {fmt::format("{}#{},{}", sheet.label, place.x, place.y), room, "", "{}", sheet.note});
  }
  return rooms;
}

// Whether a file of this kind is read as Sokoban text, under a config that asks for that.
bool may_be_sokoban_text(const std::string& extension) {
  constexpr std::array others{".csv", ".tsv", ".json", ".jsonl", ".tmx",
                              ".tsx", ".xml", ".tmj",  ".world", ".tscn"};
  return std::ranges::count(others, extension) == 0 && !extension.starts_with(".ldtk");
}

// A path as the user gave it.
struct RoomPath {
  std::string path;
  std::optional<int> level = std::nullopt;  // from 1, if it names one level of a Sokoban file
  std::vector<fs::path> files = {};         // those of a folder, or the one that the path names
};

RoomPath existing_room_path(const std::string& path, bool is_sokoban) {
  std::error_code error;
  if (path == "-" || fs::exists(path, error) || error == std::errc::permission_denied ||
      is_present(path))
    return {path};
  if (const size_t mark = path.rfind('#'); is_sokoban && mark != std::string::npos) {
    RoomPath one{path.substr(0, mark), parse_whole_number(path.substr(mark + 1), 99'999'999)};
    if (one.level && is_file(one.path) && may_be_sokoban_text(extension_of(one.path))) return one;
  }
  throw InputError("{}: there is no such file or folder; check the path", path);
}

// It is 0 if some of the rooms come through a pipe.
int64_t bytes_in(const std::vector<RoomPath>& paths) {
  int64_t bytes = 0;
  for (const RoomPath& given : paths) {
    if (given.path == "-") return 0;
    for (const fs::path& file : given.files) {
      std::error_code error;
      const uintmax_t size = fs::file_size(file, error);
      bytes += error ? 0 : static_cast<int64_t>(size);
    }
  }
  return bytes;
}

class RoomFileReader {
 public:
  RoomFileReader(const Config& config, const std::function<void(RoomOrReadError)>& visit,
                 RoomReadPurpose use, int64_t all_bytes = 0)
      : config_(config),
        root_(config.layers.root()),
        visit_(visit),
        use_(use),
        stage_("reading rooms", all_bytes, StageExtent::bytes) {
    if (uses_sokoban_text(config)) sokoban_.emplace(config);
  }

  void read_files(const RoomPath& given) {
    for (const fs::path& file : given.files) {
      if (sokoban_ && may_be_sokoban_text(extension_of(file))) {
        read_sokoban_file(file, file != given.path, given.level);
      } else {
        read_file(file, file != given.path);
      }
    }
    flush();
  }

  void read_path(const RoomPath& given) {
    const std::string& path = given.path;
    const int64_t before = visited_;
    if (path == "-") read_stream(std::cin, "stdin", false);
    read_files(given);
    if (visited_ > before || !other_kinds_.empty()) return;
    throw InputError(
        "{}: holds no room; give {}.txt, .csv, .json, .jsonl, .tmx, .tmj, .ldtk or .tscn files",
        path, sokoban_ ? ".xsb, .sok, " : "");
  }

  void refuse_if_kind_was_not_found() const {
    if (visited_ > 0 || other_kinds_.empty()) return;
    throw config_.error_at(
        "kind", "none of the rooms is of this kind; {}",
        suggest(config_.chosen_kind, {other_kinds_.begin(), other_kinds_.end()}));
  }

 private:
  using ReadRooms = std::function<std::vector<RoomOrReadError>()>;

  // An InputError from `read` becomes an unreadable room.
  std::vector<RoomOrReadError> outcome_of(const std::string& label, const ReadRooms& read) const {
    std::vector<RoomOrReadError> rooms;
    try {
      rooms = read();
    } catch (const InputError& error) {
      return {{label, std::nullopt, error.what()}};
    }
    for (RoomOrReadError& room : rooms) {
      try {
        if (room.room && use_ == RoomReadPurpose::to_play)
          config_.game().reading.complete_room(*room.room, root_["input"], room.label);
      } catch (const InputError& error) {
        room = {room.label, std::nullopt, error.what()};
      }
    }
    return rooms;
  }

  // Parsing takes as long as proving, so rooms are queued and parsed in parallel, a few MiB at a
  // time.
  void attempt(const std::string& label, size_t bytes, ReadRooms read) {
    constexpr size_t most_waiting = 256;
    constexpr size_t most_waiting_bytes = size_t{4} << 20;
    waiting_.emplace_back(label, std::move(read));
    waiting_bytes_ += bytes;
    // Examples are read one by one, because the C API promises to start no threads.
    if (waiting_.size() == most_waiting || waiting_bytes_ > most_waiting_bytes ||
        use_ == RoomReadPurpose::as_example)
      flush();
  }

  void flush() {
    std::vector<std::vector<RoomOrReadError>> results(waiting_.size());
    const auto read = [&, packed = PackedFiles::in_use()](size_t i) {
      const PackedFiles::InUse on_this_thread_too(packed);
      results[i] = outcome_of(waiting_[i].first, waiting_[i].second);
    };
    results.size() == 1 ? read(0)
    : results.empty()   ? void()
                        : tbb::parallel_for(size_t{0}, results.size(), read);
    waiting_.clear();
    const auto bytes = static_cast<int64_t>(std::exchange(waiting_bytes_, 0));
    for (std::vector<RoomOrReadError>& rooms : results) {
      if (rooms.size() == 1 && !rooms[0].room && texts_in_folders_.contains(rooms[0].label) &&
          is_not_a_room(rooms[0].label)) {
        FileReadListener::report_skipped(rooms[0].label +
                                         ": does not look like a room, and is passed over");
        continue;
      }
      keep_chosen_kind(rooms);
      visited_ += std::ssize(rooms);
      for (RoomOrReadError& room : rooms) visit_(std::move(room));
    }
    texts_in_folders_.clear();
    stage_.advance(bytes);
  }

  // With `--kind`, rooms of other kinds are passed over, and rooms with none are taken to be of it.
  void keep_chosen_kind(std::vector<RoomOrReadError>& rooms) {
    const std::string& chosen = config_.chosen_kind;
    if (chosen.empty() || !config_.kind_name.empty() || use_ != RoomReadPurpose::to_play) return;
    for (RoomOrReadError& file : rooms) {
      if (file.room && file.room->kind_name.empty()) file.room->kind_name = chosen;
    }
    std::erase_if(rooms, [&](const RoomOrReadError& file) {
      if (!file.room || file.room->kind_name == chosen) return false;
      other_kinds_.insert(file.room->kind_name);
      return true;
    });
  }

  void read_file(const fs::path& path, bool in_folder) {
    const std::string label = path_text(path);
    const std::string extension = extension_of(path);
    if (extension == ".jsonl") {
      return read_stream(*open_file(path), label, in_folder);
    }
    if (in_folder && (extension == ".txt" || extension == ".csv" || extension == ".tsv"))
      texts_in_folders_.insert(label);
    std::error_code unknown_size;
    attempt(label, std::min<uintmax_t>(fs::file_size(path, unknown_size), limits::max_file_bytes),
            [=, this] {
              if (extension == ".ldtk") return cut(read_ldtk_file(path, config_));
              if (extension == ".tres" || extension == ".scn")
                throw InputError("{}: is no text scene of Godot's; give a .tscn file", label);
              const std::string text = read_text(path);
              if (extension == ".tmx" || extension == ".tsx" || extension == ".xml")
                return cut({read_tiled_map(parse_tiled(text, label), config_)});
              if (extension == ".tscn")
                return cut(read_godot_scene(text, path, config_, in_folder));
              if (extension == ".world")
                throw InputError("{}: a Tiled world only lists maps; give them, or their folder",
                                 label);
              const bool is_json =
                  extension == ".json" || extension == ".tmj" || extension.starts_with(".ldtk");
              if (is_json) return from_json(text, label, in_folder && extension == ".json");
              return cut({read_glyph_file(text, label, extension)});
            });
  }

  RoomOrReadError read_glyph_file(const std::string& text, const std::string& label,
                                  const std::string& extension) const {
    try {
      return read_glyphs_or_ids(text, config_.of_kind(""), label);
    } catch (const InputError&) {
      if (extension != ".xsb" && extension != ".sok") throw;
      throw InputError("{}: to read Sokoban levels, add --config sokoban", label);
    }
  }

  // The file is only split here. Its levels are then read in parallel, like any other rooms.
  void read_sokoban_file(const fs::path& path, bool in_folder, std::optional<int> only) {
    const std::string name = path_text(path);
    std::shared_ptr<const std::string> text;
    std::vector<SokobanLevelText> levels;
    try {
      text = std::make_shared<const std::string>(read_text(path));
      levels = find_sokoban_levels(*text, *sokoban_, name);
      if (levels.empty()) throw no_sokoban_level(name);
    } catch (const InputError& error) {
      if (in_folder && extension_of(path) == ".txt") texts_in_folders_.insert(name);
      const std::string message = error.what();
      return attempt(name, 0, [=] { return std::vector<RoomOrReadError>{{name, {}, message}}; });
    }
    if (only && (*only < 1 || *only > std::ssize(levels))) {
      throw InputError("{}#{}: there is no such level; the file has {}, counted from 1", name,
                       *only, counted(std::ssize(levels), "level"));
    }
    for (int number = only.value_or(1); number <= only.value_or(levels.size()); ++number) {
      const std::string label = levels.size() == 1 ? name : fmt::format("{}#{}", name, number);
      // The text is captured because the level points into it.
      attempt(label, text->size() / levels.size(),
              [this, text, label, level = std::move(levels[number - 1])] {
                return std::vector{read_sokoban_level(level, *sokoban_, label)};
              });
    }
  }

  void read_stream(std::istream& stream, const std::string& name, bool in_folder) {
    std::string line;
    for (int64_t number = 1; read_line(stream, line); ++number) {
      const std::string label = fmt::format("{}:{}", name, number);
      if (line.size() > limits::max_file_bytes) {
        flush();
        throw InputError("{}: the line is longer than the limit of {} MiB; give one room a line",
                         label, limits::max_file_bytes >> 20);
      }
      if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
      attempt(label, line.size(),
              [=, this] { return from_json(as_text(line, name), label, in_folder); });
      // A zero byte means that the file is not UTF-8, so every later line would fail in the same
      // way.
      if (line.find('\0') != std::string::npos && number == 1) return;
    }
  }

  std::vector<RoomOrReadError> from_json(const std::string& text, const std::string& label,
                                         bool in_folder) const {
    const JsonNode file = JsonNode::parse(text, label);
    if (file.is_object() && file["orientation"].present() && file["layers"].present())
      return cut({read_tiled_map(file, config_)});
    if (file.is_object() && (file["jsonVersion"].present() || file["layerInstances"].present())) {
      return cut(read_ldtk_project(file, config_));
    }
    if (is_of_format(file, dungeon_format)) return from_dungeon(file, label);
    if (in_folder && !is_meant_as_room(file)) return {};
    return {from_room_json(file, label)};
  }

  RoomOrReadError from_room_json(const JsonNode& file, const std::string& label) const {
    Room room = read_room_json(file, config_);
    check_room_size(room.size(), label, config_.least_room_side);
    return {label, std::move(room), "", stored_notes(file)};
  }

  std::vector<RoomOrReadError> from_dungeon(const JsonNode& file, const std::string& label) const {
    file.expect_format(dungeon_format);
    std::vector<RoomOrReadError> rooms;
    for (const JsonNode& entry : file["rooms"].elements()) {
      rooms.push_back(from_room_json(
          entry["room"],
          fmt::format("{}#{},{}", label, entry["x"].integer(), entry["y"].integer())));
    }
    return rooms;
  }

  // Cuts sheets into rooms of the size that --slice gives, if it is set.
  std::vector<RoomOrReadError> cut(std::vector<RoomOrReadError> sheets) const {
    std::vector<RoomOrReadError> rooms;
    for (RoomOrReadError& sheet : sheets) {
      const Size size = config_.slice.value_or(sheet.room ? sheet.room->size() : Size{});
      if (sheet.room) check_room_size(size, sheet.label, config_.least_room_side);
      std::ranges::move(sliced(std::move(sheet), size), std::back_inserter(rooms));
    }
    return rooms;
  }

  const Config& config_;
  JsonNode root_;
  const std::function<void(RoomOrReadError)>& visit_;
  RoomReadPurpose use_;
  ProgressStage stage_;
  std::optional<SokobanGlyphs> sokoban_;  // set if text files hold Sokoban levels
  std::vector<std::pair<std::string, ReadRooms>> waiting_;
  size_t waiting_bytes_ = 0;
  std::set<std::string> texts_in_folders_;  // only those that are in `waiting_`
  std::set<std::string> other_kinds_;       // of the rooms that `--kind` passed over
  int64_t visited_ = 0;
};

}  // namespace

std::vector<fs::path> room_files_in(const fs::path& folder, const Config& config) {
  std::vector<std::string> extensions{".txt", ".csv", ".tsv",  ".json", ".jsonl",
                                      ".tmx", ".tmj", ".ldtk", ".tscn"};
  if (uses_sokoban_text(config)) extensions.insert(extensions.end(), {".xsb", ".sok"});
  std::vector<fs::path> files = files_in(folder, extensions);
  // A run's log of the rooms that it tried is read only when it is named.
  std::erase_if(files, [&](const fs::path& file) {
    const fs::path parent = file.parent_path();
    return parent.filename() == tried_rooms_folder_name && !fs::equivalent(parent, folder) &&
           fs::exists(parent.parent_path() / checkpoint_file_name);
  });
  return files;
}

void for_each_room_to_edit(const fs::path& file, const Config& config,
                           const std::function<void(RoomOrReadError)>& visit) {
  RoomFileReader(config, visit, RoomReadPurpose::to_edit).read_files({"", std::nullopt, {file}});
}

void for_each_room(const std::vector<std::string>& paths, const Config& config,
                   const std::function<void(RoomOrReadError)>& visit, RoomReadPurpose use) {
  const bool is_sokoban = uses_sokoban_text(config);
  std::vector<RoomPath> given;
  given.reserve(paths.size());
  for (const std::string& path : paths) given.push_back(existing_room_path(path, is_sokoban));
  // All files are listed before any is read, since a command may write into the same folders.
  for (RoomPath& one : given) {
    if (one.path == "-") continue;
    one.files =
        is_folder(one.path) ? room_files_in(one.path, config) : std::vector<fs::path>{one.path};
    std::ranges::for_each(one.files, FileReadListener::report_input);
  }
  RoomFileReader reader(config, visit, use, bytes_in(given));
  for (const RoomPath& one : given) reader.read_path(one);
  reader.refuse_if_kind_was_not_found();
}

std::vector<RoomOrReadError> read_all_room_files(const std::vector<std::string>& paths,
                                                 const Config& config) {
  constexpr size_t most_rooms = 20'000;
  std::vector<RoomOrReadError> rooms;
  for_each_room(paths, config, [&](RoomOrReadError file) {
    if (!file.room) throw InputError("{}", file.error);
    if (rooms.size() == most_rooms)
      throw InputError("{}: is past the limit of {} rooms for this command; give fewer", file.label,
                       most_rooms);
    rooms.push_back(std::move(file));
  });
  return rooms;
}

std::vector<RoomWithSourceLabel> read_all_rooms(const std::vector<std::string>& paths,
                                                const Config& config) {
  std::vector<RoomWithSourceLabel> rooms;
  for (RoomOrReadError& file : read_all_room_files(paths, config)) {
    if (file.room) rooms.push_back({file.label, std::move(*file.room)});
  }
  return rooms;
}

}  // namespace roomsmith
