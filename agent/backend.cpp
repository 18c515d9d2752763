#include "agent/backend.h"

namespace roomsmith {

const Kernels& best_kernels() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) return avx2_kernels;
#endif
  return portable_kernels;
}

std::unique_ptr<Backend> make_backend(BackendKind kind, const Network& network, int most_rows) {
  if (kind == BackendKind::tiny_dnn) return make_tiny_dnn_backend(network);
  return make_eigen_backend(network, most_rows, best_kernels());
}

}  // namespace roomsmith
