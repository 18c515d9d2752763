// The reference back end, and the only file that includes tiny-dnn.
#include <tiny_dnn/tiny_dnn.h>

#include "agent/network/backend.h"

namespace roomsmith {
namespace {

class TinyDnnBackend final : public NetworkBackend {
 public:
  explicit TinyDnnBackend(const Network& network) : network_(network) {
    for (int layer = 0; layer < network.layers(); ++layer) {
      if (layer + 1 < network.layers()) {
        add_layer<tiny_dnn::activation::relu>(layer);
      } else {
        add_layer<tiny_dnn::activation::identity>(layer);
      }
    }
  }

  std::span<const float> forward(const ObservationBatch& rows) override {
    outputs_.clear();
    if (rows.count() == 0) return outputs_;
    const float* parameters = network_.parameters.data();
    for (const auto& layer : layers_) {
      for (tiny_dnn::vec_t* weights : layer->weights()) {
        std::copy_n(parameters, weights->size(), weights->begin());
        parameters += weights->size();
      }
    }
    tiny_dnn::tensor_t values(rows.count(), tiny_dnn::vec_t(network_.widths[0]));
    for (int row = 0; row < rows.count(); ++row) {
      for (const SparseInputEntry feature : rows[row]) values[row][feature.input] += feature.value;
    }
    for (const auto& layer : layers_) values = layer->forward({values})[0];
    for (const tiny_dnn::vec_t& row : values)
      outputs_.insert(outputs_.end(), row.begin(), row.end());
    return outputs_;
  }

  void backward(const ObservationBatch& rows, std::span<const float> output_errors,
                std::span<float> gradient) override {
    tiny_dnn::tensor_t errors;
    for (size_t row = 0; row < static_cast<size_t>(rows.count()); ++row) {
      const auto of_row = output_errors.subspan(row * network_.outputs(), network_.outputs());
      errors.emplace_back(of_row.begin(), of_row.end());
    }
    for (int index = network_.layers() - 1; index >= 0; --index) {
      tiny_dnn::layer& layer = *layers_[index];
      layer.clear_grads();
      layer.set_out_grads({errors});
      layer.backward();
      errors = *layer.inputs()[0]->get_gradient();
      // tiny-dnn keeps a gradient for each row.
      size_t offset = network_.offset(index);
      for (const tiny_dnn::tensor_t* by_row : layer.weights_grads()) {
        for (const tiny_dnn::vec_t& slopes : *by_row) {
          for (size_t i = 0; i < slopes.size(); ++i) gradient[offset + i] += slopes[i];
        }
        offset += by_row->front().size();
      }
    }
  }

 private:
  template <class Activation>
  void add_layer(int index) {
    layers_.push_back(std::make_unique<tiny_dnn::fully_connected_layer<Activation>>(
        network_.widths[index], network_.widths[index + 1]));
    // The default initializer would use a random generator that all threads share.
    layers_.back()->weight_init(tiny_dnn::weight_init::constant(0));
    layers_.back()->setup(true);
  }

  const Network& network_;
  std::vector<std::unique_ptr<tiny_dnn::layer>> layers_;
  std::vector<float> outputs_;
};

}  // namespace

std::unique_ptr<NetworkBackend> make_tiny_dnn_backend(const Network& network) {
  return std::make_unique<TinyDnnBackend>(network);
}

}  // namespace roomsmith
