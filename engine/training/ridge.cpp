#include "engine/training/ridge.h"

#include "engine/linalg/gram.h"

namespace rootscope {
namespace {

struct Solution {
    at::Tensor coefficients; // For each photo in the kernel form, and for each entry in the primal.
    double temperature = 1;
    RidgeTrial trial{};
};

/// The factor on the scores with the least cross-entropy. Targets are softened as Platt's are, or photos that are all
/// told apart would drive it to infinity.
std::pair<double, double> calibrate(const at::Tensor& scores, const at::Tensor& oneHot) {
    const double doubt = 1.0 / static_cast<double>(scores.size(0) + 2);
    const at::Tensor targets = oneHot * (1 - doubt) + doubt / static_cast<double>(scores.size(1));
    const double wanted = (targets * scores).sum().item<double>();
    double low = 1e-2;
    double high = 1e5;
    for (int step = 0; step < 20; ++step) { // The loss is convex, so its slope changes sign once.
        const double middle = std::sqrt(low * high);
        const double slope = ((scores * middle).softmax(1) * scores).sum().item<double>() - wanted;
        if (slope < 0)
            low = middle;
        else
            high = middle;
    }
    return {low, -(targets * (scores * low).log_softmax(1)).sum(1).mean().item<double>()};
}

class RidgeProblem {
public:
    RidgeProblem(const at::Tensor& centred, const at::Tensor& labels, int64_t classes,
                 const std::vector<int64_t>& judges)
        : x_(centred), labels_(labels),
          judges_(moveTo(centred.device(), judges.empty() ? at::arange(centred.size(0)) : at::tensor(judges))),
          oneHot_(at::one_hot(labels, classes).to(at::kDouble)), prior_(oneHot_.mean(0)), targets_(oneHot_ - prior_),
          gram_(smallGram(centred).to(at::kDouble)), unit_(std::max(1e-30, gram_.trace().item<double>() / photos())) {
        // Centring leaves the all-ones direction empty. Filling it keeps the leverages below free of cancellation.
        if (isWide(x_))
            gram_ += unit_;
    }

    [[nodiscard]] Solution solve(double regularization) const {
        const double penalty = regularization * unit_;
        const at::Tensor factor = at::linalg_cholesky(affine(gram_, 1, penalty));
        Solution solution;
        at::Tensor residuals;
        at::Tensor freedom; // One less each photo's leverage, of which the mean accounts for 1 / photos.
        if (isWide(x_)) {
            const at::Tensor inverse = at::cholesky_inverse(factor);
            solution.coefficients = inverse.mm(targets_);
            residuals = penalty * solution.coefficients;
            freedom = penalty * (inverse.diagonal() - 1 / (photos() * (photos() * unit_ + penalty)));
        } else {
            const at::Tensor x = x_.to(at::kDouble);
            solution.coefficients = at::cholesky_solve(x.t().mm(targets_), factor);
            residuals = targets_ - x.mm(solution.coefficients);
            freedom = 1 - 1 / photos() - at::linalg_solve_triangular(factor, x.t(), false).square_().sum(0);
        }
        const auto judged = [&](const at::Tensor& rows) { return rows.index_select(0, judges_); };
        const at::Tensor heldOut = judged(oneHot_ - residuals / freedom.clamp_min(1e-12).unsqueeze(1));
        const auto [temperature, loss] = calibrate(heldOut, judged(oneHot_));
        solution.temperature = temperature;
        solution.trial = {regularization, loss,
                          (heldOut.argmax(1) == judged(labels_)).to(at::kDouble).mean().item<double>()};
        return solution;
    }

    [[nodiscard]] LinearClassifier classifierOf(const Solution& solution, const at::Tensor& mean) const {
        const at::Tensor scaled = (solution.coefficients.t() * solution.temperature).to(at::kFloat);
        const at::Tensor weight = isWide(x_) ? scaled.mm(x_) : scaled.contiguous();
        return {weight, (prior_ * solution.temperature).to(at::kFloat) - weight.mv(mean)};
    }

private:
    [[nodiscard]] double photos() const { return static_cast<double>(x_.size(0)); }

    at::Tensor x_, labels_, judges_, oneHot_, prior_, targets_, gram_;
    double unit_;
};

RidgeFit fitWhereTheyAre(const at::Tensor& descriptors, const at::Tensor& labels, int64_t classes,
                         const Progress& progress, const std::function<void(const RidgeTrial&)>& onTrial,
                         const std::vector<int64_t>& judges) {
    progress.report({Engine::tr("Fitting the classifier")}, -1);
    const at::Tensor mean = descriptors.mean(0);
    const RidgeProblem problem(descriptors.sub_(mean), moveTo(descriptors.device(), labels), classes, judges);
    const auto attempt = [&](int power) {
        progress.checkpoint();
        Solution solution = problem.solve(std::pow(3.0, power));
        if (onTrial)
            onTrial(solution.trial);
        return solution;
    };
    // Downhill from a usual value, in whichever direction that is.
    constexpr int start = -1;
    Solution best = attempt(start);
    for (const int direction : {1, -1}) {
        int power = start + direction;
        for (; power >= -6 && power <= 6; power += direction) {
            Solution next = attempt(power);
            if (next.trial.loss > best.trial.loss * 0.998)
                break;
            best = std::move(next);
        }
        if (power != start + direction)
            break;
    }
    return {problem.classifierOf(best, mean).on(at::kCPU), best.trial};
}

} // namespace

RidgeFit fitRidge(const at::Tensor& descriptors, const at::Tensor& labels, int64_t classes, c10::Device device,
                  const Progress& progress, const std::function<void(const RidgeTrial&)>& onTrial,
                  const std::vector<int64_t>& judges) {
    try {
        return fitWhereTheyAre(moveTo(device, descriptors), labels, classes, progress, onTrial, judges);
    } catch (const c10::Error& failure) {
        // Only this step moves: to start again on the CPU would run the network on every photo again.
        if (deviceFaultOf(failure) != DeviceFault::Memory)
            throw;
    }
    return fitWhereTheyAre(descriptors, labels, classes, progress, onTrial, judges);
}

} // namespace rootscope
