cgl.init({
  title: "METEOR ALLEY",
  description: "Dodge the meteors and catch the gems. The tutorial builds it, rule by rule.",
  rules: `
/// Meteors fall. One that lands on the ship writes over it.
===
v
   v
/// Clouds make meteors and, less often, gems.
===r25
~  ~
   v
---r70
~  ~
   $
/// The walls stop the ship, and it takes a gem that it moves into. Otherwise it just moves.
===d2,,><

 @| @|
---d2,,><-s10-fc1

 @$  @
---d2,,><-kv

 @   @
/// A gem falls into the ship, or just falls.
===s10-fc1
$
@  @
---
$
   $
/// A point for staying alive, and the end for not.
===i5-s
===n@-fe1,4-o
`,
  console: `
|~~~~~~~~~~~~~~|
|              |
|              |
|              |
|              |
|              |
|              |
|              |
|              |
|              |
|              |
|              |
|              |
|              |
|      @       |
|              |
`,
  pixel_art_options: { isMirrorX: true, colorLighting: 0.3, edgeDarkness: 0.55 },
  pixel_art: {
    "@": [
      `
   *
   *
  **
  *o
* **
****
****
*  o
`,
      { hue: 0.55, saturation: 0.45 },
    ],
    v: [
      `
  - 
  --
 -xx
 xx*
 x**
 ***
  **
`,
      { hue: 0.04 },
    ],
    $: [
      `

  **
 ***
****
 ***
  **
   *
`,
      { hue: 0.47, saturation: 0.6 },
    ],
    "~": [
      `
xxxx
xxxx
-xxx
  --
`,
      { hue: 0.72, saturation: 0.3, value: 0.7 },
    ],
    "|": [
      `
oooo
oxxx
oxxx
oxxx
`,
      { hue: 0.62, saturation: 0.35, value: 0.55, isMirrorY: true },
    ],
  },
  seed: 11,
});
