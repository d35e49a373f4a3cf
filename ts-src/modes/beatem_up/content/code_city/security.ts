import * as Items from '../items';
import { district } from '../rows';
import * as Bosses from './bosses';
import * as Enemies from './enemies';
import * as Street from './street';
import * as Weapons from './weapons';

/** The second district's enemies dodge or attack from a distance, so Hoppy has to chase them. */
export const DISTRICT = district({
  name: 'security',
  title: 'Security Sector',
  music: 'code_city_security_sector',
  boss: Bosses.ZERO_DAY,
  par_seconds: 220,
  rooms: [
    {
      title: 'The Perimeter',
      waves: [
        // Introduces dodging.
        { enemies: [Enemies.CVE_CRAWLER, Enemies.CVE_CRAWLER, Enemies.CVE_CRAWLER], at_once: 3 },
        // Introduces a spread of shots.
        { enemies: [Enemies.INJECTION_DRONE, Enemies.CVE_CRAWLER, Enemies.INJECTION_DRONE], at_once: 3 },
        // Introduces lobbed attacks.
        {
          enemies: [Enemies.DEPENDENCY_BOT, Enemies.CLI_GREMLIN, Enemies.DEPENDENCY_BOT, Enemies.CLI_GREMLIN],
          at_once: 3,
          ally: Street.LINTING_FAIRY,
        },
      ],
      hazards: [Street.SCANNER_COLUMNS],
      props: [
        { prop: Street.CRATE, x: 440, y: 10, drop: Weapons.API_KEY_WHIP },
        { prop: Street.CRATE, x: 720, y: 180 },
        { prop: Street.SERVER_RACK, x: 1020, y: 10, drop: Items.COFFEE },
      ],
    },
    {
      title: 'Cold Aisle',
      waves: [
        // Lobbers behind dodgers.
        {
          enemies: [Enemies.CVE_CRAWLER, Enemies.DEPENDENCY_BOT, Enemies.CVE_CRAWLER, Enemies.DEPENDENCY_BOT],
          at_once: 4,
        },
        // Only ranged enemies.
        {
          enemies: [
            Enemies.INJECTION_DRONE,
            Enemies.SYNTAX_ERROR_SPRITE,
            Enemies.INJECTION_DRONE,
            Enemies.DEPENDENCY_BOT,
          ],
          at_once: 3,
          ally: Street.CR_BOT,
        },
        // Dodgers with an armoured enemy.
        {
          enemies: [Enemies.LINTER_ENFORCER, Enemies.CVE_CRAWLER, Enemies.CVE_CRAWLER, Enemies.CVE_CRAWLER],
          at_once: 4,
        },
        // Melee enemies under covering fire.
        {
          enemies: [
            Enemies.INJECTION_DRONE,
            Enemies.CLI_GREMLIN,
            Enemies.DEPENDENCY_BOT,
            Enemies.CLI_GREMLIN,
            Enemies.INJECTION_DRONE,
          ],
          at_once: 4,
        },
      ],
      hazards: [Street.SERVER_BREACHES],
      props: [
        { prop: Street.SERVER_RACK, x: 460, y: 70, drop: Weapons.FIREWALL_SHIELD },
        { prop: Street.SERVER_RACK, x: 820, y: 180 },
        { prop: Street.CRATE, x: 1060, y: 10, drop: Items.COFFEE },
      ],
    },
    {
      title: 'The Vault',
      waves: [
        // Each of the district's new enemies.
        {
          enemies: [Enemies.CVE_CRAWLER, Enemies.INJECTION_DRONE, Enemies.DEPENDENCY_BOT, Enemies.CVE_CRAWLER],
          at_once: 4,
        },
        // Armoured enemies under covering fire.
        {
          enemies: [Enemies.LINTER_ENFORCER, Enemies.INJECTION_DRONE, Enemies.LINTER_ENFORCER, Enemies.INJECTION_DRONE],
          at_once: 3,
        },
        // The district's largest wave.
        {
          enemies: [
            Enemies.CVE_CRAWLER,
            Enemies.DEPENDENCY_BOT,
            Enemies.INJECTION_DRONE,
            Enemies.CVE_CRAWLER,
            Enemies.CVE_CRAWLER,
            Enemies.DEPENDENCY_BOT,
          ],
          at_once: 4,
          ally: Street.SENIOR_DEV,
        },
      ],
      hazards: [Street.SCANNER_COLUMNS, Street.SERVER_BREACHES],
      props: [
        { prop: Street.CRATE, x: 360, y: 10, drop: Weapons.DEBUG_STICK },
        { prop: Street.SERVER_RACK, x: 700, y: 10 },
        { prop: Street.CRATE, x: 1080, y: 215, drop: Items.COFFEE },
      ],
    },
  ],
});
