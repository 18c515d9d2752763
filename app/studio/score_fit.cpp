#include "app/studio/score_fit.h"

#include "app/taste/taste.h"
#include "app/taste/taste_like.h"
#include "metrics/taste/taste.h"
#include "output/files/overwrite_guard.h"
#include "platform/files.h"

namespace roomsmith::app {
namespace {

constexpr int least_likes_to_fit = 5;
constexpr int least_of_each_mark = 3;

// Each kind has a score of its own, so each is fitted to its own rooms.
struct MarksOfKind {
  int likes = 0;
  int rejections = 0;
  std::string liked_rooms;
  std::string all_rooms;
  std::string ratings;

  bool can_be_rated() const {
    return std::min(likes, rejections) >= least_of_each_mark &&
           likes + rejections >= TasteFit::enough_answers;
  }
};

std::map<std::string, MarksOfKind> marks_by_kind(const MarkedLines& marks, const StudioGame& game) {
  std::map<std::string, MarksOfKind> kinds;
  for (const bool is_liked : {true, false}) {
    for (const std::string& line : is_liked ? marks.liked : marks.rejected) {
      const Room room = game.playable(game.read_room(JsonNode::parse(line, "a marked room")));
      MarksOfKind& kind = kinds[game.config().of_kind(room.kind_name).kind_name];
      ++(is_liked ? kind.likes : kind.rejections);
      if (is_liked) kind.liked_rooms += line;
      kind.all_rooms += line;
      kind.ratings += fmt::format("{},{}\n", room.id(), is_liked ? 1 : 0);
    }
  }
  return kinds;
}

}  // namespace

std::string fit_score_to_marks(const MarkedLines& marks, const StudioFolder& folder,
                               StudioConfig& config) {
  const std::shared_ptr<const StudioGame> game = config.game();
  const std::map<std::string, MarksOfKind> kinds = marks_by_kind(marks, *game);
  const bool is_rated =
      std::ranges::any_of(kinds, [](const auto& kind) { return kind.second.can_be_rated(); });
  std::string rooms;
  std::string ratings = "id,rating\n";
  std::vector<std::string> left_out;
  for (const auto& [name, kind] : kinds) {
    if (is_rated ? kind.can_be_rated() : kind.likes >= least_likes_to_fit) {
      rooms += is_rated ? kind.all_rooms : kind.liked_rooms;
      ratings += kind.ratings;
    } else {
      left_out.push_back(name.empty() ? "rooms of no kind" : name);
    }
  }
  if (rooms.empty()) {
    throw InputError(
        "There is too little to learn from; like at least {} rooms{}. Rejections count too, once "
        "you have judged {}.",
        least_likes_to_fit,
        game->config().kinds.empty() ? "" : " of one kind, since each kind has its own score",
        TasteFit::enough_answers);
  }
  const std::string rooms_file = folder.own_path("fitted-rooms.jsonl").string();
  const std::string ratings_file = folder.own_path("fitted-ratings.csv").string();
  write_file(rooms_file, rooms);
  if (is_rated) write_file(ratings_file, ratings);
  const OutputPath out{folder.path_of(StudioConfig::fit_name).string(), true};
  const Project base = config.base_project();
  Job job;
  // The config may be loaded meanwhile, and that reads the old fit.
  job.guard().exempt_input(out.path);
  std::string summary =
      is_rated ? fit_taste(base.with_settings({list_setting("taste.ratings", {ratings_file})}),
                           {rooms_file}, out, job, {})
                     .summary
               : fit_taste_like(base, {rooms_file}, out, job);
  use_fitted_score(config, true);
  if (!is_rated && !marks.rejected.empty())
    summary += "It learned from the likes alone, since there are too few rejections.\n";
  if (!left_out.empty())
    summary += fmt::format("Not fitted, for too few choices: {}.\n", join(left_out));
  return summary;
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
