# Generated from ts-src/shell/files/parsed_json.ts. Edit that file, not this one. [54be13ae]

## A list or an object as Godot's parser gives it. `tools/json/parsed_json.ts` is its twin on Node.
@tool
extends JsonValue
class_name ParsedJson

var children: Array = []
var field_names: Array[String] = []
var places: Dictionary = {}

static func wrap(data: Variant) -> JsonValue:
	if typeof(data) == Variant.Type.TYPE_ARRAY:
		return ParsedJson.of_values("list", data)
	if typeof(data) == Variant.Type.TYPE_DICTIONARY:
		return ParsedJson.of_fields(data)
	var value: JsonValue = JsonValue.new("null")
	if data is String:
		value.kind = "text"
		value.text = data
	elif data is float or data is bool:
		value.kind = "boolean" if data is bool else "number"
		value.amount = float(data)
	return value

func item(index: int) -> JsonValue:
	return ParsedJson.wrap(Js.item(children, index, Js.UNDEFINED))

func names() -> Array[String]:
	return field_names

func field(field_name: String) -> JsonValue:
	return self.item(places[field_name]) if field_name in places else JsonValue.new("missing")

func pairs() -> Dictionary:
	var amounts: Array[float] = []
	var texts: Array[String] = []
	for value: Variant in children:
		if typeof(value) != Variant.Type.TYPE_ARRAY:
			break
		var pair: Array = value
		if pair.size() != 2:
			break
		var amount: Variant = Js.item(pair, 0, Js.UNDEFINED)
		var text: Variant = Js.item(pair, 1, Js.UNDEFINED)
		if not amount is float or not text is String:
			break
		amounts.append(amount)
		texts.append(text)
	return {"amounts": amounts, "texts": texts}

static func of_values(kind: String, values: Array) -> ParsedJson:
	var json: ParsedJson = ParsedJson.new(kind)
	json.children = values
	json.count = values.size()
	return json

static func of_fields(fields: Dictionary) -> ParsedJson:
	var json: ParsedJson = ParsedJson.of_values("object", fields.values())
	for key: Variant in fields.keys():
		var field_name: String = Words.plain(str(key))
		if not (field_name in json.places):
			json.places[field_name] = json.field_names.size()
		json.field_names.append(field_name)
	return json
