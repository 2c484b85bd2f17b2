// The engine's numerics as PyTorch operators. They are composite: the engine's own calls carry the gradients.
#include "engine/core/tensor.h"
#include "engine/linalg/newton_schulz.h"
#include "engine/pooling/pooler.h"

#include <c10/core/InferenceMode.h>
#include <torch/library.h>

#include <list>

namespace rootscope {
namespace {

template <class Number>
Number withinRange(const char* name, Number value, Number least, Number most) {
    TORCH_CHECK_VALUE(value >= least && value <= most, name, " runs from ", least, " to ", most, ", not ", value, '.');
    return value;
}

int wholeWithin(const char* name, int64_t value, int64_t least, int64_t most) {
    return static_cast<int>(withinRange(name, value, least, most));
}

/// Only those that make a descriptor of a feature map.
std::string methodNamed(const std::string& name) {
    std::vector<std::string> names;
    for (const Method& method : allMethods()) {
        if (method.pooling != Pooling::ClassToken)
            names.emplace_back(method.name);
    }
    TORCH_CHECK_VALUE(std::ranges::count(names, name) > 0, "The layer has no method ", name, ". It has ",
                      c10::Join(", ", names), '.');
    return name;
}

Pooling poolingNamed(const std::string& name) {
    const auto ofMaps = std::span(poolingNames).first(static_cast<size_t>(Pooling::Mean) + 1);
    const auto found = std::ranges::find(ofMaps, name);
    TORCH_CHECK_VALUE(found != ofMaps.end(), "The layer has no pooling ", name, ". It has ", c10::Join(", ", ofMaps),
                      '.');
    return static_cast<Pooling>(found - ofMaps.begin());
}

void refuseIdleSettings(const MethodSettings& given) {
    const MethodSettings usual;
    const auto require = [&](const char* name, bool harmless) {
        TORCH_CHECK_VALUE(harmless, name, " has no effect on the method ", given.name, " with the pooling ",
                          nameOf(given.chosenPooling()), '.');
    };
    const bool sketches = given.chosenPooling() <= Pooling::ShiftedMaclaurin;
    require("iterations", given.iterations == usual.iterations || given.heeds(Parameter::Iterations));
    require("exponent", given.exponent == usual.exponent || given.heeds(Parameter::Exponent));
    require("tolerance", given.tolerance == usual.tolerance || given.heeds(Parameter::Tolerance));
    require("function", given.function == usual.function || given.heeds(&MethodSettings::function));
    require("coefficients", given.coefficients == usual.coefficients || given.heeds(&MethodSettings::coefficients));
    require("dimension", given.sketchSize() == given.method().dimension || sketches);
    require("seed", given.seed == usual.seed || sketches);
}

/// Drawing a sketch takes longer than using it. Kept here, it need not be in the module, which can then be pickled.
std::shared_ptr<const Pooler> poolerFor(const MethodSettings& settings, int64_t channels) {
    constexpr size_t mostKept = 16;
    static std::mutex mutex;
    // Never destroyed, as a GPU's driver may be gone by then.
    static auto& kept = *new std::list<std::pair<int64_t, std::shared_ptr<const Pooler>>>;
    const std::scoped_lock lock(mutex);
    const auto found = std::ranges::find_if(
        kept, [&](const auto& entry) { return entry.first == channels && entry.second->settings() == settings; });
    if (found != kept.end())
        kept.splice(kept.begin(), kept, found);
    else
        kept.emplace_front(channels, std::make_shared<const Pooler>(settings, channels));
    kept.resize(std::min(kept.size(), mostKept));
    return kept.front().second;
}

/// While it lives, this thread runs as the engine expects, whatever the caller has switched on.
class EngineModes {
    bool wantsGradients_ = c10::GradMode::is_enabled();
    c10::InferenceMode noInference_{false}; // The engine's threads could not write to tensors that were made in it.
    c10::AutoGradMode gradients_{wantsGradients_};
    c10::impl::ExcludeDispatchKeyGuard noAutocast_{c10::autocast_dispatch_keyset};
    at::NoTF32Guard noTf32_;
};

/// `work` on a batch whose items have so many dimensions. An item that holds NaN or infinity gives NaN, and so does its
/// gradient: GradScaler counts on that, where the program would refuse it.
template <class Work>
at::Tensor applyToBatch(const at::Tensor& input, int64_t dimensions, const Work& work) {
    TORCH_CHECK_TYPE(input.is_floating_point(), "Expected floating-point numbers, not ", input.scalar_type(), '.');
    TORCH_CHECK_VALUE(input.is_cpu() || input.is_cuda(), "Expected a CPU or CUDA tensor, not ", input.device(), '.');
    TORCH_CHECK(input.has_storage() && !input._fw_grad(0).defined(),
                "Rootscope's operators are differentiated by backward() alone, not in forward mode or by torch.func.");
    const at::Tensor batch = input.to(at::promote_types(input.scalar_type(), at::kFloat));
    at::Tensor result;
    if (isFinite(batch)) {
        result = work(batch);
    } else {
        result = work(batch.nan_to_num(0, 0, 0));
        at::Tensor spoilt = (batch * 0).flatten(-dimensions).sum(-1);
        while (spoilt.dim() < result.dim())
            spoilt = spoilt.unsqueeze(-1);
        result = result + spoilt + spoilt * spoilt; // The product's gradient is NaN too.
    }
    if (result.requires_grad()) {
        result.register_hook([](const at::Tensor& /*gradient*/) {
            TORCH_CHECK(!c10::GradMode::is_enabled(), "Rootscope's operators have no second derivative, so their "
                                                      "backward pass cannot run with create_graph=True.");
        });
    }
    return result;
}

void requireItemsOf(int64_t dimensions, const at::Tensor& input, const char* shape) {
    TORCH_CHECK_VALUE(input.dim() >= dimensions &&
                          c10::multiply_integers(input.sizes().slice(input.dim() - dimensions)) > 0,
                      "Expected the shape ", shape, " with none of those empty, not ", input.sizes(), '.');
}

at::Tensor pseudoRootOperator(const at::Tensor& x, int64_t iterations) {
    const EngineModes modes;
    const MethodSettings settings{.iterations = wholeWithin("iterations", iterations, 0, mostIterations)};
    requireItemsOf(2, x, "(..., D, N)");
    if (x.numel() == 0)
        return x.to(at::promote_types(x.scalar_type(), at::kFloat), false, true);
    return applyToBatch(x, 2, [&](const at::Tensor& batch) { return normalize({batch, batch}, settings).left; });
}

at::Tensor poolOperator(const at::Tensor& features, const std::string& method,
                        const std::optional<std::string>& pooling, std::optional<int64_t> dimension, int64_t seed,
                        std::optional<int64_t> iterations, std::optional<double> exponent,
                        std::optional<double> tolerance, bool center, const std::optional<std::string>& function,
                        const std::optional<std::string>& coefficients) try {
    const EngineModes modes;
    MethodSettings settings{.name = methodNamed(method), .center = center};
    settings.iterations = wholeWithin("iterations", iterations.value_or(settings.iterations), 0, mostIterations);
    settings.exponent = withinRange("exponent", exponent.value_or(settings.exponent), 0.0, 1.0);
    settings.tolerance = withinRange("tolerance", tolerance.value_or(settings.tolerance), 1e-4, 0.1);
    settings.pooling = pooling ? poolingNamed(*pooling) : settings.chosenPooling();
    settings.dimension = wholeWithin("dimension", dimension.value_or(settings.sketchSize()), 1, 1 << 18);
    settings.seed = wholeWithin("seed", seed, 0, 1'000'000'000);
    settings.function = function.value_or(settings.function);
    settings.coefficients = coefficients.value_or(settings.coefficients);
    refuseIdleSettings(settings);
    TORCH_CHECK_VALUE(ROOTSCOPE_FORMULAS || &settings.normalization() != &normalizations::custom, "The method ", method,
                      " needs muparser, which was missing when the operators were compiled. Install it "
                      "(libmuparser-dev), then run: python -m rootscope build");
    requireItemsOf(3, features, "(..., D, H, W)");

    const std::shared_ptr<const Pooler> pooler = poolerFor(settings, features.size(-3));
    if (features.numel() == 0) {
        const at::Tensor none =
            features.flatten(-3).sum(-1, true, at::promote_types(features.scalar_type(), at::kFloat));
        return none * at::zeros({pooler->size()}, none.options());
    }
    return applyToBatch(features, 3, [&](const at::Tensor& batch) { return pooler->describe(batch); });
} catch (const Error& error) {
    C10_THROW_ERROR(ValueError, error.what());
}

} // namespace

TORCH_LIBRARY(rootscope, library) {
    library.def("pseudo_root(Tensor x, int iterations) -> Tensor", &pseudoRootOperator);
    library.def("second_order_pool(Tensor features, str method, str? pooling, int? dimension, int seed, "
                "int? iterations, float? exponent, float? tolerance, bool center, str? function, str? coefficients) "
                "-> Tensor",
                &poolOperator);
}

} // namespace rootscope
