"""Pipecat's local path, with its own defaults, on a recording at the pace of a clock.

It runs in Pipecat's environment, and imports nothing of ours. Arguments: a 16 kHz WAV, a Whisper folder
and a language. It prints one line of JSON for each final transcript.
"""

import asyncio
import json
import sys
import time
import wave

_RATE = 16_000
_FRAME = _RATE // 100


async def main(recording: str, model: str, language: str) -> None:
    from pipecat.audio.vad.silero import SileroVADAnalyzer
    from pipecat.frames.frames import EndFrame, InputAudioRawFrame, TranscriptionFrame
    from pipecat.pipeline.pipeline import Pipeline
    from pipecat.pipeline.worker import PipelineParams, PipelineWorker
    from pipecat.processors.audio.vad_processor import VADProcessor
    from pipecat.services.whisper.stt import WhisperSTTService
    from pipecat.transcriptions.language import Language
    from pipecat.workers.runner import WorkerRunner

    settings = WhisperSTTService.Settings(model=model, language=Language(language))
    recogniser = WhisperSTTService(device="cpu", compute_type="int8", settings=settings)
    pipeline = Pipeline([VADProcessor(vad_analyzer=SileroVADAnalyzer()), recogniser])
    worker = PipelineWorker(pipeline, params=PipelineParams(audio_in_sample_rate=_RATE), enable_rtvi=False)
    started = time.monotonic() + 2

    async def report(_: object, frame: TranscriptionFrame) -> None:
        print(json.dumps({"t": time.monotonic() - started, "text": frame.text}), flush=True)

    async def speak() -> None:
        with wave.open(recording) as sound:
            while frame := sound.readframes(_FRAME):
                await asyncio.sleep(started + sound.tell() / _RATE - time.monotonic())
                await worker.queue_frame(InputAudioRawFrame(frame, _RATE, 1))
        await worker.queue_frame(EndFrame())

    worker.set_reached_downstream_filter((TranscriptionFrame,))
    worker.add_event_handler("on_frame_reached_downstream", report)
    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await asyncio.gather(runner.run(), speak())


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
