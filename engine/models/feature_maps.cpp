#include "engine/models/feature_maps.h"

#include <ATen/ATen.h>

namespace rootscope {
namespace {

int64_t cellsOf(const TokenGrid& grid) {
    return grid[0] * grid[1];
}

/// Without the image: a square after no token, a class token, a distillation token too, or four registers too.
std::optional<TokenGrid> squareGrid(int64_t tokens) {
    const auto side = static_cast<int64_t>(std::sqrt(tokens));
    const int64_t leading = tokens - side * side;
    return side > 1 && (leading <= 2 || leading == 5) ? std::optional(TokenGrid{side, side}) : std::nullopt;
}

/// With the image: the patches of some usual size, after the fewest other tokens.
std::optional<TokenGrid> patchGridOf(int64_t tokens, at::IntArrayRef images) {
    std::optional<TokenGrid> best;
    int64_t fewest = 17;
    for (const int64_t patch : {16, 14, 32, 8, 4, 64, 28, 2}) {
        for (const int64_t rounding : {int64_t{0}, patch - 1}) {
            const TokenGrid grid{(images[2] + rounding) / patch, (images[3] + rounding) / patch};
            const int64_t cells = cellsOf(grid);
            if (cells > 1 && tokens >= cells && tokens - cells < std::min(fewest, cells)) {
                fewest = tokens - cells;
                best = grid;
            }
        }
    }
    return best;
}

/// Whether a map of this height and width has the image's proportions; or without one, those of any usual photo.
bool isLikelyGrid(int64_t height, int64_t width, at::IntArrayRef images) {
    if (images.empty())
        return std::max(height, width) <= 4 * std::min(height, width);
    return height <= images[2] && width <= images[3] &&
           std::abs(height * images[3] - width * images[2]) <= 2 * std::max(images[2], images[3]);
}

bool isLikelyChannelCount(int64_t size) {
    return size >= 32 && size % 8 == 0;
}

[[noreturn]] void askForLayout(at::IntArrayRef shape) {
    throw question(Engine::tr("The shape %1 does not show where the channels are. Give --layout dhw if they come "
                              "first, hwd if they come last, or tokens."),
                   {c10::str(shape)});
}

/// Of one map's three axes.
FeatureLayout layoutOfMap(at::IntArrayRef shape, at::IntArrayRef images) {
    const at::IntArrayRef sizes = shape.slice(shape.size() - 3);
    const bool first = isLikelyGrid(sizes[1], sizes[2], images);
    const bool last = isLikelyGrid(sizes[0], sizes[1], images);
    if (!images.empty() && first != last)
        return first ? FeatureLayout::ChannelsFirst : FeatureLayout::ChannelsLast;
    const bool endsInChannels = isLikelyChannelCount(sizes[2]) && sizes[2] >= std::max(sizes[0], sizes[1]);
    if (!last || !endsInChannels || (sizes[1] == sizes[2] && sizes[0] != sizes[1]))
        return FeatureLayout::ChannelsFirst;
    if (first)
        askForLayout(shape);
    return FeatureLayout::ChannelsLast;
}

/// Three axes with no image may also be a batch of tokens.
FeatureLayout layoutOfThreeAxes(at::IntArrayRef shape) {
    const bool wide = shape[2] >= 128 && shape[2] % 32 == 0 && shape[1] != shape[2];
    if (shape[0] == 1 && std::max(shape[1], shape[2]) >= 32) {
        // Channels before tokens, as flatten(2) leaves them, look the same if both sizes are near a square.
        const auto other = squareGrid(shape[2]);
        const auto grid = squareGrid(shape[1]);
        const bool hasLeading = grid && cellsOf(*grid) < shape[1];
        if (!grid || (other && !hasLeading))
            askForLayout(shape);
        return FeatureLayout::Tokens;
    }
    const FeatureLayout layout = layoutOfMap(shape, {});
    const bool batchOfTokens = (shape[1] >= 49 && squareGrid(shape[1])) || (shape[1] == 1 && squareGrid(shape[0]));
    if (wide && (batchOfTokens || (layout == FeatureLayout::ChannelsFirst && shape[1] > 1 &&
                                   !isLikelyGrid(shape[1], shape[2], {}) && shape[0] < 32)))
        askForLayout(shape);
    return layout;
}

FeatureLayout layoutOf(at::IntArrayRef shape, const Arrangement& arrangement, at::IntArrayRef images) {
    if (arrangement.layout != FeatureLayout::Auto)
        return arrangement.layout;
    if (arrangement.grid || shape.size() == 2 || (shape.size() == 3 && !images.empty()))
        return FeatureLayout::Tokens;
    return shape.size() == 3 ? layoutOfThreeAxes(shape) : layoutOfMap(shape, images);
}

FeatureMaps fromTokens(const at::Tensor& tokens, const Arrangement& arrangement, at::IntArrayRef images) {
    const int64_t count = tokens.size(1);
    const bool given = arrangement.grid.has_value();
    const std::optional<TokenGrid> grid = given            ? arrangement.grid
                                          : images.empty() ? squareGrid(count)
                                                           : patchGridOf(count, images);
    if (!grid)
        throw question(Engine::tr("Taken as tokens by channels, the shape %1 does not show the tokens' grid. Give it "
                                  "with --grid HxW."),
                       {c10::str(tokens.sizes().slice(1))});
    const int64_t leading = count - cellsOf(*grid);
    const std::string size = c10::Join(" x ", *grid);
    if (leading < 0)
        throw Error(Engine::tr("A grid of %1 needs more than the %2 tokens that there are."),
                    {size, std::to_string(count)});
    FeatureMaps read{tokens.slice(1, leading).transpose(1, 2).unflatten(2, *grid)};
    if (leading > 0)
        read.classTokens = tokens.select(1, 0);
    if (!given)
        read.assumptions.push_back({Engine::tr("The %1 tokens are taken to be %3 to leave out, and then a grid of %2, "
                                               "row by row. --grid says otherwise."),
                                    {std::to_string(count), size, std::to_string(leading)}});
    return read;
}

} // namespace

FeatureMaps asFeatureMaps(const at::Tensor& array, const Arrangement& arrangement, at::IntArrayRef images) {
    const at::IntArrayRef shape = array.sizes();
    if (array.numel() == 0 || array.dim() < 2 || array.dim() > 4)
        throw Error(Engine::tr("The array's shape is %1, but features are (D, H, W), (H, W, D) or (tokens, D), alone "
                               "or in a batch."),
                    {c10::str(shape)});
    const FeatureLayout layout = layoutOf(shape, arrangement, images);
    const int64_t axes = layout == FeatureLayout::Tokens ? 2 : 3;
    const bool fits = (array.dim() == axes && images.empty()) || array.dim() == axes + 1;
    if (!fits || (layout != FeatureLayout::Tokens && arrangement.grid))
        throw Error(Engine::tr("The shape %1 does not fit the layout %2 and the grid that were given."),
                    {c10::str(shape), featureLayoutNames.at(static_cast<size_t>(layout))});
    at::Tensor batch = array.dim() == axes ? array.unsqueeze(0) : array;
    if (!images.empty() && batch.size(0) != images[0] && layout == FeatureLayout::Tokens)
        batch = batch.transpose(0, 1); // As PyTorch's own attention has them by default.
    if (!images.empty() && batch.size(0) != images[0])
        throw Error(Engine::tr("An output of shape %1 does not hold one feature map for each image."),
                    {c10::str(shape)});
    if (layout == FeatureLayout::Tokens)
        return fromTokens(batch, arrangement, images);

    const bool last = layout == FeatureLayout::ChannelsLast;
    FeatureMaps read{last ? batch.permute({0, 3, 1, 2}) : batch};
    const bool doubtful =
        batch.size(3) >= 16 && batch.size(2) != batch.size(3) && isLikelyGrid(batch.size(1), batch.size(2), images);
    if (arrangement.layout == FeatureLayout::Auto && (last || doubtful))
        read.assumptions.push_back(
            {last ? Engine::tr("The shape %1 is taken to have its channels last. --layout says otherwise.")
                  : Engine::tr("The shape %1 is taken to have its channels first. --layout says otherwise."),
             {c10::str(shape)}});
    return read;
}

bool mayBeFeatureMaps(at::IntArrayRef shape, at::IntArrayRef images) {
    if (shape.size() == 3)
        return (shape[0] == images[0] || shape[1] == images[0]) && c10::multiply_integers(shape) > 0 &&
               patchGridOf(shape[shape[0] == images[0] ? 1 : 0], images);
    return shape.size() == 4 && shape[0] == images[0] && c10::multiply_integers(shape) > 0 &&
           std::ranges::count(shape.slice(1), 1) < 2;
}

} // namespace rootscope
