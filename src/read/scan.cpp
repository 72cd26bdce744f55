// Each 64 bytes become bit masks. In ASCII, a line of n letters ends where a line break comes n + 1
// bytes after another, which one shift and one AND find. Beyond ASCII, a line's letters are its
// bytes less its continuation bytes, as long as every lead byte belongs to a block of Latin, Greek
// or Cyrillic that has no combining marks. Any other byte makes the line "odd".
#include "read/scan.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

#include "base/system/processor.hpp"
#include "text/ascii.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t kBlock = 64;
using Mask = std::uint64_t;
using TakeLines = std::function<void(std::span<const ScannedLine>)>;

struct Breaks {
  Mask breaks;
  bool has_others;  // Whether any byte is odd or beyond ASCII.
};

struct Others {
  Mask unusual;  // Odd or beyond ASCII.
  Mask leads;
  Mask continuations;
};

struct PortableKernel {
  enum Class : std::uint8_t { kBreak, kReturn, kUnusual, kLead, kContinuation };

  static constexpr std::array<std::uint8_t, 256> kClasses = [] {
    std::array<std::uint8_t, 256> classes{};
    for (unsigned c = 0; c < 256; ++c) {
      const bool line_break = c == '\n' || c == '\r';
      const auto folded = static_cast<char>(c | 0x20);
      const bool unusual = !line_break && !is_alnum(folded) && folded != '\'';
      const bool lead = (c >= 0xC3 && c <= 0xCB) || (c >= 0xCE && c <= 0xD1);
      classes.at(c) = static_cast<std::uint8_t>(line_break << kBreak | (c == '\r') << kReturn |
                                                unusual << kUnusual | lead << kLead |
                                                (c >> 6 == 2) << kContinuation);
    }
    return classes;
  }();

  explicit PortableKernel(const char* block) {
    for (std::size_t i = 0; i < kBlock; ++i) {
      classes[i / 8] |= Mask{kClasses[static_cast<unsigned char>(block[i])]} << (i % 8 * 8);
    }
  }

  [[nodiscard]] Mask mask_of(Class wanted) const {
    Mask mask = 0;
    for (std::size_t i = 0; i < 8; ++i) {
      // The product gathers the lowest bit of each byte into the top byte.
      mask |= (((classes[i] >> wanted) & 0x0101010101010101) * 0x0102040810204080) >> 56 << (8 * i);
    }
    return mask;
  }

  [[nodiscard]] Breaks breaks() const { return {mask_of(kBreak), mask_of(kUnusual) != 0}; }
  [[nodiscard]] Mask returns() const { return mask_of(kReturn); }
  [[nodiscard]] Others others() const {
    return {mask_of(kUnusual), mask_of(kLead), mask_of(kContinuation)};
  }

  std::array<Mask, 8> classes{};
};

#if defined(__x86_64__)
// NOLINTBEGIN(portability-simd-intrinsics): the portable kernel stands above.
struct Avx2Kernel {
  WORDLADDER_AVX2 explicit Avx2Kernel(const char* block)
      : low(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(block))),
        high(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(block + 32))) {}

  WORDLADDER_AVX2 static Mask mask_of(__m256i first, __m256i second) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(first)) |
           Mask{static_cast<std::uint32_t>(_mm256_movemask_epi8(second))} << 32;
  }

  // The tables are looked up by a byte's low four bits, and give 0 beyond ASCII.
  WORDLADDER_AVX2 static __m256i look_up(__m128i table, __m256i bytes) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), bytes);
  }

  WORDLADDER_AVX2 static __m256i is_break(__m256i bytes) {
    const __m128i table = _mm_setr_epi8(1, 0, 0, 0, 0, 0, 0, 0, 0, 0, '\n', 0, 0, '\r', 0, 0);
    return _mm256_cmpeq_epi8(look_up(table, bytes), bytes);
  }

  // Case is folded, and then 5 is added, which makes every byte past `z` negative.
  WORDLADDER_AVX2 static __m256i is_unusual(__m256i bytes) {
    const __m128i first_usual =
        _mm_setr_epi8('0' + 5, '1' + 5, '2' + 5, '3' + 5, '4' + 5, '5' + 5, '6' + 5, '\'' + 5,
                      '8' + 5, '9' + 5, 'j' + 5, 'k' + 5, 'l' + 5, 'm' + 5, 'n' + 5, 'o' + 5);
    const __m256i folded = _mm256_or_si256(bytes, _mm256_set1_epi8(0x20));
    const __m256i raised = _mm256_adds_epu8(folded, _mm256_set1_epi8(5));
    const __m256i below = _mm256_cmpgt_epi8(look_up(first_usual, bytes), raised);
    // No threshold parts the backtick, a word's mark, from `0` and `p`.
    const __m256i backtick = _mm256_cmpeq_epi8(folded, _mm256_set1_epi8('`'));
    return _mm256_xor_si256(_mm256_or_si256(below, backtick), is_break(bytes));
  }

  WORDLADDER_AVX2 static __m256i is_continuation(__m256i bytes) {
    return _mm256_cmpgt_epi8(_mm256_set1_epi8(static_cast<char>(0xC0)), bytes);
  }

  WORDLADDER_AVX2 static __m256i is_lead(__m256i bytes) {
    const __m128i table = _mm_setr_epi8('\xD0', '\xD1', 0, '\xC3', '\xC4', '\xC5', '\xC6', '\xC7',
                                        '\xC8', '\xC9', '\xCA', '\xCB', 0, 0, '\xCE', '\xCF');
    return _mm256_cmpeq_epi8(look_up(table, _mm256_and_si256(bytes, _mm256_set1_epi8(15))), bytes);
  }

  [[nodiscard]] WORDLADDER_AVX2 Breaks breaks() const {
    return {mask_of(is_break(low), is_break(high)),
            _mm256_movemask_epi8(_mm256_or_si256(is_unusual(low), is_unusual(high))) != 0};
  }

  [[nodiscard]] WORDLADDER_AVX2 Mask returns() const {
    const __m256i wanted = _mm256_set1_epi8('\r');
    return mask_of(_mm256_cmpeq_epi8(low, wanted), _mm256_cmpeq_epi8(high, wanted));
  }

  [[nodiscard]] WORDLADDER_AVX2 Others others() const {
    return {mask_of(is_unusual(low), is_unusual(high)), mask_of(is_lead(low), is_lead(high)),
            mask_of(is_continuation(low), is_continuation(high))};
  }

  __m256i low;
  __m256i high;
};
// NOLINTEND(portability-simd-intrinsics)
#endif

template <class Kernel>
LineCounts scan_with(std::string_view text, std::size_t letters, const TakeLines& take) {
  constexpr std::size_t kBatch = 256;
  constexpr std::size_t kPrefetch = 2048;

  std::array<ScannedLine, kBatch + kBlock + 1> found;  // NOLINT(*-member-init): filled below
  ScannedLine* out = found.data();

  const bool any_length = letters == 0;
  const bool shiftable = !any_length && letters + 1 < kBlock;
  const std::size_t distance = shiftable ? letters + 1 : 1;
  const Mask unfiltered = shiftable ? 0 : ~Mask{0};
  const std::size_t least = any_length ? 1 : letters;
  const std::size_t spread = any_length ? text.size() : 0;
  Mask previous_breaks = Mask{1} << 63;
  std::uint64_t all_breaks = 0;
  std::uint64_t empty_lines = 0;  // To the masks, a CRLF has one within it.
  std::uint64_t crlfs = 0;
  // What is known of the line that is not yet ended.
  std::size_t start = 0;
  std::size_t continuations = 0;
  Mask odd = 0;
  Mask lead = 0;

  const auto scan_block = [&](const char* block, std::size_t base) {
    const Kernel kernel(block);
    const auto [breaks, has_others] = kernel.breaks();
    all_breaks += std::popcount(breaks);
    if (const Mask doubled = breaks & (breaks << 1 | previous_breaks >> 63); doubled != 0) {
      const Mask returns = kernel.returns();
      empty_lines += std::popcount(doubled);
      crlfs += std::popcount(doubled & ~returns &
                             (returns << 1 | Mask{base > 0 && text[base - 1] == '\r'}));
    }
    if (!has_others && (continuations | odd | lead) == 0) [[likely]] {
      const Mask after_break = breaks << distance | previous_breaks >> (kBlock - distance);
      for (Mask ends = breaks & ~(breaks << 1) & (after_break | unfiltered); ends != 0;
           ends &= ends - 1) {
        const Mask earlier = breaks & ~ends & (ends - 1);
        const std::size_t begin = earlier == 0 ? start : base + std::bit_width(earlier);
        const std::size_t size = base + static_cast<std::size_t>(std::countr_zero(ends)) - begin;
        *out = {text.data() + begin, static_cast<std::uint32_t>(size), true};
        out += size - least <= spread ? 1 : 0;
      }
      if (breaks != 0) [[likely]]
        start = base + std::bit_width(breaks);
    } else {
      const Others others = kernel.others();
      Mask followers = others.continuations;
      Mask odd_bytes =
          (others.unusual & ~others.leads & ~followers) | ((others.leads << 1 | lead) ^ followers);
      for (Mask ends = breaks; ends != 0; ends &= ends - 1) {
        const Mask line = ends ^ (ends - 1);
        const std::size_t end = base + static_cast<std::size_t>(std::countr_zero(ends));
        continuations += static_cast<std::size_t>(std::popcount(followers & line));
        odd |= odd_bytes & line;
        *out = {text.data() + start, static_cast<std::uint32_t>(end - start), odd == 0};
        out += (odd != 0) | (end - start - continuations - least <= spread);
        followers &= ~line;
        odd_bytes &= ~line;
        start = end + 1;
        continuations = 0;
        odd = 0;
      }
      continuations += static_cast<std::size_t>(std::popcount(followers));
      odd |= odd_bytes;
      lead = others.leads >> 63;
    }
    previous_breaks = breaks;
  };

  std::size_t base = 0;
  while (base + kBlock <= text.size()) {
    for (; base + kBlock <= text.size() && out < found.data() + kBatch; base += kBlock) {
      // This may reach past the text, to the next piece of a mapped file. A prefetch cannot fault.
      const std::uintptr_t ahead = reinterpret_cast<std::uintptr_t>(text.data()) + base + kPrefetch;
      __builtin_prefetch(reinterpret_cast<const void*>(ahead));  // NOLINT(*-no-int-to-ptr)
      scan_block(text.data() + base, base);
    }
    take({found.data(), out});
    out = found.data();
  }
  std::array<char, kBlock> tail{};
  tail.fill('\r');  // Each of these is a break of its own, whatever comes before it.
  const std::size_t padding = kBlock - text.copy(tail.data(), kBlock, base);
  scan_block(tail.data(), base);
  take({found.data(), out});
  return {all_breaks - crlfs - padding, all_breaks - empty_lines};
}

#if defined(__x86_64__)
WORDLADDER_AVX2 __attribute__((flatten)) LineCounts scan_with_avx2(std::string_view text,
                                                                   std::size_t letters,
                                                                   const TakeLines& take) {
  return scan_with<Avx2Kernel>(text, letters, take);
}
#endif

}  // namespace

ScanKernel best_scan_kernel() { return has_avx2() ? ScanKernel::avx2 : ScanKernel::portable; }

LineCounts scan_lines(std::string_view text, std::size_t letters,
                      [[maybe_unused]] ScanKernel kernel, const TakeLines& take) {
#if defined(__x86_64__)
  if (kernel == ScanKernel::avx2) return scan_with_avx2(text, letters, take);
#endif
  return scan_with<PortableKernel>(text, letters, take);
}

}  // namespace wordladder::detail
