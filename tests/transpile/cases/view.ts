export const SCENE = `[gd_scene format=3]

[ext_resource type="Script" path="res://shell/stage.gd" id="1"]

[node name="Stage" type="Node2D"]
script = ExtResource("1")

[node name="Title" type="Label" parent="."]
text = "hello"
`;

export const VIEW = `export class Stage extends Node2D {
  static readonly NUDGE: Vector2 = Vector2(1, 0);
  scored = gd.signal<[points: int, row: { label: string }]>();
  calls: int = 0;
  @onready title: Label = this.get_node('Title');

  _process(): void {}

  async settle(): Promise<void> {}

  async run(): Promise<unknown> {
    this.get_node('Title').text = this.title.text.to_upper();
    this.position = gd.ops.mul(gd.ops.add(Vector2(1, sin(0.0)), Stage.NUDGE), 1 + 3);
    const spot = { at: Vector2(3, 4) };
    this.scored.connect(() => (this.calls += 1));
    this.scored.connect((points) => {
      this.calls += points;
    });
    this.scored.emit(1, { label: 'a' });
    await this.settle();
    let labels = 0;
    for (const child of this.get_children()) if (child instanceof Label && child.text !== '') labels += 1;
    const table: Record<string, int> = { a: 1 };
    const names: string[] = table.keys();
    const by_id: Record<int, int> = { [7]: 0 };
    for (const id of by_id.keys()) labels += by_id[id];
    const label = gd.as(this.get_child(0), Label).text;
    const tag: string = labels > 0 ? this.name : 'none';
    return [label, this.position.x, spot.at.length() + 1, this.calls, labels, names, max(1, 0.5) / 2, tag === 'Stage'];
  }
}
`;
