-- A push button. Its members are named "something up" and "something down".
-- A click sends a message to the frame script, or on to the movie scripts.

property pMessage, pIsPressed

on getPropertyDescriptionList me
  return [#pMessage: [#comment: "Message to send", #format: #symbol, #default: #clickButton]]
end

on mouseDown me
  pIsPressed = TRUE
  me.showAs("down")
end

on mouseUp me
  -- A press that began somewhere else can end here too.
  if not pIsPressed then exit
  me.mouseUpOutside()
  sendSprite(0, pMessage)
end

on mouseUpOutside me
  pIsPressed = FALSE
  me.showAs("up")
end

on showAs me, state
  memberName = sprite(me.spriteNum).member.name
  put state into the last word of memberName
  sprite(me.spriteNum).member = member(memberName)
end
