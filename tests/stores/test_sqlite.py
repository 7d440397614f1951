from __future__ import annotations

import time
from contextlib import closing
from pathlib import Path

import pytest

from turnstate.errors import InputError, UnavailableError
from turnstate.stores import open_store
from turnstate.stores.base import Commit


@pytest.mark.parametrize("url", ["", "store.db", "sqlite:///", "sqlite://store.db", "postgres://db"])
def test_a_url_of_no_store_is_refused_with_examples(url: str) -> None:
    with pytest.raises(InputError, match="such as sqlite:///"):
        open_store(url)


def test_a_file_that_is_no_database_is_refused_and_kept(tmp_path: Path) -> None:
    (path := tmp_path / "notes.txt").write_text("not a database\n" * 100)
    with pytest.raises(UnavailableError, match=r"cannot open the store .*notes\.txt"):
        open_store(f"sqlite:///{path}")
    assert path.read_text() == "not a database\n" * 100


def test_the_files_are_private_and_keep_nothing_deleted_or_expired(tmp_path: Path) -> None:
    folder = tmp_path / "new"
    with closing(open_store(f"sqlite:///{folder}/store.db")) as store:

        def on_disk(text: bytes) -> bool:
            return any(text in path.read_bytes() for path in folder.iterdir())

        store.commit(Commit("a", None, "t", time.time() + 3600, {"turn": "anchovies"}))
        assert on_disk(b"anchovies")
        assert {path.stat().st_mode & 0o777 for path in folder.iterdir()} == {0o600}
        store.delete("a")
        assert not on_disk(b"anchovies")
        store.commit(Commit("b", None, "t", time.time() - 1, {"turn": "pineapple"}))
        assert store.sweep() == 1
        assert not on_disk(b"pineapple")
