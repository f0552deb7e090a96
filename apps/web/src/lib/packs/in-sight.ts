import type { Attachment } from 'svelte/attachments';

const waiting = new WeakMap<Element, () => void>();
let observer: IntersectionObserver | undefined;

/** Calls `arrive` once, when the element comes near the window. Long lists draw no more than that. */
export function whenInSight(arrive: () => void): Attachment {
  return (element) => {
    observer ??= new IntersectionObserver(
      (entries) => {
        for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
          observer!.unobserve(target);
          waiting.get(target)!();
        }
      },
      { rootMargin: '300px' },
    );
    waiting.set(element, arrive);
    observer.observe(element);
    return () => observer!.unobserve(element);
  };
}
