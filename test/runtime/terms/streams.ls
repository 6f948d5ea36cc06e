-- ms: 650
on startMovie
  radio = member("radio")
  put radio.type && radio.url && radio.state                            -- expect: "swa music/theme.swa 0"
  radio.streamName = "http://example.org/old/music/theme.swa"
  radio.preLoadBuffer()
  put radio.state && radio.duration && radio.percentStreamed && radio.preLoadTime -- expect: "2 400 100 0"
  put radio.cuePointNames && radio.cuePointTimes && radio.getError() && radio.getErrorString() -- expect: "["chorus"] [150] 0 OK"
  put radio.numChannels && radio.bitsPerSample && radio.sampleRate      -- expect: "1 16 44100"
  radio.soundChannel = 3
  radio.volume = 100
  radio.play()
  put sound(3).channelCount && sound(3).sampleSize && sound(3).sampleCount -- expect: "1 16 17640"
end

on exitFrame
  radio = member("radio")
  put radio.state && radio.percentPlayed && radio.mostRecentCuePoint && soundBusy(3)
  if the milliseconds = 200 then radio.pause()
  if the milliseconds = 300 then radio.play()
  if the milliseconds = 500 then radio.stop()
end
-- expect: "3 25.0000 0 1"
-- expect: "3 50.0000 1 1"
-- expect: "4 50.0000 1 0"
-- expect: "3 75.0000 1 1"
-- expect: "5 100.0000 1 0"
-- expect: "0 0.0000 0 0"
