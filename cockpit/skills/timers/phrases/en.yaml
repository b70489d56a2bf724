# The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

sentences:
  - means: timers
    arguments: {action: cancel}
    say: (cancel|delete|clear|remove|stop) [{_}] <timer> [(for|on) {_}]
  - means: timers
    arguments: {action: list}
    say: (list|show|show me|check|what are|any|are there any|do i have any) [all] <the> [active] <timer>|(what|which) <timer> (do i have|are set|are running|are there|is set) [set]|timer status|(whats|what is) scheduled
  - means: unsupported
    say: (set|start|pause|resume) [a|an|the|my] (timer|alarm|reminder) [{_}]|remind me {_}

# These count only just after a timer was set.
intents:
  timers.cancel: "[no|actually|on second (thought|thoughts)] (cancel|scrap|forget|undo) (that|it)"
  timers.change: "[no|actually|sorry] (make (that|it)|change (that|it) to|i (said|meant)) {length} [instead]"
