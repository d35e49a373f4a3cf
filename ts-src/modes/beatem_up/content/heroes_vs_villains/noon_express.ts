import { District } from '../specs';

/** On a moving train the wind carries every jump back, and signal arms sweep the whole roof. */
export const DISTRICT: District = {
  name: 'noon_express',
  title: 'The Noon Express',
  music: 'noon_express',
  boss: 'boiler_belle',
  par_seconds: 240,
  wind_speed: -1.0,
  rooms: [
    {
      title: 'Flatcars',
      waves: [
        // Step away from the last bang.
        { enemies: ['short_fuse', 'short_fuse'], at_once: 2, ally: '' },
        // The doctor first.
        { enemies: ['door_man', 'quack_doctor', 'pickpocket'], at_once: 3, ally: '' },
        // Kick a firework into its friends.
        { enemies: ['pickpocket', 'short_fuse', 'pickpocket', 'short_fuse'], at_once: 4, ally: 'scoop' },
      ],
      hazards: ['signal_arms'],
      props: [
        { name: 'luggage', x: 440, y: 10, drop: 'fire_hose' },
        { name: 'barrel', x: 720, y: 180, drop: '' },
        { name: 'luggage', x: 1020, y: 10, drop: 'token' },
      ],
      pickups: [],
    },
    {
      title: 'Carriage Roofs',
      waves: [
        // Jumping into the wind.
        { enemies: ['stool_pigeon', 'short_fuse', 'stool_pigeon', 'stool_pigeon'], at_once: 3, ally: '' },
        // A doctor behind two doors.
        { enemies: ['door_man', 'quack_doctor', 'door_man', 'pickpocket'], at_once: 4, ally: '' },
        // A doctor nobody can see for birds.
        {
          enemies: ['stool_pigeon', 'quack_doctor', 'pickpocket', 'stool_pigeon', 'pickpocket'],
          at_once: 4,
          ally: '',
        },
        // Fireworks under air cover.
        {
          enemies: ['short_fuse', 'stool_pigeon', 'short_fuse', 'quack_doctor', 'short_fuse'],
          at_once: 4,
          ally: 'nana_hop',
        },
      ],
      hazards: ['signal_arms'],
      props: [
        { name: 'luggage', x: 460, y: 70, drop: 'bin_lid' },
        { name: 'luggage', x: 820, y: 180, drop: '' },
        { name: 'barrel', x: 1060, y: 10, drop: 'token' },
      ],
      pickups: [],
    },
    {
      title: 'The Engine',
      waves: [
        // Two doctors.
        { enemies: ['quack_doctor', 'pickpocket', 'quack_doctor', 'pickpocket', 'door_man'], at_once: 4, ally: '' },
        // The whole crew.
        {
          enemies: ['short_fuse', 'door_man', 'stool_pigeon', 'quack_doctor', 'pickpocket', 'short_fuse'],
          at_once: 4,
          ally: 'nana_hop',
        },
      ],
      hazards: ['spilt_coals', 'signal_arms'],
      props: [
        { name: 'barrel', x: 360, y: 10, drop: 'baguette' },
        { name: 'barrel', x: 700, y: 10, drop: '' },
        { name: 'luggage', x: 1080, y: 215, drop: 'coffee' },
      ],
      pickups: [],
    },
  ],
};
