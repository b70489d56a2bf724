version: 1

phrases:
  cause_nothing_playing: 当前没有播放内容
  do_media_play_music: 播放音乐
  do_media_play_music_titled: 播放{title}
  do_media_play_news: 播放新闻
  do_media_play_audiobook: 播放有声书
  do_media_next: 切到下一首
  do_media_previous: 切到上一首
  do_media_pause: 暂停播放
  do_media_resume: 继续播放
  do_media_now_playing: 查询正在播放的内容
  done_media_play_music: 正在播放音乐
  done_media_play_music_titled: 正在播放{title}
  done_media_play_news: 正在播放新闻
  done_media_play_news_titled: 正在播放{title}
  done_media_play_audiobook: 正在播放有声书
  done_media_play_audiobook_titled: 正在播放{title}
  done_media_next: 已切到下一首
  done_media_previous: 已切到上一首
  done_media_pause: 已暂停播放
  done_media_resume: 已继续播放
  done_media_now_playing: 正在播放的内容没有标题
  done_media_now_playing_titled: 正在播放{title}
