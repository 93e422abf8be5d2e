"""The profiles. They are held in memory, so they work while the disk does not."""

import math
import time
from collections.abc import Sequence
from concurrent.futures import Future, wait
from functools import partial
from itertools import count
from random import Random

from game.engine.errors import Refused
from game.engine.names import DEFAULT_NAME
from game.i18n import tr
from game.storage import names
from game.storage.records import profiles
from game.storage.records.profiles import AVATARS, Profile
from game.storage.store import RETRY_SECONDS, Store

# The profiles, oldest first, and the ids of those that were deleted.
_Stored = tuple[list[Profile], set[int]]
_CATCH_UP_SECONDS = 0.1  # The longest that a frame waits for the disk.


class Profiles:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._reading: Future[_Stored | None] | None = None
        present, self._deleted = store.read_records(profiles.everyone).result()
        self.are_known = bool(present) or store.records_are_current  # If not, the records cannot be opened.
        if not self.are_known and store.settings.profile is not None:
            # Whatever is played meanwhile counts by this id, and so for the right person.
            present = [Profile(store.settings.profile, DEFAULT_NAME, AVATARS[-1])]
        self._set(present)
        # Records that were out of reach at the start are tried again until they answer.
        self._retry_at = math.inf if store.records_are_current else 0.0

    def all(self) -> list[Profile]:
        """Oldest first."""
        if self._reading and self._reading.done():
            stored, self._reading = self._reading.result(), None
            if stored:
                self._set(stored[0])
                self._deleted, self._retry_at, self.are_known = stored[1], math.inf, True
        if not self._reading and time.monotonic() > self._retry_at:
            self._retry_at = time.monotonic() + RETRY_SECONDS
            self._reading = self._store.submit(self._read)
        return self._present

    def refresh(self) -> None:
        """Take in what another running copy has changed, as soon as that has been read."""
        self.all()
        self._reading = self._store.submit(self._read)

    def catch_up(self) -> None:
        """Refresh at once, before deciding that a name is new."""
        self.refresh()
        wait(filter(None, [self._reading]), _CATCH_UP_SECONDS)

    @property
    def current(self) -> Profile | None:
        """The one chosen, else the oldest."""
        return self.find(self._store.settings.profile) or next(iter(self.all()), None)

    @property
    def current_id(self) -> int:
        """With no profile at all, this is an id that has no records."""
        return self.current.id if self.current else -1

    def current_or_new(self) -> int:
        """The current profile's id. A newcomer gets a profile, to keep what they do."""
        if self.current is None:
            self.add(self.draft(DEFAULT_NAME))
        return self.current_id

    def choose(self, id: int) -> None:
        self._store.change_settings(profile=self.require(id).id)

    def find(self, id: int | None) -> Profile | None:
        return next((profile for profile in self.all() if profile.id == id), None)

    def require(self, id: int) -> Profile:
        profile = self.find(id)
        if profile is None:
            raise Refused(tr("that profile no longer exists"))
        return profile

    def named(self, name: str) -> Profile | None:
        """The profile that has this name, or else the one that is shown by it."""
        everyone = self.all()
        by_name = {names.fold(profile.shown_name): profile for profile in everyone}
        by_name |= {names.fold(profile.name): profile for profile in reversed(everyone)}
        return by_name.get(names.fold(name))

    def was_deleted(self, id: int) -> bool:
        return id in self._deleted

    def draft(self, name: str, others: Sequence[Profile] = ()) -> Profile:
        """A profile that `add` can make real. `others` are drafts that it must differ from."""
        everyone = [*self.all(), *others]
        taken = self._deleted | {profile.id for profile in everyone}
        # The id follows from the name, so two copies that meet a new name at once make one profile.
        random = Random(f"profile {names.fold(name)}").random
        ids = (int(random() * 2**48) for _ in count())
        id = next(id for id in ids if id not in taken)
        faces = [profile.avatar for profile in everyone]
        return Profile(id, name, min(reversed(AVATARS), key=faces.count))

    def add(self, profile: Profile) -> None:
        if self.find(profile.id) is None:
            self._set([*self._present, profile])
            self._store.change_records(partial(profiles.add, profiles=[profile]))

    def create(self, name: str, avatar: int) -> Profile:
        self.catch_up()
        name = self._checked_name(name, avatar, None)
        profile = Profile(self.draft(name).id, name, avatar)
        self.add(profile)
        return profile

    def edit(self, id: int, name: str, avatar: int) -> Profile:
        """Only what was changed here is written, so that another copy's change to the rest survives."""
        old = self.require(id)
        self.catch_up()
        name = self._checked_name(name, avatar, id)
        new_name = None if name in (old.name, old.shown_name) else name
        new_avatar = None if avatar == old.avatar else avatar
        stored = self.require(id)
        edited = Profile(id, new_name or stored.name, new_avatar or stored.avatar)
        self._set([edited if profile.id == id else profile for profile in self._present])
        self._store.change_records(partial(profiles.edit, id=id, name=new_name, avatar=new_avatar))
        return edited

    def delete(self, id: int) -> None:
        """Its records go with it. Its saves still load, and count for nobody."""
        self.require(id)
        self._set([profile for profile in self._present if profile.id != id])
        self._deleted.add(id)
        self._store.change_records(partial(profiles.delete, id=id))

    def _read(self) -> _Stored | None:
        stored = self._store.query(profiles.everyone)
        return stored if self._store.records_are_current and any(stored) else None

    def _set(self, present: list[Profile]) -> None:
        # A reading that began before this change would undo it.
        self._present, self._reading = present, None
        self._store.database.essentials["profiles"] = partial(profiles.add, profiles=present)

    def _checked_name(self, typed: str, avatar: int, owner: int | None) -> str:
        name = names.profile_name(typed)
        namesake = self.named(name)
        if namesake and namesake.id != owner:
            raise Refused(tr("there is already a profile called {name}", name=namesake.shown_name))
        if avatar not in AVATARS:
            raise Refused(tr("the avatar must be {first} to {last}", first=AVATARS[0], last=AVATARS[-1]))
        return name
