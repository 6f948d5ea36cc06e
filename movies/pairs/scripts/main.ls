-- Sent by the button.
on playAgain
  go to "play"
end
