#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "capi/roomsmith.h"
#include "core/error.h"
#include "generator/generator.h"
#include "input/config.h"
#include "metrics/playtest.h"

// What the C interface's handles hold, and the fence that keeps exceptions from crossing it.

struct roomsmith_error {
  std::string message;
};

struct roomsmith_game {
  explicit roomsmith_game(roomsmith::Layers layers);

  roomsmith::Config config;
  roomsmith::PlaytestSettings players;
  roomsmith::Generator generator;
  std::vector<std::string> tags;
};

struct roomsmith_room {
  roomsmith_room(roomsmith::Room made, const roomsmith_game& game,
                 std::optional<roomsmith::Origin> how);

  roomsmith::Room room;
  std::string game_name;
  std::vector<std::string> tags;
  std::optional<roomsmith::Origin> origin;
  std::string id;
  std::vector<std::string> rows;
  std::vector<roomsmith_tile> tiles;
  std::vector<roomsmith_entity> entities;
  std::vector<roomsmith_door> doors;
  // Most games never ask for it.
  mutable std::mutex json_in_use;
  mutable std::string json;
};

namespace roomsmith::capi {

class NoRoom : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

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
roomsmith_status report(roomsmith_error** error) noexcept;

// Sets `*result` to what `make` returns.
template <class Result, class Make>
roomsmith_status fenced(Result* result, roomsmith_error** error, Make make) noexcept {
  if (error != nullptr) *error = nullptr;
  try {
    required(result, "the result") = {};
    *result = make();
    return ROOMSMITH_OK;
  } catch (...) {
    return report(error);
  }
}

}  // namespace roomsmith::capi
