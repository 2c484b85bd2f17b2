#include "engine/experiments/tuning_plan.h"

#include "engine/core/tensor.h"
#include "engine/experiments/seeded_order.h"

#include <numbers>

namespace rootscope {

TuningPlan::TuningPlan(const Network& network, const std::string& last, const Schedule& schedule,
                       const std::vector<Sample>& samples, int seed)
    : schedule_(schedule), seed_(static_cast<uint64_t>(seed) << 32) {
    chooseLayers(network, last);
    holdOut(samples);
}

void TuningPlan::chooseLayers(const Network& network, const std::string& last) {
    part.last = network.layer(last);
    const std::vector<Layer>& all = network.layers();
    std::vector<Layer> layers(all.begin(), std::ranges::find(all, part.last.name, &Layer::name));
    layers.push_back(part.last);
    const std::string& from = schedule_.from;
    const auto isNamed = [&](const Layer& layer) { return layer.name == from || layer.name.starts_with(from + '.'); };
    const auto first = from == Schedule::wholeNetwork ? layers.begin()
                       : from.empty()                 ? layers.end() - std::max<int64_t>(1, std::ssize(layers) / 4)
                                                      : std::ranges::find_if(layers, isNamed);
    if (first == layers.end())
        throw Error(Engine::tr("Fine-tuning cannot start from %1, as that is no layer up to %2. The command layers "
                               "lists them."),
                    {from, part.last.name});
    if (first == layers.begin())
        return;
    part.frozen = first[-1];
    firstLayer = first->name;
    shareOfLayers = static_cast<double>(layers.end() - first) / static_cast<double>(layers.size());
}

void TuningPlan::holdOut(const std::vector<Sample>& samples) {
    std::mt19937_64 random(~seed_);
    std::map<int, std::vector<int64_t>> byClass;
    for (const size_t row : drawnOrder(samples.size(), random))
        byClass[samples[row].label].push_back(static_cast<int64_t>(row));
    for (const auto& [label, rows] : byClass) {
        const auto wanted = std::lround(schedule_.heldOut * static_cast<double>(rows.size()));
        const auto border = rows.begin() + std::min<int64_t>(wanted, std::ssize(rows) - 1);
        heldOut.insert(heldOut.end(), rows.begin(), border);
        trained.insert(trained.end(), border, rows.end());
    }
    if (heldOut.empty() && schedule_.heldOut > 0)
        throw Error(Engine::tr("The classes are too small to hold any photo out, so nothing could tell whether "
                               "fine-tuning helps. Give more photos, or --hold-out 0."));
    std::ranges::sort(heldOut);
    std::ranges::sort(trained);
}

int64_t TuningPlan::stepsPerEpoch() const {
    return divideUp(std::ssize(trained), schedule_.batch);
}

std::vector<TuningPlan::Turn> TuningPlan::batchOf(int64_t step) const {
    std::mt19937_64 random(seed_ | static_cast<uint64_t>(step / stepsPerEpoch()));
    const std::vector<size_t> order = drawnOrder(trained.size(), random);
    const auto first = static_cast<size_t>(step % stepsPerEpoch() * schedule_.batch);
    random.discard(first);
    std::vector<Turn> turns;
    for (size_t place = first; place < std::min(order.size(), first + schedule_.batch); ++place)
        turns.push_back({trained[order[place]], random() % 2 == 1});
    return turns;
}

std::vector<double> TuningPlan::epochLosses(const std::vector<double>& losses) const {
    const int64_t whole = std::ssize(losses) / stepsPerEpoch();
    return whole == 0 ? std::vector<double>()
                      : toVector(at::tensor(losses).narrow(0, 0, whole * stepsPerEpoch()).view({whole, -1}).mean(1));
}

double TuningPlan::slowingAfter(const std::vector<double>& losses) const {
    if (schedule_.optimizer == Optimizer::Adam)
        return (1 + std::cos(std::numbers::pi * static_cast<double>(losses.size()) / static_cast<double>(steps()))) / 2;
    double slowing = 1;
    double least = std::numeric_limits<double>::infinity();
    int waited = 0;
    for (const double loss : epochLosses(losses)) {
        waited = loss < 0.99 * least ? 0 : waited + 1;
        least = std::min(least, loss);
        if (schedule_.patience > 0 && waited == schedule_.patience) {
            slowing /= 10;
            waited = 0;
        }
    }
    return slowing;
}

} // namespace rootscope
