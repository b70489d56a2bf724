"""Opens an ONNX model so that it shares the processor and the memory politely."""

from pathlib import Path
from typing import Any

from cockpit.models.errors import DamagedModel


def open_session(model: Path, threads: int, small: bool = False) -> Any:
    import onnxruntime as runtime

    options = runtime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    # Spinning threads gain nothing on idle cores, and take busy ones from the echo canceller.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Each of these would hold on to the most memory that any run has needed.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = options.enable_mem_reuse = small
    options.log_severity_level = 4
    try:
        return runtime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # Its own errors share no narrower base.
        raise DamagedModel(f"{model} can't be loaded. Run `cockpit models fetch` to replace it.") from error
