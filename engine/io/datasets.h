#pragma once

#include <string>
#include <vector>

namespace rootscope {

struct Sample {
    std::string path;
    int label = 0;
};

struct Dataset {
    std::string layout;
    std::vector<std::string> classes;
    std::vector<Sample> train, test;
    bool ownSplit = true; ///< Otherwise a fifth of each class was drawn for testing.
};

/// Class folders, with or without train and test folders above them; a CSV of path, label and perhaps split; or
/// CUB-200-2011, FGVC-Aircraft or Stanford Cars as they are distributed.
Dataset readDataset(const std::string& path, int splitSeed);

} // namespace rootscope
