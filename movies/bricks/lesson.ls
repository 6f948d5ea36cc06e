-- How the lesson plays Bricks, and checks its exercise.

on startGame
  letPass 300
  act "click sprite 7"
  letPass 200
end

on isServed
  return ask("sprite(2).locV") < 322
end

-- The ball came to the paddle a fifth of a second ago.
on expectOwnServe which
  act "move 100 300"
  letPass 1000
  if isServed() then refuse which && "was served too soon."
  if ask("sprite(2).locH") <> 100 then refuse "While it waits, the ball no longer moves with the paddle."
  act "move 300 300"
  letPass 1600
  if isServed() then refuse which && "was served too soon."
  letPass 450
  if not isServed() then refuse which && "was still waiting after three seconds."
  if ask("member(" & QUOTE & "hint" & QUOTE & ").text") <> EMPTY then refuse "The hint stays up after the serve."
end

on checkServe
  -- The three seconds must not be counted from the start of the movie.
  letPass 4000
  startGame
  expectOwnServe "The first ball"
  act "move 0 300"
  tellMovie "sendSprite(2, #aim, 3.14)"
  waitUntil "gLives < 3", "The ball was never lost."
  letPass 200
  expectOwnServe "The second ball"

  repeat with press in ["click 240 200", "key space"]
    newRun 1
    startGame
    act press
    letPass 200
    if not isServed() then refuse "A" && word 1 of press && "no longer serves."
  end repeat
end
