// Turns the masters in assets-src/added/ into jobs.
import { show_path } from '../paths.ts';
import type { Job } from '../assets/job.ts';
import { list_slots, master_folder, read_settings } from './folders.ts';
import type { Kind, Slot } from './kind.ts';
import { KINDS } from './kinds.ts';

/** A master that cannot be read gives jobs that fail. They still claim its files, so that ours do not come back over them. */
async function master_jobs(kind: Kind, slot: Slot, folder: string): Promise<Job[]> {
  const jobs_with = async (settings: () => unknown): Promise<Job[]> =>
    kind.jobs({ ...slot, folder, settings: settings() });
  try {
    return await jobs_with(() => read_settings(kind.settings, folder));
  } catch (error) {
    const jobs = await jobs_with(() => kind.settings.parse({})).catch(() => [{ name: show_path(folder), outputs: [] }]);
    return jobs.map(({ name, outputs }) => ({ name, outputs, prepare: () => Promise.reject(error) }));
  }
}

/** Each master's jobs, by its folder. */
export async function jobs_by_master(): Promise<Map<string, Job[]>> {
  const masters = new Map<string, Job[]>();
  for (const [name, kind] of Object.entries(KINDS)) {
    for (const slot of list_slots(name, kind.is_per_campaign)) {
      const folder = master_folder(name, slot);
      masters.set(folder, await master_jobs(kind, slot, folder));
    }
  }
  return masters;
}

export const added_jobs = async (): Promise<Job[]> => [...(await jobs_by_master()).values()].flat();
