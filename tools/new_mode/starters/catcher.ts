import { primitive, type Starter } from './starter.ts';

export const CATCHER: Starter = {
  name: 'catcher',
  folder: 'mode',
  summary: 'catching and dodging',
  genres: /\b(arcade|action|catch(er|ing)?|dodg(er|ing)|runner|platformer|shooter)\b/,
  mechanics: [
    /^(move|movement|moving|run|running|steer)( (left (and |or )?right|sideways))?$/,
    /^(tap to )?(jump|jumping|hop)$/,
    /^(catch|catching|collect|collecting|avoid|avoiding)( (falling )?[a-z]+s)?$/,
    /^(dodge|dodging) (falling )?[a-z]+s$/,
    /^(lives|hearts|(difficulty|speed) ramp)$/,
  ],
  assets: [
    primitive('sprite', 'player'),
    primitive('sprite', 'prize'),
    primitive('sprite', 'hazard'),
    primitive('ui', 'hearts'),
  ],
};
