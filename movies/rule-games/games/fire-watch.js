cgl.init({
  title: "FIRE WATCH",
  description: "Lightning starts fires. Stamp them out before one reaches a cabin.",
  rules: `
/// The ranger stamps out a fire, or walks through trees and ash. Ash is left where a fire was, and does not burn.
===d,,>v<^-s5-fh1

 @* @.
---d,,>v<^

 @T .@
---d,,>v<^

 @. .@
/// Fire spreads to trees and to cabins, and in time burns out.
===d-r60

 *T **
===d-r30-fe1

 *H *X
===r60
*  .
/// Ash beside a tree grows back.
===d-r90

 T. TT
/// Lightning strikes away from the cabins: rarely, or at once if nothing is burning.
===r6000-c0,H@-fl1

 T  !
---n*!-r200-c0,H@-fl1

 T  !
===r3
!  *
/// A point for each quiet moment. One burnt cabin ends the watch.
===i10-s
===eX-fe2,4-o
`,
  console: `
################
#TTTTTTTTTTTTTT#
#TTTTTTTTTTTTTT#
#TTHTTTTTTTTTTT#
#TTTTTTTTTTTTTT#
#TTTTTTTTTTTHTT#
#TTTTTTTTTTTTTT#
#TTTTTT.@.TTTTT#
#TTTTTTTTTTTTTT#
#TTTTTTTTTTTTTT#
#TTTTTTTTTTTTTT#
#TTTTTHTTTTTTTT#
#TTTTTTTTTTTTTT#
#TTTTTTTTTTT*TT#
#TTTTTTTTTTTTTT#
################
`,
  pixel_art_options: { isMirrorX: true, colorLighting: 0.3, edgeDarkness: 0.55 },
  pixel_art: {
    "@": [
      `
  **
 ***
 o o
 ooo
* **
  **
 *
 *
`,
      { hue: 0.55, saturation: 0.3 },
    ],
    T: [
      `
   *
  **
  **
 ***
 ***
   o
   o
`,
      { hue: 0.38, saturation: 0.7, value: 0.5 },
    ],
    "*": [
      `
   *
 - *
  **
 ***
**x*
**xx
 **x
  **
`,
      { hue: 0.05, saturation: 0.9 },
    ],
    "!": [
      `
    ***
   ***
  ***
 ******
    **
   **
  **
  *
`,
      { hue: 0.16, saturation: 0.5, isMirrorX: false },
    ],
    H: [
      `
   *
  **
 ***
****
 ooo
 o *
 ooo
 oo
`,
      { hue: 0.11, saturation: 0.45 },
    ],
    X: [
      `
-  -
 -x-
 xx*
--**
`,
      { hue: 0.09, isMirrorY: true },
    ],
    ".": [
      `






  -
 - -
`,
      { saturation: 0, value: 0.35 },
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
  seed: 3,
});
