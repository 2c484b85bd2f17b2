#include "engine/linalg/panels.h"

#include "engine/core/parallel.h"

#include <ATen/native/CPUBlas.h>

namespace rootscope {

void multiplyPanel(int64_t rows, int64_t depth, const float* a, int64_t aStride, const float* panel, float* c,
                   int64_t cStride) {
    // Past this depth oneDNN picks a kernel of half the speed.
    constexpr int64_t mostDepth = 1024;
    const int64_t step = depth <= mostDepth ? depth : divideUp(depth, divideUp(depth, mostDepth));
    for (int64_t done = 0; done < depth; done += step)
        at::native::cpublas::brgemm(rows, panelWidth, std::min(step, depth - done), aStride, panelWidth, cStride,
                                    done > 0, a + done, panel + done * panelWidth, c, false);
}

void packPanel(const float* b, int64_t depth, int64_t columns, int64_t rowStride, int64_t columnStride, float* panel) {
    if (columns == panelWidth && columnStride == 1) {
        for (int64_t row = 0; row < depth; ++row)
            std::memcpy(panel + row * panelWidth, b + row * rowStride, panelWidth * sizeof(float));
        return;
    }
    if (columns < panelWidth)
        std::fill_n(panel, depth * panelWidth, 0.0F);
    constexpr int64_t chunk = 64; // Both sides of a transposition then stay in the first-level cache.
    for (int64_t first = 0; first < depth; first += chunk) {
        const int64_t last = std::min(depth, first + chunk);
        for (int64_t column = 0; column < columns; ++column) {
            for (int64_t row = first; row < last; ++row)
                panel[row * panelWidth + column] = b[row * rowStride + column * columnStride];
        }
    }
}

at::Tensor packPanels(const at::Tensor& b) {
    const int64_t depth = b.size(0);
    at::Tensor panels = at::empty({divideUp(b.size(1), panelWidth), depth, panelWidth}, b.options());
    parallelTasks(panels.size(0), [&](int64_t index) {
        const int64_t first = index * panelWidth;
        packPanel(b.const_data_ptr<float>() + first * b.stride(1), depth, std::min(panelWidth, b.size(1) - first),
                  b.stride(0), b.stride(1), panels.data_ptr<float>() + first * depth);
    });
    return panels;
}

} // namespace rootscope
