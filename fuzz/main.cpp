// The targets share one program, so that the library is linked once. FUZZ_TARGET names the one to
// run, as its folder of seeds is named.
#include <cstdio>
#include <map>

#include "fuzzing.hpp"

namespace {

FuzzTarget* chosen_target() {
  const std::map<std::string_view, FuzzTarget*> targets{
      {"code", fuzz_code},     {"exercise", fuzz_exercise}, {"hunspell", fuzz_hunspell},
      {"json", fuzz_json},     {"lines", fuzz_lines},       {"pairs", fuzz_pairs},
      {"markup", fuzz_markup}, {"stored", fuzz_stored},     {"table", fuzz_table}};
  const char* name = std::getenv("FUZZ_TARGET");  // NOLINT(concurrency-mt-unsafe): none is set.
  if (name != nullptr && targets.contains(name)) return targets.at(name);
  std::fputs("Set FUZZ_TARGET to the name of a folder in fuzz/seeds.\n", stderr);
  std::_Exit(2);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static FuzzTarget* const target = chosen_target();
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
