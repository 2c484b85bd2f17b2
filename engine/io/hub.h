#pragma once

#include "engine/core/progress.h"

#include <optional>

// The Hugging Face hub, through the cache that Python's client uses. It honours HF_HUB_CACHE, HF_HOME, HF_ENDPOINT,
// HF_TOKEN and HF_HUB_OFFLINE.
namespace rootscope {

/// Whether the text has the form owner/model.
bool isHubName(const std::string& name);

/// Where the file is in the cache, if it is. The network is not touched.
std::optional<std::string> cachedHubFile(const std::string& model, const std::string& file);

/// The same, but downloaded first if need be. Nothing if the model has no such file.
std::optional<std::string> hubFile(const std::string& model, const std::string& file, const Progress& progress);

/// Deletes the file, and says so, if it is in the cache and does not match the checksum that it is stored under.
bool discardIfDamaged(const std::string& path);

/// The names of all models in the cache.
std::vector<std::string> cachedHubModels();

} // namespace rootscope
