# Copy this to ~/.config/cockpit/config.yaml. Every key is optional, and paths are relative to the file.
version: 1

language: auto                  # zh, en, or auto to tell them apart in each turn
# vehicle: 127.0.0.1:50051      # the vehicle's gRPC service
# profile: my-car.yaml          # its signals
# guardrails: guardrails/       # policy.yaml, and invariants of your own
# tools: tools_schema/          # replaces the shipped tools
# phrases: phrases/             # adds to what is understood and said, and to the scenes
# contacts: contacts.vcf
# models: ~/.cache/cockpit/models
# recogniser: whisper-base      # a name from `cockpit models list`, or a folder
# state: ~/.local/state/cockpit # the journal and the memory

audio:
  # microphone: USB             # part of a name that `cockpit doctor` lists
  # loudspeaker: pulse
  seat: unknown                 # set it only if the microphone hears one seat alone
  end_of_turn_ms: 550           # the silence that ends a command
  follow_up_s: 6                # how long after a reply no wake word is needed; 0 for never
