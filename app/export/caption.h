#pragma once

#include "widgets/figure/figure.h"

namespace rootscope {

/// Sentences in LaTeX on what the figure shows and what that was made from. It is given no settings, so that it cannot
/// state one that was not used.
QStringList captionOf(const Figure& figure);

} // namespace rootscope
