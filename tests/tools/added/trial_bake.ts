import path from 'node:path';
import { TRACKS } from '../../../assets-src/music/tracks.ts';
import { EFFECTS } from '../../../assets-src/sounds/effects.ts';
import type { KindOptions } from '../../../tools/added/kind.ts';
import { KINDS } from '../../../tools/added/kinds.ts';
import { make_job } from '../../../tools/assets/make.ts';
import { load_campaign } from '../../../tools/beatem_up/campaigns.ts';
import { scratch_folder, write_file } from '../../support/scratch.ts';

/** Reads and bakes a file as the command does, for Code City, with no change to the project. */
export async function trial_bake(kind_name: string, name: string, file: string, options: KindOptions = {}) {
  const kind = KINDS[kind_name];
  const campaign = load_campaign('code_city_brawl');
  const slot = { name, campaign: campaign.name };
  const { files, settings, notes } = await kind.read(file, options, slot, {
    campaign,
    effects: EFFECTS,
    tracks: Object.keys(TRACKS),
  });
  const folder = scratch_folder();
  for (const [copied, bytes] of files) write_file(path.join(folder, copied), bytes);
  const jobs = await kind.jobs({ ...slot, folder, settings: kind.settings.parse(settings) });
  const { contents } = await make_job(jobs[0], { known_recipes: [] });
  return { outputs: jobs.flatMap((job) => job.outputs), contents: contents!, notes: notes.join('\n') };
}
