"""Linear layers of a quantised graph as 1x1 convolutions. With AVX2 alone, OpenVINO runs those in half the time."""

import numpy as np
import openvino as ov
import openvino.opset13 as ops

_ELEMENTWISE = {"Add": ops.add, "Multiply": ops.multiply, "Gelu": ops.gelu, "FakeQuantize": ops.fake_quantize}


def with_convolutions(model: ov.Model) -> ov.Model:
    """Changes the model in place. Tokens stay laid out as a map from one layer to the next, so that steps fuse."""
    maps: dict[str, ov.Node] = {}  # by the name of the node whose tokens they hold
    for node in model.get_ordered_ops():
        if _is_quantised_layer(node, maps):
            source = node.input_value(0)
            twin = _convolution(node, maps.get(source.get_node().get_name()) or _as_map(source))
        elif node.get_type_name() in _ELEMENTWISE and node.input_value(0).get_node().get_name() in maps:
            first, *others = (value.get_node() for value in node.input_values())
            if not all(_is_per_channel(other) for other in others):
                continue
            inputs = maps[first.get_name()], *map(_along_channels, others)
            twin = _ELEMENTWISE[node.get_type_name()](*inputs, **node.get_attributes())
        else:
            continue
        tokens = ops.squeeze(ops.transpose(twin, [0, 2, 3, 1]), [2])
        maps[tokens.get_name()] = twin
        node.output(0).replace(tokens.output(0))
    return model


def _is_quantised_layer(node: ov.Node, maps: dict[str, ov.Node]) -> bool:
    if node.get_type_name() != "MatMul" or node.get_attributes()["transpose_a"]:
        return False
    tokens, weights = node.input_values()
    ranks = len(tokens.get_partial_shape()), len(weights.get_partial_shape())
    source = maps.get(tokens.get_node().get_name(), tokens.get_node())
    return ranks == (3, 2) and source.get_type_name() == "FakeQuantize" and _stored(node) is not None


def _stored(layer: ov.Node) -> tuple[np.ndarray, np.ndarray] | None:
    """The 8-bit weights and their scales, if the layer's weights are the product of those."""
    product = layer.input_value(1).get_node()
    if product.get_type_name() != "Multiply" or product.input_value(0).get_node().get_type_name() != "Convert":
        return None
    levels, scales = product.input_value(0).get_node().input_value(0).get_node(), product.input_value(1).get_node()
    return (levels.data, scales.data) if levels.get_type_name() == scales.get_type_name() == "Constant" else None


def _convolution(layer: ov.Node, cells: ov.Node) -> ov.Node:
    by_output = (array if layer.get_attributes()["transpose_b"] else array.T for array in _stored(layer) or ())
    levels, scales = (ops.constant(np.ascontiguousarray(array[..., None, None])) for array in by_output)
    return ops.convolution(cells, ops.multiply(ops.convert(levels, "f32"), scales), [1, 1], [0, 0], [0, 0], [1, 1])


def _as_map(tokens: ov.Output) -> ov.Node:
    return ops.transpose(ops.unsqueeze(tokens, [2]), [0, 3, 1, 2])


def _is_per_channel(node: ov.Node) -> bool:
    return node.get_type_name() == "Constant" and node.data.size == (node.data.shape or (1,))[-1]


def _along_channels(constant: ov.Node) -> ov.Node:
    return ops.constant(constant.data.reshape(1, -1, 1, 1).copy())
