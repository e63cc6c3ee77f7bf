#pragma once

#include <array>
#include <cstddef>

namespace rotofoot::sim {

/// A list that never allocates. Items added past its capacity are dropped.
template <typename T, std::size_t Capacity>
class BoundedList {
public:
    void add(const T& item) {
        if (!full()) items_[size_++] = item;
    }
    void clear() { size_ = 0; }

    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }
    std::size_t size() const { return size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    T& back() { return items_[size_ - 1]; }

private:
    std::array<T, Capacity> items_{};
    std::size_t size_ = 0;
};

}  // namespace rotofoot::sim
