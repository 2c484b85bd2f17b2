#pragma once

#include "engine/io/datasets.h"

#include <ATen/core/Tensor.h>

namespace rootscope {

/// Uninitialised, with a row for each photo. Throws, with the size, if it would not fit in half the memory.
at::Tensor descriptorTable(int64_t photos, int64_t size);

/// The same with a nameless file behind it, for when there are so many tables that together they outgrow the memory.
at::Tensor spilledTable(int64_t rows, int64_t columns);

/// Moves the given rows, which are in order, to the top of the table, and gives just those.
at::Tensor keepRows(const at::Tensor& table, const std::vector<int64_t>& rows);

at::Tensor labelsOf(const std::vector<Sample>& samples, const std::vector<int64_t>& rows);

} // namespace rootscope
