"""Compares ukernel's decoding and encoding with the gguf package's, bit for bit. tests/gguf/run calls it."""

import subprocess
import sys
from collections import Counter

import numpy as np
from gguf import GGML_QUANT_SIZES, GGMLQuantizationType, GGUFReader, quants

FORMATS = ["Q8_0", "Q4_0", "Q4_1", "Q5_0", "Q5_1", "Q4_K", "Q5_K", "Q6_K", "F32", "F16", "BF16"]
ENCODED = ["Q8_0", "Q4_0"]
COLS = 256


def ours(command: str, verb: str, name: str, data: bytes) -> bytes:
    return subprocess.run([command, verb, name, str(COLS)], input=data, stdout=subprocess.PIPE, check=True).stdout


def main(command: str, models: list[str]) -> int:
    checked: Counter[str] = Counter()
    wrong: Counter[str] = Counter()

    def compare(what: str, found: bytes, expected: bytes, unit: str) -> None:
        checked[what] += len(expected) // np.dtype(unit).itemsize
        wrong[what] += int(np.count_nonzero(np.frombuffer(found, unit) != np.frombuffer(expected, unit)))

    def check(source: str, name: str, data: bytes) -> None:
        weights = quants.dequantize(np.frombuffer(data, np.uint8), GGMLQuantizationType[name])
        compare(f"weights decoded from {name}, {source}", ours(command, "decode", name, data), weights.tobytes(), "u4")
        if source != "random bytes" and name in ("F32", "F16", "BF16"):
            for target in ENCODED:
                expected = quants.quantize(weights, GGMLQuantizationType[target]).tobytes()
                found = ours(command, "encode", target, weights.tobytes())
                compare(f"bytes encoded as {target}, {source}", found, expected, "u1")

    np.seterr(all="ignore")
    rng = np.random.default_rng(1)
    for name in FORMATS:
        length, size = GGML_QUANT_SIZES[GGMLQuantizationType[name]]
        check("random bytes", name, rng.bytes(50_000 * COLS // length * size))
    check("random weights", "F32", rng.standard_normal(4000 * COLS, np.float32).tobytes())
    for model in models:
        for tensor in GGUFReader(model).tensors:
            if tensor.tensor_type.name in FORMATS and tensor.n_elements % COLS == 0:
                check("the models", tensor.tensor_type.name, tensor.data.tobytes())

    for what, count in checked.items():
        print(f"{wrong[what]} of {count} differ: {what}")
    return int(any(wrong.values()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
