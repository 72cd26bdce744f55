// A value that is built on first use, by whichever thread gets there first.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace wordladder::detail {

template <class T>
class Lazy {
 public:
  // `make` returns a `std::unique_ptr`. If it throws, the next call tries again.
  template <class Make>
  const T& get(Make make) const {
    if (const T* value = peek()) return *value;
    const std::lock_guard lock(mutex_);
    if (!owner_) {
      owner_ = make();
      value_.store(owner_.get(), std::memory_order_release);
    }
    return *owner_;
  }

  // Null if nothing has built it yet.
  [[nodiscard]] const T* peek() const { return value_.load(std::memory_order_acquire); }

 private:
  mutable std::mutex mutex_;
  mutable std::unique_ptr<const T> owner_;
  mutable std::atomic<const T*> value_ = nullptr;
};

}  // namespace wordladder::detail
