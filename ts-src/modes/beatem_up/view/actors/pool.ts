import * as BrawlCatalog from '../../content/catalog';
import { BrawlBody } from '../../rules/body';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlBodyView } from './body_view';

/** A pool of views, which it lends to bodies. */
export class BrawlPool extends Node2D {
  /** A culled body is drawn this far from the screen's middle, which is a little past the edge. */
  private static readonly REACH_PX: float = 0.5 * BrawlCatalog.SCREEN_WIDTH_PX + 120.0;

  @exports view_scene: PackedScene | null = null;
  /** How many views are made before play. Use the rules' cap, so that a fight never waits for a new node. */
  @exports capacity: int = 1;
  /** Whether a body off screen gets no view. */
  @exports is_culled: boolean = false;
  /** The views on show. */
  views: BrawlBodyView[] = [];
  private spare: BrawlBodyView[] = [];

  _ready(): void {
    for (const _index of range(this.capacity)) this.add_spare();
  }

  view_of(id: int): BrawlBodyView | null {
    for (const view of this.views) {
      if (view.body.id === id) return view;
    }
    return null;
  }

  /** Call it once a tick. It updates a view for each body, and hides the rest. */
  show_bodies(world: BrawlWorld, art: BrawlArt, bodies: readonly BrawlBody[]): void {
    if (bodies.length === 0 && this.views.length === 0) return;
    const middle_x: float = this.is_culled ? world.camera.centre() : 0.0;
    let used: int = 0;
    for (const body of bodies) {
      if (this.is_culled && Math.abs(body.x - middle_x) > BrawlPool.REACH_PX) continue;
      if (used < this.views.length && this.views[used].body === body) this.views[used].update(world, art);
      else this.bring_view(world, art, body, used);
      used += 1;
    }
    while (this.views.length > used) this.put_away(used);
  }

  /** Puts the body's view at `place`. Bodies keep their order, so any view before its own has lost its body. */
  private bring_view(world: BrawlWorld, art: BrawlArt, body: BrawlBody, place: int): void {
    for (const index of range(place, this.views.length)) {
      // Not by id, since a new run gives its bodies the same ids.
      if (this.views[index].body !== body) continue;
      for (const _lost of range(place, index)) this.put_away(place);
      this.views[place].update(world, art);
      return;
    }
    // On the tick that one body replaces another at the cap, both hold a view.
    if (this.spare.length === 0) this.add_spare();
    const view: BrawlBodyView = this.spare.pop_back();
    this.views.insert(place, view);
    view.attach(body, art);
    view.visible = true;
    view.update(world, art);
    view.reset_physics_interpolation();
  }

  private put_away(place: int): void {
    const view: BrawlBodyView = this.views.pop_at(place);
    view.visible = false;
    this.spare.push(view);
  }

  private add_spare(): void {
    const view: BrawlBodyView = this.view_scene!.instantiate() as BrawlBodyView;
    view.visible = false;
    this.add_child(view);
    this.spare.push(view);
  }
}
