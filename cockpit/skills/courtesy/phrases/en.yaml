version: 1
intents:
  courtesy.repeat: "[sorry] (say (that|it) again|say again|repeat that|come again|pardon|what (did you [just] say|was that you said))"
  courtesy.thanks: "[great|perfect|lovely] (thanks|thank you|cheers|ta) [a lot|very much|so much]"
  courtesy.hello: (hello|hi|good (morning|afternoon|evening)|morning) [there]
