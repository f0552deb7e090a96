import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useNavigation } from '../navigation.tsx';
import { NoticeScreen } from './notice.tsx';

interface WaitingProps {
  readonly title: string;
  readonly text: string;
  /** Makes the screen that takes this one's place. */
  next(signal: AbortSignal): Promise<ReactElement>;
}

/** Stands in for a screen that takes time to make. Going back cancels the work. */
export function Waiting({ title, text, next }: WaitingProps): ReactElement {
  const navigation = useNavigation();
  const [failure, setFailure] = useState<string>();
  const begin = useEffectEvent(next);
  const finish = useEffectEvent(navigation.replace);

  useEffect(() => {
    const work = new AbortController();
    begin(work.signal).then(
      (screen) => work.signal.aborted || finish(screen),
      ({ message }: Error) => setFailure(message),
    );
    return () => work.abort();
  }, []);

  return <NoticeScreen title={title} text={failure ?? text} tone={failure ? 'bad' : 'plain'} />;
}
