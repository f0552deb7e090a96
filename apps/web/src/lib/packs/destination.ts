/** Where a control leads: an address on the site, or what a game that has no addresses does instead. */
export type Destination = string | (() => void);

/** The tag and attributes of a control that leads there, for `<svelte:element>`. */
export function controlFor(to: Destination): { tag: string; attributes: object } {
  return typeof to === 'string'
    ? { tag: 'a', attributes: { href: to } }
    : { tag: 'button', attributes: { onclick: to } };
}
