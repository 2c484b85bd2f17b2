#pragma once

#include <vector>

namespace rootscope {

/// Where the subject of a photo is. Places are measured from the top left corner of the upright photo.
struct Annotation {
    struct Box {
        double left = 0, top = 0, right = 0, bottom = 0;

        bool operator==(const Box&) const = default;
    };
    struct Point {
        double x = 0, y = 0;

        bool operator==(const Point&) const = default;
    };

    std::vector<Box> boxes;
    std::vector<Point> parts; ///< Those that are visible.
    bool inPixels = true;     ///< Or else in fractions of the photo's width and height.

    bool operator==(const Annotation&) const = default;
    [[nodiscard]] bool empty() const { return boxes.empty() && parts.empty(); }

    [[nodiscard]] Annotation inFractionsOf(int width, int height) const {
        Annotation scaled = *this;
        scaled.inPixels = false;
        if (!inPixels)
            return scaled;
        for (Box& box : scaled.boxes)
            box = {box.left / width, box.top / height, box.right / width, box.bottom / height};
        for (Point& part : scaled.parts)
            part = {part.x / width, part.y / height};
        return scaled;
    }
};

} // namespace rootscope
