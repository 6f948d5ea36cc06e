-- ms: 250
on startMovie
  sprite(7).member = "radio"
end

on exitFrame
  put sprite(7).currentTime
  sprite(7).currentTime = 250
end
-- expect: 100
-- expect: 350
