-- Holds the playhead on this frame.

on exitFrame me
  go to the frame
end
