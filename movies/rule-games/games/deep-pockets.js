cgl.init({
  title: "DEEP POCKETS",
  description: "Dig for gems. Rocks fall down your tunnels, and bats fly along them.",
  rules: `
/// A dot is an empty tunnel: a pattern can match that, where a space matches anything.
/// The miner takes a gem, digs through earth, or walks along a tunnel.
===d,,>v<^-s10-fc1

 @$ .@
---d,,>v<^-fh1

 @: .@
---d,,>v<^

 @. .@
/// A rock with nothing under it comes loose. A loose rock crushes what it meets, and rests on anything else.
===i2
0  .
@  0
---i2-s25-fe1
0  .
b  0
---i2
0  .
.  0
---i2-fh2
0  O
---i2
O  .
.  0
/// Bats bite the miner, or flutter on.
===i2-d-r2

 b@ .b
---d-r4

 b. .b
/// Earth beside a tunnel hatches bats. Tunnels cave in, and the earth gives up new gems and rocks.
===d-r1100-c0,@-fs2

 :. b.
===r70-c0,@

 .  :
===r900
:  $
---r1800
:  O
---r300
O  :
---n$-r40
:  $
===n@-fe2,4-o
`,
  console: `
################
#@.::::O::::$::#
#::::$:::::O:::#
#::O:::::::$:::#
#::$:::O:::::O:#
#::::::$:::::$:#
#:O::::::::::::#
#:$:::..b.::O::#
#:::O:::::::$::#
#:::$::::O:::::#
#::::::::$:::O:#
#:O::$:::::::$:#
#:$::::O:.b..::#
#::::::$:::::::#
#::::::::::$:::#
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
      { hue: 0.14, saturation: 0.75 },
    ],
    ":": [
      `
xxxx
xxxx
xxxx
xxxx
`,
      { hue: 0.07, saturation: 0.65, value: 0.36, isMirrorY: true, edgeDarkness: 0.25 },
    ],
    ".": "",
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
    O: [
      `
  **
 ***
****
***x
`,
      { hue: 0.6, saturation: 0.08, value: 0.8, isMirrorY: true },
    ],
    0: [
      `
  **
 ***
****
***x
`,
      { hue: 0.03, saturation: 0.3, isMirrorY: true },
    ],
    b: [
      `

*  o
** *
****
 ***
*  *
`,
      { hue: 0.82, saturation: 0.6 },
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
  seed: 23,
});
