#pragma once

#include <cmath>
#include <valarray>

namespace rootscope {

/// Added to the Gram matrix's diagonal (Xu et al., Eq. 1).
inline constexpr double gramEpsilon = 1e-7;
inline constexpr int mostIterations = 30;

/// The coupled Newton-Schulz iteration, scaled by the trace: T = (3I - Z Y) / 2, Y <- Y T, Z <- T Z.
/// Every iterate is a polynomial in the input, so the same code runs on matrices and on their eigenvalues; `Algebra`
/// supplies the arithmetic for either.
template <class Algebra>
class NewtonSchulz {
public:
    using Value = typename Algebra::Value;
    enum class Keep { Both, Root, InverseRoot };

    NewtonSchulz(const Algebra& algebra, const Value& a)
        : algebra_(algebra), trace_(algebra.trace(a)), y_(a / trace_) {}

    /// Makes more updates. The last saves a product if only one of its results will be read.
    NewtonSchulz& advance(int steps, Keep keep = Keep::Both) {
        for (int left = steps; left > 0; --left) {
            const Value t = started_ ? algebra_.product(z_, y_, -0.5, 1.5) : algebra_.affine(y_, -0.5, 1.5);
            if (left > 1 || keep != Keep::InverseRoot)
                y_ = algebra_.product(y_, t, 1, 0);
            if (left > 1 || keep != Keep::Root)
                z_ = started_ ? algebra_.product(t, z_, 1, 0) : t;
            started_ = true;
        }
        return *this;
    }

    [[nodiscard]] Value root() const {
        using std::sqrt;
        return y_ * sqrt(trace_);
    }

    [[nodiscard]] Value inverseRoot() const {
        using std::sqrt;
        return (started_ ? z_ : algebra_.affine(y_, 0, 1)) / sqrt(trace_);
    }

private:
    Algebra algebra_;
    typename Algebra::Scalar trace_;
    Value y_;
    Value z_; // The identity until the first update, which therefore needs one product instead of three.
    bool started_ = false;
};

template <class Algebra, class Value>
Value newtonRoot(const Algebra& algebra, const Value& a, int steps) {
    using Run = NewtonSchulz<Algebra>;
    return Run(algebra, a).advance(steps, Run::Keep::Root).root();
}

template <class Algebra, class Value>
Value newtonInverseRoot(const Algebra& algebra, const Value& a, int steps) {
    using Run = NewtonSchulz<Algebra>;
    return Run(algebra, a).advance(steps, Run::Keep::InverseRoot).inverseRoot();
}

/// The two runs of Xu et al., Eq. 5 and 7.
template <class Algebra, class Value>
Value newtonInverseFourthRoot(const Algebra& algebra, const Value& gram, int steps) {
    return newtonInverseRoot(algebra, newtonRoot(algebra, gram, steps), steps);
}

struct EigenvalueAlgebra {
    using Value = std::valarray<double>;
    using Scalar = double;

    static Value affine(const Value& a, double scale, double shift) { return a * scale + shift; }
    static Value product(const Value& a, const Value& b, double scale, double shift) { return a * b * scale + shift; }
    static Value plus(const Value& a, const Value& b, double scale) { return a + b * scale; }
    static Scalar trace(const Value& a) { return a.sum(); }
};

} // namespace rootscope
