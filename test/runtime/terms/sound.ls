-- ms: 9000
on pauseFor milliseconds
  finish = the milliseconds + milliseconds
  repeat while the milliseconds < finish
  end repeat
end

on startMovie
  s = sound(1)
  s.queue(member("blip"))
  s.queue([#member: member("tune"), #startTime: 100, #endTime: 900, #loopStartTime: 200, #loopEndTime: 400, #loopCount: 3])
  put s.status && s.getPlayList().count && s.isBusy()                   -- expect: "2 2 0"
  s.play()
  put s.status && s.member.name && s.getPlayList().count                -- expect: "3 blip 1"
  pauseFor(250)
  put s.member.name && s.startTime && s.endTime && s.currentTime && s.elapsedTime -- expect: "tune 100.0000 900.0000 150 50.0000"
  put s.loopStartTime && s.loopEndTime && s.loopCount && s.loopsRemaining -- expect: "200.0000 400.0000 3 2"
  pauseFor(300)
  put s.currentTime && s.loopsRemaining                                 -- expect: "250 1"
  s.pause()
  pauseFor(500)
  put s.status && s.currentTime && soundBusy(1)                         -- expect: "4 250 0"
  s.play()
  s.breakLoop()
  pauseFor(300)
  put s.currentTime && s.isPastCuePoint("half") && s.mostRecentCuePoint -- expect: "550 1 1"
  s.rewind()
  put s.currentTime                                                     -- expect: 100

  s.setPlayList([[#member: member("blip"), #rateShift: 12], [#member: member("blip")]])
  s.playNext()
  pauseFor(150)
  put s.currentTime && s.getPlayList()                                  -- expect: "50 []"
  s.stop()
  put s.status && voidP(s.member)                                       -- expect: "0 1"

  s.volume = 200
  s.fadeTo(100, 400)
  pauseFor(200)
  put s.volume                                                          -- expect: 150
  s.fadeIn(400)
  pauseFor(100)
  put s.volume                                                          -- expect: 25
  s.fadeOut(100)
  pauseFor(100)
  s.pan = -500
  put s.volume && s.pan                                                 -- expect: "0 -100"

  puppetSound 2, "blip"
  put sound(2).member.name                                              -- expect: "blip"
  sound stop 2
  sound fadeOut 2, 30
  pauseFor(250)
  put soundBusy(2) && sound(2).volume                                   -- expect: "0 128"
  beep
  the soundLevel = 3
  put soundBusy(8) && the soundLevel && the soundEnabled && the multiSound -- expect: "1 3 1 1"
  put member("tune").cuePointNames && member("tune").cuePointTimes      -- expect: "["half"] [500]"
  puppetSound 3, "tune"
end

on cuePassed channelID, number, name
  put channelID && number && name                                       -- expect: "sound3 1 half"
end
