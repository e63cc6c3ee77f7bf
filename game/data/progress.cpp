#include "game/data/progress.hpp"

#include <algorithm>
#include <climits>
#include <stdexcept>

#include "engine/platform/files.hpp"
#include "game/replay/envelope.hpp"

namespace rotofoot::data {
namespace {

constexpr replay::Format progress_format{"RFPROGRS", "progress", 1};

template <typename Io>
void transfer(Io& io, Progress& progress) {
    io.number(progress.best_challenge, 0, INT_MAX);
    io.number(progress.hints_used, std::uint32_t{0}, UINT32_MAX);
}

Progress load_or_set_aside(const std::filesystem::path& file) {
    try {
        return load_progress(file);
    } catch (const std::runtime_error&) {
        platform::set_aside(file);
        return {};
    }
}

}  // namespace

Progress load_progress(const std::filesystem::path& file) {
    Progress progress;
    if (!platform::is_present(file)) return progress;
    const replay::Bytes bytes = platform::read_file(file, platform::megabyte);
    replay::ByteReader reader = unseal(progress_format, bytes, platform::to_utf8(file));
    transfer(reader, progress);
    reader.require(reader.rest().empty());
    return progress;
}

Progress save_progress(const std::filesystem::path& file, const Progress& progress) {
    const platform::SaveLock lock(file);
    Progress sum = load_or_set_aside(file);
    sum.best_challenge = std::max(sum.best_challenge, progress.best_challenge);
    sum.hints_used |= progress.hints_used;
    replay::ByteWriter writer;
    transfer(writer, sum);
    platform::save_file(file, seal(progress_format, writer.bytes));
    return sum;
}

}  // namespace rotofoot::data
