#include "dungeon/plan/ordered_rooms.h"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "core/error.h"
#include "dungeon/generated_pool.h"
#include "dungeon/plan/large_rooms.h"
#include "generator/generators.h"
#include "generator/terrain_generator.h"

namespace roomsmith {
namespace {

// An order is given up if this many rooms fail before any is made, since failing is slow.
constexpr int rooms_on_trial = 3;

struct RunningOrder {
  std::string name;
  RoomShape shape;
  WeightTables tables;
  std::unique_ptr<RoomGenerator> generator;
  int first = 0;
  std::vector<GenerationResult> results;
};

// Fills the results from `begin` to `end` of each order that passes the test.
template <class Test>
void make_rooms(std::vector<RunningOrder>& orders, size_t begin, size_t end, Seed seed, Test test) {
  std::vector<std::pair<RunningOrder*, size_t>> tasks;
  for (RunningOrder& order : orders) {
    for (size_t i = begin; i < std::min(end, order.results.size()) && test(order); ++i)
      tasks.emplace_back(&order, i);
  }
  tbb::parallel_for(size_t{0}, tasks.size(), [&](size_t task) {
    const auto [order, i] = tasks[task];
    order->results[i] =
        order->generator->make(order->tables, derive(seed, order->name), order->first + i);
  });
}

}  // namespace

OrderedRooms::OrderedRooms(std::span<const KindMaker> kinds, Size cell_size,
                           std::vector<DungeonPoolRoom> pool, Seed seed)
    : kinds_(kinds), cell_size_(cell_size), pool_(std::move(pool)), seed_(seed) {}

void OrderedRooms::order(const std::vector<RoomOffer>& orders) {
  for (const KindMaker& kind : kinds_) order_of_one_kind(kind, orders);
}

void OrderedRooms::order_of_one_kind(const KindMaker& kind, const std::vector<RoomOffer>& orders) {
  std::vector<RunningOrder> running;
  for (const RoomOffer& offer : orders) {
    if (offer.kind != kind.name() || offer.count <= 0) continue;
    Tally& tally = tallies_[name_of_order(offer)];
    const int first = std::exchange(tally.tried, tally.tried + offer.count);
    try {
      KindMaker tailored = tailored_to(offer, kind, cell_size_);
      auto generator = std::make_unique<RoomGenerator>(tailored.generator, tailored.tables);
      running.push_back({name_of_order(offer), offer.shape, std::move(tailored.tables),
                         std::move(generator), first, std::vector<GenerationResult>(offer.count)});
    } catch (const InputError& conflict) {
      tally.failure = conflict.what();
    }
  }
  if (running.empty()) return;
  make_rooms(running, 0, rooms_on_trial, seed_, [](const RunningOrder&) { return true; });
  make_rooms(running, rooms_on_trial, SIZE_MAX, seed_, [&](const RunningOrder& order) {
    return tallies_[order.name].made > 0 ||
           std::any_of(order.results.begin(), order.results.begin() + rooms_on_trial,
                       [](const GenerationResult& result) { return result.room; });
  });
  std::vector<Room> rooms;
  std::vector<RoomOrigin> origins;
  for (const RunningOrder& order : running) {
    RejectionCounts rejections;
    for (const GenerationResult& result : order.results) {
      add_rejections(rejections, result.rejections);
      if (!result.room) continue;
      rooms.push_back(*result.room);
      origins.emplace_back(result.origin).pieces =
          with_copies_apart(result.origin.pieces, kind.generator, order.shape, cell_size_);
      ++tallies_[order.name].made;
    }
    tallies_[order.name].failure = describe(rejections);
  }
  std::vector<DungeonPoolRoom> played = with_playtests(rooms, kind.players, seed_);
  for (size_t i = 0; i < played.size(); ++i) {
    played[i].origin = std::move(origins[i]);
    pool_.push_back(std::move(played[i]));
  }
}

int OrderedRooms::tried(const RoomOffer& offer) const {
  const auto tally = tallies_.find(name_of_order(offer));
  return tally == tallies_.end() ? 0 : tally->second.tried;
}

int OrderedRooms::made(const RoomOffer& offer) const {
  const auto tally = tallies_.find(name_of_order(offer));
  return tally == tallies_.end() ? 0 : tally->second.made;
}

std::string OrderedRooms::failure_of(const RoomOffer& offer) const {
  const auto tally = tallies_.find(name_of_order(offer));
  return tally == tallies_.end() ? "" : tally->second.failure;
}

bool OrderedRooms::is_slow(const std::string& kind) const {
  const KindMaker& maker = maker_of(kind);
  return std::ranges::any_of(make_generators(maker.generator), [&](const auto& generator) {
    return maker.tables.at("generator").weight(generator.first) > 0 &&
           generator.second->searches_whole_rooms();
  });
}

std::string OrderedRooms::name_of_order(const RoomOffer& offer) {
  const auto shape = std::ranges::find(all_room_shapes(), offer.shape) - all_room_shapes().begin();
  return fmt::format("{} {} {}", offer.kind, shape, offer.doors);
}

const KindMaker& OrderedRooms::maker_of(const std::string& kind) const {
  return *std::ranges::find(kinds_, kind, &KindMaker::name);
}

}  // namespace roomsmith
