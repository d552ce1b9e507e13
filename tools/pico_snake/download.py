"""Files that are fetched once and then kept in the user's cache."""

import http.client
import urllib.request
from collections.abc import Callable

from platformdirs import user_cache_path

from pico_snake import UserError


def cached(name: str, fetch: Callable[[], bytes], check: Callable[[bytes], object]) -> bytes:
    """`check` raises UserError for wrong contents, which are never kept."""
    path = user_cache_path("pico-snake", appauthor=False) / name
    try:
        data = path.read_bytes()
        check(data)
    except (OSError, UserError):
        data = fetch()
        check(data)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return data


def download(url: str, cure: str) -> bytes:
    try:
        with urllib.request.urlopen(url, timeout=30) as response:
            return bytes(response.read())
    except (OSError, http.client.HTTPException) as error:
        raise UserError(f"could not download {url} ({error}); go online, or {cure}") from None
