import { District } from '../specs';

/** The first stage teaches the throw and the jump kick. */
export const DISTRICT: District = {
  name: 'sunnyside',
  title: 'Sunnyside',
  music: 'sunnyside',
  boss: 'piggy_banks',
  par_seconds: 190,
  wind_speed: 0,
  rooms: [
    {
      title: 'Market Street',
      waves: [
        // They make for the baguette.
        { enemies: ['pickpocket', 'pickpocket'], at_once: 2, ally: '' },
        // A door to throw.
        { enemies: ['door_man', 'pickpocket'], at_once: 2, ally: '' },
        // A bird to kick.
        { enemies: ['stool_pigeon', 'pickpocket', 'pickpocket'], at_once: 3, ally: '' },
      ],
      hazards: [],
      props: [
        { name: 'news_box', x: 90, y: 10, drop: 'token' },
        { name: 'hot_dog_cart', x: 900, y: 10, drop: 'coffee' },
      ],
      pickups: [{ name: 'baguette', x: 620, y: 190 }],
    },
    {
      title: 'Fountain Plaza',
      waves: [
        // Nothing on the ground.
        { enemies: ['stool_pigeon', 'stool_pigeon'], at_once: 2, ally: '' },
        // A crowd to bowl the door into.
        { enemies: ['pickpocket', 'door_man', 'pickpocket', 'pickpocket'], at_once: 4, ally: 'scoop' },
        // High and low.
        { enemies: ['door_man', 'stool_pigeon', 'pickpocket', 'stool_pigeon'], at_once: 3, ally: '' },
      ],
      hazards: ['runaway_trolleys'],
      props: [
        { name: 'news_box', x: 430, y: 10, drop: 'stop_sign' },
        { name: 'hot_dog_cart', x: 760, y: 170, drop: '' },
        { name: 'news_box', x: 1050, y: 10, drop: 'coffee' },
      ],
      pickups: [],
    },
    {
      title: 'First Piggy Bank',
      waves: [
        // Two doors: one opens the other.
        { enemies: ['door_man', 'door_man', 'pickpocket'], at_once: 3, ally: '' },
        // The getaway gang.
        {
          enemies: ['pickpocket', 'stool_pigeon', 'pickpocket', 'door_man', 'pickpocket', 'pickpocket'],
          at_once: 4,
          ally: 'nana_hop',
        },
      ],
      hazards: ['falling_safes'],
      props: [
        { name: 'hot_dog_cart', x: 380, y: 10, drop: 'parking_meter' },
        { name: 'news_box', x: 820, y: 10, drop: '' },
        { name: 'news_box', x: 1080, y: 210, drop: 'approval_shield' },
      ],
      pickups: [],
    },
  ],
};
