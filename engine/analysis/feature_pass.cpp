#include "engine/analysis/feature_pass.h"

#include "engine/analysis/blame.h"
#include "engine/analysis/framing.h"
#include "engine/core/device.h"
#include "engine/core/parallel.h"
#include "engine/core/tensor.h"
#include "engine/io/files.h"

#include <unistd.h>

namespace rootscope {

FeaturePass::FeaturePass(std::shared_ptr<const Model> model, Request setting, const LearningWatcher& watcher)
    : model_(std::move(model)), setting_(std::move(setting)), watcher_(watcher) {
    // Spelt out, so that a run that names the defaults shares the features of one that does not.
    setting_.layer = blaming(setting_.model.name, [&] { return model_->network().layer(setting_.layer).name; });
    setting_.model.mean = model_->summary().mean;
    setting_.model.deviation = model_->summary().deviation;
    key_ = c10::str(Resources::stamp(ModelFiles{model_->files().weights}), describeExtraction(setting_),
                    static_cast<int>(setting_.model.precision), selectDevice(setting_.model.device).type());
}

int64_t FeaturePass::channels() const {
    const Network& network = model_->network();
    const at::Tensor blank = at::zeros({1, 3, setting_.framing.size.height, setting_.framing.size.width});
    return network.run(blank, network.layer(setting_.layer), false).features.size(1);
}

at::Tensor FeaturePass::input(const std::string& path, bool flipped) const {
    return blaming(path, [&] {
        const at::Tensor pixels = framePhoto(decodePhoto(path), {}, setting_.framing).pixels;
        return model_->standardize(flipped ? pixels.flip(3) : pixels)[0];
    });
}

std::vector<int64_t> FeaturePass::run(const std::vector<Sample>& samples, bool flipped,
                                      const std::function<void(int64_t, const at::Tensor&)>& use) {
    const c10::Device device = selectDevice(setting_.model.device);
    const PrecisionScope scope(setting_.model.precision, device);
    const Network& network = model_->network();
    std::mutex mutex;
    std::vector<int64_t> read;
    size_t done = 0;
    parallelTasks(std::ssize(samples), [&](int64_t index) {
        watcher_.progress.checkpoint();
        const std::string key = c10::str(key_, flipped, fileStamp(samples[index].path));
        std::optional<Array> features = cache_.load(key);
        if (!features) {
            at::Tensor image;
            try {
                image = input(samples[index].path, flipped);
            } catch (const Error& error) {
                const std::lock_guard lock(mutex);
                watcher_.passedOver(error);
                ++done;
                return;
            }
            // Location by location, as the network gives them, so that cached and fresh features round alike.
            features = toArray(network.run(image.unsqueeze(0), network.layer(setting_.layer), false, watcher_.progress)
                                   .features[0]
                                   .permute({1, 2, 0}));
            cache_.store(key, *features);
        }
        use(index, toTensor(*features).to(device).permute({2, 0, 1}));
        const std::lock_guard lock(mutex);
        read.push_back(index);
        watcher_.progress.report({Engine::tr("Running the network on %1 photos"), {std::to_string(samples.size())}},
                                 static_cast<double>(++done) / static_cast<double>(samples.size()));
    });
    std::ranges::sort(read);
    return read;
}

void requireRoomFor(int64_t photos, int64_t size) {
    const double needed = static_cast<double>(photos) * static_cast<double>(size) * sizeof(float) / 1e9;
    const double allowed =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE)) / 2e9;
    if (needed > allowed)
        throw Error(Engine::tr("%1 descriptors of %2 values need %3 GB, and half this machine's memory is %4 GB. "
                               "Choose a sketch, such as --pooling ts."),
                    {std::to_string(photos), std::to_string(size), c10::str(std::ceil(needed * 10) / 10),
                     c10::str(std::floor(allowed * 10) / 10)});
}

at::Tensor descriptorTable(int64_t photos, int64_t size) {
    requireRoomFor(photos, size);
    return at::empty({photos, size}, at::kFloat);
}

at::Tensor keepRows(const at::Tensor& table, const std::vector<int64_t>& rows) {
    for (int64_t i = 0; i < std::ssize(rows); ++i) {
        if (rows[i] != i)
            table[i].copy_(table[rows[i]]);
    }
    return table.narrow(0, 0, std::ssize(rows));
}

at::Tensor labelsOf(const std::vector<Sample>& samples, const std::vector<int64_t>& rows) {
    std::vector<int64_t> labels;
    std::ranges::transform(rows, std::back_inserter(labels), [&](int64_t row) { return samples[row].label; });
    return at::tensor(labels);
}

} // namespace rootscope
