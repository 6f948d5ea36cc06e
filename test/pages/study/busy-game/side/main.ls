on exitFrame
  sprite(1).locH = random(18)
  go the frame
end
