cgl.init({
  title: "SKY SWEEPER",
  description: "Left and right to move, up to fire. Let no invader land.",
  rules: `
/// Explosions last one step.
===
*
/// Shots climb two cells a step, and burst on the first invader. The roof soaks up the rest.
===s5-fe1
>  *
!
---s5-fe1
<  *
!
---k=H
   !
!
===s5-fe1
>  *
!
---s5-fe1
<  *
!
---k=H
   !
!
/// On every second step the invaders march. At a wall, or face to face, they drop a row and turn.
===i2
>|  |
   <
---i2
|< |
    >
---i2
><
   <>
---i2-d2,><

 >   >
/// An invader that has reached the ground wrecks the cannon's base, before it can dive again.
===
>  X
_  _
---
<  X
_  _
===eX-fe2,4-o
/// Hatches send out more of them, and at once if the sky is clear.
===r36
H  H
   >
---r36
H  H
   <
---n<>-fp1
H  H
   >
/// They dive, and they drop bombs.
===r20
>
   >
---r20
<
   <
---r40-fl2
<  <
   o
---r40-fl2
>  >
   o
/// So does one that has dived to the ground, before the cannon can run over it.
===
>  X
_  _
---
<  X
_  _
===eX-fe2,4-o
/// Bombs fall.
===k_
o
   o
/// The cannon moves between the walls, and fires when no shot of its own is in the air.
===d2,,><

 A| A|
---d2,,><

 A   A
===p^-n!-fl1
   !
A  A
===nA-fe2,4-o
`,
  console: `
|===H======H===|
|  >  >  >     |
|    <  <  <   |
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
|      A       |
________________
`,
  pixel_art_options: { isMirrorX: true, colorLighting: 0.3, edgeDarkness: 0.55 },
  pixel_art: {
    A: [
      `
   *
   *
  **
  **
 ***
****
****
*o *
`,
      { hue: 0.36, saturation: 0.6 },
    ],
    ">": [
      `
 *
  **
 ***
** *
****
 * o
*
`,
      { hue: 0.87, saturation: 0.6 },
    ],
    "<": [
      `
  **
 ***
** *
****
  * 
 * o
  *
`,
      { hue: 0.76, saturation: 0.55 },
    ],
    "!": [
      `

   *
   *
   *
   *
   o
`,
      { hue: 0.16, saturation: 0.4 },
    ],
    o: [
      `


  **
  **
`,
      { hue: 0.0, isMirrorY: true },
    ],
    "*": [
      `
-  -
 -x-
 xx*
--**
`,
      { hue: 0.09, isMirrorY: true },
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
    "|": [
      `
oooo
oxxx
oxxx
oxxx
`,
      { hue: 0.62, saturation: 0.35, value: 0.55, isMirrorY: true },
    ],
    "=": [
      `
oooo
oxxx
oxxx
oxxx
`,
      { hue: 0.62, saturation: 0.35, value: 0.55, isMirrorY: true },
    ],
    H: [
      `
****
****
*ooo
*o
*
`,
      { hue: 0.87, saturation: 0.4, value: 0.8 },
    ],
    _: [
      `
****
xxxx
xxxx
oooo
`,
      { hue: 0.3, saturation: 0.5, value: 0.6 },
    ],
  },
  seed: 7,
});
