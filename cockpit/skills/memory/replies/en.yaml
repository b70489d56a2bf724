version: 1

phrases:
  cause_memory_failed: I cannot use my memory at the moment, so nothing has changed
  cause_erase_failed: I could not erase all of it, so please try again
  memory_guest: I keep and show nothing for a guest or an unidentified driver
  memory_drivers_only: only the driver can use what I remember
  memory_failed: I cannot use my memory at the moment, so nothing has changed
  memory_empty: I have nothing saved about that
  memory_keep: remember that {fact}
  memory_erase: forget that {fact}
  memory_erase_all: erase everything that I have saved for you
  memory_erase_places: erase your saved places
  memory_erase_contacts: erase your saved contacts
  memory_erase_preferences: erase your preferences
  memory_kept: I will remember that {fact}
  memory_recalled: I remember that {facts}
  memory_recalled_some: I remember that {facts}, and {more} more
  memory_erased: I've erased that
  memory_erased_all: I've erased everything that I had saved for you, but I cannot reach recorded drives, or what the cloud, the navigation and the phone keep
  memory_bad_preference: that is not a possible setting, so I did not save it
  fact: "{name} is {value}"
  fact_place_home: home is {value}
  fact_place_work: work is {value}
  fact_contact_emergency: your emergency contact is {value}
  fact_preference: you like {subject} at {value}
