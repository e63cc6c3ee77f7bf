#include "game/sim/statistics.hpp"

namespace rotofoot::sim {

int possession(const Statistics& statistics, int team) {
    const int total = statistics[0].possession_ticks + statistics[1].possession_ticks;
    const int home = total == 0 ? 50 : (100 * statistics[0].possession_ticks + total / 2) / total;
    return team == 0 ? home : 100 - home;
}

}  // namespace rotofoot::sim
