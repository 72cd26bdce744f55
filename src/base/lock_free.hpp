// State that the threads of one dictionary share. It takes no lock, since a process that is forked
// while another thread holds one would wait for it for ever.
#pragma once

#include <array>
#include <atomic>
#include <memory>

namespace wordladder::detail {

// A value that is made on first use. Threads that race each make one, and the first is kept.
template <class T>
class Lazy {
 public:
  ~Lazy() { delete value_.load(); }

  // `make` returns a `T`. If it throws, the next call tries again.
  template <class Make>
  const T& get(Make make) const {
    const T* value = peek();
    if (value != nullptr) return *value;
    std::unique_ptr<const T> made(new T(make()));
    return value_.compare_exchange_strong(value, made.get()) ? *made.release() : *value;
  }

  // Null if nothing has made it yet.
  [[nodiscard]] const T* peek() const { return value_.load(std::memory_order_acquire); }

 private:
  mutable std::atomic<const T*> value_ = nullptr;
};

// Keeps idle scratch space, so that the next thread need not allocate it again. `T` may be an
// incomplete type except where `take` and `give_back` are called.
template <class T>
class Pool {
 public:
  ~Pool() {
    for (const auto& slot : idle_) {
      if (T* item = slot.load()) destroy_.load()(item);
    }
  }

  // Returns null if nothing is idle.
  std::unique_ptr<T> take() const {
    for (auto& slot : idle_) {
      if (T* item = slot != nullptr ? slot.exchange(nullptr) : nullptr)
        return std::unique_ptr<T>(item);
    }
    return nullptr;
  }

  // Puts `item` in the first slot, and moves each displaced item on to the next. If every slot is
  // full, the last item is freed.
  void give_back(std::unique_ptr<T> item) const {
    if (destroy_ == nullptr) destroy_ = [](T* idle) { delete idle; };
    for (auto slot = idle_.begin(); item && slot != idle_.end(); ++slot) {
      item.reset(slot->exchange(item.release()));
    }
  }

 private:
  mutable std::array<std::atomic<T*>, 64> idle_{};
  mutable std::atomic<void (*)(T*)> destroy_ = nullptr;
};

}  // namespace wordladder::detail
