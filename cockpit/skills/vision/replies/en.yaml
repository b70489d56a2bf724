version: 1

phrases:
  limit_on_sign: The sign that I saw says {sign} {unit}.
  limit_differs: The sign that I saw says {sign} {unit}. The map says {map}, but go by the sign, and watch your speed.
  limit_several: I saw signs for {limits} {unit}, so go by the one for your lane.
  limit_on_map: The map says {map} {unit}, and I have not seen a sign lately.
  limit_kmh: kilometres an hour
  limit_mph: miles an hour
  limit_unknown: I have not seen a sign lately, and the map has no limit.
  colour_red: red
  colour_amber: amber
  colour_green: green
  colour_blue: blue
  light_named: the {colour} {name}
  light_nameless: light that I do not know
  light_is: That is {light}.
  light_unknown: A light is on in {colour}, but I do not know its icon.
  light_stop: Stop as soon as it is safe.
  light_soon: You can drive on, but see to it soon.
  light_act: Please see to it now.
  light_none: It is only for information.
  light_as_stop: Red usually means stop as soon as it is safe.
  light_as_soon: Amber usually means have it checked soon.
  light_as_none: That colour is usually only for information.
  light_some_stop: One of them means stop as soon as it is safe.
  light_which: I see {lights}; which one do you mean?
  light_question: What does the {name} mean?
  light_unlit: I see no warning light on.
  light_unseen: I cannot see the dashboard, as {cause}, so please describe the light.
  camera_elsewhere: no camera faces that way
  camera_absent: no camera is connected
  camera_off: the cameras are switched off
  camera_dead: the camera gives no picture
  camera_stale: the picture is out of date
  camera_covered: the camera is covered
  camera_dark: the picture is too dark
  camera_blurred: the picture is blurred
  camera_of_driver: the driver camera
  camera_of_cabin: the cabin camera
  camera_of_cluster: the dashboard camera
  camera_of_road: the road camera
  camera_is_dead: "{camera} gives no picture, and I will keep trying it"
  camera_is_covered: "{camera} is covered"
  camera_is_ok: "{camera} is back"
  rest_suggestion: you look tired, so please think about stopping for a rest
  sight_unseen: I cannot see that, as {cause}
  sight_no_screen: I cannot see the screen
  sight_screen_private: this screen may be private, so I will not capture it
  sight_voice_only: in voice-only mode I use no pictures
  sight_needs_cloud: that takes the cloud model, which I cannot use just now
  sight_model_blind: this cloud model takes no pictures
  sight_may_i_road: That needs a picture of the road to go to the cloud model. Is that all right for this drive?
  sight_may_i_screen: That needs a picture of the screen to go to the cloud model. Is that all right for this drive?
  sight_not_sent: OK, no picture is sent
  sight_driver_only: that is for the driver to decide
  sight_snapshot: snapshot {number}
  sight_clip: clip {number}
  sight_took_snapshot: I've kept that as {name}
  sight_took_clip: I've kept the last {seconds} seconds as {name}, which ends there
  sight_few_left: there is room for {count} more
  sight_album_full: there is no room for more pictures, so please delete some
  sight_from: this is from {name}
  sight_from_earlier: this is from the earlier picture
  sight_not_kept: I kept no picture of that
  sight_deleted: I've deleted {name}
  sight_was_deleted: "{name} has been deleted"
  sight_no_such: there is no {name}
  sight_cameras_on: I am starting the cameras
  sight_cameras_off: the cameras are off
  sight_rest_on: rest suggestions are on
  sight_rest_off: rest suggestions are off
  sight_mode_live: "live mode: once you allow pictures, every question goes with one of the road"
  sight_mode_on_event: "on-request mode: I use a picture only when you ask about one"
  sight_mode_snapshot: "snapshot mode: when you ask, I take a numbered picture"
  sight_mode_clip: "clip mode: when you ask, I keep the last few seconds"
  sight_mode_voice_only: "voice-only mode: no picture is sent"
