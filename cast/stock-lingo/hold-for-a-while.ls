-- Holds the playhead on this frame for a time. Sprites go on moving and taking clicks.

property pMilliseconds, pLeaveAt

on getPropertyDescriptionList me
  return [#pMilliseconds: [#comment: "How long to hold", #format: #integer, #default: 1000]]
end

on beginSprite me
  pLeaveAt = the milliseconds + pMilliseconds
end

on exitFrame me
  if the milliseconds < pLeaveAt then go to the frame
end
