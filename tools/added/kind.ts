// What `npm run assets:add` and the bake need to know about one kind of file. The kinds are listed in kinds.ts.
import type { ZodType } from 'zod';
import type { BrawlCampaign } from '../../ts-src/modes/beatem_up/content/campaign.ts';
import type { Job } from '../assets/job.ts';

/** Which asset a master is for. */
export interface Slot {
  name: string;
  /** The campaign's `name`, as in `code_city`. Empty for a kind that the campaigns share. */
  campaign: string;
}

/** A folder in assets-src/added/, with the maker's files as they were given. */
export interface Master<Settings> extends Slot {
  folder: string;
  settings: Settings;
}

/** What a new master's folder is to hold. */
export interface Copy<Settings> {
  /** By path in the folder, with forward slashes. */
  files: Map<string, Uint8Array>;
  settings: Settings;
  /** Printed after the bake: what was worked out, and what the maker does next. */
  notes: string[];
}

/** The options that were given, by commander's names: `--loop-start 4` is `{ loopStart: '4' }`. */
export type KindOptions = Record<string, string | boolean | undefined>;

/** What the game has already, which a new file may replace. */
export interface Existing {
  campaign: BrawlCampaign;
  /** By their paths in Assets/Audio/, without the extension. */
  effects: Record<string, { level: number }>;
  tracks: string[];
}

export interface Kind<Settings = unknown> {
  /** For the help: what FILE may be, with its limits. */
  summary: string;
  is_per_campaign: boolean;
  /** Each option's flags and description. */
  options: Record<string, string>;
  /** Reads a master's settings.json. It must accept `{}`. */
  settings: ZodType<Settings>;
  /** Jobs, as GROUP or GROUP/JOB, that must be baked again after a master of this kind changes. */
  dependents?: string[];
  /** Reads the maker's file, and writes nothing. It refuses a file by throwing the cause. */
  read(file: string, options: KindOptions, slot: Slot, existing: Existing): Promise<Copy<Settings>>;
  /** A job that has an output in common with one of ours takes its place. Only `prepare` may read the master's files. */
  jobs(master: Master<Settings>): Job[] | Promise<Job[]>;
}
