// Sunnyside: Market Street, Fountain Plaza and First Piggy Bank.
import type { Stage } from '../comic/stage.ts';
import { banner_plane, far, middle, sky } from './backdrop.ts';
import {
  cat_tree,
  fountain,
  ice_cream_kiosk,
  news_stand,
  plaza_bunting,
  terrace,
  town_hall,
} from './fountain_plaza.ts';
import { bakery, flying_school, fruit_stall, market_bunting, phone_box, secret_lair, tailor } from './market_street.ts';
import { bank_garden, first_piggy_bank, getaway_van, station, vault_door } from './piggy_bank.ts';
import { banknote, bollard, droplet, ground, gull, hedge, lamp_post } from './street.ts';

export const SUNNYSIDE: Stage = {
  backdrops: {
    sky: { scroll_rate: 0.05, draw: sky },
    far: { scroll_rate: 0.2, draw: far },
    middle: { scroll_rate: 0.5, draw: middle },
  },
  ground,
  landmarks: [
    [2260, plaza_bunting],
    [2000, terrace],
    [3880, terrace],
    [0, bakery],
    [410, market_bunting],
    [1400, flying_school],
    [980, tailor],
    [446, phone_box],
    [600, fruit_stall],
    [1760, secret_lair],
    [1990, news_stand],
    [2260, cat_tree],
    [2580, fountain],
    [3400, town_hall],
    [3130, ice_cream_kiosk],
    [3900, bank_garden],
    [4380, first_piggy_bank],
    [4030, getaway_van],
    [5330, station],
    [5170, vault_door],
    [2556, lamp_post],
    [3950, lamp_post],
  ],
  pieces: {
    banner_plane: [356, 48, banner_plane],
    gull: [60, 28, gull],
    droplet: [12, 12, droplet],
    banknote: [28, 16, banknote],
    hedge: [208, 84, hedge],
    bollard: [48, 112, bollard],
  },
};
