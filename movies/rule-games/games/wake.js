cgl.init({
  title: "WAKE",
  description: "Your trail comes alive, by Conway's rules. Gather the stars before it grows over you.",
  rules: `
/// The runner takes a star, is stopped by a wall, or moves and leaves a live cell behind.
/// ko keeps the live cells, so running into one is the end of the runner.
===d,,>v<^-s10-fc1

 @+ o@
---d,,>v<^

 @# @#
---d,,>v<^-ko

 @  o@
/// Life, on every second step. These three rules read the same grid, because ... consumes nothing.
/// Three live cells in a block of nine make its middle live, unless a wall, a star or the runner is there.
===i2-c3,o-k#+@

    o
/// A live cell with three neighbours lives on, and any other dies.
...i2-c3,o

 o  o
...i2

 o
/// Old cells wither, so that the dish never fills. Now and then one spills a glider's worth of new ones.
===r120
o
===r5000-c0,@#-k#@+-fs2
    o
     o
   ooo
/// Stars appear in the open, and quickly if there are none.
===r2500-c0,#@o+

    +
===n+-r150-c0,#@o+-fp1

    +
/// Four live neighbours smother the runner.
===c4,o

 @
===n@-fe1,4-o
`,
  console: `
################
#              #
#  o           #
#   o      +   #
# ooo          #
#              #
#              #
#              #
#       @      #
#              #
#              #
#   +       o  #
#           o  #
#           o  #
#              #
################
`,
  pixel_art_options: { isMirrorX: true, colorLighting: 0.3, edgeDarkness: 0.55 },
  pixel_art: {
    "@": [
      `
  **
 ***
**o*
****
`,
      { hue: 0.55, saturation: 0.15, isMirrorY: true },
    ],
    o: [
      `

  **
 *xx
 *xo
`,
      { hue: 0.36, saturation: 0.75, isMirrorY: true },
    ],
    "+": [
      `
   *
   *
  **
****
`,
      { hue: 0.13, isMirrorY: true },
    ],
    "#": [
      `
oooo
oxxx
oxxx
oxxx
`,
      { hue: 0.62, saturation: 0.35, value: 0.55, isMirrorY: true },
    ],
  },
  seed: 5,
});
