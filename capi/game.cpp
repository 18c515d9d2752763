#include "capi/handles.h"
#include "input/agent_reader.h"
#include "input/examples.h"
#include "input/generator_reader.h"

using namespace roomsmith;
using namespace roomsmith::capi;

namespace {

GeneratorSettings with_examples(const Config& config) {
  GeneratorSettings settings = read_generator_settings(config);
  settings.wfc.examples = read_examples(config, settings).rooms;
  return settings;
}

}  // namespace

roomsmith_status roomsmith::capi::report(roomsmith_error** error) noexcept {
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
  } catch (const NoRoom& thrown) {
    return failed(ROOMSMITH_NO_ROOM, thrown.what());
  } catch (const InputError& thrown) {
    return failed(ROOMSMITH_BAD_INPUT, thrown.what());
  } catch (const std::exception& thrown) {
    return failed(ROOMSMITH_MACHINE_FAILED, thrown.what());
  } catch (...) {
    return failed(ROOMSMITH_MACHINE_FAILED, "a library that roomsmith uses failed");
  }
}

roomsmith_game::roomsmith_game(Layers layers)
    : config(std::move(layers)),
      players(read_playtest_settings(config)),
      generator(with_examples(config), config.tables) {
  for (const Node& tag : config.layers.root()["export"]["tags"].elements())
    tags.push_back(tag.text());
}

const char* roomsmith_version() { return ROOMSMITH_VERSION; }

const char* roomsmith_error_message(const roomsmith_error* error) {
  return error != nullptr ? error->message.c_str() : "";
}

void roomsmith_error_free(roomsmith_error* error) { delete error; }

roomsmith_status roomsmith_game_load(const char* const* configs, size_t config_count,
                                     const char* const* settings, size_t setting_count,
                                     roomsmith_game** game, roomsmith_error** error) {
  return fenced(game, error, [&] {
    const auto text = [](const char* const* list, size_t index, const char* name) {
      return std::string(&required((&required(list, name))[index], name));
    };
    Layers layers;
    for (size_t i = 0; i < config_count; ++i) layers.add_config(text(configs, i, "configs"));
    for (size_t i = 0; i < setting_count; ++i)
      layers.add_setting(text(settings, i, "settings"),
                         "the setting " + text(settings, i, "settings"));
    return new roomsmith_game(std::move(layers));
  });
}

void roomsmith_game_free(roomsmith_game* game) { delete game; }
