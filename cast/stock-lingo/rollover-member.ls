-- Shows another member while the mouse is over the sprite.

property pOverMember, pUsualMember

on getPropertyDescriptionList me
  return [#pOverMember: [#comment: "Member to show", #format: #graphic, #default: EMPTY]]
end

on beginSprite me
  pUsualMember = sprite(me.spriteNum).member
end

on mouseEnter me
  sprite(me.spriteNum).member = member(pOverMember)
end

on mouseLeave me
  sprite(me.spriteNum).member = pUsualMember
end
