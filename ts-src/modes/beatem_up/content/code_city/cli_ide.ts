import * as Items from '../items';
import { district } from '../rows';
import * as Bosses from './bosses';
import * as Enemies from './enemies';
import * as Street from './street';
import * as Weapons from './weapons';

/** The first district teaches the combo, jumping over shots, and armour. */
export const DISTRICT = district({
  name: 'cli_ide',
  title: 'CLI/IDE District',
  music: 'code_city_cli_ide_district',
  boss: Bosses.STACK_OVERFLOW,
  par_seconds: 170,
  rooms: [
    {
      title: 'Hello, World',
      waves: [
        // Two easy enemies, for learning the combo.
        { enemies: [Enemies.CLI_GREMLIN, Enemies.CLI_GREMLIN], at_once: 2 },
        // Introduces a shot to jump over.
        { enemies: [Enemies.SYNTAX_ERROR_SPRITE, Enemies.CLI_GREMLIN, Enemies.CLI_GREMLIN], at_once: 3 },
      ],
      props: [
        { prop: Street.KIOSK, x: 90, y: 10, drop: Items.TOKEN },
        { prop: Street.IDE_TERMINAL, x: 900, y: 10, drop: Items.COFFEE },
      ],
      pickups: [{ item: Weapons.DEBUG_STICK, x: 620, y: 190 }],
    },
    {
      title: 'Legacy Lane',
      waves: [
        // Introduces armour.
        { enemies: [Enemies.LINTER_ENFORCER, Enemies.CLI_GREMLIN], at_once: 2 },
        // Three shooters and one melee enemy.
        {
          enemies: [
            Enemies.SYNTAX_ERROR_SPRITE,
            Enemies.SYNTAX_ERROR_SPRITE,
            Enemies.CLI_GREMLIN,
            Enemies.SYNTAX_ERROR_SPRITE,
          ],
          at_once: 3,
          ally: Street.CR_BOT,
        },
        // A crowd of melee enemies.
        {
          enemies: [
            Enemies.CLI_GREMLIN,
            Enemies.CLI_GREMLIN,
            Enemies.CLI_GREMLIN,
            Enemies.CLI_GREMLIN,
            Enemies.CLI_GREMLIN,
          ],
          at_once: 4,
        },
      ],
      hazards: [Street.INJECTION_BOMBS],
      props: [
        { prop: Street.KIOSK, x: 430, y: 10, drop: Weapons.LINTER_STAFF },
        { prop: Street.IDE_TERMINAL, x: 760, y: 170 },
        { prop: Street.KIOSK, x: 1050, y: 10, drop: Items.COFFEE },
      ],
    },
    {
      title: 'Recursion Square',
      waves: [
        // Shooters behind an armoured enemy.
        {
          enemies: [
            Enemies.LINTER_ENFORCER,
            Enemies.SYNTAX_ERROR_SPRITE,
            Enemies.SYNTAX_ERROR_SPRITE,
            Enemies.CLI_GREMLIN,
          ],
          at_once: 4,
        },
        // Two armoured enemies and two flankers.
        {
          enemies: [Enemies.LINTER_ENFORCER, Enemies.CLI_GREMLIN, Enemies.LINTER_ENFORCER, Enemies.CLI_GREMLIN],
          at_once: 3,
        },
        // Every enemy of the district.
        {
          enemies: [
            Enemies.CLI_GREMLIN,
            Enemies.SYNTAX_ERROR_SPRITE,
            Enemies.LINTER_ENFORCER,
            Enemies.CLI_GREMLIN,
            Enemies.SYNTAX_ERROR_SPRITE,
            Enemies.CLI_GREMLIN,
          ],
          at_once: 4,
          ally: Street.SENIOR_DEV,
        },
      ],
      hazards: [Street.INJECTION_BOMBS],
      props: [
        { prop: Street.IDE_TERMINAL, x: 380, y: 10, drop: Weapons.REFACTOR_HAMMER },
        { prop: Street.KIOSK, x: 820, y: 10 },
        { prop: Street.IDE_TERMINAL, x: 1080, y: 210, drop: Items.APPROVAL_SHIELD },
      ],
    },
  ],
});
