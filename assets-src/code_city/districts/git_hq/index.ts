// Git Repository HQ: scaffolded marble under an ember sky.
import type { District } from '../scenery/stage.ts';
import { far, middle, sky } from './backdrop.ts';
import { RIM } from './colours.ts';
import { cherry_tree, petal } from './cherry_tree.ts';
import { flame } from './classical.ts';
import { court } from './court.ts';
import { fallen_column, ground, rope_posts, urn } from './floor.ts';
import { fountain } from './fountain.ts';
import { gallery } from './gallery.ts';
import { init_arch } from './init_arch.ts';
import { keystone, lightning, merge_point, rubble, vortex } from './merge_point.ts';
import { production } from './production.ts';
import { clock_hand, pull_requests } from './pull_requests.ts';
import { hoisted_storey, rebase } from './rebase.ts';
import { stash } from './stash.ts';
import { head, statue } from './statue.ts';

export const GIT_HQ: District = {
  sky,
  far,
  middle,
  ground,
  shine: 0.8,
  rim: RIM,
  landmarks: [
    [530, statue],
    [0, init_arch],
    [900, cherry_tree],
    [1920, stash],
    [1340, court],
    [2290, rebase],
    [2850, fountain],
    [3670, gallery],
    [3250, pull_requests],
    [4100, merge_point],
    [5420, production],
  ],
  pieces: {
    flame: [116, 132, flame],
    head: [128, 128, head],
    petal: [16, 12, petal],
    hoisted_storey: [156, 276, hoisted_storey],
    clock_hand: [12, 56, clock_hand],
    keystone: [164, 116, keystone],
    vortex: [304, 304, vortex],
    rubble: [48, 40, rubble],
    lightning: [112, 248, lightning],
    fallen_column: [248, 180, fallen_column],
    urn: [104, 152, urn],
    rope_posts: [188, 152, rope_posts],
  },
};
