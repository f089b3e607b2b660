"""Turns a BERT sentence model into an 8-bit ONNX graph, a table of tokens and a tokenizer."""

import json
import re
from pathlib import Path

import numpy as np

from media.graphs import GraphBuilder, Weights

# The model knows fifty languages, and its whole tokenizer would take a few hundred megabytes.
# Text in these letters is cut into the same pieces without the rest.
_KEPT_PIECE = re.compile("[ -ÿ▁’]+")
# Of twelve. The top ones keep a sentence's topic, and lose who asks what of whom.
_LAYERS = 8


def convert(safetensors: Path, config: Path, tokenizer: Path, folder: Path) -> None:
    sizes, weights = json.loads(config.read_bytes()), Weights(safetensors)
    with (folder / "encoder.data").open("wb") as data:
        graph = GraphBuilder(weights, sizes["hidden_size"], data)
        _encoder(graph, sizes)
    graph.save(folder / "encoder.onnx")
    first_segment = weights["embeddings.token_type_embeddings.weight"][0]
    np.save(
        folder / "positions.npy", weights["embeddings.position_embeddings.weight"] + first_segment
    )

    cutter = json.loads(tokenizer.read_bytes())
    pieces = cutter["model"]["vocab"]
    kept = [at for at, (piece, _) in enumerate(pieces) if _KEPT_PIECE.fullmatch(piece)]
    cutter["model"]["vocab"] = [pieces[at] for at in kept]
    # The marks of a sentence's ends come first, and so keep their numbers.
    cutter |= {"added_tokens": [], "padding": None}
    (folder / "tokenizer.json").write_text(json.dumps(cutter), "utf-8")
    start, table = 0, []
    for rows in weights.rows("embeddings.word_embeddings.weight"):
        table.append(rows[np.isin(np.arange(start, start + len(rows)), kept)].astype(np.float16))
        start += len(rows)
    np.save(folder / "tokens.npy", np.concatenate(table))


def _encoder(graph: GraphBuilder, sizes: dict[str, int]) -> None:
    """Build the encoder. Its mask lets one pass take several sentences, end to end."""
    head_width, epsilon = graph.width // sizes["num_attention_heads"], sizes["layer_norm_eps"]
    x, mask = graph.input("tokens", 2), graph.input("mask", 2)
    x = graph.norm(x, "embeddings.LayerNorm", epsilon=epsilon)
    for index in range(_LAYERS):
        layer = f"encoder.layer.{index}"
        parts = (f"{layer}.attention.self.{part}" for part in ("query", "key", "value"))
        qkv = [graph.in_heads(each, head_width) for each in graph.linear(x, *parts)]
        (y,) = graph.linear(
            graph.attention(qkv, head_width, mask), f"{layer}.attention.output.dense"
        )
        x = graph.norm(
            graph.op("Add", x, y), f"{layer}.attention.output.LayerNorm", epsilon=epsilon
        )
        (wide,) = graph.linear(x, f"{layer}.intermediate.dense")
        (y,) = graph.linear(graph.gelu(wide), f"{layer}.output.dense", after_gelu=True)
        x = graph.norm(graph.op("Add", x, y), f"{layer}.output.LayerNorm", epsilon=epsilon)
    graph.output("states", x)
