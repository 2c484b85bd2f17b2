#include "widgets/figure/color_maps.h"

#include <opencv2/imgproc.hpp>

#include <map>
#include <numeric>

namespace rootscope {
namespace {

ColorTable fromOpenCv(cv::ColormapTypes map) {
    cv::Mat_<uchar> ramp(1, 256);
    std::iota(ramp.begin(), ramp.end(), 0);
    cv::Mat_<cv::Vec3b> colors;
    cv::applyColorMap(ramp, colors, map);
    ColorTable table{};
    std::transform(colors.begin(), colors.end(), table.begin(),
                   [](cv::Vec3b bgr) { return qRgb(bgr[2], bgr[1], bgr[0]); });
    return table;
}

/// Straight lines through CIELAB, so that equal steps look equal.
ColorTable throughLab(const std::vector<cv::Vec3f>& stops) {
    cv::Mat_<cv::Vec3f> colors(1, 256);
    for (int i = 0; i < 256; ++i) {
        const double position = i / 255.0 * static_cast<double>(stops.size() - 1);
        const size_t stop = std::min(static_cast<size_t>(position), stops.size() - 2);
        colors(i) = stops[stop] + (stops[stop + 1] - stops[stop]) * (position - static_cast<double>(stop));
    }
    cv::cvtColor(colors, colors, cv::COLOR_Lab2RGB);
    ColorTable table{};
    std::transform(colors.begin(), colors.end(), table.begin(), [](const cv::Vec3f& unit) {
        const cv::Vec3b rgb = unit * 255;
        return qRgb(rgb[0], rgb[1], rgb[2]);
    });
    return table;
}

} // namespace

QStringList colorMapNames() {
    return {"viridis", "inferno", "magma", "plasma", "cividis", "gray"};
}

const ColorTable& colorTable(const QString& name) {
    static const std::map<QString, ColorTable> tables{
        {"viridis", fromOpenCv(cv::COLORMAP_VIRIDIS)},
        {"inferno", fromOpenCv(cv::COLORMAP_INFERNO)},
        {"magma", fromOpenCv(cv::COLORMAP_MAGMA)},
        {"plasma", fromOpenCv(cv::COLORMAP_PLASMA)},
        {"cividis", fromOpenCv(cv::COLORMAP_CIVIDIS)},
        {"gray", throughLab({{0, 0, 0}, {100, 0, 0}})},
        {divergingColorMap, throughLab({{30, 10, -48}, {64, -10, -34}, {97, 0, 0}, {64, 38, 36}, {30, 52, 28}})}};
    return tables.at(name);
}

double positionOn(const ColorScale& scale, double value) {
    return scale.high > scale.low ? (value - scale.low) / (scale.high - scale.low) : 0.5;
}

} // namespace rootscope
