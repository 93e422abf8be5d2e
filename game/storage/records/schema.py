"""The records' tables, and bringing those of an older release up to date."""

from sqlite3 import Connection

from game.storage import upgrades

APPLICATION_ID = 0x56424A4B  # "VBJK"

# A change here needs a step in `upgrades.RECORDS`. A seat is an index, or `dealer`.
SCHEMA = (
    "CREATE TABLE profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL, avatar INTEGER NOT NULL,"
    " place INTEGER NOT NULL)",
    "CREATE TABLE departed (id INTEGER PRIMARY KEY)",
    "CREATE TABLE unranked (game TEXT PRIMARY KEY, reason TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE furthest (game TEXT PRIMARY KEY, step INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE new_seeds (game TEXT PRIMARY KEY, seed INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE custom_rules (key TEXT PRIMARY KEY, rules TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE rounds (id INTEGER PRIMARY KEY, game TEXT NOT NULL, number INTEGER NOT NULL,"
    " played_at INTEGER NOT NULL, finished INTEGER NOT NULL, log TEXT NOT NULL, UNIQUE (game, number))",
    "CREATE TABLE plays (profile INTEGER, round INTEGER, table_name TEXT, seat INTEGER, bet INTEGER,"
    " net INTEGER, blackjack INTEGER, decisions INTEGER, lost REAL, unaided INTEGER, regret REAL,"
    " ranked INTEGER DEFAULT 1, custom TEXT, PRIMARY KEY (profile, round)) WITHOUT ROWID",
    "CREATE TABLE mistakes (profile INTEGER, standard TEXT, situation TEXT, action TEXT, best TEXT,"
    " round INTEGER, place INTEGER, cost REAL,"
    " PRIMARY KEY (profile, standard, situation, action, best, round, place)) WITHOUT ROWID",
    "CREATE TABLE totals (profile INTEGER, game TEXT, table_name TEXT, dealing INTEGER, start INTEGER,"
    " rounds INTEGER DEFAULT 0, net INTEGER DEFAULT 0, peak INTEGER, blackjacks INTEGER DEFAULT 0,"
    " decisions INTEGER DEFAULT 0, unaided INTEGER DEFAULT 0, regret REAL DEFAULT 0,"
    " PRIMARY KEY (profile, game)) WITHOUT ROWID",
    "CREATE TABLE shifts (profile INTEGER, game TEXT, number INTEGER, table_name TEXT, net INTEGER,"
    " PRIMARY KEY (profile, game, number)) WITHOUT ROWID",
    "CREATE TABLE achievements (profile INTEGER, key TEXT, earned_at INTEGER,"
    " PRIMARY KEY (profile, key)) WITHOUT ROWID",
    "CREATE TABLE edges (table_name TEXT PRIMARY KEY, edge REAL NOT NULL) WITHOUT ROWID",
    "CREATE TABLE indices (rules TEXT, system TEXT, plays TEXT NOT NULL, PRIMARY KEY (rules, system))",
    "CREATE TABLE systems (profile INTEGER PRIMARY KEY, system TEXT, own TEXT) WITHOUT ROWID",
    "CREATE TABLE index_choices (profile INTEGER, rules TEXT, system TEXT, choice TEXT,"
    " PRIMARY KEY (profile, rules, system)) WITHOUT ROWID",
    "CREATE TABLE drill_cells (profile INTEGER, rules TEXT, kind TEXT, situation TEXT, strength REAL,"
    " asked_at INTEGER, PRIMARY KEY (profile, rules, kind, situation)) WITHOUT ROWID",
    "CREATE TABLE drill_bests (profile INTEGER, rules TEXT, contest TEXT, best REAL,"
    " PRIMARY KEY (profile, rules, contest)) WITHOUT ROWID",
    "CREATE TABLE sittings (id INTEGER PRIMARY KEY, profile INTEGER, once TEXT, skill TEXT, system TEXT,"
    " asked INTEGER, correct INTEGER, seconds REAL, level TEXT, parts TEXT, ended_at INTEGER,"
    " UNIQUE (profile, once))",
    "CREATE TABLE plans (profile INTEGER, rules TEXT, system TEXT, plan TEXT, changed_at REAL,"
    " PRIMARY KEY (profile, rules, system))",
    "CREATE TABLE feats (profile INTEGER, key TEXT, best INTEGER, PRIMARY KEY (profile, key)) WITHOUT ROWID",
    "CREATE TABLE nights (id INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE, profile INTEGER, tier TEXT,"
    " version INTEGER, seed INTEGER, first INTEGER, fresh INTEGER, daily INTEGER, day TEXT, step INTEGER,"
    " stage TEXT, room INTEGER, score INTEGER, charms TEXT, hands INTEGER, decisions INTEGER, slips INTEGER,"
    " top_multiplier INTEGER DEFAULT 0, top_hand INTEGER DEFAULT 0, character TEXT DEFAULT 'drifter',"
    " rung INTEGER DEFAULT 0, cleared INTEGER DEFAULT 0, reads INTEGER DEFAULT 0, swaps INTEGER DEFAULT 0,"
    " may_go_on INTEGER DEFAULT 0)",
    "CREATE TABLE charms (profile INTEGER, charm TEXT, game TEXT, held INTEGER,"
    " PRIMARY KEY (profile, charm, game)) WITHOUT ROWID",
    "CREATE TABLE marks (code TEXT, bot TEXT, score INTEGER, room INTEGER, cleared INTEGER, stage TEXT,"
    " charms TEXT, PRIMARY KEY (code, bot)) WITHOUT ROWID",
    "CREATE TABLE hustles (id INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE, profile INTEGER,"
    " version INTEGER, seed INTEGER, first INTEGER, fresh INTEGER, daily INTEGER, day TEXT, step INTEGER,"
    " may_go_on INTEGER, stage TEXT, shift INTEGER, cleared INTEGER, score INTEGER, perks TEXT,"
    " swaps INTEGER, times_caught INTEGER, best_round INTEGER,"
    " earned TEXT DEFAULT '')",
)


def version() -> int:
    return len(upgrades.RECORDS) + 1


def create(db: Connection) -> None:
    for statement in SCHEMA:
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {version()}")


def create_as_of(db: Connection, wanted: int) -> None:
    """The tables that any version had, to be filled and then given to `upgrade`."""
    for statement in upgrades.FIRST_SCHEMA:
        db.execute(statement)
    for step in upgrades.RECORDS[: wanted - 1]:
        step(db)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def upgrade(db: Connection, found: int) -> None:
    """Take every step from that version on. The caller's transaction makes it all or nothing."""
    for step in upgrades.RECORDS[found - 1 :]:
        step(db)
    db.execute(f"PRAGMA user_version = {version()}")


def is_complete(db: Connection) -> bool:
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    return tables.issuperset(statement.split()[2] for statement in SCHEMA)
