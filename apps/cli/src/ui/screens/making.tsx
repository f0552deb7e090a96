import type { Size } from '@tileturn/core';
import type { Job } from '@tileturn/shell';
import { Text } from 'ink';
import { runInWorker } from '../../system/workers.ts';
import type { App, Screen } from '../app.ts';
import type { Frame } from '../display.tsx';
import { footerFor, Middle, Page } from '../page.tsx';
import { GameScreen } from './game.tsx';

/** Waits for the generator, and then gives way to the level. */
export class MakingScreen implements Screen {
  readonly busy = true;
  readonly #app: App;
  readonly #title: string;
  readonly #job = new AbortController();
  #text = 'Making the level...';

  constructor(app: App, job: Extract<Job, { kind: 'generate' }>) {
    this.#app = app;
    this.#title = job.title;
    runInWorker(job, this.#job.signal).then(
      (puzzle) => app.replace(GameScreen.resume(app, puzzle)),
      ({ message }: Error) => {
        this.#text = `The level could not be made: ${message}`;
        app.changed();
      },
    );
  }

  handle(): boolean {
    return false;
  }

  close(): void {
    this.#job.abort();
  }

  draw(size: Size): Frame {
    const footer = footerFor([{ command: 'back', label: 'back' }], size, this.#app.theme);
    const page = (
      <Page size={size} title={this.#title} footer={footer}>
        <Middle>
          <Text>{this.#text}</Text>
        </Middle>
      </Page>
    );
    return { page };
  }
}
