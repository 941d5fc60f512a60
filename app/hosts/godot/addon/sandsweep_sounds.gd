@tool
@icon("icon.svg")
class_name SandsweepSounds
extends Resource
## The clips that a [SandsweepView] plays. Any may be left empty.
##
## The add-on's own are [code]addons/sandsweep/sounds/default.tres[/code].

## Plays while a tool moves, at the level and pitch that the dig gives. It loops, however it was imported.
@export var loop: AudioStream
## Each takes the place of [member loop] on one stratum, bottom first.
@export var material_loops: Array[AudioStream] = []
## A tool meets packed ground, or a stone.
@export var scrape: AudioStream
## Packed ground breaks.
@export var crack: AudioStream
## A tool first touches a prize.
@export var prize_touch: AudioStream
## A little of a prize shows.
@export var glimpse: AudioStream
## Enough of a prize shows to tell what it is.
@export var recognised: AudioStream
## A prize is out.
@export var complete: AudioStream


## The loop for a stratum, counted from 1. Bare ground is 0.
func get_loop_for(material: int) -> AudioStream:
	var own := material_loops[material - 1] if material >= 1 and material <= material_loops.size() else null
	return loop if own == null else own
