#include "engine/models/attention_kernel.h"

#include "engine/core/parallel.h"
#include "engine/linalg/panels.h"

#include <numbers>

namespace rootscope {
namespace {

using WholeLanes = int32_t __attribute__((vector_size(sizeof(Lanes))));

/// Replaces x, which is at most 0, with 2ˣ to within 2e-7. It is inlined, which no library's can be.
[[gnu::always_inline]] inline void raiseTwo(Lanes& x) {
    constexpr float rounder = 0x1.8p23F; // Adding it leaves the nearest whole number in the lowest bits.
    x = x < -100 ? -100 : x;
    const Lanes shifted = x + rounder;
    const Lanes f = x - (shifted - rounder);
    // Taylor's series of e^(f ln 2), for |f| up to a half.
    const Lanes power =
        1 + f * (0.69314718F +
                 f * (0.24022651F + f * (0.055504109F + f * (9.6181291e-3F + f * (1.3333558e-3F + f * 1.540353e-4F)))));
    x = power * reinterpret_cast<Lanes>((reinterpret_cast<WholeLanes>(shifted) + 127) << 23);
}

/// Turns a row of scores into weights, and gives their sum. The row is padded to whole panels.
ROOTSCOPE_VECTORIZED float exponentiate(float* scores, int64_t count, float scale) {
    const int64_t padded = divideUp(count, panelWidth) * panelWidth;
    std::fill(scores + count, scores + padded, -std::numeric_limits<float>::infinity());
    auto* row = reinterpret_cast<Lanes*>(scores);
    Lanes even = row[0];
    Lanes odd = row[1];
    for (int64_t i = 2; i < padded / lanes; i += 2) {
        even = row[i] > even ? row[i] : even;
        odd = row[i + 1] > odd ? row[i + 1] : odd;
    }
    float most = even[0];
    for (int64_t i = 0; i < lanes; ++i)
        most = std::max({most, even[i], odd[i]});
    Lanes sums{};
    for (int64_t i = 0; i < padded / lanes; ++i) {
        Lanes weights = (row[i] - most) * scale;
        raiseTwo(weights);
        row[i] = weights;
        sums += weights;
    }
    float sum = 0;
    for (int64_t i = 0; i < lanes; ++i)
        sum += sums[i];
    return sum;
}

/// One head of one image. Its queries, keys and values are columns of one matrix.
struct AttentionHead {
    const float* queries;
    float* output;
    int64_t tokens, size, width;
};

ROOTSCOPE_VECTORIZED void attend(const AttentionHead& head, int64_t first, int64_t last) {
    constexpr int64_t tileRows = 96;
    const auto [queries, output, tokens, size, width] = head;
    const int64_t padded = divideUp(tokens, panelWidth) * panelWidth;
    const int64_t paddedSize = divideUp(size, panelWidth) * panelWidth;
    const int64_t stride = padded | panelWidth; // Odd multiples keep cache sets apart.
    thread_local Scratch scratch;
    float* keys = scratch.reserve(2 * padded * paddedSize + tileRows * (stride + 2 * paddedSize));
    float* values = keys + padded * paddedSize;
    float* scores = values + padded * paddedSize;
    float* mixed = scores + tileRows * stride;
    float* asking = mixed + tileRows * paddedSize;
    for (int64_t t = 0; t < tokens; t += panelWidth)
        packPanel(queries + width + t * 3 * width, size, std::min(panelWidth, tokens - t), 1, 3 * width,
                  keys + t * size);
    for (int64_t c = 0; c < size; c += panelWidth)
        packPanel(queries + 2 * width + c, tokens, std::min(panelWidth, size - c), 3 * width, 1, values + c * tokens);

    const auto scale = static_cast<float>(std::numbers::log2e / std::sqrt(static_cast<double>(size)));
    std::array<float, tileRows> shares{};
    for (int64_t top = first; top < last; top += tileRows) {
        const int64_t rows = std::min(tileRows, last - top);
        for (int64_t i = 0; i < rows; ++i)
            std::copy_n(queries + (top + i) * 3 * width, size, asking + i * size);
        for (int64_t t = 0; t < tokens; t += panelWidth)
            multiplyPanel(rows, size, asking, size, keys + t * size, scores + t, stride);
        for (int64_t i = 0; i < rows; ++i)
            shares[i] = 1 / exponentiate(scores + i * stride, tokens, scale);
        for (int64_t c = 0; c < size; c += panelWidth)
            multiplyPanel(rows, tokens, scores, stride, values + c * tokens, mixed + c, paddedSize);
        for (int64_t i = 0; i < rows; ++i) {
            for (int64_t c = 0; c < size; ++c)
                output[(top + i) * width + c] = mixed[i * paddedSize + c] * shares[i];
        }
    }
}

} // namespace

at::Tensor attendInTiles(const at::Tensor& queriesKeysValues, int64_t heads) {
    const at::Tensor input = queriesKeysValues.contiguous();
    const int64_t tokens = input.size(1);
    const int64_t width = input.size(2) / 3;
    TORCH_CHECK(input.size(2) % (3 * heads) == 0, input.size(2), " channels do not fit ", heads, " heads.");
    at::Tensor output = at::empty({input.size(0), tokens, width}, input.options());
    // A head is cut only for want of tasks, since each part packs the keys and values again.
    const int64_t parts = divideUp(2 * at::get_num_threads(), input.size(0) * heads);
    const int64_t partRows = divideUp(tokens, parts);
    parallelTasks(input.size(0) * heads * parts, [&](int64_t task) {
        const int64_t image = task / parts / heads;
        const int64_t column = task / parts % heads * (width / heads);
        const int64_t first = task % parts * partRows;
        attend({input.const_data_ptr<float>() + image * tokens * 3 * width + column,
                output.data_ptr<float>() + image * tokens * width + column, tokens, width / heads, width},
               first, std::min(tokens, first + partRows));
    });
    return output;
}

} // namespace rootscope
