"""The normalisations and sketches, as a researcher would write them in PyTorch."""

import torch


def identity_like(a):
    return torch.eye(a.shape[-1], device=a.device, dtype=a.dtype)


def newton_schulz(a, steps):
    trace, identity = a.diagonal(0, -2, -1).sum(-1)[..., None, None], identity_like(a)
    y, z = a / trace, identity
    for _ in range(steps):
        t = 0.5 * (3 * identity - z @ y)
        y, z = y @ t, t @ z
    return y * trace.sqrt(), z / trace.sqrt()


def by_small_gram(x, function):
    if x.shape[-1] < x.shape[-2]:
        return x @ function(x.mT @ x)
    return function(x @ x.mT) @ x


def pseudo_root(x, steps=5):
    return by_small_gram(
        x, lambda gram: newton_schulz(newton_schulz(gram + 1e-7 * identity_like(gram), steps)[0], steps)[1]
    )


def by_svd(x):
    q, s, vt = torch.linalg.svd(x, full_matrices=False)
    return (q * s.sqrt().unsqueeze(-2)) @ vt


def by_eigh(x):
    def inverse_fourth_root(gram):
        values, vectors = torch.linalg.eigh(gram)
        return (vectors * values.clamp_min(1e-7).unsqueeze(-2) ** -0.25) @ vectors.mT

    return by_small_gram(x, inverse_fourth_root)


def decomposition(x):
    """Singular values, and each location's coordinates along the singular directions."""
    tall = x.shape[-1] < x.shape[-2]
    values, vectors = torch.linalg.eigh(x.mT @ x if tall else x @ x.mT)
    values = values.clamp_min(0).sqrt()
    return values.cpu(), ((vectors * values).mT if tall else vectors.mT @ x).cpu()


def describer(pooling, channels, device, by_matrix=False):
    """With `by_matrix`, Tensor Sketch scatters the pooled matrix, which for few channels beats the usual FFTs."""
    hashes = torch.randint(8192, (2, channels), device=device)
    signs = 2.0 * torch.randint(2, (2, {"ts": 1, "rm": 8192, "srm": 256}[pooling], channels), device=device) - 1
    if by_matrix:
        bins, products = ((hashes[0, :, None] + hashes[1]) % 8192).flatten(), signs[0].T * signs[1]

    def describe(features):
        root = pseudo_root(features.flatten(2) / features[0, 0].numel() ** 0.5)
        if by_matrix:
            pooled = root.new_zeros(len(root), 8192).index_add(1, bins, (root @ root.mT * products).flatten(1))
        elif pooling == "ts":
            empty = root.new_zeros(len(root), root.shape[2], 8192)
            a, b = (torch.fft.rfft(empty.index_add(2, hashes[t], root.mT * signs[t])) for t in (0, 1))
            pooled = torch.fft.irfft((a * b).sum(1))
        else:
            a, b = signs[0] @ root, signs[1] @ root
            shifts = range(1 if pooling == "rm" else 32)
            pooled = torch.cat([(a * (b.roll(-t, 1) if t else b)).sum(2) for t in shifts], 1)
        return torch.nn.functional.normalize(pooled.sign() * pooled.abs().sqrt())

    return describe
