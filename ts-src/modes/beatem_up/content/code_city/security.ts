import { District } from '../specs';

/** The second district makes Hoppy chase: its enemies dodge, or fight from afar. */
export const DISTRICT: District = {
  name: 'security',
  title: 'Security Sector',
  music: 'code_city_security_sector',
  boss: 'zero_day',
  par_seconds: 220,
  wind_speed: 0,
  rooms: [
    {
      title: 'The Perimeter',
      waves: [
        // Dodgers.
        { enemies: ['cve_crawler', 'cve_crawler', 'cve_crawler'], at_once: 3, ally: '' },
        // A spread to slip between.
        { enemies: ['injection_drone', 'cve_crawler', 'injection_drone'], at_once: 3, ally: '' },
        // Parcels, with an old friend.
        {
          enemies: ['dependency_bot', 'cli_gremlin', 'dependency_bot', 'cli_gremlin'],
          at_once: 3,
          ally: 'linting_fairy',
        },
      ],
      hazards: ['scanner_columns'],
      props: [
        { name: 'crate', x: 440, y: 10, drop: 'api_key_whip' },
        { name: 'crate', x: 720, y: 180, drop: '' },
        { name: 'server_rack', x: 1020, y: 10, drop: 'coffee' },
      ],
      pickups: [],
    },
    {
      title: 'Cold Aisle',
      waves: [
        // Artillery behind a screen.
        { enemies: ['cve_crawler', 'dependency_bot', 'cve_crawler', 'dependency_bot'], at_once: 4, ally: '' },
        // Nothing but shots.
        {
          enemies: ['injection_drone', 'syntax_error_sprite', 'injection_drone', 'dependency_bot'],
          at_once: 3,
          ally: 'cr_bot',
        },
        // A guarded nest.
        { enemies: ['linter_enforcer', 'cve_crawler', 'cve_crawler', 'cve_crawler'], at_once: 4, ally: '' },
        // Runners flush Hoppy out under the guns.
        {
          enemies: ['injection_drone', 'cli_gremlin', 'dependency_bot', 'cli_gremlin', 'injection_drone'],
          at_once: 4,
          ally: '',
        },
      ],
      hazards: ['server_breaches'],
      props: [
        { name: 'server_rack', x: 460, y: 70, drop: 'firewall_shield' },
        { name: 'server_rack', x: 820, y: 180, drop: '' },
        { name: 'crate', x: 1060, y: 10, drop: 'coffee' },
      ],
      pickups: [],
    },
    {
      title: 'The Vault',
      waves: [
        // One of each.
        { enemies: ['cve_crawler', 'injection_drone', 'dependency_bot', 'cve_crawler'], at_once: 4, ally: '' },
        // Armour under air cover.
        {
          enemies: ['linter_enforcer', 'injection_drone', 'linter_enforcer', 'injection_drone'],
          at_once: 3,
          ally: '',
        },
        // The whole guard.
        {
          enemies: ['cve_crawler', 'dependency_bot', 'injection_drone', 'cve_crawler', 'cve_crawler', 'dependency_bot'],
          at_once: 4,
          ally: 'senior_dev',
        },
      ],
      hazards: ['scanner_columns', 'server_breaches'],
      props: [
        { name: 'crate', x: 360, y: 10, drop: 'debug_stick' },
        { name: 'server_rack', x: 700, y: 10, drop: '' },
        { name: 'crate', x: 1080, y: 215, drop: 'coffee' },
      ],
      pickups: [],
    },
  ],
};
