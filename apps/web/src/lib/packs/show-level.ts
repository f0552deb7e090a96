/** Brings a level's card into sight and gives it the focus, for a player who comes back from it. */
export function showLevelCard(number: number): void {
  const card = document.querySelector<HTMLElement>(`[data-level="${number}"]`);
  if (!card) return;
  const { top, bottom } = card.getBoundingClientRect();
  // `scrollIntoView` would also scroll a page that frames this one.
  if (top < 0 || bottom > innerHeight) scrollBy(0, (top + bottom - innerHeight) / 2);
  card.focus({ preventScroll: true });
}
