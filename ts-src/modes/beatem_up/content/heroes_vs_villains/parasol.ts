import { District } from '../specs';

/** The last stage punishes haste, and its third room belongs to the Baron. */
export const DISTRICT: District = {
  name: 'parasol',
  title: 'The Parasol',
  music: 'parasol',
  boss: 'baron_brolly',
  par_seconds: 290,
  wind_speed: 0,
  rooms: [
    {
      title: 'Mooring Deck',
      waves: [
        // Let them swing first.
        { enemies: ['copycat', 'copycat'], at_once: 2, ally: '' },
        // Leave the lane, or be reeled in.
        { enemies: ['magnet_moose', 'pickpocket', 'pickpocket'], at_once: 3, ally: '' },
        // Pulled toward a firework.
        { enemies: ['magnet_moose', 'short_fuse', 'copycat', 'short_fuse'], at_once: 3, ally: 'scoop' },
        // A doctor who is hard to get at.
        { enemies: ['copycat', 'quack_doctor', 'magnet_moose', 'copycat'], at_once: 4, ally: '' },
      ],
      hazards: ['lightning_strikes'],
      props: [
        { name: 'umbrella_stand', x: 430, y: 10, drop: 'stop_sign' },
        { name: 'umbrella_stand', x: 760, y: 150, drop: '' },
        { name: 'umbrella_stand', x: 1040, y: 10, drop: 'coffee' },
      ],
      pickups: [],
    },
    {
      title: 'The Rain Works',
      waves: [
        // Two magnets, and eggs from above.
        { enemies: ['magnet_moose', 'stool_pigeon', 'magnet_moose', 'stool_pigeon'], at_once: 4, ally: '' },
        // Nobody can be hit head on.
        { enemies: ['door_man', 'copycat', 'stool_pigeon', 'copycat'], at_once: 4, ally: '' },
        // The household guard.
        {
          enemies: ['copycat', 'short_fuse', 'magnet_moose', 'quack_doctor', 'door_man', 'pickpocket', 'copycat'],
          at_once: 4,
          ally: 'nana_hop',
        },
      ],
      hazards: ['bursting_barrels'],
      props: [
        { name: 'rain_barrel', x: 420, y: 190, drop: 'parking_meter' },
        { name: 'rain_barrel', x: 780, y: 60, drop: '' },
        { name: 'umbrella_stand', x: 1050, y: 10, drop: 'coffee' },
      ],
      pickups: [],
    },
    {
      title: 'The Great Canopy',
      waves: [],
      hazards: [],
      props: [
        { name: 'umbrella_stand', x: 160, y: 10, drop: 'approval_shield' },
        { name: 'umbrella_stand', x: 620, y: 10, drop: 'coffee' },
        { name: 'umbrella_stand', x: 1040, y: 10, drop: 'baguette' },
      ],
      pickups: [],
    },
  ],
};
