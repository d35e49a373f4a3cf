// The enemies of Heroes vs. Villains, each with its attack. An unarmed combo deals 4 damage.
import { enemy } from '../rows';
import { Status } from '../statuses';
import { aim, circle, lane, swipe } from '../threat_shapes';

export const PICKPOCKET = enemy({
  name: 'pickpocket',
  title: 'Pickpocket',
  hp: 5,
  points: 100,
  speed: 2.4,
  recovery_ticks: 30,
  traits: ['flank', 'steal'],
  attack: swipe({ name: 'sack_swing', warn_ticks: 36, sounds: { warn: 'warn_pickpocket' } }),
  sounds: { defeat: 'defeat_creature' },
});

export const DOOR_MAN = enemy({
  name: 'door_man',
  title: 'Door Man',
  hp: 7,
  points: 220,
  speed: 1.4,
  standoff_px: 150,
  strike_px: 84,
  recovery_ticks: 46,
  traits: ['guard', 'poise'],
  attack: swipe({
    name: 'door_slam',
    warn_ticks: 50,
    live_ticks: 5,
    half_width_px: 56,
    half_depth_px: 40,
    height_px: 55,
    sounds: { warn: 'warn_door_man', fire: 'door_slam' },
  }),
});

export const STOOL_PIGEON = enemy({
  name: 'stool_pigeon',
  title: 'Stool Pigeon',
  hp: 4,
  points: 140,
  speed: 1.8,
  strike_px: 240,
  aim: 'lob',
  recovery_ticks: 40,
  rest_ticks: 140,
  traits: ['fly'],
  attack: circle({
    name: 'egg_drop',
    warn_ticks: 62,
    flight_ticks: 28,
    half_width_px: 50,
    half_depth_px: 36,
    projectile: 'egg',
    impact: 'splat',
    sounds: { warn: 'warn_pigeon', fire: 'splat' },
  }),
  sounds: { defeat: 'defeat_creature' },
});

export const QUACK_DOCTOR = enemy({
  name: 'quack_doctor',
  title: 'Quack Doctor',
  hp: 4,
  points: 180,
  speed: 1.8,
  standoff_px: 290,
  strike_px: 260,
  rest_ticks: 150,
  traits: ['heal'],
  attack: aim({
    name: 'pill_toss',
    warn_ticks: 42,
    status: Status.SLOW,
    projectile: 'pill',
    shot_speed: 5.4,
    sounds: { warn: 'warn_quack', shot: 'spit' },
  }),
  sounds: { defeat: 'defeat_creature' },
});

export const SHORT_FUSE = enemy({
  name: 'short_fuse',
  title: 'Short Fuse',
  hp: 4,
  points: 150,
  speed: 2.5,
  standoff_px: 190,
  strike_px: 60,
  aim: 'around',
  recovery_ticks: 44,
  rest_ticks: 90,
  traits: ['volatile'],
  attack: circle({
    name: 'firework',
    warn_ticks: 46,
    half_width_px: 96,
    half_depth_px: 54,
    height_px: 70,
    impact: 'firework',
    sounds: { warn: 'warn_fuse', fire: 'firework' },
  }),
  sounds: { defeat: 'defeat_machine' },
});

export const COPYCAT = enemy({
  name: 'copycat',
  title: 'Copycat',
  hp: 6,
  points: 200,
  speed: 2.1,
  standoff_px: 150,
  strike_px: 110,
  recovery_ticks: 52,
  rest_ticks: 70,
  traits: ['parry'],
  attack: lane({ name: 'riposte', warn_ticks: 34, half_width_px: 42, sweep_px: 80, sounds: { warn: 'warn_copycat' } }),
  sounds: { defeat: 'defeat_creature' },
});

export const MAGNET_MOOSE = enemy({
  name: 'magnet_moose',
  title: 'Magnet Moose',
  hp: 9,
  points: 260,
  speed: 1.3,
  standoff_px: 220,
  strike_px: 195,
  recovery_ticks: 54,
  rest_ticks: 100,
  traits: ['pull', 'poise'],
  attack: swipe({
    name: 'antler_crush',
    warn_ticks: 58,
    live_ticks: 6,
    half_width_px: 78,
    half_depth_px: 40,
    height_px: 55,
    sounds: { warn: 'warn_magnet', fire: 'ruler_slam' },
  }),
});
