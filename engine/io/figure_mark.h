#pragma once

#include <string>

// The text inside every exported figure that holds its recipe, or else just says whose figure it is.
namespace rootscope {

/// In Base64, so that no format needs to escape it, and one search finds it in any of them.
std::string figureMark(std::string_view recipe);

/// Empty if the file has none.
std::string recipeInFigure(const std::string& path);

/// Quick for a photo.
bool isExportedFigure(const std::string& path);

} // namespace rootscope
