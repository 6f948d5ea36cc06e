on startMovie
  s = sprite(1)
  put s.spriteNum && s.startFrame && s.endFrame && s.scriptNum && s.scriptList.count -- expect: "1 1 1 4 1"
  s.loc = [30, 40]
  put s.left && s.top && s.right && s.bottom && s.width && s.height     -- expect: "30 40 50 60 20 20"
  put (sprite 1 intersects 2) && (sprite 1 within 2) && constrainH(1, 0) && constrainV(1, 99) -- expect: "0 0 30 60"
  s.constraint = 2
  s.locH = 500
  s.locV = 0
  put s.loc                                                             -- expect: point(40, 20)
  s.constraint = 0

  s.blendLevel = 51
  s.ink = 8
  s.foreColor = 35
  s.bgColor = rgb(0, 0, 0)
  s.locZ = 7
  s.visible = FALSE
  put s.blend && s.ink && s.color && s.backColor && s.locZ && s.visible -- expect: "20 8 paletteIndex( 35 ) 255 7 0"
  s.trails = TRUE
  s.moveableSprite = TRUE
  s.flipH = TRUE
  put s.trails && s.moveableSprite && s.flipH && s.flipV                -- expect: "1 1 1 0"

  s.quad = [point(50, 10), point(50, 50), point(30, 50), point(30, 10)]
  put integer(s.rotation) && integer(s.skew) && s.rect                                  -- expect: "90 0 rect(30, 10, 50, 50)"
  put s.quad[3] && s.mapMemberToStage(point(10, 0))                     -- expect: "point(30, 50) point(50, 30)"
  put s.mapStageToMember(point(45, 31)) && voidP(s.mapStageToMember(point(0, 0))) -- expect: "point(10, 5) 1"
  s.name = "hero"
  put sprite("Hero")                                                    -- expect: (sprite 1)

  -- An empty channel can be taken over, and given behaviors.
  channel(9).makeScriptedSprite(member("dot"), point(5, 5))
  sprite(9).scriptInstanceList.add(rawNew(script("Greeter")))
  put channel(9).scripted && channel(9).sprite.rect                     -- expect: "1 rect(3, 4, 7, 7)"
  sendSprite(9, #greet)                                                 -- expect: "hello from 9"
  sendAllSprites(#greet)                                                -- expect: "hello from 1"
                                                                        -- expect: "hello from 9"
  channel(9).removeScriptedSprite()
  puppetSprite 8, TRUE
  put sprite(9).memberNum && sprite(8).puppet                           -- expect: "0 1"
end

-- behavior: Greeter
on greet me
  put "hello from" && the currentSpriteNum
  if me.spriteNum <> the currentSpriteNum then put "it does not know its sprite"
end
