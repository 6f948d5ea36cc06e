property pPlace, pTimer
global gWalkers, gTurn

on new me
  pPlace = point(random(9), 0)
  pTimer = timeout("walker" & gTurn).new(600 + random(300), #stride, me)
  return me
end

on stride me
  pPlace.locV = pPlace.locV + 1
  put pPlace
end

on retire me
  pTimer.forget()
  gWalkers.deleteOne(me)
end
