import * as Items from '../items';
import { district } from '../rows';
import * as Enemies from './enemies';
import * as Street from './street';
import * as Villains from './villains';
import * as Weapons from './weapons';

/** The district is a moving train: wind carries every jump back, and signal arms sweep the whole roof. */
export const DISTRICT = district({
  name: 'noon_express',
  title: 'The Noon Express',
  music: 'noon_express',
  boss: Villains.BOILER_BELLE,
  par_seconds: 240,
  wind_speed: -1,
  rooms: [
    {
      title: 'Flatcars',
      waves: [
        // Introduces the blast after a defeat.
        { enemies: [Enemies.SHORT_FUSE, Enemies.SHORT_FUSE], at_once: 2 },
        // Introduces a healer.
        { enemies: [Enemies.DOOR_MAN, Enemies.QUACK_DOCTOR, Enemies.PICKPOCKET], at_once: 3 },
        // A crowd for the blasts to hit.
        {
          enemies: [Enemies.PICKPOCKET, Enemies.SHORT_FUSE, Enemies.PICKPOCKET, Enemies.SHORT_FUSE],
          at_once: 4,
          ally: Street.SCOOP,
        },
      ],
      hazards: [Street.SIGNAL_ARMS],
      props: [
        { prop: Street.LUGGAGE, x: 440, y: 10, drop: Weapons.FIRE_HOSE },
        { prop: Street.BARREL, x: 720, y: 180 },
        { prop: Street.LUGGAGE, x: 1020, y: 10, drop: Items.TOKEN },
      ],
    },
    {
      title: 'Carriage Roofs',
      waves: [
        // Fliers, so that Hoppy must jump in the wind.
        { enemies: [Enemies.STOOL_PIGEON, Enemies.SHORT_FUSE, Enemies.STOOL_PIGEON, Enemies.STOOL_PIGEON], at_once: 3 },
        // A healer behind two guards.
        { enemies: [Enemies.DOOR_MAN, Enemies.QUACK_DOCTOR, Enemies.DOOR_MAN, Enemies.PICKPOCKET], at_once: 4 },
        // A healer among fliers.
        {
          enemies: [
            Enemies.STOOL_PIGEON,
            Enemies.QUACK_DOCTOR,
            Enemies.PICKPOCKET,
            Enemies.STOOL_PIGEON,
            Enemies.PICKPOCKET,
          ],
          at_once: 4,
        },
        // Blasts under covering fire.
        {
          enemies: [
            Enemies.SHORT_FUSE,
            Enemies.STOOL_PIGEON,
            Enemies.SHORT_FUSE,
            Enemies.QUACK_DOCTOR,
            Enemies.SHORT_FUSE,
          ],
          at_once: 4,
          ally: Street.NANA_HOP,
        },
      ],
      hazards: [Street.SIGNAL_ARMS],
      props: [
        { prop: Street.LUGGAGE, x: 460, y: 70, drop: Weapons.BIN_LID },
        { prop: Street.LUGGAGE, x: 820, y: 180 },
        { prop: Street.BARREL, x: 1060, y: 10, drop: Items.TOKEN },
      ],
    },
    {
      title: 'The Engine',
      waves: [
        // Two healers.
        {
          enemies: [
            Enemies.QUACK_DOCTOR,
            Enemies.PICKPOCKET,
            Enemies.QUACK_DOCTOR,
            Enemies.PICKPOCKET,
            Enemies.DOOR_MAN,
          ],
          at_once: 4,
        },
        // Every enemy so far.
        {
          enemies: [
            Enemies.SHORT_FUSE,
            Enemies.DOOR_MAN,
            Enemies.STOOL_PIGEON,
            Enemies.QUACK_DOCTOR,
            Enemies.PICKPOCKET,
            Enemies.SHORT_FUSE,
          ],
          at_once: 4,
          ally: Street.NANA_HOP,
        },
      ],
      hazards: [Street.SPILT_COALS, Street.SIGNAL_ARMS],
      props: [
        { prop: Street.BARREL, x: 360, y: 10, drop: Weapons.BAGUETTE },
        { prop: Street.BARREL, x: 700, y: 10 },
        { prop: Street.LUGGAGE, x: 1080, y: 215, drop: Items.COFFEE },
      ],
    },
  ],
});
