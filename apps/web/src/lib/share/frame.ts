// How a game behaves inside someone else's page.

import type { Play } from '@tileturn/shell/play';

export const isFramed = !import.meta.env.SSR && window.parent !== window;

/** False in a frame, until it is clicked or tabbed into. The keys and the wheel are then the host's. */
export function hasInput(): boolean {
  return !isFramed || document.hasFocus();
}

/** Keeps `data-frame` on the root, by which frame.css decides whom the wheel scrolls. Call it once. */
export function followFrameFocus(): void {
  if (!isFramed) return;
  const mark = (): void => {
    document.documentElement.dataset.frame = hasInput() ? 'active' : 'idle';
  };
  mark();
  addEventListener('focus', mark);
  addEventListener('blur', mark);
  // A control that cancels `mousedown` would keep the focus out of the frame.
  addEventListener('mousedown', () => hasInput() || window.focus(), true);
}

/** Posts each new win to the parent page. Returns the way to stop. */
export function reportWins(play: Play): () => void {
  if (!isFramed) return () => {};
  let wasWon = play.view.stars !== undefined;
  let unposted: { moves: string; stars: number } | undefined;

  function post(): void {
    if (unposted)
      parent.postMessage({ type: 'tileturn:won', title: play.puzzle.title, ...unposted }, '*');
    unposted = undefined;
  }

  const unsubscribe = play.subscribe(() => {
    const { stars, par } = play.view;
    if (stars && (!wasWon || unposted)) unposted = { moves: play.moves, stars };
    wasWon = stars !== undefined;
    // The stars depend on par, so a win waits for the solver unless the player moves on.
    if (par !== undefined || !wasWon) post();
  });
  return () => {
    unsubscribe();
    post();
  };
}
