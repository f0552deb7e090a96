import { MediaQuery } from 'svelte/reactivity';
import { contrast, theme } from '$lib/play/preference.svelte.ts';

const systemContrast = new MediaQuery('(prefers-contrast: more), (forced-colors: active)');

/** The player's choice or, until they make one, their system's. */
export function isHighContrast(): boolean {
  return contrast.value ? contrast.value === 'yes' : systemContrast.current;
}

/** Marks the page with the chosen theme and board, for the style sheets. Run it as an effect. */
export function applyAppearance(): (() => void) | undefined {
  const root = document.documentElement;
  root.dataset.theme = theme.value ?? 'system';
  root.toggleAttribute('data-contrast', isHighContrast());
  // The browser's own bars take the page's colour, whatever the system's theme.
  if (!theme.value) return undefined;
  const content = getComputedStyle(document.body).backgroundColor;
  const bars = Object.assign(document.createElement('meta'), { name: 'theme-color', content });
  document.head.prepend(bars);
  return () => bars.remove();
}
