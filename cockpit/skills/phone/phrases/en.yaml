# The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

sentences:
  - tool: phone_call
    arguments: {action: answer}
    say: (answer|pick up) [it|<the> (call|phone)]|(accept|take) <the> call|pick it up
  - tool: phone_call
    arguments: {action: reject}
    say: (reject|decline) [it|<the> call]|(ignore|refuse) <the> call|dont answer [it|<the> (call|phone)]|send (it|them) to voicemail
  - tool: phone_call
    arguments: {action: hang_up}
    say: hang up [<the> (call|phone)]|(end|stop|cancel|drop|disconnect) <the> [phone] call
  - means: missing
    tool: phone_call
    arguments: {slot: contact, action: call_contact}
    say: call|make a [phone] call|call (someone|somebody)
  - means: missing
    tool: phone_call
    arguments: {slot: number, action: call_number}
    say: dial|(dial|call) a number
  - means: nothing
    say: (call|phone|ring) (me|it|you|yourself|that|this|him|her|them|us|of|is|was|in|out|off|a|an|volume|calls|number|down|up) [{_}]|dial (it|down|up|the|back) [{_}]
  - tool: phone_call
    say: ["<call> [the number|number] {number} [now|right now]", "<call> {contact} [back|now|right now|on (his|her|their) (mobile|cell|phone)]", "give {contact} a (call|ring)"]
