// Which instructions may be used, decided at run time.
#pragma once

#if defined(__x86_64__) && __has_include(<sys/platform/x86.h>)
#pragma push_macro("_Bool")
#undef _Bool
#define _Bool bool  // NOLINT(*-reserved-identifier): the header needs it, and Clang's C++ lacks it.
#include <sys/platform/x86.h>
#pragma pop_macro("_Bool")
#endif

// Marks a function that may be called only if `has_avx2()`.
#if defined(__x86_64__)
#define WORDLADDER_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#else
#define WORDLADDER_AVX2
#endif

namespace wordladder::detail {

// Whether the processor has AVX2 and the other instructions that `WORDLADDER_AVX2` allows.
inline bool has_avx2() {
#if defined(CPU_FEATURE_ACTIVE)
  // glibc has already asked the processor, which is slow in a virtual machine.
  return CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI2);
#elif defined(__x86_64__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

// Runs `work` as code compiled for wide vectors and a bit-count instruction, where those exist.
WORDLADDER_AVX2 __attribute__((flatten)) void with_avx2(const auto& work) { work(); }
void with_best_instructions(const auto& work) { has_avx2() ? with_avx2(work) : work(); }

}  // namespace wordladder::detail
