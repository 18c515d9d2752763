// MinGW's math functions use the x87 unit, whose precision is a setting of each thread. A result
// would then depend on which thread worked it out. The linker sends each call here, where it gets
// the full precision. cmake/windows/program.cmake finds the functions' names in this file.

namespace {

template <class Number, class... Numbers>
Number at_full_precision(Number (*function)(Numbers...), Numbers... numbers) {
  constexpr unsigned short full_precision = 0x37f;
  unsigned short before = 0;
  asm volatile("fnstcw %0; fldcw %1" : "=m"(before) : "m"(full_precision) : "memory");
  const Number result = function(numbers...);
  asm volatile("fldcw %0" : : "m"(before) : "memory");
  return result;
}

}  // namespace

// NOLINTBEGIN(bugprone-*): the linker prescribes the names
#define WRAP_1(name, Number)               \
  extern "C" Number __real_##name(Number); \
  extern "C" Number __wrap_##name(Number x) { return at_full_precision(__real_##name, x); }
#define WRAP_2(name, Number)                            \
  extern "C" Number __real_##name(Number, Number);      \
  extern "C" Number __wrap_##name(Number x, Number y) { \
    return at_full_precision(__real_##name, x, y);      \
  }
// NOLINTEND(bugprone-*)

WRAP_1(cos, double)
WRAP_1(cosf, float)
WRAP_1(exp, double)
WRAP_1(expf, float)
WRAP_1(exp2, double)
WRAP_1(exp2f, float)
WRAP_1(expm1, double)
WRAP_1(expm1f, float)
WRAP_1(log, double)
WRAP_1(logf, float)
WRAP_1(log1p, double)
WRAP_1(log1pf, float)
WRAP_1(log2, double)
WRAP_1(log2f, float)
WRAP_1(sin, double)
WRAP_1(sinf, float)
WRAP_1(sqrt, double)
WRAP_1(sqrtf, float)
WRAP_2(atan2, double)
WRAP_2(atan2f, float)
WRAP_2(pow, double)
WRAP_2(powf, float)
