import type { EditView } from '@tileturn/shell/editor';
import type { Offer } from '../components/key-hints.tsx';

/** In the order of their use: a narrow footer drops them from the end, but keeps the last two. */
export function footerFor(view: EditView): Offer[] {
  const hints = (labels: Record<string, string | false | undefined>): Offer[] =>
    Object.entries(labels).flatMap(([keys, label]) => (label ? { keys, label } : []));
  if (view.offers)
    return hints({
      Arrows: view.offers.list.length > 1 && 'another offer',
      Enter: view.offers.previewed && 'apply',
      Esc: 'keep mine',
    });
  if (view.recording)
    return hints({
      'Arrows or U D L R': 'add a step',
      Backspace: 'take one back',
      Enter: 'finish',
    });
  if (view.holding) return hints({ Arrows: 'drag', Space: 'let go' });
  const hasActor = view.selected !== undefined;
  const isHopeless = view.verdict.result === 'unsolvable';
  return hints({
    Space: view.tool !== 'select' && 'paint',
    d: 'drag',
    Del: 'erase',
    u: 'undo',
    t: 'test',
    'Ctrl-S': 'save',
    x: 'share',
    ...(view.selection && { 'Ctrl-C': 'copy', 'Ctrl-X': 'cut', m: 'mirror', n: 'flip' }),
    ...(hasActor && { r: 'record', e: 'type patrol', '+-': 'range', ',.': 'turn' }),
    a: view.parsed.problems.length > 0 && 'problems',
    w: 'size',
    h: isHopeless ? 'make it winnable' : 'harder',
    c: !isHopeless && 'tidier',
    '?': 'help',
    q: 'leave',
  });
}
