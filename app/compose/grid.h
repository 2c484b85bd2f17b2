#pragma once

#include "app/compose/material.h"

#include <functional>

namespace rootscope {

/// Adds a row with a column for each source, if the user wants it.
void offerRow(Material& material, Rows& rows, size_t setting, const RowChoice& choice,
              const std::function<Panel(const Reading&)>& panelOf);

/// The row of photos, if any source has one.
Rows inputRow(Material& material);

/// For a setting's rows: the id as it is for the first, and then with -2, -3 and so on; the label with what sets it
/// apart.
RowChoice rowOfSetting(const Material& material, size_t setting, RowChoice row);

/// Settings that share their features also share the row before normalisation, which belongs to the first of them.
bool bringsOwnFeatures(const Material& material, size_t setting);

/// The rows of one block of columns stay together. One source would make a tall strip, so its rows stand side by side.
Rows inBlocks(Material& material, const Rows& rows);

} // namespace rootscope
