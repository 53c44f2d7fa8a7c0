"""Stored campaigns for the command line. Reading works on a copy, so a server may be running."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fracas.campaign.kept import library
from fracas.campaign.kept.campaign import Campaign
from fracas.campaign.kept.parts import Heading, Prepared
from fracas.engine.errors import FracasError, nearest
from fracas.engine.history.fight import Encounter
from fracas.files.decoding import decode
from fracas.files.encounters import content_of, naming
from fracas.server.network import Network
from fracas.server.open_tables import OpenTables
from fracas.server.storage.backups import back_up
from fracas.server.storage.data_directory import DATABASE, claimed
from fracas.server.storage.store import Store
from fracas.session.campaign_fights import imported


@contextmanager
def _opened(folder: Path) -> Iterator[OpenTables]:
    with closing(Store(folder)) as store:
        yield OpenTables(store, "", Network("127.0.0.1", 0))


@contextmanager
def _copy_of(folder: Path) -> Iterator[OpenTables]:
    with TemporaryDirectory() as spare:
        back_up(folder, Path(spare, DATABASE))
        with _opened(Path(spare)) as tables:
            yield tables


def _called(tables: OpenTables, which: str) -> Campaign:
    every = tables.campaigns.by_id.values()
    found = [c for c in every if which.casefold() in (c.heading.id, c.heading.title.casefold())]
    if len(found) > 1:
        raise FracasError(f"Several are called {which!r}. Give an id from `fracas campaign list`.")
    if not found:
        titles = [one.heading.title for one in every]
        raise FracasError(f"There is no campaign {which[:80]!r}. {nearest(which, titles)}")
    return found[0]


def _read(file: Path) -> Any:
    try:
        return json.loads(file.read_bytes())
    except (ValueError, RecursionError):
        raise FracasError(f"{file} is cut short or damaged: it is not valid JSON.") from None


def headings(folder: Path) -> list[Heading]:
    with _copy_of(folder) as tables:
        return [one.heading for one in tables.campaigns.by_id.values()]


def export_of(folder: Path, which: str) -> dict[str, Any]:
    with _copy_of(folder) as tables:
        return asyncio.run(tables.campaigns.export(_called(tables, which).heading.id))


def bring_in(folder: Path, file: Path) -> Heading:
    campaign, fights = imported(_read(file))
    with claimed(folder), _opened(folder) as tables:
        asyncio.run(tables.open_campaign(campaign, fights))
    return campaign.heading


def tonight(folder: Path, which: str, encounter: str) -> Encounter:
    if which.casefold().endswith(".json"):
        campaign = imported(_read(Path(which)))[0]
    else:
        with _copy_of(folder) as tables:
            campaign = _called(tables, which)
    for one in campaign.all(Prepared):
        if encounter.casefold() in (one.id, one.title.casefold()):
            return library.tonight(campaign, one.draft)
    text = decode(content_of(encounter))[0]
    with naming(encounter):
        return library.tonight(campaign, library.draft_from(campaign, text))
