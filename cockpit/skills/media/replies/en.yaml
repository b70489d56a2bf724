version: 1

phrases:
  cause_nothing_playing: nothing is playing
  do_media_play_music: play music
  do_media_play_music_titled: play {title}
  do_media_play_news: play the news
  do_media_play_audiobook: play the audiobook
  do_media_next: skip to the next track
  do_media_previous: go back a track
  do_media_pause: pause playback
  do_media_resume: resume playback
  do_media_now_playing: find out what is playing
  done_media_play_music: playing music
  done_media_play_music_titled: playing {title}
  done_media_play_news: playing the news
  done_media_play_news_titled: playing {title}
  done_media_play_audiobook: playing your audiobook
  done_media_play_audiobook_titled: playing {title}
  done_media_next: here is the next track
  done_media_previous: here is the previous track
  done_media_pause: playback is paused
  done_media_resume: playback has resumed
  done_media_now_playing: what is playing has no title
  done_media_now_playing_titled: this is {title}
  do_media_replay: play this again
  do_media_shuffle_on: turn on shuffle
  do_media_shuffle_off: turn off shuffle
  do_media_repeat_track: repeat this track
  do_media_repeat_all: repeat the playlist
  do_media_repeat_off: turn off repeat
  done_media_replay: playing it from the start
  done_media_shuffle_on: shuffle is on
  done_media_shuffle_off: shuffle is off
  done_media_repeat_track: this track is on repeat
  done_media_repeat_all: the playlist is on repeat
  done_media_repeat_off: repeat is off
  done_media_play_music_radio: the radio is on
  done_media_play_music_bluetooth: playing from Bluetooth
  done_media_next_radio: here is the next station
  done_media_previous_radio: here is the previous station
