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
  } catch (const InputError& thrown) {
    return failed(ROOMSMITH_BAD_INPUT, thrown.what());
  } catch (const std::exception& thrown) {
    return failed(ROOMSMITH_MACHINE_FAILED, thrown.what());
  } catch (...) {
    return failed(ROOMSMITH_MACHINE_FAILED, "a library that roomsmith uses failed");
  }
}

roomsmith_game::roomsmith_game(app::Project project)
    : SingleRoomOperations(std::move(project)), kind_texts(kinds()) {
  for (const app::KindSummary& kind : kind_texts)
    kind_list.push_back({kind.name.c_str(), kind.about.c_str(), kind.weight});
}

const char* roomsmith_version() { return ROOMSMITH_VERSION; }

const char* roomsmith_error_message(const roomsmith_error* error) {
  return error != nullptr ? error->message.c_str() : "";
}

void roomsmith_error_free(roomsmith_error* error) { delete error; }

roomsmith_status roomsmith_game_load(const char* const* configs, size_t config_count,
                                     const char* const* settings, size_t setting_count,
                                     roomsmith_game** game, roomsmith_error** error) {
  return catch_as_status(game, error, [&] {
    const auto text = [](const char* const* list, size_t index, const char* name) {
      return std::string(&required((&required(list, name))[index], name));
    };
    using SourceKind = app::ConfigSource::Kind;
    std::vector<app::ConfigSource> sources;
    for (size_t i = 0; i < config_count; ++i)
      sources.push_back({SourceKind::config, text(configs, i, "configs")});
    for (size_t i = 0; i < setting_count; ++i) {
      const std::string setting = text(settings, i, "settings");
      sources.push_back({SourceKind::setting, setting, "the setting " + setting});
    }
    return new roomsmith_game(app::Project(sources));
  });
}

void roomsmith_game_free(roomsmith_game* game) { delete game; }

size_t roomsmith_game_kind_count(const roomsmith_game* game) {
  return game != nullptr ? game->kind_list.size() : 0;
}

const roomsmith_kind* roomsmith_game_kind(const roomsmith_game* game, size_t index) {
  return game != nullptr ? element(game->kind_list, index) : nullptr;
}
