# The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

intents:
  phone.redial: redial [the last number|that]|(call|ring|phone|dial|try) (him|her|them|that number) (back|again)|(call|dial) (again|the last number)

sentences:
  - tool: phone_call
    arguments: {action: answer}
    say: (answer|pick up) [it|<the> (call|phone)]|(accept|take) <the> call|pick it up
  - tool: phone_call
    arguments: {action: reject}
    say: (reject|decline) [it|<the> call]|(ignore|refuse) <the> call|dont answer [it|<the> (call|phone)]|send (it|them) to voicemail
  - tool: phone_call
    arguments: {action: hang_up}
    say: hang up [<the> (call|phone)]|(end|stop|cancel|drop|disconnect|finish|cut|kill|terminate) <the> [phone] call|put the phone down|ring off|hang up on (him|her|them)
  - means: missing
    tool: phone_call
    arguments: {slot: contact, action: call_contact}
    say: call|make a [phone] call|call (someone|somebody)
  - means: missing
    tool: phone_call
    arguments: {slot: number, action: call_number}
    say: dial|(dial|call) a number
  - means: nothing
    say: (call|phone|ring) (me|it|you|yourself|that|this|him|her|them|us|of|is|was|in|out|off|a|an|volume|calls|number|down|up) [{_}]|dial (it|down|up|the|back) [{_}]|(i need|i want|id like|let me) [to] (speak|talk) (to|with) (you|him|her|them|someone|somebody|a {_}) [{_}]
  - tool: phone_call
    say: ["<call> [the number|number] {number} [now|right now]", "<call> {contact} [back|now|right now|on (his|her|their) (mobile|cell|phone)]", "give {contact} a (call|ring|bell|buzz)", "get [me] {contact} on the (phone|line)", "(i need|i want|id like|let me) [to] (speak|talk) (to|with) {contact}", "put me through to {contact}"]
