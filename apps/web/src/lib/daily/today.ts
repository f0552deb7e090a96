import { today } from '@tileturn/shell';
import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

const track = createSubscriber((update) => {
  const timer = setInterval(update, 30_000);
  const stop = on(document, 'visibilitychange', update);
  return () => {
    clearInterval(timer);
    stop();
  };
});

/** Today's date, for a component that may still be on show tomorrow. */
export function currentDate(): string {
  track();
  return today();
}
