# Copy this to ~/.config/cockpit/config.yaml. Every key is optional, and paths are relative to the file.
version: 1

language: auto                  # zh, en, or auto to tell them apart in each turn
# vehicle: 127.0.0.1:50051      # the vehicle's gRPC service, or unix:/PATH; a profile may name its own back ends
# navigation: 127.0.0.1:50053   # docs/vehicle.md
# phone: 127.0.0.1:50054
# android: emulator-5554        # media, navigation and calls through adb
# screen: chromium:127.0.0.1:9222  # or android:SERIAL, or service:HOST:PORT; docs/vehicle.md
# profile: my-car.yaml          # its signals
# guardrails: guardrails/       # policy.yaml, and invariants of your own
# tools: tools_schema/          # replaces the shipped tools
# phrases: phrases/             # adds to what is understood and said, and to the scenes
# contacts: contacts.vcf
# models: ~/.cache/cockpit/models
# recogniser: whisper-base      # a name from `cockpit models list`, a Whisper or sherpa-onnx folder, or a Wyoming address
# second_opinion: whisper-small # asked when the recogniser is unsure; "" for none
# name: Jarvis                  # what the assistant calls itself
# state: ~/.local/state/cockpit # the journal and the memory

# connections:                  # needed for each gRPC address on another host
#   "gateway:50051": {ca: ca.pem, cert: agent.pem, key: agent.key, token_file: token}

voice:
  # zh: zm_yunxi                # a Kokoro speaker, or a voice of the server
  # en: af_heart
  # server: tcp://127.0.0.1:10200  # a Wyoming server

media:
  # player: mpv                 # its MPRIS name, or any
  bus: session                  # system, or unix:path=…
  # music: ~/Music              # also audiobooks and news

monitoring:                     # docs/running.md
  # metrics: 127.0.0.1:9464
  log: text                     # or json, which holds no speech
  log_speech: false

audio:
  # microphone: USB             # part of a name that `cockpit doctor` lists
  # loudspeaker: pulse
  # loopback: whole_mix         # an input that carries all that the car plays
  channels: []                  # such as [driver, passenger, loopback]; empty mixes them all
  cancel_echo: true             # false behind a hardware DSP
  seat: unknown                 # set it only if the microphone hears one seat alone
  wake_word: hey_jarvis         # okay_nabu, hey_mycroft, alexa, or a microWakeWord JSON file
  wake_phrase: 你好贾维斯       # 4 to 8 Chinese characters, or 2 to 4 English words; "" for none
  warm_replies: true            # synthesise the usual replies ahead of time
  end_of_turn_ms: 700           # the silence that ends a turn whose words don't say
  follow_up_s: 8                # how long after a reply no wake word is needed; 0 for never

manual:                         # docs/vehicle.md
  # file: manual.pdf            # or Markdown, chunks, a folder or an index; by default, the last one indexed
  # model: Long Range           # this car's model, where the manual covers several

cameras:                        # docs/vehicle.md
  # driver: /dev/video0         # also cabin, cluster and road: a device, a stream or a file
  mode: on_event                # live, snapshot, clip or voice_only
  suggest_rest: true
  # alerts: 127.0.0.1:50052     # the service that hears of a child left behind

console:                        # docs/testing.md
  enabled: true
  listen: 127.0.0.1:0           # port 0 picks a free one
  ask_first: false              # true captures nothing until an occupant allows it

# mcp:                          # outside tools for the model; docs/cloud.md
#   time: {command: python -m mcp_server_time, read_only: get_current_time}

cloud:                          # docs/cloud.md
  # mode: hybrid                # local, hybrid or cloud; hybrid when there is a key
  provider: openai              # azure, qwen, azure_voice_live, flat, or chat for a text model
  # url: wss://…
  # model: gpt-realtime-2.1
  # voice: marin
  turn_detection: local         # or server
  # key_file: realtime.key      # or key_variable, or token_url
  # persona: persona.yaml
  share_location: false
  # budget_per_day: 2.00        # or budget_per_hour, in the currency of the prices
  # prices: {currency: USD, text_in: 4, text_out: 24, audio_in: 32, audio_out: 64}
