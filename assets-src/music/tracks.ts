import type { Score } from '../../tools/audio/index.ts';
import { CANDY_SURVIVAL } from './candy_survival.ts';
import { CLI_IDE_DISTRICT } from './cli_ide_district.ts';
import { DISTRICT_BOSS } from './district_boss.ts';
import { GIT_HQ } from './git_hq.ts';
import { GOBLIN_KEEP } from './goblin_keep.ts';
import { GRAND_MERGE_CONFLICT } from './grand_merge_conflict.ts';
import { BARON_BROLLY } from './heroes_vs_villains/baron_brolly.ts';
import { NOON_EXPRESS } from './heroes_vs_villains/noon_express.ts';
import { PARASOL } from './heroes_vs_villains/parasol.ts';
import { SUNNYSIDE } from './heroes_vs_villains/sunnyside.ts';
import { VILLAIN } from './heroes_vs_villains/villain.ts';
import { HUB } from './hub.ts';
import { MEADOW_MARCH } from './meadow_march.ts';
import { RUNNER } from './runner.ts';
import { SECURITY_SECTOR } from './security_sector.ts';
import { VICTORY_JINGLE, VICTORY_LOOP } from './victory.ts';

export const HEROES_TRACKS: Record<string, Score> = {
  "Beat'em Up/sunnyside": SUNNYSIDE,
  "Beat'em Up/noon_express": NOON_EXPRESS,
  "Beat'em Up/parasol": PARASOL,
  "Beat'em Up/villain": VILLAIN,
  "Beat'em Up/baron_brolly": BARON_BROLLY,
};

/** Every score, by the path of its file under Assets/Audio/. */
export const TRACKS: Record<string, Score> = {
  hub_theme: HUB,
  candy_survival: CANDY_SURVIVAL,
  'Platformer/meadow_march': MEADOW_MARCH,
  'Platformer/goblin_keep': GOBLIN_KEEP,
  'runner/runner_theme': RUNNER,
  "Beat'em Up/code_city_cli_ide_district": CLI_IDE_DISTRICT,
  "Beat'em Up/code_city_security_sector": SECURITY_SECTOR,
  "Beat'em Up/code_city_git_hq": GIT_HQ,
  "Beat'em Up/code_city_district_boss": DISTRICT_BOSS,
  "Beat'em Up/code_city_grand_merge_conflict": GRAND_MERGE_CONFLICT,
  "Beat'em Up/victory_jingle": VICTORY_JINGLE,
  "Beat'em Up/victory_loop": VICTORY_LOOP,
  ...HEROES_TRACKS,
};
