#include "app/studio/score_fit.h"

#include "app/taste/taste_like.h"
#include "core/text/wording.h"
#include "metrics/taste/example_fit.h"
#include "platform/files.h"

namespace roomsmith::app {
namespace {

// Each kind has a score of its own, so each needs enough likes of its own. Returns the kinds that
// were dropped.
std::vector<std::string> drop_kinds_with_few_likes(std::vector<Room>& liked, const Config& config) {
  const auto kind_of = [&](const Room& room) { return config.of_kind(room.kind_name).kind_name; };
  std::map<std::string, size_t> likes;
  for (const Room& room : liked) ++likes[kind_of(room)];
  std::erase_if(liked,
                [&](const Room& room) { return likes[kind_of(room)] < enough_admired_rooms; });
  std::vector<std::string> dropped;
  for (const auto& [kind, count] : likes) {
    if (count < enough_admired_rooms)
      dropped.push_back(fmt::format("{} ({})", kind.empty() ? "no kind" : kind, count));
  }
  return dropped;
}

}  // namespace

std::string fit_score_to_marks(std::vector<Room> liked, const std::vector<Room>& rejected,
                               const StudioFolder& folder, StudioConfig& config) {
  const Project base = config.base_project();
  const std::vector<std::string> dropped = drop_kinds_with_few_likes(liked, base.config());
  const std::string too_few =
      dropped.empty() || base.config().kinds.empty()
          ? ""
          : fmt::format("These kinds have too few likes to be fitted: {}.", join(dropped));
  if (liked.empty()) {
    throw InputError("There is too little to learn from. Like {} rooms{}. {}", enough_admired_rooms,
                     base.config().kinds.empty() ? "" : " of one kind", too_few);
  }
  const FitToRooms fit = fit_to_rooms(base, std::move(liked), rejected, Job());
  if (fit.is_worse)
    throw InputError(
        "The fit did worse than the usual score on the rooms that it had not seen, so nothing has "
        "changed. Like and reject more rooms, and try again.");
  const std::filesystem::path file = folder.path_of(StudioConfig::fit_name);
  if (std::filesystem::exists(file)) folder.keep_old({file});
  write_file(file, fit.config_json, true);
  use_fitted_score(config, true);
  return fit.summary + too_few;
}

void use_fitted_score(StudioConfig& config, bool is_used) {
  config.change_overlay([&](JsonDocument& overlay) {
    JsonDocument extended = JsonDocument::array();
    for (const JsonDocument& name : overlay["extends"]) {
      if (name != StudioConfig::fit_name) extended.push_back(name);
    }
    if (is_used) extended.push_back(StudioConfig::fit_name);
    overlay["extends"] = extended;
  });
  config.refresh();
}

}  // namespace roomsmith::app
