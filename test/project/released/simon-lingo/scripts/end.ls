-- The end frame: shows the score until a click.

on exitFrame me
  go to the frame
end

on mouseUp me
  go to frame "start"
end
