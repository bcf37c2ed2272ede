"""DeBERTa-v3 with its classifier, as an ONNX graph.

It computes what transformers does, with less work:

- Tokens are packed end to end. Only attention sees a padded grid of pairs × length.
- Each layer's position keys and queries are computed here, once, and a batch uses only the
  rows for the distances that occur in it.
- The last layer runs only for each pair's first token, which is all that the classifier reads.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from entails.neural.config import Config
from entails.neural.layout import Layout, Queries
from entails.neural.products import Floats, Parameters, Products

ReadTensor = Callable[[str], NDArray[Any]]


class Deberta:
    """`Layout` describes what the graph takes, and `products` makes its large matrix products."""

    def __init__(self, products: Products, config: Config, read_tensor: ReadTensor) -> None:
        self.products = products
        self.graph = graph = products.graph
        self.exact = Products(graph)  # for one token a pair, where rounding would save nothing
        self.config = config
        self.read_tensor = read_tensor
        self.positions = self._position_embeddings()
        self.layout = Layout(graph, config)

    def probabilities(self) -> str:
        hidden = self._embed(self.layout.tokens)
        *inner, last = (f"deberta.encoder.layer.{n}" for n in range(self.config.layers))
        for layer in inner:
            hidden = self._layer(layer, hidden, hidden, self.layout.every_token, self.products)
        first = self.graph.node("Gather", hidden, self.layout.first_tokens)
        queries = self.layout.first_token_only
        return self._classify(self._layer(last, first, hidden, queries, self.exact))

    def _embed(self, tokens: str) -> str:
        graph = self.graph
        table = self.read_tensor("deberta.embeddings.word_embeddings.weight")
        if table.dtype != np.float16:  # Half precision stays so on disk: it is half the file.
            table = table.astype(np.float32, copy=False)
        rows = graph.node("Gather", graph.weight(table), tokens)
        embedded = graph.node("Cast", rows, to=TensorProto.FLOAT)
        return self._normalize("deberta.embeddings.LayerNorm", embedded)

    def _layer(
        self, name: str, attending: str, hidden: str, queries: Queries, products: Products
    ) -> str:
        attended = self._attend(f"{name}.attention.self", attending, hidden, queries)
        mixed = self._add_and_normalize(f"{name}.attention.output", attended, attending, products)
        expanded = products.gelu(name, mixed, self._parameters(f"{name}.intermediate.dense"))
        return self._add_and_normalize(f"{name}.output", expanded, mixed, products)

    def _attend(self, name: str, attending: str, hidden: str, queries: Queries) -> str:
        graph, layout = self.graph, self.layout
        query_parameters = self._parameters(f"{name}.query_proj")
        key_parameters = self._parameters(f"{name}.key_proj")
        value_parameters = self._parameters(f"{name}.value_proj")
        # Every term of the score has one query in it, so the scale goes into their weights.
        scale = np.float32((3 * self.config.head_width) ** -0.5)
        query_parameters = (query_parameters[0] * scale, query_parameters[1] * scale)

        if attending == hidden:
            projections = query_parameters, key_parameters, value_parameters
            query, key, value = self.products.of(name, hidden, *projections)
        else:
            (query,) = self.exact.of(name, attending, query_parameters)
            key, value = self.products.of(name, hidden, key_parameters, value_parameters)
        query = self._by_head(query, queries.to_grid)
        key, value = (self._by_head(each, layout.every_token.to_grid) for each in (key, value))

        scores = graph.node("FusedMatMul", query, key, transB=1)
        for term in (
            self._position_scores(query, key_parameters, queries.by_query),
            self._position_scores(key, query_parameters, queries.by_key),
        ):
            scores = graph.node("Add", scores, graph.node("Reshape", term, queries.scores_shape))
        shares = graph.node("Softmax", graph.node("Add", scores, layout.mask), axis=-1)
        heads = graph.reshape(graph.node("MatMul", shares, value), -1, self.config.head_width)
        return graph.reshape(graph.node("Gather", heads, queries.from_grid), -1, self.config.width)

    def _by_head(self, packed: str, to_grid: str) -> str:
        """(tokens, width) → (heads, pairs, length, head width): pad and transpose in one copy."""
        rows = self.graph.reshape(packed, -1, self.config.head_width)
        return self.graph.node("Gather", rows, to_grid)

    def _position_scores(self, content: str, projection: Parameters, index: str) -> str:
        """Score each token against each distance, then pick the one for each query and key."""
        graph, config = self.graph, self.config
        weight, bias = projection
        table = (self.positions @ weight.T + bias).reshape(-1, config.heads, config.head_width)
        used = graph.node("Slice", graph.weight(table.transpose(1, 2, 0)), *self.layout.used_rows)
        scores = graph.node(
            "MatMul", graph.reshape(content, config.heads, -1, config.head_width), used
        )
        by_pair = graph.node("Reshape", scores, self.layout.row_per_head_and_pair)
        return graph.node("GatherElements", by_pair, index, axis=2)

    def _add_and_normalize(self, name: str, value: str, residual: str, products: Products) -> str:
        # onnxruntime's fused SkipLayerNormalization is six times slower than these two steps.
        (projected,) = products.of(name, value, self._parameters(f"{name}.dense"))
        return self._normalize(f"{name}.LayerNorm", self.graph.node("Add", projected, residual))

    def _normalize(self, name: str, value: str) -> str:
        gain, bias = map(self.graph.weight, self._parameters(name))
        return self.graph.node("LayerNormalization", value, gain, bias, epsilon=self.config.epsilon)

    def _classify(self, first_tokens: str) -> str:
        weight, bias = self._parameters("classifier")
        rows = list(self.config.label_rows)
        pooled = self.exact.gelu("pooler", first_tokens, self._parameters("pooler.dense"))
        (logits,) = self.exact.of("classifier", pooled, (weight[rows], bias[rows]))
        return self.graph.node("Softmax", logits, axis=-1)

    def _position_embeddings(self) -> Floats:
        table = self.read_tensor("deberta.encoder.rel_embeddings.weight").astype(np.float32)
        gain, bias = self._parameters("deberta.encoder.LayerNorm")
        deviation = np.sqrt(table.var(axis=1, keepdims=True) + self.config.epsilon)
        normalized = (table - table.mean(axis=1, keepdims=True)) / deviation
        return np.asarray(normalized * gain + bias, np.float32)

    def _parameters(self, name: str) -> Parameters:
        return (
            self.read_tensor(f"{name}.weight").astype(np.float32),
            self.read_tensor(f"{name}.bias").astype(np.float32),
        )
