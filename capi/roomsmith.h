/* libroomsmith: makes, proves and playtests rooms inside a game.
 *
 * Errors. A call that can fail returns a status. On failure it sets its result to NULL and, unless
 * `error` is NULL, sets *error to a new error; on success *error is NULL. No call throws, exits or
 * prints.
 *
 * Memory. Free each handle once, with its own function, in any order; NULL may be freed. Strings
 * (UTF-8) and structs belong to the handle that gave them and last as long. Structs only ever grow
 * at their end, so never copy or allocate one.
 *
 * Threads. The library has no global state and starts no thread. Any number of threads may use one
 * handle at once, until it is freed.
 */
#ifndef ROOMSMITH_H
#define ROOMSMITH_H

/* NOLINTBEGIN(modernize-*): this header is C */
#include <stddef.h>
#include <stdint.h>

#if !defined(_WIN32)
#define ROOMSMITH_API __attribute__((visibility("default")))
#elif defined(ROOMSMITH_BUILDING_LIBRARY)
#define ROOMSMITH_API __declspec(dllexport)
#else
#define ROOMSMITH_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum roomsmith_status {
  ROOMSMITH_OK = 0,
  ROOMSMITH_NO_ROOM = 1, /* every attempt was rejected; another index may give one */
  ROOMSMITH_BAD_INPUT = 2,
  ROOMSMITH_MACHINE_FAILED = 3
} roomsmith_status;

typedef enum roomsmith_verdict {
  ROOMSMITH_PROVED = 0,
  ROOMSMITH_FAULTY = 1,
  ROOMSMITH_UNPROVED = 2
} roomsmith_verdict;

typedef enum roomsmith_distance {
  ROOMSMITH_NEAR = 0, /* a few small changes */
  ROOMSMITH_FAR = 1   /* all that may change is made anew */
} roomsmith_distance;

typedef struct roomsmith_error roomsmith_error;
typedef struct roomsmith_game roomsmith_game; /* a loaded config */
typedef struct roomsmith_room roomsmith_room;
typedef struct roomsmith_rooms roomsmith_rooms; /* a list of rooms */
typedef struct roomsmith_proof roomsmith_proof;
typedef struct roomsmith_score roomsmith_score;

typedef struct roomsmith_tile {
  const char* name;
  const char* glyph;
  const char* role;
  const char* properties; /* JSON */
  int id;
  const struct roomsmith_tile* on; /* what an entity stands on; NULL for plain floor or terrain */
} roomsmith_tile;

/* One of a tile's `effects` in the config. An effect on two resources counts as two. */
typedef struct roomsmith_effect {
  const char* kind; /* its key, such as "gain", "slide" or "open_when" */
  const char* name; /* its resource, side, tile or signal, as in "not red"; NULL if it has none */
  int amount;       /* of a resource; 0 for other effects */
} roomsmith_effect;

/* An item, an enemy, a block or the start. x and y count from 0 at the top left. */
typedef struct roomsmith_entity {
  const roomsmith_tile* tile;
  int x;
  int y;
} roomsmith_entity;

typedef struct roomsmith_door {
  const char* side; /* NULL if the door is not in an outer wall */
  int x;
  int y;
  int width;
} roomsmith_door;

/* An entry of the config's `kinds`. */
typedef struct roomsmith_kind {
  const char* name;
  const char* about;
  double weight;
} roomsmith_kind;

/* One copy of a set piece, and the box that it lies in. */
typedef struct roomsmith_piece {
  const char* name;
  const char* drawing; /* NULL if the piece has only one */
  int x;
  int y;
  int width;
  int height;
  int turns; /* quarter turns clockwise, made after any mirroring */
  int mirrored;
} roomsmith_piece;

typedef struct roomsmith_fault {
  const char* code;
  const char* message;
  int x;
  int y;
  const char* inputs; /* the way into a soft-lock or trap, in the letters of a recording, or NULL */
} roomsmith_fault;

ROOMSMITH_API const char* roomsmith_version(void);

/* Returns a message that says where the error is and how to fix it. */
ROOMSMITH_API const char* roomsmith_error_message(const roomsmith_error* error);
ROOMSMITH_API void roomsmith_error_free(roomsmith_error* error);

/* Loads a game. `configs` are files or presets, as for --config; a run's tables.json is such a
 * file. `settings` are "dotted.key=VALUE", as for --set, and apply after the configs. Either list
 * may be NULL if its count is 0. */
ROOMSMITH_API roomsmith_status roomsmith_game_load(const char* const* configs, size_t config_count,
                                                   const char* const* settings,
                                                   size_t setting_count, roomsmith_game** game,
                                                   roomsmith_error** error);
ROOMSMITH_API void roomsmith_game_free(roomsmith_game* game);
/* These list the game's kinds of room, in order of name. */
ROOMSMITH_API size_t roomsmith_game_kind_count(const roomsmith_game* game);
ROOMSMITH_API const roomsmith_kind* roomsmith_game_kind(const roomsmith_game* game, size_t index);

/* Makes the same room as `roomsmith generate --seed SEED` does at this index, counting from 0. */
ROOMSMITH_API roomsmith_status roomsmith_generate(const roomsmith_game* game, uint64_t seed,
                                                  uint64_t index, roomsmith_room** room,
                                                  roomsmith_error** error);
/* Makes the same room as `roomsmith generate --kind KIND --seed SEED` does at this index. */
ROOMSMITH_API roomsmith_status roomsmith_generate_kind(const roomsmith_game* game, const char* kind,
                                                       uint64_t seed, uint64_t index,
                                                       roomsmith_room** room,
                                                       roomsmith_error** error);
/* Reads a room from rows of glyphs, or from its JSON. */
ROOMSMITH_API roomsmith_status roomsmith_room_parse(const roomsmith_game* game, const char* text,
                                                    roomsmith_room** room, roomsmith_error** error);
ROOMSMITH_API void roomsmith_room_free(roomsmith_room* room);

/* These return 0 or NULL if the handle is NULL, or if the place or index is out of range. */
ROOMSMITH_API const char* roomsmith_room_id(const roomsmith_room* room);
/* Returns the name of the room's kind, or NULL if it has none. */
ROOMSMITH_API const char* roomsmith_room_kind(const roomsmith_room* room);
ROOMSMITH_API int roomsmith_room_width(const roomsmith_room* room);
ROOMSMITH_API int roomsmith_room_height(const roomsmith_room* room);
ROOMSMITH_API const char* roomsmith_room_row(const roomsmith_room* room, int y);
/* Where an entity stands, this returns its tile, whose `on` gives the ground under it. */
ROOMSMITH_API const roomsmith_tile* roomsmith_room_tile(const roomsmith_room* room, int x, int y);
/* Finds any tile of the room's game, such as the one that a `becomes` names. */
ROOMSMITH_API const roomsmith_tile* roomsmith_room_tile_named(const roomsmith_room* room,
                                                              const char* name);
/* These list the tile's own effects, without those of the tile that it stands on. */
ROOMSMITH_API size_t roomsmith_tile_effect_count(const roomsmith_tile* tile);
ROOMSMITH_API const roomsmith_effect* roomsmith_tile_effect(const roomsmith_tile* tile,
                                                            size_t index);
ROOMSMITH_API size_t roomsmith_room_entity_count(const roomsmith_room* room);
ROOMSMITH_API const roomsmith_entity* roomsmith_room_entity(const roomsmith_room* room,
                                                            size_t index);
ROOMSMITH_API size_t roomsmith_room_door_count(const roomsmith_room* room);
ROOMSMITH_API const roomsmith_door* roomsmith_room_door(const roomsmith_room* room, size_t index);
/* These list the set pieces of a room that this library generated. */
ROOMSMITH_API size_t roomsmith_room_piece_count(const roomsmith_room* room);
ROOMSMITH_API const roomsmith_piece* roomsmith_room_piece(const roomsmith_room* room, size_t index);
/* Returns the room as one line of JSON. It also returns NULL if memory runs out. */
ROOMSMITH_API const char* roomsmith_room_json(const roomsmith_room* room);

/* Makes the same variations as `roomsmith vary --seed SEED` does, or fewer than `count` if it finds
 * no more. `region` is NULL for the whole room, or points to its x, y, width and height. */
ROOMSMITH_API roomsmith_status roomsmith_vary(const roomsmith_game* game,
                                              const roomsmith_room* room, const int* region,
                                              roomsmith_distance distance, uint64_t seed, int count,
                                              roomsmith_rooms** rooms, roomsmith_error** error);
/* Keeps the same rooms as `roomsmith run --seed SEED --include ... --reject ...` does, and writes
 * no file. Either list may be NULL if its count is 0. This takes as long as a run on one core. */
ROOMSMITH_API roomsmith_status roomsmith_run(const roomsmith_game* game,
                                             const roomsmith_room* const* included,
                                             size_t included_count,
                                             const roomsmith_room* const* rejected,
                                             size_t rejected_count, uint64_t seed,
                                             roomsmith_rooms** rooms, roomsmith_error** error);
ROOMSMITH_API size_t roomsmith_rooms_count(const roomsmith_rooms* rooms);
/* The room belongs to the list, so do not free it. */
ROOMSMITH_API const roomsmith_room* roomsmith_rooms_at(const roomsmith_rooms* rooms, size_t index);
ROOMSMITH_API void roomsmith_rooms_free(roomsmith_rooms* rooms);

/* Proves a room. It returns ROOMSMITH_OK for a faulty room too, so read the verdict. */
ROOMSMITH_API roomsmith_status roomsmith_check(const roomsmith_game* game,
                                               const roomsmith_room* room, roomsmith_proof** proof,
                                               roomsmith_error** error);
/* Does the same, and also finds solutions as `roomsmith check --json` does, which takes longer. */
ROOMSMITH_API roomsmith_status roomsmith_solve(const roomsmith_game* game,
                                               const roomsmith_room* room, roomsmith_proof** proof,
                                               roomsmith_error** error);
ROOMSMITH_API roomsmith_verdict roomsmith_proof_verdict(const roomsmith_proof* proof);
ROOMSMITH_API size_t roomsmith_proof_fault_count(const roomsmith_proof* proof);
ROOMSMITH_API const roomsmith_fault* roomsmith_proof_fault(const roomsmith_proof* proof,
                                                           size_t index);
/* Returns the number of the room's starts, or 0 if the proof has a solution for none of them. */
ROOMSMITH_API size_t roomsmith_proof_solution_count(const roomsmith_proof* proof);
/* Returns a way to finish from this start, in the letters of a recording, or NULL if it has none.
 */
ROOMSMITH_API const char* roomsmith_proof_solution(const roomsmith_proof* proof, size_t index);
/* Returns how many states the search expanded, or 0 if there was no such search. */
ROOMSMITH_API int64_t roomsmith_proof_expansions(const roomsmith_proof* proof);
ROOMSMITH_API void roomsmith_proof_free(roomsmith_proof* proof);

/* Playtests a room as `roomsmith playtest --seed SEED` does, on the caller's thread. */
ROOMSMITH_API roomsmith_status roomsmith_playtest(const roomsmith_game* game,
                                                  const roomsmith_room* room, uint64_t seed,
                                                  roomsmith_score** score, roomsmith_error** error);
ROOMSMITH_API double roomsmith_score_engagement(const roomsmith_score* score);
/* Looks up a measure by its name, such as "difficulty", "collector.pickup" or "count.coin". */
ROOMSMITH_API roomsmith_status roomsmith_score_measure(const roomsmith_score* score,
                                                       const char* name, double* value,
                                                       roomsmith_error** error);
ROOMSMITH_API void roomsmith_score_free(roomsmith_score* score);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
