#include "app/studio/studio.h"

#include "app/studio/requests/requests.h"
#include "core/paths.h"
#include "output/pages/page.h"
#include "output/pictures/room_picture.h"

namespace roomsmith::app {
namespace {

PageRequests all_requests() {
  PageRequests all;
  for (const auto group : {browse_requests, draw_requests, review_requests, play_requests,
                           tune_requests, run_requests, export_requests})
    all.merge(group());
  return all;
}

}  // namespace

Studio::Studio(const std::string& folder, const Project& project)
    : parts_(std::make_unique<StudioParts>(folder, project)) {}

Studio::~Studio() = default;

std::string Studio::page(std::span<const BuiltinFile> files) const {
  return page_html("studio", {{"folder", path_text(parts_->folder.root())}}, files);
}

std::string Studio::answer(std::string_view name, std::string_view request) {
  static const PageRequests requests = all_requests();
  try {
    const auto found = requests.find(name);
    if (found == requests.end()) throw InputError("{}: there is no such request", name);
    const JsonDocument result = found->second(*parts_, JsonNode::parse(request, "the request"));
    return result.is_null() ? "{}" : one_line(result);
  } catch (const std::exception& error) {
    return one_line({{"failure", error.what()}});
  }
}

std::string Studio::thumbnail(const std::string& label) const {
  constexpr int most_pixels = 200'000;
  try {
    const RoomOrReadError file = parts_->index.load(label, *parts_->config.game());
    return encode_png(fitted(draw_room(file.room.value_or(Room{})), most_pixels));
  } catch (const std::runtime_error&) {
    return encode_png(Image({1, 1}, see_through), see_through);
  }
}

}  // namespace roomsmith::app
