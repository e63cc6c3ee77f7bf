#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/data/settings.hpp"
#include "game/data/toml_document.hpp"

namespace rotofoot::data {

/// One key of the settings file, tied to a field of a Settings.
struct SettingKey {
    std::string table;  // A dotted path; empty at the top of the file.
    std::string name;
    std::string expected;                         // In messages.
    std::string comment;                          // Beside it in a new file.
    std::function<bool(const toml::node&)> read;  // False, changing nothing, if the value will not do.
    std::function<std::string()> written;         // The field, as TOML.
};

/// Every key, in the order of a new file. They refer to `settings`, which must outlive them.
std::vector<SettingKey> setting_keys(Settings& settings);

/// The table that holds a slot's key.
std::string table_of(const controls::Slot& slot);

}  // namespace rotofoot::data
