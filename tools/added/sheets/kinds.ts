// The kinds `enemy` and `prop`.
import type { BrawlCampaign } from '../../../ts-src/modes/beatem_up/content/campaign.ts';
import { NOT_ACTORS } from '../../../ts-src/modes/beatem_up/view/actors/clip_names.ts';
import { BOSS_HEIGHT_PX } from '../../../ts-src/modes/beatem_up/view/actors/clip_names.ts';
import { UsageError } from '../../cli/errors.ts';
import { asset_folder, has_file } from '../../content/look.ts';
import { type TextureOptions, resource_path, texture_import } from '../../assets/godot_import.ts';
import type { Job } from '../../assets/job.ts';
import { list_slots } from '../folders.ts';
import type { Copy, Kind, KindOptions, Master } from '../kind.ts';
import { STYLE_OPTION, choice_option, number_option, pair_option } from '../options.ts';
import { MOST_MEGABYTES } from '../picture_file.ts';
import { STYLE } from '../pixel_art.ts';
import { FACING, MOST_FRAMES, MOST_MEGAPIXELS, SHEET_SETTINGS, type SheetSettings } from './drawings.ts';
import { read_figure } from './figure.ts';
import { ROLES, sheet_recipe } from './recipe.ts';
import { gather_files, read_master } from './source.ts';

type RoleName = keyof typeof ROLES;

const SMOOTH_TEXTURE: TextureOptions = { gpu_compression: 'basis', basis_level: 1 };
const PIXEL_TEXTURE: TextureOptions = { fix_alpha_border: false };

const SHARED = {
  is_per_campaign: true,
  options: {
    '--cell <WxH>': "The size of a grid's cells. Default: worked out.",
    '--clips <LIST>': "A name for each of a grid's rows, as in idle,walk; or frames, as in idle=1-4,walk=5-10.",
    '--fps <N>': "Frames a second. Default: Aseprite's durations, or 10.",
    '--pivot <X,Y>': 'The point of a frame that stands on the ground. Default: between the feet.',
    '--height <N>': 'How tall it stands. Hoppy is 112.',
    '--faces <left|right>': 'The way that the art faces. Default: right.',
    ...STYLE_OPTION,
  },
  settings: SHEET_SETTINGS,
  dependents: ['pack'],
};

const content_folder = (campaign: BrawlCampaign): string => `ts-src/modes/beatem_up/content/${campaign.name}`;
const title_of = (name: string): string =>
  name.replaceAll('_', ' ').replaceAll(/\b\w/g, (letter) => letter.toUpperCase());

function read_options(options: KindOptions): SheetSettings {
  return {
    cell: pair_option(options, 'cell', '32x48', (side) => Number.isInteger(side) && side > 0),
    clips: options.clips as string | undefined,
    fps: number_option(options, 'fps', 0.1, 60),
    pivot: pair_option(options, 'pivot', '16,47', Number.isFinite),
    height: number_option(options, 'height', 8, 400),
    faces: choice_option(options, 'faces', FACING.options),
    style: choice_option(options, 'style', STYLE.options),
  };
}

/** The style is recorded, since it decides how Godot imports the picture. */
async function read_sheet(file: string, settings: SheetSettings, role: RoleName, name: string) {
  const files = await gather_files(file, settings.cell !== undefined);
  const { style, notes, height } = await read_figure(files, settings, ROLES[role], name);
  const copy: Copy<SheetSettings> = { files, settings: { ...settings, style }, notes };
  return { copy, height };
}

function sheet_job(role: RoleName, { campaign, folder, settings }: Master<SheetSettings>, name: string): Job {
  const stem = `${asset_folder(campaign, role === 'prop' ? 'prop_folder' : 'actor_folder')}/${name}`;
  const texture = settings.style === 'smooth' ? SMOOTH_TEXTURE : PIXEL_TEXTURE;
  return {
    name: `${campaign}_${role}_${name}`,
    outputs: [{ path: `${stem}.png`, import_settings: texture_import(texture) }, { path: `${stem}.tres` }],
    prepare: () =>
      sheet_recipe(read_master(folder), { role, name, texture_path: resource_path(`${stem}.png`), settings }),
  };
}

/** Each phase of a boss, or an enemy with and without its armour, so that none turns back into our drawing. */
function sheets_of(name: string, campaign: BrawlCampaign): string[] {
  const boss = campaign.roster.bosses.find((row) => row.name === name);
  if (boss) return [...new Set(boss.phases.map((phase) => phase.sheet))];
  const has_bare = has_file(resource_path(`${asset_folder(campaign.name, 'actor_folder')}/${name}_bare.tres`));
  return has_bare ? [name, `${name}_bare`] : [name];
}

function next_step_for_enemy(name: string, campaign: BrawlCampaign): string[] {
  const { allies, bosses } = campaign.roster;
  // An enemy that another splits into need not be exported.
  const enemies = [...campaign.roster.enemies, ...campaign.enemies];
  const named = [
    ...enemies.flatMap(({ sheet }) => [sheet, `${sheet}_bare`]),
    ...allies.map((ally) => ally.name),
    ...bosses.flatMap((boss) => [boss.name, ...boss.phases.map((phase) => phase.sheet)]),
  ];
  if (named.includes(name)) return [];
  if (enemies.some((row) => row.name === name))
    return [`Next, set sheet: '${name}' in its row, which names another sheet.`];
  const attack = `swipe({ name: '${name}_swipe', warn_ticks: 36 })`;
  return [
    `It is new to ${campaign.title}. Next, add its row to ${content_folder(campaign)}/enemies.ts:`,
    `  export const ${name.toUpperCase()} = enemy({ name: '${name}', title: '${title_of(name)}', hp: 4, attack: ${attack} });`,
    "Then run npm run build, and pick it in the editor as a BrawlSpawnNode's Enemy.",
  ];
}

export const ENEMY: Kind<SheetSettings> = {
  ...SHARED,
  summary:
    "Aseprite's JSON or its PNG, a grid sheet, or a folder of numbered PNGs: up to " +
    `${MOST_MEGABYTES} MB, ${MOST_MEGAPIXELS} megapixels and ${MOST_FRAMES} frames. Also for a boss or an ally.`,
  async read(file, options, { name }, { campaign }) {
    if (NOT_ACTORS.includes(name))
      throw new UsageError(`NAME cannot be "${name}", which is the name of another sheet.`);
    const sheets = sheets_of(name, campaign);
    const is_boss = campaign.roster.bosses.some((boss) => boss.phases.some((phase) => sheets.includes(phase.sheet)));
    const has_others = sheets.join() !== name;
    const settings = {
      ...read_options(options),
      usual_height: is_boss ? BOSS_HEIGHT_PX : undefined,
      sheets: has_others ? sheets : undefined,
    };
    const { copy } = await read_sheet(file, settings, 'enemy', name);
    if (has_others) copy.notes.push(`It stands for ${sheets.join(' and ')}, but for any that you add by its own name.`);
    copy.notes.push(...next_step_for_enemy(name, campaign));
    return copy;
  },
  jobs(master) {
    const others = list_slots('enemy', true).filter(
      ({ campaign, name }) => campaign === master.campaign && name !== master.name,
    );
    return (master.settings.sheets ?? [master.name])
      .filter((sheet) => !others.some(({ name }) => name === sheet))
      .map((sheet) => sheet_job('enemy', master, sheet));
  },
};

export const PROP: Kind<SheetSettings> = {
  ...SHARED,
  summary: 'One picture; or as an enemy, with the clips intact, damaged and broken.',
  async read(file, options, { name }, { campaign }) {
    const row = campaign.roster.props.find((prop) => prop.name === name);
    const settings = { ...read_options(options), usual_height: row?.height_px || undefined };
    const { copy, height } = await read_sheet(file, settings, 'prop', name);
    if (row) return copy;
    copy.notes.push(
      `Next, add its row to ${content_folder(campaign)}/street.ts:`,
      `  export const ${name.toUpperCase()}: PropSpec = { name: '${name}', hp: 3, height_px: ${Math.round(height)}, drops: [Items.TOKEN] };`,
      "Then run npm run build, and pick it in the editor as a BrawlPropNode's Prop.",
    );
    return copy;
  },
  jobs: (master) => [sheet_job('prop', master, master.name)],
};
