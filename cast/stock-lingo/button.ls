-- A push button. Its members are named "something up" and "something down".
-- A click sends a message to the frame script, or on to the movie scripts.

property pMessage

on getPropertyDescriptionList me
  return [#pMessage: [#comment: "Message to send", #format: #symbol, #default: #clickButton]]
end

on mouseDown me
  me.showAs("down")
end

on mouseUp me
  me.showAs("up")
  sendSprite(0, pMessage)
end

on mouseUpOutside me
  me.showAs("up")
end

on showAs me, state
  memberName = sprite(me.spriteNum).member.name
  put state into the last word of memberName
  sprite(me.spriteNum).member = member(memberName)
end
