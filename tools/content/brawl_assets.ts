// Checks that each sheet, sound and track that a campaign names has been baked.
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { BrawlCampaign } from '../../ts-src/modes/beatem_up/content/campaign.ts';
import { BrawlSoundTable } from '../../ts-src/modes/beatem_up/view/sound/sound_table.ts';
import { PROJECT_DIR } from '../paths.ts';
import { read_text } from '../text_file.ts';

const SOUNDS_FOLDER = 'Assets/Audio/brawl';
const TRACKS_FOLDER = "Assets/Audio/Beat'em Up";

export interface MissingAssets {
  problems: string[];
  /** The sheets of bosses and weapons, without which the game draws a stand-in. */
  warnings: string[];
}

const exists = (file: string): boolean => existsSync(path.join(PROJECT_DIR, file));

/** The names in the manifest of the campaign's look. Null for a campaign with no look yet, which plays only on Node. */
function actor_sheets(campaign: BrawlCampaign): string[] | null {
  const look = `scenes/beatem_up/looks/${campaign.name}.tres`;
  if (!exists(look)) return null;
  const manifest = /^actors_manifest = "res:\/\/(.+)"/m.exec(read_text(path.join(PROJECT_DIR, look)))?.[1];
  if (manifest === undefined || !exists(manifest)) return [];
  return Object.keys(JSON.parse(read_text(path.join(PROJECT_DIR, manifest))).sheets);
}

export function find_missing_assets(campaign: BrawlCampaign): MissingAssets {
  const missing: MissingAssets = { problems: [], warnings: [] };
  const report = (list: string[], row: string, kind: string, name: string): void =>
    void list.push(
      `${campaign.name}: ${row}: there is no ${kind} "${name}". Check the name, and run "npm run assets".`,
    );

  const type_sounds = Object.entries(BrawlSoundTable.BY_TYPE).map(([type, { sound }]) => [type, sound]);
  for (const [key, sound] of [...type_sounds, ...Object.entries(new BrawlSoundTable(campaign).details)]) {
    if (sound !== '' && !exists(`${SOUNDS_FOLDER}/${sound}.ogg`)) report(missing.problems, key, 'sound', sound);
  }
  for (const { name, music } of [...campaign.districts, ...campaign.bosses]) {
    if (!exists(`${TRACKS_FOLDER}/${music}.ogg`)) report(missing.problems, name, 'track', music);
  }

  const sheets = actor_sheets(campaign);
  if (sheets === null) return missing;
  const allies = campaign.allies.map(({ name }) => ({ name, sheet: name }));
  for (const { name, sheet } of [...campaign.enemies, ...allies]) {
    if (!sheets.includes(sheet)) report(missing.problems, name, 'sheet', sheet);
  }
  for (const { name, phases } of campaign.bosses) {
    for (const { sheet } of phases) if (!sheets.includes(sheet)) report(missing.warnings, name, 'sheet', sheet);
  }
  for (const { name } of campaign.weapons) {
    if (!exists(`Assets/hoppy-armed/${campaign.name}/${name}.tres`)) report(missing.warnings, name, 'sheet', name);
  }
  return missing;
}
