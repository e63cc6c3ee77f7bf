#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>

namespace rotofoot::screens::lab {

/// Times a page's technique. It shows the median of each batch of frames, so the figure holds still.
class Meter {
public:
    explicit Meter(bool may_read_clock) : may_read_clock_(may_read_clock) {}

    template <typename Work>
    void time(Work work) {
        if (!may_read_clock_) return work();
        const auto start = std::chrono::steady_clock::now();
        work();
        add(std::chrono::duration<float, std::micro>(std::chrono::steady_clock::now() - start).count());
    }

    void add(float microseconds) {
        batch_[count_++] = microseconds;
        if (!microseconds_) microseconds_ = microseconds;
        if (count_ < batch_.size()) return;
        std::ranges::sort(batch_);
        microseconds_ = batch_[batch_.size() / 2];
        count_ = 0;
    }

    [[nodiscard]] std::optional<float> microseconds() const { return microseconds_; }

private:
    bool may_read_clock_;
    std::array<float, 21> batch_{};
    std::size_t count_ = 0;
    std::optional<float> microseconds_;
};

}  // namespace rotofoot::screens::lab
