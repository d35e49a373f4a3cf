import * as Items from '../items';
import { district } from '../rows';
import * as Enemies from './enemies';
import * as Street from './street';
import * as Villains from './villains';
import * as Weapons from './weapons';

/** The first district teaches the throw and the jump kick. */
export const DISTRICT = district({
  name: 'sunnyside',
  title: 'Sunnyside',
  music: 'sunnyside',
  boss: Villains.PIGGY_BANKS,
  par_seconds: 190,
  rooms: [
    {
      title: 'Market Street',
      waves: [
        // Introduces stealing: they go for the weapon on the ground.
        { enemies: [Enemies.PICKPOCKET, Enemies.PICKPOCKET], at_once: 2 },
        // Introduces a guard, which a throw breaks.
        { enemies: [Enemies.DOOR_MAN, Enemies.PICKPOCKET], at_once: 2 },
        // Introduces a flier, which a jump kick reaches.
        { enemies: [Enemies.STOOL_PIGEON, Enemies.PICKPOCKET, Enemies.PICKPOCKET], at_once: 3 },
      ],
      props: [
        { prop: Street.NEWS_BOX, x: 90, y: 10, drop: Items.TOKEN },
        { prop: Street.HOT_DOG_CART, x: 900, y: 10, drop: Items.COFFEE },
      ],
      pickups: [{ item: Weapons.BAGUETTE, x: 620, y: 190 }],
    },
    {
      title: 'Fountain Plaza',
      waves: [
        // Only fliers.
        { enemies: [Enemies.STOOL_PIGEON, Enemies.STOOL_PIGEON], at_once: 2 },
        // A crowd to throw the guard into.
        {
          enemies: [Enemies.PICKPOCKET, Enemies.DOOR_MAN, Enemies.PICKPOCKET, Enemies.PICKPOCKET],
          at_once: 4,
          ally: Street.SCOOP,
        },
        // Fliers with enemies on the ground.
        { enemies: [Enemies.DOOR_MAN, Enemies.STOOL_PIGEON, Enemies.PICKPOCKET, Enemies.STOOL_PIGEON], at_once: 3 },
      ],
      hazards: [Street.RUNAWAY_TROLLEYS],
      props: [
        { prop: Street.NEWS_BOX, x: 430, y: 10, drop: Weapons.STOP_SIGN },
        { prop: Street.HOT_DOG_CART, x: 760, y: 170 },
        { prop: Street.NEWS_BOX, x: 1050, y: 10, drop: Items.COFFEE },
      ],
    },
    {
      title: 'First Piggy Bank',
      waves: [
        // Two guards: one can be thrown at the other.
        { enemies: [Enemies.DOOR_MAN, Enemies.DOOR_MAN, Enemies.PICKPOCKET], at_once: 3 },
        // The district's largest wave.
        {
          enemies: [
            Enemies.PICKPOCKET,
            Enemies.STOOL_PIGEON,
            Enemies.PICKPOCKET,
            Enemies.DOOR_MAN,
            Enemies.PICKPOCKET,
            Enemies.PICKPOCKET,
          ],
          at_once: 4,
          ally: Street.NANA_HOP,
        },
      ],
      hazards: [Street.FALLING_SAFES],
      props: [
        { prop: Street.HOT_DOG_CART, x: 380, y: 10, drop: Weapons.PARKING_METER },
        { prop: Street.NEWS_BOX, x: 820, y: 10 },
        { prop: Street.NEWS_BOX, x: 1080, y: 210, drop: Items.APPROVAL_SHIELD },
      ],
    },
  ],
});
