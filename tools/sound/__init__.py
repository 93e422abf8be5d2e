"""Synthesises everything in sounds/. Run `python -m tools.sound`.

`tunes` holds the scores, written in `notation`; `band` arranges them for `instruments`; `night_tune` is
the arcade run's score and its layers. `effects` makes the table's noises and the stingers out of `foley`,
and `night_effects` those of the run. `studio` mixes, filters and adds the room.
"""
