import { grouped, InputError, type Scene } from '@tileturn/core';
import { flushSync, mount, unmount } from 'svelte';
import Still from '$lib/board/Still.svelte';

const CELL_PIXELS = 64;
/** Safari on phones draws no canvas larger than 4096 pixels square. */
const LONGEST_SIDE = 4096;
const SMALLEST_CELL = 8;

/** The whole scene as a PNG, in the present theme. */
export async function imageOf(game: string, scene: Scene): Promise<Blob> {
  const [across, down] = [scene.width + 1, scene.height + 1];
  const cell = Math.min(CELL_PIXELS, Math.floor(LONGEST_SIDE / Math.max(across, down)));
  if (cell < SMALLEST_CELL) {
    const most = grouped(LONGEST_SIDE / SMALLEST_CELL - 1);
    throw new InputError(`An image holds at most ${most} cells each way.`);
  }
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [across * cell, down * cell];

  const image = new Image();
  const svg = new Blob([svgOf(game, scene, canvas)], { type: 'image/svg+xml' });
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  canvas.getContext('2d')!.drawImage(image, 0, 0);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('The image is too large.')))),
  );
}

/** An image can refer to nothing outside itself, so it gets a copy of the page's art and styles. */
function svgOf(game: string, scene: Scene, { width, height }: HTMLCanvasElement): string {
  const target = document.body.appendChild(document.createElement('div'));
  target.hidden = true;
  const still = mount(Still, { target, props: { game, scene, shape: width / height } });
  flushSync();
  const drawn = target.querySelector('svg')!;
  const svg = drawn.cloneNode(true) as SVGSVGElement;
  // As the image's root, it would take the page's default backdrop for the game's.
  svg.style.setProperty('--backdrop', getComputedStyle(drawn).getPropertyValue('--backdrop'));
  void unmount(still);
  target.remove();

  svg.setAttribute('width', String(width));
  svg.setAttribute('height', String(height));
  const style = document.createElementNS(svg.namespaceURI, 'style');
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]);
  style.textContent = rules.map(({ cssText }) => cssText).join('\n');
  svg.prepend(style, ...[...document.querySelectorAll('defs')].map((art) => art.cloneNode(true)));
  return new XMLSerializer().serializeToString(svg);
}
