-- Balls that move their sprites by points, and rebound from the walls of a rect.
on work turns
  balls = []
  repeat with n = 1 to 50
    balls.add(script("ball").new(n))
  end repeat
  goal = rect(200, 150, 440, 330)
  inGoal = 0
  repeat with turn = 1 to turns
    repeat with ball in balls
      ball.fly()
    end repeat
    repeat with n = 1 to 50
      if inside(sprite(n).loc, goal) then inGoal = inGoal + 1
    end repeat
  end repeat
  return inGoal
end

-- parentScript: ball
property pChannel, pPlace, pSpeed, pWalls

on new me, n
  pChannel = n
  pPlace = point(n * 12, n * 9)
  pSpeed = point(n mod 7 + 1, n mod 5 + 1)
  pWalls = rect(0, 0, 640, 480)
  return me
end

on fly me
  pPlace = pPlace + pSpeed
  if pPlace.locH < pWalls.left or pPlace.locH > pWalls.right then pSpeed.locH = -pSpeed.locH
  if pPlace.locV < pWalls.top or pPlace.locV > pWalls.bottom then pSpeed.locV = -pSpeed.locV
  sprite(pChannel).loc = pPlace
end
