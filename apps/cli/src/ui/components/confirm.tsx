import type { ReactElement } from 'react';
import { useNavigation, type Navigation } from '../navigation.tsx';
import type { Action } from './key-hints.tsx';
import { Menu } from './menu.tsx';

interface Removal {
  /** Like "delete". */
  readonly verb: string;
  readonly name: string;
  /** What is lost, and what is not. */
  readonly consequence: string;
  remove(): void;
}

/** The key that removes something, after asking. A Mac's delete key sends Backspace. */
export function removing({ open }: Navigation, removal: Removal): Action {
  return {
    keys: 'Del',
    names: ['Delete', 'Backspace'],
    label: removal.verb,
    run: () => open(<Confirm {...removal} />),
  };
}

function Confirm({ verb, name, consequence, remove }: Removal): ReactElement {
  const { back } = useNavigation();
  const items = [
    { label: 'No, keep it', note: consequence, choose: back },
    {
      label: `Yes, ${verb} it`,
      note: consequence,
      choose() {
        remove();
        back();
      },
    },
  ];
  return <Menu title={`Really ${verb} ${name}?`} items={items} />;
}
