// What the rooms hold besides enemies.
import { AllySpec, HazardSpec, PropSpec } from '../specs';

export const HAZARDS: HazardSpec[] = [
  { name: 'injection_bombs', threat: 'injection_bomb', place: 'on_player', prop: '', every_ticks: 460 },
  { name: 'scanner_columns', threat: 'scanner_column', place: 'on_player', prop: '', every_ticks: 560 },
  { name: 'server_breaches', threat: 'server_breach', place: 'at_prop', prop: 'server_rack', every_ticks: 430 },
  { name: 'detached_heads', threat: 'detached_head', place: 'beside_player', prop: '', every_ticks: 500 },
  { name: 'commit_lanes', threat: 'commit_lane', place: 'screen_edge', prop: '', every_ticks: 440 },
];

export const PROPS: PropSpec[] = [
  { name: 'kiosk', hp: 2, height_px: 65, drops: ['token', 'token', 'speed', 'debug_stick', 'slow'] },
  { name: 'ide_terminal', hp: 3, height_px: 60, drops: ['token', 'token', 'speed', 'git_branch', 'confused'] },
  {
    name: 'server_rack',
    hp: 4,
    height_px: 120,
    drops: ['token', 'token', 'approval_shield', 'api_key_whip', 'strength_down'],
  },
  { name: 'crate', hp: 2, height_px: 45, drops: ['token', 'token', 'speed', 'linter_staff', 'slow'] },
  { name: 'pillar', hp: 4, height_px: 140, drops: ['token', 'token', 'speed', 'refactor_hammer', 'strength_down'] },
  {
    name: 'scaffolding',
    hp: 3,
    height_px: 120,
    drops: ['token', 'token', 'approval_shield', 'debug_stick', 'confused'],
  },
];

export const ALLIES: AllySpec[] = [
  { name: 'cr_bot', title: 'CR Bot', gift: 'approval_shield', line: 'Approved, with one nit: stay alive.' },
  { name: 'linting_fairy', title: 'Linting Fairy', gift: 'speed', line: 'I trimmed your trailing whitespace!' },
  { name: 'senior_dev', title: 'Senior Dev', gift: 'coffee', line: 'Seen worse. Drink this.' },
];
