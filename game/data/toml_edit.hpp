#pragma once

#include <string>

namespace rotofoot::data {

/// Sound TOML text with one key of the table at a dotted `path` set to `value`, which is written as TOML.
/// All else stays as it is, byte for byte.
std::string with_value(std::string text, const std::string& path, const std::string& key,
                       const std::string& value);

}  // namespace rotofoot::data
