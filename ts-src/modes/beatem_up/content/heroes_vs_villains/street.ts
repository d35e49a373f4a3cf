// What the rooms hold besides enemies.
import { AllySpec, HazardSpec, PropSpec } from '../specs';

export const HAZARDS: HazardSpec[] = [
  { name: 'falling_safes', threat: 'falling_safe', place: 'on_player', prop: '', every_ticks: 520 },
  { name: 'runaway_trolleys', threat: 'runaway_trolley', place: 'screen_edge', prop: '', every_ticks: 560 },
  { name: 'signal_arms', threat: 'signal_arm', place: 'ahead', prop: '', every_ticks: 620 },
  { name: 'spilt_coals', threat: 'spilt_coal', place: 'beside_player', prop: '', every_ticks: 520 },
  { name: 'lightning_strikes', threat: 'lightning', place: 'on_player', prop: '', every_ticks: 540 },
  { name: 'bursting_barrels', threat: 'barrel_burst', place: 'at_prop', prop: 'rain_barrel', every_ticks: 430 },
];

export const PROPS: PropSpec[] = [
  { name: 'news_box', hp: 2, height_px: 55, drops: ['token', 'token', 'speed', 'baguette', 'slow'] },
  { name: 'hot_dog_cart', hp: 3, height_px: 70, drops: ['token', 'token', 'speed', 'baguette', 'coffee'] },
  { name: 'luggage', hp: 2, height_px: 45, drops: ['token', 'token', 'speed', 'stop_sign', 'confused'] },
  { name: 'barrel', hp: 3, height_px: 60, drops: ['token', 'token', 'approval_shield', 'fire_hose', 'slow'] },
  {
    name: 'umbrella_stand',
    hp: 2,
    height_px: 65,
    drops: ['token', 'token', 'speed', 'parking_meter', 'strength_down'],
  },
  { name: 'rain_barrel', hp: 4, height_px: 60, drops: ['token', 'token', 'approval_shield', 'fire_hose', 'slow'] },
];

export const ALLIES: AllySpec[] = [
  { name: 'nana_hop', title: 'Nana Hop', gift: 'coffee', line: 'Even heroes stop for elevenses, dear.' },
  { name: 'scoop', title: 'Scoop', gift: 'speed', line: 'Hurry! We go to print at noon!' },
];
