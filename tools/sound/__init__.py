"""Synthesises everything in sounds/. Run `python -m tools.sound`.

`tunes` holds the scores, written in `notation`; `band` arranges them for `instruments`; `effects`
makes the table's noises and the stingers; `studio` mixes, filters and adds the room.
"""
