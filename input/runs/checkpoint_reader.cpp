#include "input/runs/checkpoint_reader.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/paths.h"
#include "core/text/base64.h"
#include "generator/table_entries.h"
#include "input/agents/agent_reader.h"
#include "input/json_lines.h"
#include "input/rooms/room_json.h"
#include "input/rooms/room_origin.h"
#include "input/rooms/room_text.h"

namespace roomsmith {
namespace {

constexpr std::string_view start_again = "do the job again with --force, and without --resume";

// If the line is missing or is not JSON, the error says how to recover.
JsonNode next_line(JsonLinesReader& lines, const std::filesystem::path& path) {
  try {
    if (std::optional<JsonNode> line = lines.next()) return *line;
    throw InputError("{}: ends too soon", path_text(path));
  } catch (const InputError& error) {
    throw InputError("{} (a checkpoint is wanted here; if it is cut off or damaged, {})",
                     error.what(), start_again);
  }
}

JsonNode read_head(const std::filesystem::path& path) {
  JsonLinesReader lines(path);
  JsonNode head = next_line(lines, path);
  head.expect_format(checkpoint_format);
  return head;
}

ConfigLayers layers_of(const JsonNode& config) {
  ConfigLayers layers;
  layers.add_patch(JsonNode::parse(config.dump(), config.place()));
  return layers;
}

InputError damaged(const JsonNode& node) {
  return node.error("does not fit the config, so the checkpoint is damaged; {}", start_again);
}

std::vector<double> numbers_of(const JsonNode& node, size_t count) {
  const Json& list = node.json();
  const auto is_number = [](const Json& value) { return value.is_number(); };
  if (!list.is_array() || list.size() != count || !std::all_of(list.begin(), list.end(), is_number))
    throw damaged(node);
  return list;
}

RejectionCounts rejections_in(const JsonNode& node) {
  RejectionCounts rejections;
  for (const JsonNode& count : node.members()) rejections[count.key()] = count.wide_integer();
  return rejections;
}

SharedJudgeAnswer read_stored_answer(const JsonNode& node) {
  JudgeAnswer answer{{}, std::nullopt, node["signature"].text()};
  for (const JsonNode& number : node["numbers"].members())
    answer.numbers[number.key()] = number.number();
  return std::make_shared<const JudgeAnswer>(std::move(answer));
}

class RunReader {
 public:
  RunReader(const JsonNode& file, const Config& config) : config_(config) {
    for (const JsonNode& name : file["variables"].elements()) {
      places_.push_back(std::ranges::find(config.variables, name.text()) -
                        config.variables.begin());
    }
  }

  // Variables are matched by name, so that a later release may add more.
  std::vector<double> variables(const JsonNode& node) const {
    const std::vector<double> stored = numbers_of(node, places_.size());
    std::vector<double> values(config_.variables.size());
    for (size_t i = 0; i < stored.size(); ++i) {
      if (places_[i] < values.size()) values[places_[i]] = stored[i];
    }
    return values;
  }

  WeightTables tables(const JsonNode& node) const {
    WeightTables tables = config_.tables;
    for (auto& [name, table] : tables) {
      for (size_t i = 0; i < table.size(); ++i) {
        const JsonNode weight = node[name][table.names[i]];
        if (weight.present() && table.weights[i] > 0)
          table.weights[i] = std::clamp<Weight>(weight.wide_integer(), 0, quantize(max_weight));
      }
      if (table.total() == 0 && config_.tables.at(name).total() > 0) throw damaged(node[name]);
    }
    return tables;
  }

  CandidateRoom candidate(const JsonNode& node) const {
    std::vector<std::string> rows;
    for (const JsonNode& row : node["rows"].elements()) rows.push_back(row.text());
    const auto count = [&](const char* key) {
      return static_cast<uint64_t>(node[key].wide_integer());
    };
    CandidateRoom room{read_rows(rows, config_.tiles, node.place()),
                       {node["generator"].text(), node["symmetry"].text(), node["doors"].text(),
                        read_seed(node["seed"]), count("index"), node["parent"].text(),
                        node["mutation"].text(), count("family")},
                       {},
                       node["cell"].integer(),
                       node["merit"].number(),
                       node["on_target"].flag()};
    check_room_size(room.room.size(), node.place());
    room.room.kind_name = config_.kind_name;
    for (const JsonNode& piece : node["pieces"].elements())
      room.origin.pieces.push_back(read_placed_piece(piece));
    const WeightTable& doors = config_.tables.at("doors");
    if (!entry_problem(config_.game(), "generator", room.origin.generator).empty() ||
        !entry_problem(config_.game(), "symmetry", room.origin.symmetry).empty() ||
        (room.origin.doors.empty() ? doors.total() > 0 : doors.weight(room.origin.doors) == 0)) {
      throw damaged(node);
    }
    PlaytestResult& playtest = room.playtest;
    playtest = {node["engagement"].number(),
                std::nullopt,
                node["episodes"].integer(),
                {},
                std::vector<MeasureValues>(config_.personas.size()),
                room.room.tile_counts()};
    if (node["standard_error"].present()) playtest.standard_error = node["standard_error"].number();
    const std::vector<double> values = variables(node["values"]);
    std::copy_n(values.begin(), measure_info.size(), playtest.measures.values.begin());
    for (size_t i = 0; i < playtest.personas.size(); ++i) {
      std::copy_n(&values[measure_info.size() + i * episode_measure_count], episode_measure_count,
                  playtest.personas[i].values.begin());
    }
    size_t variable = values.size() - config_.custom_measures.size();
    for (const CustomMeasure& measure : config_.custom_measures)
      playtest.custom.push_back({measure.name, values[variable++]});
    if (node["judge"].present()) playtest.judged = read_stored_answer(node["judge"]);
    return room;
  }

  // The sample is only for the report's plot, so one whose variables are not ours is left out.
  TriedRoomSample tried_rooms(const JsonNode& node) const {
    if (!node.present() || places_.size() != config_.variables.size() ||
        !std::ranges::is_sorted(places_) || places_.back() >= places_.size())
      return {};
    const std::string bytes = from_base64(node.text());
    TriedRoomSample sample{tried_room_columns(config_.variables, config_.personas.size()).size()};
    if (bytes.empty() || bytes.size() % (sample.columns * sizeof(float)) != 0) throw damaged(node);
    sample.values.resize(bytes.size() / sizeof(float));
    std::memcpy(sample.values.data(), bytes.data(), bytes.size());
    if (!std::ranges::all_of(sample.values, [](float value) { return std::isfinite(value); }))
      throw damaged(node);
    return sample;
  }

  RoomBatchStatistics record(const JsonNode& node, int batch) const {
    RoomBatchStatistics record{batch,
                               node["rooms"].integer(),
                               node["mutants"].integer(),
                               node["on_target"].integer(),
                               {},
                               {},
                               variables(node["means"]),
                               variables(node["deviations"]),
                               tables(node["tables"]),
                               {},
                               node["kept_engagement"].number(),
                               node["keeps_none"].flag_or(false)};
    const std::vector<double> all = numbers_of(node["engagement"], spread_parts.size());
    const std::vector<double> fresh = numbers_of(node["fresh_engagement"], spread_parts.size());
    for (size_t i = 0; i < spread_parts.size(); ++i) {
      record.engagement.*spread_parts[i] = all[i];
      record.fresh_engagement.*spread_parts[i] = fresh[i];
    }
    for (const JsonNode& firing : node["firings"].elements()) {
      const auto rule = static_cast<size_t>(firing["rule"].integer());
      if (rule < config_.run.feedback.rules.size())
        record.firings.push_back(
            {rule, firing["from"].number(), firing["to"].number(), firing["cut_off"].flag()});
    }
    return record;
  }

 private:
  const Config& config_;
  std::vector<size_t> places_;
};

RunState read_state(const JsonNode& head, JsonLinesReader& lines, const std::filesystem::path& path,
                    const Config& config) {
  const RunReader reader(head, config);
  RunState state = RunState::at_start(reader.tables(head["tables"]), config.run);
  KeptRoomsAndHistory& result = state.result;
  result.rejections = rejections_in(head["rejections"]);
  result.idle_generators.clear();
  for (const std::string& name : config.tables.at("generator").drawable()) {
    if (const JsonNode trial = head["idle_generators"][name]; trial.present())
      result.idle_generators[name] = {trial["made"].integer(), rejections_in(trial["rejections"])};
  }
  result.tried = reader.tried_rooms(head["tried"]);
  result.islands = head["islands"].integer_or(0);
  result.rooms_made = head["rooms_made"].wide_integer();
  result.like_existing = head["like_existing"].wide_integer();
  state.has_given_up = head["has_given_up"].flag();
  for (int64_t left = head["lines"].wide_integer(); left > 0; --left) {
    const JsonNode line = next_line(lines, path);
    if (const JsonNode elite = line["elite"]; elite.present()) {
      state.archive.elites[elite["cell"].integer()] = reader.candidate(elite);
    } else if (line["pool"].present()) {
      (line["in_reserve"].flag_or(false) ? state.reserve : state.pool)
          .push_back(reader.candidate(line["pool"]));
    } else {
      result.history.push_back(
          reader.record(line["batch"], static_cast<int>(result.history.size())));
    }
  }
  for (const JsonNode& cell : head["existing"].elements())
    state.archive.existing[cell["cell"].integer()] = cell["rooms"].integer();
  const std::vector<JsonNode> ranges = head["axes"].elements();
  for (size_t i = 0;
       i < std::min(ranges.size(), state.archive.axes.size()) && !result.history.empty(); ++i) {
    const std::vector<double> range = numbers_of(ranges[i], 2);
    if (range[0] >= range[1]) throw damaged(ranges[i]);
    std::tie(state.archive.axes[i].least, state.archive.axes[i].most) =
        std::pair(range[0], range[1]);
  }
  for (const JsonNode& scale : head["target_scales"].elements())
    state.archive.target_scales.push_back(scale.number());
  if (!result.history.empty())
    state.archive.target_scales.resize(config.run.pool.targets.size(), 1);
  if (!result.history.empty() && !state.pool.empty() && state.archive.elites.empty())
    throw damaged(head["lines"]);
  return state;
}

void list_changes(const Json& before, const Json& now, const std::string& key,
                  std::vector<std::string>& changes) {
  if (before == now) return;
  const auto shown = [](const Json& value) {
    return value.is_null()
               ? "unset"
               : fmt::format("{:.60}", value.dump(-1, ' ', false, Json::error_handler_t::replace));
  };
  if (!before.is_object() || !now.is_object())
    return changes.push_back(fmt::format("{} was {}, and is {}", key, shown(before), shown(now)));
  Json both = before;
  both.update(now);
  for (const auto& entry : both.items()) {
    list_changes(before.value(entry.key(), Json()), now.value(entry.key(), Json()),
                 key + (key.empty() ? "" : ".") + entry.key(), changes);
  }
}

}  // namespace

CheckpointReader::CheckpointReader(const std::filesystem::path& path, std::string_view command)
    : path_(path), head_(read_head(path)) {
  if (head_["command"].text() != command)
    throw head_.error("is a checkpoint of `{}`, and not of `{}`; choose another path",
                      head_["command"].text(), command);
  if (!head_["config"].is_object()) throw damaged(head_["config"]);
  // The config is merged over the current defaults, so that a key added in a later release does not
  // count as a change.
  identity_.config = layers_of(head_["config"]).resolved();
  for (const JsonNode& input : head_["inputs"].members())
    identity_.inputs[input.key()] = input.text();
  const std::vector<JsonNode> shard = head_["shard"].elements();
  if (shard.size() != 2 || shard[0].integer() < 0 || shard[0].integer() > shard[1].integer() ||
      shard[1].integer() > ShardNumber::most)
    throw damaged(head_["shard"]);
  identity_.shard = {shard[0].integer(), shard[1].integer()};
  identity_.has_judge = head_["has_judge"].flag_or(false);
}

ConfigLayers CheckpointReader::layers() const { return layers_of(head_["config"]); }

std::map<std::string, RunState> CheckpointReader::run_states(const Config& config) const {
  // The first line is read again, since a job that is still running may have replaced the file.
  JsonLinesReader lines(path_);
  const JsonNode head = next_line(lines, path_);
  std::map<std::string, RunState> states;
  if (!head["kinds"].present()) states[""] = read_state(head, lines, path_, config);
  for (int left = head["kinds"].integer_or(0); left > 0; --left) {
    const JsonNode own = next_line(lines, path_);
    const std::string name = own["kind"].text();
    if (const Config& of_kind = config.of_kind(name); of_kind.kind_name == name) {
      states[name] = read_state(own, lines, path_, of_kind);
      continue;
    }
    for (int64_t skipped = own["lines"].wide_integer(); skipped > 0; --skipped)
      next_line(lines, path_);
  }
  return states;
}

Curation CheckpointReader::curation(const Config& config) const {
  Curation curation;
  JsonLinesReader lines(path_);
  for (int64_t left = next_line(lines, path_)["curated"].integer_or(0); left > 0;) {
    const JsonNode line = next_line(lines, path_);
    if (const JsonNode room = line["included"]; room.present()) {
      const std::string notes = stored_notes(room);
      curation.included.push_back({read_room_json(room, config), stored_origin(notes), notes});
      --left;
    } else if (line["rejected"].present()) {
      curation.rejected.push_back(read_room_json(line["rejected"], config));
      --left;
    }
  }
  return curation;
}

TrainState CheckpointReader::train_state(const Config& config) const {
  TrainState state{read_agent(head_["agent"], config.game()),
                   head_["rounds_done"].wide_integer(),
                   {head_["means"].floats(), head_["squares"].floats(), head_["mean_bias"].number(),
                    head_["square_bias"].number()}};
  const bool trains_guide = config.train.algorithm == Algorithm::guide;
  if (trains_guide && !state.agent.guide) throw damaged(head_["agent"]);
  const Network& trained = trains_guide ? *state.agent.guide : state.agent.network;
  const size_t parameters = state.rounds_done == 0 ? 0 : trained.parameters.size();
  if (state.rounds_done < 0 || state.optimizer.means.size() != parameters ||
      state.optimizer.squares.size() != parameters)
    throw damaged(head_["means"]);
  return state;
}

std::vector<std::string> changes_between(const JobIdentity& before, const JobIdentity& now,
                                         const std::vector<std::string>& sections) {
  std::vector<std::string> changes;
  list_changes(Json::parse(before.config), Json::parse(now.config), "", changes);
  for (const auto& [key, hash] : now.inputs) {
    if (!before.inputs.contains(key)) continue;
    const auto is_of_it = [&, &name = key](const std::string& change) {
      return change.starts_with(name + " was ");
    };
    if (before.inputs.at(key) == hash) {
      std::erase_if(changes, is_of_it);
    } else if (std::ranges::none_of(changes, is_of_it)) {
      changes.push_back(key + " names files that have changed");
    }
  }
  std::erase_if(changes, [&](const std::string& change) {
    return !sections.empty() && std::ranges::none_of(sections, [&](const std::string& section) {
      return change.starts_with(section);
    });
  });
  return changes;
}

}  // namespace roomsmith
