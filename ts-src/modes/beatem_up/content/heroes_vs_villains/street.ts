// What the rooms hold besides enemies: props, hazards and allies.
import * as Items from '../items';
import { type AllySpec, type HazardSpec, type PropSpec } from '../specs';
import * as Threats from './threats';
import * as Weapons from './weapons';

export const NEWS_BOX: PropSpec = {
  name: 'news_box',
  hp: 2,
  height_px: 55,
  drops: [Items.TOKEN, Items.TOKEN, Items.SPEED, Weapons.BAGUETTE, Items.SLOW],
};
export const HOT_DOG_CART: PropSpec = {
  name: 'hot_dog_cart',
  hp: 3,
  height_px: 70,
  drops: [Items.TOKEN, Items.TOKEN, Items.SPEED, Weapons.BAGUETTE, Items.COFFEE],
  sounds: { smash: 'break_metal' },
};
export const LUGGAGE: PropSpec = {
  name: 'luggage',
  hp: 2,
  height_px: 45,
  drops: [Items.TOKEN, Items.TOKEN, Items.SPEED, Weapons.STOP_SIGN, Items.CONFUSED],
  sounds: { hit: 'prop_wood', smash: 'break_wood' },
};
export const BARREL: PropSpec = {
  name: 'barrel',
  hp: 3,
  height_px: 60,
  drops: [Items.TOKEN, Items.TOKEN, Items.APPROVAL_SHIELD, Weapons.FIRE_HOSE, Items.SLOW],
  sounds: { hit: 'prop_wood', smash: 'break_wood' },
};
export const UMBRELLA_STAND: PropSpec = {
  name: 'umbrella_stand',
  hp: 2,
  height_px: 65,
  drops: [Items.TOKEN, Items.TOKEN, Items.SPEED, Weapons.PARKING_METER, Items.STRENGTH_DOWN],
  sounds: { hit: 'prop_stone', smash: 'break_stone' },
};
export const RAIN_BARREL: PropSpec = {
  name: 'rain_barrel',
  hp: 4,
  height_px: 60,
  drops: [Items.TOKEN, Items.TOKEN, Items.APPROVAL_SHIELD, Weapons.FIRE_HOSE, Items.SLOW],
  sounds: { hit: 'prop_wood', smash: 'splash' },
};

export const FALLING_SAFES: HazardSpec = {
  name: 'falling_safes',
  threat: Threats.FALLING_SAFE,
  place: 'on_player',
  every_ticks: 520,
};
export const RUNAWAY_TROLLEYS: HazardSpec = {
  name: 'runaway_trolleys',
  threat: Threats.RUNAWAY_TROLLEY,
  place: 'screen_edge',
  every_ticks: 560,
};
export const SIGNAL_ARMS: HazardSpec = {
  name: 'signal_arms',
  threat: Threats.SIGNAL_ARM,
  place: 'ahead',
  every_ticks: 620,
};
export const SPILT_COALS: HazardSpec = {
  name: 'spilt_coals',
  threat: Threats.SPILT_COAL,
  place: 'beside_player',
  every_ticks: 520,
};
export const LIGHTNING_STRIKES: HazardSpec = {
  name: 'lightning_strikes',
  threat: Threats.LIGHTNING,
  place: 'on_player',
  every_ticks: 540,
};
export const BURSTING_BARRELS: HazardSpec = {
  name: 'bursting_barrels',
  threat: Threats.BARREL_BURST,
  place: 'at_prop',
  prop: RAIN_BARREL,
  every_ticks: 430,
};

export const NANA_HOP: AllySpec = {
  name: 'nana_hop',
  title: 'Nana Hop',
  gift: Items.COFFEE,
  line: 'Even heroes stop for elevenses, dear.',
};
export const SCOOP: AllySpec = {
  name: 'scoop',
  title: 'Scoop',
  gift: Items.SPEED,
  line: 'Hurry! We go to print at noon!',
};
