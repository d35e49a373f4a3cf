// What the rooms hold besides enemies: props, hazards and allies.
import * as Items from '../items';
import { type AllySpec, type HazardSpec, type PropSpec } from '../specs';
import * as Threats from './threats';
import * as Weapons from './weapons';

export const KIOSK: PropSpec = {
  name: 'kiosk',
  hp: 2,
  height_px: 65,
  drops: [Items.TOKEN, Items.TOKEN, Items.SPEED, Weapons.DEBUG_STICK, Items.SLOW],
};
export const IDE_TERMINAL: PropSpec = {
  name: 'ide_terminal',
  hp: 3,
  height_px: 60,
  drops: [Items.TOKEN, Items.TOKEN, Items.SPEED, Weapons.GIT_BRANCH, Items.CONFUSED],
};
export const SERVER_RACK: PropSpec = {
  name: 'server_rack',
  hp: 4,
  height_px: 120,
  drops: [Items.TOKEN, Items.TOKEN, Items.APPROVAL_SHIELD, Weapons.API_KEY_WHIP, Items.STRENGTH_DOWN],
};
export const CRATE: PropSpec = {
  name: 'crate',
  hp: 2,
  height_px: 45,
  drops: [Items.TOKEN, Items.TOKEN, Items.SPEED, Weapons.LINTER_STAFF, Items.SLOW],
  sounds: { hit: 'prop_wood', smash: 'break_wood' },
};
export const PILLAR: PropSpec = {
  name: 'pillar',
  hp: 4,
  height_px: 140,
  drops: [Items.TOKEN, Items.TOKEN, Items.SPEED, Weapons.REFACTOR_HAMMER, Items.STRENGTH_DOWN],
  sounds: { hit: 'prop_stone', smash: 'break_stone' },
};
export const SCAFFOLDING: PropSpec = {
  name: 'scaffolding',
  hp: 3,
  height_px: 120,
  drops: [Items.TOKEN, Items.TOKEN, Items.APPROVAL_SHIELD, Weapons.DEBUG_STICK, Items.CONFUSED],
  sounds: { smash: 'break_metal' },
};

export const INJECTION_BOMBS: HazardSpec = {
  name: 'injection_bombs',
  threat: Threats.INJECTION_BOMB,
  place: 'on_player',
  every_ticks: 460,
};
export const SCANNER_COLUMNS: HazardSpec = {
  name: 'scanner_columns',
  threat: Threats.SCANNER_COLUMN,
  place: 'on_player',
  every_ticks: 560,
};
export const SERVER_BREACHES: HazardSpec = {
  name: 'server_breaches',
  threat: Threats.SERVER_BREACH,
  place: 'at_prop',
  prop: SERVER_RACK,
  every_ticks: 430,
};
export const DETACHED_HEADS: HazardSpec = {
  name: 'detached_heads',
  threat: Threats.DETACHED_HEAD,
  place: 'beside_player',
  every_ticks: 500,
};
export const COMMIT_LANES: HazardSpec = {
  name: 'commit_lanes',
  threat: Threats.COMMIT_LANE,
  place: 'screen_edge',
  every_ticks: 440,
};

export const CR_BOT: AllySpec = {
  name: 'cr_bot',
  title: 'CR Bot',
  gift: Items.APPROVAL_SHIELD,
  line: 'Approved, with one nit: stay alive.',
};
export const LINTING_FAIRY: AllySpec = {
  name: 'linting_fairy',
  title: 'Linting Fairy',
  gift: Items.SPEED,
  line: 'I trimmed your trailing whitespace!',
};
export const SENIOR_DEV: AllySpec = {
  name: 'senior_dev',
  title: 'Senior Dev',
  gift: Items.COFFEE,
  line: 'Seen worse. Drink this.',
};
