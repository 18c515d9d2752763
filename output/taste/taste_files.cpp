#include "output/taste/taste_files.h"

#include <cmath>

#include "output/pages/page.h"
#include "output/pictures/room_picture.h"

namespace roomsmith {

std::string answer_line(const TasteAnswer& answer, const std::vector<Room>& rooms) {
  JsonDocument line = document_of(choice_format);
  line["left"] = rooms[answer.pair.first].id();
  line["right"] = rooms[answer.pair.second].id();
  line["chose"] = pick_names[static_cast<size_t>(answer.pick)];
  return one_line(line) + "\n";
}

std::string terms_json(const std::vector<FittedScore>& scores) {
  const auto brief = [](double number) { return rounded(std::round(number * 1e3) / 1e3); };
  JsonDocument config = document_of(config_format);
  config["resolved"] = true;
  for (const auto& [kind, engagement, variables, axes] : scores) {
    JsonDocument& own = kind.empty() ? config : config["kinds"][kind]["config"];
    for (const ArchiveAxis& axis : axes) {
      own["archive"]["measures"].push_back({{"measure", axis.name},
                                            {"range", {brief(axis.least), brief(axis.most)}},
                                            {"bins", axis.bins}});
    }
    JsonDocument& score = own["engagement"];
    if (!kind.empty()) score["only"] = true;
    for (const ScoreTerm& term : engagement.terms) {
      JsonDocument& entry = score["terms"][term.name];
      if (variables[term.variable] != term.name) entry["measure"] = variables[term.variable];
      if (term.gate) entry["gate"] = true;
      if (!term.gate) entry["weight"] = brief(term.weight);
      for (const auto [x, y] : term.curve.points) entry["curve"].push_back({x, brief(y)});
      if (!term.reason.empty()) entry["reason"] = term.reason;
    }
  }
  return pretty_json(config);
}

std::string taste_html(const std::vector<RoomPair>& pairs, const std::vector<Room>& rooms) {
  JsonDocument data{{"line", document_of(choice_format)}, {"pairs", JsonDocument::array()}};
  for (const Room& room : rooms) data["ids"].push_back(room.id());
  for (const auto& [left, right] : pairs) {
    data["pairs"].push_back(JsonDocument::array({rooms[left].id(), rooms[right].id()}));
    for (const size_t room : {left, right}) {
      data["rooms"][rooms[room].id()] = {{"picture", picture_url(draw_room(rooms[room]))},
                                         {"rows", rooms[room].rows()}};
    }
  }
  return page_html("taste", data);
}

}  // namespace roomsmith
