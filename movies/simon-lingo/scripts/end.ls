-- The end frame: shows the score. A player who has just missed is often still pressing, which must not wipe it.

global gPattern

property pReadyAt

on beginSprite me
  member("best").text = "Best:" && bestScore()
  pReadyAt = the milliseconds + 500
end

on exitFrame me
  go to the frame
end

-- Sprite 5 is the button.
on mouseUp me
  if the clickOn = 5 then me.playAgain()
end

on keyDown me
  if the key <> SPACE and the key <> RETURN then
    pass
  else if the milliseconds >= pReadyAt and not the keyRepeated then
    me.playAgain()
  end if
end

on playAgain me
  gPattern = []
  go to frame "play"
end
