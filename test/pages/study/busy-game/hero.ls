property pHome, pPresses

on beginSprite me
  pHome = point(4, 4)
  pPresses = 0
end

on mouseDown me
  pPresses = pPresses + 1
  repeat while the stillDown
    pHome.locH = (pHome.locH + 1) mod 40
    sprite(me.spriteNum).loc = pHome
    updateStage
  end repeat
  put pPresses, pHome
end
