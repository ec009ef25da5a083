"""Trains the skinning network on the samples that `bench-skin samples` wrote.

Usage: train.py SAMPLES OUT.safetensors [--hold-out PREFIX...]
The layers, and their order in the file, are those of core/rigging/skin/learned.cpp.
"""

import argparse
import json
import struct
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
SLOTS, FEATURES, FIRST, SECOND = 8, 50, 64, 32
SAMPLE = np.dtype([("features", "<f4", (SLOTS, FEATURES)), ("targets", "<f4", SLOTS)])
SHAPES = [(FEATURES, FIRST), (FIRST,), (FIRST, SECOND), (FIRST, SECOND), (SECOND,), (SECOND,), (FEATURES,)]
LOG_HEAT = 1  # The column whose direct weight starts, and decays, to where the network gives bone heat.
BATCH = 256
AS_IT_IS = 700  # A file's first samples are of the unchanged character, every other one drawn by vertex.
FIRST_TRAIT = 28  # From here on, features describe the bone or the vertex alone, and invite learning them by heart.


def layers(flat: Array) -> list[Array]:
    ends = np.cumsum([np.prod(shape) for shape in SHAPES])
    return [part.reshape(shape) for part, shape in zip(np.split(flat, ends[:-1]), SHAPES, strict=True)]


def forward(flat: Array, features: Array, present: Array) -> tuple[Array, Array, Array, Array]:
    encode, encode_bias, own, context, judge_bias, score, direct = layers(flat)
    encoded = np.maximum(features.reshape(-1, FEATURES) @ encode + encode_bias, 0)
    mean = np.matmul(features[:, None, :, 0], encoded.reshape(-1, SLOTS, FIRST))[:, 0]
    judged = np.maximum((encoded @ own).reshape(-1, SLOTS, SECOND) + (mean @ context + judge_bias)[:, None], 0)
    scores = (judged.reshape(-1, SECOND) @ score + features.reshape(-1, FEATURES) @ direct).reshape(-1, SLOTS)
    scores[~present] = -1e4
    weights = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -30))
    return weights / weights.sum(1, keepdims=True), encoded, mean, judged


def gradient(flat: Array, features: Array, targets: Array, entropy_share: float) -> Array:
    """Of a softened L1 distance plus a share of cross-entropy, which keeps the blends smooth."""
    _, _, own, context, _, score, _ = layers(flat)
    weights, encoded, mean, judged = forward(flat, features, targets >= 0)
    targets = np.maximum(targets, 0)
    slope = np.clip((weights - targets) * 30, -1, 1)
    by_score = weights * (slope - (weights * slope).sum(1, keepdims=True))
    by_score = (by_score + entropy_share * (weights * targets.sum(1, keepdims=True) - targets)) / len(targets)
    by_judged = by_score[..., None] * score * (judged > 0)
    by_bias, by_own = by_judged.sum(1), by_judged.reshape(-1, SECOND)
    by_mean = features[:, :, :1] * (by_bias @ context.T)[:, None]
    by_encoded = (by_own @ own.T + by_mean.reshape(-1, FIRST)) * (encoded > 0)
    parts = [
        features.reshape(-1, FEATURES).T @ by_encoded,
        by_encoded.sum(0),
        encoded.T @ by_own,
        mean.T @ by_bias,
        by_bias.sum(0),
        by_score.ravel() @ judged.reshape(-1, SECOND),
        by_score.ravel() @ features.reshape(-1, FEATURES),
    ]
    return np.concatenate([part.ravel() for part in parts])


def train(characters: dict[str, Array], options: argparse.Namespace) -> Array:
    """AdamW with a cosine rate. A pack's share of the batches grows only with the root of its size."""
    rng = np.random.default_rng(options.seed)
    packs = ["_".join(name.split("_")[:2]) for name in characters]
    chances = np.array([packs.count(pack) ** -0.5 for pack in packs])
    samples = np.stack(list(characters.values()))
    start = [rng.normal(0, shape[0] ** -0.5 if len(shape) == 2 else 0.05, shape).ravel() for shape in SHAPES]
    flat = np.concatenate(start).astype(np.float32)
    prior = np.zeros_like(flat)
    layers(prior)[-1][LOG_HEAT] = 3
    layers(flat)[-1][:] = layers(prior)[-1]
    drift, spread = np.zeros_like(flat), np.zeros_like(flat)
    noise = rng.normal(0, options.noise, (16 * BATCH, SLOTS, FEATURES - FIRST_TRAIT)).astype(np.float32)
    drawn = rng.choice(len(packs), (options.steps, BATCH), p=chances / chances.sum())
    for step in range(1, options.steps + 1):
        batch = samples[drawn[step - 1], rng.integers(samples.shape[1], size=BATCH)]
        features = np.ascontiguousarray(batch["features"])
        features[..., FIRST_TRAIT:] += noise[rng.integers(len(noise) - BATCH) :][:BATCH]
        slope = gradient(flat, features, batch["targets"], options.entropy)
        drift += 0.1 * (slope - drift)
        spread += 0.01 * (slope * slope - spread)
        rate = 0.003 * (1 + np.cos(np.pi * step / options.steps)) * min(1, step / 100)
        scaled = drift / (np.sqrt(spread / (1 - 0.99**step)) + 1e-8)
        flat -= np.float32(rate) * (scaled + options.decay * (flat - prior))
    flat[abs(flat) < 1e-6] = 0  # Dead units decay to denormal numbers, which are slow.
    return flat


def report(title: str, flat: Array, characters: dict[str, Array]) -> None:
    samples = np.concatenate([each[:AS_IT_IS:2] for each in characters.values()])
    targets = np.maximum(samples["targets"], 0)
    unreached = 1 - targets.sum(1)
    learned = forward(flat, samples["features"], samples["targets"] >= 0)[0]
    heat, network = (abs(each - targets).sum(1) + unreached for each in (samples["features"][..., 0], learned))
    print(f"{title}: weight L1 {network.mean():.3f}, heat {heat.mean():.3f}, out of reach {unreached.mean():.3f}")


def save(flat: Array, path: Path) -> None:
    tensor = {"dtype": "F32", "shape": [len(flat)], "data_offsets": [0, flat.nbytes]}
    header = json.dumps({"parameters": tensor}).encode()
    header += b" " * (-len(header) % 8)
    path.write_bytes(struct.pack("<Q", len(header)) + header + flat.astype("<f4").tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--hold-out", nargs="*", default=[], help="packs to leave out and report on, for tuning")
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--decay", type=float, default=0.2)
    parser.add_argument("--noise", type=float, default=0.3)
    parser.add_argument("--entropy", type=float, default=0.15)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    characters = {path.stem: np.fromfile(path, SAMPLE) for path in sorted(options.samples.glob("*.samples"))}
    taught = {name: each for name, each in characters.items() if not name.startswith(tuple(options.hold_out))}
    flat = train(taught, options)
    report("taught", flat, taught)
    for prefix in options.hold_out:
        report(prefix, flat, {name: each for name, each in characters.items() if name.startswith(prefix)})
    save(flat, options.out)


if __name__ == "__main__":
    main()
