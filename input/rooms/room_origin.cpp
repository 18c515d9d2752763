#include "input/rooms/room_origin.h"

#include <algorithm>

namespace roomsmith {

PlacedPiece read_placed_piece(const JsonNode& node) {
  const auto length = [&](const char* key) {
    return std::clamp(node[key].integer(), 0, limits::max_side);
  };
  return {node["name"].text(),
          node["drawing"].text_or(""),
          {{length("x"), length("y")}, length("width"), length("height")},
          node["turns"].integer(),
          node["mirrored"].flag()};
}

RoomOrigin stored_origin(const std::string& notes) {
  try {
    const JsonNode node = JsonNode::parse(notes, "the room")["origin"];
    RoomOrigin origin;
    origin.generator = node["generator"].text_or("");
    for (const JsonNode& piece : node["pieces"].elements())
      origin.pieces.push_back(read_placed_piece(piece));
    return origin;
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace roomsmith
