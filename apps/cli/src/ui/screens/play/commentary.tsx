// The lines below the board: what has happened, and what the player can do about it.

import { plural } from '@tileturn/core';
import type { Stars as StarCount } from '@tileturn/shell';
import type { Message, Play, PlayView } from '@tileturn/shell/play';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import { KeyHints, type Offer } from '../../components/key-hints.tsx';
import { Paragraph, Stars } from '../../components/text.tsx';
import { COLOURS } from '../../theme.ts';

/** A win has one row, and in fewer columns these words would wrap it. */
const ROOM_FOR_HELP = 50;

interface CommentaryProps {
  readonly win?: {
    readonly text: string;
    readonly stars: StarCount;
    readonly moves: number;
    readonly hinted: boolean;
  };
  readonly messages: readonly Message[];
  /** The lesson, or what is being watched. */
  readonly intro?: string;
  readonly offers: readonly Offer[];
}

interface Circumstances {
  readonly trouble?: string;
  readonly greeting?: string;
  readonly onward: readonly Offer[];
}

export function commentaryOf(
  { game, view }: Play,
  { trouble, greeting, onward }: Circumstances,
): CommentaryProps {
  const { scene, status, stars, turn, hinted, watching, outcome, message } = view;
  const messages: Message[] = [];
  if (trouble) messages.push({ text: trouble, tone: 'bad' });
  else if (greeting && view.length === 0 && !message)
    messages.push({ text: greeting, tone: 'good' });
  const isNews = message !== undefined && message !== scene.event;

  if (watching) {
    if (message) messages.push(message);
    const intro = watching.paused && status === 'playing' ? 'Paused' : view.intro;
    return { messages, intro, offers: [] };
  }

  const offers = offersNow(view, onward);
  if (stars) {
    messages.push(isNews ? message : { text: outcome ?? '', tone: 'plain' });
    return { win: { text: game.wonText, stars, moves: turn, hinted }, messages, offers };
  }
  if (message) messages.push(message);
  return { messages, intro: offers.length > 0 || isNews ? undefined : view.intro, offers };
}

export function Commentary({
  win,
  messages,
  intro,
  offers,
  width,
}: CommentaryProps & { width: number }): ReactElement {
  return (
    <>
      {win && (
        <Text>
          <Text color={COLOURS.good} bold>
            {win.text}
          </Text>{' '}
          <Stars count={win.stars} /> in {plural(win.moves, 'move')}
          {win.hinted && width >= ROOM_FOR_HELP && ', with help'}
        </Text>
      )}
      {messages.map(({ text, tone }, index) => (
        <Paragraph key={index} text={text} width={width} color={COLOURS[tone]} />
      ))}
      {intro && <Paragraph text={intro} width={width} italic />}
      {offers.length > 0 && <KeyHints offers={offers} />}
    </>
  );
}

function offersNow(view: PlayView, onward: readonly Offer[]): Offer[] {
  const { status, stars, searching, hint, hintedInput, rewindTo, ahead, route, cursor } = view;
  if (cursor)
    return [
      { command: 'confirm', label: 'next piece' },
      { command: 'back', label: 'stop reading' },
    ];
  if (searching) return [{ command: 'back', label: 'cancels the search' }];
  if (rewindTo !== undefined) {
    const anyway: Offer[] =
      hint?.step === 'loss' ? [{ command: 'hint', label: 'goes on without' }] : [];
    return [{ command: 'confirm', label: 'goes back there' }, ...anyway];
  }
  if (hintedInput) return [{ command: hintedInput, label: 'is the next move' }];
  if (hint?.step === 'nudge') return [{ command: 'hint', label: 'shows the way' }];
  if (status === 'lost')
    return [
      { command: 'undo', label: 'undo that move' },
      { command: 'restart', label: 'start again' },
    ];
  if (stars) {
    const next = onward.find((offer) => 'command' in offer && offer.command === 'confirm');
    const again: Offer =
      stars < 3 ? { command: 'restart', label: 'try again' } : { command: 'share', label: 'share' };
    return [next ?? { command: 'back', label: 'back' }, again];
  }
  if (ahead > 0)
    return [
      { command: 'later', label: 'later' },
      { command: 'earlier', label: 'earlier' },
      { command: 'back', label: 'now' },
    ];
  if (!route) return [];
  return [
    { command: 'routes', label: 'next guard' },
    { command: 'back', label: 'hide' },
  ];
}
