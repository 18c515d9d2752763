#pragma once

#include "app/job.h"
#include "app/judge/judge_command.h"
#include "app/project.h"
#include "app/rooms/persona_means.h"

namespace roomsmith::app {

struct PlaytestRequest {
  std::vector<std::string> paths;
  bool explains = false;
  OutputPath report = {};  // the HTML report; none is written if the path is empty
  JudgeCommand judge = {};
};

struct PlaytestedRoomView {
  const std::string& label;  // where it was read from
  const Room& room;
  const PlaytestResult& result;
  std::string explanation;  // what raised and lowered its score, if that was asked for
};

struct PlaytestJobTotals {
  PersonaMeans means;
  int unreadable = 0;
  size_t rooms_in_report = 0;
};

// Has the config's agent play the requested rooms, and passes each to `on_room` in order.
PlaytestJobTotals playtest_rooms(const Project& project, const PlaytestRequest& request, Job& job,
                                 const std::function<void(const PlaytestedRoomView&)>& on_room);

std::string json_line(const Project& project, const PlaytestedRoomView& room);

}  // namespace roomsmith::app
