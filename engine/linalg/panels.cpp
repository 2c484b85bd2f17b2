#include "engine/linalg/panels.h"

#include <ATen/Version.h>
#include <ATen/native/CPUBlas.h>

#include <fbgemm/Utils.h>

namespace rootscope {
namespace {

bool hasAvx512() {
    return at::get_cpu_capability() == "AVX512";
}

ROOTSCOPE_VECTORIZED void packPanel(const float* b, int64_t depth, int64_t columns, int64_t rowStride,
                                    int64_t columnStride, float* panel) {
    const int64_t width = paddedColumns(columns);
    if (columns == width && columnStride == 1) {
        for (int64_t row = 0; row < depth; ++row)
            copyLines(b + row * rowStride, width, panel + row * width);
        return;
    }
    if (columns < width)
        std::fill_n(panel, depth * width, 0.0F);
    if (rowStride == 1) {
        fbgemm::transpose_simd(columns, depth, b, columnStride, panel, width);
        return;
    }
    for (int64_t row = 0; row < depth; ++row) {
        for (int64_t column = 0; column < columns; ++column)
            panel[row * width + column] = b[row * rowStride + column * columnStride];
    }
}

template <class Value>
void multiplyEach(const PanelProduct& shape, const Value* a, const Value* panels, float* c) {
    constexpr bool paired = sizeof(Value) < sizeof(float);
    // Past this depth oneDNN picks a kernel of half the speed.
    constexpr int64_t mostDepth = 1024;
    const int64_t step = evenPart(shape.depth, mostDepth, 2);
    for (int64_t left = 0; left < shape.columns; left += panelWidth) {
        const int64_t width = std::min(panelWidth, paddedColumns(shape.columns) - left);
        for (int64_t done = 0; done < shape.depth; done += step)
            at::native::cpublas::brgemm(shape.rows, width, std::min(step, shape.depth - done), shape.aStride, width,
                                        shape.cStride, done > 0, a + done, panels + left * shape.depth + done * width,
                                        c + left, paired);
    }
}

} // namespace

const int64_t panelWidth = hasAvx512() ? 64 : 16;

void packPanels(const float* b, int64_t depth, int64_t columns, int64_t rowStride, int64_t columnStride,
                float* panels) {
    for (int64_t left = 0; left < columns; left += panelWidth)
        packPanel(b + left * columnStride, depth, std::min(panelWidth, columns - left), rowStride, columnStride,
                  panels + left * depth);
}

void multiplyPanels(const PanelProduct& shape, const float* a, const float* panels, float* c) {
    multiplyEach(shape, a, panels, c);
}

void multiplyPanels(const PanelProduct& shape, const at::BFloat16* a, const at::BFloat16* panels, float* c) {
    multiplyEach(shape, a, panels, c);
}

bool hasBf16Products() {
    return hasAvx512() && __builtin_cpu_supports("avx512bf16");
}

} // namespace rootscope
