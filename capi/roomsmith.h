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
 * Threads. No global state affects a result, and the library starts no thread unless
 * roomsmith_game_set_threads lets it. Any number of threads may use one handle at once, until it is
 * freed. The exceptions are an environment, and the roomsmith_game_set_ functions.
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
  ROOMSMITH_MACHINE_FAILED = 3,
  ROOMSMITH_CANCELLED = 4 /* by roomsmith_game_cancel, or by a callback of yours */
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

typedef enum roomsmith_outcome {
  ROOMSMITH_PLAYING = 0,
  ROOMSMITH_FINISHED = 1,
  ROOMSMITH_DIED = 2,
  ROOMSMITH_TIMED_OUT = 3
} roomsmith_outcome;

typedef struct roomsmith_error roomsmith_error;
typedef struct roomsmith_game roomsmith_game; /* a loaded config */
typedef struct roomsmith_room roomsmith_room;
typedef struct roomsmith_rooms roomsmith_rooms; /* a list of rooms */
typedef struct roomsmith_proof roomsmith_proof;
typedef struct roomsmith_score roomsmith_score;
typedef struct roomsmith_dungeon roomsmith_dungeon;
typedef struct roomsmith_environment roomsmith_environment; /* episodes that you play yourself */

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

/* A room of a dungeon. */
typedef struct roomsmith_place {
  const roomsmith_room* room; /* it belongs to the dungeon */
  const char* kind;           /* its part in the dungeon, such as "start" or "boss" */
  int x;                      /* of its top left corner, in tiles */
  int y;
  int depth; /* the number of doors between it and the start */
} roomsmith_place;

/* A door between two places of a dungeon. */
typedef struct roomsmith_link {
  size_t from;
  size_t to;
  const char* side; /* the side of `from` that has the door */
  const char* lock; /* the tile whose price opens the door, or NULL if it is not locked */
} roomsmith_link;

/* What a policy sees and chooses in a game. An action is one number from each head. */
typedef struct roomsmith_policy_shape {
  const char* observation; /* names the layout, and changes whenever an input's meaning does */
  int inputs;              /* the numbers in one observation */
  int heads;
  const int* choices; /* how many each head has */
} roomsmith_policy_shape;

/* One moment of an episode. Both arrays go row by row. */
typedef struct roomsmith_view {
  int width;
  int height;
  const int* tile_ids; /* with the enemies and blocks where they are now */
  int player_x;
  int player_y;
  int picture_width;
  int picture_height;
  const unsigned char* picture; /* red, green and blue */
} roomsmith_view;

/* A game calls only one of your callbacks at a time, but may do so from any of its threads. */

/* Takes a room as JSON, and returns a judge's answer as JSON, or NULL to cancel. The text must last
 * until the next call. */
typedef const char* (*roomsmith_judge)(void* context, const char* room);
/* Takes `count` observations, and writes an action for each. Returns 0, or else cancels. */
typedef int (*roomsmith_policy)(void* context, const float* observations, size_t count,
                                int* actions);
/* Takes a warning or a note for the user. */
typedef void (*roomsmith_note_listener)(void* context, const char* note);
/* `done` and `total` count rooms, or a run's batches. */
typedef void (*roomsmith_progress_listener)(void* context, int64_t done, int64_t total);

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
/* Loads a game from the text of a config. */
ROOMSMITH_API roomsmith_status roomsmith_game_parse(const char* config, roomsmith_game** game,
                                                    roomsmith_error** error);
/* Loads a game whose files are in memory, as when they are packed into an archive. Each of `names`
 * is the path by which `configs`, or another of the files, names its text. The texts are copied. */
ROOMSMITH_API roomsmith_status roomsmith_game_load_packed(
    const char* const* names, const char* const* texts, size_t file_count,
    const char* const* configs, size_t config_count, const char* const* settings,
    size_t setting_count, roomsmith_game** game, roomsmith_error** error);
ROOMSMITH_API void roomsmith_game_free(roomsmith_game* game);
/* These list the game's kinds of room, in order of name. */
ROOMSMITH_API size_t roomsmith_game_kind_count(const roomsmith_game* game);
ROOMSMITH_API const roomsmith_kind* roomsmith_game_kind(const roomsmith_game* game, size_t index);
/* These list the game's tiles, its personas, and the likely mistakes in its config. */
ROOMSMITH_API size_t roomsmith_game_tile_count(const roomsmith_game* game);
ROOMSMITH_API const roomsmith_tile* roomsmith_game_tile(const roomsmith_game* game, size_t index);
ROOMSMITH_API size_t roomsmith_game_persona_count(const roomsmith_game* game);
ROOMSMITH_API const char* roomsmith_game_persona(const roomsmith_game* game, size_t index);
ROOMSMITH_API size_t roomsmith_game_warning_count(const roomsmith_game* game);
ROOMSMITH_API const char* roomsmith_game_warning(const roomsmith_game* game, size_t index);
/* Returns the config's `seed`, which the commands use when they are given none. */
ROOMSMITH_API uint64_t roomsmith_game_seed(const roomsmith_game* game);
ROOMSMITH_API const roomsmith_policy_shape* roomsmith_game_policy_shape(const roomsmith_game* game);

/* Makes another handle for a loaded game, with any further `settings`. Without them, this is quick.
 * The handle has no callbacks, uses one thread, and is not cancelled. So each long job can have a
 * handle of its own. */
ROOMSMITH_API roomsmith_status roomsmith_game_share(const roomsmith_game* game,
                                                    const char* const* settings,
                                                    size_t setting_count, roomsmith_game** other,
                                                    roomsmith_error** error);
/* Lets the calls on many rooms use this many threads, or one for each core with 0. */
ROOMSMITH_API void roomsmith_game_set_threads(roomsmith_game* game, int threads);
/* The judge and the policy serve playtests and runs. NULL removes a callback. */
ROOMSMITH_API void roomsmith_game_set_judge(roomsmith_game* game, roomsmith_judge judge,
                                            void* context);
ROOMSMITH_API void roomsmith_game_set_policy(roomsmith_game* game, roomsmith_policy policy,
                                             void* context);
ROOMSMITH_API void roomsmith_game_set_listeners(roomsmith_game* game,
                                                roomsmith_note_listener on_note,
                                                roomsmith_progress_listener on_progress,
                                                void* context);
/* Makes the calls on many rooms return ROOMSMITH_CANCELLED soon, now and from now on. */
ROOMSMITH_API void roomsmith_game_cancel(roomsmith_game* game);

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
/* Returns the room's picture as the bytes of a PNG file, and sets *size. */
ROOMSMITH_API const unsigned char* roomsmith_room_png(const roomsmith_room* room, size_t* size);

/* Makes the rooms at `count` indexes from `first_index` on, and leaves out those that fail. `kind`
 * may be NULL. */
ROOMSMITH_API roomsmith_status roomsmith_generate_many(const roomsmith_game* game, const char* kind,
                                                       uint64_t seed, uint64_t first_index,
                                                       size_t count, roomsmith_rooms** rooms,
                                                       roomsmith_error** error);
/* Makes copies of the rooms, whose JSON has their playtest. */
ROOMSMITH_API roomsmith_status roomsmith_playtest_many(const roomsmith_game* game,
                                                       const roomsmith_room* const* given,
                                                       size_t count, uint64_t seed,
                                                       roomsmith_rooms** rooms,
                                                       roomsmith_error** error);
/* Reads the rooms of a file or a folder, in any format that the commands take. */
ROOMSMITH_API roomsmith_status roomsmith_read(const roomsmith_game* game, const char* path,
                                              roomsmith_rooms** rooms, roomsmith_error** error);
/* Writes rooms as `roomsmith export` does. With no `formats`, it takes those of the config. */
ROOMSMITH_API roomsmith_status roomsmith_export(const roomsmith_game* game,
                                                const roomsmith_room* const* rooms, size_t count,
                                                const char* const* formats, size_t format_count,
                                                const char* folder, int force,
                                                roomsmith_error** error);

/* Makes the same variations as `roomsmith vary --seed SEED` does, or fewer than `count` if it finds
 * no more. `region` is NULL for the whole room, or points to its x, y, width and height. */
ROOMSMITH_API roomsmith_status roomsmith_vary(const roomsmith_game* game,
                                              const roomsmith_room* room, const int* region,
                                              roomsmith_distance distance, uint64_t seed, int count,
                                              roomsmith_rooms** rooms, roomsmith_error** error);
/* Keeps the same rooms as `roomsmith run --seed SEED --include ... --reject ...` does, and writes
 * no file. Either list may be NULL if its count is 0. */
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

/* Makes the same dungeon as `roomsmith dungeon --seed SEED` does. With an empty pool, it makes the
 * rooms to order. */
ROOMSMITH_API roomsmith_status roomsmith_make_dungeon(const roomsmith_game* game,
                                                      const roomsmith_room* const* pool,
                                                      size_t pool_count, uint64_t seed,
                                                      roomsmith_dungeon** dungeon,
                                                      roomsmith_error** error);
/* The first place is the start. */
ROOMSMITH_API size_t roomsmith_dungeon_place_count(const roomsmith_dungeon* dungeon);
ROOMSMITH_API const roomsmith_place* roomsmith_dungeon_place(const roomsmith_dungeon* dungeon,
                                                             size_t index);
ROOMSMITH_API size_t roomsmith_dungeon_link_count(const roomsmith_dungeon* dungeon);
ROOMSMITH_API const roomsmith_link* roomsmith_dungeon_link(const roomsmith_dungeon* dungeon,
                                                           size_t index);
/* These return what the command writes as dungeon.json and dungeon.png. */
ROOMSMITH_API const char* roomsmith_dungeon_json(const roomsmith_dungeon* dungeon);
ROOMSMITH_API const unsigned char* roomsmith_dungeon_png(const roomsmith_dungeon* dungeon,
                                                         size_t* size);
ROOMSMITH_API void roomsmith_dungeon_free(roomsmith_dungeon* dungeon);

/* Makes `lanes` episodes that are stepped together, in these rooms. Reset each lane first. */
ROOMSMITH_API roomsmith_status roomsmith_environment_new(const roomsmith_game* game,
                                                         const roomsmith_room* const* rooms,
                                                         size_t room_count, size_t lanes,
                                                         roomsmith_environment** environment,
                                                         roomsmith_error** error);
/* Starts an episode in the room at this index, with the rewards of the game's persona at that one.
 * The seed picks the entrance, and the game's random rolls. */
ROOMSMITH_API roomsmith_status roomsmith_reset(roomsmith_environment* environment, size_t lane,
                                               size_t room, size_t persona, uint64_t seed,
                                               roomsmith_error** error);
/* Takes an action for each lane, and writes a reward and a roomsmith_outcome for each. A lane whose
 * episode is over stays as it is, until it is reset. */
ROOMSMITH_API roomsmith_status roomsmith_step(roomsmith_environment* environment,
                                              const int* actions, float* rewards, int* outcomes,
                                              roomsmith_error** error);
/* Writes an observation for each lane. It is all zeros once the player has left or died. */
ROOMSMITH_API roomsmith_status roomsmith_observe(roomsmith_environment* environment,
                                                 float* observations, roomsmith_error** error);
/* The view lasts until the next one is asked for. */
ROOMSMITH_API roomsmith_status roomsmith_environment_view(roomsmith_environment* environment,
                                                          size_t lane, const roomsmith_view** view,
                                                          roomsmith_error** error);
ROOMSMITH_API void roomsmith_environment_free(roomsmith_environment* environment);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
