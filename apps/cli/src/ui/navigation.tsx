import { Box } from 'ink';
import { Activity, createContext, use, useState, type ReactElement, type ReactNode } from 'react';

export interface Navigation {
  open(screen: ReactElement): void;
  /** Puts a screen in the place of the one on show. */
  replace(screen: ReactElement): void;
  back(): void;
}

const NavigationContext = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  return use(NavigationContext)!;
}

interface ScreensProps {
  /** The first screen. */
  readonly children: ReactNode;
  /** Called on going back from the last screen. */
  onLeave(): void;
}

/** A stack of screens. Those below the top keep their state, and follow no keys or changes. */
export function Screens({ children, onLeave }: ScreensProps): ReactElement {
  const [stack, setStack] = useState<{ id: number; screen?: ReactElement }[]>([{ id: 0 }]);
  const top = stack.at(-1)!;
  const below = stack.slice(0, -1);
  const navigation: Navigation = {
    open: (screen) => setStack([...stack, { id: top.id + 1, screen }]),
    replace: (screen) => setStack([...below, { id: top.id + 1, screen }]),
    back: () => (below.length > 0 ? setStack(below) : onLeave()),
  };
  return (
    <NavigationContext value={navigation}>
      {stack.map(({ id, screen = children }) => (
        <Activity key={id} mode={id === top.id ? 'visible' : 'hidden'}>
          <Box flexGrow={1}>{screen}</Box>
        </Activity>
      ))}
    </NavigationContext>
  );
}
