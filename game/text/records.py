"""The records and the saves in words: boards, results, and why a game is unranked."""

from game.engine.money import dollars
from game.i18n import tr, tr_context, tr_plural
from game.modes.hustle.players import Swaps
from game.modes.hustle.state import Stage as HustleStage
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS
from game.modes.night.state import Stage
from game.modes.shift import SHIFT_ROUNDS
from game.session.saved_game import Unranked
from game.storage.records.boards import SKILL_DECISIONS, SKILL_STAKE, Board
from game.storage.records.history import PastRound
from game.storage.records.hustles import HustleBoard, HustleRow
from game.storage.records.night_boards import NightRow, TierBoard
from game.storage.slot_info import SlotInfo
from game.strategy.roster import BotKind
from game.text.night import tier_name
from game.text.terms import bot_title, result_name, role_name
from game.text.wording import listing


def board_title(board: Board) -> str:
    return {
        Board.CREDITS: tr_context("board", "Credits"),
        Board.BEST_GAME: tr_context("board", "Best game"),
        Board.SKILL: tr_context("board", "Skill"),
        Board.DEALERS: tr_context("board", "Dealers"),
    }[board]


def board_blurb(board: Board | TierBoard | Code | HustleBoard) -> str:
    if board == HustleBoard():
        return tr("The best hustles on fresh codes")
    if isinstance(board, TierBoard):
        return tr("The best nights on fresh codes")
    if isinstance(board, Code | HustleBoard):
        return tr("Everyone’s first attempt at the same cards")
    skill = tr(
        "Less is better: value lost per 100 unaided decisions at a {stake} stake, from {least} decisions up",
        stake=dollars(SKILL_STAKE),
        least=SKILL_DECISIONS,
    )
    return {
        Board.CREDITS: tr("Lifetime net as a player"),
        Board.BEST_GAME: tr("Most chips held in one game"),
        Board.SKILL: skill,
        Board.DEALERS: tr("Net per {rounds} rounds dealt, unfinished shifts included", rounds=SHIFT_ROUNDS),
    }[board]


def level_name(board: TierBoard | Code) -> str:
    """Name a tier, with its rung if it has one."""
    tier = tier_name(board.tier)
    return tr("{tier}, rung {rung}", tier=tier, rung=board.rung) if board.rung else tier


def unranked_line(reason: Unranked) -> str:
    return {
        Unranked.CHOSEN_SEED: tr("Unranked: the seed was chosen"),
        Unranked.CLOSED: tr("Unranked: its code was played again, so it counts as it stood then"),
        Unranked.CUSTOM_RULES: tr("Unranked: the rules are custom"),
        Unranked.GAME_MASTER: tr("Unranked: a game-master command was used"),
        Unranked.NO_PROFILE: tr("Unranked: its player’s profile was deleted"),
        Unranked.OTHER_COPY: tr("Unranked: another copy was playing this game"),
        Unranked.REHEARSAL: tr("Unranked: it is a rehearsal"),
        Unranked.REPEAT: tr("Unranked: only a first attempt at a code counts"),
        Unranked.OTHER_VERSION: tr("Unranked: the code is from another version of the game"),
        Unranked.WENT_BACK: tr("Unranked: the game had gone on beyond this save"),
    }[reason]


def outcome_name(past: PastRound) -> str:
    return listing(map(result_name, past.results)) if past.finished else tr("Abandoned")


def night_outcome(row: NightRow) -> str:
    if row.room > ROOMS:
        return tr("After hours, room {number}", number=row.room)
    if row.stage is Stage.WON:
        return tr("Won the night")
    if row.stage is Stage.LOST:
        return tr("Out in room {number}", number=row.room)
    return tr("Room {number}, unfinished", number=row.room)


def hustle_outcome(row: HustleRow) -> str:
    if row.stage is HustleStage.WON:
        return tr("Got clean away")
    if row.stage is HustleStage.LOST:
        return tr("Out in shift {number}", number=row.shift)
    if row.stage is HustleStage.PERKS:
        return tr("After shift {number}, unfinished", number=row.shift)
    return tr("Shift {number}, unfinished", number=row.shift)


def dealer_title(swaps: Swaps) -> str:
    return {
        Swaps.SENSIBLE: tr_context("computer dealer", "Sensible"),
        Swaps.GREEDY: tr_context("computer dealer", "Greedy"),
        Swaps.NEVER: tr_context("computer dealer", "Honest"),
    }[swaps]


def bot_aside(row: NightRow | HustleRow, *, on_one_code: bool) -> str:
    """What a board says under a bot's name. A person gets nothing."""
    if row.bot is None:
        return ""
    kind = dealer_title(row.bot) if isinstance(row.bot, Swaps) else bot_title(row.bot)
    if on_one_code and row.bot in (BotKind.ORACLE, Swaps.SENSIBLE):
        return tr("Bot · {kind} · sets par", kind=kind)
    return tr("Bot · {kind}", kind=kind)


def who_plays(slot: SlotInfo) -> str:
    if slot.people > 1:
        return tr_plural("{count} player", "{count} players", slot.people)
    return role_name(slot.role)
