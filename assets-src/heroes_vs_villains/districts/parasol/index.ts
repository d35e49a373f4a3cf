// The Parasol: Mooring Deck, The Rain Works and The Great Canopy.
import type { Stage } from '../comic/stage.ts';
import { capstan, ground, rib_tip, stopcock } from './decks.ts';
import { ancestors, barometer, master_switch, throne, valance } from './great_canopy.ts';
import { airship, customs, front_gate, umbrella_park } from './mooring_deck.ts';
import {
  cloud_mangle,
  parade_test,
  raindrop,
  roller,
  splash,
  thunder_drum,
  vats,
  works_skyline,
} from './rain_works.ts';
import { far, lightning, middle, sky } from './weather.ts';

export const PARASOL: Stage = {
  backdrops: {
    sky: { scroll_rate: 0.6, draw: sky },
    far: { scroll_rate: 0.68, draw: far },
    middle: { scroll_rate: 0.8, draw: middle },
  },
  ground,
  landmarks: [
    [2480, works_skyline],
    [3900, valance],
    [5250, valance],
    [20, airship],
    [750, umbrella_park],
    [1020, customs],
    [1450, front_gate],
    [2030, vats],
    [2540, cloud_mangle],
    [3130, thunder_drum],
    [3510, parade_test],
    [3940, ancestors],
    [4460, throne],
    [5240, barometer],
    [5520, master_switch],
  ],
  pieces: {
    roller: [88, 88, roller],
    lightning: [96, 252, lightning],
    raindrop: [4, 44, raindrop],
    splash: [32, 16, splash],
    capstan: [92, 96, capstan],
    stopcock: [84, 96, stopcock],
    rib_tip: [40, 116, rib_tip],
  },
};
