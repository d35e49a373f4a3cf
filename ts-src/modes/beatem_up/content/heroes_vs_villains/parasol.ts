import * as Items from '../items';
import { district } from '../rows';
import * as Enemies from './enemies';
import * as Street from './street';
import * as Villains from './villains';
import * as Weapons from './weapons';

/** The last district's enemies parry and pull. Its third room holds only the boss. */
export const DISTRICT = district({
  name: 'parasol',
  title: 'The Parasol',
  music: 'parasol',
  boss: Villains.BARON_BROLLY,
  par_seconds: 290,
  rooms: [
    {
      title: 'Mooring Deck',
      waves: [
        // Introduces the parry.
        { enemies: [Enemies.COPYCAT, Enemies.COPYCAT], at_once: 2 },
        // Introduces the pull.
        { enemies: [Enemies.MAGNET_MOOSE, Enemies.PICKPOCKET, Enemies.PICKPOCKET], at_once: 3 },
        // The pull drags Hoppy toward a blast.
        {
          enemies: [Enemies.MAGNET_MOOSE, Enemies.SHORT_FUSE, Enemies.COPYCAT, Enemies.SHORT_FUSE],
          at_once: 3,
          ally: Street.SCOOP,
        },
        // A healer who is hard to reach.
        { enemies: [Enemies.COPYCAT, Enemies.QUACK_DOCTOR, Enemies.MAGNET_MOOSE, Enemies.COPYCAT], at_once: 4 },
      ],
      hazards: [Street.LIGHTNING_STRIKES],
      props: [
        { prop: Street.UMBRELLA_STAND, x: 430, y: 10, drop: Weapons.STOP_SIGN },
        { prop: Street.UMBRELLA_STAND, x: 760, y: 150 },
        { prop: Street.UMBRELLA_STAND, x: 1040, y: 10, drop: Items.COFFEE },
      ],
    },
    {
      title: 'The Rain Works',
      waves: [
        // Two pulls under covering fire.
        {
          enemies: [Enemies.MAGNET_MOOSE, Enemies.STOOL_PIGEON, Enemies.MAGNET_MOOSE, Enemies.STOOL_PIGEON],
          at_once: 4,
        },
        // No enemy that a plain swing from the front can hit.
        { enemies: [Enemies.DOOR_MAN, Enemies.COPYCAT, Enemies.STOOL_PIGEON, Enemies.COPYCAT], at_once: 4 },
        // The district's largest wave.
        {
          enemies: [
            Enemies.COPYCAT,
            Enemies.SHORT_FUSE,
            Enemies.MAGNET_MOOSE,
            Enemies.QUACK_DOCTOR,
            Enemies.DOOR_MAN,
            Enemies.PICKPOCKET,
            Enemies.COPYCAT,
          ],
          at_once: 4,
          ally: Street.NANA_HOP,
        },
      ],
      hazards: [Street.BURSTING_BARRELS],
      props: [
        { prop: Street.RAIN_BARREL, x: 420, y: 190, drop: Weapons.PARKING_METER },
        { prop: Street.RAIN_BARREL, x: 780, y: 60 },
        { prop: Street.UMBRELLA_STAND, x: 1050, y: 10, drop: Items.COFFEE },
      ],
    },
    {
      title: 'The Great Canopy',
      props: [
        { prop: Street.UMBRELLA_STAND, x: 160, y: 10, drop: Items.APPROVAL_SHIELD },
        { prop: Street.UMBRELLA_STAND, x: 620, y: 10, drop: Items.COFFEE },
        { prop: Street.UMBRELLA_STAND, x: 1040, y: 10, drop: Weapons.BAGUETTE },
      ],
    },
  ],
});
