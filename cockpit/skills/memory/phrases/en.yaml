# The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

sentences:
  - means: forget
    arguments: {kind: place, name: home}
    say: <erase> (<the> [saved] home [address]|where i live|my address)
  - means: forget
    arguments: {kind: place, name: work}
    say: <erase> (<the> [saved] (work|office) [address]|where i work)
  - means: forget
    arguments: {kind: contact, name: emergency}
    say: <erase> <the> emergency contact
  - means: forget
    arguments: {kind: contact}
    say: ["<erase> [all] <the> contacts", "<erase> [the] contact {name}", "<erase> (the <number> (of|for) {name}|{name} [phone] number|{name} from my contacts)"]
  - means: forget
    arguments: {kind: preference}
    say: <erase> [{_}] (preference|preferences)|<erase> my (usual|preferred|favorite|favourite) (temperature|volume|fan speed)
  - means: forget
    say: <erase> (everything [you know] about me|[all] [of] my [saved|stored] (data|information|personal data|details)|[all] [of] your (memory|memories)|everything you (remember|know)|all about me)|forget (everything|me)
  - means: recall
    arguments: {kind: place, name: home}
    say: (whats|what is|tell me) my [home] address|(where is|wheres) [my] home|where do i live
  - means: recall
    arguments: {kind: place, name: work}
    say: (whats|what is|tell me) my (work|office) address|(where is|wheres) [my] (work|office)|where do i work
  - means: recall
    arguments: {kind: contact, name: emergency}
    say: (who is|whos|what is|whats) my emergency contact
  - means: recall
    arguments: {kind: contact}
    say: ["(whats|what is) {name} phone number", "(what|which) contacts (do you (know|remember|have)|have you saved)|list my contacts"]
  - means: recall
    arguments: {kind: preference}
    say: (what are|list|tell me) my preferences|(whats|what is) my (usual|preferred|favorite|favourite) (temperature|volume|fan speed)|what (temperature|volume) do i like
  - means: recall
    say: what (do you (know|remember)|have you (saved|stored|remembered)) about me|what do you remember|what have you (saved|remembered)|show [me] my data
  - means: remember
    arguments: {kind: place, name: home}
    say:
      - (remember|note) [that] [,] ([my] home [address] is [at]|i live (at|in|on)|my address is) {value}
      - (my home [address] is [at]|home is at|(set|change|update) [my] home [address] (to|as)) {value}|(save|set|remember) {value} as [my] home [address]
  - means: remember
    arguments: {kind: place, name: work}
    say:
      - (remember|note) [that] [,] ([my] (work|office) [address] is [at]|i work (at|in|on)) {value}
      - (my (work|office) (address is|is at)|(set|change|update) [my] (work|office) [address] (to|as)) {value}|(save|set|remember) {value} as [my] (work|office) [address]
  - means: remember
    arguments: {kind: place}
    say: remember [that] {name} is at {value}
  - means: remember
    arguments: {kind: contact, name: emergency}
    say: ([remember [that]] my emergency contact is|(set|change) [my|the] emergency contact (to|as)) {value}|(make|set|save) {value} [as] my emergency contact
  - means: remember
    arguments: {kind: contact}
    say: ["[remember [that]|save] {name} <number> (is|as) {number}", "save {number} as {name}"]
