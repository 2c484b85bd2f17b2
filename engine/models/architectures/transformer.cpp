#include "engine/models/architectures/parts.h"
#include "engine/models/architectures/transformer_names.h"
#include "engine/models/executors/token_operations.h"

// ViT, DINO 1 to 3, and the image towers of CLIP and SigLIP.
namespace rootscope {
namespace {

class VitBuilder {
public:
    VitBuilder(const NamedVit& named, const Hints& hints)
        : weights_(named.weights), source_(named.source), hints_(hints),
          embedding_(weights_.patches("patch_embed.proj")), width_(embedding_.weight.size(0)),
          rotary_(!weights_.has("pos_embed")), clip_(source_ == VitSource::Clip || weights_.has("norm_pre.weight")),
          dinov2_(!rotary_ && weights_.has("blocks.0.ls1.gamma") && embedding_.stride == 14) {}

    Description describe() {
        requireKnownVariant();
        settleNumbers();
        const bool siglip = source_ == VitSource::Siglip || hints_.names("siglip");
        const char* family = rotary_ ? "DINOv3" : clip_ ? "CLIP" : siglip ? "SigLIP" : dinov2_ ? "DINOv2" : "ViT";
        graph().architecture = c10::str(family, "/", embedding_.stride);
        graph().patch = embedding_.stride;
        description_.input.scalingVaries = !dinov2_ && !rotary_ && source_ != VitSource::Torchvision;
        patches_ = graph().add("patch_embed", embedding_);
        addEmbedding();
        if (clip_)
            tokens_ = graph().add("norm_pre", weights_.layerNorm("norm_pre", epsilon_));
        for (int index = 0; index == 0 || weights_.has(c10::str("blocks.", index, ".norm1.weight")); ++index) {
            addBlock(c10::str("blocks.", index));
            markGrid(c10::str("blocks.", index));
        }
        // transformers applies CLIP's last norm to the class token alone.
        if (weights_.has("norm.weight") && source_ != VitSource::Clip) {
            tokens_ = graph().add("norm", weights_.layerNorm("norm", epsilon_), tokens_);
            markGrid("norm");
        }
        for (const char* part : {"blocks.", "patch_embed.", "dist_token", "distillation_token", "embeddings.", "rope",
                                 "detection_tokens", "rel_pos_bias", "pixel_embed."})
            requireAllUsed(weights_, part);
        addSummary();
        return description_;
    }

private:
    Graph& graph() { return description_.graph; }

    void assume(const char* sentence, std::vector<std::string> arguments = {}) {
        description_.assumptions.push_back({sentence, std::move(arguments)});
    }

    /// Many models have a ViT's tensors and work otherwise, so a stated name must be one that was checked.
    void requireKnownVariant() const {
        requireKnownArguments(hints_, {"act_layer", "num_heads"});
        constexpr std::array types{"vit",
                                   "vit_mae",
                                   "vit_msn",
                                   "dinov2",
                                   "dinov2_with_registers",
                                   "clip",
                                   "clip_vision_model",
                                   "siglip",
                                   "siglip_vision_model",
                                   "dinov3_vit"};
        const std::string type = hints_.text("model_type");
        if (!type.empty() && std::ranges::count(types, type) == 0)
            refuseVariant(type);
        const std::string name = hints_.text("architecture");
        const bool known = std::ranges::any_of(std::array{"vit_", "deit", "flexivit_", "eva_large_", "test_vit"},
                                               [&](const char* start) { return name.starts_with(start); });
        if ((!name.empty() && !known) || hints_.names("_rope") || hints_.names("_rpn") || hints_.names("vit_pe_"))
            refuseVariant(name);
        if (rotary_ && source_ != VitSource::Dinov3 && !hints_.names("dinov3"))
            refuseVariant("no pos_embed");
    }

    [[nodiscard]] int64_t usualHeads() const {
        if (rotary_)
            return width_ / (width_ == 4096 ? 128 : 64);
        if (width_ == 384 && weights_.fileMentions(".momentum_encoder.")) // MoCo v3
            return 12;
        if (hints_.names("test_vit"))
            return width_ / 32;
        const bool sixteen = width_ == 1152 || width_ == 1280 || width_ == 1408 || width_ == 1664 ||
                             hints_.names("vit_base_patch16_gap") || (width_ == 1536 && !weights_.has("cls_token"));
        return sixteen ? 16 : width_ % 64 == 0 ? width_ / 64 : 0;
    }

    /// No tensor tells these.
    void settleNumbers() {
        description_.options.emplace_back("heads");
        const double pickled = weights_.setting("blocks.0.attn.num_heads", 0);
        heads_ = static_cast<int64_t>(hints_.number("num_attention_heads", hints_.number("num_heads", pickled)));
        if (heads_ == 0) {
            // transformers leaves a value out of a nested configuration where it is the default.
            const bool byDefault =
                hints_.has("model_type") && (source_ == VitSource::Clip || source_ == VitSource::Siglip);
            heads_ = byDefault ? 12 : usualHeads();
            description_.settled["num_attention_heads"] = std::to_string(heads_);
            if (!hints_.isConfigured())
                assume(Engine::tr("The model is taken to have %1 attention heads, as published ones like it do. "
                                  "--heads says otherwise."),
                       {std::to_string(heads_)});
        }
        if (heads_ < 1 || width_ % heads_ != 0)
            throw question(Engine::tr(
                "The file does not say how many attention heads the model has. Give their number with --heads."));
        epsilon_ = hints_.number("layer_norm_eps",
                                 clip_ || rotary_                                                            ? 1e-5
                                 : source_ == VitSource::Transformers && !weights_.has("blocks.0.ls1.gamma") ? 1e-12
                                                                                                             : 1e-6);
        // timm has the exact GELU in its first SigLIPs, and the approximation in the sizes that came later.
        const bool laterSiglip =
            hints_.names("siglip") && (embedding_.stride == 32 || (width_ > 1024 && embedding_.stride == 16) ||
                                       (width_ == 1024 && hints_.names("_512")));
        activation_ = activationOf(hints_, source_ == VitSource::Clip || hints_.names("quickgelu") ? "quick_gelu"
                                           : source_ == VitSource::Siglip || laterSiglip           ? "gelu_tanh"
                                                                                                   : "gelu");
        if (!hints_.isConfigured() && (clip_ || !weights_.has("cls_token")))
            assume(Engine::tr("The activation is taken to be %1. Models of this kind differ in that, and a folder with "
                              "the configuration would tell."),
                   {activation_});
    }

    /// As the code that trained it does, where the file shows which that was.
    PositionResizing positionResizing(bool hasRegisters) {
        if (source_ != VitSource::Timm)
            return {.antialias = hasRegisters, .alignCorners = source_ == VitSource::Torchvision};
        description_.options.emplace_back("origin=dino");
        const bool dino = hints_.text("origin") == "dino" || weights_.has("mask_token") ||
                          (weights_.fileMentions(".teacher.") && !hints_.has("origin"));
        if (!dino && !hints_.isConfigured() && !hints_.has("origin"))
            assume(
                Engine::tr("Positions are resized as timm does it. For a checkpoint of DINO's own code, give --origin "
                           "dino."));
        if (dino)
            description_.settled["origin"] = "dino";
        return dino && !hasRegisters ? PositionResizing{.offset = 0.1} : PositionResizing{.antialias = true};
    }

    void addEmbedding() {
        const std::string registers = weights_.has("reg_token") ? "reg_token" : "register_tokens";
        at::Tensor leading = embedding_.weight.new_zeros({1, 0, width_});
        for (const std::string& name : {std::string("cls_token"), registers}) {
            if (weights_.has(name))
                leading = at::cat({leading, tokensNamed(name)}, 1);
        }
        leading_ = leading.size(1);
        if (rotary_) {
            tokens_ = graph().add("tokens", embedTokens(leading, {}, {}));
            return;
        }
        // The leading tokens may have positions too: none of them, the class token alone, or all.
        const at::Tensor positions = tokensNamed("pos_embed");
        const auto side = static_cast<int64_t>(std::sqrt(positions.size(1)));
        const int64_t placed = positions.size(1) - side * side;
        if (placed > leading_ || hints_.text("input_height") != hints_.text("input_width"))
            refuseVariant(c10::str("pos_embed ", positions.sizes()));
        leading =
            leading.to(at::kFloat) + at::constant_pad_nd(positions.narrow(1, 0, placed), {0, 0, 0, leading_ - placed});
        tokens_ = graph().add(
            "pos_embed", embedTokens(leading, positions.slice(1, placed), positionResizing(weights_.has(registers))));
    }

    /// (1, count, D), however many of those axes are stored.
    [[nodiscard]] at::Tensor tokensNamed(const std::string& name) const {
        const at::IntArrayRef shape = weights_.shape(name);
        if (shape.empty() || shape.size() > 3 || shape.back() != width_)
            refuseVariant(c10::str(name, ' ', shape));
        return weights_.get(name, std::ssize(shape)).reshape({1, -1, width_});
    }

    void addBlock(const std::string& block) {
        const auto scaled = [&](const std::string& name, const std::string& gamma) {
            Convolution layer = weights_.convolution(block + name);
            if (weights_.has(block + gamma))
                layer.scale = weights_.vector(block + gamma, layer.weight.size(0));
            return layer;
        };
        graph().add(block + ".norm1", weights_.layerNorm(block + ".norm1", epsilon_), tokens_);
        graph().add(block + ".attn.qkv", queriesKeysValues(weights_, block + ".attn."));
        if (rotary_)
            graph().add(block + ".attn.rope", rotatePositions(heads_, hints_.number("rope_theta", 100)), {}, patches_);
        graph().add(block + ".attn", attention(heads_));
        const int attended = graph().add(block + ".attn.proj", scaled(".attn.proj", ".ls1.gamma"), {}, tokens_);
        graph().add(block + ".norm2", weights_.layerNorm(block + ".norm2", epsilon_));
        const Convolution narrow = scaled(".mlp.fc2", ".ls2.gamma");
        addWidening(block + ".mlp.", narrow.weight.size(1));
        tokens_ = graph().add(block + ".mlp.fc2", narrow, {}, attended);
    }

    void addWidening(const std::string& mlp, int64_t hidden) {
        const Convolution widen = weights_.convolution(mlp + "fc1");
        if (weights_.has(mlp + "fc1_g.weight")) {
            const int normed = graph().last();
            const int gate = addActivated(graph(), mlp + "fc1_g", weights_.convolution(mlp + "fc1_g"),
                                          source_ == VitSource::Dinov3 ? hints_.text("hidden_act", "silu") : "silu");
            graph().add(mlp + "fc1", widen, normed);
            graph().add(mlp + "gate",
                        Function{[](const at::Tensor& map, const at::Tensor& other, const Function::Tensors&) {
                            return map * other;
                        }},
                        {}, gate);
        } else if (widen.weight.size(0) == 2 * hidden) {
            graph().add(mlp + "fc1", widen);
            graph().add(mlp + "gate", gatedUnit());
        } else {
            addActivated(graph(), mlp + "fc1", widen, activation_);
        }
    }

    void markGrid(const std::string& name) {
        graph().add(name, patchGrid(), tokens_, patches_);
        graph().markLayer(name);
        if (weights_.has("cls_token"))
            graph().layers.back().tokens = tokens_;
    }

    void addSummary() {
        ClassifierSite& site = description_.site.emplace(ClassifierSite{.ownKey = weights_.storedName("head.weight")});
        const bool normsMean = weights_.has("fc_norm.weight");
        const bool byMean = normsMean || !weights_.has("cls_token") || source_ == VitSource::Clip;
        const bool byAttention = source_ == VitSource::Timm && weights_.has("attn_pool.latent");
        const std::string pooling = hints_.text("global_pool", byAttention ? "map" : byMean ? "avg" : "token");
        if ((pooling != "avg" && pooling != "token") || weights_.fileMentions("pre_logits."))
            return;
        const at::IntArrayRef classifier = weights_.shape("head.weight");
        const bool both = !classifier.empty() && classifier.back() == 2 * width_;
        graph().add("summary", summaryToken(leading_, both || pooling == "token", both || pooling == "avg"), tokens_);
        if (normsMean)
            graph().add("fc_norm", weights_.layerNorm("fc_norm", epsilon_));
        site.width = both ? 2 * width_ : width_;
    }

    const Weights& weights_;
    VitSource source_;
    const Hints& hints_;
    Convolution embedding_;
    int64_t width_;
    bool rotary_, clip_, dinov2_;

    int64_t heads_ = 0;
    double epsilon_ = 0;
    std::string activation_;

    Description description_;
    int patches_ = 0, tokens_ = 0; ///< Nodes.
    int64_t leading_ = 0;
};

} // namespace

std::optional<Description> describeTransformer(const Weights& weights, const Hints& hints) {
    const std::optional<NamedVit> named = withTimmNames(weights);
    return named ? std::optional(VitBuilder(*named, hints).describe()) : std::nullopt;
}

} // namespace rootscope
