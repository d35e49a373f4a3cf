// A small game with every kind of link between files. Each `‹a¦b›` is a choice, and the first is the usual one.

export const SOURCES: Record<string, string> = {
  'core/tuning.ts': `export class Tuning {
  static readonly SPEED: float = ‹3.5¦4.5¦Math.sqrt(2.0)›;
  static readonly MASK: int = ‹3¦4294967295›;
  static readonly LANES: int = ‹2¦0¦5›;
  static readonly LOOSE = ‹1¦1.5›;
}`,
  'core/derived.ts': `import { Tuning } from './tuning';
export class Derived {
  static readonly DASH: float = Tuning.SPEED * 2.0;
  static readonly ROWS: int = Tuning.LANES * 2;
}`,
  'core/mover.ts': `import { Derived } from './derived';
export class Mover {
  static readonly LEAP: float = Derived.DASH + 1.0;
}`,
  'core/grid.ts': `import { Derived } from './derived';
export class Grid {
  row(cell: int): int { return cell % Derived.ROWS; }
}`,
  'core/masker.ts': `import { Tuning } from './tuning';
export class Masker {
  low(bits: int): int { return (bits & Tuning.MASK) + Tuning.LOOSE; }
}`,
  'core/counter.ts': `export class Counter {
  total: int = ‹0¦7›;
  peek(): ‹int¦float› { return ‹1¦2›; }
}`,
  'core/eager.ts': `import { Counter } from './counter';
export class Eager extends Counter {
  peek(): int { ‹¦this.total += 1;› return 0; }
}`,
  'core/tally.ts': `import { Counter } from './counter';
export class Tally extends Counter {
  twice(): int { return this.total + this.peek(); }
}`,
  'core/spec.ts': 'export interface Spec { reach: ‹int¦float› }',
  'core/maker.ts': `import type { Spec } from './spec';
export class Maker {
  made;
  constructor() { this.made = ‹true¦'yes'›; }
  make(): Spec { return { reach: 1 }; }
}`,
  'core/taker.ts': `import { Maker } from './maker';
export class Taker {
  take(maker: Maker): unknown { const reach = maker.make().reach; const made = maker.made; return [reach, made]; }
}`,
  'core/ambient.ts': 'interface Ambient { level: ‹int¦float› }',
  'core/listener.ts': `export class Listener {
  hear(sound: Ambient): int { return sound.level; }
}`,
  'shell/lamp.ts': `export class Lamp extends Node2D {
  watts: ‹int¦float› = 1;
  async glow(): Promise<void> {‹¦ await this.ready; ¦ print(1); ›}
}`,
  'shell/room.ts': `export class Room extends Node2D {
  @onready banner = this.get_node('%Title');
  name_it(): void { this.get_node('Desk/Note').text = ''; }
  power(): int { return this.get_node('Lamp').watts; }
  async wait(): Promise<void> { await this.get_node('Lamp').glow(); }
}`,
  'shell/guest.ts': `import { Room } from './room';
export class Guest extends Node {
  read(room: Room): unknown { const banner = room.banner; return banner; }
}`,
  'shell/porter.ts': `import { Room } from './room';
export class Porter extends Node {
  first(room: Room): unknown { const child = room.get_child(0); return child; }
}`,
  'shell/finder.ts': `export class Finder extends Node {
  find(): unknown { const found = this.get_tree().get_nodes_in_group('fragile'); return found; }
  skin(): unknown { const skin = load('res://skin.tres'); return skin; }
}`,
};

export const PROJECT_FILES: Record<string, string> = {
  'skin.tres': '[gd_resource type="‹Theme¦Gradient›" format=3]\n\n[resource]\n',
  'desk.tscn': `[gd_scene format=3]

[node name="Desk" type="Node2D"‹ groups=["fragile"]¦›]

[node name="‹Note¦Memo›" type="‹Label¦Button¦Node2D›" parent="."]
`,
  'room.tscn': `[gd_scene format=3]

[ext_resource type="Script" path="res://shell/room.gd" id="room"]
[ext_resource type="Script" path="res://shell/lamp.gd" id="lamp"]
[ext_resource type="PackedScene" path="res://desk.tscn" id="desk"]

[node name="Room" type="Node2D"]
script = ExtResource("room")

[node name="Wall" type="‹Control¦Panel›" parent="."]

[node name="Desk" parent="." instance=ExtResource("desk")]
position = Vector2(‹0¦80›, 0)

[node name="Title" type="‹Label¦Button›" parent="‹.¦Wall›"]
unique_name_in_owner = ‹true¦false›

[node name="Lamp" type="Node2D" parent="."]
‹script = ExtResource("lamp")¦›
‹¦\n[node name="Note" type="Sprite2D" parent="Wall"]›
`,
};

const CHOICE = /‹([^›]*)›/g;

export type Chooser = (options: string[], index: number) => string;

export const choices_of = (text: string) => [...text.matchAll(CHOICE)].map(([, options]) => options.split('¦'));

export function choose(text: string, pick: Chooser = ([usual]) => usual) {
  let index = 0;
  return text.replaceAll(CHOICE, (_, options: string) => pick(options.split('¦'), index++));
}
