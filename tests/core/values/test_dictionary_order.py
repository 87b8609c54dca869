import random

import duckdb
import polars as pl

from core.values.text import collated


def test_plain_texts_have_the_order_that_they_have_beside_accented_ones():
    rng = random.Random(1)
    texts = ["".join(rng.choices("aAbBzZ09 .-", k=rng.randint(0, 5))) for _ in range(3_000)]
    alone = collated(pl.Series(texts), "unicode")
    beside = collated(pl.Series([*texts, "Ёж"]), "unicode")
    assert alone.to_list() == beside.to_list()[:-1]


def test_every_language_gets_the_default_order(rank):
    run = rank("name,s\nZorn,1\nÅberg,1\nBerg,1\n", "order = ['name asc']")
    assert run.by_row("rank") == [3, 1, 2]


def test_duckdb_can_neither_fetch_nor_load_extensions(rank, monkeypatch):
    connect = duckdb.connect
    settings = {}

    def noting_settings(**options):
        database = connect(**options)
        settings.update(database.sql("SELECT name, value FROM duckdb_settings()").fetchall())
        return database

    monkeypatch.setattr(duckdb, "connect", noting_settings)
    assert rank("name,s\nЯна,1\nЁж,1\n", "order = ['name asc']").by_row("rank") == [2, 1]
    assert settings["autoinstall_known_extensions"] == "false"
    assert settings["autoload_known_extensions"] == "false"
    assert settings["enable_external_access"] == "false"
