"""No GPU is needed: ONNX Runtime is told of one, and the GPU's graphs are run on the CPU."""

import numpy as np
import onnxruntime
import pytest

from app.core.settings import load_settings
from media.hearing import device
from media.hearing.decoding import Decoding, Hypothesis
from media.hearing.whisper import Whisper

pytestmark = pytest.mark.filterwarnings("ignore:Specified provider")


def test_a_gpu_build_without_a_card_falls_back_to_the_cpu(monkeypatch, caplog):
    offered = ["CUDAExecutionProvider", "CPUExecutionProvider"]
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: offered)
    assert not device.has_gpu.__wrapped__()
    assert "no usable GPU" in caplog.text


def test_the_graphs_for_a_gpu_hear_what_those_for_a_cpu_do(
    listener, say, cache_folder, tmp_path, monkeypatch
):
    def scores(cache):
        models, vocabulary = load_settings().model_store, listener.careful.vocabulary
        model = Whisper(models, "openai/whisper-base", vocabulary, cache, 1)
        decoding = Decoding(model, model.encode(say("good morning"))[0], 0.8)
        return list(
            decoding.score([Hypothesis("good morning", "en"), Hypothesis("good", "en")]).values()
        )

    on_cpu, asked, real = scores(cache_folder), [], onnxruntime.InferenceSession

    def without_a_card(graph, options, providers):
        asked.append(providers[0][0])
        return real(graph, options, providers=providers[1:])

    monkeypatch.setattr(device, "has_gpu", lambda: True)
    monkeypatch.setattr(onnxruntime, "InferenceSession", without_a_card)
    np.testing.assert_allclose(scores(tmp_path), on_cpu, rtol=0.2, atol=0.3)
    assert asked == ["CUDAExecutionProvider"] * 3
