#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace rootscope {

/// How a file that goes to others refers to further files without naming a folder. Each folder on the way is written as
/// a salted hash of its name, and is found again by listing the folder above it.
class HashedPaths {
public:
    /// `folder` is where the referring file lies.
    HashedPaths(const std::string& folder, std::string salt);

    /// Starts with ./ for that folder, or with ~/ if it leads into the home folder from outside.
    [[nodiscard]] std::string hide(const std::string& path) const;
    /// An absolute path. Plain steps stay as they are, and so does a hash that no folder has.
    std::string resolve(const std::string& written);

private:
    [[nodiscard]] std::string hashOf(const std::string& name) const;

    std::filesystem::path folder_;
    std::string salt_;
    std::map<std::filesystem::path, std::map<std::string, std::string>> namesByHash_; // Of the folders listed so far.
};

} // namespace rootscope
