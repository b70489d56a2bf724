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
