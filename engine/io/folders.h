#pragma once

#include <string>
#include <vector>

namespace rootscope {

/// The photos and feature files directly in a folder, in natural order (2 before 10). A photo with no ending, or a
/// wrong one, is known by its content.
std::vector<std::string> listInputs(const std::string& folder);

/// The photo that has a feature file's name with another ending; empty if there is none.
std::string photoBeside(const std::string& featureFile);

void sortNaturally(std::vector<std::string>& names);

} // namespace rootscope
