#include "agent/training/guide_training.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <deque>

#include "agent/game_agent_factories.h"
#include "agent/network/network_move_scorer.h"
#include "core/error.h"

namespace roomsmith {
namespace {

constexpr int rooms_a_round = 128;
constexpr int64_t most_expansions_a_lesson = 3000;
constexpr int64_t most_expansions_a_trial = 100'000;
// The latest decisions are kept, and minibatches are drawn from them.
constexpr size_t remembered_decisions = 60'000;
constexpr size_t most_moves_a_decision = 48;
constexpr int chunks = 4;
constexpr int decisions_a_chunk = 64;
constexpr int minibatches_a_round = 32;
constexpr int decisions_a_round = minibatches_a_round * chunks * decisions_a_chunk;

const GameGuidance& guidance_of(const TrainSettings& settings) {
  const Game& game = *settings.environment.game;
  if (game.play.guidance) return *game.play.guidance;
  throw InputError(R"(train.algorithm: the players of the game "{}" have no guide; choose ppo)",
                   game.name);
}

// One thread's part of a minibatch.
class DecisionChunk {
 public:
  DecisionChunk(const Network& guide, NetworkLibraryKind backend)
      : gradient(guide.parameters.size()),
        backend_(make_backend(backend, guide, most_rows)),
        rows_(most_rows, guide.widths.front()) {}

  // Leaves the gradient of the cross-entropy to the solutions' moves, and returns that loss.
  double differentiate(const std::deque<SolutionDecision>& memory, Random random) {
    std::ranges::fill(gradient, 0);
    double loss = 0;
    for (int left = decisions_a_chunk; left > 0;) {
      rows_.clear();
      picks_.clear();
      for (; left > 0 && rows_.count() + most_moves_a_decision <= most_rows; --left) {
        const MoveDescriptions& moves =
            picks_.emplace_back(&memory[random.below_wide(memory.size())])->moves;
        for (size_t move = 0; move < moves.count(); ++move) add_move_row(moves[move], rows_);
      }
      const std::span<const float> scores = backend_->forward(rows_);
      errors_.assign(scores.begin(), scores.end());
      std::span<float> rest = errors_;
      for (const SolutionDecision* decision : picks_) {
        loss += turn_into_errors(rest.first(decision->moves.count()), decision->chosen);
        rest = rest.subspan(decision->moves.count());
      }
      backend_->backward(rows_, errors_, gradient);
    }
    return loss;
  }

  Floats gradient;

 private:
  static constexpr int most_rows = 256;

  static double turn_into_errors(std::span<float> scores, size_t chosen) {
    const float best = std::ranges::max(scores);
    float sum = 0;
    for (float& score : scores) sum += score = std::exp(score - best);
    const double loss = -std::log(std::max(1e-9F, scores[chosen] / sum));
    scores[chosen] -= sum;
    for (float& score : scores) score /= sum * chunks * decisions_a_chunk;
    return loss;
  }

  std::unique_ptr<NetworkBackend> backend_;
  ObservationBatch rows_;
  std::vector<const SolutionDecision*> picks_;
  std::vector<float> errors_;
};

class GuideTrainer {
 public:
  GuideTrainer(const TrainSettings& settings, Network& guide, const RoomSource& rooms)
      : adam(guide.parameters.size()), settings_(settings), guide_(guide), rooms_(rooms) {
    for (int i = 0; i < chunks; ++i) chunks_.emplace_back(guide, settings.backend);
  }

  LearningCurvePoint run_round(Seed seed, float left) {
    LearningCurvePoint point = solve_rooms(seed);
    point.loss = 0;
    for (int minibatch = 0; minibatch < minibatches_a_round && !memory_.empty(); ++minibatch) {
      std::array<double, chunks> losses{};
      tbb::parallel_for(0, chunks, [&](int i) {
        losses[i] = chunks_[i].differentiate(memory_, Random(derive(derive(seed, minibatch), i)));
      });
      Floats& total = chunks_[0].gradient;
      for (int i = 1; i < chunks; ++i)
        std::ranges::transform(total, chunks_[i].gradient, total.begin(), std::plus{});
      adam.step(guide_.parameters, total, settings_.learning_rate * left);
      *point.loss += std::accumulate(losses.begin(), losses.end(), 0.0) / decisions_a_round;
    }
    return point;
  }

  Adam adam;

 private:
  LearningCurvePoint solve_rooms(Seed seed) {
    constexpr int most_random_moves = 12;
    std::vector<GuideLesson> lessons(rooms_a_round);
    tbb::parallel_for(0, rooms_a_round, [&](int i) {
      Random random(derive(derive(seed, "lesson"), i));
      const Room room = rooms_(random.next());
      const int random_moves = random.one_in(2) ? 0 : random.below(most_random_moves);
      const std::unique_ptr<MoveScorer> scorer = make_move_scorer(guide_, settings_.backend);
      lessons[i] = guidance_of(settings_).solve(
          room, {scorer.get(), most_expansions_a_lesson, random.next(), random_moves, true});
    });
    LearningCurvePoint point{.episodes = rooms_a_round, .expansions = 0};
    for (GuideLesson& lesson : lessons) {
      point.completion += lesson.is_solved ? 1.0 / rooms_a_round : 0;
      *point.expansions += static_cast<double>(lesson.expansions) / rooms_a_round;
      for (SolutionDecision& decision : lesson.decisions) {
        if (decision.moves.count() <= most_moves_a_decision) memory_.push_back(std::move(decision));
        if (memory_.size() > remembered_decisions) memory_.pop_front();
      }
    }
    return point;
  }

  const TrainSettings& settings_;
  Network& guide_;
  const RoomSource& rooms_;
  std::vector<DecisionChunk> chunks_;
  std::deque<SolutionDecision> memory_;
};

}  // namespace

Network untrained_guide(const TrainSettings& settings) {
  std::vector<int> widths{guidance_of(settings).feature_count()};
  widths.insert(widths.end(), settings.hidden.begin(), settings.hidden.end());
  widths.push_back(1);
  return Network::random(widths, derive(settings.seed, "guide"));
}

void train_guide(TrainState& state, const TrainSettings& settings, const RoomSource& rooms,
                 const ProgressCallback& on_progress, const std::function<void()>& after_each_leg) {
  constexpr int progress_reports = 100;
  const int64_t rounds = settings.steps / decisions_a_round;
  for (int64_t& round = state.rounds_done; round < rounds;) {
    GuideTrainer trainer(settings, *state.agent.guide, rooms);
    if (round > 0) trainer.adam.state = state.optimizer;
    const int64_t last =
        std::min(rounds, round + std::max<int64_t>(1, settings.leg_steps / decisions_a_round));
    for (; round < last; ++round) {
      LearningCurvePoint point = trainer.run_round(
          derive(settings.seed, round), 1 - static_cast<float>(round) / static_cast<float>(rounds));
      state.agent.steps += decisions_a_round;
      point.steps = (round + 1) * decisions_a_round;
      if ((round + 1) * progress_reports / rounds > round * progress_reports / rounds)
        on_progress(point);
    }
    state.optimizer = trainer.adam.state;
    after_each_leg();
  }
}

SearchTotals search_rooms(std::span<const Room> rooms, const Network* guide,
                          const TrainSettings& settings) {
  std::vector<GuideLesson> lessons(rooms.size());
  tbb::parallel_for(size_t{0}, rooms.size(), [&](size_t i) {
    const auto scorer = guide != nullptr ? make_move_scorer(*guide, settings.backend) : nullptr;
    lessons[i] = guidance_of(settings).solve(rooms[i], {scorer.get(), most_expansions_a_trial});
  });
  SearchTotals totals{std::ssize(rooms)};
  for (const GuideLesson& lesson : lessons) {
    totals.solved += lesson.is_solved ? 1 : 0;
    totals.expansions += lesson.expansions;
  }
  return totals;
}

}  // namespace roomsmith
