#include "agent/network/backend.h"

#include "core/error.h"

namespace roomsmith {

std::vector<const NetworkKernels*> usable_kernels() {
  std::vector<const NetworkKernels*> usable{&portable_kernels};
#ifdef ROOMSMITH_X86_KERNELS
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) return usable;
  usable.push_back(&avx2_kernels);
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512vl"))
    usable.push_back(&avx512_kernels);
#endif
  return usable;
}

const NetworkKernels& best_kernels() {
  static const NetworkKernels& best = *usable_kernels().back();
  return best;
}

std::unique_ptr<NetworkBackend> make_backend(NetworkLibraryKind kind, const Network& network,
                                             int most_rows) {
  if (kind == NetworkLibraryKind::tiny_dnn) {
#ifdef ROOMSMITH_TINY_DNN
    return make_tiny_dnn_backend(network);
#else
    throw InputError("backend: this roomsmith was built without tiny-dnn; set it to \"eigen\"");
#endif
  }
  return make_eigen_backend(network, most_rows, best_kernels());
}

}  // namespace roomsmith
