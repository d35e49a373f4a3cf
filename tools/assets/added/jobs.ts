// Turns the masters in assets-src/added/ into jobs.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError, describe_error } from '../../cli/errors.ts';
import { show_path } from '../../paths.ts';
import { read_text } from '../../text_file.ts';
import type { Job } from '../job.ts';
import { SETTINGS_FILE, list_slots, master_folder } from './folders.ts';
import type { Kind, Slot } from './kind.ts';
import { KINDS } from './kinds.ts';

function read_settings(kind: Kind, folder: string): unknown {
  const file = path.join(folder, SETTINGS_FILE);
  const text = existsSync(file) ? read_text(file) : '{}';
  try {
    const { data, error } = kind.settings.safeParse(JSON.parse(text));
    if (error) throw new Error(error.issues.map((issue) => [...issue.path, issue.message].join(': ')).join('; '));
    return data;
  } catch (error) {
    throw new UserError(`${show_path(file)}: ${describe_error(error)}`);
  }
}

/** A master whose settings cannot be read still claims its files, so that ours do not come back over them. */
export async function master_jobs(kind: Kind, slot: Slot, folder: string): Promise<Job[]> {
  try {
    return await kind.jobs({ ...slot, folder, settings: read_settings(kind, folder) });
  } catch (error) {
    const jobs = await kind.jobs({ ...slot, folder, settings: kind.settings.parse({}) });
    return jobs.map(({ name, outputs }) => ({ name, outputs, prepare: () => Promise.reject(error) }));
  }
}

export async function added_jobs(): Promise<Job[]> {
  const masters = Object.entries(KINDS).flatMap(([name, kind]) =>
    list_slots(name, kind.is_per_campaign).map((slot) => master_jobs(kind, slot, master_folder(name, slot))),
  );
  return (await Promise.all(masters)).flat();
}
