#pragma once

#include <string>
#include <vector>

namespace rootscope {

/// From a text file with a name on each line, perhaps numbered; a CSV file; or JSON: a list, or an object from index to
/// name or name to index. Throws unless there are `count` of them.
std::vector<std::string> readClassNames(const std::string& path, size_t count);

/// The thousand classes of ImageNet, in the usual order.
std::vector<std::string> imageNetClassNames();

} // namespace rootscope
