#include "engine/linalg/analytic_gradient.h"

#include <torch/csrc/autograd/custom_function.h>

namespace rootscope {
namespace {

struct HeldGradient : torch::CustomClassHolder {
    explicit HeldGradient(AnalyticGradient given) : gradient(std::move(given)) {}

    AnalyticGradient gradient;
};

/// In a struct, autograd does not take these tensors for inputs.
struct Computed {
    const at::Tensor& result;
    const std::vector<at::Tensor>& kept;
    c10::intrusive_ptr<HeldGradient> held;
};

struct AnalyticBackward : torch::autograd::Function<AnalyticBackward> {
    static at::Tensor forward(torch::autograd::AutogradContext* context, at::TensorList inputs,
                              const Computed& computed) {
        std::vector<at::Tensor> saved = inputs.vec();
        saved.insert(saved.end(), computed.kept.begin(), computed.kept.end());
        context->save_for_backward(saved);
        context->saved_data["gradient"] = c10::IValue::make_capsule(computed.held);
        return computed.result.detach(); // As a view, it could not be changed in place.
    }

    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                   const torch::autograd::variable_list& byResult) {
        const auto held = c10::static_intrusive_pointer_cast<HeldGradient>(context->saved_data["gradient"].toCapsule());
        std::vector<at::Tensor> gradients = held->gradient(context->get_saved_variables(), byResult[0]);
        gradients.emplace_back(); // For `computed`.
        return gradients;
    }
};

} // namespace

at::Tensor withGradient(const at::Tensor& result, const std::vector<at::Tensor>& inputs,
                        const std::vector<at::Tensor>& kept, AnalyticGradient gradient) {
    return AnalyticBackward::apply(at::TensorList(inputs),
                                   Computed{result, kept, c10::make_intrusive<HeldGradient>(std::move(gradient))});
}

} // namespace rootscope
