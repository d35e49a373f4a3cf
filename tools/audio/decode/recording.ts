import type { Signal } from '../signal.ts';

const MOST_CHANNELS = 8;

/** A loop in a recording's own samples. Without an end, it runs to the file's. */
export interface LoopMarks {
  start: number;
  end?: number;
}

/** A decoded file, at its own sample rate and with all its channels. */
export interface Recording {
  format: 'ogg' | 'wav' | 'mp3';
  channels: Signal;
  sample_rate: number;
  marks?: LoopMarks;
  /** Where the audio seems to end, in a file that its encoder has padded by an unstated amount. */
  estimated_end?: number;
}

export const seconds_of = ({ channels, sample_rate }: Recording): number => channels[0].length / sample_rate;

/** A fault in a file, worded to follow the file's name. */
export class BadAudio extends Error {}

export const damaged = (detail: string): BadAudio => new BadAudio(`the file is damaged (${detail})`);
export const cut_short = (): BadAudio => new BadAudio('the file is cut short. Copy or export it again');

export function check_channels(count: number): void {
  if (count > MOST_CHANNELS)
    throw new BadAudio(`it has ${count} channels, which is over the limit of ${MOST_CHANNELS}`);
}
