import type { MoveEvent, Status } from '@tileturn/core';

interface Sound {
  readonly wave: OscillatorType;
  /** In hertz, played one after another. */
  readonly notes: readonly number[];
  readonly secondsANote: number;
  readonly volume: number;
}

const SOUNDS: Readonly<Record<MoveEvent['tone'] | 'won', Sound>> = {
  plain: { wave: 'triangle', notes: [196], secondsANote: 0.04, volume: 0.07 },
  good: { wave: 'sine', notes: [880, 1175], secondsANote: 0.07, volume: 0.12 },
  bad: { wave: 'sawtooth', notes: [208, 156, 104], secondsANote: 0.09, volume: 0.07 },
  won: { wave: 'triangle', notes: [392, 523, 587, 784], secondsANote: 0.11, volume: 0.16 },
};

let audio: AudioContext | undefined;

/** Plays the sound of a move. */
export function sound(status: Status, event: MoveEvent | undefined): void {
  const { wave, notes, secondsANote, volume } =
    SOUNDS[status === 'won' ? status : (event?.tone ?? 'plain')];
  const context = (audio ??= new AudioContext());
  // A browser keeps it suspended until the player has pressed something; notes must not pile up.
  if (context.state !== 'running') void context.resume();
  if (context.state !== 'running' && !navigator.userActivation?.isActive) return;
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * secondsANote;
    const end = start + 2 * secondsANote;
    const tone = new OscillatorNode(context, { type: wave, frequency });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}
