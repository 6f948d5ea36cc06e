-- The start frame: waits for a click, then begins a game with an empty pattern.

global gPattern

on exitFrame me
  go to the frame
end

on mouseUp me
  gPattern = []
  go to frame "play"
end
