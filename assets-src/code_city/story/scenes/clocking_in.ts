// Hoppy clocks in under the tower clock, with the three districts laid out below him.
import { lightning } from '../../bosses/flourishes.ts';
import { grand_merge_conflict } from '../../bosses/grand_merge_conflict/figure.ts';
import { CONFLICT_POSES } from '../../bosses/grand_merge_conflict/poses.ts';
import { LINE, layers, veil, wash } from '../../districts/scenery/brush.ts';
import { neon_line } from '../../districts/scenery/lighting.ts';
import { cloud } from '../../districts/scenery/skyline.ts';
import { type Pose, fist, outward_shoe, shoe } from '../../../hoppy/pose.ts';
import {
  type Point,
  type Shape,
  box,
  curve,
  move,
  oval,
  polar,
  poly,
  star,
  times,
  tube,
} from '../../../kit/geometry.ts';
import { text } from '../../../kit/lettering.ts';
import { BONE, GOLD, GUNMETAL, RED, TEAL, unshaded } from '../../../kit/palette.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, blend, fill, glow, inked, line, radial, ramp } from '../../../kit/svg.ts';
import debug_stick from '../../weapons/debug_stick.ts';
import { type Backlight, FRAME, backlit, billows, bloom, stars, vignette } from '../atmosphere.ts';
import { sign_board } from '../avenue.ts';
import { Camera, type Spot } from '../camera.ts';
import { hoppy, inked_prop } from '../cast.ts';
import { rooftop } from '../rooftop.ts';
import { type Lighting, type Tower, city_grid, towers } from '../towers.ts';

const TILT = -4;
const LEVEL = 330;
const CAMERA = new Camera({ eye: [0, LEVEL + 13, 0], pitch: -5, yaw: 0, roll: TILT, focal_length: 950 });
const DIAL: Point = [330, 350];
const CLOCKLIGHT: Backlight = { from: -160, colour: '#fff0b8', rim: 5, shadow: '#a890e0' };

const CLI_IDE: Lighting = {
  front: '#24166a',
  side: '#160e48',
  roof: '#34207e',
  rim: '#ff6ac8',
  street: '#ff4fb0',
  haze: '#8a3aa8',
  visibility: 3600,
  windows: ['#ff8ad0', '#35e6ff', '#ffd08a'],
  occupancy: 0.8,
};
const SECURITY: Lighting = {
  ...CLI_IDE,
  front: '#0e3a6e',
  side: '#0a2450',
  roof: '#1a5a8a',
  rim: '#8ff0e0',
  street: '#35e6ff',
  haze: '#3a78b8',
  windows: ['#35e6ff', '#d9fbff'],
};
const GIT_HQ: Lighting = {
  ...CLI_IDE,
  front: '#3a1040',
  side: '#240a30',
  roof: '#7a2c50',
  rim: '#ffb066',
  street: '#ff8a3d',
  haze: '#d8506a',
  visibility: 5200,
  windows: ['#ffd98a', '#ff8a3d'],
};
const OUTSKIRTS: Lighting = { ...CLI_IDE, haze: '#c8509c', visibility: 3000, occupancy: 0.45 };

const DOME = 'M-215 20a215 235 0 0 1 430 0';
const FORTRESS: Spot = [290, 0, 1500];
const HEADQUARTERS: Spot = [1330, 0, 2400];

const ON_CALL: Pose = {
  hip: [-2, -31],
  neck: [3, -52],
  arch: 3,
  face: 'eager',
  head_tilt: 3,
  near_hand: fist(-33, -49, -178, 1.25),
  far_hand: fist(27, -43, -40, 1.15),
  near_foot: outward_shoe(-19),
  far_foot: shoe(23, -17, -4),
  knees: [1, -1],
  ears: { near: [-122, -134, -168], far: [-92, -98, -122] },
  scarf: [214, 232, 196, 240],
  scarf_length: 1.2,
  hold: { side: 'far', turn: -56 },
};

function sky(): Svg {
  return layers(
    ramp(FRAME, [
      [0, '#0e0838'],
      [0.16, '#2e1880'],
      [0.3, '#8a30a4'],
      [0.41, '#ff7a9c'],
      [0.5, '#c8509c'],
      [1, '#3a1a70'],
    ]),
    stars(150, 260),
    cloud(860, 250, 380, '#7a2c9c', '#ffa0c8'),
    glow(1330, 280, 460, 300, '#ff6a3d', 0.95),
    backlit(
      { from: 90, colour: '#ffb066', rim: 1.6, shadow: '#ffffff', haze: ['#3a0c4a', 0.55] },
      at(1335, 372, grand_merge_conflict(1, CONFLICT_POSES.cast[0]), 1.2, TILT),
    ),
    [1250, 1385].map((x, index) => bloom([x, 172 - index * 9], 34, index ? '#ff4252' : '#35e6ff', 0.9)),
    billows('1040,40 1180,10 1380,-10 1620,30', [30, 66, 76, 90], ['#24104f', '#ff6a6a'], 90),
    lightning([1085, 60], [1040, 280], 4, '#35e6ff', 3),
    lightning([1550, 80], [1570, 280], 4, '#ff4252', 6),
  );
}

function landmarks(): Record<'hq' | 'security' | 'cli', Tower[]> {
  const label = (spot: Spot, size: number, lines: string[], colour: string): Svg =>
    CAMERA.decal(spot, [size, 0, 0], [0, -size, 0], sign_board({ lines, colour }));
  const at_spot = ([x, , z]: Spot, across: number, width: number, height: number, lighting: Lighting): Tower => ({
    x: x + across,
    z,
    width,
    depth: width,
    height,
    lighting,
    crown: 'spire',
  });
  const padlock = neon_line('M-20 -4h40v32h-40zM-12 -4v-10a12 12 0 0 1 24 0v10M0 7v10', '#35e6ff', 3);
  return {
    hq: [
      { ...at_spot(HEADQUARTERS, 0, 130, 370, GIT_HQ), dressing: label([1330, 250, 2390], 1.4, ['GIT HQ'], '#ff8a3d') },
      ...[-190, 190].map((across) => at_spot(HEADQUARTERS, across, 96, 310, GIT_HQ)),
    ],
    security: [
      {
        ...at_spot(FORTRESS, 110, 170, 250, SECURITY),
        crown: 'stepped',
        dressing:
          label([400, 180, 1490], 1.15, ['SECURITY'], '#35e6ff') +
          CAMERA.decal([400, 305, 1520], [1.5, 0, 0], [0, -1.5, 0], padlock),
      },
      ...[-50, 270].map((across) => at_spot(FORTRESS, across, 70, 220, SECURITY)),
    ],
    cli: [
      {
        x: 345,
        z: 640,
        width: 96,
        depth: 70,
        height: 190,
        lighting: CLI_IDE,
        crown: 'flat',
        dressing: label([345, 160, 636], 0.62, ['CLI/IDE'], '#ff4fb0'),
      },
    ],
  };
}

/** The streets show only as light between the towers. */
function streets(): Svg {
  const lane = (x: number, width: number): Shape =>
    CAMERA.shape([
      [x, 0, 300],
      [x + width, 0, 300],
      [x + width, 0, 3500],
      [x, 0, 3500],
    ]);
  return (
    wash(lane(-4000, 8000), '#ff8a9c', '#ff5ab0', '#c83aa8', '#8a2c9c') +
    layers(times(40, (index) => fill(lane(index * 31 - 200, 2), index % 2 ? '#ffe9b0' : '#8ff4ff')))
  );
}

function city(): Svg {
  const is_near = (x: number, z: number, [spot_x, , spot_z]: Spot, reach: number): boolean =>
    Math.hypot(x - spot_x, z - spot_z) < reach;
  const lots = (range: [number, number], lot: number): Tower[] =>
    city_grid([-range[1] * 0.85, range[1] * 0.95], range, lot, (x, z, random) => {
      if (Math.abs(x) > z * 0.95 + 100) return null;
      const lighting = is_near(x, z, HEADQUARTERS, 720)
        ? GIT_HQ
        : is_near(x - 110, z, FORTRESS, 430)
          ? SECURITY
          : z < 1150
            ? CLI_IDE
            : OUTSKIRTS;
      return { height: between(random, 30, 105) * (random() < 0.12 ? 1.5 : 1), lighting };
    });
  const [dome_x, dome_y] = CAMERA.point([400, 60, 1480]);
  const searchlight = (x: number, turn: number): Svg =>
    blend('screen', at(x, dome_y - 90, veil(poly('-46,-380 46,-380 3,0 -3,0'), '#35e6ff', [0, 0.5]), 1, turn));
  const { hq, security, cli } = landmarks();
  return layers(
    streets(),
    towers(CAMERA, [...lots([1900, 3500], 170), ...hq]),
    bloom(CAMERA.point([1330, 60, 2300]), 300, '#ff8a3d', 0.6),
    searchlight(dome_x - 100, -20),
    searchlight(dome_x + 105, 6),
    towers(CAMERA, [...lots([1130, 1800], 112), ...security]),
    at(dome_x, dome_y, `<path d="${DOME}" fill="#35e6ff" fill-opacity=".1"/>` + line(DOME, '#a8f4ff', 2, 0.7), 1, TILT),
    bloom([dome_x, dome_y], 280, '#35e6ff', 0.4),
    towers(CAMERA, [...lots([380, 1050], 92), ...cli]),
  );
}

function tower_clock(): Svg {
  const hours = times(12, (hour) => {
    const [x, y] = polar(hour * 30 - 90, 218);
    return text((hour || 12).toString(16).toUpperCase(), x, y + 17, 48, '#b8502e', { font: 'sign' });
  });
  const minutes = times(60, (minute) =>
    line(`M${polar(minute * 6, minute % 5 ? 264 : 254)}L${polar(minute * 6, 274)}`, '#8a3a3a', minute % 5 ? 2 : 6),
  );
  const hand = (heading: number, length: number): Svg =>
    fill(tube(curve([polar(heading, -30), polar(heading, length)]), [7, 7, 14, 0]), '#5a2448');
  const dial = layers(
    times(9, (step) => fill(oval(-64 + step * 8, 0, 322), step % 4 ? '#1c1248' : '#2c1c66')),
    inked(oval(0, 0, 318), '#43308a', 3, LINE),
    times(24, (bolt) => fill(oval(...polar(bolt * 15, 303), 5), '#ffc98a')),
    inked(oval(0, 0, 286), '#ffb347', 4, LINE),
    radial(0, 0, 282, 282, [
      [0, '#fff6d0'],
      [0.6, '#ffd98a'],
      [1, '#ff9a4a'],
    ]),
    line(`M-170 0a170 170 0 1 0 340 0a170 170 0 1 0 -340 0`, '#e8884a', 3),
    minutes,
    hours,
    hand(-90, 190),
    hand(180, 130),
    fill(oval(0, 0, 18), '#5a2448'),
  );
  const legs = 'M150 560L110 752M470 560L500 728M132 650L492 690M484 640L118 730';
  return layers(
    glow(...DIAL, 620, 620, '#ff9a5a', 0.6),
    line(legs, LINE, 20),
    line(legs, '#34246e', 12),
    `<g transform="matrix(.9 .03 .06 1 ${DIAL})">${dial}</g>`,
  );
}

const punch_clock = (): Svg =>
  inked_prop('#fff0b8', (figure) => {
    figure.part(box(-3, -36, 6, 35), GUNMETAL);
    figure.part(poly('-10,-4 10,-4 13,1 -13,1', 1.5), GUNMETAL);
    figure.at([-1, -68], -10, 1, () =>
      figure.part(box(-7, -14, 14, 20, 1), BONE, {
        shade: 1,
        inside: () => figure.text('HOPPY', 0, -8, 4.4, '#43397a'),
      }),
    );
    figure.part(box(13, -55, 6, 13, 2.5), RED, { shade: 1.6 });
    figure.part(poly('-16,-68 13,-69 15,-32 -15,-31', 4), TEAL, {
      inside() {
        figure.part(box(-12, -63, 23, 16, 2), unshaded('#0b2a2c'), { shade: 0 });
        figure.raw(glow(0, -55, 14, 10, '#7dff8a', 0.5));
        figure.text('CLOCKED', -0.5, -57, 4.6, '#c8ffd0', { font: 'mono' });
        figure.text('IN', -0.5, -49, 8.6, '#c8ffd0', { font: 'mono' });
        for (const x of [-8, -1, 6]) figure.part(oval(x, -39.5, 2.4), GOLD, { shade: 0.8, ink: 0.6 });
      },
    });
  });

export function clocking_in(): Svg {
  const shadow =
    fill(move(poly('-130,0 40,-14 330,130 20,150', 30), 520, 790), LINE, 0.5) + fill(oval(270, 800, 80, 12), LINE, 0.5);
  return layers(
    sky(),
    city(),
    rooftop(
      CAMERA,
      { left: -46, right: -2.5, near: 12, far: 42, level: LEVEL },
      CLI_IDE,
      glow(380, 730, 460, 130, '#ffb066', 0.7) + shadow,
    ),
    tower_clock(),
    inked(star(345, 578, 104, 50, 9), '#ffffff', 3, '#ff5a3d'),
    backlit({ ...CLOCKLIGHT, from: -90, rim: 3 }, at(262, 812, punch_clock(), 4.6, TILT)),
    backlit(CLOCKLIGHT, at(580, 790, hoppy(ON_CALL, '#fff0b8', debug_stick), 4.7, TILT)),
    vignette('#0b0626', 0.55),
  );
}
