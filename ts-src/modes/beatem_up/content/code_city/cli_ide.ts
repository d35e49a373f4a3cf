import { District } from '../specs';

/** The first district teaches the combo, jumping shots, and armour. */
export const DISTRICT: District = {
  name: 'cli_ide',
  title: 'CLI/IDE District',
  music: 'code_city_cli_ide_district',
  boss: 'stack_overflow',
  par_seconds: 170,
  wind_speed: 0,
  rooms: [
    {
      title: 'Hello, World',
      waves: [
        // Room to learn the combo.
        { enemies: ['cli_gremlin', 'cli_gremlin'], at_once: 2, ally: '' },
        // A shot to jump.
        { enemies: ['syntax_error_sprite', 'cli_gremlin', 'cli_gremlin'], at_once: 3, ally: '' },
      ],
      hazards: [],
      props: [
        { name: 'kiosk', x: 90, y: 10, drop: 'token' },
        { name: 'ide_terminal', x: 900, y: 10, drop: 'coffee' },
      ],
      pickups: [{ name: 'debug_stick', x: 620, y: 190 }],
    },
    {
      title: 'Legacy Lane',
      waves: [
        // Armour, nearly alone.
        { enemies: ['linter_enforcer', 'cli_gremlin'], at_once: 2, ally: '' },
        // Crossfire round a runner.
        {
          enemies: ['syntax_error_sprite', 'syntax_error_sprite', 'cli_gremlin', 'syntax_error_sprite'],
          at_once: 3,
          ally: 'cr_bot',
        },
        // A rush.
        {
          enemies: ['cli_gremlin', 'cli_gremlin', 'cli_gremlin', 'cli_gremlin', 'cli_gremlin'],
          at_once: 4,
          ally: '',
        },
      ],
      hazards: ['injection_bombs'],
      props: [
        { name: 'kiosk', x: 430, y: 10, drop: 'linter_staff' },
        { name: 'ide_terminal', x: 760, y: 170, drop: '' },
        { name: 'kiosk', x: 1050, y: 10, drop: 'coffee' },
      ],
      pickups: [],
    },
    {
      title: 'Recursion Square',
      waves: [
        // A wall to shoot from behind.
        {
          enemies: ['linter_enforcer', 'syntax_error_sprite', 'syntax_error_sprite', 'cli_gremlin'],
          at_once: 4,
          ally: '',
        },
        // Two walls, and someone at your back.
        { enemies: ['linter_enforcer', 'cli_gremlin', 'linter_enforcer', 'cli_gremlin'], at_once: 3, ally: '' },
        // Everyone.
        {
          enemies: [
            'cli_gremlin',
            'syntax_error_sprite',
            'linter_enforcer',
            'cli_gremlin',
            'syntax_error_sprite',
            'cli_gremlin',
          ],
          at_once: 4,
          ally: 'senior_dev',
        },
      ],
      hazards: ['injection_bombs'],
      props: [
        { name: 'ide_terminal', x: 380, y: 10, drop: 'refactor_hammer' },
        { name: 'kiosk', x: 820, y: 10, drop: '' },
        { name: 'ide_terminal', x: 1080, y: 210, drop: 'approval_shield' },
      ],
      pickups: [],
    },
  ],
};
