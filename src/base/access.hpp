// Lets the implementation reach inside the public handle classes.
#pragma once

#include <tuple>
#include <utility>

namespace wordladder::detail {

struct Access {
  template <class Handle>
  static auto& impl(Handle& handle) {
    return *handle.impl_;
  }

  // Returns a batch's distinct words, and its pairs as positions among those words.
  template <class Batch>
  static auto parts(const Batch& batch) {
    return std::tie(batch.words_, batch.pairs_);
  }

  static void add_on_threads(auto& batch, const auto&... arguments) {
    batch.add_on_threads(arguments...);
  }

  template <class Handle, class Pointer>
  static Handle wrap(Pointer&& impl) {
    return Handle(std::forward<Pointer>(impl));
  }
};

}  // namespace wordladder::detail
