// The words below and beside the board.

import { grouped, printable, type Cast } from '@tileturn/core';
import type { Note } from '@tileturn/shell/analysis';
import {
  describeOffers,
  describeVerdict,
  findingNotes,
  sentence,
  type EditView,
} from '@tileturn/shell/editor';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Look } from '../board/looks.ts';
import { Strip } from '../board/strip.tsx';
import type { Tile } from '../board/tile.ts';
import { Line, wrap } from '../components/text.tsx';
import { COLOURS } from '../theme.ts';
import { SIGNS } from './marks.ts';

/** The verdict, and below it whatever is most pressing: a notice, a warning or Suggest's offer. */
export function Status({ view }: { view: EditView }): ReactElement {
  const { notice, warning, offers, verdict } = view;
  const { headline, detail, tone } = describeVerdict(view);
  const progress = verdict.progress
    ? ` ${Math.round(verdict.progress * 100)}% of its budget is used.`
    : '';
  const message = notice ?? (offers ? describeOffer(view) : warning);
  const Words = message ? Line : Text;
  return (
    <>
      <Box flexShrink={0}>
        <Words>
          <Text bold color={COLOURS[tone]}>
            {headline}
          </Text>
          {`  ${detail}${progress}`}
        </Words>
      </Box>
      <Box flexShrink={0}>
        <Text color={message === warning ? COLOURS.bad : COLOURS.accent}>{message}</Text>
      </Box>
    </>
  );
}

function describeOffer(view: EditView): string {
  const { list, previewed } = view.offers!;
  if (!previewed) return describeOffers(view);
  return `Offer ${list.indexOf(previewed) + 1} of ${list.length}. ${previewed.text}`;
}

/** The selected actor, and the turn on show. */
export function ActorLine({
  view,
  cast,
  width,
}: {
  view: EditView;
  cast: Cast;
  width: number;
}): ReactElement {
  const { selected, recording, turn } = view;
  const { actors, piece } = cast;
  const actor = selected === undefined ? undefined : actors[selected];
  const time = `Turn ${grouped(turn)}`;
  let text = actors.length > 0 ? `Press g to pick a ${piece.name}.` : `No ${piece.name}s yet.`;
  if (actor) {
    const who = `${sentence(piece.name)} ${selected! + 1} of ${actors.length}, range ${actor.range}`;
    const label = `${who}, ${recording ? 'recording: ' : actor.moves ? 'patrol ' : 'standing still'}`;
    // The end of a long patrol is where it grows.
    const room = Math.max(4, width - time.length - label.length - 2);
    const moves = printable(actor.moves);
    text = label + (moves.length > room ? `...${moves.slice(3 - room)}` : moves);
  }
  return (
    <Box flexShrink={0} justifyContent="space-between" gap={2}>
      <Line dimColor={!actor} bold={recording}>
        {text}
      </Line>
      <Box flexShrink={0}>
        <Text dimColor={turn === 0}>{time}</Text>
      </Box>
    </Box>
  );
}

const NOTE_SIGNS: Partial<Record<Note['topic'], Look>> = {
  wins: SIGNS.route,
  idle: SIGNS.idle,
  lostCoins: SIGNS.lostCoin,
  traps: SIGNS.trap,
};

/** The analysis in rows of words, each finding beside the sign that it has on the board. */
export function findingRows(view: EditView, backdrop: Tile, width: number): ReactElement[] {
  const { reach = [], blockers = [] } = view.verdict.explanation ?? {};
  const { problems, canvas } = view.parsed;
  const isHatched =
    canvas && (canvas.used.width < canvas.width || canvas.used.height < canvas.height);
  const findings: [shown: unknown, sign: Look, text: string][] = [
    [problems.length, SIGNS.problem, 'A problem. Press a to list them all.'],
    ...findingNotes(view).map(({ topic, text }): [true, Look, string] => [
      true,
      NOTE_SIGNS[topic]!,
      text,
    ]),
    [reach.length, SIGNS.reach, 'Where the player can get.'],
    [blockers.length, SIGNS.blocker, 'What prevents a win.'],
    [isHatched, SIGNS.unused, 'Blank, so no part of the level.'],
  ];
  return findings.flatMap(([shown, sign, text]) =>
    (shown ? wrap(text, width - 3) : []).map((row, index) => (
      <Box key={text + index} flexShrink={0} columnGap={1} paddingLeft={index > 0 ? 3 : 0}>
        {index === 0 && <Strip tiles={[backdrop.with(sign)]} />}
        <Text>{row}</Text>
      </Box>
    )),
  );
}
