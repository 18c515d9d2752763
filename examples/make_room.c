/* Makes, checks and scores one room: make_room [SEED [INDEX [CONFIG...]]] */
#include <roomsmith.h>
#include <stdio.h>
#include <stdlib.h>

static void show(const roomsmith_room* room, const roomsmith_proof* proof,
                 const roomsmith_score* score) {
  for (int y = 0; y < roomsmith_room_height(room); ++y) puts(roomsmith_room_row(room, y));
  for (size_t i = 0; i < roomsmith_room_entity_count(room); ++i) {
    const roomsmith_entity* entity = roomsmith_room_entity(room, i);
    printf("%s at %d,%d\n", entity->tile->name, entity->x, entity->y);
  }
  printf("%s: %s, engagement %.3f\n", roomsmith_room_id(room),
         roomsmith_proof_verdict(proof) == ROOMSMITH_PROVED ? "proved" : "not proved",
         roomsmith_score_engagement(score));
}

int main(int argc, const char** argv) {
  const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
  const uint64_t index = argc > 2 ? strtoull(argv[2], NULL, 10) : 0;
  roomsmith_error* error = NULL;
  roomsmith_game* game = NULL;
  roomsmith_room* room = NULL;
  roomsmith_proof* proof = NULL;
  roomsmith_score* score = NULL;

  roomsmith_status status = roomsmith_game_load(argc > 3 ? argv + 3 : NULL, argc > 3 ? argc - 3 : 0,
                                                NULL, 0, &game, &error);
  if (status == ROOMSMITH_OK) status = roomsmith_generate(game, seed, index, &room, &error);
  if (status == ROOMSMITH_OK) status = roomsmith_check(game, room, &proof, &error);
  if (status == ROOMSMITH_OK) status = roomsmith_playtest(game, room, seed, &score, &error);
  if (status == ROOMSMITH_OK) {
    show(room, proof, score);
  } else {
    fprintf(stderr, "%s\n", roomsmith_error_message(error));
  }

  roomsmith_score_free(score);
  roomsmith_proof_free(proof);
  roomsmith_room_free(room);
  roomsmith_game_free(game);
  roomsmith_error_free(error);
  return (int)status;
}
