import * as Items from '../items';
import { district } from '../rows';
import * as Bosses from './bosses';
import * as Enemies from './enemies';
import * as Street from './street';
import * as Weapons from './weapons';

/** The last district's enemies split or revive. Its third room holds only the boss. */
export const DISTRICT = district({
  name: 'git_hq',
  title: 'Git Repository HQ',
  music: 'code_city_git_hq',
  boss: Bosses.GRAND_MERGE_CONFLICT,
  par_seconds: 260,
  rooms: [
    {
      title: 'The Staging Area',
      waves: [
        // Introduces splitting.
        { enemies: [Enemies.MERGE_CONFLICT_SOLDIER, Enemies.MERGE_CONFLICT_SOLDIER], at_once: 2 },
        // Introduces reviving.
        {
          enemies: [Enemies.STALE_BRANCH_ZOMBIE, Enemies.STALE_BRANCH_ZOMBIE, Enemies.STALE_BRANCH_ZOMBIE],
          at_once: 3,
        },
        // Introduces a charge to sidestep.
        {
          enemies: [Enemies.FORCE_PUSH_BANDIT, Enemies.MERGE_CONFLICT_SOLDIER, Enemies.FORCE_PUSH_BANDIT],
          at_once: 3,
          ally: Street.CR_BOT,
        },
        // All three together.
        {
          enemies: [
            Enemies.STALE_BRANCH_ZOMBIE,
            Enemies.MERGE_CONFLICT_SOLDIER,
            Enemies.FORCE_PUSH_BANDIT,
            Enemies.STALE_BRANCH_ZOMBIE,
          ],
          at_once: 4,
        },
      ],
      hazards: [Street.DETACHED_HEADS],
      props: [
        { prop: Street.SCAFFOLDING, x: 430, y: 10, drop: Weapons.GIT_BRANCH },
        { prop: Street.PILLAR, x: 760, y: 150 },
        { prop: Street.PILLAR, x: 1040, y: 10, drop: Items.COFFEE },
      ],
    },
    {
      title: 'Hall of Branches',
      waves: [
        // Charges through a slow crowd.
        {
          enemies: [
            Enemies.STALE_BRANCH_ZOMBIE,
            Enemies.FORCE_PUSH_BANDIT,
            Enemies.STALE_BRANCH_ZOMBIE,
            Enemies.FORCE_PUSH_BANDIT,
          ],
          at_once: 4,
        },
        // Splitters under covering fire.
        {
          enemies: [
            Enemies.MERGE_CONFLICT_SOLDIER,
            Enemies.INJECTION_DRONE,
            Enemies.MERGE_CONFLICT_SOLDIER,
            Enemies.DEPENDENCY_BOT,
          ],
          at_once: 4,
          ally: Street.LINTING_FAIRY,
        },
        // The district's largest wave.
        {
          enemies: [
            Enemies.FORCE_PUSH_BANDIT,
            Enemies.STALE_BRANCH_ZOMBIE,
            Enemies.MERGE_CONFLICT_SOLDIER,
            Enemies.LINTER_ENFORCER,
            Enemies.FORCE_PUSH_BANDIT,
            Enemies.MERGE_CONFLICT_SOLDIER,
          ],
          at_once: 4,
          ally: Street.SENIOR_DEV,
        },
      ],
      hazards: [Street.COMMIT_LANES],
      props: [
        { prop: Street.PILLAR, x: 420, y: 190, drop: Weapons.LINTER_STAFF },
        { prop: Street.SCAFFOLDING, x: 740, y: 10 },
        { prop: Street.PILLAR, x: 1050, y: 10, drop: Items.COFFEE },
      ],
    },
    {
      title: 'The Main Branch',
      props: [
        { prop: Street.SCAFFOLDING, x: 160, y: 10, drop: Items.APPROVAL_SHIELD },
        { prop: Street.PILLAR, x: 620, y: 10, drop: Items.COFFEE },
        { prop: Street.SCAFFOLDING, x: 1060, y: 10, drop: Weapons.REFACTOR_HAMMER },
      ],
    },
  ],
});
