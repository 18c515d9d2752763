#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "app/in_memory/operations.h"
#include "capi/roomsmith.h"
#include "core/error.h"

// This file defines what the C interface's handles hold, and keeps exceptions from reaching C code.

struct roomsmith_error {
  std::string message;
};

namespace roomsmith::capi {

// Every roomsmith_tile that the library gives out is one of these.
struct TileWithEffects : roomsmith_tile {
  std::vector<roomsmith_effect> effects;
};

// The result points into the tile set.
std::vector<TileWithEffects> describe_tiles(const TileSet& tiles);

// All that C code can look up about a game. The handles that share a game share this too.
struct GameFacts {
  explicit GameFacts(const app::InMemoryOperations& game);

  std::vector<app::KindSummary> kind_texts;
  std::vector<roomsmith_kind> kinds;
  std::vector<TileWithEffects> tiles;
  std::vector<std::string> personas;
  std::vector<std::string> warnings;
  app::PolicyShape shape_texts;
  roomsmith_policy_shape shape;
};

}  // namespace roomsmith::capi

struct roomsmith_game : roomsmith::app::InMemoryOperations {
  roomsmith_game(InMemoryOperations operations,
                 std::shared_ptr<const roomsmith::capi::GameFacts> shared);

  std::shared_ptr<const roomsmith::capi::GameFacts> facts;
  std::atomic<bool> is_cancelled = false;
  std::mutex in_callback;
};

struct roomsmith_room : roomsmith::app::RoomWithMetadata {
  explicit roomsmith_room(RoomWithMetadata made);

  std::string id;
  std::vector<std::string> rows;
  std::vector<roomsmith::capi::TileWithEffects> tiles;
  std::vector<roomsmith_entity> entities;
  std::vector<roomsmith_door> doors;
  std::vector<roomsmith_piece> pieces;
  // These two are made on first use, since most games never ask for them.
  mutable std::mutex making;
  mutable std::string json;
  mutable std::string png;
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

// These two copy an array that C code gave, which may be NULL if its count is 0.
std::vector<std::string> texts_at(const char* const* texts, size_t count, const char* name);
// Throws for a room of another sort of game.
std::vector<app::RoomWithMetadata> rooms_at(const roomsmith_room* const* rooms, size_t count,
                                            const char* name, const roomsmith_game& game);

inline const unsigned char* bytes_of(const std::string* bytes, size_t* size) {
  if (size != nullptr) *size = bytes != nullptr ? bytes->size() : 0;
  return bytes != nullptr ? reinterpret_cast<const unsigned char*>(bytes->data()) : nullptr;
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

// The same, for a call that has no result.
template <class Work>
roomsmith_status catch_as_status(roomsmith_error** error, Work work) noexcept {
  bool is_done = false;
  return catch_as_status(&is_done, error, [&] {
    work();
    return true;
  });
}

}  // namespace roomsmith::capi
