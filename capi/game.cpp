#include "capi/handles.h"

using namespace roomsmith;
using namespace roomsmith::capi;

roomsmith_status roomsmith::capi::status_of_current_exception(roomsmith_error** error) noexcept {
  const auto failed = [&](roomsmith_status status, const char* message) {
    try {
      if (error != nullptr) *error = new roomsmith_error{message};
    } catch (const std::bad_alloc&) {
      return ROOMSMITH_MACHINE_FAILED;
    }
    return status;
  };
  try {
    throw;
  } catch (const app::GenerationFailed& thrown) {
    return failed(ROOMSMITH_NO_ROOM, thrown.what());
  } catch (const app::JobCancelled& thrown) {
    return failed(ROOMSMITH_CANCELLED, thrown.what());
  } catch (const InputError& thrown) {
    return failed(ROOMSMITH_BAD_INPUT, thrown.what());
  } catch (const std::exception& thrown) {
    return failed(ROOMSMITH_MACHINE_FAILED, thrown.what());
  } catch (...) {
    return failed(ROOMSMITH_MACHINE_FAILED, "a library that roomsmith uses failed");
  }
}

std::vector<std::string> roomsmith::capi::texts_at(const char* const* texts, size_t count,
                                                   const char* name) {
  std::vector<std::string> copies(count);
  for (size_t i = 0; i < count; ++i) copies[i] = &required((&required(texts, name))[i], name);
  return copies;
}

GameFacts::GameFacts(const app::InMemoryOperations& game)
    : kind_texts(game.kinds()),
      tiles(describe_tiles(game.tiles())),
      personas(game.personas()),
      warnings(game.project().warnings()),
      shape_texts(game.policy_shape()),
      shape{shape_texts.observation.c_str(), shape_texts.inputs,
            static_cast<int>(shape_texts.action_heads.size()), shape_texts.action_heads.data()} {
  for (const app::KindSummary& kind : kind_texts)
    kinds.push_back({kind.name.c_str(), kind.about.c_str(), kind.weight});
}

roomsmith_game::roomsmith_game(InMemoryOperations operations,
                               std::shared_ptr<const GameFacts> shared)
    : InMemoryOperations(std::move(operations)),
      facts(shared ? std::move(shared) : std::make_shared<GameFacts>(*this)) {
  hooks = {};
  hooks.stop_if_cancelled = [this] {
    if (is_cancelled) throw app::JobCancelled();
  };
}

const char* roomsmith_version() { return ROOMSMITH_VERSION; }

const char* roomsmith_error_message(const roomsmith_error* error) {
  return error != nullptr ? error->message.c_str() : "";
}

void roomsmith_error_free(roomsmith_error* error) { delete error; }

roomsmith_status roomsmith_game_load(const char* const* configs, size_t config_count,
                                     const char* const* settings, size_t setting_count,
                                     roomsmith_game** game, roomsmith_error** error) {
  return roomsmith_game_load_packed(nullptr, nullptr, 0, configs, config_count, settings,
                                    setting_count, game, error);
}

roomsmith_status roomsmith_game_parse(const char* config, roomsmith_game** game,
                                      roomsmith_error** error) {
  const char* const name = "the config";
  return roomsmith_game_load_packed(&name, &config, 1, &name, 1, nullptr, 0, game, error);
}

roomsmith_status roomsmith_game_load_packed(const char* const* names, const char* const* texts,
                                            size_t file_count, const char* const* configs,
                                            size_t config_count, const char* const* settings,
                                            size_t setting_count, roomsmith_game** game,
                                            roomsmith_error** error) {
  return catch_as_status(game, error, [&] {
    using SourceKind = app::ConfigSource::Kind;
    std::vector<app::ConfigSource> sources;
    for (const std::string& config : texts_at(configs, config_count, "configs"))
      sources.push_back({SourceKind::config, config});
    for (const std::string& setting : texts_at(settings, setting_count, "settings"))
      sources.push_back({SourceKind::setting, setting, "the setting " + setting});
    const std::vector<std::string> file_names = texts_at(names, file_count, "names");
    std::vector<std::string> file_texts = texts_at(texts, file_count, "texts");
    std::map<std::string, std::string> packed;
    for (size_t i = 0; i < file_count; ++i) packed[file_names[i]] = std::move(file_texts[i]);
    return new roomsmith_game(app::InMemoryOperations({sources, packed}), nullptr);
  });
}

roomsmith_status roomsmith_game_share(const roomsmith_game* game, const char* const* settings,
                                      size_t setting_count, roomsmith_game** other,
                                      roomsmith_error** error) {
  return catch_as_status(other, error, [&] {
    const roomsmith_game& loaded = required(game, "game");
    if (setting_count == 0) return new roomsmith_game(loaded, loaded.facts);
    return new roomsmith_game(app::InMemoryOperations(loaded.project().with_settings_as_loaded(
                                  texts_at(settings, setting_count, "settings"))),
                              nullptr);
  });
}

void roomsmith_game_free(roomsmith_game* game) { delete game; }

size_t roomsmith_game_kind_count(const roomsmith_game* game) {
  return game != nullptr ? game->facts->kinds.size() : 0;
}

const roomsmith_kind* roomsmith_game_kind(const roomsmith_game* game, size_t index) {
  return game != nullptr ? element(game->facts->kinds, index) : nullptr;
}

size_t roomsmith_game_tile_count(const roomsmith_game* game) {
  return game != nullptr ? game->facts->tiles.size() : 0;
}

const roomsmith_tile* roomsmith_game_tile(const roomsmith_game* game, size_t index) {
  return game != nullptr ? element(game->facts->tiles, index) : nullptr;
}

size_t roomsmith_game_persona_count(const roomsmith_game* game) {
  return game != nullptr ? game->facts->personas.size() : 0;
}

const char* roomsmith_game_persona(const roomsmith_game* game, size_t index) {
  return index < roomsmith_game_persona_count(game) ? game->facts->personas[index].c_str()
                                                    : nullptr;
}

size_t roomsmith_game_warning_count(const roomsmith_game* game) {
  return game != nullptr ? game->facts->warnings.size() : 0;
}

const char* roomsmith_game_warning(const roomsmith_game* game, size_t index) {
  return index < roomsmith_game_warning_count(game) ? game->facts->warnings[index].c_str()
                                                    : nullptr;
}

uint64_t roomsmith_game_seed(const roomsmith_game* game) {
  return game != nullptr ? game->seed() : 0;
}

const roomsmith_policy_shape* roomsmith_game_policy_shape(const roomsmith_game* game) {
  return game != nullptr ? &game->facts->shape : nullptr;
}
