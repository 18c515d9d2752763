#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "app/rooms/single_rooms.h"
#include "capi/roomsmith.h"
#include "core/error.h"

// This file defines what the C interface's handles hold, and keeps exceptions from reaching C code.

struct roomsmith_error {
  std::string message;
};

struct roomsmith_game : roomsmith::app::SingleRoomOperations {
  explicit roomsmith_game(roomsmith::app::Project project);

  std::vector<roomsmith::app::KindSummary> kind_texts;
  std::vector<roomsmith_kind> kind_list;
};

namespace roomsmith::capi {

// Every roomsmith_tile that the library gives out is one of these.
struct TileWithEffects : roomsmith_tile {
  std::vector<roomsmith_effect> effects;
};

}  // namespace roomsmith::capi

struct roomsmith_room : roomsmith::app::RoomWithMetadata {
  explicit roomsmith_room(RoomWithMetadata made);

  std::string id;
  std::vector<std::string> rows;
  std::vector<roomsmith::capi::TileWithEffects> tiles;
  std::vector<roomsmith_entity> entities;
  std::vector<roomsmith_door> doors;
  std::vector<roomsmith_piece> pieces;
  // The JSON is made on first use, since most games never ask for it.
  mutable std::mutex json_mutex;
  mutable std::string json;
};

namespace roomsmith::capi {

template <class T>
T& required(T* pointer, const char* name) {
  if (pointer == nullptr) throw InputError("`{}` is NULL; give it a value", name);
  return *pointer;
}

template <class T>
const T* element(const std::vector<T>& list, size_t index) {
  return index < list.size() ? &list[index] : nullptr;
}

// Turns the exception that is being handled into a status and an error. Call it in a catch block.
roomsmith_status status_of_current_exception(roomsmith_error** error) noexcept;

// Sets `*result` to what `make` returns. If that throws, it returns the status for the exception.
template <class Result, class Make>
roomsmith_status catch_as_status(Result* result, roomsmith_error** error, Make make) noexcept {
  if (error != nullptr) *error = nullptr;
  try {
    required(result, "the result") = {};
    *result = make();
    return ROOMSMITH_OK;
  } catch (...) {
    return status_of_current_exception(error);
  }
}

}  // namespace roomsmith::capi
