-- Shows a button pressed. It has no mouseUp, so the click goes on to the frame script.

on mouseDown me
  me.show("down")
end

on mouseUpOutside me
  me.show("up")
end

on show me, state
  sprite(me.spriteNum).member = member(word 1 of sprite(me.spriteNum).member.name && state)
end
