# Generated from ts-src/core/launch/lan_address.ts. Edit that file, not this one. [03065db6]

## Reads `ADDRESS[:PORT]` as people type it. It takes no host name but `localhost`, so nothing waits for a look-up.
@tool
extends RefCounted
class_name LanAddress

const DEFAULT_PORT: int = 24818
const LAST_PORT: int = 65535
const LOOPBACK: String = "127.0.0.1"

## IPv4, with no stray spaces or zeros; empty when the text holds none.
var ip: String = ""
## 0 when the text has an invalid port.
var port: int = LanAddress.DEFAULT_PORT

func _init(text: String) -> void:
	var parts: int = text.get_slice_count(":")
	if parts > 2:
		return
	ip = LanAddress.to_ip(JsText.split(text, ":")[0])
	if parts == 2:
		port = LanAddress.to_port(text.get_slice(":", 1))

## Empty for anything but an address.
static func to_ip(text: String) -> String:
	if Words.plain(text) == "localhost":
		return LanAddress.LOOPBACK
	if text.get_slice_count(".") != 4:
		return ""
	var numbers: Array[String] = []
	for index: int in range(4):
		var count: int = Words.to_count(text.get_slice(".", index))
		if count < 0 or count > 255:
			return ""
		numbers.append(str(count))
	return ".".join(numbers)

## 0 for anything but a port.
static func to_port(text: String) -> int:
	var count: int = Words.to_count(text)
	return 0 if count < 1 or count > LanAddress.LAST_PORT else count

## The shortest text that reads back as this address.
static func to_text(ip: String, port: int) -> String:
	return ip if port == LanAddress.DEFAULT_PORT else ip + ":" + str(port)

## The addresses that other computers can reach. The ranges of home networks come first.
static func reachable(addresses: Array[String]) -> Array[String]:
	var home: Array[String] = []
	var others: Array[String] = []
	for address: String in addresses:
		if LanAddress.to_ip(address) == "" or address.begins_with("127."):
			continue
		if address.begins_with("192.168."):
			home.push_front(address)
		elif address.begins_with("10."):
			home.append(address)
		elif address.begins_with("169.254."):
			others.append(address)
		else:
			others.push_front(address)
	home.append_array(others)
	return home
