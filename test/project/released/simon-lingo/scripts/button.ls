-- Shows the Start button pressed. It has no mouseUp, so the click goes on to the frame script.

on mouseDown me
  sprite(me.spriteNum).member = member("start down")
end

on mouseUpOutside me
  sprite(me.spriteNum).member = member("start up")
end
