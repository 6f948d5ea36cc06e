-- Follows the mouse while the button is held, and then sends "dropped" to its own sprite.

on mouseDown me
  grip = sprite(me.spriteNum).loc - the mouseLoc
  repeat while the stillDown
    sprite(me.spriteNum).loc = the mouseLoc + grip
    updateStage
  end repeat
  sendSprite(me.spriteNum, #dropped)
end
