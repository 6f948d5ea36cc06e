global gCount
on exitFrame
go the frame
end
on mouseUp
gCount = gCount + 1
put "Clicks:" && gCount into field "label"
end
