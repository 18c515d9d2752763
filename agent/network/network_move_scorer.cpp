#include "agent/network/network_move_scorer.h"

namespace roomsmith {
namespace {

class NetworkMoveScorer final : public MoveScorer {
 public:
  NetworkMoveScorer(const Network& guide, NetworkLibraryKind backend)
      : backend_(make_backend(backend, guide, rows_at_once)),
        rows_(rows_at_once, guide.widths.front()) {}

  void score(const MoveDescriptions& moves, std::span<float> scores) override {
    for (size_t first = 0; first < moves.count(); first += rows_at_once) {
      rows_.clear();
      for (size_t move = first; move < std::min(moves.count(), first + rows_at_once); ++move)
        add_move_row(moves[move], rows_);
      std::ranges::copy(backend_->forward(rows_), &scores[first]);
    }
  }

 private:
  static constexpr int rows_at_once = 8;

  std::unique_ptr<NetworkBackend> backend_;
  ObservationBatch rows_;
};

}  // namespace

void add_move_row(std::span<const uint16_t> move, ObservationBatch& rows) {
  ObservationWriter row = rows.begin_row();
  for (const uint16_t feature : move) row.set_if(true, feature);
  rows.end_row(row);
}

std::unique_ptr<MoveScorer> make_move_scorer(const Network& guide, NetworkLibraryKind backend) {
  return std::make_unique<NetworkMoveScorer>(guide, backend);
}

}  // namespace roomsmith
