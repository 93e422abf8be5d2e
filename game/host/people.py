"""The profiles. They are held in memory, so they work while the disk does not."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from random import Random

from game.engine.errors import Refused
from game.host.keeper import Keeper
from game.storage import names
from game.storage.records import profiles
from game.storage.records.profiles import AVATARS, Profile


class People:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._present: list[Profile] = []
        self._departed: set[int] = set()
        self._loaded = False
        keeper.known_profiles = lambda: self._present

    def all(self) -> list[Profile]:
        """Oldest first."""
        if not self._loaded:
            self.refresh()
        return self._present

    def refresh(self) -> None:
        """Take in what another running copy has changed."""
        present, departed = self._keeper.read(profiles.everyone)
        if not self._loaded or (self._keeper.records_are_current() and (present or departed)):
            self._present, self._departed, self._loaded = present, departed, True

    def find(self, id: int | None) -> Profile | None:
        return next((profile for profile in self.all() if profile.id == id), None)

    def require(self, id: int) -> Profile:
        profile = self.find(id)
        if profile is None:
            raise Refused("that profile no longer exists")
        return profile

    def named(self, name: str) -> Profile | None:
        return next((profile for profile in self.all() if names.fold(profile.name) == names.fold(name)), None)

    def has_departed(self, id: int) -> bool:
        return id in self._departed

    def draft(self, name: str, others: Sequence[Profile] = ()) -> Profile:
        """A profile that `add` can make real. `others` are drafts that it must differ from."""
        everyone = [*self.all(), *others]
        taken = self._departed | {profile.id for profile in everyone}
        # The id follows from the name, so two copies that meet a new name at once make one profile.
        random = Random(f"profile {names.fold(name)}").random
        ids = (int(random() * 2**48) for _ in count())
        id = next(id for id in ids if id not in taken)
        faces = [profile.avatar for profile in everyone]
        return Profile(id, name, min(reversed(AVATARS), key=faces.count))

    def add(self, profile: Profile) -> None:
        if self.find(profile.id) is None:
            self._present = [*self._present, profile]
            self._keeper.change_records(partial(profiles.add, profile=profile))

    def create(self, name: str, avatar: int) -> Profile:
        self.refresh()
        name = self._vet(name, avatar, None)
        profile = Profile(self.draft(name).id, name, avatar)
        self.add(profile)
        return profile

    def edit(self, id: int, name: str, avatar: int) -> Profile:
        self.refresh()
        self.require(id)
        edited = Profile(id, self._vet(name, avatar, id), avatar)
        self._present = [edited if profile.id == id else profile for profile in self._present]
        self._keeper.change_records(partial(profiles.edit, profile=edited))
        return edited

    def delete(self, id: int) -> None:
        self.require(id)
        self._present = [profile for profile in self._present if profile.id != id]
        self._departed.add(id)
        self._keeper.change_records(partial(profiles.delete, id=id))

    def _vet(self, typed: str, avatar: int, owner: int | None) -> str:
        name = names.profile_name(typed)
        namesake = self.named(name)
        if namesake and namesake.id != owner:
            raise Refused(f"there is already a profile called {namesake.name}")
        if avatar not in AVATARS:
            raise Refused(f"the avatar must be {AVATARS[0]} to {AVATARS[-1]}")
        return name
