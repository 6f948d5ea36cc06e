-- Changes one of each kind of state that real games keep, and prints it, so that a trace shows any that is put back wrong.
global gWalkers, gScores, gTable, gTint, gDay, gTile, gFile, gSpare, gSide, gTurn

on startMovie
  member("map").image = image(32, 24, 32)
  gWalkers = []
  gScores = [5]
  gTable = [:]
  gTint = rgb(10, 20, 30)
  gDay = date(2001, 1, 30)
  gTile = image(4, 4, 32)
  gTurn = 0
  gFile = new xtra("fileio")
  gFile.createFile("log.txt")
  gFile.openFile("log.txt", 0)
  gSpare = timeout("spare").new(1700, #tick)
  timeout("tick").new(430, #tick)
end

on exitFrame
  go the frame
end

on tick
  gTurn = gTurn + 1
  case random(12) of
    1:
      gTile.fill(gTile.rect, rgb(random(255), 0, random(255)))
      member("map").image.copyPixels(gTile, gTile.rect.offset(random(28), random(20)), gTile.rect)
    2:
      member("map").image.setPixel(random(31), random(23), gTint)
      gTile = gTile.duplicate()
    3:
      gWalkers.add(script("Walker").new())
      if gWalkers.count > 3 then gWalkers[1].retire()
    4:
      if random(2) = 1 then gScores.sort()
      else gScores.append(random(99))
    5:
      repeat with n = 1 to 6
        gTable.setaProp("key" & random(30), gTurn)
      end repeat
      gTable.deleteProp("key" & random(30))
    6:
      gTint.red = random(255)
      gDay.day = gDay.day + 1
    7:
      put gTurn & RETURN after member "diary"
      if member("diary").line.count > 6 then delete line 1 of member "diary"
      sound(1).queue(member("blip"))
      sound(1).play()
    8:
      (the stage).image.fill(rect(0, 0, random(20), 3), gTint)
      (the stage).title = "turn" && gTurn
    9:
      gFile.writeString(string(gTurn))
      made = new(#field)
      made.name = "made" & gTurn
      if made.number > 12 then member(8 + random(5)).erase()
    10:
      gSpare.period = 1000 + random(900)
      if random(3) = 1 then gSpare.forget()
    11: toggleWindow
    12: do "gTurn = gTurn + 10"
  end case
  gScores.add(random(99))
  repeat while gScores.count > 6
    gScores.deleteAt(random(6))
  end repeat
  put gScores, gTable["key7"], gTable.count, gTint, gDay, gFile.getPosition(), gSpare.period, (the stage).title
  put member("diary").height, the number of members, soundBusy(1), sprite(4).frame, gTile.getPixel(0, 0)
end

on toggleWindow
  if voidP(gSide) then
    gSide = window("Side")
    gSide.rect = rect(44, 32, 64, 48)
    gSide.open()
  else if gSide.visible then
    gSide.close()
  else
    gSide.forget()
    gSide = VOID
  end if
end

on blink
  done = the milliseconds + 700
  repeat while the milliseconds < done
    sprite(2).blend = random(100)
    updateStage
  end repeat
end
