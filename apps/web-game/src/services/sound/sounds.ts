import type { FlightTap, Tap } from '@arrow-exodus/core';
import { settings } from '../settings/settings';

/** Semitones of a pentatonic scale: any run of clears makes a tune. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];
const KEYNOTE_HERTZ = 392;

interface Tone {
  readonly semitones: number;
  readonly seconds?: number;
  readonly delay?: number;
  /** The pitch at its end, as a multiple of that at its start. */
  readonly bend?: number;
  readonly wave?: OscillatorType;
  readonly volume?: number;
}

let context: AudioContext | undefined;

function play(...tones: Tone[]): void {
  if (settings.get().sound === 'off' || !globalThis.AudioContext) return;
  context ??= new AudioContext();
  // After a call or a locked screen, iOS leaves it `interrupted`.
  if (context.state !== 'running') void context.resume();
  for (const {
    semitones,
    seconds = 0.3,
    delay = 0,
    bend = 1,
    wave = 'sine',
    volume = 0.1,
  } of tones) {
    const start = context.currentTime + delay;
    const frequency = KEYNOTE_HERTZ * 2 ** (semitones / 12);
    const source = new OscillatorNode(context, { type: wave, frequency });
    const envelope = new GainNode(context, { gain: 0 });
    source.frequency.setValueAtTime(frequency, start);
    source.frequency.exponentialRampToValueAtTime(frequency * bend, start + seconds);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
    source.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}

const THUD: Tone = {
  semitones: -14,
  seconds: 0.2,
  delay: 0.12,
  bend: 0.6,
  wave: 'triangle',
  volume: 0.22,
};
const CLICK: Tone = { semitones: -5, seconds: 0.06, wave: 'triangle' };
const SHATTER = [31, 26, 35, 29].map(
  (semitones, i): Tone => ({
    semitones,
    seconds: 0.07,
    delay: 0.24 + i * 0.03,
    bend: 0.7,
    wave: 'square',
    volume: 0.02,
  }),
);
const FIZZLE: Tone = { semitones: 24, seconds: 0.18, delay: 0.16, bend: 0.4, volume: 0.04 };
const UNLATCH: Tone[] = [
  { ...CLICK, delay: 0.2 },
  { semitones: 12, seconds: 0.35, delay: 0.26, bend: 1.5, volume: 0.06 },
];
const CLANG: Tone = {
  ...THUD,
  semitones: -8,
  seconds: 0.4,
  delay: 0.26,
  wave: 'square',
  volume: 0.04,
};

function tonesOfFlight({ flights, opened, shut }: FlightTap, chime: Tone): Tone[] {
  const tones = flights.some(({ end }) => end === 'rested')
    ? [{ ...chime, seconds: 0.12, bend: 1.3 }]
    : [chime];
  if (flights.some(({ stoppedBy }) => stoppedBy)) tones.push({ ...CLICK, delay: 0.16 });
  if (flights.some(({ end }) => end === 'broke')) tones.push(...SHATTER);
  if (flights.some(({ used }) => used?.length)) tones.push(FIZZLE);
  if (opened) tones.push(...UNLATCH);
  if (shut) tones.push(CLANG);
  return tones;
}

export function soundOfTap(tap: Tap): void {
  const chime: Tone = { semitones: SCALE[tap.state.cleared % SCALE.length], bend: 1.02 };
  if (tap.outcome === 'blocked') play(THUD);
  else if ('flights' in tap && tap.outcome === 'moved') play(...tonesOfFlight(tap, chime));
  else if ('slide' in tap && tap.slide) play(chime);
  else play(CLICK, { ...CLICK, delay: 0.07 });
}

export function soundOfWin(stars: number): void {
  play(
    ...[7, 12, 16, 19]
      .slice(0, stars + 1)
      .map((semitones, i) => ({ semitones, seconds: 0.6, delay: i * 0.16 })),
  );
}
