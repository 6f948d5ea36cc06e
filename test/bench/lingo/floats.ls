-- The Mandelbrot set, on a square grid.
on work side
  members = 0
  repeat with v = 0 to side - 1
    repeat with h = 0 to side - 1
      startX = h * 3.0 / side - 2.0
      startY = v * 2.0 / side - 1.0
      x = 0.0
      y = 0.0
      steps = 0
      repeat while steps < 50 and x * x + y * y <= 4.0
        nextX = x * x - y * y + startX
        y = 2.0 * x * y + startY
        x = nextX
        steps = steps + 1
      end repeat
      if steps = 50 then members = members + 1
    end repeat
  end repeat
  return members
end
