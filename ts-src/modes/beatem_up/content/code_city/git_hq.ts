import { District } from '../specs';

/** In the last district nothing stays down, and the third room belongs to the boss. */
export const DISTRICT: District = {
  name: 'git_hq',
  title: 'Git Repository HQ',
  music: 'code_city_git_hq',
  boss: 'grand_merge_conflict',
  par_seconds: 260,
  wind_speed: 0,
  rooms: [
    {
      title: 'The Staging Area',
      waves: [
        // Two become four.
        { enemies: ['merge_conflict_soldier', 'merge_conflict_soldier'], at_once: 2, ally: '' },
        // Down is not out.
        { enemies: ['stale_branch_zombie', 'stale_branch_zombie', 'stale_branch_zombie'], at_once: 3, ally: '' },
        // A charge to sidestep.
        { enemies: ['force_push_bandit', 'merge_conflict_soldier', 'force_push_bandit'], at_once: 3, ally: 'cr_bot' },
        // All three, with no ground to stand still on.
        {
          enemies: ['stale_branch_zombie', 'merge_conflict_soldier', 'force_push_bandit', 'stale_branch_zombie'],
          at_once: 4,
          ally: '',
        },
      ],
      hazards: ['detached_heads'],
      props: [
        { name: 'scaffolding', x: 430, y: 10, drop: 'git_branch' },
        { name: 'pillar', x: 760, y: 150, drop: '' },
        { name: 'pillar', x: 1040, y: 10, drop: 'coffee' },
      ],
      pickups: [],
    },
    {
      title: 'Hall of Branches',
      waves: [
        // Charges through a slow crowd.
        {
          enemies: ['stale_branch_zombie', 'force_push_bandit', 'stale_branch_zombie', 'force_push_bandit'],
          at_once: 4,
          ally: '',
        },
        // Soldiers under covering fire.
        {
          enemies: ['merge_conflict_soldier', 'injection_drone', 'merge_conflict_soldier', 'dependency_bot'],
          at_once: 4,
          ally: 'linting_fairy',
        },
        // The last line.
        {
          enemies: [
            'force_push_bandit',
            'stale_branch_zombie',
            'merge_conflict_soldier',
            'linter_enforcer',
            'force_push_bandit',
            'merge_conflict_soldier',
          ],
          at_once: 4,
          ally: 'senior_dev',
        },
      ],
      hazards: ['commit_lanes'],
      props: [
        { name: 'pillar', x: 420, y: 190, drop: 'linter_staff' },
        { name: 'scaffolding', x: 740, y: 10, drop: '' },
        { name: 'pillar', x: 1050, y: 10, drop: 'coffee' },
      ],
      pickups: [],
    },
    {
      title: 'The Main Branch',
      waves: [],
      hazards: [],
      props: [
        { name: 'scaffolding', x: 160, y: 10, drop: 'approval_shield' },
        { name: 'pillar', x: 620, y: 10, drop: 'coffee' },
        { name: 'scaffolding', x: 1060, y: 10, drop: 'refactor_hammer' },
      ],
      pickups: [],
    },
  ],
};
