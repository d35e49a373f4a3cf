// Checks that each sheet, clip, picture, sound and track that a campaign names is there.
import type { BrawlCampaign } from '../../ts-src/modes/beatem_up/content/campaign.ts';
import { STATUSES } from '../../ts-src/modes/beatem_up/content/statuses.ts';
import { ENEMY_CLIPS, NOT_ACTORS } from '../../ts-src/modes/beatem_up/view/actors/clip_names.ts';
import { BrawlSoundTable } from '../../ts-src/modes/beatem_up/view/sound/sound_table.ts';
import { read_text } from '../text_file.ts';
import { type Look, clips_in, external_files, file_of, has_file, read_look, story_path } from './look.ts';

const SOUNDS_FOLDER = 'res://Assets/Audio/brawl';
const TRACKS_FOLDER = "res://Assets/Audio/Beat'em Up";
const SHARED_EFFECTS = 'res://Assets/code-city-brawl/effects.tres';

const NEEDED_CLIPS = {
  enemy: ENEMY_CLIPS.map(({ name }) => name),
  boss: ['idle', 'move', 'windup', 'attack', 'hurt', 'defeat'],
  ally: ['idle', 'move', 'windup', 'attack', 'defeat'],
};

export interface MissingAssets {
  problems: string[];
  /** The sheets of bosses and weapons, without which the game draws a stand-in. */
  warnings: string[];
}

type Listed = Record<string, { path: string } | undefined>;

class Findings implements MissingAssets {
  problems: string[] = [];
  warnings: string[] = [];
  private readonly clips = new Map<string, string[]>();

  constructor(private readonly campaign: string) {}

  add(row: string, missing: string, list = this.problems): void {
    const line = `${this.campaign}: ${row}: there is no ${missing}. Check the name, and run "npm run assets".`;
    if (!list.includes(line)) list.push(line);
  }

  need_file(row: string, kind: string, name: string, resource: string): void {
    if (!has_file(resource)) this.add(row, `${kind} "${name}"`);
  }

  /** Any of `sheets` may have the clip. The first is where it belongs. */
  need_clip(row: string, clip: string, ...sheets: string[]): void {
    if (sheets.some((sheet) => this.clips_of(row, sheet).includes(clip))) return;
    this.add(row, `clip "${clip}" in ${sheets[0] || "the look's sheets"}`);
  }

  /** A sheet's missing picture is laid to the first row that uses the sheet. */
  clips_of(row: string, sheet: string): string[] {
    if (!this.clips.has(sheet)) {
      this.clips.set(sheet, clips_in(sheet));
      const pictures = has_file(sheet) ? external_files(read_text(file_of(sheet))).values() : [];
      for (const picture of pictures) this.need_file(row, 'picture', picture, picture);
    }
    return this.clips.get(sheet)!;
  }
}

function check_audio(campaign: BrawlCampaign, found: Findings): void {
  const type_sounds = Object.entries(BrawlSoundTable.BY_TYPE).map(([type, { sound }]) => [type, sound]);
  for (const [key, sound] of [...type_sounds, ...Object.entries(new BrawlSoundTable(campaign).details)]) {
    if (sound !== '') found.need_file(key, 'sound', sound, `${SOUNDS_FOLDER}/${sound}.ogg`);
  }
  for (const { name, music } of [...campaign.districts, ...campaign.bosses]) {
    found.need_file(name, 'track', music, `${TRACKS_FOLDER}/${music}.ogg`);
  }
}

function check_actors(campaign: BrawlCampaign, look: Look, baked: Listed, found: Findings): void {
  const path_of = (sheet: string): string => baked[sheet]?.path ?? `${look.actor_folder}/${sheet}.tres`;
  function check(row: string, sheet: string, role: keyof typeof NEEDED_CLIPS): void {
    const resource = path_of(sheet);
    if (!has_file(resource) || NOT_ACTORS.includes(sheet)) {
      // A boss's stand-in is drawn only if the manifest does not list its sheet either.
      const list = role === 'boss' && !baked[sheet] ? found.warnings : found.problems;
      found.add(row, `sheet "${sheet}" in ${look.actor_folder}`, list);
    } else if (baked[sheet]) {
      for (const clip of NEEDED_CLIPS[role]) found.need_clip(row, clip, resource);
    } else if (found.clips_of(row, resource).length === 0) {
      // The game completes a hand-made sheet from any one clip.
      found.add(row, `clip with a frame in ${resource}`);
    }
  }
  for (const { name, sheet } of campaign.enemies) {
    check(name, sheet, 'enemy');
    if (baked[`${sheet}_bare`] || has_file(path_of(`${sheet}_bare`))) check(name, `${sheet}_bare`, 'enemy');
  }
  for (const { name } of campaign.allies) check(name, name, 'ally');
  for (const { name, phases } of campaign.bosses) for (const { sheet } of phases) check(name, sheet, 'boss');
  for (const { name } of campaign.weapons) {
    const stem = `res://Assets/hoppy-armed/${campaign.name}/${name}`;
    if (!has_file(`${stem}.tres`)) found.add(name, `sheet "${name}"`, found.warnings);
    else found.need_file(name, 'picture', `${stem}_carry.png`, `${stem}_carry.png`);
  }
}

function check_things(campaign: BrawlCampaign, look: Look, added_props: Listed, found: Findings): void {
  for (const { name } of campaign.props) {
    const sheet = added_props[name]?.path ?? look.props;
    for (const state of ['intact', 'damaged', 'broken']) found.need_clip(name, `${name}_${state}`, sheet);
  }
  for (const { name } of [...campaign.loot, ...STATUSES]) found.need_clip(name, name, look.items);

  const need_effect = (row: string, clip: string): void =>
    found.need_clip(row, clip, look.effects, SHARED_EFFECTS, look.projectiles);
  for (const { name, projectile, impact, body } of campaign.threats) {
    if (projectile !== '') found.need_clip(name, projectile, look.projectiles);
    if (impact !== '') need_effect(name, impact);
    if (body === 'rain' || body === 'bolts') found.need_clip(name, 'storm_cloud', look.effects);
    if (body === 'rain') need_effect(name, 'splash');
  }
  for (const { name, traits } of campaign.enemies) if (traits.includes('heal')) need_effect(name, 'cure');
  for (const { name, wind_speed } of campaign.districts) if (wind_speed !== 0) need_effect(name, 'wind');
}

function check_pictures(campaign: BrawlCampaign, found: Findings): void {
  for (const [part, pages] of Object.entries({ story: campaign.story, ending: campaign.ending })) {
    for (const [index, { picture }] of pages.entries()) {
      found.need_file(`${part} page ${index + 1}`, 'picture', picture, story_path(campaign.name, picture));
    }
  }
  for (const { name, rooms } of campaign.districts) {
    for (const { title, backdrop } of rooms) {
      if (backdrop !== '') found.need_file(`${name}, "${title}"`, 'picture', backdrop, backdrop);
    }
  }
}

/** A campaign with no look yet plays only on Node, and so needs no art. */
export function find_missing_assets(campaign: BrawlCampaign): MissingAssets {
  const found = new Findings(campaign.name);
  check_audio(campaign, found);
  const look = read_look(campaign.name);
  if (look) {
    found.need_file('its look', 'manifest', look.manifest, look.manifest);
    const { sheets = {}, props = {} } = has_file(look.manifest) ? JSON.parse(read_text(file_of(look.manifest))) : {};
    check_actors(campaign, look, sheets, found);
    check_things(campaign, look, props, found);
    check_pictures(campaign, found);
  }
  return { problems: found.problems, warnings: found.warnings };
}
