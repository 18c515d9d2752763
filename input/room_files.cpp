#include "input/room_files.h"

#include <algorithm>
#include <fstream>
#include <iostream>

#include "input/files.h"
#include "input/room_json.h"
#include "input/room_text.h"

namespace roomsmith {
namespace {

namespace fs = std::filesystem;

bool is_meant_as_room(const Node& file) {
  if (!file.is_object()) return false;
  return file["format"].is_text() ? file["format"].text() == room_format.name
                                  : file["rows"].present();
}

// False at the end of the stream. Stops reading a line that is past the limit.
bool read_line(std::istream& stream, std::string& line) {
  line.clear();
  std::streambuf& buffer = *stream.rdbuf();
  for (int letter = buffer.sbumpc(); letter != EOF; letter = buffer.sbumpc()) {
    if (letter == '\n' || line.size() > limits::max_file_bytes) return true;
    line.push_back(static_cast<char>(letter));
  }
  return !line.empty();
}

class Reader {
 public:
  Reader(const Config& config, const std::function<void(RoomFile)>& visit)
      : config_(config), root_(config.layers.root()), visit_(visit) {}

  void read_path(const std::string& path) {
    const int64_t before = visited_;
    if (path == "-") {
      read_stream(std::cin, "stdin", false);
    } else if (fs::is_directory(path)) {
      for (const fs::path& file : files_in(path, {".txt", ".csv", ".tsv", ".json", ".jsonl"}))
        read_file(file, true);
    } else {
      read_file(path, false);
    }
    if (visited_ > before) return;
    throw InputError("{}: holds no room; give .txt, .csv, .json or .jsonl rooms", path);
  }

 private:
  // What `read` throws makes the room unreadable. What the visitor throws is its own.
  template <class Read>
  void attempt(const std::string& label, Read read) {
    std::vector<RoomFile> rooms;
    try {
      rooms = read();
    } catch (const InputError& error) {
      rooms = {{label, std::nullopt, error.what()}};
    }
    for (RoomFile& room : rooms) {
      ++visited_;
      visit_(std::move(room));
    }
  }

  void read_file(const fs::path& path, bool in_folder) {
    const std::string label = path.string();
    const std::string extension = extension_of(path);
    if (extension == ".jsonl") {
      std::ifstream stream(path, std::ios::binary);
      if (!stream) read_text(path);
      return read_stream(stream, label, in_folder);
    }
    attempt(label, [&] {
      const std::string text = read_text(path);
      return extension == ".json" ? from_json(text, label, in_folder) : from_text(text, label);
    });
  }

  void read_stream(std::istream& stream, const std::string& name, bool in_folder) {
    std::string line;
    for (int64_t number = 1; read_line(stream, line); ++number) {
      const std::string label = fmt::format("{}:{}", name, number);
      if (line.size() > limits::max_file_bytes) {
        throw InputError("{}: the line is longer than the limit of {} MiB; give one room a line",
                         label, limits::max_file_bytes >> 20);
      }
      if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
      attempt(label, [&] { return from_json(line, label, in_folder); });
    }
  }

  std::vector<RoomFile> from_json(const std::string& text, const std::string& label,
                                  bool in_folder) const {
    const Node file = Node::parse(text, label);
    if (in_folder && !is_meant_as_room(file)) return {};
    Room room = read_room_json(file, root_, *config_.tiles);
    check_room_size(room.size(), label);
    std::vector<std::string> stored;
    for (const char* key : {"tags", "origin", "playtest"}) {
      if (file[key].present()) stored.push_back(fmt::format("\"{}\":{}", key, file[key].dump()));
    }
    return {{label, std::move(room), "", "{" + join(stored) + "}"}};
  }

  std::vector<RoomFile> from_text(const std::string& text, const std::string& label) const {
    Room sheet = read_room_text(text, config_.tiles, label);
    const Size whole = sheet.size();
    const Size size = config_.slice.value_or(whole);
    check_room_size(size, label);
    if (size == whole) return {{label, std::move(sheet), ""}};
    if (whole.width % size.width != 0 || whole.height % size.height != 0) {
      throw InputError(
          "{}: the sheet is {}x{}, which does not divide into rooms of {}x{}; check --slice", label,
          whole.width, whole.height, size.width, size.height);
    }
    std::vector<RoomFile> rooms;
    for (const Cell place : Size{whole.width / size.width, whole.height / size.height}.box()) {
      const Cell corner{place.x * size.width, place.y * size.height};
      Room room{config_.tiles, Grid<Tile>(size)};
      bool has_floor = false;
      for (const Cell cell : size.box()) {
        room.grid[cell] = sheet.grid[corner + cell];
        has_floor = has_floor || room.role(cell) == Role::floor || is_entity(room.role(cell));
      }
      if (has_floor) rooms.push_back({fmt::format("{}#{},{}", label, place.x, place.y), room, ""});
    }
    return rooms;
  }

  const Config& config_;
  Node root_;
  const std::function<void(RoomFile)>& visit_;
  int64_t visited_ = 0;
};

}  // namespace

void for_each_room(const std::vector<std::string>& paths, const Config& config,
                   const std::function<void(RoomFile)>& visit) {
  for (const std::string& path : paths) {
    std::error_code error;
    if (path == "-" || fs::exists(path, error) || error == std::errc::permission_denied) continue;
    throw InputError("{}: there is no such file or folder; check the path", path);
  }
  Reader reader(config, visit);
  for (const std::string& path : paths) reader.read_path(path);
}

std::vector<LabeledRoom> read_all_rooms(const std::vector<std::string>& paths,
                                        const Config& config) {
  constexpr size_t most_rooms = 20'000;
  std::vector<LabeledRoom> rooms;
  for_each_room(paths, config, [&](RoomFile file) {
    if (!file.room) throw InputError("{}", file.error);
    if (rooms.size() == most_rooms)
      throw InputError("{}: is past the limit of {} rooms for this command; give fewer", file.label,
                       most_rooms);
    rooms.push_back({file.label, std::move(*file.room)});
  });
  return rooms;
}

}  // namespace roomsmith
