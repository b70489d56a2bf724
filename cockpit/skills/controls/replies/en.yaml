# What is declined, by its topic.
version: 1

phrases:
  lacks_messages: Sorry, I cannot send or read messages
  lacks_weather: Sorry, I cannot get the weather without a network
  lacks_calendar: Sorry, I cannot see your calendar
  lacks_reminders: Sorry, I cannot set reminders or alarms
  lacks_knowledge: Sorry, I cannot answer that without a network
  lacks_jokes: Sorry, I cannot do jokes, stories or games without a network
  lacks_driving: Sorry, I cannot work the driving controls or the driver assistance
  lacks_cameras: Sorry, I cannot work the parking or security cameras
  lacks_map: Sorry, I cannot change the map's view
  lacks_road: Sorry, I have no such details of the road ahead
  lacks_place_details: Sorry, I have no details of places, such as prices, hours or availability
  lacks_location: Sorry, I cannot name, save or share our location
  lacks_charging: Sorry, I cannot start, stop or time the charging, but I can set its limit
  lacks_favourites: Sorry, I cannot save favourites, edit playlists or show lyrics
  lacks_seek: Sorry, I cannot fast forward, rewind or change the speed
  lacks_equaliser: Sorry, I cannot change the tone or the balance of the sound
  lacks_films: Sorry, I cannot open films or apps
  lacks_call_controls: Sorry, I cannot hold, mute or transfer a call
  lacks_call_log: Sorry, I cannot see your call history or voicemail
  lacks_home: Sorry, I cannot control anything at home
  lacks_orders: Sorry, I cannot book, order or pay for anything
  lacks_settings: Sorry, I cannot change that setting by voice
  lacks_washers: Sorry, I cannot work the washers or a rear wiper
  lacks_equipment: Sorry, that is not something that I can operate in this car
  lacks_unreported: Sorry, the car does not report that to me
