// The small screens that the editor's keys open.

import {
  causeOf,
  InputError,
  joinRows,
  printable,
  splitLines,
  type Actor,
  type Problem,
  type Size,
} from '@tileturn/core';
import type { Puzzle } from '@tileturn/shell';
import { sentence, sharingWarning, type Editing } from '@tileturn/shell/editor';
import type { ComponentProps, ReactElement } from 'react';
import { Menu, type Item } from '../components/menu.tsx';
import { Prompt } from '../components/prompt.tsx';
import { useNavigation } from '../navigation.tsx';
import { SharePuzzle } from '../screens/share.tsx';
import { useEditView } from './use-edit-view.ts';

interface DialogProps {
  readonly editing: Editing;
}

export function Resizing({ editing, size }: DialogProps & { size: Size }): ReactElement {
  const { back } = useNavigation();
  function submit(text: string): void {
    const [, width, height] = /^\s*(\d+)(?:\s*(?:by|[x×*,])\s*|\s+)(\d+)\s*$/i.exec(text) ?? [];
    if (!width) throw new InputError('Type two whole numbers, such as: 20 12');
    editing.resize({ width: Number(width), height: Number(height) });
    back();
  }
  const question = `The level is ${size.width} by ${size.height}. Type a new width and height.`;
  return <Prompt title="Size" question={question} verb="resize" submit={submit} />;
}

export function TypingPatrol({ editing, actor }: DialogProps & { actor: Actor }): ReactElement {
  const { back } = useNavigation();
  const { selected, parsed } = editing.view;
  const { piece, steps } = parsed.canvas!.cast!;
  function submit(moves: string): void {
    editing.changeActor({ moves });
    editing.release();
    back();
  }
  return (
    <Prompt
      title={`The patrol of ${piece.name} ${selected! + 1}`}
      question={`Type its steps, of ${Object.values(steps).join(' ')}. With none, it stands still.`}
      verb="set"
      text={actor.moves}
      submit={submit}
    />
  );
}

/** Lists the problems. Those that are on no cell, such as a header, are mended in their line. */
export function Mending({ editing }: DialogProps): ReactElement {
  const navigation = useNavigation();
  const { parsed, draft } = useEditView(editing);

  function itemFor(problem: Problem): Item {
    const part = editing.game.parts.indexOf(problem.part);
    const [lines, index] = [splitLines(draft.files[part]!), problem.line - 1];
    const place = `${sentence(problem.part)}, line ${problem.line}, column ${problem.column}`;
    const cause = `${sentence(causeOf(problem))}.`;
    function rewrite(...texts: string[]): void {
      const rest = lines.toSpliced(index, 1, ...texts);
      editing.type(part, rest.length > 0 ? joinRows(rest) : '');
      editing.release();
    }
    const line = { title: place, question: cause, text: lines[index], caret: problem.column - 1 };
    return {
      label: `${place}: ${printable(lines[index]?.slice(0, 80) ?? '')}`,
      note: cause,
      choose: () => navigation.open(<TypingLine {...line} onSubmit={rewrite} />),
      actions: [
        {
          keys: 'Del',
          names: ['Delete', 'Backspace'],
          label: 'remove the line',
          run: () => rewrite(),
        },
      ],
    };
  }
  return <Menu title="Problems" items={parsed.problems.map(itemFor)} empty="None is left." />;
}

type LineProps = Pick<ComponentProps<typeof Prompt>, 'title' | 'question' | 'text' | 'caret'>;

function TypingLine({
  onSubmit,
  ...line
}: LineProps & { onSubmit(text: string): void }): ReactElement {
  const { back } = useNavigation();
  function submit(text: string): void {
    onSubmit(text);
    back();
  }
  return <Prompt {...line} verb="change the line" submit={submit} />;
}

/** The share screen, after a word of warning unless the level is known to be winnable. */
export function Sharing({ editing, puzzle }: DialogProps & { puzzle: Puzzle }): ReactElement {
  const { back, replace } = useNavigation();
  const warning = sharingWarning(useEditView(editing));
  const share = <SharePuzzle puzzle={puzzle} />;
  if (!warning) return share;
  const items = [
    { label: 'Keep editing', note: warning.detail, choose: back },
    { label: 'Share anyway', note: warning.detail, choose: () => replace(share) },
  ];
  return <Menu title={warning.headline} items={items} />;
}
