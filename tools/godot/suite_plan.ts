// Which suites share an engine, and which need not wait for the clock.
import type { SuiteOptions } from './suite_run.ts';

/**
 * Each row is one headless engine with fixed frames. The longest come first, so that no core idles at the end. A suite
 * that watches what is loaded has a row to itself, and one that is not listed runs alone and in real time.
 */
export const ENGINES: string[][] = [
  [
    'beatemup_coop',
    'beatemup_knockout',
    'beatemup_minimap',
    'beatemup_story',
    'beatemup_variants',
    'code_city_assets',
    'code_city_brawl_selftest',
    'code_city_brawl_uitest',
    'code_city_celebration',
    'code_city_logic',
    'code_city_mini_boss',
    'code_city_motion',
    'heroes_vs_villains_assets',
    'heroes_vs_villains_logic',
    'heroes_vs_villains_motion',
    'heroes_vs_villains_selftest',
    'heroes_vs_villains_uitest',
    'hoppy_armed_assets',
    'noon_express_scenery',
    'sound_brawl',
    'stage_flow',
  ],
  [
    'credits_screen',
    'district_scenes',
    'languages',
    'phone_menus',
    'screen_shapes',
    'quality',
    'settings',
    'touch',
    'translation',
    'uitest',
  ],
  [
    'candy_survival_lan',
    'candy_survival_selftest',
    'candy_survival_uitest',
    'packed_textures',
    'platformer_levels',
    'platformer_selftest',
    'platformer_uitest',
    'runner_selftest',
    'runner_uitest',
    'saved_by_hand',
    'saves',
    'saves_copies',
    'saves_records',
    'saves_released',
    'shell',
    'shell_aisle',
    'shell_browser',
    'shell_demo',
    'shell_input',
    'shell_menu',
    'shell_pads',
    'shell_seats',
    'shell_session',
    'shell_window',
    'sound_shell',
    'project_files',
  ],
  ['code_city_brawl_playtest'],
  ['heroes_vs_villains_playtest'],
  ['code_city_smoke'],
  ['heroes_vs_villains_smoke'],
  ['soak'],
  ['art_loading'],
  ['platformer_playtest'],
  ['candy_survival_playtest'],
  ['runner_playtest'],
];

/** `npm test` leaves these to `npm run test:full`. */
export const SLOW_SUITES: string[] = [
  'art_loading',
  'beatemup_minimap',
  'beatemup_story',
  'candy_survival_lan',
  'code_city_celebration',
  'credits_screen',
  'district_scenes',
  'dock_previews',
  'heroes_vs_villains_smoke',
  'languages',
  'phone_menus',
  'shell_downloads',
  'soak',
  'sound_files',
  'translation',
  'uitest',
];

export interface EnginePlan {
  suites: string[];
  fixed_frames: boolean;
}

export function plan_engines(names: string[], options: SuiteOptions): EnginePlan[] {
  const rows = options.rendered ? [] : ENGINES.map((row) => row.filter((name) => names.includes(name)));
  const listed = rows.flat();
  // A time limit and a choice of cases are each for one suite.
  const can_share = options.timeout_seconds === undefined && options.only_case === undefined;
  const groups = can_share ? rows.filter((row) => row.length > 0) : listed.map((name) => [name]);
  return [
    ...names.filter((name) => !listed.includes(name)).map((name) => ({ suites: [name], fixed_frames: false })),
    ...groups.map((suites) => ({ suites, fixed_frames: true })),
  ];
}
