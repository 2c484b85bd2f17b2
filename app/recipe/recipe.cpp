#include "app/recipe/recipe.h"

#include <unordered_map>

namespace rootscope {

Request combined(const Request& image, Request setting) {
    setting.input = image.input;
    setting.crop = image.crop;
    return setting;
}

std::vector<Request> Recipe::images() const {
    std::vector<Request> distinct;
    std::unordered_map<std::string, std::vector<Region>> seen;
    for (const Request& cell : cells) {
        std::vector<Region>& crops = seen[cell.input];
        if (std::ranges::count(crops, cell.crop) == 0) {
            crops.push_back(cell.crop);
            distinct.push_back(cell);
        }
    }
    return distinct;
}

std::vector<Request> Recipe::settings() const {
    std::vector<Request> distinct;
    for (const Request& cell : cells) {
        if (const Request setting = combined({}, cell); std::ranges::count(distinct, setting) == 0)
            distinct.push_back(setting);
    }
    return distinct;
}

void Recipe::setCells(const std::vector<Request>& images, const std::vector<Request>& settings) {
    cells.clear();
    for (const Request& image : images) {
        for (const Request& setting : settings)
            cells.push_back(combined(image, setting));
    }
}

} // namespace rootscope
