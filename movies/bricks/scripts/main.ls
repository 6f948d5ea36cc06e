-- The state of a game, and the wall. Bricks are sprites 11 to 50.

global gScore, gLives, gBricksLeft, gSpeed

on startMovie
  set gScore to 0
  set gLives to 3
  set gSpeed to 4.0
  buildWall
end

-- Sent by the button.
on newGame
  startMovie
  go to frame "play"
end

on keyDown
  if the key = RETURN and the frameLabel <> "play" then newGame
end

on buildWall
  repeat with brick = 11 to 50
    set the visible of sprite brick to TRUE
  end repeat
  set gBricksLeft to 40
  showStatus
end

-- Breaks the first brick that a sprite touches, and tells whether there was one.
on breakBrick ball
  repeat with brick = 11 to 50
    if the visible of sprite brick and sprite ball intersects brick then
      set the visible of sprite brick to FALSE
      set gBricksLeft to gBricksLeft - 1
      set gScore to gScore + 10
      puppetSound "brick sound"
      showStatus
      return TRUE
    end if
  end repeat
  return FALSE
end

on loseLife
  set gLives to gLives - 1
  puppetSound "lost sound"
  showStatus
end

on showStatus
  put "Score:" && gScore into field "score"
  put "Balls:" && gLives into field "lives"
end
