// What the engine and the module of encodings pass to each other. It is copied whole, both ways.
#pragma once

#include <array>
#include <cstddef>

namespace wordladder::js {

struct Exchange {
  static constexpr std::size_t kSize = 16384;

  std::array<char, kSize> input{};   // To start: the name of its encoding.
  std::array<char, kSize> output{};  // Likewise.
  std::size_t input_left = 0;
  std::size_t room = 0;
  int error = 0;
};

}  // namespace wordladder::js
