-- The ball. The paddle is sprite 1.

global gLives, gBricksLeft, gSpeed

property pX, pY, pStepX, pStepY, pInPlay

on beginSprite me
  set pInPlay to FALSE
  set pX to 0.0
  set pY to 0.0
  set pStepX to 0.0
  set pStepY to 0.0
end

on exitFrame me
  if not pInPlay then serve me
  if not pInPlay then exit
  fly me
  if gBricksLeft = 0 then
    set gSpeed to gSpeed + 0.75
    puppetSound "won sound"
    buildWall
    set pInPlay to FALSE
  else if pY > 370 then
    loseLife
    set pInPlay to FALSE
    if gLives = 0 then go to frame "over"
  end if
end

-- The movie waits in this loop. Each updateStage sends prepareFrame, which moves the paddle.
on serve me
  showHint me
  -- A finger that was steering, or the key that began the game, must be let go first.
  set wasPressed to TRUE
  repeat while TRUE
    set pX to float(the locH of sprite 1)
    set pY to 322.0
    place me
    updateStage
    -- No message is sent while it waits, so it gives way to the sound switch.
    if keyPressed("m") or (the mouseDown and rollover(8)) then exit
    set isPressed to keyPressed(SPACE) or keyPressed(RETURN) or the mouseDown
    if isPressed and not wasPressed then exit repeat
    set wasPressed to isPressed
  end repeat
  put EMPTY into field "hint"
  aim me, (random(41) - 21) / 40.0
  set pInPlay to TRUE
end

on showHint me
  set hint to "Click, or press Space, to serve"
  if externalParamValue("touch") = "true" then set hint to "Tap to serve, and slide to steer"
  if field "hint" <> hint then put hint into field "hint"
end

-- It moves one way at a time, to know which way to bounce.
on fly me
  set pX to pX + pStepX
  place me
  if pX < 6 or pX > 474 or breakBrick(the spriteNum of me) then
    set pStepX to -pStepX
    set pX to pX + pStepX
  end if

  set pY to pY + pStepY
  place me
  if pY < 46 or breakBrick(the spriteNum of me) then
    set pStepY to -pStepY
    set pY to pY + pStepY
  else if pStepY > 0 and sprite the spriteNum of me intersects 1 then
    aim me, (pX - the locH of sprite 1) / 42
    puppetSound "paddle sound"
  end if
  place me
end

-- The angle is in radians from straight up.
on aim me, angle
  set pStepX to gSpeed * sin(angle)
  set pStepY to -gSpeed * cos(angle)
end

on place me
  set the locH of sprite the spriteNum of me to pX
  set the locV of sprite the spriteNum of me to pY
end
