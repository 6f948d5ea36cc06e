-- A click sends the playhead to a marker.

property pMarker

on getPropertyDescriptionList me
  return [#pMarker: [#comment: "Marker to go to", #format: #marker, #default: "start"]]
end

on mouseUp me
  go to pMarker
end
