// The sprites of large cells, at each size that a cell can have. A character is a pixel, and two
// pixels, one above the other, make a half-block character on the screen.

/** Of the 256 colours. Any other character in a sprite lets the cell below show. */
export const PALETTE: Readonly<Record<string, number>> = {
  k: 16, // black
  w: 231, // white
  s: 223, // skin
  c: 51, // cyan
  C: 32, // dark cyan
  b: 27, // blue
  r: 196, // red
  R: 124, // dark red
  y: 220, // yellow
  Y: 172, // dark yellow
  m: 213, // magenta
  g: 83, // green
  G: 28, // dark green
  l: 70, // leaf
  e: 94, // earth
  t: 60, // stone
  T: 103, // light stone
};

/** A square picture for each size: the first is 4 pixels wide and the second 6. */
export type Art = readonly (readonly string[])[];

/** Reads pictures that are drawn side by side. */
function art(drawing: string): Art {
  const rows = drawing.trim().split('\n');
  const columns = rows.map((row) => row.trim().split(/ +/).reverse());
  return [1, 0].map((index) => columns.flatMap((row) => row[index] ?? []));
}

export function filled(pixel: string): Art {
  return [4, 6].map((size) => Array<string>(size).fill(pixel.repeat(size)));
}

export const HERO = art(`
  .ccc  .cccc.
  .ss.  .ccccc
  cccc  .ssks.
  .CC.  sccccs
        .CCCC.
        .C..C.`);

export const PRISONER = art(`
  .ss.  ..ss..
  cccc  ..ss..
  .ww.  cccccc
  c..c  swwwws
        .cccc.
        .w..w.`);

export const MONSTER = art(`
  r..r  r....r
  wrrw  rrrrrr
  rrrr  rwrrwr
  R..R  rrrrrr
        rRwwRr
        R....R`);

/** Its number and heading are written on its chest. */
export const GUARD = art(`
  rrrr  .rrrr.
  .ss.  ..ss..
  rrrr  rrrrrr
  rrrr  rrrrrr
        .RRRR.
        .R..R.`);

export const COIN = art(`
  .yy.  ......
  ywyY  ..yy..
  yyyY  .ywyY.
  .YY.  .yyyY.
        ..YY..
        ......`);

export const FLAG = art(`
  wmm.  .wmm..
  wmmm  .wmmmm
  w...  .wmm..
  w...  .w....
        .w....
        www...`);

export const DOOR = art(`
  .gg.  .gggg.
  gGGg  gGGGGg
  gGyg  gGGGGg
  gGGg  gGGGyg
        gGGGGg
        gGGGGg`);

export const GRASS = art(`
  llll  llllll
  eeee  llllll
  eeee  eeeeee
  eeee  eeeeee
        eeeeee
        eeeeee`);

export const COPING = art(`
  TTTT  TTTTTT
  tttt  tttttt
  tttt  tttttt
  tttt  tttttt
        tttttt
        tttttt`);

export const SKULL = art(`
  wwww  .wwww.
  kwwk  wwwwww
  wwww  wkwwkw
  kwwk  wwwwww
        kwkkwk
        kwwwwk`);

export const BURST = art(`
  y..y  y....y
  .ww.  .y..y.
  .ww.  ..ww..
  y..y  ..ww..
        .y..y.
        y....y`);

export const CORNERS = art(`
  m..m  mm..mm
  ....  m....m
  ....  ......
  m..m  ......
        m....m
        mm..mm`);

export const DOTS = art(`
  b...  b..b..
  ..b.  ......
  b...  .b..b.
  ..b.  ......
        ..b..b
        ......`);
