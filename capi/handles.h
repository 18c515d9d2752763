#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "app/rooms/single_rooms.h"
#include "capi/roomsmith.h"
#include "core/error.h"

// What the C interface's handles hold, and the fence that keeps exceptions from crossing it.

struct roomsmith_error {
  std::string message;
};

struct roomsmith_game : roomsmith::app::SingleRoomOperations {
  using SingleRoomOperations::SingleRoomOperations;
};

struct roomsmith_room : roomsmith::app::StandaloneRoom {
  explicit roomsmith_room(StandaloneRoom made);

  std::string id;
  std::vector<std::string> rows;
  std::vector<roomsmith_tile> tiles;
  std::vector<roomsmith_entity> entities;
  std::vector<roomsmith_door> doors;
  // Most games never ask for it.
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

// For the exception being handled.
roomsmith_status status_of_current_exception(roomsmith_error** error) noexcept;

// Sets `*result` to what `make` returns.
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
