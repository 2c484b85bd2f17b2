#include "engine/training/fine_tuner.h"

#include "engine/core/device.h"

#include <c10/core/GradMode.h>

namespace rootscope {
namespace {

constexpr double momentum = 0.9;
/// The signed root's slope has no bound near zero, so now and then one photo's gradient is huge.
constexpr double largestGradient = 1;

} // namespace

FineTuner::FineTuner(const Weights::Map& network, Hints hints, TunedPart part, Pooler pooler,
                     const LinearClassifier& classifier, c10::Device device, size_t largestGroup)
    : hints_(std::move(hints)), part_(std::move(part)), pooler_(std::move(pooler)), device_(device),
      largestGroup_(largestGroup) {
    Weights::Map tensors{{"after.weight", classifier.weight}, {"after.bias", classifier.bias}};
    for (const auto& [name, tensor] : network)
        tensors["network." + name] = tensor;
    restore(tensors);
}

void FineTuner::restore(const Weights::Map& state) {
    for (const auto& [name, tensor] : state) {
        const bool learned =
            !name.starts_with("optimizer.") && !name.ends_with(".running_mean") && !name.ends_with(".running_var");
        state_[name] = tensor.detach().to(device_, at::kFloat, false, true).contiguous().requires_grad_(learned);
    }
}

double FineTuner::differentiate(const std::vector<Network::State>& photos, const std::vector<int64_t>& labels,
                                const Progress& progress) {
    const double share = 1 / static_cast<double>(photos.size());
    for (auto& [name, tensor] : state_)
        tensor.mutable_grad().reset();
    double loss = 0;
    for (size_t first = 0, count = 0; first < photos.size(); first += count) {
        progress.checkpoint();
        count = 1;
        while (count < largestGroup_ && first + count < photos.size() &&
               photos[first + count][0].sizes() == photos[first][0].sizes())
            ++count;
        try {
            loss +=
                accumulate(std::span(photos).subspan(first, count), at::IntArrayRef(labels).slice(first, count), share);
        } catch (const c10::Error& failure) {
            if (count == 1 || deviceFaultOf(failure) != DeviceFault::Memory)
                throw;
            largestGroup_ = count / 2;
            return differentiate(photos, labels, progress); // From the start, as a part of a gradient may be added.
        }
    }
    return loss;
}

Weights::Map FineTuner::changedTensors() const {
    Weights::Map changed;
    for (const auto& [name, tensor] : state_) {
        if (name.starts_with("network.") && state_.contains("optimizer." + name))
            changed[name] = tensor.detach().to(at::kCPU, at::kFloat, false, true);
    }
    return changed;
}

Network FineTuner::snapshot(Weights::Map replaced) const {
    for (const auto& [name, tensor] : state_) {
        if (name.starts_with("network."))
            replaced.try_emplace(name, tensor.detach().cpu());
    }
    return {describeNetwork(Weights(replaced).under("network."), hints_).graph,
            at::TensorOptions(device_).dtype(at::kFloat)};
}

double FineTuner::accumulate(std::span<const Network::State> photos, at::IntArrayRef labels, double share) {
    // Made anew each time, as folding the batch norms is itself part of what is differentiated.
    const Network network(describeNetwork(Weights(state_).under("network."), hints_).graph,
                          at::TensorOptions(device_).dtype(at::kFloat), {}, Network::Executor::Plain);
    Network::State group;
    for (size_t index = 0; index < photos[0].size(); ++index) {
        std::vector<at::Tensor> parts;
        std::ranges::transform(photos, std::back_inserter(parts), [&](const auto& photo) { return photo[index]; });
        group.push_back(at::cat(parts));
    }
    const Features features = network.runOn(group, part_.frozen, part_.last);
    const at::Tensor logits =
        LinearClassifier{state_["after.weight"], state_["after.bias"]}.logits(pooler_.describe(features));
    const at::Tensor loss =
        share * at::cross_entropy_loss(logits, moveTo(device_, at::tensor(labels)), {}, at::Reduction::Sum);
    loss.backward();
    return loss.item<double>();
}

void FineTuner::step(const Schedule& schedule, int64_t number, double slowing) {
    const c10::NoGradGuard noGradients;
    std::vector<std::pair<std::string, at::Tensor>> learned;
    at::Tensor squares = at::zeros({}, at::TensorOptions(device_).dtype(at::kDouble));
    for (const auto& [name, tensor] : state_) {
        if (tensor.grad().defined()) {
            learned.emplace_back(name, tensor);
            squares += tensor.grad().norm().square();
        }
    }
    const double length = squares.sqrt().item<double>();
    if (!std::isfinite(length))
        throw Error(Engine::tr("The gradient is no longer finite. Try a lower learning rate."));
    const at::Tensor excess = (squares.sqrt() / largestGradient).clamp_min(1).to(at::kFloat);
    const at::Tensor updates = at::full({}, number, excess.options());
    for (const auto& [name, tensor] : learned) {
        const auto kept = [this, &like = tensor](const std::string& key) {
            at::Tensor& average = state_[key];
            return average.defined() ? average : average = at::zeros_like(like);
        };
        const double rate = slowing * (name.starts_with("network.") ? schedule.rate : schedule.classifierRate);
        if (schedule.optimizer == Optimizer::Adam)
            at::_fused_adamw_(tensor, tensor.grad(), kept("optimizer." + name), kept("optimizer.squares." + name), {},
                              updates, rate, momentum, /*beta2=*/0.999, schedule.weightDecay, /*eps=*/1e-8,
                              /*amsgrad=*/false, /*maximize=*/false, /*grad_scale=*/excess);
        else
            at::_fused_sgd_(tensor, tensor.grad(), kept("optimizer." + name), schedule.weightDecay, momentum, rate,
                            /*dampening=*/0, /*nesterov=*/false, /*maximize=*/false, /*is_first_step=*/false,
                            /*grad_scale=*/excess);
    }
}

} // namespace rootscope
